/* Compiles entity types, and the overrides of single entities, into kits and pools. */
#include "game/formulas.h"
#include "sim/level/compile.h"

int slip_compiled_type(const SlipCompiler *compiler, const char *name)
{
    const SlipEntityType *type = slip_entity_types_find(compiler->design->types, name);
    return type ? (int)type->index : SLIP_NONE;
}

static double number_in(const SlipField *field, const void *member)
{
    switch (field->kind) {
    case SLIP_FIELD_BOOL:
        return *(const bool *)member;
    case SLIP_FIELD_INTEGER:
    case SLIP_FIELD_CHOICE:
        return *(const int *)member;
    case SLIP_FIELD_OBJECT:
        return *(const guint32 *)member;
    case SLIP_FIELD_NUMBER:
        return *(const double *)member;
    default:
        return 0;
    }
}

/* No expression is 0 too, and costs a level nothing. */
static bool is_zero_by_default(const SlipField *field, const char *text)
{
    return g_strcmp0(text, field->preset) == 0 &&
           (g_str_equal(text, "0") || g_str_equal(text, "false"));
}

/* Gives the kit its values, and the two members that come from them. */
static void compile_values(SlipCompiler *compiler, SlipKit *kit, SlipKitRecord record)
{
    SlipLevel *level = compiler->level;
    uint32_t first = level->values.count;
    const SlipField *left = slip_schema_find(record.behaviour, "left");
    bool has_link = false;
    for (size_t i = 0; i < record.behaviour->field_count; i++) {
        const SlipField *field = &record.behaviour->fields[i];
        const void *member = (const char *)record.fields + field->offset;
        const char *text = slip_field_holds_text(field) ? *(char *const *)member : NULL;
        SlipValue value = {.key = slip_compile_name(compiler, field->key),
                           .is_text = text != NULL,
                           .number = number_in(field, member)};
        value.text = slip_compile_text(compiler, text);
        if (field->kind == SLIP_FIELD_EXPRESSION && !is_zero_by_default(field, text))
            value.number = slip_compile_expression(compiler, text);
        SLIP_ARRAY_ADD(level->values, value);

        if (field == left && field->kind == SLIP_FIELD_BOOL)
            kit->left = value.number != 0;
        if (field->kind == SLIP_FIELD_ENTITY_TYPE && !has_link) {
            kit->linked = slip_compiled_type(compiler, text);
            has_link = true;
        }
    }
    kit->values = SLIP_SPAN_SINCE(level->values, first);
}

static uint32_t add_kit(SlipCompiler *compiler, SlipKit kit, SlipKitRecord record)
{
    if (record.behaviour) {
        kit.has_own_behaviour = record.behaviour->is_declared;
        compile_values(compiler, &kit, record);
    }
    SLIP_ARRAY_ADD(compiler->level->kits, kit);
    g_array_append_val(compiler->records, record);
    return compiler->level->kits.count - 1;
}

static uint32_t add_entity_kit(SlipCompiler *compiler, const SlipEntitySetup *setup)
{
    const SlipEntityType *type = setup->type;
    const SlipEntityStats *stats = &setup->stats;
    SlipKit kit = {
        .half = {stats->width / 2, stats->height / 2},
        .lifetime = stats->lifetime > 0 ? slip_ticks(stats->lifetime) : SLIP_NEVER,
        .hit_points = stats->hit_points,
        .damage = stats->damage,
        .score = stats->score,
        .category = stats->category,
        .type_index = (int)type->index,
        .ammunition = slip_compiled_type(compiler, stats->ammunition),
        .companion = slip_compiled_type(compiler, stats->companion),
        .linked = SLIP_NONE,
        .chunk = SLIP_NONE,
        .name_hash = slip_name_hash(type->name),
        .shield = stats->shield,
        .invulnerable = stats->invulnerable,
        .has_health_bar = stats->health_bar,
        .state = type->owner ? type->form - compiler->design->types->types->len : 0,
    };
    for (SlipReaction i = 0; i < SLIP_REACTION_COUNT; i++)
        kit.reactions[i] = slip_compile_actions(compiler, stats->reactions[i],
                                                setup->reaction_files[i], kit.type_index);
    return add_kit(compiler, kit, (SlipKitRecord){type->behaviour, setup->behaviour_fields});
}

