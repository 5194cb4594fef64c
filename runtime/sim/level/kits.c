/* Compiles entity types, and the overrides of single entities, into kits and pools. */
#include "game/formulas.h"
#include "sim/behaviours/behaviour.h"
#include "sim/level/compile.h"

#include <stdalign.h>

static const void *find_value(const SlipKit *kit, const char *key, SlipFieldKind kind)
{
    const SlipSchema *schema = kit->type->behaviour;
    const SlipField *field = schema ? slip_schema_find(schema, key) : NULL;
    return field && field->kind == kind ? (const char *)kit->fields + field->offset : NULL;
}

static int find_linked_type(const SlipLevel *level, const SlipKit *kit)
{
    const SlipSchema *schema = kit->type->behaviour;
    for (size_t i = 0; schema && i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        if (field->kind == SLIP_FIELD_ENTITY_TYPE)
            return slip_level_find_type(level, G_STRUCT_MEMBER(char *, kit->fields, field->offset));
    }
    return SLIP_NONE;
}

static void choose_behaviour(const SlipLevel *level, SlipKit *kit)
{
    const SlipSchema *schema = kit->type->behaviour;
    kit->behaviour = schema ? slip_behaviour_find(schema->name) : &slip_drifting_behaviour;
    if (kit->behaviour)
        return;
    kit->custom = slip_extensions_behaviour(&level->extensions, schema->name);
    kit->behaviour = kit->custom ? &slip_custom_behaviour : &slip_drifting_behaviour;
}

static SlipKit make_kit(const SlipLevel *level, const SlipEntityType *type,
                        const SlipEntityStats *stats, const void *fields)
{
    SlipKit kit = {
        .fields = fields,
        .half = {stats->width / 2, stats->height / 2},
        .lifetime = stats->lifetime > 0 ? slip_ticks(stats->lifetime) : SLIP_NEVER,
        .hit_points = stats->hit_points,
        .damage = stats->damage,
        .score = stats->score,
        .category = stats->category,
        .type_index = (int)type->index,
        .ammunition = slip_level_find_type(level, stats->ammunition),
        .companion = slip_level_find_type(level, stats->companion),
        .chunk = SLIP_NONE,
        .type = type,
        .name = type->name,
    };
    slip_hash_name(&kit.name_hash, kit.name);
    choose_behaviour(level, &kit);
    kit.linked = find_linked_type(level, &kit);
    kit.roam = kit.behaviour->roam ? kit.behaviour->roam(fields) : 0;

    const bool *left = find_value(&kit, "left", SLIP_FIELD_BOOL);
    kit.left = left && *left;
    return kit;
}

static uint32_t add_kit(SlipLevel *level, SlipKit kit)
{
    g_array_append_val(level->kits, kit);
    return level->kits->len - 1;
}

uint32_t slip_compile_kit(SlipLevel *level, const SlipEntitySetup *setup)
{
    if (!setup->is_overridden)
        return setup->type->index;
    return add_kit(level, make_kit(level, setup->type, &setup->stats, setup->behaviour_fields));
}

uint32_t slip_compile_rider_kit(SlipLevel *level, const SlipEntitySetup *setup,
                                const SlipRider *rider)
{
    SlipKit kit = make_kit(level, setup->type, &setup->stats, setup->behaviour_fields);
    kit.left = slip_rider_faces_left(setup, rider->settings);
    return add_kit(level, kit);
}

uint32_t slip_compile_chunk_kit(SlipLevel *level, int chunk, SlipBox box, const char *name)
{
    SlipKit kit = {
        .behaviour = &slip_drifting_behaviour,
        .half = {box.width / 2, box.height / 2},
        .lifetime = SLIP_NEVER,
        .category = SLIP_CATEGORY_CHUNK,
        .type_index = SLIP_NONE,
        .ammunition = SLIP_NONE,
        .companion = SLIP_NONE,
        .linked = SLIP_NONE,
        .chunk = chunk,
        .name = name,
    };
    slip_hash_name(&kit.name_hash, name);
    return add_kit(level, kit);
}

uint32_t slip_compile_pool(SlipLevel *level, int type, SlipPoolOwner owner, guint32 object_id)
{
    const SlipKit *kit = slip_kit(level, type);
    SlipPoolRule rule = slip_design_pool(level->design, owner, kit->type);
    size_t state_size = kit->custom ? kit->custom->state_size : 0;
    size_t alignment = alignof(max_align_t);
    SlipPoolPlan pool = {
        .type = kit->name,
        .type_index = type,
        .owner = owner,
        .object_id = object_id,
        .size = (uint32_t)rule.size,
        .overflow = rule.overflow,
        .memory_size = (uint32_t)((state_size + alignment - 1) / alignment * alignment),
    };
    g_array_append_val(level->pools, pool);
    return level->pools->len - 1;
}

static GArray *compile_drops(const SlipLevel *level, const SlipEntityType *type)
{
    GArray *drops = slip_plans_new(sizeof(SlipDropPlan), NULL);
    for (guint i = 0; type->drops && i < type->drops->len; i++) {
        const SlipDrop *drop = &g_array_index(type->drops, SlipDrop, i);
        SlipDropPlan plan = {slip_level_find_type(level, drop->type), drop->chance};
        if (plan.type != SLIP_NONE)
            g_array_append_val(drops, plan);
    }
    return drops;
}

static void warn_of_missing_behaviour(SlipLevel *level, const SlipKit *kit)
{
    if (!kit->type->behaviour || kit->behaviour != &slip_drifting_behaviour)
        return;
    g_ptr_array_add(level->warnings,
                    g_strdup_printf(_("“%s” stands still here, because its behaviour “%s” is part "
                                      "of a game’s own code."),
                                    kit->name, kit->type->behaviour->name));
}

void slip_compile_types(SlipLevel *level)
{
    level->kits = slip_plans_new(sizeof(SlipKit), NULL);
    level->pools = slip_plans_new(sizeof(SlipPoolPlan), NULL);
    level->drops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    const GPtrArray *types = level->design->types->types;
    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        add_kit(level, make_kit(level, type, &type->stats, type->behaviour_fields));
        slip_compile_pool(level, (int)i, SLIP_POOL_OWNER_LEVEL, 0);
        g_ptr_array_add(level->drops, compile_drops(level, type));
        warn_of_missing_behaviour(level, slip_kit(level, i));
    }
}
