/* `keys -= EXPR` */
#include "sim/actions/actions.h"

void slip_action_subtract(const SlipActionCall *call)
{
    uint32_t variable = (uint32_t)call->arguments[0];
    double value = call->world->variables[variable] - slip_call_value(call, 1);
    slip_variable_set(call->world, variable, value);
}
