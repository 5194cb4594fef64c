/* `keys = EXPR` */
#include "sim/actions/actions.h"

void slip_action_set(const SlipActionCall *call)
{
    slip_variable_set(call->world, (uint32_t)call->arguments[0], slip_call_value(call, 1));
}
