/* How full the pools get in runs of the simulation. Any thread may measure.
 *
 * Each function raises `peaks`, which has an element for each slip_world_pool() of the level. */
#pragma once

#include "sim/sim.h"

#include <gio/gio.h>

typedef struct {
    bool is_known;
    uint32_t tick;
    SlipPoint place;
    SlipPoint view;        /* the view's top-left corner */
    const SlipReplay *run; /* borrowed; NULL in a sweep */
} SlipOverflowSpot;

typedef struct {
    guint most; /* alive at once */

    /* Of the first run in which it overflowed. */
    guint overflows;
    SlipOverflowSpot first;
} SlipPoolPeak;

/* Takes the view through the level with no player: standing on each screen, and then crossing at
 * three paces, or as the level scrolls. False when the level was too crowded to sweep in full. */
bool slip_peaks_sweep(SlipPoolPeak *peaks, SlipLevel *level, GCancellable *cancellable);

/* Plays the inputs of a run, which may have been made in an earlier version of the level. */
void slip_peaks_replay(SlipPoolPeak *peaks, SlipLevel *level, const SlipReplay *run,
                       GCancellable *cancellable);
