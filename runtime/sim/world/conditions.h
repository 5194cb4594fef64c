/* What `When` and `RunWhen` do. The truth of each condition is worked out once a tick, at its end,
 * and slip_holds() in world.h reads it. */
#pragma once

#include "sim/world/world.h"

/* conditions.c */

/* Returns whether any has turned. */
bool slip_conditions_update(SlipWorld *world);

/* A clock that is stopped as a run begins has not run before it either. */
void slip_clocks_start(SlipWorld *world);

/* At the start of a tick: keeps it from counting for the clocks that are stopped. */
void slip_clocks_hold(SlipWorld *world);

/* presence.c. A placed entity or a member of a wave whose condition fails is *hidden*: its body
 * waits in the world's `hidden` list, and keeps its slot. */

SlipConditionId slip_body_condition(const SlipWorld *world, const SlipBody *body);

/* At the start of a tick: no time passes for what is hidden, but the battlefield may leave it. */
void slip_hidden_wait(SlipWorld *world);

/* Shows a placed entity, whatever its condition. Returns whether it was hidden. */
bool slip_hidden_recall(SlipWorld *world, uint32_t placement);

/* Hides, shows and spawns entities to suit the conditions. */
void slip_presence_update(SlipWorld *world, bool has_turned);

/* Only the first of those. */
void slip_presence_hide(SlipWorld *world);
