#include "ui/boats/card.h"

#include "core/boats/picture.h"
#include "ui/canvas/marks.h"
#include "ui/widgets/pixel_view.h"

/* Widget pixels. */
#define CORNER_RADIUS 5
#define PADDING 3

typedef struct {
    const SlipBoats *boats;
    const SlipBoatPlan *plan;
    SlipPictures *pictures;
} Subject;

static void paint_boat(SlipPixels target, void *data)
{
    const Subject *subject = data;
    slip_boat_thumbnail(subject->boats, subject->plan, subject->pictures, target);
}

void slip_paint_layout_card(GtkWidget *widget, cairo_t *cr, SlipBox box, const SlipBoats *boats,
                            const SlipBoatPlan *plan, SlipPictures *pictures)
{
    SlipColor color = slip_layout_color(boats, plan->layout->name);
    slip_trace_rounded_box(cr, slip_box_grown(box, -1), CORNER_RADIUS);
    slip_set_color(cr, slip_white, 1);
    cairo_fill_preserve(cr);
    slip_set_color(cr, color, 0.4);
    cairo_fill_preserve(cr);
    slip_set_color(cr, color, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);

    Subject subject = {boats, plan, pictures};
    slip_pixels_draw(widget, cr, slip_box_grown(box, -PADDING), paint_boat, &subject);
}
