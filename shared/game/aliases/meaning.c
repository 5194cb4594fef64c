#include "game/meaning.h"

#include "base/text.h"
#include "game/aliases/written.h"
#include "game/bounds.h"
#include "game/classes.h"

/* Classes */

/* Many games have signs. One with no text of Slipway's is theirs, and collides as it always did. */
static bool is_known_class(SlipItem item, const char *name)
{
    if (*name == '\0')
        return false;
    if (item.map->vocabulary && slip_entity_types_find(item.map->vocabulary->types, name))
        return true;
    const SlipClass *class = slip_class_find(name);
    return class && (!slip_class_has(class->id, SLIP_TRAIT_SHOWS_TEXT) ||
                     slip_item_written_value(item, class->needed_key).property);
}

/* Its class by the aliases, of which `alias` receives the one that decided, or NULL. */
static const char *find_class(SlipItem item, const SlipAlias **alias)
{
    const char *tested = slip_item_written_class(item), *written = tested;
    *alias = NULL;
    if (!item.object && !(slip_item_is_cell(item) && item.layer))
        return written;
    if (item.object && *item.object->class_name == '\0' && slip_item_ignores(item, "Type"))
        written = item.tile.tile ? item.tile.tile->class_name : "";

    for (guint i = slip_alias_count(item.map); i-- > 0;) {
        const SlipAlias *rule = slip_alias_at(item.map, i);
        if (!*rule->is || !slip_alias_matches_with_class(rule, item, tested) ||
            (!*rule->class_name && is_known_class(item, written)))
            continue;
        *alias = rule;
        return slip_name_equal(rule->is, SLIP_ALIAS_IS_NONE) ? "" : rule->is;
    }
    return written;
}

static const SlipEntityType *find_player_type(const SlipMap *map, const char *name)
{
    const SlipEntityType *type =
        map->vocabulary && *name ? slip_entity_types_find(map->vocabulary->types, name) : NULL;
    return type && type->stats.category == SLIP_CATEGORY_PLAYER ? type : NULL;
}

const char *slip_item_class(SlipItem item, const SlipAlias **alias)
{
    const SlipAlias *rule;
    const char *name = find_class(item, alias ? alias : &rule);
    /* A level has one player, so to place one is to say where it starts. */
    return item.object && find_player_type(item.map, name)
               ? slip_class_with(SLIP_TRAIT_STARTS_PLAYER)->schema.name
               : name;
}

const SlipEntityType *slip_object_player_type(const SlipMap *map, const SlipObject *object)
{
    const SlipAlias *alias;
    return find_player_type(map, find_class(slip_object_item(map, NULL, object), &alias));
}

SlipEntityStats slip_object_stats(const SlipMap *map, const SlipObject *object,
                                  const SlipEntityType *type)
{
    SlipEntityStats stats = type->stats;
    SlipItem item = slip_object_item(map, NULL, object);
    const SlipAlias *alias;
    const char *name = find_class(item, &alias);
    if (alias && item.layer && item.tile.tileset && slip_name_equal(name, type->name) &&
        stats.category != SLIP_CATEGORY_PLAYER) {
        SlipBox box = slip_object_tile_box(map, item.layer, object);
        stats.width = CLAMP(box.width, SLIP_MIN_SIZE, SLIP_MAX_SIZE);
        stats.height = CLAMP(box.height, SLIP_MIN_SIZE, SLIP_MAX_SIZE);
    }
    return stats;
}

/* Properties */

static bool tests_only_layer(const SlipAlias *alias)
{
    return !*alias->class_name && !*alias->name && !*alias->tileset && !*alias->tile &&
           !*alias->property && !alias->shapes;
}

static SlipItemValue alias_value(SlipItem item, const char *class_name, const SlipAlias *alias,
                                 const char *key)
{
    const SlipProperty *property = slip_properties_find(alias->set, key);
    if (!property || !slip_alias_matches_with_class(alias, item, class_name))
        return (SlipItemValue){0};
    return (SlipItemValue){property, item.map->vocabulary->project->path, SLIP_FROM_ALIAS,
                           .alias = alias};
}

