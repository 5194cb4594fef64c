/* airJumps: more jumps with nothing underfoot. */
#include "sim/behaviours/abilities.h"
#include "sim/behaviours/pilot.h"
#include "sim/world/variables.h"

bool slip_air_jump(SlipWorld *world, const SlipBody *body, const SlipAbilities *abilities)
{
    SlipPlayer *player = &world->state->player;
    bool drops_off_ladder = player->let_go && (body->buttons & SLIP_INPUT_DOWN);
    if (!(slip_pilot_pressed(world, body) & SLIP_INPUT_JUMP) || drops_off_ladder ||
        player->air_jumps + 1.0 > slip_evaluate(world, abilities->air_jumps.compiled, body))
        return false;
    player->air_jumps++;
    player->kicked_until = 0;
    player->carried.y = 0;
    return true;
}
