/* How the editor shows what a tile or a shape does: a colour for its collision, and a small sign
 * for each of its other surfaces. */
#pragma once

#include "ui/canvas/frame.h"

#define SLIP_SMALLEST_MARKED_CELL 10.0 /* widget pixels */

SlipColor slip_collision_color(SlipCollision collision);

bool slip_surface_has_marks(const SlipSurface *surface);

/* In the room of one cell, in widget pixels. Too small a cell gets none. */
void slip_paint_surface_marks(cairo_t *cr, const SlipSurface *surface, SlipBox cell);
