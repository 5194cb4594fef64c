/* `lose` */
#include "sim/actions/actions.h"

void slip_action_lose(const SlipActionCall *call)
{
    SlipWorld *world = call->world;
    slip_world_end(world, SLIP_OUTCOME_LOST, slip_body_find(world, world->state->player.handle));
}
