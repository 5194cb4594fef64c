/* Paints a running game with cairo, and over it what the player never sees.
 *
 * `area` is where the world's view lies in the target. */
#pragma once

#include "ui/play/session.h"

/* Translated, also for chunks, whose category files have no keyword for. */
const char *slip_category_label(SlipCategory category);

/* Crisp when enlarged. The frame is not needed once this returns. */
void slip_snapshot_game_frame(GtkSnapshot *snapshot, SlipPixels frame, SlipBox area);

/* Colliders, the grid, the battlefield, pool meters and the tick's cost, as the settings ask, and a
 * frame round the inspected entity. It uses all of `room`, which holds `area`. */
void slip_snapshot_play_overlays(GtkSnapshot *snapshot, SlipPlaySession *session, SlipBox area,
                                 SlipBox room);
