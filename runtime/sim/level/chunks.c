/* Cuts chunks out of the tile layers, and plans their copies and paths. */
#include "base/text.h"
#include "sim/level/compile.h"

/* A path that starts this close to its chunk, in tiles, was drawn from it. */
#define PATH_START_SLACK 1.0

static void clear_chunk(void *data)
{
    SlipChunkPlan *chunk = data;
    g_free((void *)chunk->tiles.tiles);
    slip_terrain_free(chunk->terrain);
}

static void cut_layer(const SlipLayerPlan *plan, SlipRect cells, GArray *tiles,
                      SlipTerrainBuilder *terrain)
{
    SlipRect filled = plan->bounds;
    int right = MIN(cells.x + cells.width, filled.x + filled.width);
    int bottom = MIN(cells.y + cells.height, filled.y + filled.height);
    for (int y = MAX(cells.y, filled.y); y < bottom; y++) {
        for (int x = MAX(cells.x, filled.x); x < right; x++) {
            SlipChunkTile tile = {plan->info.id, x, y,
                                  slip_tile_grid_get(plan->layer->tiles, x, y)};
            if (tile.gid == 0)
                continue;
            g_array_append_val(tiles, tile);
            slip_tile_grid_set(plan->cut, x, y, tile.gid);
            slip_terrain_builder_add(terrain, plan->layer, x - cells.x, y - cells.y, tile.gid);
        }
    }
}

static void cut_tiles(const SlipLevel *level, SlipChunkPlan *chunk)
{
    const SlipPlaced *placed = chunk->placed;
    SlipRect cells = slip_box_cells(placed->box);
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(SlipChunkTile));
    SlipTerrainBuilder *terrain = slip_terrain_builder_new(level->design->map);
    for (guint i = 0; i < level->layers->len; i++) {
        const SlipLayerPlan *plan = slip_layer_plan(level, i);
        if (slip_chunk_cuts_layer(&placed->fields.chunk, plan->layer))
            cut_layer(plan, cells, tiles, terrain);
    }
    chunk->terrain = slip_terrain_builder_finish(terrain);
    chunk->tiles.object_id = placed->object->id;
    chunk->tiles.source = (SlipBox){cells.x, cells.y, cells.width, cells.height};
    chunk->tiles.tile_count = tiles->len;
    chunk->tiles.tiles = (void *)g_array_free(tiles, FALSE);
}

/* A path that starts on the chunk carries it from where it is drawn. A chunk that is drawn out of
 * the way, as a hull is, has its centre on the path. */
static SlipRoute *plan_route(const SlipChunkPlan *chunk)
{
    const GArray *path = chunk->placed->path;
    if (!path || path->len == 0)
        return NULL;

    SlipPoint start = g_array_index(path, SlipPoint, 0);
    SlipEdges near = slip_edges_grow(slip_edges_of(chunk->tiles.source), PATH_START_SLACK);
    SlipPoint shift = {0, 0};
    if (slip_edges_touch(near, slip_edges_around(start, shift)))
        shift = slip_subtract(slip_box_center(chunk->tiles.source), start);

    SlipRoute *route = slip_route_new(slip_add(start, shift));
    for (guint i = 1; i < path->len; i++)
        slip_route_add_line(route, slip_add(g_array_index(path, SlipPoint, i), shift));
    if (chunk->placed->path_loops)
        slip_route_add_line(route, slip_add(start, shift));
    return route;
}

static bool is_a_hull(const SlipDesign *design, const SlipPlaced *chunk)
{
    if (chunk->class_id == SLIP_CLASS_CHUNK_BOAT)
        return true;
    const GPtrArray *spawners = design->by_class[SLIP_CLASS_BOAT_SPAWNER];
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

/* All that the chunk can ever cover. */
static SlipEdges reach_of(const SlipChunkPlan *chunk)
{
    SlipBox source = chunk->tiles.source;
    if (chunk->route.count == 0)
        return slip_edges_of(source);

    SlipPoint half = {source.width / 2, source.height / 2};
    SlipEdges reach = slip_edges_around(slip_polyline_at(chunk->route, 0), half);
    for (guint i = 1; i < chunk->route.count; i++) {
        SlipPoint point = chunk->route.points[i].point;
        reach = slip_edges_join(reach, slip_edges_around(point, half));
    }
    return reach;
}

/* Copies spread out along a path. Without one they would coincide, and a pooled hull's are for its
 * spawners, so then one is enough. */
static void plan_platforms(SlipLevel *level, guint index, bool is_hull)
{
    const SlipChunkPlan *chunk = slip_chunk_plan(level, index);
    const SlipChunkFields *fields = &chunk->placed->fields.chunk;
    if (!fields->active)
        return;
    bool spreads = chunk->route.count > 0 && !(is_hull && fields->content);
    int count = spreads ? fields->duplicate : MIN(fields->duplicate, 1);
    SlipEdges reach = reach_of(chunk);
    for (int i = 0; i < count; i++) {
        SlipPlatformPlan platform = {index, (double)i / count};
        g_array_append_val(level->platforms, platform);
        slip_area_index_add(level->platform_areas, reach);
    }
}

static void compile_chunk(SlipLevel *level, const SlipPlaced *placed)
{
    guint index = level->chunks->len;
    bool is_hull = is_a_hull(level->design, placed);
    SlipPoolPlan pool = {
        .type = is_hull ? "boat" : "chunk",
        .type_index = SLIP_NONE,
        .owner = is_hull ? SLIP_POOL_OWNER_BOATS : SLIP_POOL_OWNER_LEVEL,
        .object_id = placed->object->id,
        .size = (uint32_t)placed->fields.chunk.duplicate,
        .overflow = SLIP_OVERFLOW_SKIP,
    };
    SlipChunkPlan chunk = {
        .placed = placed,
        .pool = level->pools->len,
        .gate = slip_compiled_gate(level, placed),
    };
    cut_tiles(level, &chunk);
    chunk.route = slip_compile_route(level, plan_route(&chunk));
    chunk.kit = slip_compile_chunk_kit(level, (int)index, chunk.tiles.source, pool.type);
    g_array_append_val(level->pools, pool);
    g_array_append_val(level->chunks, chunk);
    plan_platforms(level, index, is_hull);
}

void slip_compile_chunks(SlipLevel *level)
{
    level->chunks = slip_plans_new(sizeof(SlipChunkPlan), clear_chunk);
    level->platforms = slip_plans_new(sizeof(SlipPlatformPlan), NULL);
    level->platform_areas = slip_area_index_new();

    const GPtrArray *objects = level->design->placed;
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (placed->class_id == SLIP_CLASS_CHUNK || placed->class_id == SLIP_CLASS_CHUNK_BOAT)
            compile_chunk(level, placed);
    }
    slip_area_index_finish(level->platform_areas);
}

int slip_level_chunk_count(const SlipLevel *level)
{
    return (int)level->chunks->len;
}

const SlipChunkTiles *slip_level_chunk(const SlipLevel *level, int chunk)
{
    g_return_val_if_fail(chunk >= 0 && chunk < slip_level_chunk_count(level), NULL);
    return &slip_chunk_plan(level, chunk)->tiles;
}
