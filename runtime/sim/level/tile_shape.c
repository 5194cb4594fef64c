#include "sim/level/tile_shape.h"

#include "scene/tile_look.h"
#include "sim/level/surface_effects.h"
#include "sim/level/trapezoids.h"

/* How far from its cell a tile's collision can reach, in tiles. It bounds the work that a cell
 * costs. */
#define MOST_REACH 32

/* How far from a curve its outline may be, in tiles. */
#define CURVE_TOLERANCE 0.005

/* The way from the pixels that a shape is drawn in to tiles. */
typedef struct {
    const SlipMap *map;
    SlipPiece picture; /* that it is drawn on */
    double reach;      /* from the origin, in tiles */
} Placement;

static SlipPoint place_point(const Placement *placement, SlipPoint point)
{
    SlipPoint pixels = slip_piece_point(&placement->picture, point);
    double reach = placement->reach;
    return (SlipPoint){fmax(-reach, fmin(pixels.x / placement->map->tile_width, reach)),
                       fmax(-reach, fmin(pixels.y / placement->map->tile_height, reach))};
}

static bool does_anything(const SlipMap *map, SlipSurface given)
{
    SlipSurface surface = slip_surface_in_effect(map, given);
    return surface.collision != SLIP_COLLISION_NONE ||
           !slip_surfaces_equal(&surface, &SLIP_PLAIN_SURFACE);
}

/* It takes the outline. */
static void add_outline(GArray *pieces, const Placement *placement, SlipOutline outline,
                        SlipSurface surface)
{
    for (guint i = 0; i < outline.points->len; i++) {
        SlipPoint *point = &g_array_index(outline.points, SlipPoint, i);
        *point = place_point(placement, *point);
    }
    g_autoptr(GArray) cut = g_array_new(FALSE, FALSE, sizeof(SlipTerrainPiece));
    slip_cut_into_pieces(cut, &outline, surface.collision);
    slip_outline_clear(&outline);

    SlipShapePiece added = {.surface = slip_surface_in_effect(placement->map, surface)};
    for (guint i = 0; i < cut->len; i++) {
        added.piece = g_array_index(cut, SlipTerrainPiece, i);
        g_array_append_val(pieces, added);
    }
}

static void add_shape(GArray *pieces, const Placement *placement, const SlipObject *shape,
                      SlipSurface surface)
{
    SlipPoint origin = place_point(placement, (SlipPoint){0, 0});
    double pixel =
        fmax(slip_length(slip_subtract(place_point(placement, (SlipPoint){1, 0}), origin)),
             slip_length(slip_subtract(place_point(placement, (SlipPoint){0, 1}), origin)));
    add_outline(pieces, placement, slip_shape_outline(shape, CURVE_TOLERANCE / pixel), surface);
}

/* A shape can have a surface of its own, as the spikes on a block do. Returns whether the tile has
 * any shapes. */
static bool add_tile_shapes(GArray *pieces, const Placement *placement, const SlipTile *tile,
                            SlipSurface surface)
{
    bool has_any = false;
    for (guint i = 0; tile && tile->shapes && i < tile->shapes->objects->len; i++) {
        const SlipObject *shape = tile->shapes->objects->pdata[i];
        SlipSurface own =
            slip_item_surface((SlipItem){.map = placement->map, .object = shape}, surface);

        guint first = pieces->len;
        if (does_anything(placement->map, own))
            add_shape(pieces, placement, shape, own);
        has_any = has_any || pieces->len > first || own.collision == SLIP_COLLISION_NONE;
    }
    return has_any;
}

static void add_whole_picture(GArray *pieces, const Placement *placement, SlipSurface surface)
{
    const SlipPiece *picture = &placement->picture;
    SlipPoint size = {picture->part.width, picture->part.height};
    if (size.x <= 0 || size.y <= 0)
        size = (SlipPoint){picture->box.width, picture->box.height};
    add_outline(pieces, placement, slip_box_outline(size, surface.collision), surface);
}

/* The layer's offset, in tiles. False when that is out of reach. */
static bool find_offset(const SlipMap *map, const SlipLayer *layer, SlipPoint *offset)
{
    SlipPoint pixels = slip_layer_effect(layer).offset;
    *offset = (SlipPoint){pixels.x / map->tile_width, pixels.y / map->tile_height};
    return slip_is_within_reach(*offset);
}

