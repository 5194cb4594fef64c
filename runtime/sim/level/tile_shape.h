/* The collision of a tile or an object: what was drawn, where Tiled shows it, as pieces. */
#pragma once

#include "map/map.h"
#include "sim/plan/surface.h"

/* A piece before it is in a terrain. The values that can have no effect on it are the plain ones. A
 * piece has no collision only where it is the floor of a level that is seen from above. */
typedef struct {
    SlipTerrainPiece piece;
    SlipSurface surface;
} SlipShapePiece;

/* Of SlipShapePiece, relative to the tile's cell, with the layer's offset applied. */
GArray *slip_tile_pieces(const SlipMap *map, const SlipLayer *layer, SlipGid gid);

/* Appends those of an object, in the map's tiles. */
void slip_object_pieces(GArray *pieces, const SlipMap *map, const SlipLayer *layer,
                        const SlipObject *object);

/* No piece of any of the map's tiles lies farther than this from its cell, in tiles, before its
 * layer's offset. It is a generous bound. */
double slip_tile_reach(const SlipMap *map);
