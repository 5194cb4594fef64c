/* A layout's thumbnail, on a ground of its colour. */
#pragma once

#include "core/boats/boats.h"
#include "sdl/pictures.h"

#include <gtk/gtk.h>

/* `box` is in the pixels of the widget that is being drawn. */
void slip_paint_layout_card(GtkWidget *widget, cairo_t *cr, SlipBox box, const SlipBoats *boats,
                            const SlipBoatPlan *plan, SlipPictures *pictures);
