/* Friction: it is the grip that behaviours multiply their accelerations by. */
#include "sim/world/surface.h"

static void begin(SlipMover *mover)
{
    mover->grip = mover->floor->friction;
}

const SlipSurfaceRule slip_friction_surface = {.begin = begin};
