#include "sim/level/local_terrain.h"

#include "sim/level/tile_shape.h"

/* The cells of a layer that lie in `area`, or partly so. */
static SlipRect cells_in(const SlipMap *map, const SlipLayer *layer, SlipEdges area)
{
    SlipPoint offset = slip_layer_effect(layer).offset;
    SlipPoint back = {-offset.x / map->tile_width, -offset.y / map->tile_height};
    return slip_box_cells(slip_box_of(slip_edges_grow(slip_edges_shift(area, back), 1)));
}

/* Of SlipRect: what chunks take out of those cells. */
static GArray *list_holes(const SlipDesign *design, const SlipLayer *layer, SlipRect cells)
{
    GArray *holes = g_array_new(FALSE, FALSE, sizeof(SlipRect));
    for (guint i = 0; i < design->chunks->len; i++) {
        const SlipPlaced *chunk = design->chunks->pdata[i];
        SlipRect hole = slip_rect_intersection(slip_box_cells(chunk->box), cells);
        if (!slip_rect_is_empty(hole) &&
            slip_chunk_cuts_layer(&chunk->fields.chunk, design->map, layer))
            g_array_append_val(holes, hole);
    }
    return holes;
}

static void add_cells(SlipTerrainBuilder *builder, const SlipLayer *layer, SlipRect cells,
                      const GArray *holes)
{
    if (slip_rect_is_empty(cells))
        return;
    g_autofree SlipGid *row = g_new(SlipGid, cells.width);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        slip_tile_grid_get_row(layer->tiles, cells.x, y, cells.width, row);
        for (guint i = 0; holes && i < holes->len; i++) {
            SlipRect hole = g_array_index(holes, SlipRect, i);
            if (y >= hole.y && y < hole.y + hole.height)
                memset(row + (hole.x - cells.x), 0, hole.width * sizeof *row);
        }
        for (int i = 0; i < cells.width; i++) {
            if (row[i] != 0)
                slip_terrain_builder_add(builder, layer, cells.x + i, y, row[i]);
        }
    }
}

static uint32_t has_condition(SlipItem item, void *data)
{
    while (item.layer && item.layer->parent) {
        const SlipProperty *when = slip_item_value(item, slip_presence_schema.fields->key).property;
        if (when && *when->value != '\0')
            return 1;
        item = slip_layer_item(item.map, item.object ? item.layer : item.layer->parent);
    }
    return 0;
}

SlipTerrain *slip_local_terrain(const SlipDesign *design, const SlipPlaced *chunk, SlipEdges area)
{
    const SlipMap *map = design->map;
    SlipTerrainBuilder *builder =
        slip_terrain_builder_new(map, (SlipConditionFinder){.find = has_condition});
    slip_terrain_builder_clip(builder, area);
    SlipEdges reach = slip_edges_grow(area, slip_tile_reach(map));
    for (SlipLayer *layer = map->root; layer; layer = slip_layer_next(layer)) {
        if (layer->kind != SLIP_LAYER_TILES)
            continue;
        SlipRect cells = cells_in(map, layer, reach);
        if (!chunk) {
            g_autoptr(GArray) holes = list_holes(design, layer, cells);
            add_cells(builder, layer, cells, holes);
        } else if (slip_chunk_cuts_layer(&chunk->fields.chunk, design->map, layer)) {
            add_cells(builder, layer, slip_rect_intersection(cells, slip_box_cells(chunk->box)),
                      NULL);
        }
    }

    g_autoptr(GArray) shapes = slip_object_shapes(map, area);
    slip_terrain_builder_add_shapes(builder, shapes, design, chunk, (SlipPoint){0, 0});
    return slip_terrain_builder_finish(builder);
}
