/* An object in a map: a shape or a tile, with a class and properties. Units are pixels. */
#pragma once

#include "map/image.h"
#include "map/properties.h"
#include "map/tile_grid.h"

#include <slipway/types.h>

/* A merge can leave two objects or layers with one id, and a save must not change that. The model
 * gives the later one a stand-in id, from here up. */
#define SLIP_FIRST_STAND_IN_ID 2000000000U

typedef enum {
    SLIP_SHAPE_RECTANGLE, /* also a tile object, which has a gid */
    SLIP_SHAPE_POINT,
    SLIP_SHAPE_ELLIPSE,
    SLIP_SHAPE_CAPSULE,
    SLIP_SHAPE_POLYGON,
    SLIP_SHAPE_POLYLINE,
    SLIP_SHAPE_TEXT,
} SlipShape;

typedef enum {
    SLIP_TEXT_LEFT,
    SLIP_TEXT_CENTER,
    SLIP_TEXT_RIGHT,
    SLIP_TEXT_JUSTIFY,
} SlipTextAlign;

typedef enum {
    SLIP_TEXT_TOP,
    SLIP_TEXT_MIDDLE,
    SLIP_TEXT_BOTTOM,
} SlipTextVerticalAlign;

typedef struct {
    char *text;
    char *font_family;
    int pixel_size;
    SlipColor color;
    bool wrap, bold, italic, underline, strikeout, kerning;
    SlipTextAlign align;
    SlipTextVerticalAlign vertical_align;
    SlipExtras *extras;
} SlipText;

/* What an instance of a template sets for itself. */
typedef enum {
    SLIP_OVERRIDE_NAME = 1 << 0,
    SLIP_OVERRIDE_CLASS = 1 << 1,
    SLIP_OVERRIDE_SIZE = 1 << 2,
    SLIP_OVERRIDE_ROTATION = 1 << 3,
    SLIP_OVERRIDE_GID = 1 << 4,
    SLIP_OVERRIDE_VISIBLE = 1 << 5,
    SLIP_OVERRIDE_SHAPE = 1 << 6,
    SLIP_OVERRIDE_OPACITY = 1 << 7,
} SlipOverride;

typedef struct SlipTemplate SlipTemplate;

/* The members of a template's instance already hold what they inherit, except for `properties`
 * and `gid`: see slip_map_object_property() and slip_map_object_tile(). */
typedef struct {
    guint32 id;
    guint32 shared_id; /* what the file says, while `id` is a stand-in */
    char *name;        /* never NULL */
    char *class_name;  /* never NULL; see slip_map_object_class() */
    SlipShape shape;
    double x, y, width, height;
    double rotation; /* degrees clockwise about (x, y) */
    double opacity;
    bool visible;
    SlipGid gid;
    GArray *points; /* SlipPoint, from (x, y); NULL unless a polygon or polyline */
    SlipText *text; /* NULL unless text */
    SlipProperties *properties;

    char *template_source;  /* the reference as written, or NULL */
    SlipTemplate *template; /* NULL when there is none or it is missing */
    guint overrides;        /* SlipOverride */

    int line;
    SlipExtras *extras;
} SlipObject;

SlipObject *slip_object_new(SlipShape shape);
SlipObject *slip_object_copy(const SlipObject *object);
void slip_object_free(SlipObject *object);

/* Starts the object afresh as this shape: with no points, or with empty text. */
void slip_object_set_shape(SlipObject *object, SlipShape shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipObject, slip_object_free)
