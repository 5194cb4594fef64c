/* The runs that the search keeps, as a tree of moments.
 *
 * A moment is the inputs since its parent, a few dozen bytes. Some also have a snapshot, which
 * only saves replaying them and can be dropped at any time. Only the thread that leads the search
 * changes the tree, and the others read it while that one leaves it alone. */
#pragma once

#include "sim/sim.h"
#include "solver/random.h"

typedef struct SlipMoment SlipMoment;

typedef struct {
    SlipMoment *root;
    GPtrArray *cached; /* SlipMoment: those with a snapshot, but for the root */
    size_t moment_bytes, snapshot_bytes, largest_snapshot;
} SlipMoments;

void slip_moments_init(SlipMoments *moments, const SlipWorld *start);

/* Every reference that was handed out has been released by now. */
void slip_moments_clear(SlipMoments *moments);

/* The caller gets a reference. */
SlipMoment *slip_moments_add(SlipMoments *moments, SlipMoment *parent, const SlipInput *inputs,
                             guint count);
SlipMoment *slip_moment_ref(SlipMoment *moment);
void slip_moments_release(SlipMoments *moments, SlipMoment *moment); /* which may be NULL */

/* Takes over a snapshot of the world at that moment. */
void slip_moments_cache(SlipMoments *moments, SlipMoment *moment, SlipSnapshot *snapshot);

/* Drops snapshots until they take no more than `bytes`. */
void slip_moments_trim(SlipMoments *moments, size_t bytes, SlipRandom *random);

/* The latest snapshot on the way to a moment. `inputs` is set to those that lead on from it. */
const SlipSnapshot *slip_moment_approach(const SlipMoment *moment, GByteArray *inputs);

/* All the inputs from the start of the level. */
GByteArray *slip_moment_inputs(const SlipMoment *moment);
