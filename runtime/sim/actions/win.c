/* `win` */
#include "sim/actions/actions.h"

void slip_action_win(const SlipActionCall *call)
{
    SlipWorld *world = call->world;
    slip_world_end(world, SLIP_OUTCOME_WON, slip_body_find(world, world->state->player.handle));
}
