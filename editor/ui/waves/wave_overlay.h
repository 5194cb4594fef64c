/* Shows each wave on the canvas: its members, and the area that it sweeps. The selected one also
 * shows its motion and its dive, and has handles for both. */
#pragma once

#include "core/play/live_level.h"
#include "ui/canvas/canvas.h"

/* It borrows the editor and the live level, and lasts until the canvas is disposed. */
void slip_wave_overlay_attach(SlipCanvas *canvas, SlipEditor *editor, SlipLiveLevel *live);

/* The map pixels around all that it shows of a wave. False for any other object. */
bool slip_wave_find_area(SlipDocument *document, guint32 id, SlipBox *area);
