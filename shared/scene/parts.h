/* What a scene makes of the parts of a map, for compiling them into a level. */
#pragma once

#include "scene/scene.h"

/* A tile object, with all that decides how it looks. */
typedef struct {
    guint32 object_id;
    const SlipTileset *tileset;
    guint32 id;
    SlipGid flips;
    SlipBox box;
    SlipPoint anchor;
    double rotation, opacity;
    SlipBox bounds;
    guint index; /* among its layer's objects, from slip_layer_props() */
} SlipProp;

/* False for an object that shows no tile. */
bool slip_object_prop(const SlipMap *map, const SlipObject *object, SlipProp *prop);

/* Of SlipProp, from back to front: those of an object layer that pass `filter`, which may be NULL.
 */
GArray *slip_layer_props(const SlipMap *map, const SlipLayer *layer, SlipObjectFilter filter,
                         void *filter_data);

SlipGridLayout slip_map_grid_layout(const SlipMap *map);

/* Of one copy of an image layer's image. */
SlipPoint slip_layer_image_size(const SlipMap *map, const SlipLayer *layer);
