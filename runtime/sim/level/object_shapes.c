#include "sim/level/object_shapes.h"

/* How far a shape that was drawn by hand may stick out of its chunk, in tiles. */
#define SLACK 0.25

static void clear_shape(void *shape)
{
    g_array_unref(((SlipObjectShape *)shape)->pieces);
}

static SlipEdges bounds_of(const GArray *pieces)
{
    SlipEdges bounds = g_array_index(pieces, SlipShapePiece, 0).piece.edges;
    for (guint i = 1; i < pieces->len; i++)
        bounds = slip_edges_join(bounds, g_array_index(pieces, SlipShapePiece, i).piece.edges);
    return bounds;
}

GArray *slip_object_shapes(const SlipMap *map, SlipEdges area)
{
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(SlipObjectShape));
    g_array_set_clear_func(shapes, clear_shape);
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(SlipShapePiece));
    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];

            /* The shapes of a tile may reach beyond its picture. */
            SlipTileRef tile = slip_map_object_tile(map, object);
            if (!(tile.tile && tile.tile->shapes) &&
                !slip_edges_touch(slip_edges_of(slip_object_tile_box(map, layer, object)), area))
                continue;

            g_array_set_size(pieces, 0);
            slip_object_pieces(pieces, map, layer, object);
            if (pieces->len == 0 || !slip_edges_touch(bounds_of(pieces), area))
                continue;
            SlipObjectShape shape = {layer, object, g_array_copy(pieces), bounds_of(pieces),
                                     tile.link != NULL};
            g_array_append_val(shapes, shape);
        }
    }
    return shapes;
}

static bool chunk_takes(const SlipPlaced *chunk, const SlipObjectShape *shape)
{
    SlipRect cells = slip_box_cells(chunk->box);
    SlipEdges cut = slip_edges_of((SlipBox){cells.x, cells.y, cells.width, cells.height});
    return !shape->has_picture && (shape->object == chunk->object ||
                                   slip_edges_contain(slip_edges_grow(cut, SLACK), shape->bounds));
}

bool slip_shape_belongs_to(const SlipObjectShape *shape, const SlipDesign *design,
                           const SlipPlaced *chunk)
{
    if (chunk)
        return chunk_takes(chunk, shape);
    for (guint i = 0; i < design->chunks->len; i++) {
        if (chunk_takes(design->chunks->pdata[i], shape))
            return false;
    }
    return true;
}
