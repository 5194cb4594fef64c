/* `heal EXPR` */
#include "sim/actions/actions.h"

void slip_action_heal(const SlipActionCall *call)
{
    SlipBody *player = slip_player_body(call->world);
    if (player)
        slip_body_heal(call->world, player, slip_call_amount(call, 0));
}
