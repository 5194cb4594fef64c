/* One layer of a map: tiles, objects, an image, or a group of more layers. */
#pragma once

#include "map/object.h"

typedef enum {
    SLIP_LAYER_TILES,
    SLIP_LAYER_OBJECTS,
    SLIP_LAYER_IMAGE,
    SLIP_LAYER_GROUP,
} SlipLayerKind;

typedef enum {
    SLIP_ENCODING_CSV, /* in JSON, an array of numbers */
    SLIP_ENCODING_XML,
    SLIP_ENCODING_BASE64,
    SLIP_ENCODING_ZLIB,
    SLIP_ENCODING_GZIP,
    SLIP_ENCODING_ZSTD,
} SlipEncoding;

typedef enum {
    SLIP_DRAW_TOP_DOWN,
    SLIP_DRAW_BY_INDEX,
} SlipDrawOrder;

typedef struct SlipLayer SlipLayer;

struct SlipLayer {
    SlipLayerKind kind;
    guint32 id;
    guint32 shared_id; /* what the file says, while `id` is a stand-in */
    SlipLayer *parent; /* borrowed; NULL for a map's root */
    guint index_hint;  /* where slip_layer_index() looks first */
    char *name;        /* never NULL */
    char *class_name;  /* never NULL */
    bool visible, locked;
    double opacity;
    SlipColor tint;
    char *blend_mode; /* as Tiled spells it, or NULL */
    SlipPoint offset; /* pixels */
    SlipPoint parallax;
    SlipPoint position; /* the x and y of an old file, which have no effect beside an offset */
    SlipProperties *properties;
    int line;
    SlipExtras *extras;

    /* SLIP_LAYER_TILES */
    SlipTileGrid *tiles;
    SlipEncoding encoding;
    SlipRect area; /* the cells that its file lists, in the rare layer that is not the map's size */

    /* SLIP_LAYER_OBJECTS */
    GPtrArray *objects; /* SlipObject, owned */
    SlipColor color;
    SlipDrawOrder draw_order;

    /* SLIP_LAYER_IMAGE */
    SlipImage image;
    bool repeat_x, repeat_y;

    /* SLIP_LAYER_GROUP */
    GPtrArray *children; /* SlipLayer, owned, from bottom to top */
};

/* How a layer appears once its groups are taken into account. */
typedef struct {
    bool visible, locked;
    double opacity;
    SlipColor tint;
    SlipPoint offset;
    SlipPoint parallax;
} SlipLayerEffect;

SlipLayer *slip_layer_new(SlipLayerKind kind, const char *name);
SlipLayer *slip_layer_copy(const SlipLayer *layer); /* with the same ids, and no parent */
void slip_layer_free(SlipLayer *layer);

/* The group takes `child`. An index of -1 puts it on top. */
void slip_layer_insert(SlipLayer *group, int index, SlipLayer *child);

/* Takes a layer out of its group, and hands it to the caller. */
SlipLayer *slip_layer_detach(SlipLayer *layer);
guint slip_layer_index(const SlipLayer *layer);

/* The next layer in file order, a group before its children, or NULL after the last:
 *
 *     for (SlipLayer *layer = slip_layer_next(map->root); layer; layer = slip_layer_next(layer)) */
SlipLayer *slip_layer_next(const SlipLayer *layer);

SlipLayerEffect slip_layer_effect(const SlipLayer *layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipLayer, slip_layer_free)
