#include "ui/entities/run_drawing.h"

#include "ui/widgets/pixel_view.h"

#include <math.h>

#define CHART_MARGIN 5

/* Sprites are drawn for a game's sky, and their
 * outlines would be lost on a dark window. */
void slip_draw_run_backdrop(cairo_t *cairo, int width, int height, double tile)
{
    cairo_pattern_t *sky = cairo_pattern_create_linear(0, 0, 0, height);
    cairo_pattern_add_color_stop_rgb(sky, 0, 0.55, 0.76, 0.93);
    cairo_pattern_add_color_stop_rgb(sky, 1, 0.87, 0.94, 0.97);
    cairo_set_source(cairo, sky);
    cairo_paint(cairo);
    cairo_pattern_destroy(sky);

    cairo_set_source_rgb(cairo, 0.27, 0.31, 0.42);
    slip_fill_box(cairo, (SlipBox){0, height - tile, width, tile});

    cairo_set_source_rgba(cairo, 1, 1, 1, 0.22);
    for (int i = 1; i * tile < width; i++) {
        cairo_rectangle(cairo, round(i * tile), 0, 1, height);
        cairo_rectangle(cairo, 0, round(i * tile), width, 1);
    }
    cairo_fill(cairo);
}

static void draw_scales(cairo_t *cairo, const SlipTypeRun *run, int width, int height)
{
    uint32_t length = slip_type_run_length(run);
    double largest = 2;
    for (uint32_t tick = 0; tick <= length; tick++)
        largest = fmax(largest, slip_type_run_scale(run, tick));

    double rise = (height - CHART_MARGIN) / largest;
    for (uint32_t tick = 0; tick <= length; tick++)
        cairo_line_to(cairo, (double)width * tick / length,
                      height - rise * slip_type_run_scale(run, tick));
    cairo_set_source_rgb(cairo, SLIP_ACCENT_RGB);
    cairo_set_line_width(cairo, 2);
    cairo_stroke_preserve(cairo);
    cairo_line_to(cairo, width, height);
    cairo_line_to(cairo, 0, height);
    cairo_set_source_rgba(cairo, SLIP_ACCENT_RGB, 0.2);
    cairo_fill(cairo);
}

/* It has its name if there is room for it. */
static void draw_band(GtkWidget *widget, cairo_t *cairo, SlipBox box, const char *state,
                      bool is_strong)
{
    cairo_set_source_rgba(cairo, SLIP_ACCENT_RGB, is_strong ? 0.32 : 0.14);
    slip_fill_box(cairo, box);
    if (box.width < 2 * CHART_MARGIN)
        return;

    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, state);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    if (width + 2 * CHART_MARGIN > box.width)
        return;
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
    gdk_cairo_set_source_rgba(cairo, &ink);
    cairo_move_to(cairo, box.x + CHART_MARGIN, round((box.height - height) / 2));
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}

static void draw_states(GtkWidget *widget, cairo_t *cairo, const SlipTypeRun *run, int width,
                        int height)
{
    uint32_t length = slip_type_run_length(run);
    bool is_strong = false;
    for (uint32_t start = 0, end = 1; start < length; end++) {
        const char *state = slip_type_run_state(run, start);
        if (end < length && slip_type_run_state(run, end) == state)
            continue;
        double left = round((double)width * start / length);
        if (state)
            draw_band(widget, cairo,
                      (SlipBox){left, 0, round((double)width * end / length) - left, height}, state,
                      is_strong);
        is_strong = !is_strong;
        start = end;
    }
}

void slip_draw_run_chart(GtkWidget *widget, cairo_t *cairo, const SlipTypeRun *run)
{
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    if (slip_type_run_state(run, 0))
        draw_states(widget, cairo, run, width, height);
    else
        draw_scales(cairo, run, width, height);

    double share = (double)slip_world_tick(slip_type_run_world(run)) / slip_type_run_length(run);
    cairo_rectangle(cairo, round((width - 2.0) * share), 0, 2, height);
    cairo_set_source_rgb(cairo, 0.9, 0.38, 0);
    cairo_fill(cairo);
}
