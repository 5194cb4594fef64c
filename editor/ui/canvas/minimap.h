/* The whole level in small, with a frame around what the canvas shows. Dragging it pans. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/context/context.h"

#define SLIP_TYPE_MINIMAP (slip_minimap_get_type())
G_DECLARE_FINAL_TYPE(SlipMinimap, slip_minimap, SLIP, MINIMAP, GtkWidget)

SlipMinimap *slip_minimap_new(SlipContext *context);

/* The canvas of the context's current level, or NULL. */
void slip_minimap_set_canvas(SlipMinimap *self, SlipCanvas *canvas);
