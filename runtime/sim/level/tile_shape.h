/* The collision of one tile, from its Collision property, its flips and its drawn rectangles. */
#pragma once

#include "map/map.h"
#include "sim/plan/terrain.h"

/* Of SlipTerrainPiece, relative to the tile's cell, with the layer's offset applied. */
GArray *slip_tile_pieces(const SlipMap *map, const SlipLayer *layer, SlipGid gid);

/* No piece of any of the map's tiles lies farther than this from its cell, in tiles, before its
 * layer's offset. It is a generous bound. */
double slip_tile_reach(const SlipMap *map);
