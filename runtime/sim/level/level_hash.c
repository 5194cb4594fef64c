/* The hash of a level: all that decides how it plays, and nothing else. A level has the same hash
 * in a folder and in a pack, as TMX and as JSON, and after its scenery is repainted. */
#include "sim/level/compile.h"

/* In any letter case. */
static void hash_name(SlipHash *hash, const char *name)
{
    for (; *name; name++)
        slip_hash_integer(hash, (guchar)g_ascii_tolower(*name));
    slip_hash_integer(hash, 0);
}

SlipHash slip_name_hash(const char *name)
{
    SlipHash hash = 0;
    hash_name(&hash, name);
    return hash;
}

/* Every field but files and objects, whose paths and ids say nothing of how a level plays. */
static void hash_record(SlipHash *hash, const SlipSchema *schema, const void *record)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        const void *member = (const char *)record + field->offset;
        switch (field->kind) {
        case SLIP_FIELD_BOOL:
            slip_hash_integer(hash, *(const bool *)member);
            break;
        case SLIP_FIELD_INTEGER:
        case SLIP_FIELD_CHOICE:
            slip_hash_integer(hash, *(const int *)member);
            break;
        case SLIP_FIELD_NUMBER:
            slip_hash_number(hash, *(const double *)member);
            break;
        case SLIP_FIELD_OBJECT:
        case SLIP_FIELD_FILE:
            break;
        default:
            hash_name(hash, *(char *const *)member);
        }
    }
}

static void hash_type_name(SlipHash *hash, const SlipLevel *level, int type)
{
    slip_hash_integer(hash, type == SLIP_NONE ? 0 : slip_kit(level, type)->name_hash);
}

static void hash_kit(SlipHash *hash, const SlipCompiler *compiler, uint32_t index)
{
    const SlipKit *kit = slip_kit(compiler->level, index);
    slip_hash_integer(hash, kit->name_hash);
    slip_hash_point(hash, kit->half);
    const int64_t values[] = {kit->lifetime, kit->hit_points, kit->damage,
                              kit->score,    kit->category,   kit->left};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        slip_hash_integer(hash, values[i]);
    hash_type_name(hash, compiler->level, kit->ammunition);
    hash_type_name(hash, compiler->level, kit->companion);

    SlipKitRecord record = g_array_index(compiler->records, SlipKitRecord, index);
    if (record.behaviour) {
        hash_name(hash, record.behaviour->name);
        hash_record(hash, record.behaviour, record.fields);
    }
}

static void hash_types(SlipHash *hash, const SlipCompiler *compiler)
{
    const SlipLevel *level = compiler->level;
    for (guint type = 0; type < level->types.count; type++) {
        hash_kit(hash, compiler, type);
        SlipSpan drops = level->types.items[type].drops;
        for (guint i = 0; i < drops.count; i++) {
            const SlipDropPlan *drop = &level->drops.items[drops.first + i];
            hash_type_name(hash, level, drop->type);
            slip_hash_number(hash, drop->chance);
        }
    }
    for (guint i = 0; i < level->pools.count; i++) {
        const SlipPoolPlan *pool = slip_pool_plan(level, i);
        hash_type_name(hash, level, pool->type_index);
        slip_hash_integer(hash, pool->size);
        slip_hash_integer(hash, pool->overflow);
    }
}

static void hash_objects(SlipHash *hash, const SlipCompiler *compiler)
{
    const SlipLevel *level = compiler->level;
    const GPtrArray *objects = compiler->design->placed;
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        slip_hash_integer(hash, placed->class_id);
        slip_hash_edges(hash, slip_edges_of(placed->box));
        slip_hash_integer(hash, slip_compiled_gate(compiler, placed));
        if (placed->class_id != SLIP_CLASS_ENTITY)
            hash_record(hash, &slip_classes[placed->class_id].schema, &placed->fields);
    }
    for (guint i = 0; i < level->placements.count; i++)
        hash_kit(hash, compiler, slip_placement_plan(level, i)->kit);
    for (guint i = 0; i < level->spawners.count; i++)
        hash_kit(hash, compiler, slip_spawner_plan(level, i)->kit);
    for (guint i = 0; i < level->zones.count; i++)
        slip_hash_integer(hash, slip_zone_plan(level, i)->gate);
}

