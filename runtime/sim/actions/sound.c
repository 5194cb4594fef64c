/* `sound "FILE"`. slip_world_sounds() lists it, however far away it is. */
#include "sim/actions/actions.h"

void slip_action_sound(const SlipActionCall *call)
{
    SlipWorld *world = call->world;
    SlipPlayedSound sound = {world->level->sounds.items[call->arguments[0]], call->place};
    for (uint32_t i = 0; i < world->played.count; i++) {
        if (world->played.items[i].asset == sound.asset)
            return;
    }
    if (sound.asset != SLIP_NONE)
        SLIP_ARRAY_ADD(world->played, sound);
}
