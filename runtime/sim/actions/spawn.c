/* `spawn TYPE` and `spawn TYPE at OBJECT` */
#include "sim/actions/actions.h"

#include "sim/world/tick.h"

void slip_action_spawn(const SlipActionCall *call)
{
    SlipPoint place;
    if (!slip_call_place(call, 1, &place))
        return;
    SlipSpawn spawn = slip_spawn_of(call->arguments[0], place);
    /* It may be the only key to a door, or the boss whose death opens it. A view that scrolls never
     * comes back for either. */
    const SlipLevel *level = call->world->level;
    const SlipKit *kit = slip_kit(level, spawn.kit);
    bool is_boss = kit->category == SLIP_CATEGORY_ENEMY &&
                   kit->reactions[SLIP_REACTION_DESTROY] != SLIP_NO_SCRIPT;
    if ((is_boss || kit->category == SLIP_CATEGORY_PICKUP) && !level->traits->scrolls)
        spawn.source = SLIP_SOURCE_WAITS;
    slip_body_spawn(call->world, &spawn);
}
