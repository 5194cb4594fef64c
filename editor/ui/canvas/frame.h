/* One picture of the canvas as it is being drawn, and the strokes that its painters share. */
#pragma once

#include "ui/canvas/camera.h"
#include "ui/widgets/pixel_view.h"

typedef struct {
    const SlipCamera *camera;
    SlipBox visible;   /* map pixels */
    cairo_t *cr;       /* in widget pixels */
    SlipPixels pixels; /* the same picture, in device pixels */
} SlipCanvasFrame;

#define SLIP_RGB(hex)                                                                              \
    {                                                                                              \
        true, ((hex) >> 16) & 0xff, ((hex) >> 8) & 0xff, (hex)&0xff, 0xff                          \
    }

extern const SlipColor slip_white, slip_black, slip_selection_color, slip_wire_color;

/* A painter of pictures on the frame's pixels. Nothing is drawn with cairo until it is ended. */
SlipPainter slip_frame_begin_painter(const SlipCanvasFrame *frame, SlipPictures *pictures);
void slip_frame_end_painter(const SlipCanvasFrame *frame);

/* Cuts a box in widget pixels down to a little more than the widget, because cairo's coordinates
 * overflow on a large object at a high zoom. */
SlipBox slip_frame_crop(const SlipCanvasFrame *frame, SlipBox box);

/* Draws a crisp line along the inside of a box in widget pixels. */
void slip_outline_box(cairo_t *cr, SlipBox box);

/* Strokes the path over a dark rim, so that it shows on any art. */
void slip_stroke_with_rim(cairo_t *cr, SlipColor color, double width, double alpha);
