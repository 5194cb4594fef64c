#include "scene/scene_private.h"

#include <math.h>

/* Tiled keeps an infinite map in chunks of this many cells, and frames whole chunks. */
#define TILED_CHUNK_SIDE 16

SlipScene *slip_scene_new(const SlipMap *map, SlipObjectFilter filter, void *filter_data)
{
    SlipScene *scene = g_new0(SlipScene, 1);
    scene->map = map;
    scene->grid = slip_map_grid_layout(map);
    scene->filter = filter;
    scene->filter_data = filter_data;
    scene->props = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    slip_scene_update_objects(scene);
    return scene;
}

void slip_scene_free(SlipScene *scene)
{
    if (!scene)
        return;
    g_hash_table_unref(scene->props);
    g_free(scene);
}

bool slip_scene_place(const SlipScene *scene, const SlipLayer *layer, const SlipShot *shot,
                      SlipPlacement *placement)
{
    SlipLayerEffect effect = slip_layer_effect(layer);
    placement->shift = effect.offset;
    placement->tint = slip_tint_faded(effect.tint, effect.opacity);
    placement->blend = slip_blend_find(layer->blend_mode);
    if (shot->view_centre) {
        SlipPoint shift =
            slip_parallax_shift(effect.parallax, scene->map->parallax_origin, *shot->view_centre);
        placement->shift.x += shift.x;
        placement->shift.y += shift.y;
    }
    return layer->kind != SLIP_LAYER_GROUP && effect.visible && placement->tint.alpha > 0;
}

SlipPoint slip_layer_image_size(const SlipMap *map, const SlipLayer *layer)
{
    /* A missing file may have left no size behind, and its placeholder needs one. */
    const SlipImage *image = &layer->image;
    return (SlipPoint){image->width > 0 ? image->width : 2 * map->tile_width,
                       image->height > 0 ? image->height : 2 * map->tile_height};
}

static void draw_image(const SlipScene *scene, const SlipLayer *layer, SlipPlacement placement,
                       SlipShot *shot)
{
    const SlipImage *image = &layer->image;
    if (!slip_image_is_set(image))
        return;

    SlipPoint size = slip_layer_image_size(scene->map, layer);
    SlipBox area = shot->area;
    SlipImageCopies across =
        slip_image_copies(layer->repeat_x, placement.shift.x, size.x, area.x, area.width);
    SlipImageCopies down =
        slip_image_copies(layer->repeat_y, placement.shift.y, size.y, area.y, area.height);

    SlipPiece piece = {.image = image, .tint = placement.tint, .blend = placement.blend};
    for (int row = 0; row < down.count; row++) {
        for (int column = 0; column < across.count; column++) {
            piece.box = (SlipBox){across.start + column * across.size, down.start + row * down.size,
                                  across.size, down.size};
            if (slip_box_overlaps(piece.box, area))
                shot->draw(&piece, shot->data);
        }
    }
}

void slip_scene_draw_layer(SlipScene *scene, const SlipLayer *layer, SlipPlacement placement,
                           SlipShot *shot)
{
    switch (layer->kind) {
    case SLIP_LAYER_TILES:
        slip_scene_draw_tiles(scene, layer->tiles, placement, shot);
        break;
    case SLIP_LAYER_OBJECTS:
        slip_scene_draw_objects(scene, layer, placement, shot);
        break;
    case SLIP_LAYER_IMAGE:
        draw_image(scene, layer, placement, shot);
        break;
    case SLIP_LAYER_GROUP:
        break;
    }
}

void slip_scene_draw(SlipScene *scene, SlipShot *shot)
{
    for (const SlipLayer *layer = scene->map->root; (layer = slip_layer_next(layer));) {
        SlipPlacement placement;
        if (slip_scene_place(scene, layer, shot, &placement))
            slip_scene_draw_layer(scene, layer, placement, shot);
    }
}

static SlipBox framed_cells(const SlipMap *map)
{
    if (!map->infinite)
        return (SlipBox){0, 0, map->width, map->height};

    SlipBox cells = {0};
    for (const SlipLayer *layer = map->root; (layer = slip_layer_next(layer));) {
        if (layer->kind != SLIP_LAYER_TILES)
            continue;
        SlipRect used = slip_tile_grid_bounds(layer->tiles);
        cells = slip_area_union(cells, (SlipBox){used.x, used.y, used.width, used.height});
    }
    if (cells.width <= 0)
        return (SlipBox){0, 0, 1, 1};

    double left = floor(cells.x / TILED_CHUNK_SIDE) * TILED_CHUNK_SIDE;
    double top = floor(cells.y / TILED_CHUNK_SIDE) * TILED_CHUNK_SIDE;
    double right = ceil((cells.x + cells.width) / TILED_CHUNK_SIDE) * TILED_CHUNK_SIDE;
    double bottom = ceil((cells.y + cells.height) / TILED_CHUNK_SIDE) * TILED_CHUNK_SIDE;
    return (SlipBox){left, top, right - left, bottom - top};
}

SlipBox slip_scene_frame(const SlipMap *map)
{
    SlipBox cells = framed_cells(map);
    SlipBox grid = {cells.x * map->tile_width, cells.y * map->tile_height,
                    cells.width * map->tile_width, cells.height * map->tile_height};

    /* The frame holds the grid at every layer's offset, whether the layer is hidden or not. */
    SlipBox frame = grid;
    for (const SlipLayer *layer = map->root; (layer = slip_layer_next(layer));) {
        if (layer->kind == SLIP_LAYER_GROUP)
            continue;
        SlipPoint offset = slip_layer_effect(layer).offset;
        SlipBox moved = grid;
        moved.x += offset.x < 0 ? floor(offset.x) : ceil(offset.x);
        moved.y += offset.y < 0 ? floor(offset.y) : ceil(offset.y);
        frame = slip_area_union(frame, moved);
    }
    return frame;
}
