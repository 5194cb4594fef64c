/* The hash of a level: all that decides how it plays, and nothing else. A level has the same hash
 * in a folder and in a pack, as TMX and as JSON, and after its scenery is repainted.
 *
 * It is also the level's identity in players' progress and in replays, so no release may change it
 * for a level that plays as before. Whatever Slipway gains, a field, a table or a built-in type,
 * has to add nothing for a level that does not use it. record_hash.h sees to that for fields,
 * slip_level_counted_types() for types, and tests/cli/test_first_release.c fails if anything else
 * gets in. */
#include "sim/level/compile.h"
#include "sim/level/record_hash.h"
#include "sim/level/type_traits.h"
#include "sim/level/used_types.h"

/* What an entity's class counts as, however many classes there are. */
#define ENTITY_CLASS_NUMBER 11

typedef struct {
    const SlipCompiler *compiler;
    const SlipLevel *level;
    GHashTable *recipes;
    const GPtrArray *boat_spawners; /* SlipPlaced, for each fleet */
} Hasher;

SlipHash slip_name_hash(const char *name)
{
    SlipHash hash = 0;
    slip_hash_name(&hash, name);
    return hash;
}

static uint64_t class_number(SlipClassId class_id)
{
    return class_id == SLIP_CLASS_ENTITY ? ENTITY_CLASS_NUMBER
                                         : class_id + (class_id >= ENTITY_CLASS_NUMBER);
}

static void hash_type_name(SlipHash *hash, const SlipLevel *level, int type)
{
    slip_hash_integer(hash, type == SLIP_NONE ? 0 : slip_kit(level, type)->name_hash);
}

static void hash_kit(SlipHash *hash, const Hasher *hasher, uint32_t index)
{
    const SlipKit *kit = slip_kit(hasher->level, index);
    slip_hash_integer(hash, kit->name_hash);
    slip_hash_point(hash, kit->half);
    const int64_t values[] = {kit->lifetime, kit->hit_points, kit->damage,
                              kit->score,    kit->category,   kit->left};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        slip_hash_integer(hash, values[i]);
    hash_type_name(hash, hasher->level, kit->ammunition);
    hash_type_name(hash, hasher->level, kit->companion);
    if (kit->shield > 0 || kit->invulnerable) {
        slip_hash_integer(hash, kit->shield);
        slip_hash_integer(hash, kit->invulnerable);
    }
    for (SlipReaction i = 0; i < SLIP_REACTION_COUNT; i++)
        slip_hash_event(hash, hasher->level, "reaction", i, kit->reactions[i]);

    SlipKitRecord record = g_array_index(hasher->compiler->records, SlipKitRecord, index);
    if (!record.behaviour)
        return;
    slip_hash_name(hash, record.behaviour->name);
    /* It keeps what flies a course in view, and is otherwise only a look. */
    if (kit->has_health_bar && slip_schema_behaviour(record.behaviour)->course)
        slip_hash_name(hash, "healthBar");
    for (size_t i = 0; i < record.behaviour->field_count; i++) {
        if (record.behaviour->fields[i].kind == SLIP_FIELD_EXPRESSION)
            slip_hash_expression(
                hash, hasher->level,
                (SlipExpressionId)hasher->level->values.items[kit->values.first + i].number);
    }
    if (!record.behaviour->is_declared)
        slip_hash_record(hash, hasher->recipes, record.behaviour, record.fields);
    else
        slip_hash_whole_record(hash, record.behaviour, record.fields);
}

static void hash_drops(SlipHash *hash, const SlipLevel *level, SlipSpan drops)
{
    for (guint i = 0; i < drops.count; i++) {
        const SlipDropPlan *drop = &level->drops.items[drops.first + i];
        hash_type_name(hash, level, drop->type);
        slip_hash_number(hash, drop->chance);
    }
}

/* The kit that an entity starts with, and those of all its states. */
static void hash_entity(SlipHash *hash, const Hasher *hasher, uint32_t index)
{
    const SlipLevel *level = hasher->level;
    const SlipKit *start = slip_kit(level, index);
    hash_kit(hash, hasher, index);
    for (uint32_t i = start->states.first; i < start->states.first + start->states.count; i++) {
        const SlipStatePlan *state = slip_state_plan(level, slip_kit(level, i)->state);
        slip_hash_integer(hash, slip_kit(level, i)->state == start->state);
        hash_kit(hash, hasher, i);
        hash_drops(hash, level, state->form.drops);
        slip_hash_state(hash, level, state);
    }
}

static void hash_types(SlipHash *hash, const Hasher *hasher)
{
    const SlipLevel *level = hasher->level;
    g_autofree bool *counts = slip_level_counted_types(level, hasher->compiler->design->types);
    for (guint type = 0; type < level->types.count; type++) {
        if (!counts[type])
            continue;
        hash_entity(hash, hasher, type);
        hash_drops(hash, level, level->types.items[type].drops);
    }
    for (guint i = 0; i < level->pools.count; i++) {
        const SlipPoolPlan *pool = slip_pool_plan(level, i);
        if (pool->type_index != SLIP_NONE && !counts[pool->type_index])
            continue;
        hash_type_name(hash, level, pool->type_index);
        slip_hash_integer(hash, pool->size);
        slip_hash_integer(hash, pool->overflow);
    }
}

