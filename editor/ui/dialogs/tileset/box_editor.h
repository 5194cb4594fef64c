/* One tile, enlarged, with its collision rectangles. Dragging draws a new one, moves one, or
 * resizes it by a corner, in whole pixels of the tile.
 *
 *     "chosen"  ()                       another rectangle is current
 *     "edited"  (const SlipBox *box)     the current one was dragged there, or drawn if it is new
 */
#pragma once

#include "ui/dialogs/tileset/page.h"

#define SLIP_TYPE_BOX_EDITOR (slip_box_editor_get_type())
G_DECLARE_FINAL_TYPE(SlipBoxEditor, slip_box_editor, SLIP, BOX_EDITOR, GtkDrawingArea)

/* It shows the first picked tile. */
SlipBoxEditor *slip_box_editor_new(const SlipTilesetWork *work);

/* An index into slip_tile_boxes(). One past the end is a rectangle that is being drawn. */
guint slip_box_editor_current(SlipBoxEditor *self);
void slip_box_editor_set_current(SlipBoxEditor *self, guint index);

/* A tile's collision rectangles, as SlipBox. `tile` may be NULL. */
GArray *slip_tile_boxes(const SlipTile *tile);

/* The size of a tile's picture, in pixels. */
SlipPoint slip_tile_picture_size(const SlipTileset *tileset, guint32 id);
