/* `hurt EXPR`. It is a hit like any other, so a player who is safe takes none. */
#include "sim/actions/actions.h"

void slip_action_hurt(const SlipActionCall *call)
{
    SlipBody *player = slip_player_body(call->world);
    if (player)
        slip_body_hurt(call->world, player, slip_call_amount(call, 0));
}
