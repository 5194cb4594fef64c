/* How many entities a level can have alive at once, worked out from its design.
 *
 * It counts what the design fixes: riders, placed entities, waves and their shots, what spawners
 * keep alive, and what one event spawns. What depends on the player, such as drops, only a run can
 * measure. */
#pragma once

#include "game/design.h"

typedef struct {
    SlipPoolOwner owner;
    const SlipEntityType *type;
    double count;            /* a whole number, or INFINITY */
    const SlipPlaced *cause; /* the object that asks for the most */
} SlipPoolNeed;

/* Of SlipPoolNeed, for each pool that the level draws on. */
GArray *slip_pool_needs(const SlipDesign *design);

/* The most boats of one spawner that can overlap the battlefield. */
double slip_boats_at_once(const SlipDesign *design, const SlipPlaced *spawner);

/* The Duplicate that a hull needs for all the spawners which send it, given the other hulls with
 * its tag. */
double slip_hull_need(const SlipDesign *design, const SlipPlaced *hull);
