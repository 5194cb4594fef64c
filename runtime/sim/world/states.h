/* The states of bodies, and their shields. plan/states.h says how a kit stands for a state. */
#pragma once

#include "sim/world/world.h"

static inline bool slip_kit_needs_body_state(const SlipKit *kit)
{
    return slip_kit_has_states(kit) || kit->shield > 0;
}

/* Only for a body whose kit needs one. The pointer is good until a pool grows. */
static inline SlipBodyState *slip_body_state(const SlipWorld *world, const SlipBody *body)
{
    const SlipSlot *slot = slip_slot(world, body->slot);
    uint8_t *end =
        world->memory.items + slot->memory + slip_pool_plan(world->level, slot->pool)->memory_size;
    return (SlipBodyState *)(void *)end - 1;
}

/* Ticks in its state. With no states, that is its age. */
static inline uint32_t slip_body_state_age(const SlipWorld *world, const SlipBody *body)
{
    return slip_kit_has_states(slip_body_kit(world, body)) ? slip_body_state(world, body)->time
                                                           : slip_body_age(world, body);
}

/* Ticks since its spawn. slip_body_age() starts again when a state changes its behaviour. */
static inline uint32_t slip_body_whole_age(const SlipWorld *world, const SlipBody *body)
{
    return slip_kit_has_states(slip_body_kit(world, body)) ? slip_body_state(world, body)->age
                                                           : slip_body_age(world, body);
}

/* The hits that its shield can still take. */
int slip_body_shield(const SlipWorld *world, const SlipBody *body);

/* Whether its shield took a hit. */
bool slip_body_block(SlipWorld *world, const SlipBody *body);

/* At the spawn of a body whose kit needs a SlipBodyState, before its behaviour starts. */
void slip_body_state_start(SlipWorld *world, SlipBody *body);

/* False if it has no such state, or no longer interacts. Its own state it enters afresh. */
bool slip_body_enter_state(SlipWorld *world, SlipBody *body, const char *name);

/* Gives it another of its kits, and does none of what entering a state does besides. */
void slip_body_change_kit(SlipWorld *world, SlipBody *body, uint32_t kit);

/* For a live edit. The first queues a body's `onEnter` if its old self had that waiting or was in
 * another state. The second drops whatever else the making of the new world has queued. */
void slip_body_carry_on_enter(SlipWorld *world, const SlipBody *body, const SlipWorld *run,
                              const SlipBody *old);
void slip_firings_keep_on_enter(SlipWorld *world);

/* Follows each body's rules, and gives it its state's size. It comes after the tick's actions, so
 * a state's `onEnter` has always run before its rules are asked. */
void slip_states_run(SlipWorld *world);

/* absentees.c: a placed entity with states keeps its state and its wounds off the battlefield. */

/* slip_body_enter_state(), whether or not it is on the battlefield. */
bool slip_placement_enter_state(SlipWorld *world, uint32_t placement, const char *name);

/* The kit that it would appear with now. */
uint32_t slip_placement_kit(const SlipWorld *world, uint32_t placement);

void slip_absentee_leave(SlipWorld *world, const SlipBody *body);

/* Gives a new body what it left with. Returns whether it had already entered its state. */
bool slip_absentee_return(SlipWorld *world, SlipBody *body);

/* `in_edited` has the edited level's index for each of the run's placements, or SLIP_NONE. */
void slip_absentees_carry_over(SlipWorld *world, const SlipWorld *run, const int *in_edited);
