/* Where the eight spots of a Wang tile are on its picture. */
#pragma once

#include "map/tileset.h"

#include <cairo.h>

/* Whether a set of this kind gives the spot a terrain. */
bool slip_wang_uses_spot(SlipWangKind kind, int spot);

/* A spot's column and row when the tile is cut into three by three. */
SlipRect slip_wang_spot_cell(int spot);

/* The spot at a point of the tile (from 0 to 1), or -1 in the middle of a mixed tile. */
int slip_wang_spot_at(SlipWangKind kind, SlipPoint within);

/* Tints each spot of a tile with the colour of its terrain. */
void slip_wang_draw_tile(cairo_t *cairo, const SlipWangSet *set, guint32 tile_id, SlipBox box);

/* A tile's colours in a set: all zeros when the set does not list it. */
SlipWangTile slip_wang_find_tile(const SlipWangSet *set, guint32 tile_id);
