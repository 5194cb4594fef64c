/* The pieces that an infinite map's file cuts a layer into. */
#pragma once

#include "map/map.h"

/* The chunks that hold a tile, as SlipRect, from top to bottom and left to right. */
GArray *slip_list_chunks(const SlipMap *map, const SlipTileGrid *grid);
