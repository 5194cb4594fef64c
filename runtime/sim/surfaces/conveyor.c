/* Conveyor: it carries what stands on it, up to a wall or over an edge. */
#include "sim/world/surface.h"

static void begin(SlipMover *mover)
{
    double stride = mover->floor->conveyor * SLIP_TICK_SECONDS;
    if (stride == 0)
        return;
    if (mover->world->level->traits->is_overhead)
        slip_mover_slide(mover, (SlipPoint){stride, 0});
    else
        slip_mover_follow_ground(mover, stride);
}

const SlipSurfaceRule slip_conveyor_surface = {.begin = begin};
