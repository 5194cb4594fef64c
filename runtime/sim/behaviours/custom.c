/* Runs a behaviour that a game has registered. */
#include "sim/behaviours/behaviour.h"

static void start(SlipWorld *world, SlipBody *body, const void *fields)
{
    const SlipCustomBehaviour *custom = slip_body_kit(world, body)->custom;
    void *state = slip_body_memory(world, body);
    if (state)
        memset(state, 0, custom->state_size);
    if (custom->start)
        custom->start(world, slip_body_handle(body), state, custom->data);
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const SlipCustomBehaviour *custom = slip_body_kit(world, body)->custom;
    custom->step(world, slip_body_handle(body), slip_body_memory(world, body), custom->data);
    slip_body_drift(world, body, fields);
}

const SlipBehaviour slip_custom_behaviour = {.start = start, .step = step};
