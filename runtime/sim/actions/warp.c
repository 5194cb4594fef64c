/* `warp OBJECT`. The player arrives at rest, and meets nothing on the way. */
#include "sim/actions/actions.h"

#include "sim/world/mover.h"

void slip_action_warp(const SlipActionCall *call)
{
    SlipWorld *world = call->world;
    SlipBody *player = slip_player_body(world);
    SlipPoint place;
    if (!player || !slip_call_place(call, 0, &place))
        return;

    slip_body_teleport(player, place);
    player->velocity = (SlipPoint){0, 0};
    player->grounded = false;
    world->state->player.carried = (SlipPoint){0, 0};
    world->state->player.rising = false;
    world->state->player.can_jump_until = 0;
    slip_body_settle(world, player);
    slip_view_jump(world, player->center);
}
