#include "game/file_fields.h"

void slip_mark_file_fields(SlipProperties *properties, const SlipSchema *schema)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        SlipProperty *property = slip_properties_find(properties, schema->fields[i].key);
        if (property && schema->fields[i].kind == SLIP_FIELD_FILE)
            property->type = SLIP_PROPERTY_FILE;
    }
}

void slip_map_mark_file_fields(SlipMap *map)
{
    slip_mark_file_fields(map->properties, &slip_level_schema);
    for (SlipLayer *layer = map->root; layer; layer = slip_layer_next(layer)) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            SlipObject *object = layer->objects->pdata[i];
            const SlipClass *class = slip_object_class(map, object);
            if (class)
                slip_mark_file_fields(object->properties, &class->schema);
        }
    }
}
