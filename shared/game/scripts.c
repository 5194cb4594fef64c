#include "game/scripts.h"

#include "base/text.h"

typedef struct {
    SlipScriptUse use; /* its owner, which each field's use starts from */
    SlipScriptVisitor visit;
    void *data;
} Visit;

static void visit_text(const Visit *visit, const SlipField *field, const char *key,
                       const char *text, SlipPlace place, bool is_inherited)
{
    if (*text == '\0')
        return;
    SlipScriptUse use = visit->use;
    use.field = field;
    use.key = key;
    use.kind = slip_field_holds_script(field) ? slip_field_script_kind(field) : SLIP_SCRIPT_MESSAGE;
    use.text = text;
    use.place = place;
    use.is_inherited = is_inherited;
    visit->visit(&use, visit->data);
}

/* Maps */

static void visit_field(const Visit *visit, SlipItem item, const SlipField *field)
{
    SlipItemValue value = slip_item_value(item, field->key);
    if (value.property && !slip_item_declares(item, field->key))
        visit_text(visit, field, field->key, value.property->value,
                   (SlipPlace){value.file, value.property->line}, value.source != SLIP_FROM_ITSELF);
}

static void visit_item(const Visit *visit, SlipItem item, const SlipSchema *schema)
{
    for (size_t i = 0; schema && i < schema->field_count; i++) {
        if (slip_field_holds_script(&schema->fields[i]))
            visit_field(visit, item, &schema->fields[i]);
    }
}

void slip_object_visit_scripts(SlipItem item, SlipScriptVisitor visit, void *data)
{
    const SlipClass *class = slip_object_class(item.map, item.object);
    const SlipEntityType *type = slip_item_entity_type(item);
    Visit of_object = {
        {SLIP_OWNER_OBJECT, item.layer, item.object, .type = class ? NULL : type}, visit, data};

    visit_item(&of_object, item, &slip_presence_schema);
    visit_item(&of_object, item, class ? &class->schema : NULL);
    if (class && slip_class_has(class->id, SLIP_TRAIT_SHOWS_TEXT))
        visit_field(&of_object, item, slip_schema_find(&class->schema, class->needed_key));
    if (type) {
        of_object.use.type = type;
        visit_item(&of_object, item, &slip_instance_stats_schema);
        visit_item(&of_object, item, type->behaviour);
    }
}

void slip_layer_visit_scripts(SlipItem item, SlipScriptVisitor visit, void *data)
{
    visit_item(&(Visit){{.owner = SLIP_OWNER_LAYER, .layer = item.layer}, visit, data}, item,
               &slip_presence_schema);
}

void slip_map_visit_scripts(const SlipMap *map, SlipScriptVisitor visit, void *data)
{
    visit_item(&(Visit){{.owner = SLIP_OWNER_MAP}, visit, data}, slip_map_item(map),
               &slip_level_schema);
    SLIP_FOR_EACH_LAYER (layer, map) {
        slip_layer_visit_scripts(slip_layer_item(map, layer), visit, data);
        for (guint i = 0; layer->objects && i < layer->objects->len; i++)
            slip_object_visit_scripts(slip_object_item(map, layer, layer->objects->pdata[i]), visit,
                                      data);
    }
}

/* Types */

static void visit_type_field(const char *name, const SlipField *field, void *record, void *data)
{
    const Visit *visit = data;
    const SlipEntityType *type = visit->use.type;
    if (!slip_field_holds_script(field))
        return;
    const SlipProperty *setting = slip_properties_find(type->entry->settings, name);
    visit_text(visit, field, name, *(char **)(void *)((char *)record + field->offset),
               (SlipPlace){type->place.file, setting ? setting->line : type->place.line}, !setting);
}

#define RULE_KEY_PREFIX "next."

static void visit_state_field(const char *name, const SlipField *field, void *record, void *data)
{
    const Visit *visit = data;
    const SlipEntityType *type = visit->use.type;
    const SlipEntityType *state = slip_entity_type_in_state(type, visit->use.state);
    const SlipProperty *setting =
        slip_field_holds_script(field) ? slip_properties_find(state->entry->settings, name) : NULL;
    const SlipTypeEntry *own = slip_type_entries_find(type->entry->states, state->state);
    if (setting)
        visit_text(visit, field, name, setting->value, (SlipPlace){type->place.file, setting->line},
                   !own || !slip_properties_find(own->settings, name));
}

void slip_state_visit_scripts(const SlipEntityType *state, SlipScriptVisitor visit, void *data)
{
    Visit of_state = {
        {.owner = SLIP_OWNER_TYPE, .type = state->owner, .state = state->state}, visit, data};
    slip_entity_type_visit((SlipEntityType *)state, visit_state_field, &of_state);
    slip_entity_type_visit_behaviour((SlipEntityType *)state, visit_state_field, &of_state);

    const SlipTypeEntry *own = slip_type_entries_find(state->owner->entry->states, state->state);
    const SlipField *when = slip_schema_find(&slip_state_rule_schema, "when");
    for (guint i = 0; state->next && i < state->next->len; i++) {
        const SlipStateRule *rule = &g_array_index(state->next, SlipStateRule, i);
        g_autofree char *key = g_strdup_printf(RULE_KEY_PREFIX "%u", i);
        visit_text(&of_state, when, key, rule->when,
                   (SlipPlace){state->place.file, rule->when_line}, !own || !own->next);
    }
}

