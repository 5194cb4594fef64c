/* Shows on the edit canvas the path that the last run's inputs take through the level as it is. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/play/session.h"

/* The canvas is disposed first. The session emits nothing from then until it is disposed too. */
void slip_trail_overlay_attach(SlipCanvas *canvas, SlipPlaySession *session);