static void shift_pieces(GArray *pieces, guint first, SlipPoint offset)
{
    for (guint i = first; i < pieces->len; i++) {
        SlipTerrainPiece *piece = &g_array_index(pieces, SlipShapePiece, i).piece;
        *piece = slip_piece_shift(*piece, offset);
    }
}

GArray *slip_tile_pieces(const SlipMap *map, const SlipLayer *layer, SlipGid gid)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(SlipShapePiece));
    SlipPoint offset;
    if (!find_offset(map, layer, &offset))
        return pieces;

    SlipTileRef tile = slip_map_tile(map, gid);
    SlipTileLook look = slip_tile_still_look(tile.tileset, tile.id);
    Placement placement = {map, slip_cell_piece(map, tile.tileset, &look, tile.flips), MOST_REACH};
    SlipSurface surface = slip_item_surface(slip_tile_item(map, layer, gid), SLIP_PLAIN_SURFACE);
    if (!add_tile_shapes(pieces, &placement, tile.tile, surface) && does_anything(map, surface)) {
        /* A tile fills its cell, or all of its picture where that is larger. A slope is a cell. */
        SlipRect cell = {0, 0, map->tile_width, map->tile_height};
        if ((look.part.width <= cell.width && look.part.height <= cell.height) ||
            slip_collision_is_slope(surface.collision))
            placement.picture = (SlipPiece){.part = cell,
                                            .box = {0, 0, cell.width, cell.height},
                                            .flips = gid & SLIP_GID_FLAGS};
        add_whole_picture(pieces, &placement, surface);
    }
    shift_pieces(pieces, 0, offset);
    return pieces;
}

void slip_object_pieces(GArray *pieces, const SlipMap *map, const SlipLayer *layer,
                        const SlipObject *object)
{
    SlipItem item = slip_object_item(map, layer, object);
    if (slip_item_collision(item, NULL) == SLIP_COLLISION_NONE && !slip_map_is_seen_from_above(map))
        return;
    SlipSurface surface = slip_item_surface(item, SLIP_PLAIN_SURFACE);
    SlipPoint offset;
    if (!does_anything(map, surface) || !find_offset(map, layer, &offset))
        return;

    guint first = pieces->len;
    SlipTileRef tile = slip_map_object_tile(map, object);
    Placement placement = {map, slip_tile_object_piece(map, object), SLIP_FARTHEST};
    if (object->shape != SLIP_SHAPE_RECTANGLE) {
        placement.picture = (SlipPiece){0};
        add_shape(pieces, &placement, object, surface);
    } else if (!add_tile_shapes(pieces, &placement, tile.tile, surface)) {
        add_whole_picture(pieces, &placement, surface);
    }
    shift_pieces(pieces, first, offset);
}

/* `tile` may be NULL. Flipping, and standing the picture on its cell, each move a piece by at most
 * the picture's longer side. */
static double reach_of(const SlipMap *map, const SlipTileset *tileset, const SlipTile *tile)
{
    SlipRect part = {0};
    if (!slip_tileset_picture(tileset, tile ? tile->id : 0, &part) || part.width <= 0 ||
        part.height <= 0)
        part = (SlipRect){0, 0, map->tile_width, map->tile_height};

    double drawn = 0;
    for (guint i = 0; tile && tile->shapes && i < tile->shapes->objects->len; i++) {
        const SlipObject *shape = tile->shapes->objects->pdata[i];
        SlipBox box = slip_map_object_box(map, shape);
        drawn = MAX(drawn, fabs(shape->x) + fabs(shape->y) + fabs(box.x - shape->x) +
                               fabs(box.y - shape->y) + fabs(box.width) + fabs(box.height));
    }
    double pixels = drawn + 2.0 * MAX(part.width, part.height) + fabs(tileset->tile_offset.x) +
                    fabs(tileset->tile_offset.y);
    bool fills_cell = tileset->render_size == SLIP_RENDER_SIZE_GRID;
    return 1 + pixels / (fills_cell ? MIN(part.width, part.height)
                                    : MIN(map->tile_width, map->tile_height));
}

double slip_tile_reach(const SlipMap *map)
{
    double reach = 1;
    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTileset *tileset = g_array_index(map->tilesets, SlipTilesetLink, i).tileset;
        if (!tileset)
            continue;
        reach = fmax(reach, reach_of(map, tileset, NULL));
        for (guint j = 0; j < tileset->tiles->len; j++)
            reach = fmax(reach, reach_of(map, tileset, tileset->tiles->pdata[j]));
    }
    return fmin(reach, MOST_REACH);
}
