/* Events, and the queue in which their actions wait. Each action is a file in ../actions.
 *
 * The queue runs once a tick, in the order in which the events happened. What is queued while it
 * runs, or later in that tick, waits for the next. */
#pragma once

#include "sim/world/world.h"

/* One action as it runs. */
struct SlipActionCall {
    SlipWorld *world;
    const int *arguments; /* as SlipActionPlan has them */
    SlipBody *self;       /* the entity whose event it is, perhaps a wreck; or NULL */
    SlipPoint place;      /* the centre of what the event is on */
};

/* events.c */

/* `self` may be NULL. SLIP_NO_SCRIPT queues nothing. */
void slip_actions_queue(SlipWorld *world, SlipScriptId script, const SlipBody *self,
                        SlipPoint place);
void slip_actions_run(SlipWorld *world);
void slip_actions_start(SlipWorld *world); /* runs OnStart */

static inline void slip_body_react(SlipWorld *world, const SlipBody *body, SlipReaction reaction)
{
    SlipScriptId script = slip_body_kit(world, body)->reactions[reaction];
    if (script != SLIP_NO_SCRIPT)
        slip_actions_queue(world, script, body, body->center);
}

/* triggers.c */

/* A trigger's state. The lowest bits say, for each SlipTriggerEvent, that `Once` has spent it. */
enum {
    SLIP_TRIGGER_OCCUPIED = 1 << SLIP_TRIGGER_EVENT_COUNT,
    /* While entities are counted: one has ended its move inside. */
    SLIP_TRIGGER_HELD = SLIP_TRIGGER_OCCUPIED << 1,
};

/* The player's box is here, for a moment or at the end of its move. The exits come first. */
void slip_triggers_leave(SlipWorld *world, SlipEdges player);
void slip_trigger_enter(SlipWorld *world, uint32_t trigger);

/* Once the player has met the level: entities that count in its place, a death, and use. */
void slip_triggers_run(SlipWorld *world, SlipInput input);

/* The button that uses a trigger. */
static inline SlipInput slip_use_button(const SlipLevel *level)
{
    return level->traits->has_gravity ? SLIP_INPUT_UP : SLIP_INPUT_JUMP;
}

/* messages.c */

/* Writes a message, cut short if it must be, and returns its length. It takes the numbers from
 * `values`, or if that is NULL from the world as it is. */
size_t slip_message_fill(const SlipWorld *world, uint32_t message, const double *values, char *text,
                         size_t room);

/* Starts to say one, with the values that it has now. */
void slip_message_say(SlipWorld *world, uint32_t message, const SlipBody *self);

/* A line goes on being said, unless the edit changed it. */
void slip_message_carry_over(SlipWorld *world, const SlipWorld *run);