static void hash_objects(SlipHash *hash, const Hasher *hasher)
{
    const SlipLevel *level = hasher->level;
    const GPtrArray *objects = hasher->compiler->design->placed;
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        if (slip_class_has(placed->class_id, SLIP_TRAIT_SHOWS_TEXT))
            continue;
        slip_hash_integer(hash, class_number(placed->class_id));
        slip_hash_edges(hash, slip_edges_of(placed->box));
        slip_hash_integer(hash, slip_compiled_gate(hasher->compiler, placed));
        if (placed->water.width > 0)
            slip_hash_point(hash, (SlipPoint){placed->water.x, placed->water.width});
        /* Where a goal leads is no part of how this level plays. */
        if (placed->class_id != SLIP_CLASS_ENTITY &&
            !slip_class_has(placed->class_id, SLIP_TRAIT_WINS))
            slip_hash_record(hash, hasher->recipes, &slip_classes[placed->class_id].schema,
                             &placed->fields);
    }
    if (hasher->compiler->player.type)
        hash_entity(hash, hasher, level->player.kit);
    for (guint i = 0; i < level->placements.count; i++)
        hash_entity(hash, hasher, slip_placement_plan(level, i)->kit);
    for (guint i = 0; i < level->spawners.count; i++)
        hash_entity(hash, hasher, slip_spawner_plan(level, i)->kit);
    for (guint i = 0; i < level->zones.count; i++)
        slip_hash_integer(hash, slip_zone_plan(level, i)->gate);
}

static void hash_route(SlipHash *hash, const SlipLevel *level, SlipSpan route)
{
    for (guint i = 0; i < route.count; i++)
        slip_hash_point(hash, level->waypoints.items[route.first + i].point);
}

/* `owner` tells which placement or spawner has it. */
static void hash_path(SlipHash *hash, const SlipLevel *level, uint32_t index, uint32_t owner)
{
    const SlipPathPlan *path = slip_path_plan(level, index);
    if (!path)
        return;
    slip_hash_integer(hash, owner);
    slip_hash_integer(hash, path->loops);
    hash_route(hash, level, path->route);
}

static void hash_paths(SlipHash *hash, const SlipLevel *level)
{
    for (guint i = 0; i < level->placements.count; i++)
        hash_path(hash, level, slip_placement_plan(level, i)->path, i);
    for (guint i = 0; i < level->spawners.count; i++)
        hash_path(hash, level, slip_spawner_plan(level, i)->path, level->placements.count + i);
}

static void hash_chunk(SlipHash *hash, const SlipLevel *level, const SlipChunkPlan *chunk)
{
    slip_hash_integer(hash, slip_terrain_hash(chunk->terrain));
    slip_hash_integer(hash, chunk->loops);
    hash_route(hash, level, chunk->route);
}

static void hash_fleet(SlipHash *hash, const Hasher *hasher, guint index)
{
    const SlipLevel *level = hasher->level;
    const SlipPlaced *spawner = hasher->boat_spawners->pdata[index];
    for (guint i = 0; i < spawner->ranges->len; i++)
        slip_hash_edges(hash, slip_edges_of(((const SlipPlaced *)spawner->ranges->pdata[i])->box));

    const SlipFleetPlan *fleet = slip_fleet_plan(level, index);
    for (guint i = 0; i < fleet->layouts.count; i++) {
        const SlipLayoutPlan *layout = slip_layout_plan(level, fleet, i);
        slip_hash_name(hash, slip_level_text(level, layout->name));
        for (guint j = 0; j < layout->hulls.count; j++)
            slip_hash_integer(hash, level->hulls.items[layout->hulls.first + j]);
        for (guint j = 0; j < layout->riders.count; j++) {
            const SlipRiderPlan *rider = slip_rider_plan(level, layout, j);
            hash_entity(hash, hasher, rider->kit);
            slip_hash_point(hash, rider->offset);
        }
    }
}

static void hash_wave(SlipHash *hash, const Hasher *hasher, guint index)
{
    const SlipLevel *level = hasher->level;
    const SlipWavePlan *wave = slip_wave_plan(level, index);
    const SlipWaveFile *file = ((const SlipPlaced *)hasher->compiler->waves->pdata[index])->wave;
    slip_hash_integer(hash, wave->after);
    slip_hash_edges(hash, wave->grid);
    slip_hash_integer(hash, file->motion.kind);
    slip_hash_record(hash, hasher->recipes, &slip_motion_schemas[file->motion.kind], &file->motion);
    if (file->fires)
        slip_hash_record(hash, hasher->recipes, &slip_wave_fire_schema, &file->fire);
    if (wave->dive.count > 0)
        slip_hash_record(hash, hasher->recipes, &slip_wave_dive_schema, &file->dive);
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
    g_autoptr(GHashTable) recipes = slip_hash_recipes_new();
    g_autoptr(GPtrArray) boat_spawners = slip_design_list(compiler->design, SLIP_TRAIT_SENDS_BOATS);
    const Hasher *hasher = &(Hasher){compiler, level, recipes, boat_spawners};
    slip_hash_record(hash, recipes, &slip_level_schema, &compiler->design->settings);
    slip_hash_edges(hash, level->bounds);
    slip_hash_integer(hash, slip_terrain_hash(level->terrain));
    hash_types(hash, hasher);
    hash_objects(hash, hasher);
    hash_paths(hash, level);
    for (guint i = 0; i < level->chunks.count; i++)
        hash_chunk(hash, level, slip_chunk_plan(level, i));
    for (guint i = 0; i < level->fleets.count; i++)
        hash_fleet(hash, hasher, i);
    for (guint i = 0; i < level->waves.count; i++)
        hash_wave(hash, hasher, i);
    slip_hash_logic(hash, level);
    for (guint i = 0; i < level->variables.count; i++) {
        if (level->variables.items[i].start != 0)
            slip_hash_variable(hash, level, i);
    }

    /* These tell a live edit which kits and fleets it has left as they were. */
    for (guint i = 0; i < level->kits.count; i++)
        hash_kit(&level->kits.items[i].hash, hasher, i);
    for (guint i = 0; i < level->fleets.count; i++)
        hash_fleet(&level->fleets.items[i].hash, hasher, i);
}
