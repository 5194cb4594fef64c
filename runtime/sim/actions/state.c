/* `state NAME` and `state NAME of OBJECT`. Of a spawner or a wave it is all that that has out. */
#include "sim/actions/actions.h"

#include "sim/world/conditions.h"
#include "sim/world/states.h"

static void change_placed(SlipWorld *world, uint32_t placement, const char *name)
{
    bool was_hidden = slip_hidden_recall(world, placement);
    slip_placement_enter_state(world, placement, name);
    if (was_hidden)
        slip_presence_hide(world);
}

static void change_all_of(SlipWorld *world, uint32_t object_id, const char *name)
{
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (slip_body_interacts(pass.body) && pass.body->maker != SLIP_MAKER_WAVE_SHOT &&
            slip_body_object_id(world, pass.body) == object_id)
            slip_body_enter_state(world, pass.body, name);
    }
}

void slip_action_state(const SlipActionCall *call)
{
    SlipWorld *world = call->world;
    const char *name = slip_level_text(world->level, (SlipTextId)call->arguments[0]);
    const SlipTargetPlan *target = slip_call_target(call, 1);
    if (!target || target->is_player) {
        SlipBody *body = target ? slip_player_body(world) : call->self;
        if (body)
            slip_body_enter_state(world, body, name);
    } else if (target->placement != SLIP_NONE) {
        change_placed(world, (uint32_t)target->placement, name);
    } else {
        change_all_of(world, target->origin.id, name);
    }
}
