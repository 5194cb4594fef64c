#include "ui/preview/time_slider.h"

#include "core/play/motion_preview.h"
#include "core/play/start_watch.h"
#include "sim/maths.h"
#include "sim/plan/modes.h"
#include "ui/canvas/tile_units.h"
#include "ui/canvas/world_painter.h"
#include "ui/controls/controls.h"
#include "ui/play/mishaps.h"
#include "ui/play/timeline.h"
#include "ui/play/watch_bar.h"
#include "ui/widgets/template.h"

#include <math.h>

/* Widget pixels. */
#define TAG_HEIGHT 20.0
#define TAG_PADDING 8.0

#define OUTSIDE_VEIL 0.22
#define SOURCE_VEIL 0.4

struct _SlipTimeSlider {
    GtkBox parent_instance;
    SlipPlaySession *session;
    SlipLiveLevel *live;
    SlipCanvas *canvas;
    SlipMotionPreview *preview;
    SlipStartWatch *start_watch;

    SlipWatchBar *watch_bar;
    SlipTimeline *timeline;
    GtkInscription *clock;
    GtkWidget *follow, *warning;

    SlipPreviewState shown;
    bool must_find_view, is_ticking;
    SlipPacer pacer;

    SlipWorldPainter painter;
    SlipBox tag; /* widget pixels; empty while it is not shown */

    SlipPreviewState before_drag;
    SlipPoint grabbed_at; /* map pixels */
    SlipPoint grabbed_pin;
};

G_DEFINE_FINAL_TYPE(SlipTimeSlider, slip_time_slider, GTK_TYPE_BOX)

const SlipWorld *slip_time_slider_world(SlipTimeSlider *self)
{
    return slip_motion_preview_world(self->preview);
}

static SlipBox box_in_map(const SlipWorld *world, SlipBox box)
{
    return slip_tile_box_to_map(slip_level_design(slip_world_level(world))->map, box);
}

static SlipBox in_widget(const SlipCanvasFrame *frame, const SlipWorld *world, SlipBox box)
{
    return slip_frame_crop(frame, slip_camera_box_to_widget(frame->camera, box_in_map(world, box)));
}

/* The tiles that chunks are cut from stay on the canvas, to be edited, but recede. */
static void veil_chunk_sources(const SlipCanvasFrame *frame, const SlipWorld *world)
{
    const SlipLevel *level = slip_world_level(world);
    cairo_set_source_rgba(frame->cr, 0.5, 0.5, 0.55, SOURCE_VEIL);
    for (int i = 0; i < slip_level_chunk_count(level); i++)
        slip_fill_box(frame->cr, in_widget(frame, world, slip_level_chunk(level, i)->source));
}

static void paint_frames(const SlipCanvasFrame *frame, SlipBox view, SlipBox battlefield)
{
    cairo_t *cr = frame->cr;
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(cr, view.x, view.y, view.width, view.height);
    slip_set_color(cr, slip_black, OUTSIDE_VEIL);
    slip_fill_box(cr, battlefield);

    cairo_rectangle(cr, view.x, view.y, view.width, view.height);
    slip_stroke_with_rim(cr, slip_white, 2, 1);
    cairo_set_dash(cr, (const double[]){6, 4}, 2, 0);
    slip_set_color(cr, slip_white, 0.8);
    slip_outline_box(cr, battlefield);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* On the view's top edge, and in reach for as long as any of the view is on the canvas. */
static SlipBox paint_tag(SlipTimeSlider *self, const SlipCanvasFrame *frame, SlipBox view)
{
    const char *text =
        slip_motion_preview_trail(self->preview) ? _("The Run’s View") : _("The Player’s View");
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self->canvas), text);
    g_autoptr(PangoAttrList) style =
        pango_attr_list_from_string("0 -1 scale 0.8, 0 -1 weight bold");
    pango_layout_set_attributes(layout, style);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);

    SlipBox tag = {fmax(view.x - 1, 0), fmax(view.y - TAG_HEIGHT, 0), width + 2 * TAG_PADDING,
                   TAG_HEIGHT};
    slip_set_color(frame->cr, slip_white, 1);
    slip_fill_box(frame->cr, tag);
    slip_set_color(frame->cr, slip_black, 0.85);
    cairo_move_to(frame->cr, tag.x + TAG_PADDING, tag.y + floor((TAG_HEIGHT - height) / 2));
    pango_cairo_show_layout(frame->cr, layout);
    cairo_new_path(frame->cr);
    return tag;
}

