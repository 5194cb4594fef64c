/* Adds assets and tiles to a level as they are first asked for, and each only once. */
#pragma once

#include "map/map.h"
#include "sim/plan/level.h"

typedef struct SlipArt SlipArt;

SlipArt *slip_art_new(SlipLevel *level);
void slip_art_free(SlipArt *art);

/* Each returns an asset, which borrows the image or path, or SLIP_NONE for NULL or "". */
int slip_art_image(SlipArt *art, const SlipImage *image);
int slip_art_file(SlipArt *art, const char *path, bool is_image);

/* An index into the level's tiles. `tileset` may be NULL. */
uint32_t slip_art_tile(SlipArt *art, const SlipTileset *tileset, guint32 id);

/* Clear for one that is not set. */
SlipRgba slip_rgba_of(SlipColor color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipArt, slip_art_free)
