/* The strip under the canvas that sets the moment at which the level is previewed, or lets it run.
 * It draws that moment on the canvas, with the player's view, which is dragged by its name tag. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/play/session.h"

#define SLIP_TYPE_TIME_SLIDER (slip_time_slider_get_type())
G_DECLARE_FINAL_TYPE(SlipTimeSlider, slip_time_slider, SLIP, TIME_SLIDER, GtkBox)

/* Borrows both until it is disposed. */
GtkWidget *slip_time_slider_new(SlipPlaySession *session, SlipCanvas *canvas);

/* What the canvas shows in motion, or NULL. */
const SlipWorld *slip_time_slider_world(SlipTimeSlider *self);
