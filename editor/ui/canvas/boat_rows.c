#include "core/boats/picture.h"
#include "game/formulas.h"
#include "ui/canvas/behind.h"
#include "ui/canvas/painters.h"
#include "ui/canvas/tile_units.h"

#include <math.h>

#define SMALLEST_BOAT 3.0 /* widget pixels */
#define MOST_BOATS 200    /* of one row */
#define OPACITY 0.85

typedef struct {
    const SlipBoatPlan *plan;
    SlipPoint corner;
    double opacity;
} Boat;

/* One part of every boat in view. */
typedef struct {
    const SlipBoats *boats;
    GArray *in_view;        /* Boat */
    const SlipLayer *layer; /* whose tiles of the hulls it is; NULL for the riders */
} Part;

static void list_row(const SlipCanvasFrame *frame, const SlipBoats *boats,
                     const SlipPlaced *spawner, GArray *in_view)
{
    const SlipMap *map = boats->design->map;
    if (spawner->boat_width * map->tile_width * frame->camera->zoom < SMALLEST_BOAT)
        return;

    /* The row is endless, and would run on past the level to the side of the canvas. */
    double left = frame->visible.x / map->tile_width;
    double right = (frame->visible.x + frame->visible.width) / map->tile_width;
    if (!map->infinite)
        right = fmin(right, fmax(map->width, spawner->point.x + 1));

    SlipBoatRow row = slip_boat_row(spawner);
    SlipBoatNumbers seen = slip_boats_between(spawner, left, right, 0);
    for (int64_t n = seen.first; n <= MIN(seen.last, seen.first + MOST_BOATS); n++) {
        SlipPoint corner = {slip_boat_x(spawner, n, 0), spawner->point.y};
        const SlipBoatPlan *plan = slip_boat_plan_at(spawner, corner.x);
        if (!plan)
            continue;
        double width = plan->hull ? slip_box_cells(plan->hull->box).width : spawner->boat_width;
        Boat boat = {plan, corner,
                     OPACITY * slip_row_share_afloat(&row, corner.x, corner.x + width)};
        g_array_append_val(in_view, boat);
    }
}

static void paint_part(SlipPainter *painter, void *data)
{
    const Part *part = data;
    for (guint i = 0; i < part->in_view->len; i++) {
        Boat boat = g_array_index(part->in_view, Boat, i);
        if (!part->layer)
            slip_boat_paint_riders(part->boats, boat.plan, boat.corner, boat.opacity, painter);
        else if (boat.plan->hull)
            slip_boat_paint_hull_layer(part->boats, boat.plan->hull, part->layer, boat.corner,
                                       boat.opacity, painter);
    }
}

/* In map pixels. Empty for a layer that none of the hulls is cut from. */
static SlipBox area_of(const Part *part)
{
    const SlipMap *map = part->boats->design->map;
    SlipBox area = {0};
    for (guint i = 0; i < part->in_view->len; i++) {
        Boat boat = g_array_index(part->in_view, Boat, i);
        const SlipPlaced *hull = boat.plan->hull;
        SlipBox box;
        if (!part->layer) {
            box = slip_tile_box_to_map(map, slip_boat_riders_reach(boat.plan));
        } else if (hull && slip_hull_has_tiles_of(map, hull, part->layer)) {
            SlipRect cells = slip_box_cells(hull->box);
            box = slip_scene_cells_reach(part->boats->scene,
                                         (SlipRect){0, -cells.height, cells.width, cells.height});
            box.x += slip_layer_effect(part->layer).offset.x;
            box.y += slip_layer_effect(part->layer).offset.y;
        } else {
            continue;
        }
        box.x += boat.corner.x * map->tile_width;
        box.y += boat.corner.y * map->tile_height;
        area = slip_area_union(area, box);
    }
    return area;
}

static void paint_on(const SlipCanvasFrame *frame, const SlipObjectKit *kit, const SlipLayer *layer,
                     Part part)
{
    SlipBox area = area_of(&part);
    if (area.width > 0)
        slip_paint_behind(
            frame, (SlipBehind){kit->view, kit->sprites, layer->id, area, paint_part, &part});
}

void slip_paint_boat_rows(const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    const SlipBoats *boats = slip_document_boats(kit->document);
    if (!boats)
        return;

    const GPtrArray *spawners = boats->design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    g_autoptr(GArray) in_view = g_array_new(false, false, sizeof(Boat));
    for (guint i = 0; i < spawners->len; i++) {
        if (slip_placed_is_shown(spawners->pdata[i]))
            list_row(frame, boats, spawners->pdata[i], in_view);
    }

    const SlipLayer *play_layer = slip_design_play_layer(boats->design);
    SLIP_FOR_EACH_LAYER (layer, boats->design->map) {
        if (layer->kind == SLIP_LAYER_TILES)
            paint_on(frame, kit, layer, (Part){boats, in_view, layer});
        if (layer == play_layer)
            paint_on(frame, kit, layer, (Part){boats, in_view, NULL});
    }
}
