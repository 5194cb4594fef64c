/* A level's tile layers once the chunks are cut out: their terrain, and what a game can ask. */
#include "sim/level/compile.h"

static void clear_layer(void *data)
{
    SlipLayerPlan *plan = data;
    slip_tile_grid_free(plan->cut);
}

void slip_compile_layers(SlipLevel *level)
{
    const SlipMap *map = level->design->map;
    level->layers = slip_plans_new(sizeof(SlipLayerPlan), clear_layer);
    for (SlipLayer *layer = slip_layer_next(map->root); layer; layer = slip_layer_next(layer)) {
        if (layer->kind != SLIP_LAYER_TILES)
            continue;
        SlipLayerEffect effect = slip_layer_effect(layer);
        SlipPoint offset = {effect.offset.x / map->tile_width, effect.offset.y / map->tile_height};
        SlipLayerPlan plan = {
            .info = {layer->id, layer->name, effect.visible, effect.opacity, offset,
                     effect.parallax},
            .layer = layer,
            .bounds = slip_tile_grid_bounds(layer->tiles),
            .cut = slip_tile_grid_new(),
        };
        g_array_append_val(level->layers, plan);
    }
}

static void add_block(SlipTerrainBuilder *builder, const SlipLayerPlan *plan,
                      const SlipTileBlock *block)
{
    const SlipTileBlock *cut = slip_tile_grid_block(plan->cut, block->x, block->y);
    for (int cell = 0; cell < SLIP_BLOCK_SIDE * SLIP_BLOCK_SIDE; cell++) {
        if (block->cells[cell] == 0 || (cut && cut->cells[cell]))
            continue;
        slip_terrain_builder_add(
            builder, plan->layer, block->x * SLIP_BLOCK_SIDE + cell % SLIP_BLOCK_SIDE,
            block->y * SLIP_BLOCK_SIDE + cell / SLIP_BLOCK_SIDE, block->cells[cell]);
    }
}

void slip_compile_terrain(SlipLevel *level)
{
    SlipTerrainBuilder *builder = slip_terrain_builder_new(level->design->map);
    for (guint i = 0; i < level->layers->len; i++) {
        const SlipLayerPlan *plan = slip_layer_plan(level, i);
        g_autoptr(GPtrArray) blocks = slip_tile_grid_blocks(plan->layer->tiles);
        for (guint j = 0; j < blocks->len; j++)
            add_block(builder, plan, blocks->pdata[j]);
    }
    level->terrain = slip_terrain_builder_finish(builder);
}

size_t slip_level_layer_count(const SlipLevel *level)
{
    return level->layers->len;
}

const SlipTileLayer *slip_level_layer(const SlipLevel *level, size_t index)
{
    g_return_val_if_fail(index < level->layers->len, NULL);
    return &slip_layer_plan(level, index)->info;
}

uint32_t slip_level_tile(const SlipLevel *level, size_t layer, int x, int y)
{
    g_return_val_if_fail(layer < level->layers->len, 0);
    const SlipLayerPlan *plan = slip_layer_plan(level, layer);
    return slip_tile_grid_get(plan->cut, x, y) ? 0 : slip_tile_grid_get(plan->layer->tiles, x, y);
}

SlipCollision slip_level_collision_at(const SlipLevel *level, SlipPoint point)
{
    return slip_is_within_reach(point) ? slip_terrain_at(level->terrain, point)
                                       : SLIP_COLLISION_NONE;
}

bool slip_level_tile_picture(const SlipLevel *level, uint32_t gid, SlipPicturePart *part)
{
    SlipTileRef tile = slip_map_tile(level->design->map, gid);
    SlipRect rect = {0};
    const SlipImage *image =
        tile.tileset ? slip_tileset_picture(tile.tileset, tile.id, &rect) : NULL;
    if (!image || !image->path)
        return false;
    *part = (SlipPicturePart){image->path, rect.x, rect.y, rect.width, rect.height};
    return true;
}
