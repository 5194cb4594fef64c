/* How one tile looks at a given time, and where it lies in its cell or object. */
#pragma once

#include "map/tileset.h"
#include "scene/piece.h"

typedef struct {
    const SlipImage *image; /* borrowed; NULL when the tile or its tileset is missing */
    SlipRect part;
    double since, until; /* seconds between which it looks so: infinite unless it is animated */
} SlipTileLook;

/* In both, `tileset` may be NULL. */
SlipTileLook slip_tile_look(const SlipTileset *tileset, guint32 id, double time);
SlipTileFit slip_tileset_fit(const SlipTileset *tileset);

/* The size that a tile takes in a layer whose cells have the size `cell`. */
SlipPoint slip_tile_size(const SlipTileset *tileset, const SlipTileLook *look, SlipPoint cell);

/* An untinted piece that shows the tile stretched to `box`, with its tileset's offset and fill
 * mode. A diagonal flip swaps the sides of the box about its bottom-left corner. */
SlipPiece slip_tile_piece(const SlipTileset *tileset, const SlipTileLook *look, SlipGid flips,
                          SlipBox box);
