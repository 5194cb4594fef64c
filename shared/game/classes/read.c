/* Reads Tiled properties into the records of classes.h. */
#include "game/classes.h"

#include "base/text.h"
#include "game/vocabulary.h"

SlipPropertyType slip_field_property_type(const SlipField *field)
{
    switch (field->kind) {
    case SLIP_FIELD_BOOL:
        return SLIP_PROPERTY_BOOL;
    case SLIP_FIELD_INTEGER:
        return SLIP_PROPERTY_INT;
    case SLIP_FIELD_NUMBER:
        return SLIP_PROPERTY_FLOAT;
    case SLIP_FIELD_OBJECT:
        return SLIP_PROPERTY_OBJECT;
    case SLIP_FIELD_FILE:
        return SLIP_PROPERTY_FILE;
    default:
        return SLIP_PROPERTY_STRING;
    }
}

bool slip_field_apply(const SlipField *field, void *record, const SlipProperty *property,
                      const char *holder, SlipFiles *files, SlipProblems *problems)
{
    const char *text = property->value;
    /* Tiled leaves a string property empty until something is typed into it. */
    if (*text == '\0' && !slip_field_holds_text(field))
        return false;

    g_autofree char *path = NULL;
    if (field->kind == SLIP_FIELD_FILE && files && *text != '\0')
        text = path = slip_files_resolve(files, holder, text);

    g_autoptr(GError) error = NULL;
    if (slip_field_set(field, record, text, (SlipPlace){holder, property->line}, &error))
        return true;
    if (problems)
        slip_problems_add_error(problems, error);
    return false;
}

bool slip_item_apply_field(const SlipField *field, void *record, SlipItem item, SlipFiles *files,
                           SlipProblems *problems)
{
    SlipItemValue value = slip_item_value(item, field->key);
    if (!value.property || (slip_field_holds_script(field) && slip_item_declares(item, field->key)))
        return false;

    guint known = problems ? problems->len : 0;
    bool applied = slip_field_apply(field, record, value.property, value.file, files, problems);
    if (problems && problems->len > known) {
        SlipProblem *problem = problems->pdata[known];
        problem->object_id = item.object ? item.object->id : 0;
        if (field->is_lenient || slip_field_holds_script(field))
            problem->severity = SLIP_SEVERITY_WARNING;
    }
    return applied;
}

void slip_level_settings_read(SlipLevelSettings *settings, const SlipMap *map, SlipFiles *files,
                              SlipProblems *problems)
{
    slip_record_init(&slip_level_schema, settings);
    for (size_t i = 0; i < slip_level_schema.field_count; i++)
        slip_item_apply_field(&slip_level_schema.fields[i], settings, slip_map_item(map), files,
                              problems);
}

bool slip_object_apply_field(const SlipField *field, void *record, const SlipMap *map,
                             const SlipObject *object, SlipFiles *files, SlipProblems *problems)
{
    return slip_item_apply_field(field, record, slip_object_item(map, NULL, object), files,
                                 problems);
}

bool slip_object_apply(const SlipSchema *schema, void *record, const SlipMap *map,
                       const SlipObject *object, SlipFiles *files, SlipProblems *problems)
{
    bool applied = false;
    for (size_t i = 0; i < schema->field_count; i++)
        applied |=
            slip_object_apply_field(&schema->fields[i], record, map, object, files, problems);
    return applied;
}

void slip_object_read(const SlipSchema *schema, void *record, const SlipMap *map,
                      const SlipObject *object, SlipFiles *files, SlipProblems *problems)
{
    slip_record_init(schema, record);
    slip_object_apply(schema, record, map, object, files, problems);
}

SlipPlace slip_object_place(const SlipMap *map, const SlipObject *object, const char *key)
{
    SlipItemValue value = key ? slip_object_value(map, object, key) : (SlipItemValue){0};
    if (value.property && value.property->line > 0)
        return (SlipPlace){value.file, value.property->line};
    return (SlipPlace){map->path, object->line};
}

SlipPlace slip_map_place(const SlipMap *map, const char *key)
{
    SlipItemValue value = key ? slip_item_value(slip_map_item(map), key) : (SlipItemValue){0};
    return value.property ? (SlipPlace){value.file, value.property->line}
                          : (SlipPlace){map->path, map->line};
}

GStrv slip_chunk_layer_names(const SlipChunkFields *chunk)
{
    g_auto(GStrv) parts = g_strsplit(chunk->layers, ",", -1);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (size_t i = 0; parts[i]; i++) {
        if (*g_strstrip(parts[i]) != '\0')
            g_strv_builder_add(names, parts[i]);
    }
    return g_strv_builder_end(names);
}

static bool is_named_or_inside(const SlipLayer *layer, const char *name)
{
    for (; layer->parent; layer = layer->parent) {
        if (slip_name_equal(layer->name, name))
            return true;
    }
    return false;
}

bool slip_chunk_cuts_layer(const SlipChunkFields *chunk, const SlipMap *map, const SlipLayer *layer)
{
    if (layer->kind != SLIP_LAYER_TILES)
        return false;

    g_auto(GStrv) names = slip_chunk_layer_names(chunk);
    if (!names[0]) {
        SlipCollision collision = slip_layer_collision(map, layer);
        SlipPoint parallax = slip_layer_effect(layer).parallax;
        return parallax.x == 1 && parallax.y == 1 && collision != SLIP_COLLISION_HAZARD &&
               collision != SLIP_COLLISION_WATER;
    }
    for (size_t i = 0; names[i]; i++) {
        if (is_named_or_inside(layer, names[i]))
            return true;
    }
    return false;
}
