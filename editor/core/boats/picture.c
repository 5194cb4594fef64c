#include "core/boats/picture.h"

#include "core/boats/riders.h"
#include "core/edit/objects.h"
#include "game/formulas.h"
#include "sdl/sprites.h"

#include <math.h>

SlipBox slip_hull_box(const SlipPlaced *hull)
{
    SlipRect cells = slip_box_cells(hull->box);
    return (SlipBox){0, -cells.height, cells.width, cells.height};
}

SlipBox slip_boat_bounds(const SlipBoatPlan *plan)
{
    SlipBox bounds = plan->hull ? slip_hull_box(plan->hull) : (SlipBox){0, -1, 1, 1};
    for (guint i = 0; i < plan->layout->riders->len; i++) {
        const SlipRider *rider = plan->layout->riders->pdata[i];
        SlipBox box = slip_rider_box(&plan->riders[i], (SlipPoint){rider->x, rider->y});
        bounds = slip_box_union(bounds, slip_box_grown(box, slip_rider_orbit(&plan->riders[i])));
    }
    return bounds;
}

static SlipBox sprite_box(const SlipEntitySetup *rider, bool left, SlipPoint place)
{
    SlipPoint center = slip_rider_start(rider, place);
    SlipBox box =
        slip_sprite_box(rider->type, (SlipPoint){rider->stats.width, rider->stats.height}, 1, left);
    return (SlipBox){center.x + box.x, center.y + box.y, box.width, box.height};
}

SlipBox slip_boat_riders_reach(const SlipBoatPlan *plan)
{
    SlipBox reach = {0};
    for (guint i = 0; i < plan->layout->riders->len; i++) {
        const SlipRider *rider = plan->layout->riders->pdata[i];
        const SlipEntitySetup *setup = &plan->riders[i];
        if (setup->type)
            reach = slip_area_union(reach,
                                    sprite_box(setup, slip_rider_faces_left(setup, rider->settings),
                                               (SlipPoint){rider->x, rider->y}));
    }
    return reach;
}

bool slip_hull_has_tiles_of(const SlipMap *map, const SlipPlaced *hull, const SlipLayer *layer)
{
    if (layer->kind != SLIP_LAYER_TILES || !slip_chunk_cuts_layer(&hull->fields.chunk, map, layer))
        return false;

    SlipRect cells = slip_rect_intersection(slip_box_cells(hull->box), slip_map_bounds(map));
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (slip_tile_grid_get(layer->tiles, x, y) != 0)
                return true;
        }
    }
    return false;
}

static SlipGid *read_cells(const SlipLayer *layer, SlipRect cells)
{
    SlipGid *gids = g_new(SlipGid, (size_t)cells.width * cells.height);
    slip_tile_grid_get_area(layer->tiles, cells, gids);
    return gids;
}

void slip_boat_paint_hull_layer(const SlipBoats *boats, const SlipPlaced *hull,
                                const SlipLayer *layer, SlipPoint corner, double opacity,
                                SlipPainter *painter)
{
    const SlipMap *map = boats->design->map;
    SlipRect whole = slip_box_cells(hull->box);
    SlipRect cells = slip_rect_intersection(whole, slip_map_bounds(map));
    SlipShot shot = slip_painter_shot(painter, 0);

    SlipPlacement placement;
    if (layer->kind != SLIP_LAYER_TILES ||
        !slip_chunk_cuts_layer(&hull->fields.chunk, map, layer) ||
        !slip_scene_place(boats->scene, layer, &shot, &placement))
        return;

    placement.shift.x += (corner.x - whole.x) * map->tile_width;
    placement.shift.y += (corner.y - whole.y - whole.height) * map->tile_height;
    placement.tint = slip_tint_faded(placement.tint, opacity);

    /* Or every cell of the view would be visited, for each hull. */
    SlipShot near = shot;
    near.area = slip_scene_cells_reach(boats->scene, cells);
    near.area.x += placement.shift.x;
    near.area.y += placement.shift.y;
    g_autofree SlipGid *gids = read_cells(layer, cells);
    slip_scene_draw_stamp(boats->scene, cells, gids, placement, &near);
}

void slip_boat_paint_hull(const SlipBoats *boats, const SlipPlaced *hull, SlipPoint corner,
                          double opacity, SlipPainter *painter)
{
    SLIP_FOR_EACH_LAYER (layer, boats->design->map)
        slip_boat_paint_hull_layer(boats, hull, layer, corner, opacity, painter);
}

void slip_boat_paint_rider(const SlipBoats *boats, const SlipEntitySetup *rider, bool left,
                           SlipPoint place, double opacity, SlipPainter *painter)
{
    if (!rider->type)
        return;
    const SlipMap *map = boats->design->map;

    rider = slip_entity_setup_at_start(rider);
    SlipPiece piece = slip_sprite_frame(painter->pictures, rider->type, SLIP_POSE_IDLE, 0);
    piece.box = slip_map_pixels(map, sprite_box(rider, left, place));
    piece.flips = left ? SLIP_GID_FLIP_X : 0;
    piece.tint = slip_tint_faded(piece.tint, opacity);
    slip_painter_draw(painter, &piece);
}

void slip_boat_paint_riders(const SlipBoats *boats, const SlipBoatPlan *plan, SlipPoint corner,
                            double opacity, SlipPainter *painter)
{
    for (guint i = 0; i < plan->layout->riders->len; i++) {
        const SlipRider *rider = plan->layout->riders->pdata[i];
        const SlipEntitySetup *setup = &plan->riders[i];
        slip_boat_paint_rider(boats, setup, slip_rider_faces_left(setup, rider->settings),
                              (SlipPoint){corner.x + rider->x, corner.y + rider->y}, opacity,
                              painter);
    }
}

void slip_boat_thumbnail(const SlipBoats *boats, const SlipBoatPlan *plan, SlipPictures *pictures,
                         SlipPixels target)
{
    const SlipMap *map = boats->design->map;
    SlipBox bounds = slip_boat_bounds(plan);
    SlipPoint middle = slip_box_center(bounds);
    double zoom = fmin(target.width / (fmax(bounds.width, 1) * map->tile_width),
                       target.height / (fmax(bounds.height, 1) * map->tile_height));
    SlipPainter painter = {
        .pictures = pictures,
        .target = target,
        .zoom = zoom,
        .corner = {round(middle.x * map->tile_width * zoom - target.width / 2.0),
                   round(middle.y * map->tile_height * zoom - target.height / 2.0)},
        .smooth = true,
    };
    if (plan->hull)
        slip_boat_paint_hull(boats, plan->hull, (SlipPoint){0, 0}, 1, &painter);
    slip_boat_paint_riders(boats, plan, (SlipPoint){0, 0}, 1, &painter);
}
