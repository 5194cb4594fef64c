/* Small pictures for the editor's panels and previews.
 *
 * Each function draws over what `target` holds: premultiplied ARGB32 (cairo's ARGB32, GDK's
 * MEMORY_DEFAULT) that the caller owns. The subject is centred, and as large as fits with its
 * proportions kept. What cannot be read shows as a placeholder. */
#pragma once

#include "game/entity_types.h"
#include "sdl/painter.h"

#include <slipway/sdl.h>

/* One tile, `time` seconds into its animation. `tileset` may be NULL, for a missing one. */
void slip_thumbnail_tile(SlipPictures *pictures, const SlipTileset *tileset, guint32 id,
                         SlipGid flips, double time, SlipPixels target);

/* A whole image, such as a tileset's. */
void slip_thumbnail_image(SlipPictures *pictures, const SlipImage *image, SlipPixels target);

/* `columns` × `rows` of the map's gids, row by row. */
void slip_thumbnail_stamp(SlipPictures *pictures, const SlipMap *map, const SlipGid *gids,
                          int columns, int rows, SlipPixels target);

/* An entity type at rest, facing right unless `left`. */
void slip_thumbnail_entity(SlipPictures *pictures, const SlipEntityType *type, bool left,
                           SlipPixels target);

/* The map's bounds, as in a minimap. The cost follows the size of `target`, not of the map. */
void slip_thumbnail_map(SlipPictures *pictures, const SlipMap *map, SlipPixels target);

/* A box of the map, in tiles, outlined among what lies round it. */
void slip_thumbnail_place(SlipPictures *pictures, const SlipMap *map, SlipBox box,
                          SlipPixels target);

/* A part of a small map, in its pixels, with its entities at rest. Its zones show only if it has
 * no pictures. The second draws the same through any painter. */
void slip_thumbnail_kit(SlipPictures *pictures, const SlipMap *map, const SlipEntityTypes *types,
                        SlipBox area, SlipPixels target);
void slip_painter_draw_kit(SlipPainter *painter, const SlipMap *map, const SlipEntityTypes *types,
                           double opacity);

/* What the player sees as the level starts, with no HUD. This one fills `target` with opaque
 * pixels, and cuts off what does not fit its proportions. */
void slip_thumbnail_level(SlipLevel *level, SlipPixels target);
