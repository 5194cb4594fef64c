#include "ui/preview/time_slider.h"

#include "ui/controls/controls.h"
#include "ui/play/mishaps.h"
#include "ui/play/timeline.h"
#include "ui/preview/preview_overlay.h"
#include "ui/widgets/template.h"

struct _SlipTimeSlider {
    GtkBox parent_instance;
    SlipPlaySession *session;
    SlipLiveLevel *live;
    SlipCanvas *canvas;
    SlipMotionPreview *preview;
    SlipPreviewOverlay *overlay;

    SlipTimeline *timeline;
    GtkInscription *clock;
    GtkWidget *follow, *warning;

    SlipPreviewState shown;
    bool must_find_view;
    guint frame_callback;
    SlipPacer pacer;
};

G_DEFINE_FINAL_TYPE(SlipTimeSlider, slip_time_slider, GTK_TYPE_BOX)

const SlipWorld *slip_time_slider_world(SlipTimeSlider *self)
{
    return slip_motion_preview_world(self->preview);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    SlipTimeSlider *self = SLIP_TIME_SLIDER(widget);
    SlipPreviewState state = *slip_live_level_preview(self->live);
    state.moment += slip_pacer_advance(&self->pacer, gdk_frame_clock_get_frame_time(clock));
    if (state.moment < slip_motion_preview_start(self->preview) ||
        state.moment > slip_motion_preview_end(self->preview))
        state.moment = slip_motion_preview_start(self->preview);
    state.is_running = gtk_widget_get_mapped(widget);
    slip_live_level_set_preview(self->live, state);
    return G_SOURCE_CONTINUE;
}

static void set_running(SlipTimeSlider *self, bool running)
{
    if (running && !self->frame_callback) {
        self->pacer = (SlipPacer){0};
        self->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    } else if (!running && self->frame_callback) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->frame_callback);
        self->frame_callback = 0;
    }
}

/* A view that was never placed comes to where the designer is looking. The canvas follows any
 * other out of sight. */
static void find_view(SlipTimeSlider *self, const SlipWorld *world)
{
    SlipBox view = slip_world_view(world);
    SlipBox in_map = slip_world_box_in_map(world, view);
    const SlipCamera *camera = slip_canvas_camera(self->canvas);
    if (slip_box_overlaps(slip_camera_visible(camera), slip_box_grown(in_map, -in_map.height / 3)))
        return;

    SlipPreviewState state = *slip_live_level_preview(self->live);
    if (state.has_view || slip_motion_preview_trail(self->preview) || state.is_running ||
        slip_level_mode(slip_world_level(world)) == SLIP_MODE_SHOOTER) {
        slip_canvas_center_on(self->canvas, slip_box_center(in_map));
        return;
    }
    state.has_view = true;
    state.view = (SlipPoint){(camera->center.x / in_map.width - 0.5) * view.width,
                             (camera->center.y / in_map.height - 0.5) * view.height};
    slip_live_level_set_preview(self->live, state);
}

static void show_state(SlipTimeSlider *self, const SlipPreviewState *state)
{
    const SlipTrail *trail = slip_motion_preview_trail(self->preview);
    SlipTimelineSpan span = {
        .start = slip_motion_preview_start(self->preview),
        .end = slip_motion_preview_end(self->preview),
        .mishaps = trail ? slip_recording_mishaps(trail->recording) : NULL,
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
    set_running(self, state.is_running);
    slip_canvas_set_in_motion(self->canvas, state.is_on);
    if (state.is_on)
        gtk_widget_queue_draw(GTK_WIDGET(self->canvas));

    /* The level may come later than the wish to see it. */
    self->must_find_view |= state.is_on != self->shown.is_on || state.moment != self->shown.moment;
    self->shown = state;
    const SlipWorld *world = self->must_find_view ? slip_motion_preview_world(self->preview) : NULL;
    if (world) {
        self->must_find_view = false;
        find_view(self, world);
    }
}

static void on_moved(SlipTimeSlider *self, guint tick)
{
    slip_live_level_set_moment(self->live, tick);
}

static void slip_time_slider_dispose(GObject *object)
{
    SlipTimeSlider *self = SLIP_TIME_SLIDER(object);
    set_running(self, false);
    g_clear_pointer(&self->overlay, slip_preview_overlay_free);
    g_clear_pointer(&self->preview, slip_motion_preview_free);
    G_OBJECT_CLASS(slip_time_slider_parent_class)->dispose(object);
}

static void slip_time_slider_class_init(SlipTimeSliderClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_time_slider_dispose;
    g_type_ensure(SLIP_TYPE_TIMELINE);
    slip_template_set(class, "preview/time_slider.ui");
    SLIP_BIND_CHILDREN(class, SlipTimeSlider, timeline, clock, follow, warning);
    SLIP_BIND_CALLBACKS(class, on_moved);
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
    SlipTimeSlider *self = g_object_new(SLIP_TYPE_TIME_SLIDER, NULL);
    self->session = session;
    self->live = slip_play_session_live_level(session);
    self->canvas = canvas;
    self->preview = slip_motion_preview_new(self->live, on_preview_changed, self);
    self->overlay =
        slip_preview_overlay_new(canvas, self->live, self->preview,
                                 slip_context_pictures(slip_play_session_context(session)));
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
    on_preview_changed(self);
    return GTK_WIDGET(self);
}
