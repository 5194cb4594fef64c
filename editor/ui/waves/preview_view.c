#include "ui/waves/preview_private.h"

#include "base/i18n.h"
#include "game/formulas.h"

#include <math.h>

/* Tiles. */
#define SURROUNDINGS 1.5
#define ROOM_FOR_SHOTS 6.0

#define GREATEST_TILE 16.0 /* widget pixels */
#define TEXT_INSET 8

static const SlipColor night = SLIP_RGB(0x1b1f2e);

G_DEFINE_FINAL_TYPE(SlipWavePreview, slip_wave_preview, GTK_TYPE_DRAWING_AREA)

SlipWaveFigure slip_wave_preview_figure(SlipWavePreview *self)
{
    const SlipWaveBuffer *buffer = self->buffer;
    return slip_wave_figure(slip_panel_map(buffer->panel), buffer->wave, buffer->point);
}

SlipPoint slip_wave_preview_locate(SlipWavePreview *self, SlipPoint tiles)
{
    SlipWaveFigure figure = slip_wave_preview_figure(self);
    return slip_camera_to_widget(&self->camera, slip_figure_to_map(&figure, tiles));
}

const SlipWorld *slip_wave_preview_world(SlipWavePreview *self)
{
    return self->run ? slip_wave_run_world(self->run) : NULL;
}

static void end_run(SlipWavePreview *self)
{
    slip_world_painter_clear(&self->painter);
    g_clear_pointer(&self->run, slip_wave_run_free);
    g_clear_error(&self->error);
}

static void update_clock(SlipWavePreview *self);

static void ensure_run(SlipWavePreview *self)
{
    if (!self->is_stale)
        return;
    SlipWaveBuffer *buffer = self->buffer;
    end_run(self);
    self->is_stale = false;
    self->run = slip_wave_run_new(slip_panel_document(buffer->panel), buffer->wave, buffer->point,
                                  self->tick, &self->error);
    update_clock(self);
}

