/* Tiled's custom properties. Values stay text, so a save changes only what was edited. */
#pragma once

#include "map/extras.h"

#include <stdbool.h>

typedef enum {
    SLIP_PROPERTY_STRING,
    SLIP_PROPERTY_INT,
    SLIP_PROPERTY_FLOAT,
    SLIP_PROPERTY_BOOL,
    SLIP_PROPERTY_COLOR,
    SLIP_PROPERTY_FILE,
    SLIP_PROPERTY_OBJECT,
    SLIP_PROPERTY_CLASS,
    SLIP_PROPERTY_LIST,
} SlipPropertyType;

/* Of SlipProperty, which it owns, in file order. NULL is an empty list everywhere. */
typedef GPtrArray SlipProperties;

typedef struct {
    char *name; /* "" for a list's item */
    SlipPropertyType type;
    char *value;             /* "" for a class or list */
    char *custom_type;       /* Tiled's `propertytype`, or NULL */
    SlipProperties *members; /* of a class or list */
    int line;
    SlipExtras *extras;
} SlipProperty;

SlipProperty *slip_property_new(const char *name, SlipPropertyType type, const char *value);
bool slip_property_has_members(const SlipProperty *property);
SlipProperty *slip_property_copy(const SlipProperty *property);
void slip_property_free(SlipProperty *property);

/* Takes `property`, and makes the list on first use. */
void slip_properties_append(SlipProperties **properties, SlipProperty *property);
SlipProperties *slip_properties_copy(const SlipProperties *properties);
void slip_properties_free(SlipProperties *properties);
guint slip_properties_count(const SlipProperties *properties);

/* Names match in any letter case. An exact match wins, and then the last. */
SlipProperty *slip_properties_find(const SlipProperties *properties, const char *name);
void slip_properties_set(SlipProperties **properties, const char *name, SlipPropertyType type,
                         const char *value);
bool slip_properties_remove(SlipProperties *properties, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipProperty, slip_property_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipProperties, slip_properties_free)
