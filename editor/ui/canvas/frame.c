#include "ui/canvas/frame.h"

#define CROP_MARGIN 8

const SlipColor slip_white = SLIP_RGB(0xffffff);
const SlipColor slip_black = SLIP_RGB(0x000000);
const SlipColor slip_wire_color = SLIP_RGB(0xf9f06b);
const SlipColor slip_selection_color = SLIP_RGB(0x3584e4);

SlipPainter slip_frame_begin_painter(const SlipCanvasFrame *frame, SlipPictures *pictures)
{
    cairo_surface_flush(cairo_get_target(frame->cr));
    SlipViewport viewport = slip_camera_viewport(frame->camera);
    return (SlipPainter){.pictures = pictures,
                         .target = frame->pixels,
                         .zoom = viewport.zoom,
                         .corner = {viewport.x, viewport.y},
                         .smooth = true};
}

void slip_frame_end_painter(const SlipCanvasFrame *frame)
{
    cairo_surface_mark_dirty(cairo_get_target(frame->cr));
}

SlipBox slip_frame_crop(const SlipCanvasFrame *frame, SlipBox box)
{
    double max_x = frame->camera->width + CROP_MARGIN;
    double max_y = frame->camera->height + CROP_MARGIN;
    double left = CLAMP(box.x, -CROP_MARGIN, max_x);
    double top = CLAMP(box.y, -CROP_MARGIN, max_y);
    double right = CLAMP(box.x + box.width, -CROP_MARGIN, max_x);
    double bottom = CLAMP(box.y + box.height, -CROP_MARGIN, max_y);
    return (SlipBox){left, top, right - left, bottom - top};
}

void slip_outline_box(cairo_t *cr, SlipBox box)
{
    cairo_rectangle(cr, box.x + 0.5, box.y + 0.5, MAX(box.width - 1, 0), MAX(box.height - 1, 0));
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

void slip_stroke_with_rim(cairo_t *cr, SlipColor color, double width, double alpha)
{
    slip_set_color(cr, slip_black, 0.4 * alpha);
    cairo_set_line_width(cr, width + 2);
    cairo_stroke_preserve(cr);
    slip_set_color(cr, color, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}
