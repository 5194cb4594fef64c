/* How a world takes its arrival. <slipway/arrival.h> has the rest. */
#pragma once

#include "sim/world/world.h"

#include <slipway/arrival.h>

/* Gives a world that has not begun its entry and its variables. */
void slip_world_arrive(SlipWorld *world, const SlipArrival *arrival);

/* Goes on from the PlayerStart that `run` began at, and leaves by the goal that it did, if the
 * edited level still has them. */
void slip_journey_carry_over(SlipWorld *world, const SlipWorld *run);

/* The PlayerStart that the run began at, if the level has a start. */
static inline SlipPlanOrigin slip_world_start(const SlipWorld *world)
{
    uint32_t entry = world->state->entry;
    return entry == 0 ? world->level->start : world->level->entries.items[entry - 1].origin;
}

/* The value of a state's `entry` for a PlayerStart's name. */
uint32_t slip_entry_number(const SlipLevel *level, const char *name);

/* What an arrival makes of one of the level's variables. */
double slip_arrival_value_in(const SlipArrival *arrival, const SlipLevel *level, uint32_t variable);
