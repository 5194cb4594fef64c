#include "ui/widgets/pixel_view.h"

#include "base/text.h"
#include "core/entities/type_run.h"
#include "sdl/stage.h"
#include "ui/entities/parts.h"
#include "ui/widgets/drag.h"
#include "ui/widgets/widgets.h"

#include <math.h>
#include <slipway/entity.h>

#define WIDTH 416
#define HEIGHT 224
#define CHART_HEIGHT 40
#define CHART_MARGIN 5

typedef struct {
    SlipTypeWork *work;
    GtkWidget *screen, *chart, *reading, *play_button, *error_label;
    SlipTypeRun *run; /* NULL when the types have an error */
    SlipStage *stage;
    SlipAudio *audio; /* opened for the first sound */
    SlipPacer pacer;
    guint ticker; /* 0 while it is paused */
} Preview;

static void end_preview(Preview *preview)
{
    g_clear_pointer(&preview->audio, slip_audio_free);
    g_clear_pointer(&preview->stage, slip_stage_free);
    g_clear_pointer(&preview->run, slip_type_run_free);
}

static void preview_free(void *preview)
{
    end_preview(preview);
    g_free(preview);
}

static uint32_t tick_of(const Preview *preview)
{
    return preview->run ? slip_world_tick(slip_type_run_world(preview->run)) : 0;
}

static void seek(Preview *preview, uint32_t tick)
{
    if (!preview->run)
        return;

    slip_type_run_seek(preview->run, tick);
    /* Translators: a moment of the preview, and how many times its own size something is then. */
    g_autofree char *reading =
        g_strdup_printf(_("%.1f s  ×%.2f"), (double)tick_of(preview) / SLIP_TICKS_PER_SECOND,
                        slip_type_run_scale(preview->run, tick));
    gtk_label_set_text(GTK_LABEL(preview->reading), reading);
    gtk_widget_queue_draw(preview->screen);
    gtk_widget_queue_draw(preview->chart);
}

/* Drawing */

static void paint_entities(SlipPixels target, void *data)
{
    Preview *preview = data;
    const SlipWorld *world = slip_type_run_world(preview->run);
    SlipPainter painter = {
        .pictures = slip_type_work_pictures(preview->work),
        .target = target,
        .zoom = target.width / (slip_world_view(world).width * SLIP_TYPE_RUN_TILE),
        .smooth = true,
    };
    slip_stage_paint_motion(preview->stage, world, &painter);
}

/* `tile` is in pixels. The bottom row is the floor. Sprites are drawn for a game's sky, and their
 * outlines would be lost on a dark window. */
static void draw_set(cairo_t *cairo, double tile)
{
    cairo_pattern_t *sky = cairo_pattern_create_linear(0, 0, 0, HEIGHT);
    cairo_pattern_add_color_stop_rgb(sky, 0, 0.55, 0.76, 0.93);
    cairo_pattern_add_color_stop_rgb(sky, 1, 0.87, 0.94, 0.97);
    cairo_set_source(cairo, sky);
    cairo_paint(cairo);
    cairo_pattern_destroy(sky);

    cairo_set_source_rgb(cairo, 0.27, 0.31, 0.42);
    cairo_rectangle(cairo, 0, HEIGHT - tile, WIDTH, tile);
    cairo_fill(cairo);

    cairo_set_source_rgba(cairo, 1, 1, 1, 0.22);
    for (int i = 1; i * tile < WIDTH; i++) {
        cairo_rectangle(cairo, round(i * tile), 0, 1, HEIGHT);
        cairo_rectangle(cairo, 0, round(i * tile), WIDTH, 1);
    }
    cairo_fill(cairo);
}

static void draw_screen(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    Preview *preview = data;
    if (!preview->run)
        return;

    const SlipWorld *world = slip_type_run_world(preview->run);
    double tile = WIDTH / slip_world_view(world).width;
    draw_set(cairo, tile);
    slip_pixels_draw(preview->screen, cairo, (SlipBox){0, 0, WIDTH, HEIGHT}, paint_entities, data);

    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        SlipEntity entity = slip_world_entity(world, i);
        SlipBox box = entity.box;
        if (!entity.destroyed &&
            (entity.scale != 1 || slip_name_equal(entity.type, preview->work->name)))
            cairo_rectangle(cairo, round(box.x * tile) + 0.5, round(box.y * tile) + 0.5,
                            round(box.width * tile) - 1, round(box.height * tile) - 1);
    }
    cairo_set_source_rgb(cairo, SLIP_ACCENT_RGB);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const Preview *preview = data;
    if (!preview->run)
        return;

    uint32_t length = slip_type_run_length(preview->run);
    double largest = 2;
    for (uint32_t tick = 0; tick <= length; tick++)
        largest = fmax(largest, slip_type_run_scale(preview->run, tick));

    double rise = (height - CHART_MARGIN) / largest;
    for (uint32_t tick = 0; tick <= length; tick++)
        cairo_line_to(cairo, (double)width * tick / length,
                      height - rise * slip_type_run_scale(preview->run, tick));
    cairo_set_source_rgb(cairo, SLIP_ACCENT_RGB);
    cairo_set_line_width(cairo, 2);
    cairo_stroke_preserve(cairo);
    cairo_line_to(cairo, width, height);
    cairo_line_to(cairo, 0, height);
    cairo_set_source_rgba(cairo, SLIP_ACCENT_RGB, 0.2);
    cairo_fill(cairo);

    cairo_rectangle(cairo, round((width - 2.0) * tick_of(preview) / length), 0, 2, height);
    cairo_set_source_rgb(cairo, 0.9, 0.38, 0);
    cairo_fill(cairo);
}

