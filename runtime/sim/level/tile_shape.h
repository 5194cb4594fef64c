/* The collision of one tile, from its Collision property, its flips and its drawn rectangles. */
#pragma once

#include "map/map.h"
#include "sim/plan/terrain.h"

/* How far from its cell a tile's collision can reach, in tiles. It bounds the work that a cell
 * costs. */
#define SLIP_TILE_REACH 32

/* Of SlipTerrainPiece, relative to the tile's cell, with the layer's offset applied. */
GArray *slip_tile_pieces(const SlipMap *map, const SlipLayer *layer, SlipGid gid);
