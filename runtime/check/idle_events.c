/* Actions and conditions that are written where nothing reads them. */
#include "check/checks.h"

/* Another game may use the key for its own ends, but then it hardly holds a script of Slipway's. */
static const SlipProperty *find_script(SlipItem item, const SlipField *field)
{
    const SlipProperties *properties =
        item.object ? item.object->properties : item.layer->properties;
    const SlipProperty *property =
        slip_field_holds_script(field) ? slip_properties_find(properties, field->key) : NULL;
    if (!property || *property->value == '\0' || slip_item_ignores(item, field->key) ||
        slip_item_declares(item, field->key))
        return NULL;
    g_autoptr(SlipScript) script =
        slip_script_parse(slip_field_script_kind(field), property->value, NULL);
    return script ? property : NULL;
}

static void warn_of_no_trigger(SlipCheck *check, SlipItem item, const SlipClass *trigger,
                               const SlipProperty *property)
{
    SlipProblem *problem = slip_check_warn(check, (SlipPlace){item.map->path, property->line}, NULL,
                                           _("“%s” never runs, because this object is no %s."),
                                           property->name, trigger->schema.name);
    SlipFix fix = {.kind = SLIP_FIX_SET_CLASS, .id = item.object->id, .text = trigger->schema.name};
    problem->object_id = item.object->id;
    if (*slip_item_class(item, NULL) == '\0')
        slip_problem_offer(problem, fix, _("Make It a Trigger"));
}

/* The classes that have a key, between commas. */
static char *list_classes_with(const char *key)
{
    GString *names = g_string_new(NULL);
    for (size_t i = 0; i < SLIP_CLASS_COUNT; i++) {
        if (slip_schema_find(&slip_classes[i].schema, key))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   slip_classes[i].schema.name);
    }
    return g_string_free(names, FALSE);
}

/* Warns of the first script of `schema` that the item has and its `own` schema, if any, lacks.
 * `class` is the one that `schema` belongs to, or NULL. Returns whether there is one. */
static bool check_keys(SlipCheck *check, SlipItem item, const SlipSchema *own,
                       const SlipSchema *schema, const SlipClass *class)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        const SlipProperty *property =
            own && slip_schema_find(own, field->key) ? NULL : find_script(item, field);
        if (!property)
            continue;
        if (item.object && class && slip_class_has(class->id, SLIP_TRAIT_OPENS_GATE)) {
            warn_of_no_trigger(check, item, class, property);
            return true;
        }

        g_autofree char *classes = list_classes_with(field->key);
        const char *home = class                          ? classes
                           : schema == &slip_level_schema ? _("the map")
                                                          : _("an entity");
        SlipProblem *problem =
            slip_check_warn(check, (SlipPlace){item.map->path, property->line}, NULL,
                            _("“%s” does nothing here. It goes on: %s."), property->name, home);
        problem->object_id = item.object ? item.object->id : 0;
        return true;
    }
    return false;
}

static void check_item(SlipCheck *check, SlipItem item)
{
    const SlipClass *class = item.object ? slip_object_class(item.map, item.object) : NULL;
    const SlipSchema *own = class ? &class->schema : NULL;
    bool is_entity = item.object && slip_item_entity_type(item);
    bool is_found =
        check_keys(check, item, NULL, &slip_level_schema, NULL) ||
        (!is_entity && check_keys(check, item, NULL, &slip_instance_stats_schema, NULL));
    for (size_t i = 0; !is_found && i < SLIP_CLASS_COUNT; i++)
        is_found = check_keys(check, item, own, &slip_classes[i].schema, &slip_classes[i]);
}

static bool is_ever_a_pickup(const SlipEntityType *type)
{
    bool is_pickup = type->stats.category == SLIP_CATEGORY_PICKUP;
    for (guint i = 0; i < type->states->len; i++)
        is_pickup |= is_ever_a_pickup(type->states->pdata[i]);
    return is_pickup;
}

static void check_collecting(const SlipScriptUse *use, void *data)
{
    SlipCheck *check = data;
    if (use->kind == SLIP_SCRIPT_ACTIONS && use->type && !use->is_inherited &&
        use->field == slip_schema_find(&slip_stats_schema, "onCollect") &&
        slip_check_runs_script(check, use) && !is_ever_a_pickup(use->type))
        slip_check_warn_of_script(check, use,
                                  _("“%s” never runs, because a “%s” cannot be collected until its "
                                    "“category” is “pickup”."),
                                  use->key, use->type->name);
}

void slip_check_idle_events(SlipCheck *check)
{
    const SlipMap *map = check->design->map;
    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->parent)
            check_item(check, slip_layer_item(map, layer));
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (slip_properties_count(object->properties) > 0)
                check_item(check, slip_object_item(map, layer, object));
        }
    }
    slip_design_visit_scripts(check->design, check_collecting, check);
}