void slip_type_entry_set_script(SlipTypeEntry *entry, const char *state, const char *key,
                                const char *text)
{
    if (state)
        entry = slip_type_entries_find(entry->states, state);
    if (g_str_has_prefix(key, RULE_KEY_PREFIX)) {
        guint64 index = g_ascii_strtoull(key + strlen(RULE_KEY_PREFIX), NULL, 10);
        SlipStateRule *rule = &g_array_index(entry->next, SlipStateRule, index);
        char *old = rule->when;
        rule->when = g_strdup(text);
        g_free(old);
    } else {
        slip_properties_set(&entry->settings, key, SLIP_PROPERTY_STRING, text);
    }
}

void slip_type_visit_scripts(const SlipEntityType *type, SlipScriptVisitor visit, void *data)
{
    Visit of_type = {{.owner = SLIP_OWNER_TYPE, .type = type}, visit, data};
    for (size_t i = 0; i < slip_stats_schema.field_count; i++) {
        const SlipField *field = &slip_stats_schema.fields[i];
        visit_type_field(field->key, field, (void *)&type->stats, &of_type);
    }
    slip_entity_type_visit_behaviour((SlipEntityType *)type, visit_type_field, &of_type);
    for (guint i = 0; i < type->states->len; i++)
        slip_state_visit_scripts(type->states->pdata[i], visit, data);
}

void slip_types_visit_scripts(const SlipEntityTypes *types, SlipScriptVisitor visit, void *data)
{
    for (guint i = 0; i < types->types->len; i++)
        slip_type_visit_scripts(types->types->pdata[i], visit, data);
}

/* Riders */

static void visit_rider(const Visit *visit, const SlipRider *rider, const SlipSchema *schema,
                        const char *path)
{
    for (size_t i = 0; schema && i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        const SlipProperty *setting = slip_properties_find(rider->settings, field->key);
        if (setting && slip_field_holds_script(field))
            visit_text(visit, field, field->key, setting->value, (SlipPlace){path, setting->line},
                       false);
    }
}

static void visit_riders_of(Visit *visit, const SlipPlaced *spawner)
{
    for (guint p = 0; p < spawner->plans->len; p++) {
        const SlipBoatPlan *plan = &g_array_index(spawner->plans, SlipBoatPlan, p);
        for (guint i = 0; i < plan->layout->riders->len; i++) {
            const SlipRider *rider = plan->layout->riders->pdata[i];
            const SlipEntityType *type = visit->use.type = plan->riders[i].type;
            visit_rider(visit, rider, &slip_instance_stats_schema, spawner->layouts->path);
            visit_rider(visit, rider, type ? type->behaviour : NULL, spawner->layouts->path);
        }
    }
}

void slip_riders_visit_scripts(const SlipDesign *design, SlipScriptVisitor visit, void *data)
{
    g_autoptr(GPtrArray) spawners = slip_design_list(design, SLIP_TRAIT_SENDS_BOATS);
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        SlipScriptUse use = {SLIP_OWNER_RIDER, spawner->layer, .object = spawner->object};
        visit_riders_of(&(Visit){use, visit, data}, spawner);
    }
}

void slip_design_visit_scripts(const SlipDesign *design, SlipScriptVisitor visit, void *data)
{
    for (guint i = 0; i < design->scripts->len; i++)
        visit(&g_array_index(design->scripts, SlipScriptUse, i), data);
    slip_types_visit_scripts(design->types, visit, data);
}

/* Fixes */

void slip_script_offer_name(SlipProblem *problem, const SlipScriptUse *use,
                            const SlipMention *mention, const char *name)
{
    g_autofree char *mended =
        name && !use->is_inherited
            ? slip_script_rename(use->kind, use->text, mention->kind, mention->name, name)
            : NULL;
    if (!mended)
        return;

    SlipFix fix = {.key = use->key, .text = mended};
    if (use->owner == SLIP_OWNER_OBJECT) {
        fix.kind = SLIP_FIX_SET_PROPERTY;
        fix.id = use->object->id;
    } else if (use->owner == SLIP_OWNER_LAYER || use->owner == SLIP_OWNER_MAP) {
        fix.kind = SLIP_FIX_SET_LAYER_PROPERTY;
        fix.id = use->layer ? use->layer->id : 0;
    } else {
        fix.kind = SLIP_FIX_RESPELL;
        fix.path = use->place.file;
        fix.number = use->place.line;
        fix.key = use->text;
    }
    slip_problem_offer(problem, fix, _("Change to “%s”"), name);
}