static void paint_states(const SlipCanvasFrame *frame, const SlipWorld *world, SlipLabels *labels)
{
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        SlipEntity entity = slip_world_entity(world, i);
        if (entity.state && !entity.destroyed)
            slip_labels_paint(labels, frame, entity.state, slip_state_color,
                              in_widget(frame, world, entity.box), SLIP_LABEL_ABOVE);
    }
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    SlipTimeSlider *self = data;
    const SlipWorld *world = slip_time_slider_world(self);
    self->tag = (SlipBox){0};
    if (!world) {
        slip_world_painter_clear(&self->painter);
        return;
    }

    SlipBox view = in_widget(frame, world, slip_world_view(world));
    veil_chunk_sources(frame, world);
    slip_world_painter_paint(&self->painter, frame, world,
                             slip_context_pictures(slip_play_session_context(self->session)),
                             kit->view);
    if (kit->labels &&
        slip_watch_has_states(slip_recording_watch(slip_motion_preview_recording(self->preview))))
        paint_states(frame, world, kit->labels);
    paint_frames(frame, view, in_widget(frame, world, slip_world_battlefield(world)));
    if (slip_box_overlaps(view, (SlipBox){0, 0, frame->camera->width, frame->camera->height}))
        self->tag = paint_tag(self, frame, view);
}

static const SlipGrip *grip_at(void *data, const SlipPointer *pointer)
{
    static const SlipGrip grip = {"move", N_("Drag to move the view that the preview runs in.")};
    SlipTimeSlider *self = data;
    SlipPoint at = slip_camera_to_widget(slip_canvas_camera(self->canvas), pointer->at);
    return slip_box_contains(self->tag, at) && slip_time_slider_world(self) ? &grip : NULL;
}

static void press(void *data, const SlipPointer *pointer)
{
    SlipTimeSlider *self = data;
    SlipBox view = slip_world_view(slip_time_slider_world(self));
    self->before_drag = *slip_live_level_preview(self->live);
    self->grabbed_at = pointer->at;
    self->grabbed_pin = slip_motion_preview_trail(self->preview)
                            ? (SlipPoint){view.x, view.y}
                            : slip_motion_preview_pin(self->preview);
}

/* In half tiles, so that `slipway-cli render --view` can be given the same place. */
static void drag(void *data, const SlipPointer *pointer)
{
    SlipTimeSlider *self = data;
    const SlipMap *map = slip_level_design(slip_live_level_get(self->live))->map;
    SlipPoint pin = slip_add(self->grabbed_pin,
                             slip_map_to_tiles(map, slip_subtract(pointer->at, self->grabbed_at)));

    SlipPreviewState state = *slip_live_level_preview(self->live);
    state.follows_trail = false;
    state.has_view = true;
    state.view = (SlipPoint){round(pin.x * 2) / 2, round(pin.y * 2) / 2};
    slip_live_level_set_preview(self->live, state);
}

static void release(void *data, bool kept)
{
    SlipTimeSlider *self = data;
    if (!kept)
        slip_live_level_set_preview(self->live, self->before_drag);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    SlipTimeSlider *self = SLIP_TIME_SLIDER(widget);
    SlipPreviewState state = *slip_live_level_preview(self->live);
    self->is_ticking = state.is_running;
    if (!state.is_running)
        return G_SOURCE_REMOVE;
    state.moment += slip_pacer_advance(&self->pacer, gdk_frame_clock_get_frame_time(clock));
    if (state.moment < slip_motion_preview_start(self->preview) ||
        state.moment > slip_motion_preview_end(self->preview))
        state.moment = slip_motion_preview_start(self->preview);
    state.is_running = gtk_widget_get_mapped(widget);
    slip_live_level_set_preview(self->live, state);
    return G_SOURCE_CONTINUE;
}

/* A view that was never placed comes to where the designer is looking. The canvas follows any
 * other out of sight. */
static void find_view(SlipTimeSlider *self, const SlipWorld *world)
{
    SlipBox view = slip_world_view(world);
    SlipBox in_map = box_in_map(world, view);
    const SlipCamera *camera = slip_canvas_camera(self->canvas);
    if (slip_box_overlaps(slip_camera_visible(camera), slip_box_grown(in_map, -in_map.height / 3)))
        return;

    SlipPreviewState state = *slip_live_level_preview(self->live);
    if (state.has_view || slip_motion_preview_trail(self->preview) || state.is_running ||
        slip_mode_traits(slip_level_mode(slip_world_level(world)))->scrolls) {
        slip_canvas_center_on(self->canvas, slip_box_center(in_map));
        return;
    }
    state.has_view = true;
    state.view = (SlipPoint){(camera->center.x / in_map.width - 0.5) * view.width,
                             (camera->center.y / in_map.height - 0.5) * view.height};
    slip_live_level_set_preview(self->live, state);
}

/* At the slider's moment, or at the level's start while the preview is off. */
static void show_values(void *data)
{
    SlipTimeSlider *self = data;
    const SlipWatch *at_start = slip_start_watch_get(self->start_watch);
    const SlipRecording *run = at_start ? slip_motion_preview_recording(self->preview) : NULL;
    slip_watch_bar_show(self->watch_bar,
                        (SlipWatchView){run ? slip_recording_watch(run) : at_start,
                                        slip_live_level_presets(self->live), 0, true});
}

