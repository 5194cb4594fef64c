/* Reads Tiled properties into the records of classes.h. */
#include "game/classes.h"

#include "base/text.h"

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

void slip_level_settings_read(SlipLevelSettings *settings, const SlipMap *map, SlipFiles *files,
                              SlipProblems *problems)
{
    slip_record_init(&slip_level_schema, settings);
    for (size_t i = 0; i < slip_level_schema.field_count; i++) {
        const SlipField *field = &slip_level_schema.fields[i];
        const SlipProperty *property = slip_properties_find(map->properties, field->key);
        if (property)
            slip_field_apply(field, settings, property, map->path, files, problems);
    }
}

bool slip_object_apply_field(const SlipField *field, void *record, const SlipMap *map,
                             const SlipObject *object, SlipFiles *files, SlipProblems *problems)
{
    const char *holder;
    const SlipProperty *property = slip_map_object_property(map, object, field->key, &holder);
    if (!property)
        return false;

    guint known = problems ? problems->len : 0;
    bool applied = slip_field_apply(field, record, property, holder, files, problems);
    if (problems && problems->len > known)
        ((SlipProblem *)problems->pdata[known])->object_id = object->id;
    return applied;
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
    const char *holder;
    const SlipProperty *property = key ? slip_map_object_property(map, object, key, &holder) : NULL;
    if (property && property->line > 0)
        return (SlipPlace){holder, property->line};
    return (SlipPlace){map->path, object->line};
}

SlipPlace slip_map_place(const SlipMap *map, const char *key)
{
    const SlipProperty *property = key ? slip_properties_find(map->properties, key) : NULL;
    return (SlipPlace){map->path, property ? property->line : map->line};
}

/* Leaves `collision` alone unless the properties name one. */
static bool read_collision(const SlipProperties *properties, SlipCollision *collision,
                           const char *holder, SlipProblems *problems)
{
    const SlipField *field = &slip_collision_schema.fields[0];
    const SlipProperty *property = slip_properties_find(properties, field->key);
    SlipCollisionSettings settings;
    if (!property || !slip_field_apply(field, &settings, property, holder, NULL, problems))
        return false;
    *collision = settings.collision;
    return true;
}

SlipCollision slip_layer_collision(const SlipLayer *layer)
{
    SlipCollision collision = SLIP_COLLISION_NONE;
    while (layer && !read_collision(layer->properties, &collision, NULL, NULL))
        layer = layer->parent;
    return collision;
}

SlipCollision slip_tile_collision(const SlipTile *tile, SlipCollision of_layer)
{
    SlipCollision collision = of_layer;
    if (tile)
        read_collision(tile->properties, &collision, NULL, NULL);
    return collision;
}

void slip_report_wrong_collisions(const SlipMap *map, SlipProblems *problems)
{
    SlipCollision collision;
    for (const SlipLayer *layer = map->root; layer; layer = slip_layer_next(layer)) {
        if (layer->kind == SLIP_LAYER_TILES || layer->kind == SLIP_LAYER_GROUP)
            read_collision(layer->properties, &collision, map->path, problems);
    }

    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTileset *tileset = g_array_index(map->tilesets, SlipTilesetLink, i).tileset;
        for (guint t = 0; tileset && t < tileset->tiles->len; t++) {
            const SlipTile *tile = tileset->tiles->pdata[t];
            read_collision(tile->properties, &collision, tileset->path ? tileset->path : map->path,
                           problems);
        }
    }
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

bool slip_chunk_cuts_layer(const SlipChunkFields *chunk, const SlipLayer *layer)
{
    if (layer->kind != SLIP_LAYER_TILES)
        return false;

    g_auto(GStrv) names = slip_chunk_layer_names(chunk);
    if (!names[0]) {
        SlipPoint parallax = slip_layer_effect(layer).parallax;
        return parallax.x == 1 && parallax.y == 1 &&
               slip_layer_collision(layer) != SLIP_COLLISION_HAZARD;
    }
    for (size_t i = 0; names[i]; i++) {
        if (is_named_or_inside(layer, names[i]))
            return true;
    }
    return false;
}
