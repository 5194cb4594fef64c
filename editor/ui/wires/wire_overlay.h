/* Draws the wires of the selected objects, each with a tag that opens its menu. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/context/context.h"

/* It lasts as long as the canvas, which must be inside `page`, where its menus go. */
void slip_wire_overlay_attach(SlipCanvas *canvas, SlipEditor *editor, SlipContext *context,
                              GtkWidget *page);
