/* The handles and readouts of overlays and charts. Positions are in widget pixels. */
#pragma once

#include "ui/canvas/frame.h"

#include <gtk/gtk.h>

#define SLIP_KNOB_RADIUS 6.0

void slip_trace_rounded_box(cairo_t *cr, SlipBox box, double radius);

/* Dark or light, whichever can be read on `ground`. */
SlipColor slip_ink_on(SlipColor ground);

/* Strokes the path two pixels wide over a white rim, which shows on dark and light alike. */
void slip_stroke_on_white(cairo_t *cr, SlipColor color, double opacity);

/* Strokes the path as a wire: bright, in a dark casing. */
void slip_stroke_wire(cairo_t *cr, SlipColor color);

/* A disc that asks to be dragged. */
void slip_paint_knob(cairo_t *cr, SlipPoint center, SlipColor color);

/* One line of small text in the widget's font, in cairo's current colour. */
typedef struct {
    const char *text;
    SlipPoint at;
    SlipPoint anchor; /* the share of the text's width and height that lies before `at` */
    double size;      /* 0 is that of a tag */
    double max_width; /* 0 is any */
    bool bold;
} SlipCaption;

void slip_paint_caption(GtkWidget *widget, cairo_t *cr, SlipCaption caption);

/* Bold text on a rounded ground, kept inside the widget. */
void slip_paint_tag(GtkWidget *widget, cairo_t *cr, const char *text, SlipColor color,
                    SlipPoint center);

/* Its two steps. The first gives the size of the ground in `box`. */
PangoLayout *slip_tag_lay_out(PangoContext *pango, const char *text, double max_width,
                              SlipBox *box);
void slip_tag_draw(cairo_t *cr, PangoLayout *layout, SlipBox box, SlipColor color);
