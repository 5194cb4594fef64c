/* Shows on the canvas when each spawner spawns: in a line under it, or, for the selected one, as a
 * timetable whose beats can be dragged. */
#pragma once

#include "ui/canvas/canvas.h"

/* It borrows all that it is given, and lasts until the canvas is disposed. */
void slip_spawner_overlay_attach(SlipCanvas *canvas, SlipEditor *editor, SlipPictures *pictures,
                                 SlipSettings *settings);

/* Such as "5 times, every 0.4 s from 1 s". The caller frees it. */
char *slip_spawner_describe(const SlipSpawnerFields *fields);
bool slip_spawner_is_triggered(SlipDocument *document, guint32 id);
