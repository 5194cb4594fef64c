#include "sim/behaviours/binding.h"

#include "sim/actions/actions.h"
#include "sim/behaviours/behaviour.h"
#include "sim/plan/names.h"
#include "sim/world/states.h"

static const char *behaviour_name(const SlipLevel *level, const SlipKit *kit)
{
    return slip_level_text(level, slip_kit_form(level, kit)->behaviour);
}

/* A kit that is no state takes after its plain type. */
static const SlipBehaviour *built_in_behaviour(const SlipLevel *level, const SlipKit *kit)
{
    bool is_own =
        (slip_kit_has_states(kit) ? kit : slip_kit(level, kit->type_index))->has_own_behaviour;
    return is_own ? NULL : slip_behaviour_find(behaviour_name(level, kit));
}

/* A game's own comes first. */
static void choose_behaviour(const SlipLevel *level, SlipKit *kit)
{
    const char *name = behaviour_name(level, kit);
    for (uint32_t i = 0; *name && i < level->extensions->behaviours.count; i++) {
        if (slip_spellings_match(name, level->extensions->behaviours.items[i].name))
            kit->custom = &level->extensions->behaviours.items[i];
    }
    kit->behaviour = kit->custom ? &slip_custom_behaviour : built_in_behaviour(level, kit);
    if (!kit->behaviour)
        kit->behaviour = &slip_drifting_behaviour;
}

/* The first kits are the types themselves, and the others take after them, but for states. */
static void choose_behaviours(SlipLevel *level)
{
    for (uint32_t i = 0; i < level->kits.count; i++) {
        SlipKit *kit = &level->kits.items[i];
        if (i < level->types.count || slip_kit_has_states(kit)) {
            choose_behaviour(level, kit);
        } else if (kit->type_index == SLIP_NONE) {
            kit->behaviour = &slip_drifting_behaviour;
        } else {
            kit->behaviour = slip_kit(level, kit->type_index)->behaviour;
            kit->custom = slip_kit(level, kit->type_index)->custom;
        }
    }
}

static void set_field(const SlipLevel *level, const SlipField *field, const SlipValue *value,
                      void *member)
{
    switch (field->kind) {
    case SLIP_FIELD_BOOL:
        *(bool *)member = value->number != 0;
        break;
    case SLIP_FIELD_INTEGER:
    case SLIP_FIELD_CHOICE:
        *(int *)member = (int)value->number;
        break;
    case SLIP_FIELD_OBJECT:
        *(uint32_t *)member = (uint32_t)value->number;
        break;
    case SLIP_FIELD_NUMBER:
        *(double *)member = value->number;
        break;
    case SLIP_FIELD_EXPRESSION:
        ((SlipExpressionField *)member)->compiled = (uint32_t)value->number;
        __attribute__((fallthrough));
    default:
        *(const char **)member = slip_level_text(level, value->text);
    }
}

static void make_records(SlipLevel *level)
{
    size_t size = 0;
    for (uint32_t i = 0; i < level->kits.count; i++)
        size += slip_aligned_size(slip_kit(level, i)->behaviour->schema.record_size);
    level->records = slip_allocate(size, 1);

    char *record = level->records;
    for (uint32_t i = 0; i < level->kits.count; i++) {
        SlipKit *kit = &level->kits.items[i];
        const SlipSchema *schema = &kit->behaviour->schema;
        for (size_t j = 0; j < schema->field_count; j++)
            set_field(level, &schema->fields[j], &level->values.items[kit->values.first + j],
                      record + schema->fields[j].offset);
        kit->fields = record;
        kit->roam = kit->behaviour->roam ? kit->behaviour->roam(record) : 0;
        record += slip_aligned_size(schema->record_size);
    }
}

/* A slot has room for whichever kit of its type it is given. */
static void size_memories(SlipLevel *level)
{
    struct {
        size_t custom, state;
    } *needs = slip_allocate(level->types.count, sizeof *needs);
    for (uint32_t i = 0; i < level->kits.count; i++) {
        const SlipKit *kit = slip_kit(level, i);
        int type = kit->type_index;
        if (type != SLIP_NONE && kit->custom)
            needs[type].custom = MAX(needs[type].custom, kit->custom->state_size);
        if (type != SLIP_NONE && slip_kit_needs_body_state(kit))
            needs[type].state = sizeof(SlipBodyState);
    }
    for (uint32_t i = 0; i < level->pools.count; i++) {
        SlipPoolPlan *pool = &level->pools.items[i];
        if (pool->type_index != SLIP_NONE)
            pool->memory_size = (uint32_t)slip_aligned_size(needs[pool->type_index].custom +
                                                            needs[pool->type_index].state);
    }
    free(needs);
}

void slip_level_finish(SlipLevel *level)
{
    choose_behaviours(level);
    make_records(level);
    size_memories(level);
    slip_actions_bind(level);
    slip_level_derive(level);
}

static bool accepts(const SlipLevel *level, const SlipField *field, double number)
{
    if (field->kind == SLIP_FIELD_EXPRESSION)
        return number >= 0 && number <= level->expressions.count;
    if (field->kind == SLIP_FIELD_CHOICE) {
        int count = 0;
        while (field->choices[count].keyword)
            count++;
        return number >= 0 && number < count;
    }
    if (field->kind == SLIP_FIELD_OBJECT)
        return number >= 0 && number <= UINT32_MAX;
    if (field->min == 0 && field->max == 0)
        return fabs(number) <= INT32_MAX;
    return number >= field->min && number <= field->max;
}

bool slip_kit_values_are_sound(const SlipLevel *level, const SlipKit *kit)
{
    const SlipBehaviour *behaviour =
        kit->type_index == SLIP_NONE ? NULL : built_in_behaviour(level, kit);
    if (!behaviour)
        return true;
    if (kit->values.count != behaviour->schema.field_count)
        return false;
    for (uint32_t i = 0; i < kit->values.count; i++) {
        if (!accepts(level, &behaviour->schema.fields[i],
                     level->values.items[kit->values.first + i].number))
            return false;
    }
    return true;
}
