/* The objects of a map that collide, and which of them move with a chunk. */
#pragma once

#include "game/design.h"
#include "sim/level/tile_shape.h"

typedef struct {
    const SlipLayer *layer;
    const SlipObject *object;
    GArray *pieces;   /* SlipShapePiece, in the map's tiles. There is at least one */
    SlipEdges bounds; /* of those */
    bool has_picture;
} SlipObjectShape;

/* Of SlipObjectShape, in the order of the map: all that touch `area`. */
GArray *slip_object_shapes(const SlipMap *map, SlipEdges area);

/* A chunk takes the shapes that lie wholly in the cells that it cuts. A tile object stays where its
 * picture does. With a NULL `chunk`, it is whether no chunk takes the shape. */
bool slip_shape_belongs_to(const SlipObjectShape *shape, const SlipDesign *design,
                           const SlipPlaced *chunk);
