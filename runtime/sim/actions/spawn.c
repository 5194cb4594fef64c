/* `spawn TYPE` and `spawn TYPE at OBJECT` */
#include "sim/actions/actions.h"

#include "sim/world/tick.h"

void slip_action_spawn(const SlipActionCall *call)
{
    SlipPoint place;
    if (!slip_call_place(call, 1, &place))
        return;
    SlipSpawn spawn = slip_spawn_of(call->arguments[0], place);
    /* It may be the only key to a door. A view that scrolls never comes back for one. */
    const SlipLevel *level = call->world->level;
    if (slip_kit(level, spawn.kit)->category == SLIP_CATEGORY_PICKUP && !level->traits->scrolls)
        spawn.source = SLIP_SOURCE_WAITS;
    slip_body_spawn(call->world, &spawn);
}