/* Time */

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    Preview *preview = data;
    int due = slip_pacer_advance(&preview->pacer, gdk_frame_clock_get_frame_time(clock));
    if (preview->run && due > 0)
        seek(preview, (tick_of(preview) + due) % slip_type_run_length(preview->run));
    return G_SOURCE_CONTINUE;
}

static void set_playing(Preview *preview, bool playing)
{
    if (preview->ticker)
        gtk_widget_remove_tick_callback(preview->screen, preview->ticker);
    preview->pacer = (SlipPacer){0};
    preview->ticker =
        playing ? gtk_widget_add_tick_callback(preview->screen, on_frame, preview, NULL) : 0;
    gtk_button_set_icon_name(GTK_BUTTON(preview->play_button),
                             playing ? "media-playback-pause-symbolic"
                                     : "media-playback-start-symbolic");
    slip_widget_set_label_and_tooltip(preview->play_button,
                                      playing ? _("Pause the Preview") : _("Play the Preview"));
}

static void on_play_clicked(Preview *preview)
{
    set_playing(preview, !preview->ticker);
}

static void on_chart_dragged(void *data, const SlipDrag *drag)
{
    Preview *preview = data;
    if (!preview->run)
        return;
    double share = CLAMP(drag->point.x / gtk_widget_get_width(preview->chart), 0, 1);
    set_playing(preview, false);
    seek(preview, (uint32_t)round(share * slip_type_run_length(preview->run)));
}

void slip_type_preview_show(GtkWidget *widget)
{
    Preview *preview = slip_part_state(widget);
    SlipTypeWork *work = preview->work;
    /* While it is paused, a change shows at the same moment. */
    uint32_t tick = preview->ticker || work->is_another ? 0 : tick_of(preview);

    g_autoptr(GError) error = NULL;
    end_preview(preview);
    preview->run = slip_type_run_new(work->document, slip_type_work_type(work), &error);
    if (preview->run)
        preview->stage = slip_stage_new(slip_world_level(slip_type_run_world(preview->run)),
                                        slip_type_work_pictures(work));
    gtk_label_set_text(GTK_LABEL(preview->error_label), error ? slip_error_reason(error) : "");
    gtk_widget_queue_draw(preview->screen);
    gtk_widget_queue_draw(preview->chart);
    seek(preview, tick);
}

void slip_type_preview_sound(GtkWidget *widget, SlipEventKind kind)
{
    Preview *preview = slip_part_state(widget);
    if (!preview->run)
        return;

    const SlipWorld *world = slip_type_run_world(preview->run);
    if (!preview->audio)
        preview->audio = slip_audio_new(world);
    slip_audio_play(preview->audio,
                    slip_level_find_type(slip_world_level(world), preview->work->name), kind);
}

static GtkWidget *build_area(Preview *preview, GtkDrawingAreaDrawFunc draw, int height,
                             const char *name)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", height, "hexpand", true,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_widget_add_css_class(area, "type-stage");
    gtk_widget_set_overflow(area, GTK_OVERFLOW_HIDDEN);
    slip_widget_set_label(area, name);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, preview, NULL);
    return area;
}

static GtkWidget *build_controls(Preview *preview)
{
    preview->play_button = slip_icon_button_new("media-playback-start-symbolic", "");
    gtk_widget_set_valign(preview->play_button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(preview->play_button, "clicked", G_CALLBACK(on_play_clicked), preview);

    preview->chart = build_area(preview, draw_chart, CHART_HEIGHT, _("Size over Time"));
    gtk_widget_set_name(preview->chart, "size-chart");
    gtk_widget_set_tooltip_text(preview->chart, _("Size over time. Drag to go to a moment."));
    static const SlipDragHandlers drag = {.begin = on_chart_dragged, .update = on_chart_dragged};
    slip_drag_attach(preview->chart, &drag, preview);

    preview->reading = g_object_new(GTK_TYPE_LABEL, "width-request", 84, "xalign", 1.0, "name",
                                    "preview-reading", NULL);
    gtk_widget_set_css_classes(preview->reading,
                               (const char *[]){"caption", "numeric", "dim-label", NULL});

    GtkWidget *controls = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(controls), preview->play_button);
    gtk_box_append(GTK_BOX(controls), preview->chart);
    gtk_box_append(GTK_BOX(controls), preview->reading);
    return controls;
}

GtkWidget *slip_type_preview_new(SlipTypeWork *work)
{
    Preview *preview = g_new0(Preview, 1);
    preview->work = work;
    preview->screen = build_area(preview, draw_screen, HEIGHT, _("Preview"));
    gtk_drawing_area_set_content_width(GTK_DRAWING_AREA(preview->screen), WIDTH);
    preview->error_label = slip_label_centre(slip_hint_new(""));
    gtk_widget_add_css_class(preview->error_label, "padded");
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", preview->screen, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), preview->error_label);

    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  6, "hexpand", false, NULL);
    gtk_box_append(GTK_BOX(box), overlay);
    gtk_box_append(GTK_BOX(box), build_controls(preview));
    slip_part_keep(box, preview, preview_free);
    set_playing(preview, adw_get_enable_animations(GTK_WIDGET(work->panel)));
    return box;
}
