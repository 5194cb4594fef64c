/* Actions that are written where no such event ever happens. */
#include "check/checks.h"

/* Another game may use the key for its own ends, but then it hardly holds Slipway's actions. */
static bool holds_actions(const SlipProperty *property)
{
    g_autoptr(SlipScript) script =
        property ? slip_script_parse(SLIP_SCRIPT_ACTIONS, property->value, NULL) : NULL;
    return script && script->statements->len > 0;
}

static void check_other_object(SlipCheck *check, SlipItem item)
{
    const SlipClass *trigger = slip_class_with(SLIP_TRAIT_OPENS_GATE);
    for (size_t i = 0; i < trigger->schema.field_count; i++) {
        const SlipField *field = &trigger->schema.fields[i];
        const SlipProperty *property = slip_properties_find(item.object->properties, field->key);
        if (field->kind != SLIP_FIELD_ACTIONS || !holds_actions(property) ||
            slip_item_ignores(item, field->key))
            continue;

        SlipProblem *problem = slip_check_warn(
            check, (SlipPlace){item.map->path, property->line}, NULL,
            _("“%s” never runs, because this object is no %s."), field->key, trigger->schema.name);
        SlipFix fix = {
            .kind = SLIP_FIX_SET_CLASS, .id = item.object->id, .text = trigger->schema.name};
        problem->object_id = item.object->id;
        if (*slip_item_class(item, NULL) == '\0')
            slip_problem_offer(problem, fix, _("Make It a Trigger"));
        return;
    }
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
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            const SlipPlaced *placed = slip_design_find(check->design, object->id);
            if (slip_properties_count(object->properties) > 0 &&
                !(placed && slip_class_has(placed->class_id, SLIP_TRAIT_OPENS_GATE)))
                check_other_object(check, slip_object_item(map, layer, object));
        }
    }
    slip_design_visit_scripts(check->design, check_collecting, check);
}
