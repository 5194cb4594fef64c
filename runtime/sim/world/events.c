#include "sim/world/events.h"

#define SOUNDS (1U << SLIP_VERB_SOUND)

void slip_actions_queue(SlipWorld *world, SlipScriptId script, const SlipBody *self,
                        SlipPoint place)
{
    if (script == SLIP_NO_SCRIPT || world->firings.count >= SLIP_LIMIT_EVENTS)
        return;
    SlipFiring firing = {script, self ? slip_body_handle(self) : (SlipHandle){0}, place};
    SLIP_ARRAY_ADD(world->firings, firing);
}

/* `verbs` has a bit for each kind of action that is to run. */
static void run_script(SlipWorld *world, SlipFiring firing, uint32_t verbs)
{
    SlipSpan actions = slip_script_plan(world->level, firing.script)->actions;
    SlipActionCall call = {.world = world, .place = firing.place};
    for (uint32_t i = 0; i < actions.count; i++) {
        const SlipActionPlan *action = &world->level->actions.items[actions.first + i];
        call.arguments = action->arguments;

        /* An action before this one may have recycled it. */
        call.self = firing.self.id != 0 ? slip_body_find(world, firing.self) : NULL;
        if (call.self)
            call.place = call.self->center;
        if (verbs & 1U << action->verb)
            action->run(&call);
    }
}

static void run_on_start(SlipWorld *world, uint32_t verbs)
{
    const SlipLevel *level = world->level;
    SlipFiring firing = {level->on_start, .place = slip_box_middle(slip_box_of(level->bounds))};
    if (level->on_start != SLIP_NO_SCRIPT)
        run_script(world, firing, verbs);
}

/* A game listens after each step, so the sounds wait for the first. */
void slip_actions_start(SlipWorld *world)
{
    run_on_start(world, ~SOUNDS);
}

/* The variables that a level ends with go on to the next, so none changes after its last tick. */
void slip_actions_run(SlipWorld *world)
{
    const SlipState *state = world->state;
    uint32_t due = world->firings.count;
    bool is_over = state->outcome != SLIP_OUTCOME_PLAYING && state->outcome_tick != state->tick;
    if (state->tick == state->options.start_tick + 1)
        run_on_start(world, SOUNDS);
    if (due == 0)
        return;

    for (uint32_t i = 0; i < due && !is_over; i++)
        run_script(world, world->firings.items[i], UINT32_MAX);
    world->firings.count -= due;
    memmove(world->firings.items, world->firings.items + due,
            world->firings.count * sizeof *world->firings.items);
}
