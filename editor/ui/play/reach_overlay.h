/* Shows on the edit canvas how far a jump reaches from the ledge under the pointer, while the
 * "jump-reach" setting is on. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/play/session.h"

/* It borrows the session, and lasts until the canvas is disposed. */
void slip_reach_overlay_attach(SlipCanvas *canvas, SlipPlaySession *session);
