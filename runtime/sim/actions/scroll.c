/* `scroll X Y` */
#include "sim/actions/actions.h"

#include "game/bounds.h"

void slip_action_scroll(const SlipActionCall *call)
{
    double x = slip_call_value(call, 0);
    double y = slip_call_value(call, 1);
    slip_view_set_scroll(call->world, (SlipPoint){CLAMP(x, -SLIP_MAX_SPEED, SLIP_MAX_SPEED),
                                                  CLAMP(y, -SLIP_MAX_SPEED, SLIP_MAX_SPEED)});
}
