/* Moves a run into an edited version of its level. The ids of map objects tie the two together.
 *
 * Whatever the edit did not touch goes on as it was. What it moved starts again from its new place,
 * and boats and chunks are where the clock and their new fields put them. */
#pragma once

#include "sim/world/tick.h"

typedef struct {
    const SlipWorld *run;
    SlipWorld *world;
    GHashTable *indexes; /* a SlipPlaced of either level → its index among the plans of its kind */
} SlipCarrying;

/* The index that an object of one of the two levels has in the other. SLIP_NONE when it is not
 * there, or is of another class. */
int slip_carried_index(const SlipCarrying *carrying, const SlipPlaced *placed, const SlipWorld *in);

/* carry_bodies.c: gives the world the run's bodies, in their order, where the edit allows. */
void slip_carry_bodies(const SlipCarrying *carrying);

/* Once the chunks are in place, stands on them what stood on them. */
void slip_carry_footing(const SlipCarrying *carrying);
