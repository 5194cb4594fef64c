/* `toggle open` */
#include "sim/actions/actions.h"

void slip_action_toggle(const SlipActionCall *call)
{
    uint32_t variable = (uint32_t)call->arguments[0];
    slip_variable_set(call->world, variable, call->world->variables[variable] == 0);
}
