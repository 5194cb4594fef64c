/* `spawn TYPE` and `spawn TYPE at OBJECT` */
#include "sim/actions/actions.h"

void slip_action_spawn(const SlipActionCall *call)
{
    SlipPoint place;
    if (!slip_call_place(call, 1, &place))
        return;
    SlipSpawn spawn = slip_spawn_of(call->arguments[0], place);
    slip_body_spawn(call->world, &spawn);
}
