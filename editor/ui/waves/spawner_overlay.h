/* Shows on the canvas when each spawner spawns: in a line under it, or, for the selected one, as a
 * timetable whose beats can be dragged. */
#pragma once

#include "ui/canvas/canvas.h"

/* It borrows the editor and the settings, and lasts until the canvas is disposed. */
void slip_spawner_overlay_attach(SlipCanvas *canvas, SlipEditor *editor, SlipPictures *pictures,
                                 SlipSettings *settings);
