/* Paints a running game with cairo, and over it what the player never sees.
 *
 * `area` is where the world's view lies in the target. */
#pragma once

#include "ui/play/session.h"

/* Translated, also for chunks, whose category files have no keyword for. */
const char *slip_category_label(SlipCategory category);

/* Crisp when enlarged. The frame is not needed once this returns. */
void slip_paint_game_frame(cairo_t *cr, SlipPixels frame, SlipBox area);

/* Colliders, the grid, the battlefield, pool meters and the tick's cost, as the settings ask, and a
 * frame round the inspected entity. It uses all of `room`, which holds `area`. */
bool slip_play_has_overlays(SlipPlaySession *session);
void slip_paint_play_overlays(cairo_t *cr, SlipPlaySession *session, SlipBox area, SlipBox room);
