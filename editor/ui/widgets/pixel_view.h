/* Puts the pictures of sdl/thumbnails.h on screen, one of their pixels to one of the display's. */
#pragma once

#include "sdl/thumbnails.h"

#include <gtk/gtk.h>

/* Adwaita's blue, as arguments for cairo. */
#define SLIP_ACCENT_RGB 0.21, 0.52, 0.89

/* An ARGB32 surface for `width` × `height` widget pixels. */
cairo_surface_t *slip_surface_new(int width, int height, int scale);
SlipPixels slip_surface_pixels(cairo_surface_t *surface);

void slip_set_color(cairo_t *cr, SlipColor color, double alpha);
void slip_fill_box(cairo_t *cr, SlipBox box);

/* `target` starts clear. */
typedef void (*SlipPaintFunc)(SlipPixels target, void *data);

/* A surface that covers `width` × `height` of the widget, at its display's scale. */
cairo_surface_t *slip_pixels_paint(GtkWidget *widget, int width, int height, SlipPaintFunc paint,
                                   void *data);

/* Paints into a box of the widget that is being drawn. */
void slip_pixels_draw(GtkWidget *widget, cairo_t *cairo, SlipBox box, SlipPaintFunc paint,
                      void *data);

/* A widget that paints itself whenever it is drawn. `free_data` may be NULL. */
GtkWidget *slip_pixel_view_new(int width, int height, SlipPaintFunc paint, void *data,
                               GDestroyNotify free_data);

/* For a widget that is being drawn: has it drawn in the next frame too. */
void slip_draw_again(GtkWidget *widget);

/* The grey squares that show where a picture is clear. */
void slip_draw_checkerboard(cairo_t *cairo, SlipBox box);

/* Strokes the current path so that it stands out on any picture. */
void slip_draw_selection(cairo_t *cairo);
