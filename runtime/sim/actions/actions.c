#include "sim/actions/actions.h"

#include "game/bounds.h"

#define ACTION_FUNCTION(ID, name, ...) slip_action_##name,

void slip_actions_bind(SlipLevel *level)
{
    static void (*const functions[])(const SlipActionCall *) = {SLIP_VERBS(ACTION_FUNCTION)};
    for (uint32_t i = 0; i < level->actions.count; i++)
        level->actions.items[i].run = functions[level->actions.items[i].verb];
}

double slip_call_value(const SlipActionCall *call, int argument)
{
    return slip_evaluate(call->world, (SlipExpressionId)call->arguments[argument], call->self);
}

int slip_call_amount(const SlipActionCall *call, int argument)
{
    double value = slip_call_value(call, argument);
    return (int)slip_floor(CLAMP(value, 0, SLIP_MAX_COUNT) + 0.5);
}

const SlipTargetPlan *slip_call_target(const SlipActionCall *call, int argument)
{
    int target = call->arguments[argument];
    return target == SLIP_NONE ? NULL : &call->world->level->targets.items[target];
}

/* A placed entity or a chunk is where it has gone. Any other object stays where it is drawn. */
static SlipPoint object_place(const SlipWorld *world, const SlipTargetPlan *target)
{
    for (uint32_t i = 0; i < slip_first_actor(world); i++) {
        if (slip_body_object_id(world, slip_body_at(world, i)) == target->origin.id) {
            SlipBody platform = *slip_body_at(world, i);
            slip_platform_place(world, &platform);
            return platform.center;
        }
    }
    for (SlipPass pass = slip_pass_begin(world);
         target->placement != SLIP_NONE && slip_pass_next(&pass);) {
        const SlipBody *body = pass.body;
        if (body->maker == SLIP_MAKER_PLACEMENT && (int)body->source == target->placement &&
            !body->gone)
            return body->center;
    }
    return target->origin.point;
}

bool slip_call_place(const SlipActionCall *call, int argument, SlipPoint *place)
{
    const SlipWorld *world = call->world;
    const SlipTargetPlan *target = slip_call_target(call, argument);
    if (!target || !target->is_player) {
        *place = target ? object_place(world, target) : call->place;
        return true;
    }
    const SlipBody *player = slip_body_find(world, world->state->player.handle);
    if (player)
        *place = player->center;
    return player != NULL;
}