/* Adds a kit for each of its states, and returns their span. */
static SlipSpan add_state_kits(SlipCompiler *compiler, const SlipEntitySetup *setup)
{
    guint count = setup->type->states->len;
    SlipSpan states = {count > 0 ? compiler->level->kits.count : 0, count};
    for (guint i = 0; i < count; i++) {
        uint32_t kit = add_entity_kit(compiler, &setup->states[i]);
        compiler->level->kits.items[kit].states = states;
    }
    return states;
}

/* Returns the kit that the entity starts with. */
static uint32_t add_own_kits(SlipCompiler *compiler, const SlipEntitySetup *setup)
{
    SlipSpan states = add_state_kits(compiler, setup);
    if (states.count == 0)
        return add_entity_kit(compiler, setup);
    return states.first + (uint32_t)(slip_entity_setup_at_start(setup) - setup->states);
}

uint32_t slip_compile_kit(SlipCompiler *compiler, const SlipEntitySetup *setup)
{
    return setup->is_overridden ? add_own_kits(compiler, setup) : setup->type->index;
}

uint32_t slip_compile_rider_kit(SlipCompiler *compiler, const SlipEntitySetup *setup,
                                const SlipRider *rider)
{
    uint32_t kit = add_own_kits(compiler, setup);
    compiler->level->kits.items[kit].left =
        slip_rider_faces_left(slip_entity_setup_at_start(setup), rider->settings);
    return kit;
}

uint32_t slip_compile_chunk_kit(SlipCompiler *compiler, int chunk, SlipBox box, const char *name)
{
    SlipKit kit = {
        .half = {box.width / 2, box.height / 2},
        .lifetime = SLIP_NEVER,
        .category = SLIP_CATEGORY_CHUNK,
        .type_index = SLIP_NONE,
        .ammunition = SLIP_NONE,
        .companion = SLIP_NONE,
        .linked = SLIP_NONE,
        .chunk = chunk,
        .name_hash = slip_name_hash(name),
    };
    return add_kit(compiler, kit, (SlipKitRecord){0});
}

uint32_t slip_compile_pool(SlipCompiler *compiler, int type, SlipPoolOwner owner, guint32 object_id)
{
    const SlipDesign *design = compiler->design;
    SlipPoolRule rule = slip_design_pool(design, owner, design->types->types->pdata[type]);
    SlipPoolPlan pool = {
        .type_index = type,
        .is_for_boats = owner == SLIP_POOL_OWNER_BOATS,
        .object_id = object_id,
        .size = (uint32_t)rule.size,
        .overflow = rule.overflow,
    };
    SLIP_ARRAY_ADD(compiler->level->pools, pool);
    return compiler->level->pools.count - 1;
}

static SlipSpan compile_drops(SlipCompiler *compiler, const SlipEntityType *type)
{
    SlipLevel *level = compiler->level;
    uint32_t first = level->drops.count;
    for (guint i = 0; type->drops && i < type->drops->len; i++) {
        const SlipDrop *drop = &g_array_index(type->drops, SlipDrop, i);
        SlipDropPlan plan = {slip_compiled_type(compiler, drop->type), drop->chance};
        if (plan.type != SLIP_NONE)
            SLIP_ARRAY_ADD(level->drops, plan);
    }
    return SLIP_SPAN_SINCE(level->drops, first);
}

SlipTypePlan slip_compile_form(SlipCompiler *compiler, const SlipEntityType *type)
{
    SlipTypePlan plan = {.name =
                             slip_compile_name(compiler, type->owner ? type->state : type->name),
                         .drops = compile_drops(compiler, type)};
    if (type->behaviour)
        plan.behaviour = slip_compile_name(compiler, type->behaviour->name);
    return plan;
}

void slip_compile_types(SlipCompiler *compiler)
{
    const GPtrArray *types = compiler->design->types->types;
    SlipLevel *level = compiler->level;
    g_array_set_size(compiler->plain_setups, types->len);
    SlipEntitySetup *setups = &g_array_index(compiler->plain_setups, SlipEntitySetup, 0);
    for (guint i = 0; i < types->len; i++) {
        SlipTypePlan plan = slip_compile_form(compiler, types->pdata[i]);
        SLIP_ARRAY_ADD(level->types, plan);
        slip_entity_setup_init(&setups[i], types->pdata[i]);
        add_entity_kit(compiler, slip_entity_setup_at_start(&setups[i]));
        slip_compile_pool(compiler, (int)i, SLIP_POOL_OWNER_LEVEL, 0);
    }
    for (guint i = 0; i < types->len; i++) {
        SlipSpan states = add_state_kits(compiler, &setups[i]);
        level->kits.items[i].states = states;
    }
}
