/* The rules under "aliases" in slipway.json, which say what a game's own names mean to Slipway.
 *
 * This is only their form in memory and in the file. meaning.h applies them. */
#pragma once

#include "base/json.h"
#include "map/properties.h"
#include "schema/fields.h"

/* The `is` of objects that mean nothing to Slipway, whatever their class is called. */
#define SLIP_ALIAS_IS_NONE "none"

/* A rule matches what passes all of its tests. Each is text in any letter case, in which * stands
 * for any text, and "" is no test. No string is NULL, and the rule owns them all. */
typedef struct {
    char *map;        /* the path of a map, or its end from any folder on */
    char *layer;      /* the name of a layer, or of any group around it */
    char *class_name; /* of an object, a tile, a layer or the map */
    char *name;       /* of an object or a layer */
    char *tileset;    /* its name, or its file's: of a tile or a tile object */
    char *tile;       /* its id in its tileset, or the name of its own picture's file */
    char *property;   /* one that it has or inherits */
    char *value;      /* of that property; "" is any but false */
    bool shapes;      /* its tile has collision shapes */

    char *is;            /* the class or entity type that matching objects have, or "" */
    SlipProperties *set; /* the Slipway properties that it gives, as text; may be NULL */
    GPtrArray *ignore;   /* char *, owned: names of properties that Slipway must not read */
    int line;
} SlipAlias;

/* Of SlipAlias, which it owns. Later rules win. */
typedef GPtrArray SlipAliases;

extern const SlipSchema slip_alias_schema; /* SlipAlias, but for `set` and `ignore` */

SlipAlias *slip_alias_new(void);
SlipAlias *slip_alias_copy(const SlipAlias *alias);
void slip_alias_free(SlipAlias *alias);

/* Whether both have the same tests, whatever they then do. */
bool slip_alias_same_tests(const SlipAlias *a, const SlipAlias *b);

/* Its tests, for a person: “layer “Walls”, class “Door””. */
char *slip_alias_describe(const SlipAlias *alias);

SlipAliases *slip_aliases_new(void);
SlipAliases *slip_aliases_copy(const SlipAliases *aliases);

/* Adds the rules of a JSON list, which may be NULL. Names are judged later, by
 * slip_report_wrong_aliases(). */
bool slip_aliases_read(SlipAliases *aliases, const SlipJson *json, const cJSON *list,
                       GError **error);
cJSON *slip_aliases_write(const SlipAliases *aliases);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipAlias, slip_alias_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipAliases, g_ptr_array_unref)
