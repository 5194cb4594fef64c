/* What a layer, a tile, an object or a map means to Slipway: its class and its properties.
 * Everything that reads the game out of a map asks here, so that all of them agree.
 *
 * A property is the first of these that there is:
 *
 *  1. The item's own, its template's, or its tile's.
 *  2. That of the last alias that matches it.
 *  3. The default of its class, in a .tiled-project.
 *  4. For the map, the project's "levelDefaults". For a surface, the layer's or group's, found in
 *     the same way.
 *
 * An alias that ignores the property takes away 1 and 3. All but the first come from the map's
 * vocabulary (vocabulary.h), if it has one. Nothing here changes a map, and all that it gives is
 * borrowed. */
#pragma once

#include "game/aliases.h"
#include "map/map.h"
#include "portable/schema.h"

/* One thing in a map, with where it is. The last member that is set says which kind it is. */
typedef struct {
    const SlipMap *map;
    const SlipLayer *layer; /* NULL for the map, and for a tile that is in no layer */
    SlipTileRef tile;       /* of a cell or a tile object */
    const SlipObject *object;
} SlipItem;

static inline SlipItem slip_map_item(const SlipMap *map)
{
    return (SlipItem){.map = map};
}

static inline SlipItem slip_layer_item(const SlipMap *map, const SlipLayer *layer)
{
    return (SlipItem){.map = map, .layer = layer};
}

static inline SlipItem slip_tile_item(const SlipMap *map, const SlipLayer *layer, SlipGid gid)
{
    return (SlipItem){map, layer, slip_map_tile(map, gid), NULL};
}

/* With a NULL `layer` it finds the one that holds an object of this id. */
SlipItem slip_object_item(const SlipMap *map, const SlipLayer *layer, const SlipObject *object);

typedef enum {
    SLIP_FROM_NOWHERE,
    SLIP_FROM_ITSELF,
    SLIP_FROM_TEMPLATE,
    SLIP_FROM_TILE,
    SLIP_FROM_ALIAS,
    SLIP_FROM_CLASS,
    SLIP_FROM_PROJECT,
} SlipValueSource;

/* A property, and where it came from. */
typedef struct {
    const SlipProperty *property; /* NULL when there is none */
    const char *file;             /* that it is written in, and its references are relative to */
    SlipValueSource source;
    const SlipAlias *alias; /* with SLIP_FROM_ALIAS */
    const char *class_name; /* with SLIP_FROM_CLASS */
    const SlipLayer *layer; /* unless NULL, the value is inherited from this, and `source` is its */
} SlipItemValue;

SlipItemValue slip_item_value(SlipItem item, const char *key);

/* The class that the item has in its file, or "". */
const char *slip_item_written_class(SlipItem item);

/* The class or entity type that an object or a cell plays as: what the last alias says that it
 * `is`, or else its written class. Only an alias that tests the class overrides one that Slipway
 * knows. The player's own types stand for PlayerStart. `alias`, unless NULL, receives the one that
 * decided, or NULL. */
const char *slip_item_class(SlipItem item, const SlipAlias **alias);

/* The short forms, for an object. */
static inline SlipItemValue slip_object_value(const SlipMap *map, const SlipObject *object,
                                              const char *key)
{
    return slip_item_value(slip_object_item(map, NULL, object), key);
}

static inline const char *slip_object_class_name(const SlipMap *map, const SlipObject *object)
{
    return slip_item_class(slip_object_item(map, NULL, object), NULL);
}

/* Whether the item passes an alias's tests. */
bool slip_alias_matches(const SlipAlias *alias, SlipItem item);

/* Whether any tile of the map's tilesets would, if it were painted in this layer. */
bool slip_alias_may_match_cells(const SlipAlias *alias, const SlipMap *map, const SlipLayer *layer);

/* Whether the map at `path` passes its `map` test. */
bool slip_alias_covers_map(const SlipAlias *alias, const char *path);

/* Whether an alias tells Slipway not to read this property of the item. */
bool slip_item_ignores(SlipItem item, const char *key);

/* An item's Collision, which a misspelt value does not change. `value` may be NULL.
 *
 * An object of one of Slipway's classes or entity types has only a Collision that is meant for it:
 * its own, its template's, its class's, or that of an alias that tests its class or name. */
SlipCollision slip_item_collision(SlipItem item, SlipItemValue *value);

/* The same for any field of slip_collision_schema. `surface` is left as it is if nothing has one.
 */
SlipItemValue slip_item_surface_value(SlipItem item, const SlipField *field, SlipSurface *surface);

/* `base`, with each value that the item has or inherits. */
SlipSurface slip_item_surface(SlipItem item, SlipSurface base);

static inline SlipCollision slip_layer_collision(const SlipMap *map, const SlipLayer *layer)
{
    return slip_item_collision(slip_layer_item(map, layer), NULL);
}

/* Of a tile in a layer. Flips are left to the caller. */
static inline SlipCollision slip_cell_collision(const SlipMap *map, const SlipLayer *layer,
                                                SlipGid gid)
{
    return slip_item_collision(slip_tile_item(map, layer, gid), NULL);
}

static inline SlipCollision slip_object_collision(const SlipMap *map, const SlipLayer *layer,
                                                  const SlipObject *object)
{
    return slip_item_collision(slip_object_item(map, layer, object), NULL);
}
