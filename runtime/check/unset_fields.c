/* Objects that do nothing until one of their fields is set. */
#include "check/checks.h"

static const struct {
    SlipClassId class_id;
    const char *key;
} needed_fields[] = {
    {SLIP_CLASS_TRIGGER, "Target"},
    {SLIP_CLASS_BOAT_SPAWNER, "Layouts"},
    {SLIP_CLASS_BOAT_LAYOUT_RANGE, "Layout"},
    {SLIP_CLASS_SPAWNER, "Entity"},
    {SLIP_CLASS_WAVE, "File"},
};

static void check_boat_spawners(SlipCheck *check)
{
    const GPtrArray *spawners = check->design->by_class[SLIP_CLASS_BOAT_SPAWNER];
    for (guint i = 0; i < spawners->len; i++) {
        const SlipPlaced *spawner = spawners->pdata[i];
        if (spawner->layouts && spawner->plans->len == 0)
            slip_check_warn(check, (SlipPlace){spawner->layouts->path, 1}, spawner,
                            _("This file has no layouts, so no boats sail. Add a <Layout>."));
    }
}

void slip_check_unset_fields(SlipCheck *check)
{
    for (size_t n = 0; n < G_N_ELEMENTS(needed_fields); n++) {
        const SlipSchema *schema = &slip_classes[needed_fields[n].class_id].schema;
        const SlipField *field = slip_schema_find(schema, needed_fields[n].key);
        const GPtrArray *objects = check->design->by_class[needed_fields[n].class_id];
        for (guint i = 0; i < objects->len; i++) {
            const SlipPlaced *placed = objects->pdata[i];
            if (slip_field_is_preset(field, &placed->fields))
                slip_check_warn(check, slip_check_place(check, placed, NULL), placed,
                                /* Translators: a class and a key, which stay in English. */
                                _("This %s does nothing until its “%s” is set."), schema->name,
                                field->key);
        }
    }
    check_boat_spawners(check);
}
