/* Conveyor: it carries what stands on it, up to a wall or over an edge. */
#include "sim/world/surface.h"

static void begin(SlipMover *mover)
{
    if (mover->floor->conveyor != 0)
        slip_mover_follow_ground(mover, mover->floor->conveyor * SLIP_TICK_SECONDS);
}

const SlipSurfaceRule slip_conveyor_surface = {.begin = begin};
