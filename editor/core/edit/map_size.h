/* Resizing a map, undoably. Its other settings are rows of core/inspector.h. */
#pragma once

#include "core/document/document.h"

/* All is in cells. The content moves right and down by the shift, objects and image layers too.
 * Tiles that end up outside are dropped; objects are kept. */
bool slip_edit_resize_map(SlipDocument *document, int width, int height, int shift_x, int shift_y,
                          GError **error);