/* The preview is simulated here only for a level that has values to show. Otherwise that can wait
 * for the next frame. */
static const GArray *list_changes(SlipTimeSlider *self)
{
    const SlipTrail *trail = slip_motion_preview_trail(self->preview);
    const SlipRecording *run = trail ? trail->recording : NULL;
    if (!run && slip_start_watch_get(self->start_watch))
        run = slip_motion_preview_recording(self->preview);
    return run ? slip_recording_changes(run) : NULL;
}

static void show_state(SlipTimeSlider *self, const SlipPreviewState *state)
{
    show_values(self);
    const SlipTrail *trail = slip_motion_preview_trail(self->preview);
    SlipTimelineSpan span = {
        .start = slip_motion_preview_start(self->preview),
        .end = slip_motion_preview_end(self->preview),
        .mishaps = trail ? slip_recording_mishaps(trail->recording) : NULL,
        .changes = list_changes(self),
    };
    span.now = CLAMP(state->moment, span.start, span.end);
    slip_timeline_show(self->timeline, &span);
    g_autofree char *moment = slip_format_moment(span.now);
    gtk_inscription_set_text(self->clock, moment);
    gtk_widget_set_visible(self->follow, slip_live_level_trail(self->live) != NULL);

    const GError *error = state->is_on ? slip_live_level_error(self->live) : NULL;
    gtk_widget_set_visible(self->warning, error != NULL);
    if (error)
        gtk_widget_set_tooltip_text(self->warning, error->message);
}

static void on_preview_changed(void *data)
{
    SlipTimeSlider *self = data;
    SlipPreviewState state = *slip_live_level_preview(self->live);
    show_state(self, &state);
    if (state.is_running && !self->is_ticking) {
        self->is_ticking = true;
        self->pacer = (SlipPacer){0};
        gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    }
    slip_canvas_set_in_motion(self->canvas, state.is_on);
    if (state.is_on)
        gtk_widget_queue_draw(GTK_WIDGET(self->canvas));

    /* The level may come later than the wish to see it. */
    self->must_find_view |= state.is_on != self->shown.is_on || state.moment != self->shown.moment;
    self->shown = state;
    const SlipWorld *world = self->must_find_view ? slip_time_slider_world(self) : NULL;
    if (world) {
        self->must_find_view = false;
        find_view(self, world);
    }
}

static void on_moved(SlipTimeSlider *self, guint tick)
{
    slip_live_level_set_moment(self->live, tick);
}

static void on_set(SlipTimeSlider *self, const SlipRunOverride *override)
{
    slip_live_level_preset(self->live, override);
}

static void on_cleared(SlipTimeSlider *self)
{
    slip_live_level_preset(self->live, NULL);
}

static void slip_time_slider_dispose(GObject *object)
{
    SlipTimeSlider *self = SLIP_TIME_SLIDER(object);
    if (self->preview)
        slip_canvas_remove_overlay(self->canvas, self);
    slip_world_painter_clear(&self->painter);
    g_clear_pointer(&self->start_watch, slip_start_watch_free);
    g_clear_pointer(&self->preview, slip_motion_preview_free);
    G_OBJECT_CLASS(slip_time_slider_parent_class)->dispose(object);
}

static void slip_time_slider_class_init(SlipTimeSliderClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_time_slider_dispose;
    g_type_ensure(SLIP_TYPE_TIMELINE);
    g_type_ensure(SLIP_TYPE_WATCH_BAR);
    slip_template_set(class, "preview/time_slider.ui");
    SLIP_BIND_CHILDREN(class, SlipTimeSlider, timeline, clock, follow, warning, watch_bar);
    SLIP_BIND_CALLBACKS(class, on_moved, on_set, on_cleared);
}

static void slip_time_slider_init(SlipTimeSlider *self)
{
    slip_template_init(self);
    slip_describe_command_buttons(GTK_WIDGET(self));
}

/* A running play-test has a timeline of its own in this place. */
static void on_session_changed(SlipTimeSlider *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), !slip_play_session_test(self->session));
}

GtkWidget *slip_time_slider_new(SlipPlaySession *session, SlipCanvas *canvas)
{
    static const SlipOverlayKind overlay = {paint, grip_at, press, drag, release};
    SlipTimeSlider *self = g_object_new(SLIP_TYPE_TIME_SLIDER, NULL);
    self->session = session;
    self->live = slip_play_session_live_level(session);
    self->canvas = canvas;
    self->start_watch =
        slip_start_watch_new(slip_play_session_document(session), show_values, self);
    self->preview = slip_motion_preview_new(self->live, on_preview_changed, self);
    slip_canvas_add_overlay(canvas, &overlay, self);
    slip_follow(self, session, "changed", on_session_changed);
    on_preview_changed(self);
    return GTK_WIDGET(self);
}
