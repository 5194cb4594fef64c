/* Cuts chunks out of the tile layers, and plans their copies and paths. */
#include "base/text.h"
#include "sim/level/compile.h"

/* It reads the map's own layer, so chunks that overlap each get the tiles. */
static void cut_layer(SlipCompiler *compiler, guint index, SlipRect cells,
                      SlipTerrainBuilder *terrain)
{
    const SlipLayer *layer = compiler->layers->pdata[index];
    SlipLevel *level = compiler->level;
    const SlipCells *remains = &level->layers.items[index].tiles;
    SlipRect filled =
        slip_rect_intersection(cells, g_array_index(compiler->layer_bounds, SlipRect, index));
    for (int y = filled.y; y < filled.y + filled.height; y++) {
        for (int x = filled.x; x < filled.x + filled.width; x++) {
            SlipChunkTile tile = {layer->id, x, y, slip_tile_grid_get(layer->tiles, x, y)};
            if (tile.gid == 0)
                continue;
            SLIP_ARRAY_ADD(level->chunk_tiles, tile);
            slip_cells_block(remains, x, y)->cells[slip_cell_place(x, y)] = 0;
            slip_terrain_builder_add(terrain, layer, x - cells.x, y - cells.y, tile.gid);
        }
    }
}

static void cut_tiles(SlipCompiler *compiler, const SlipPlaced *placed, SlipChunkPlan *chunk)
{
    SlipRect cells = slip_box_cells(placed->box);
    uint32_t first = compiler->level->chunk_tiles.count;
    SlipTerrainBuilder *terrain =
        slip_terrain_builder_new(compiler->design->map, slip_presence_finder(compiler));
    for (guint i = 0; i < compiler->layers->len; i++) {
        if (slip_chunk_cuts_layer(&placed->fields.chunk, compiler->design->map,
                                  compiler->layers->pdata[i]))
            cut_layer(compiler, i, cells, terrain);
    }
    slip_terrain_builder_add_shapes(terrain, compiler->shapes, compiler->design, placed,
                                    (SlipPoint){cells.x, cells.y});
    chunk->terrain = slip_terrain_builder_finish(terrain);
    chunk->source = (SlipBox){cells.x, cells.y, cells.width, cells.height};
    chunk->tiles = SLIP_SPAN_SINCE(compiler->level->chunk_tiles, first);
}

static bool is_a_hull(const SlipDesign *design, const SlipPlaced *chunk)
{
    if (slip_class_has(chunk->class_id, SLIP_TRAIT_IS_HULL))
        return true;
    g_autoptr(GPtrArray) spawners = slip_design_list(design, SLIP_TRAIT_SENDS_BOATS);
    for (guint i = 0; i < spawners->len; i++) {
        const GArray *plans = ((const SlipPlaced *)spawners->pdata[i])->plans;
        for (guint j = 0; j < plans->len; j++) {
            const SlipBoatPlan *plan = &g_array_index(plans, SlipBoatPlan, j);
            if (plan->hull && slip_name_equal(plan->layout->tag, chunk->fields.chunk.tag))
                return true;
        }
    }
    return false;
}

/* Copies spread out along a path. Without one they would coincide, and a pooled hull's are for its
 * spawners, so then one is enough. */
static void plan_platforms(SlipLevel *level, guint index, const SlipChunkFields *fields,
                           bool is_hull)
{
    if (!fields->active)
        return;
    bool spreads = slip_chunk_plan(level, index)->route.count > 0 && !(is_hull && fields->content);
    int count = spreads ? fields->duplicate : MIN(fields->duplicate, 1);
    for (int i = 0; i < count; i++) {
        SlipPlatformPlan platform = {index, (double)i / count};
        SLIP_ARRAY_ADD(level->platforms, platform);
    }
}

static void compile_chunk(SlipCompiler *compiler, const SlipPlaced *placed)
{
    SlipLevel *level = compiler->level;
    const SlipChunkFields *fields = &placed->fields.chunk;
    guint index = level->chunks.count;
    bool is_hull = is_a_hull(compiler->design, placed);
    SlipPoolPlan pool = {
        .type_index = SLIP_NONE,
        .is_for_boats = is_hull,
        .object_id = placed->object->id,
        .size = (uint32_t)fields->duplicate,
        .overflow = SLIP_OVERFLOW_SKIP,
    };
    SlipChunkPlan chunk = {
        .origin = slip_plan_origin(placed),
        .loops = placed->path_loops,
        .speed = fields->speed,
        .pause = fields->pause,
        .pool = level->pools.count,
        .gate = slip_compile_clock(compiler, placed, fields->run_when),
        .when = slip_compile_placed_presence(compiler, placed),
    };
    cut_tiles(compiler, placed, &chunk);
    g_autoptr(GArray) route = slip_route_along(placed->path, placed->path_loops, chunk.source);
    chunk.route = slip_compile_route(compiler, route);
    chunk.kit =
        slip_compile_chunk_kit(compiler, (int)index, chunk.source, slip_chunk_type_name(is_hull));
    SLIP_ARRAY_ADD(level->pools, pool);
    SLIP_ARRAY_ADD(level->chunks, chunk);
    plan_platforms(level, index, fields, is_hull);
}

void slip_compile_chunks(SlipCompiler *compiler)
{
    const GPtrArray *chunks = compiler->design->chunks;
    for (guint i = 0; i < chunks->len; i++)
        compile_chunk(compiler, chunks->pdata[i]);
}
