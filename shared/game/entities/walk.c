/* Walks over every field of an entity type, under the names that entities.json gives them. */
#include "game/entity_types.h"

#include "game/keywords.h"

static void visit_section(const char *section, const SlipSchema *schema, void *record,
                          SlipTypeFieldVisitor visit, void *data)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        g_autofree char *name = slip_setting_name(section, schema->fields[i].key);
        visit(name, &schema->fields[i], record, data);
    }
}

void slip_entity_type_visit(SlipEntityType *type, SlipTypeFieldVisitor visit, void *data)
{
    visit_section("", &slip_stats_schema, &type->stats, visit, data);
    if (type->owner)
        visit_section("", &slip_state_schema, type, visit, data);
    visit_section(slip_sprite_schema.name, &slip_sprite_schema, &type->sprite, visit, data);
    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++) {
        g_autofree char *section = slip_setting_name("animations", slip_pose_choices[pose].keyword);
        visit_section(section, &slip_animation_schema, &type->animations[pose], visit, data);
    }
    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++) {
        SlipField field = slip_sound_field(kind);
        g_autofree char *name = slip_setting_name("sounds", field.key);
        visit(name, &field, (void *)type->sounds, data);
    }
}

void slip_entity_type_visit_behaviour(SlipEntityType *type, SlipTypeFieldVisitor visit, void *data)
{
    if (type->behaviour)
        visit_section("behaviour", type->behaviour, type->behaviour_fields, visit, data);
}

typedef struct {
    SlipEntityType *type;
    SlipTypeEntry *entry;
    SlipReferenceMaker make_reference;
    void *data;
} Flattening;

static void spell_out(const char *name, const SlipField *field, void *record, void *data)
{
    Flattening *flattening = data;
    g_autofree char *text = slip_field_get(field, record);
    bool is_empty = *text == '\0';

    /* What is absent stays so in any version, but a default might be retuned. */
    bool is_unused_animation =
        g_str_has_prefix(name, "animations.") && ((const SlipAnimation *)record)->frame_count == 0;
    bool is_absent = is_unused_animation || (is_empty && !g_str_has_prefix(name, "behaviour."));
    if (flattening->type->owner ? !slip_state_sets(flattening->type, "", name) : is_absent)
        return;

    g_autofree char *reference = NULL;
    if (field->kind == SLIP_FIELD_FILE && !is_empty)
        reference = flattening->make_reference(text, flattening->data);
    slip_properties_append(
        &flattening->entry->settings,
        slip_property_new(name, SLIP_PROPERTY_STRING, reference ? reference : text));
}

/* A state spells out only what it changes, since an entity's own fields decide the rest. */
static void flatten_type(Flattening flattening)
{
    SlipEntityType *type = flattening.type;
    SlipTypeEntry *entry = flattening.entry;
    slip_entity_type_visit(type, spell_out, &flattening);
    if (type->owner ? slip_state_sets(type, "behaviour", "kind") : type->behaviour != NULL)
        slip_type_entry_set(entry, "behaviour", &slip_behaviour_kind_field,
                            type->behaviour ? type->behaviour->name : "none");
    slip_entity_type_visit_behaviour(type, spell_out, &flattening);
    if (type->owner ? type->entry->drops != NULL : type->drops->len > 0)
        entry->drops = slip_drops_copy(type->drops);
    entry->next = slip_state_rules_copy(type->next);

    for (guint i = 0; i < type->states->len; i++) {
        flattening.type = type->states->pdata[i];
        flattening.entry = slip_type_entries_add(&entry->states, flattening.type->state);
        flatten_type(flattening);
    }
}

SlipEntityFile *slip_entity_types_flatten(const SlipEntityTypes *types,
                                          SlipReferenceMaker make_reference, void *data)
{
    SlipEntityFile *file = slip_entity_file_new(NULL);
    for (guint i = 0; i < types->types->len; i++) {
        SlipEntityType *type = types->types->pdata[i];
        flatten_type(
            (Flattening){type, slip_entity_file_add(file, type->name), make_reference, data});
    }
    for (guint i = 0; i < types->sources->len; i++)
        slip_entity_file_copy_behaviours(file, types->sources->pdata[i]);
    return file;
}
