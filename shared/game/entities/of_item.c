/* The entity that a map's object is or spawns, and which of its properties are that entity's. */
#include "game/classes.h"
#include "game/vocabulary.h"

const SlipEntityType *slip_item_entity_type(SlipItem item)
{
    if (!item.object || !item.map->vocabulary)
        return NULL;
    const SlipEntityTypes *types = item.map->vocabulary->types;
    const char *class_name = slip_item_class(item, NULL);
    const SlipClass *class = slip_class_find_beside(types, class_name);
    if (!class)
        return slip_entity_types_find(types, class_name);
    if (slip_class_has(class->id, SLIP_TRAIT_STARTS_PLAYER))
        return slip_object_player_type(item.map, item.object);
    if (!slip_class_has(class->id, SLIP_TRAIT_SPAWNS))
        return NULL;
    const SlipProperty *entity = slip_item_value(item, class->needed_key).property;
    g_autofree char *name = entity ? g_strstrip(g_strdup(entity->value)) : NULL;
    return slip_entity_types_find(types, name);
}

bool slip_entity_type_declares(const SlipEntityType *type, const char *key)
{
    return type && type->behaviour && type->behaviour->is_declared &&
           slip_schema_find(type->behaviour, key);
}

bool slip_item_declares(SlipItem item, const char *key)
{
    return slip_entity_type_declares(slip_item_entity_type(item), key);
}

/* A path is the only object that a behaviour names. */
static const SlipField *path_field_of(const SlipSchema *behaviour)
{
    for (size_t i = 0; behaviour && i < behaviour->field_count; i++) {
        if (behaviour->fields[i].kind == SLIP_FIELD_OBJECT)
            return &behaviour->fields[i];
    }
    return NULL;
}

const SlipField *slip_entity_type_path_field(const SlipEntityType *type)
{
    const SlipField *field = type ? path_field_of(type->behaviour) : NULL;
    for (guint i = 0; type && !field && i < type->states->len; i++)
        field = path_field_of(((const SlipEntityType *)type->states->pdata[i])->behaviour);
    return field;
}