static void hash_route(SlipHash *hash, const SlipLevel *level, SlipSpan route)
{
    for (guint i = 0; i < route.count; i++)
        slip_hash_point(hash, level->waypoints.items[route.first + i].point);
}

static void hash_chunk(SlipHash *hash, const SlipLevel *level, const SlipChunkPlan *chunk)
{
    slip_hash_integer(hash, slip_terrain_hash(chunk->terrain));
    slip_hash_integer(hash, chunk->loops);
    hash_route(hash, level, chunk->route);
}

static void hash_fleet(SlipHash *hash, const SlipCompiler *compiler, guint index)
{
    const SlipLevel *level = compiler->level;
    const SlipPlaced *spawner = compiler->design->by_class[SLIP_CLASS_BOAT_SPAWNER]->pdata[index];
    for (guint i = 0; i < spawner->ranges->len; i++)
        slip_hash_edges(hash, slip_edges_of(((const SlipPlaced *)spawner->ranges->pdata[i])->box));

    const SlipFleetPlan *fleet = slip_fleet_plan(level, index);
    for (guint i = 0; i < fleet->layouts.count; i++) {
        const SlipLayoutPlan *layout = slip_layout_plan(level, fleet, i);
        hash_name(hash, slip_level_text(level, layout->name));
        for (guint j = 0; j < layout->hulls.count; j++)
            slip_hash_integer(hash, level->hulls.items[layout->hulls.first + j]);
        for (guint j = 0; j < layout->riders.count; j++) {
            const SlipRiderPlan *rider = slip_rider_plan(level, layout, j);
            hash_kit(hash, compiler, rider->kit);
            slip_hash_point(hash, rider->offset);
        }
    }
}

static void hash_wave(SlipHash *hash, const SlipCompiler *compiler, guint index)
{
    const SlipLevel *level = compiler->level;
    const SlipWavePlan *wave = slip_wave_plan(level, index);
    const SlipWaveFile *file = ((const SlipPlaced *)compiler->waves->pdata[index])->wave;
    slip_hash_integer(hash, wave->after);
    slip_hash_edges(hash, wave->grid);
    slip_hash_integer(hash, file->motion.kind);
    hash_record(hash, &slip_motion_schemas[file->motion.kind], &file->motion);
    if (file->fires)
        hash_record(hash, &slip_wave_fire_schema, &file->fire);
    if (wave->dive.count > 0)
        hash_record(hash, &slip_wave_dive_schema, &file->dive);
    hash_route(hash, level, wave->dive);

    for (guint i = 0; i < wave->members.count; i++) {
        const SlipMemberPlan *member = slip_member_plan(level, wave->members.first + i);
        hash_type_name(hash, level, (int)member->kit);
        slip_hash_point(hash, member->offset);
    }
}

void slip_compile_hashes(SlipCompiler *compiler)
{
    SlipLevel *level = compiler->level;
    SlipHash *hash = &level->hash;
    hash_record(hash, &slip_level_schema, &compiler->design->settings);
    slip_hash_edges(hash, level->bounds);
    slip_hash_integer(hash, slip_terrain_hash(level->terrain));
    hash_types(hash, compiler);
    hash_objects(hash, compiler);
    for (guint i = 0; i < level->chunks.count; i++)
        hash_chunk(hash, level, slip_chunk_plan(level, i));
    for (guint i = 0; i < level->fleets.count; i++)
        hash_fleet(hash, compiler, i);
    for (guint i = 0; i < level->waves.count; i++)
        hash_wave(hash, compiler, i);

    /* These tell a live edit which kits and fleets it has left as they were. */
    for (guint i = 0; i < level->kits.count; i++)
        hash_kit(&level->kits.items[i].hash, compiler, i);
    for (guint i = 0; i < level->fleets.count; i++)
        hash_fleet(&level->fleets.items[i].hash, compiler, i);
}
