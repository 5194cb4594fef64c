/* Objects that do nothing until one of their fields is set. */
#include "check/checks.h"

static void check_boat_spawners(SlipCheck *check)
{
    const GPtrArray *spawners = check->boat_spawners;
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        if (spawner->layouts && spawner->plans->len == 0)
            slip_check_warn(check, (SlipPlace){spawner->layouts->path, 1}, spawner,
                            _("This file has no layouts, so no boats sail. Add a <Layout>."));
    }
}

static void check_followers(SlipCheck *check)
{
    const GPtrArray *objects = check->design->placed;
    for (guint i = 0; i < objects->len; i++) {
        const SlipPlaced *placed = objects->pdata[i];
        const SlipField *field = slip_entity_type_path_field(placed->entity.type);
        if (field && slip_entity_setup_path(&placed->entity) == 0)
            slip_check_warn(
                check, slip_check_place(check, placed, NULL), placed,
                _("This “%s” stays where it is until its “%s” is set. Draw a path from it."),
                placed->entity.type->name, field->key);
    }
}

/* Actions that cannot be read have a warning of their own. */
static bool has_actions(const SlipCheck *check, const SlipSchema *schema, const SlipPlaced *placed)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        const SlipProperty *property =
            slip_object_value(check->design->map, placed->object, field->key).property;
        if (field->kind == SLIP_FIELD_ACTIONS && property && *property->value)
            return true;
    }
    return false;
}

static void check_object(SlipCheck *check, const SlipPlaced *placed, const SlipField *field)
{
    const SlipSchema *schema = &slip_classes[placed->class_id].schema;
    SlipPlace place = slip_check_place(check, placed, NULL);
    if (!slip_class_has(placed->class_id, SLIP_TRAIT_OPENS_GATE))
        /* Translators: in these two, a class and a key, which stay in English. */
        slip_check_warn(check, place, placed, _("This %s does nothing until its “%s” is set."),
                        schema->name, field->key);
    else if (!has_actions(check, schema, placed))
        slip_check_warn(check, place, placed,
                        _("This %s does nothing until its “%s” is set, or an event such as "
                          "“OnEnter” has actions."),
                        schema->name, field->key);
}

void slip_check_unset_fields(SlipCheck *check)
{
    for (const SlipClass *class = slip_classes; class < slip_classes + SLIP_CLASS_COUNT; class ++) {
        const GPtrArray *objects = check->design->by_class[class->id];
        const SlipField *field =
            class->needed_key ? slip_schema_find(&class->schema, class->needed_key) : NULL;
        for (guint i = 0; field && i < objects->len; i++) {
            const SlipPlaced *placed = objects->pdata[i];
            if (slip_field_is_preset(field, &placed->fields))
                check_object(check, placed, field);
        }
    }
    check_boat_spawners(check);
    check_followers(check);
}
