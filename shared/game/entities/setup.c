/* The fields that one object, spawner or rider sets for its entities. */
#include "game/entity_types.h"

#include "base/text.h"
#include "game/classes.h"
#include "portable/first_release.h"

void slip_entity_setup_init(SlipEntitySetup *setup, const SlipEntityType *type)
{
    *setup = (SlipEntitySetup){.type = type};
    if (!type)
        return;
    slip_record_copy(&slip_stats_schema, &setup->stats, &type->stats);
    setup->behaviour_fields = slip_behaviour_fields_copy(type->behaviour, type->behaviour_fields);
    for (SlipReaction reaction = 0; reaction < SLIP_REACTION_COUNT; reaction++)
        setup->reaction_files[reaction] = type->place.file;
    setup->states = g_new(SlipEntitySetup, type->states->len);
    for (guint i = 0; i < type->states->len; i++)
        slip_entity_setup_init(&setup->states[i], type->states->pdata[i]);
}

static guint state_count(const SlipEntitySetup *setup)
{
    return setup->type ? setup->type->states->len : 0;
}

void slip_entity_setup_clear(SlipEntitySetup *setup)
{
    for (guint i = 0; i < state_count(setup); i++)
        slip_entity_setup_clear(&setup->states[i]);
    g_free(setup->states);
    if (setup->type)
        slip_record_clear(&slip_stats_schema, &setup->stats);
    if (setup->behaviour_fields)
        slip_record_clear(setup->type->behaviour, setup->behaviour_fields);
    g_free(setup->behaviour_fields);
    *setup = (SlipEntitySetup){0};
}

void slip_entity_setup_resize(SlipEntitySetup *setup, double width, double height)
{
    if (width == setup->stats.width && height == setup->stats.height)
        return;
    setup->is_overridden = true;
    setup->stats.width = width;
    setup->stats.height = height;
    for (guint i = 0; i < state_count(setup); i++) {
        SlipEntitySetup *state = &setup->states[i];
        if (!slip_state_sets(state->type, "", "width"))
            state->stats.width = width;
        if (!slip_state_sets(state->type, "", "height"))
            state->stats.height = height;
    }
}

const SlipEntitySetup *slip_entity_setup_at_start(const SlipEntitySetup *setup)
{
    if (state_count(setup) == 0)
        return setup;
    int index = slip_entity_type_state_index(setup->type, setup->stats.start_state);
    if (index < 0)
        index = slip_entity_type_state_index(setup->type, setup->type->stats.start_state);
    return &setup->states[MAX(index, 0)];
}

size_t slip_entity_type_field_count(const SlipEntityType *type)
{
    return slip_instance_stats_schema.field_count +
           (type->behaviour ? type->behaviour->field_count : 0);
}

const SlipField *slip_entity_setup_field(SlipEntitySetup *setup, size_t index, void **record)
{
    size_t stats_count = slip_instance_stats_schema.field_count;
    if (index < stats_count) {
        *record = &setup->stats;
        return &slip_instance_stats_schema.fields[index];
    }
    *record = setup->behaviour_fields;
    return &setup->type->behaviour->fields[index - stats_count];
}

static void note_override(SlipEntitySetup *setup, const SlipField *field, const char *file)
{
    setup->is_overridden = true;
    if (field->kind == SLIP_FIELD_ACTIONS)
        setup->reaction_files[(field->offset - offsetof(SlipEntityStats, reactions)) /
                              sizeof(char *)] = file;
}

static bool is_set_by_state(const SlipEntitySetup *setup, const SlipField *field,
                            const void *record)
{
    return slip_state_sets(setup->type, record == &setup->stats ? "" : "behaviour", field->key);
}

guint32 slip_entity_setup_path(const SlipEntitySetup *setup)
{
    for (guint i = 0; i < state_count(setup); i++) {
        guint32 id = slip_entity_setup_path(&setup->states[i]);
        if (id != 0)
            return id;
    }
    const SlipField *field =
        state_count(setup) == 0 ? slip_entity_type_path_field(setup->type) : NULL;
    return field ? G_STRUCT_MEMBER(guint32, setup->behaviour_fields, field->offset) : 0;
}

