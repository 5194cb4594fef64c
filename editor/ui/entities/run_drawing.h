/* The parts of a type's preview that are not the game's own picture. */
#pragma once

#include "core/entities/type_run.h"

#include <gtk/gtk.h>

/* `tile` is in pixels. The bottom row is the floor. */
void slip_draw_run_backdrop(cairo_t *cairo, int width, int height, double tile);

/* Fills a widget with the run's states over time, or else its scale, and marks the present. */
void slip_draw_run_chart(GtkWidget *widget, cairo_t *cairo, const SlipTypeRun *run);
