/* The collision of one tile, from its Collision property, its flips and its drawn rectangles. */
#pragma once

#include "sim/level/terrain.h"

/* Of SlipTerrainPiece, relative to the tile's cell, with the layer's offset applied. */
GArray *slip_tile_pieces(const SlipMap *map, const SlipLayer *layer, SlipGid gid);
