#include "ui/canvas/marks.h"

#include <math.h>

/* Widget pixels. */
#define TEXT_SIZE 11
#define TAG_PADDING_X 5
#define TAG_PADDING_Y 1
#define TAG_RADIUS 4

void slip_trace_rounded_box(cairo_t *cr, SlipBox box, double radius)
{
    double left = box.x + radius, right = box.x + box.width - radius;
    double top = box.y + radius, bottom = box.y + box.height - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, top, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, left, top, radius, G_PI, G_PI + G_PI_2);
    cairo_close_path(cr);
}

SlipColor slip_ink_on(SlipColor ground)
{
    static const SlipColor dark_ink = {true, 0, 0, 0, 0xd9};
    bool is_light = 0.3 * ground.red + 0.59 * ground.green + 0.11 * ground.blue > 140;
    return is_light ? dark_ink : slip_white;
}

void slip_stroke_on_white(cairo_t *cr, SlipColor color, double opacity)
{
    slip_set_color(cr, slip_white, opacity);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    slip_set_color(cr, color, opacity);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

void slip_stroke_wire(cairo_t *cr, SlipColor color)
{
    slip_set_color(cr, slip_black, 0.75);
    cairo_set_line_width(cr, 4.5);
    cairo_stroke_preserve(cr);
    slip_set_color(cr, color, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

void slip_paint_knob(cairo_t *cr, SlipPoint center, SlipColor color)
{
    cairo_new_path(cr);
    cairo_arc(cr, center.x, center.y, SLIP_KNOB_RADIUS - 1, 0, 2 * G_PI);
    slip_set_color(cr, color, 1);
    cairo_fill_preserve(cr);
    slip_stroke_with_rim(cr, slip_white, 2, 1);
}

static PangoLayout *lay_out(PangoContext *pango, SlipCaption caption, SlipPoint *size)
{
    g_autofree char *valid = g_utf8_make_valid(caption.text, -1);
    PangoLayout *layout = pango_layout_new(pango);
    pango_layout_set_text(layout, valid, -1);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, (caption.size > 0 ? caption.size : TEXT_SIZE) *
                                                       PANGO_SCALE);
    pango_font_description_set_weight(font, caption.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, true);
    pango_layout_set_auto_dir(layout, false);
    if (caption.max_width > 0) {
        pango_layout_set_width(layout, (int)caption.max_width * PANGO_SCALE);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }

    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    *size = (SlipPoint){width, height};
    return layout;
}

static void show(cairo_t *cr, PangoLayout *layout, double x, double y)
{
    cairo_move_to(cr, round(x), round(y));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

void slip_paint_caption(GtkWidget *widget, cairo_t *cr, SlipCaption caption)
{
    SlipPoint size;
    g_autoptr(PangoLayout) layout = lay_out(gtk_widget_get_pango_context(widget), caption, &size);
    show(cr, layout, caption.at.x - size.x * caption.anchor.x,
         caption.at.y - size.y * caption.anchor.y);
}

PangoLayout *slip_tag_lay_out(PangoContext *pango, const char *text, double max_width, SlipBox *box)
{
    SlipPoint size;
    PangoLayout *layout =
        lay_out(pango, (SlipCaption){.text = text, .bold = true, .max_width = max_width}, &size);
    *box = (SlipBox){0, 0, size.x + 2 * TAG_PADDING_X, size.y + 2 * TAG_PADDING_Y};
    return layout;
}

void slip_tag_draw(cairo_t *cr, PangoLayout *layout, SlipBox box, SlipColor color)
{
    slip_trace_rounded_box(cr, box, TAG_RADIUS);
    slip_set_color(cr, color, 0.94);
    cairo_fill(cr);
    slip_set_color(cr, slip_ink_on(color), 1);
    show(cr, layout, box.x + TAG_PADDING_X, box.y + TAG_PADDING_Y);
}

void slip_paint_tag(GtkWidget *widget, cairo_t *cr, const char *text, SlipColor color,
                    SlipPoint center)
{
    SlipPoint room = {gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    SlipBox box;
    g_autoptr(PangoLayout) layout = slip_tag_lay_out(gtk_widget_get_pango_context(widget), text,
                                                     room.x - 4 * TAG_PADDING_X, &box);
    box.x = round(fmax(fmin(center.x - box.width / 2, room.x - box.width - 2), 2));
    box.y = round(fmax(fmin(center.y - box.height / 2, room.y - box.height - 2), 2));
    slip_tag_draw(cr, layout, box, color);
}
