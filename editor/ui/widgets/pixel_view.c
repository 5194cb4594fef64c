#include "ui/widgets/pixel_view.h"

#define CHECK_SIDE 8

typedef struct {
    SlipPaintFunc paint;
    void *data;
    GDestroyNotify free_data;
} Preview;

cairo_surface_t *slip_surface_new(int width, int height, int scale)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    return surface;
}

SlipPixels slip_surface_pixels(cairo_surface_t *surface)
{
    return (SlipPixels){
        .data = (uint32_t *)cairo_image_surface_get_data(surface),
        .width = cairo_image_surface_get_width(surface),
        .height = cairo_image_surface_get_height(surface),
        .stride = cairo_image_surface_get_stride(surface),
    };
}

void slip_set_color(cairo_t *cr, SlipColor color, double alpha)
{
    cairo_set_source_rgba(cr, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          alpha * color.alpha / 255.0);
}

void slip_fill_box(cairo_t *cr, SlipBox box)
{
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
}

cairo_surface_t *slip_pixels_paint(GtkWidget *widget, int width, int height, SlipPaintFunc paint,
                                   void *data)
{
    cairo_surface_t *surface = slip_surface_new(width, height, gtk_widget_get_scale_factor(widget));
    SlipPixels pixels = slip_surface_pixels(surface);
    if (pixels.data)
        paint(pixels, data);
    cairo_surface_mark_dirty(surface);
    return surface;
}

void slip_pixels_draw(GtkWidget *widget, cairo_t *cairo, SlipBox box, SlipPaintFunc paint,
                      void *data)
{
    cairo_surface_t *surface = slip_pixels_paint(widget, box.width, box.height, paint, data);
    cairo_set_source_surface(cairo, surface, box.x, box.y);
    cairo_paint(cairo);
    cairo_surface_destroy(surface);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    Preview *preview = data;
    slip_pixels_draw(GTK_WIDGET(area), cairo, (SlipBox){0, 0, width, height}, preview->paint,
                     preview->data);
}

static void preview_free(void *data)
{
    Preview *preview = data;
    if (preview->free_data)
        preview->free_data(preview->data);
    g_free(preview);
}

GtkWidget *slip_pixel_view_new(int width, int height, SlipPaintFunc paint, void *data,
                               GDestroyNotify free_data)
{
    Preview *preview = g_memdup2(&(Preview){paint, data, free_data}, sizeof(Preview));
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                   height, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, preview, preview_free);
    return area;
}

static gboolean redraw(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

void slip_draw_again(GtkWidget *widget)
{
    gtk_widget_add_tick_callback(widget, redraw, NULL, NULL);
}

void slip_draw_checkerboard(cairo_t *cairo, SlipBox box)
{
    cairo_surface_t *pair =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * CHECK_SIDE, 2 * CHECK_SIDE);
    cairo_t *pen = cairo_create(pair);
    cairo_set_source_rgba(pen, 0.5, 0.5, 0.5, 0.1);
    cairo_paint(pen);
    cairo_rectangle(pen, 0, 0, CHECK_SIDE, CHECK_SIDE);
    cairo_rectangle(pen, CHECK_SIDE, CHECK_SIDE, CHECK_SIDE, CHECK_SIDE);
    cairo_fill(pen);
    cairo_destroy(pen);

    cairo_set_source_surface(cairo, pair, box.x, box.y);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    slip_fill_box(cairo, box);
    cairo_surface_destroy(pair);
}

void slip_draw_selection(cairo_t *cairo)
{
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_set_line_width(cairo, 4);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE);
    cairo_stroke_preserve(cairo);
    cairo_set_source_rgb(cairo, SLIP_ACCENT_RGB);
    cairo_set_line_width(cairo, 2);
    cairo_stroke(cairo);
}
