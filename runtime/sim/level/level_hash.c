/* The hash of a level: all that decides how it plays, and nothing else. A level has the same hash
 * in a folder and in a pack, as TMX and as JSON, and after its scenery is repainted. */
#include "sim/level/compile.h"

static void hash_type_name(SlipHash *hash, const SlipLevel *level, int type)
{
    slip_hash_integer(hash, type == SLIP_NONE ? 0 : slip_kit(level, type)->name_hash);
}

static void hash_kit(SlipHash *hash, const SlipLevel *level, uint32_t index)
{
    const SlipKit *kit = slip_kit(level, index);
    slip_hash_integer(hash, kit->name_hash);
    slip_hash_point(hash, kit->half);
    const int64_t values[] = {kit->lifetime, kit->hit_points, kit->damage,
                              kit->score,    kit->category,   kit->left};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        slip_hash_integer(hash, values[i]);
    hash_type_name(hash, level, kit->ammunition);
    hash_type_name(hash, level, kit->companion);

    const SlipSchema *schema = kit->type ? kit->type->behaviour : NULL;
    if (schema) {
        slip_hash_name(hash, schema->name);
        slip_hash_record(hash, schema, kit->fields);
    }
}

static void hash_types(SlipHash *hash, const SlipLevel *level)
{
    for (int type = 0; type < slip_level_type_count(level); type++) {
        hash_kit(hash, level, type);
        const GArray *drops = level->drops->pdata[type];
        for (guint i = 0; i < drops->len; i++) {
            const SlipDropPlan *drop = &g_array_index(drops, SlipDropPlan, i);
            hash_type_name(hash, level, drop->type);
            slip_hash_number(hash, drop->chance);
        }
    }
    for (guint i = 0; i < level->pools->len; i++) {
        const SlipPoolPlan *pool = slip_pool_plan(level, i);
        hash_type_name(hash, level, pool->type_index);
        slip_hash_integer(hash, pool->size);
        slip_hash_integer(hash, pool->overflow);
    }
}

static void hash_objects(SlipHash *hash, const SlipLevel *level)
{
    const GPtrArray *objects = level->design->placed;
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        slip_hash_integer(hash, placed->class_id);
        slip_hash_edges(hash, slip_edges_of(placed->box));
        slip_hash_integer(hash, slip_compiled_gate(level, placed));
        if (placed->class_id != SLIP_CLASS_ENTITY)
            slip_hash_record(hash, &slip_classes[placed->class_id].schema, &placed->fields);
    }
    for (guint i = 0; i < level->placements->len; i++)
        hash_kit(hash, level, slip_placement_plan(level, i)->kit);
    for (guint i = 0; i < level->spawners->len; i++)
        hash_kit(hash, level, slip_spawner_plan(level, i)->kit);
    for (guint i = 0; i < level->zones->len; i++)
        slip_hash_integer(hash, slip_zone_plan(level, i)->gate);
}

static void hash_route(SlipHash *hash, SlipPolyline route)
{
    for (uint32_t i = 0; i < route.count; i++)
        slip_hash_point(hash, route.points[i].point);
}

static void hash_chunk(SlipHash *hash, const SlipChunkPlan *chunk)
{
    slip_hash_integer(hash, slip_terrain_hash(chunk->terrain));
    slip_hash_integer(hash, chunk->placed->path_loops);
    hash_route(hash, chunk->route);
}

static void hash_fleet(SlipHash *hash, const SlipLevel *level, const SlipFleetPlan *fleet)
{
    const GPtrArray *ranges = fleet->placed->ranges;
    for (guint i = 0; i < ranges->len; i++)
        slip_hash_edges(hash, slip_edges_of(((const SlipPlaced *)ranges->pdata[i])->box));

    for (guint i = 0; i < fleet->layouts->len; i++) {
        const SlipLayoutPlan *layout = slip_layout_plan(fleet, i);
        slip_hash_name(hash, layout->name);
        for (guint j = 0; j < layout->hulls->len; j++)
            slip_hash_integer(hash, g_array_index(layout->hulls, guint, j));
        for (guint j = 0; j < layout->riders->len; j++) {
            const SlipRiderPlan *rider = &g_array_index(layout->riders, SlipRiderPlan, j);
            hash_kit(hash, level, rider->kit);
            slip_hash_point(hash, rider->offset);
        }
    }
}

static void hash_wave(SlipHash *hash, const SlipLevel *level, const SlipWavePlan *wave)
{
    const SlipWaveFile *file = wave->placed->wave;
    slip_hash_integer(hash, wave->after);
    slip_hash_edges(hash, wave->grid);
    slip_hash_integer(hash, file->motion.kind);
    slip_hash_record(hash, &slip_motion_schemas[file->motion.kind], &file->motion);
    if (file->fires)
        slip_hash_record(hash, &slip_wave_fire_schema, &file->fire);
    if (wave->dive.count > 0)
        slip_hash_record(hash, &slip_wave_dive_schema, &file->dive);
    hash_route(hash, wave->dive);

    for (guint i = 0; i < wave->member_count; i++) {
        const SlipMemberPlan *member = slip_member_plan(level, wave->first_member + i);
        hash_type_name(hash, level, (int)member->kit);
        slip_hash_point(hash, member->offset);
    }
}

static SlipHash hash_level(const SlipLevel *level)
{
    SlipHash hash = 0;
    slip_hash_record(&hash, &slip_level_schema, &level->design->settings);
    slip_hash_edges(&hash, level->bounds);
    slip_hash_integer(&hash, slip_terrain_hash(level->terrain));
    hash_types(&hash, level);
    hash_objects(&hash, level);
    for (guint i = 0; i < level->chunks->len; i++)
        hash_chunk(&hash, slip_chunk_plan(level, i));
    for (guint i = 0; i < level->fleets->len; i++)
        hash_fleet(&hash, level, slip_fleet_plan(level, i));
    for (guint i = 0; i < level->waves->len; i++)
        hash_wave(&hash, level, slip_wave_plan(level, i));
    return hash;
}

void slip_compile_hashes(SlipLevel *level)
{
    level->hash = hash_level(level);
    for (guint i = 0; i < level->kits->len; i++)
        hash_kit(&g_array_index(level->kits, SlipKit, i).hash, level, i);
    for (guint i = 0; i < level->fleets->len; i++) {
        SlipFleetPlan *fleet = &g_array_index(level->fleets, SlipFleetPlan, i);
        hash_fleet(&fleet->hash, level, fleet);
    }
}