void slip_wave_preview_forget_backdrop(SlipWavePreview *self)
{
    g_clear_pointer(&self->backdrop, cairo_surface_destroy);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void aim_camera(SlipWavePreview *self, const SlipWaveFigure *figure, int width, int height)
{
    SlipBox sweep = slip_wave_sweep_box(figure->wave);
    sweep.height += ROOM_FOR_SHOTS;
    SlipBox shown =
        slip_box_grown(slip_box_union(sweep, slip_wave_extent(figure->wave)), SURROUNDINGS);
    SlipBox box = slip_figure_box_to_map(figure, shown);

    SlipCamera camera = {slip_box_center(box), fmin(width / box.width, height / box.height), width,
                         height, gtk_widget_get_scale_factor(GTK_WIDGET(self))};
    camera.zoom = fmin(camera.zoom, GREATEST_TILE / figure->map->tile_width);
    const SlipCamera *before = &self->camera;
    if (self->buffer->is_dragging) {
        camera.center = before->center;
        camera.zoom = before->zoom;
    }

    if (camera.center.x != before->center.x || camera.center.y != before->center.y ||
        camera.zoom != before->zoom || width != before->width || height != before->height ||
        camera.scale != before->scale)
        g_clear_pointer(&self->backdrop, cairo_surface_destroy);
    self->camera = camera;
}

/* The level, dimmed so that small enemies stand out from it. */
static cairo_surface_t *paint_backdrop(const SlipCamera *camera, const SlipMap *map,
                                       SlipPictures *pictures)
{
    cairo_surface_t *surface = slip_surface_new(camera->width, camera->height, camera->scale);
    g_autoptr(SlipMapView) view = slip_map_view_new(pictures, map);
    SlipMapViewOptions options = {.backdrop = night, .surround = slip_black};
    slip_map_view_paint(view, slip_camera_viewport(camera), &options, slip_surface_pixels(surface));
    cairo_surface_mark_dirty(surface);

    cairo_t *cr = cairo_create(surface);
    slip_set_color(cr, night, 0.5);
    cairo_paint(cr);
    cairo_destroy(cr);
    return surface;
}

static void paint_handles(SlipWavePreview *self, const SlipWaveFigure *figure,
                          const SlipCanvasFrame *frame)
{
    g_autoptr(GArray) handles = slip_wave_handles(figure->wave, true);
    for (guint i = 0; i < handles->len; i++) {
        const SlipWaveHandle *handle = &g_array_index(handles, SlipWaveHandle, i);
        slip_figure_paint_handle(figure, frame, handle,
                                 gtk_widget_has_focus(GTK_WIDGET(self)) &&
                                     handle->index == self->current_point);
    }
}

/* The wave's time, or why it cannot play. */
static void paint_caption(SlipWavePreview *self, cairo_t *cr)
{
    const SlipWorld *world = slip_wave_preview_world(self);
    g_autofree char *text = world
                                ? g_strdup_printf(_("%.1f s"), slip_seconds(slip_world_tick(world)))
                                : g_utf8_make_valid(slip_error_reason(self->error), -1);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    pango_layout_set_width(layout, (self->camera.width - 2 * TEXT_INSET) * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);

    int height;
    pango_layout_get_pixel_size(layout, NULL, &height);
    slip_set_color(cr, slip_white, 0.85);
    cairo_move_to(cr, TEXT_INSET, world ? self->camera.height - height - TEXT_INSET : TEXT_INSET);
    pango_cairo_show_layout(cr, layout);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    SlipWavePreview *self = SLIP_WAVE_PREVIEW(area);
    SlipWaveFigure figure = slip_wave_preview_figure(self);
    SlipPictures *pictures = slip_context_pictures(slip_panel_context(self->buffer->panel));
    ensure_run(self);
    aim_camera(self, &figure, width, height);
    if (!self->backdrop)
        self->backdrop = paint_backdrop(&self->camera, figure.map, pictures);

    cairo_surface_t *picture = slip_surface_new(width, height, self->camera.scale);
    SlipCanvasFrame frame = {&self->camera, slip_camera_visible(&self->camera),
                             cairo_create(picture), slip_surface_pixels(picture)};
    cairo_set_source_surface(frame.cr, self->backdrop, 0, 0);
    cairo_paint(frame.cr);
    if (self->run) {
        slip_figure_paint_sweep(&figure, &frame, 0.5);
        slip_figure_paint_dive(&figure, &frame);
        slip_world_painter_paint(&self->painter, &frame, slip_wave_preview_world(self), pictures);
        paint_handles(self, &figure, &frame);
    }
    paint_caption(self, frame.cr);
    cairo_destroy(frame.cr);

    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(picture);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    SlipWavePreview *self = SLIP_WAVE_PREVIEW(widget);
    int due = slip_pacer_advance(&self->pacer, gdk_frame_clock_get_frame_time(clock));
    if (self->is_stale || !self->run || due == 0)
        return G_SOURCE_CONTINUE;

    for (; due > 0; due--)
        slip_wave_run_step(self->run);
    self->tick = slip_world_tick(slip_wave_preview_world(self));
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

static void update_clock(SlipWavePreview *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    bool runs = self->is_playing && !self->error && gtk_widget_get_mapped(widget);
    if (runs && !self->clock) {
        self->pacer = (SlipPacer){0};
        self->clock = gtk_widget_add_tick_callback(widget, on_frame, NULL, NULL);
    } else if (!runs && self->clock) {
        gtk_widget_remove_tick_callback(widget, self->clock);
        self->clock = 0;
    }
}

bool slip_wave_preview_toggle_playing(SlipWavePreview *self)
{
    self->is_playing = !self->is_playing;
    update_clock(self);
    return self->is_playing;
}

void slip_wave_preview_show(SlipWavePreview *self, SlipWaveBuffer *buffer)
{
    self->buffer = buffer;
    self->is_stale = true;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void slip_wave_preview_restart(SlipWavePreview *self)
{
    self->tick = 0;
    slip_wave_preview_show(self, self->buffer);
}

static void slip_wave_preview_finalize(GObject *object)
{
    SlipWavePreview *self = SLIP_WAVE_PREVIEW(object);
    end_run(self);
    g_clear_pointer(&self->backdrop, cairo_surface_destroy);
    G_OBJECT_CLASS(slip_wave_preview_parent_class)->finalize(object);
}

static void slip_wave_preview_class_init(SlipWavePreviewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_wave_preview_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "wavepreview");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void slip_wave_preview_init(SlipWavePreview *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->is_stale = self->is_playing = true;
    self->camera = (SlipCamera){.zoom = 1, .scale = 1};
    gtk_widget_set_focusable(widget, true);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    slip_widget_set_label(widget, _("Preview of the Wave, and Its Dive Path"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_after(self, "map", G_CALLBACK(update_clock), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(update_clock), NULL);
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
    slip_wave_preview_add_input(self);
}
