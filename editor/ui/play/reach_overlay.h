/* Shows on the edit canvas how far a jump reaches from the ledge under the pointer, while the
 * "jump-reach" setting is on. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/play/session.h"

typedef struct SlipReachOverlay SlipReachOverlay;

/* Borrows both. */
SlipReachOverlay *slip_reach_overlay_new(SlipCanvas *canvas, SlipPlaySession *session);
void slip_reach_overlay_free(SlipReachOverlay *overlay);
