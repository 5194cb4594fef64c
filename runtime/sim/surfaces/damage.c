/* Damage: what a hazard takes from the player. */
#include "sim/world/surface.h"

static int harm(const SlipWorld *world, const SlipSolid *solid)
{
    bool is_hazard = solid->piece.collision == SLIP_COLLISION_HAZARD;
    return is_hazard ? slip_solid_surface(world, solid)->values.damage : 0;
}

const SlipSurfaceRule slip_damage_surface = {.harm = harm};
