#include "sim/plan/level.h"

#include "sim/plan/names.h"

SlipLevel *slip_level_allocate(const SlipExtensions *extensions)
{
    SlipLevel *level = slip_allocate(1, sizeof *level);
    level->extensions = slip_extensions_copy(extensions);
    atomic_init(&level->references, 1);
    return level;
}

SlipLevel *slip_level_ref(SlipLevel *level)
{
    atomic_fetch_add(&level->references, 1);
    return level;
}

#define FREE_TABLE(type, name) free(level->name.items);

void slip_level_unref(SlipLevel *level)
{
    if (!level || atomic_fetch_sub(&level->references, 1) > 1)
        return;
    if (level->source)
        level->free_source(level->source);
    for (uint32_t i = 0; i < level->layers.count; i++)
        free(level->layers.items[i].tiles.items);
    for (uint32_t i = 0; i < level->chunks.count; i++)
        slip_terrain_free(level->chunks.items[i].terrain);
    SLIP_LEVEL_TABLES(FREE_TABLE)
    slip_terrain_free(level->terrain);
    slip_area_index_free(level->placement_areas);
    slip_area_index_free(level->spawner_areas);
    slip_area_index_free(level->platform_areas);
    slip_area_index_free(level->wave_areas);
    slip_area_index_free(level->zone_areas);
    free(level->records);
    slip_extensions_free(level->extensions);
    free(level);
}

SlipEdges slip_placement_area(const SlipLevel *level, uint32_t placement)
{
    const SlipPlacementPlan *plan = slip_placement_plan(level, placement);
    const SlipKit *kit = slip_kit(level, plan->kit);
    const SlipPathPlan *path = slip_path_plan(level, plan->path);
    if (path)
        return slip_path_area(path, kit->half);
    return slip_edges_grow(slip_edges_around(plan->origin.point, kit->half), kit->roam);
}

double slip_row_berths(const SlipLevel *level, const SlipBoatRow *row)
{
    return (level->view_size.x + 2 * level->margin + row->boat_width) / row->spacing + 2;
}

int slip_wave_member_in(const SlipLevel *level, const SlipWavePlan *wave, uint32_t cell)
{
    for (uint32_t i = wave->members.first; i < wave->members.first + wave->members.count; i++) {
        if (slip_member_plan(level, i)->cell == cell)
            return (int)i;
    }
    return SLIP_NONE;
}

SlipMode slip_level_mode(const SlipLevel *level)
{
    return level->mode;
}

SlipBox slip_level_bounds(const SlipLevel *level)
{
    return slip_box_of(level->bounds);
}

uint64_t slip_level_hash(const SlipLevel *level)
{
    return level->hash;
}

int slip_level_type_count(const SlipLevel *level)
{
    return (int)level->types.count;
}

int slip_level_find_type(const SlipLevel *level, const char *name)
{
    for (uint32_t i = 0; i < level->types.count; i++) {
        if (slip_spellings_match(slip_level_text(level, level->types.items[i].name), name))
            return (int)i;
    }
    return SLIP_NONE;
}

const char *slip_level_type_name(const SlipLevel *level, int type)
{
    return (uint32_t)type < level->types.count ? slip_kit(level, type)->name : NULL;
}

size_t slip_level_layer_count(const SlipLevel *level)
{
    return level->layers.count;
}

const SlipTileLayer *slip_level_layer(const SlipLevel *level, size_t index)
{
    return index < level->layers.count ? &level->layers.items[index].info : NULL;
}

uint32_t slip_level_tile(const SlipLevel *level, size_t layer, int x, int y)
{
    return layer < level->layers.count ? slip_cells_get(&level->layers.items[layer].tiles, x, y)
                                       : 0;
}

SlipCollision slip_level_collision_at(const SlipLevel *level, SlipPoint point)
{
    return slip_is_within_reach(point) ? slip_terrain_at(level->terrain, point)
                                       : SLIP_COLLISION_NONE;
}

int slip_level_chunk_count(const SlipLevel *level)
{
    return (int)level->chunks.count;
}

const SlipChunkTiles *slip_level_chunk(const SlipLevel *level, int chunk)
{
    return (uint32_t)chunk < level->chunks.count ? &slip_chunk_plan(level, chunk)->look : NULL;
}
