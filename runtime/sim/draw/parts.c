/* How a part of the terrain looks while it is away, or about to break. */
#include "sim/draw/drawing.h"

#include "sim/world/gaps.h"

#define SHAKE 0.0625 /* tiles, to either side */
#define SHAKE_TICKS 3
#define LAST_OPACITY 0.5

bool slip_restyle_part(const SlipDrawing *drawing, SlipHandle chunk, SlipPart part,
                       SlipDrawItem *item)
{
    const SlipWorld *world = drawing->world;
    const SlipGap *gap = slip_gap_find(world, chunk, part);
    if (!gap || slip_gap_is_open(gap))
        return !gap;

    uint32_t age = world->state->tick - gap->since;
    double gone = (double)age / MAX(slip_ticks(slip_gap_surface(world, gap)->break_delay), 1);
    double shake = SHAKE * drawing->level->scenery.grid.cell.x * (age / SHAKE_TICKS % 2 ? -1 : 1);
    item->box.x += shake;
    item->pivot.x += shake;
    item->tint = slip_rgba_faded(item->tint, 1 - (1 - LAST_OPACITY) * gone);
    return true;
}
