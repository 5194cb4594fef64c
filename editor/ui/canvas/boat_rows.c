#include "core/boats/picture.h"
#include "game/formulas.h"
#include "ui/canvas/painters.h"

#include <math.h>

#define SMALLEST_BOAT 3.0 /* widget pixels */
#define MOST_BOATS 200    /* of one row */
#define OPACITY 0.85

static void paint_row(const SlipCanvasFrame *frame, const SlipBoats *boats,
                      const SlipPlaced *spawner, SlipPainter *painter)
{
    const SlipMap *map = boats->design->map;
    if (spawner->boat_width * map->tile_width * frame->camera->zoom < SMALLEST_BOAT)
        return;

    /* The row is endless, and would run on past the level to the side of the canvas. */
    double left = frame->visible.x / map->tile_width;
    double right = (frame->visible.x + frame->visible.width) / map->tile_width;
    if (!map->infinite)
        right = fmin(right, fmax(map->width, spawner->point.x + 1));

    SlipBoatNumbers seen = slip_boats_between(spawner, left, right, 0);
    for (int64_t n = seen.first; n <= MIN(seen.last, seen.first + MOST_BOATS); n++) {
        SlipPoint corner = {slip_boat_x(spawner, n, 0), spawner->point.y};
        const SlipBoatPlan *plan = slip_boat_plan_at(spawner, corner.x);
        if (plan)
            slip_boat_paint(boats, plan, corner, OPACITY, painter);
    }
}

void slip_paint_boat_rows(const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    const SlipBoats *boats = slip_document_boats(kit->document);
    if (!boats)
        return;

    const GPtrArray *spawners = boats->design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    SlipPainter painter = slip_frame_begin_painter(frame, kit->sprites);
    for (guint i = 0; i < spawners->len; i++) {
        if (slip_placed_is_shown(spawners->pdata[i]))
            paint_row(frame, boats, spawners->pdata[i], &painter);
    }
    slip_frame_end_painter(frame);
}
