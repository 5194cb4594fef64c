/* What a map's own files say of an item, before any alias. For the files of this folder. */
#pragma once

#include "game/meaning.h"
#include "game/vocabulary.h"

static inline bool slip_item_is_cell(SlipItem item)
{
    return !item.object && item.tile.link;
}

static inline bool slip_item_is_layer(SlipItem item)
{
    return !item.object && !item.tile.link && item.layer;
}

static inline bool slip_item_is_map(SlipItem item)
{
    return !item.object && !item.tile.link && !item.layer;
}

/* Whether it plays as one of Slipway's classes or entity types. */
bool slip_item_is_actor(SlipItem item);

static inline guint slip_alias_count(const SlipMap *map)
{
    return map->vocabulary ? map->vocabulary->project->aliases->len : 0;
}

static inline const SlipAlias *slip_alias_at(const SlipMap *map, guint index)
{
    return map->vocabulary->project->aliases->pdata[index];
}

/* The item's own property, its template's or its tile's; and the default of its class. Neither
 * gives one that an alias ignores. */
SlipItemValue slip_item_written_value(SlipItem item, const char *key);
SlipItemValue slip_item_class_default(SlipItem item, const char *key);

/* As slip_alias_matches(), for one who tries many aliases and has found the item's written class.
 */
bool slip_alias_matches_with_class(const SlipAlias *alias, SlipItem item, const char *class_name);

/* The nearest layer or group whose name matches, from `layer` outwards, or NULL. */
const SlipLayer *slip_find_named_layer(const SlipLayer *layer, const char *pattern);
