/* It draws itself, because a GtkScale that moves would have the window laid out every frame. */
#include "ui/play/timeline.h"

#include "ui/canvas/frame.h"
#include "ui/play/mishaps.h"
#include "ui/widgets/drag.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define KNOB_RADIUS 7.0
#define TRACK_HEIGHT 4.0
#define CHANGE_HEIGHT 7.0
#define MOST_CHANGES_TOLD 6
#define INSET (KNOB_RADIUS + 2)

/* So that the first seconds of a run do not race from one end to the other. */
#define SHORTEST_SPAN (10 * SLIP_TICKS_PER_SECOND)

struct _SlipTimeline {
    GtkWidget parent_instance;
    SlipTimelineSpan span;
};

G_DEFINE_FINAL_TYPE(SlipTimeline, slip_timeline, GTK_TYPE_WIDGET)

static guint moved_signal;

static double pixels_per_tick(SlipTimeline *self)
{
    uint32_t length = self->span.end - self->span.start;
    return fmax(gtk_widget_get_width(GTK_WIDGET(self)) - 2 * INSET, 1) / MAX(length, SHORTEST_SPAN);
}

double slip_timeline_position(SlipTimeline *self, uint32_t tick)
{
    return INSET + (tick - self->span.start) * pixels_per_tick(self);
}

static void paint_track(cairo_t *cr, double until, double y)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, TRACK_HEIGHT);
    cairo_move_to(cr, INSET, y);
    cairo_line_to(cr, until, y);
    cairo_stroke(cr);
}

static void paint_mishaps(SlipTimeline *self, cairo_t *cr, double y)
{
    const GArray *mishaps = self->span.mishaps;
    for (SlipMishapKind kind = 0; mishaps && kind < SLIP_MISHAP_KIND_COUNT; kind++) {
        double free_from = 0;
        for (guint i = 0; i < mishaps->len; i++) {
            const SlipMishap *mishap = &g_array_index(mishaps, SlipMishap, i);
            double x = slip_timeline_position(self, mishap->tick);
            if (mishap->kind == kind && x >= free_from) {
                slip_paint_mishap(cr, kind, (SlipPoint){x, y});
                free_from = x + SLIP_MISHAP_RADIUS;
            }
        }
    }
}

/* A tick across the track. */
static void paint_changes(SlipTimeline *self, cairo_t *cr, double y)
{
    const GArray *changes = self->span.changes;
    double free_from = 0;
    for (guint i = 0; changes && i < changes->len; i++) {
        double x =
            floor(slip_timeline_position(self, g_array_index(changes, SlipValueChange, i).tick));
        if (x < free_from)
            continue;
        cairo_move_to(cr, x, y - CHANGE_HEIGHT);
        cairo_line_to(cr, x, y + CHANGE_HEIGHT);
        free_from = x + TRACK_HEIGHT;
    }
    slip_stroke_with_rim(cr, slip_state_color, 2, 1);
}

static void slip_timeline_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SlipTimeline *self = SLIP_TIMELINE(widget);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    double y = floor(height / 2.0);
    double now = slip_timeline_position(self, self->span.now);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));

    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.3);
    paint_track(cr, width - INSET, y);
    slip_set_color(cr, slip_selection_color, self->span.mishaps ? 0.35 : 0);
    paint_track(cr, slip_timeline_position(self, self->span.end), y);
    slip_set_color(cr, slip_selection_color, 1);
    paint_track(cr, now, y);
    paint_changes(self, cr, y);
    paint_mishaps(self, cr, y);

    cairo_arc(cr, now, y, KNOB_RADIUS - 1, 0, 2 * G_PI);
    slip_set_color(cr, slip_white, 1);
    cairo_fill_preserve(cr);
    slip_stroke_with_rim(cr, slip_white, 1, 1);
    cairo_destroy(cr);
}

static void seek(SlipTimeline *self, double tick)
{
    g_signal_emit(self, moved_signal, 0,
                  (guint)CLAMP(round(tick), self->span.start, self->span.end));
}

static void on_dragged(void *data, const SlipDrag *drag)
{
    SlipTimeline *self = data;
    seek(self, self->span.start + (drag->point.x - INSET) / pixels_per_tick(self));
}

static gboolean on_key_pressed(SlipTimeline *self, guint key, guint code, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    double now = self->span.now;
    int stride = modifiers & GDK_SHIFT_MASK ? 1 : SLIP_TICKS_PER_SECOND;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        seek(self, key == GDK_KEY_Left ? now - stride : now + stride);
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        seek(self, key == GDK_KEY_Home ? 0 : G_MAXUINT32);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static bool is_near(SlipTimeline *self, uint32_t tick, double x)
{
    return fabs(slip_timeline_position(self, tick) - x) <= SLIP_MISHAP_RADIUS;
}

char *slip_timeline_describe(SlipTimeline *self, double x)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, true);
    const GArray *mishaps = self->span.mishaps, *changes = self->span.changes;
    for (guint i = mishaps ? mishaps->len : 0; i > 0 && lines->len == 0; i--) {
        const SlipMishap *mishap = &g_array_index(mishaps, SlipMishap, i - 1);
        if (is_near(self, mishap->tick, x))
            g_ptr_array_add(lines, slip_mishap_describe(mishap));
    }
    for (guint i = 0; changes && i < changes->len && lines->len < MOST_CHANGES_TOLD; i++) {
        const SlipValueChange *change = &g_array_index(changes, SlipValueChange, i);
        if (is_near(self, change->tick, x))
            g_ptr_array_add(lines, slip_value_change_describe(change));
    }
    return g_strjoinv("\n", (char **)lines->pdata);
}

static gboolean slip_timeline_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                            GtkTooltip *tooltip)
{
    SlipTimeline *self = SLIP_TIMELINE(widget);
    g_autofree char *text = slip_timeline_describe(self, x);
    gtk_tooltip_set_text(tooltip, text);
    return *text != '\0';
}

static void keep_marks(const GArray **kept, const GArray *marks)
{
    if (marks)
        g_array_ref((GArray *)marks);
    if (*kept)
        g_array_unref((GArray *)*kept);
    *kept = marks;
}

static void set_span(SlipTimeline *self, SlipTimelineSpan span)
{
    keep_marks(&self->span.mishaps, span.mishaps);
    keep_marks(&self->span.changes, span.changes);
    self->span = span;
}

void slip_timeline_show(SlipTimeline *self, const SlipTimelineSpan *span)
{
    set_span(self, *span);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN,
                                   (double)span->start, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                   (double)span->end, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   (double)span->now, -1);
}

static void slip_timeline_finalize(GObject *object)
{
    set_span(SLIP_TIMELINE(object), (SlipTimelineSpan){0});
    G_OBJECT_CLASS(slip_timeline_parent_class)->finalize(object);
}

static void slip_timeline_class_init(SlipTimelineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = slip_timeline_finalize;
    widget_class->snapshot = slip_timeline_snapshot;
    widget_class->query_tooltip = slip_timeline_query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "timeline");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
    moved_signal = slip_signal_new(class, "moved", G_TYPE_UINT);
}

static void slip_timeline_init(SlipTimeline *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, true);
    gtk_widget_set_hexpand(widget, true);
    gtk_widget_set_has_tooltip(widget, true);

    static const SlipDragHandlers drag = {.begin = on_dragged, .update = on_dragged};
    slip_drag_attach(widget, &drag, self);
    slip_add_controller(self, gtk_event_controller_key_new(), "key-pressed",
                        G_CALLBACK(on_key_pressed), self);
}
