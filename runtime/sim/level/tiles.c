/* A level's tile layers, and the terrain of those and of its objects once the chunks are cut out.
 */
#include "sim/level/compile.h"

void slip_compile_layers(SlipCompiler *compiler)
{
    const SlipMap *map = compiler->design->map;
    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->kind != SLIP_LAYER_TILES)
            continue;
        SlipLayerEffect effect = slip_layer_effect(layer);
        SlipPoint offset = {effect.offset.x / map->tile_width, effect.offset.y / map->tile_height};
        SlipLayerPlan plan = {
            .name = slip_compile_text(compiler, layer->name),
            .info = {layer->id, NULL, effect.visible, effect.opacity, offset, effect.parallax},
            .when = slip_compile_presence(compiler, slip_layer_item(map, layer)),
            .tiles = slip_cells_of_grid(layer->tiles),
        };
        SLIP_ARRAY_ADD(compiler->level->layers, plan);
        g_ptr_array_add(compiler->layers, layer);
        SlipRect bounds = slip_tile_grid_bounds(layer->tiles);
        g_array_append_val(compiler->layer_bounds, bounds);
    }
}

static void add_block(SlipTerrainBuilder *builder, const SlipLayer *layer,
                      const SlipCellBlock *block)
{
    for (int cell = 0; cell < SLIP_BLOCK_SIDE * SLIP_BLOCK_SIDE; cell++) {
        if (block->cells[cell] == 0)
            continue;
        slip_terrain_builder_add(
            builder, layer, block->x * SLIP_BLOCK_SIDE + cell % SLIP_BLOCK_SIDE,
            block->y * SLIP_BLOCK_SIDE + cell / SLIP_BLOCK_SIDE, block->cells[cell]);
    }
}

void slip_compile_terrain(SlipCompiler *compiler)
{
    SlipLevel *level = compiler->level;
    SlipTerrainBuilder *builder =
        slip_terrain_builder_new(compiler->design->map, slip_presence_finder(compiler));
    for (guint i = 0; i < level->layers.count; i++) {
        const SlipCells *tiles = &level->layers.items[i].tiles;
        for (guint j = 0; j < tiles->count; j++)
            add_block(builder, compiler->layers->pdata[i], &tiles->items[j]);
    }
    slip_terrain_builder_add_shapes(builder, compiler->shapes, compiler->design, NULL,
                                    (SlipPoint){0, 0});
    level->terrain = slip_terrain_builder_finish(builder);
}
