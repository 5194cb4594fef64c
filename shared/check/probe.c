#include "check/probe.h"

#include <math.h>

/* Tiles. The search for standing room stays quick on a map of any size. */
#define SEARCH_WIDTH 32
#define SEARCH_HEIGHT 128
#define HEADROOM 2

SlipFooting slip_tile_footing(const SlipTile *tile, SlipCollision of_layer)
{
    SlipCollision collision = slip_tile_collision(tile, of_layer);
    if (collision == SLIP_COLLISION_NONE || collision == SLIP_COLLISION_HAZARD)
        return SLIP_FOOTING_NONE;

    bool has_shapes = tile && tile->shapes && tile->shapes->objects->len > 0;
    return collision == SLIP_COLLISION_SOLID && !has_shapes ? SLIP_FOOTING_WALL
                                                            : SLIP_FOOTING_PARTIAL;
}

static bool cuts(const SlipPlaced *chunk, const SlipLayer *layer, SlipPoint point)
{
    SlipRect cells = slip_box_cells(chunk->box);
    return slip_box_contains((SlipBox){cells.x, cells.y, cells.width, cells.height}, point) &&
           slip_chunk_cuts_layer(&chunk->fields.chunk, layer);
}

static bool any_chunk_cuts(const SlipDesign *design, const SlipLayer *layer, SlipPoint point)
{
    for (guint i = 0; i < design->chunks->len; i++) {
        if (cuts(design->chunks->pdata[i], layer, point))
            return true;
    }
    return false;
}

static SlipFooting layer_footing(const SlipMap *map, const SlipLayer *layer, SlipPoint point)
{
    SlipPoint offset = slip_layer_effect(layer).offset;
    double x = floor(point.x - offset.x / map->tile_width);
    double y = floor(point.y - offset.y / map->tile_height);
    if (!(fabs(x) < G_MAXINT && fabs(y) < G_MAXINT))
        return SLIP_FOOTING_NONE;

    SlipGid gid = slip_tile_grid_get(layer->tiles, (int)x, (int)y);
    if (gid == 0)
        return SLIP_FOOTING_NONE;
    return slip_tile_footing(slip_map_tile(map, gid).tile, slip_layer_collision(layer));
}

SlipFooting slip_footing_at(const SlipDesign *design, const SlipPlaced *chunk, SlipPoint point)
{
    SlipFooting firmest = SLIP_FOOTING_NONE;
    for (SlipLayer *layer = design->map->root; layer; layer = slip_layer_next(layer)) {
        if (layer->kind != SLIP_LAYER_TILES)
            continue;
        SlipFooting footing = layer_footing(design->map, layer, point);
        if (footing > firmest &&
            (chunk ? cuts(chunk, layer, point) : !any_chunk_cuts(design, layer, point)))
            firmest = footing;
    }
    return firmest;
}

static bool find_ground(const SlipDesign *design, SlipBox bounds, double x, SlipPoint *feet)
{
    int free_cells = -1; /* above the last ground; -1 before any */
    for (int row = 0; row < MIN(bounds.height, SEARCH_HEIGHT); row++) {
        SlipPoint cell = {x, bounds.y + bounds.height - row - 0.5};
        if (slip_footing_at(design, NULL, cell) != SLIP_FOOTING_NONE) {
            *feet = (SlipPoint){x, cell.y - 0.5};
            free_cells = 0;
        } else if (free_cells >= 0 && ++free_cells == HEADROOM) {
            return true;
        }
    }
    return false;
}

bool slip_find_standing_room(const SlipDesign *design, SlipBox bounds, bool from_left,
                             SlipPoint *feet)
{
    for (int column = 1; column < MIN(bounds.width, SEARCH_WIDTH); column++) {
        double x = bounds.x + (from_left ? column + 0.5 : bounds.width - column - 0.5);
        if (find_ground(design, bounds, x, feet))
            return true;
    }
    return false;
}