SlipItemValue slip_item_value(SlipItem item, const char *key)
{
    SlipItemValue value = slip_item_written_value(item, key);
    for (guint i = slip_alias_count(item.map); !value.property && i-- > 0;)
        value = alias_value(item, NULL, slip_alias_at(item.map, i), key);
    if (!value.property)
        value = slip_item_class_default(item, key);
    if (value.property)
        return value;

    const SlipProject *project = item.map->vocabulary ? item.map->vocabulary->project : NULL;
    const SlipProperty *shared = slip_item_is_map(item) && project
                                     ? slip_properties_find(project->level_defaults, key)
                                     : NULL;
    return shared ? (SlipItemValue){shared, project->path, .source = SLIP_FROM_PROJECT}
                  : (SlipItemValue){.file = item.map->path};
}

/* Surfaces */

static bool read_surface(SlipItemValue value, const SlipField *field, SlipSurface *surface)
{
    return value.property && slip_field_apply(field, surface, value.property, NULL, NULL, NULL);
}

/* An alias that only names a layer speaks for that layer, so it gives way to the value that is
 * written on the layer, or on one between it and the item. */
static bool is_overruled(SlipItem item, const SlipField *field, const SlipAlias *alias)
{
    if (!tests_only_layer(alias))
        return false;

    const SlipLayer *named = slip_find_named_layer(item.layer, alias->layer);
    SlipSurface surface;
    for (const SlipLayer *layer = item.layer; layer != named->parent; layer = layer->parent) {
        SlipItem around = slip_layer_item(item.map, layer);
        if (read_surface(slip_item_written_value(around, field->key), field, &surface))
            return true;
    }
    return false;
}

/* Without what it inherits from layers. */
static bool find_surface_value(SlipItem item, const SlipField *field, bool is_actor,
                               SlipSurface *surface, SlipItemValue *value)
{
    *value = slip_item_written_value(item, field->key);
    bool is_tiles = value->source == SLIP_FROM_TILE || slip_item_is_cell(item);
    if (!(is_actor && is_tiles) && read_surface(*value, field, surface))
        return true;

    const char *class_name = slip_item_written_class(item);
    for (guint i = slip_alias_count(item.map); i-- > 0;) {
        const SlipAlias *alias = slip_alias_at(item.map, i);
        if (is_actor && !*alias->class_name && !*alias->name)
            continue;
        *value = alias_value(item, class_name, alias, field->key);
        if (value->property && !is_overruled(item, field, alias) &&
            read_surface(*value, field, surface))
            return true;
    }
    *value = slip_item_class_default(item, field->key);
    return read_surface(*value, field, surface);
}

bool slip_item_is_actor(SlipItem item)
{
    const SlipAlias *alias;
    const char *class_name = find_class(item, &alias);
    return (item.object || alias) && is_known_class(item, class_name);
}

static SlipItemValue inherit_surface_value(SlipItem item, const SlipField *field, bool is_actor,
                                           SlipSurface *surface)
{
    const SlipLayer *around = is_actor                   ? NULL
                              : slip_item_is_layer(item) ? item.layer->parent
                                                         : item.layer;
    SlipItemValue found;
    bool is_found =
        !slip_item_is_map(item) && find_surface_value(item, field, is_actor, surface, &found);
    for (; !is_found && around && around->parent; around = around->parent) {
        is_found =
            find_surface_value(slip_layer_item(item.map, around), field, false, surface, &found);
        found.layer = around;
    }
    return is_found ? found : (SlipItemValue){.file = item.map->path};
}

SlipItemValue slip_item_surface_value(SlipItem item, const SlipField *field, SlipSurface *surface)
{
    return inherit_surface_value(item, field, slip_item_is_actor(item), surface);
}

SlipSurface slip_item_surface(SlipItem item, SlipSurface base)
{
    bool is_actor = slip_item_is_actor(item);
    for (size_t i = 0; i < slip_collision_schema.field_count; i++)
        inherit_surface_value(item, &slip_collision_schema.fields[i], is_actor, &base);
    return base;
}

SlipCollision slip_item_collision(SlipItem item, SlipItemValue *value)
{
    SlipSurface surface = {.collision = SLIP_COLLISION_NONE};
    SlipItemValue found = slip_item_surface_value(item, &slip_collision_schema.fields[0], &surface);
    if (value)
        *value = found;
    return surface.collision;
}
