/* Moves a run into an edited version of its level. The ids of map objects tie the two together.
 *
 * Whatever the edit did not touch goes on as it was. What it moved starts again from its new place,
 * and boats and chunks are where the clock and their new fields put them. */
#pragma once

#include "sim/world/tick.h"

/* For each plan of one kind in one level, the index of the same map object's in the other, or
 * SLIP_NONE. */
typedef struct {
    int *in_edited, *in_run;
} SlipPairing;

/* A body that stood on a chunk, and that chunk's object. */
typedef struct {
    SlipHandle body;
    uint32_t object_id;
} SlipFooting;

typedef struct {
    const SlipWorld *run;
    SlipWorld *world;
    SlipPairing gates, zones, placements, spawners, chunks, fleets, waves;
    SLIP_ARRAY(SlipFooting) footings;
} SlipCarrying;

/* carry_bodies.c: gives the world the run's bodies, in their order, where the edit allows. The
 * hidden ones come last, and are not yet hidden again. */
void slip_carry_bodies(SlipCarrying *carrying);

/* Once the chunks are in place, stands on them what stood on them. */
void slip_carry_footing(const SlipCarrying *carrying);

/* carry_gaps.c: once the chunks are there, takes from the terrain what the run's had lost. */
void slip_carry_gaps(const SlipCarrying *carrying);