/* A key that came after the first release yields to a game's own field of that name. */
static bool yields(const SlipEntitySetup *setup, const SlipSchema *schema, const char *key)
{
    return slip_entity_type_declares(setup->type, key) &&
           !slip_first_release_has_field(schema->name, key);
}

static bool can_set(const SlipEntitySetup *setup, const SlipField *field, const void *record)
{
    return !is_set_by_state(setup, field, record) &&
           !(record == &setup->stats && yields(setup, &slip_stats_schema, field->key));
}

static bool behaviour_came_later(const SlipSchema *behaviour)
{
    return behaviour && !behaviour->is_declared && !slip_first_release_keys(behaviour->name);
}

void slip_entity_setup_apply_object(SlipEntitySetup *setup, const SlipMap *map,
                                    const SlipObject *object, const SlipSchema *except,
                                    SlipProblems *problems)
{
    if (!setup->type)
        return;
    /* The first release ignored the properties of these. */
    bool has_later_type = slip_entity_type_came_later(setup->type);
    bool has_later_behaviour = behaviour_came_later(setup->type->behaviour);
    for (size_t i = 0; i < slip_entity_type_field_count(setup->type); i++) {
        void *record;
        const SlipField *field = slip_entity_setup_field(setup, i, &record);
        SlipField read = *field;
        read.is_lenient |= has_later_type || (has_later_behaviour && record != &setup->stats);
        bool is_taken =
            except && slip_schema_find(except, field->key) && !yields(setup, except, field->key);
        if (!is_taken && can_set(setup, field, record) &&
            slip_object_apply_field(&read, record, map, object, NULL, problems))
            note_override(setup, field, slip_object_value(map, object, field->key).file);
    }
    for (guint i = 0; i < state_count(setup); i++) {
        slip_entity_setup_apply_object(&setup->states[i], map, object, except, problems);
        setup->is_overridden |= setup->states[i].is_overridden;
    }
}

/* Returns whether the type has such a field, in any state. */
static bool offer_setting(SlipEntitySetup *setup, const SlipProperty *setting, const char *path,
                          SlipNearest *nearest, SlipProblems *problems)
{
    bool is_known = false;
    for (size_t i = 0; i < slip_entity_type_field_count(setup->type); i++) {
        void *record;
        const SlipField *field = slip_entity_setup_field(setup, i, &record);
        slip_nearest_offer(nearest, field->key);
        if (!slip_name_equal(field->key, setting->name))
            continue;
        is_known = true;
        if (can_set(setup, field, record) &&
            slip_field_apply(field, record, setting, path, NULL, problems))
            note_override(setup, field, path);
    }
    for (guint i = 0; i < state_count(setup); i++) {
        is_known |= offer_setting(&setup->states[i], setting, path, nearest, problems);
        setup->is_overridden |= setup->states[i].is_overridden;
    }
    return is_known;
}

static void apply_setting(SlipEntitySetup *setup, const SlipProperty *setting, const char *path,
                          SlipProblems *problems)
{
    SlipNearest nearest = {.wanted = setting->name};
    /* Any rider may say which way it faces, so that its type can be swapped. */
    if (offer_setting(setup, setting, path, &nearest, problems) ||
        slip_name_equal(setting->name, "left") || !problems)
        return;

    g_autofree char *hint = slip_nearest_hint(&nearest);
    slip_problems_add(problems, SLIP_SEVERITY_ERROR, (SlipPlace){path, setting->line},
                      _("The entity type “%s” has no field “%s”.%s"), setup->type->name,
                      setting->name, hint);
}

void slip_entity_setup_apply(SlipEntitySetup *setup, const SlipProperties *settings,
                             const char *path, SlipProblems *problems)
{
    for (guint i = 0; setup->type && i < slip_properties_count(settings); i++)
        apply_setting(setup, settings->pdata[i], path, problems);
}
