/* A layouts file: what rides on boats. The file owns its layouts, and a layout its riders.
 *
 * `comments` are the XML comments before an element, and `last_comments` those after its last
 * child. Either may be NULL. */
#pragma once

#include "base/files.h"
#include "map/properties.h"
#include "schema/fields.h"

typedef struct {
    char *type;
    double x, y;              /* its centre, from the boat's bottom-left corner */
    SlipProperties *settings; /* its other attributes, as text: fields of its type */
    GStrv comments;
    int line;
} SlipRider;

typedef struct {
    char *name;
    char *tag;         /* of the chunk that is its hull */
    GPtrArray *riders; /* SlipRider */
    GStrv comments, last_comments;
    int line;
} SlipLayout;

typedef struct {
    char *path;
    GPtrArray *layouts; /* SlipLayout */
    GStrv comments, last_comments;
} SlipLayouts;

extern const SlipSchema slip_layout_schema; /* SlipLayout */
extern const SlipSchema slip_rider_schema;  /* SlipRider */

SlipLayouts *slip_layouts_new(const char *path);
SlipLayouts *slip_layouts_load(SlipFiles *files, const char *path, GError **error);
SlipLayouts *slip_layouts_copy(const SlipLayouts *layouts);
GBytes *slip_layouts_write(const SlipLayouts *layouts);
void slip_layouts_free(SlipLayouts *layouts);

/* By name in any letter case, or NULL. */
SlipLayout *slip_layouts_find(const SlipLayouts *layouts, const char *name);

/* These append, and the result belongs to what it was added to. */
SlipLayout *slip_layouts_add(SlipLayouts *layouts, const char *name, const char *tag);
SlipLayout *slip_layouts_add_copy(SlipLayouts *layouts, const SlipLayout *layout, const char *name);
SlipRider *slip_layout_add_rider(SlipLayout *layout, const char *type, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipLayouts, slip_layouts_free)
