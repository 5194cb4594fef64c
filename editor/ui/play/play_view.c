#include "ui/play/play_view.h"

#include "base/i18n.h"

#include <math.h>
#include <string.h>

/* A whole scale, at which all pixels are one size, is worth this much of the room. */
#define WHOLE_SCALE_SHARE 0.85

struct _SlipPlayView {
    GtkWidget parent_instance;
    SlipPlayTest *test;
    guint tick;
    GHashTable *held; /* key code → the key name that it went down as */
};

G_DEFINE_FINAL_TYPE(SlipPlayView, slip_play_view, GTK_TYPE_WIDGET)

static guint advanced_signal;

static void announce(SlipPlayView *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, advanced_signal, 0);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    SlipPlayView *self = SLIP_PLAY_VIEW(widget);
    if (slip_play_test_advance(self->test, gdk_frame_clock_get_frame_time(clock)))
        announce(self);
    return G_SOURCE_CONTINUE;
}

static void end_test(SlipPlayView *self)
{
    if (!self->test)
        return;
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    g_clear_pointer(&self->test, slip_play_test_free);
    g_hash_table_remove_all(self->held);
}

void slip_play_view_set_test(SlipPlayView *self, SlipPlayTest *test)
{
    end_test(self);
    self->test = test;
    if (test)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    announce(self);
}

SlipPlayTest *slip_play_view_test(SlipPlayView *self)
{
    return self->test;
}

void slip_play_view_set_paused(SlipPlayView *self, bool paused)
{
    slip_play_test_set_paused(self->test, paused);
    announce(self);
}

void slip_play_view_step(SlipPlayView *self)
{
    slip_play_test_step(self->test);
    announce(self);
}

/* A copy, because GTK may draw it after the next frame has overwritten the renderer's. */
static cairo_surface_t *copy_frame(SlipPixels frame)
{
    cairo_surface_t *copy =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, frame.width, frame.height);
    guint8 *data = cairo_image_surface_get_data(copy);
    int stride = cairo_image_surface_get_stride(copy);
    for (int y = 0; data && y < frame.height; y++)
        memcpy(data + y * stride, (guint8 *)frame.data + y * frame.stride,
               frame.width * sizeof *frame.data);
    cairo_surface_mark_dirty(copy);
    return copy;
}

/* Widget pixels to one of the game's. */
static double enlargement(GtkWidget *widget, SlipPixels frame)
{
    int scale = gtk_widget_get_scale_factor(widget);
    double most = scale * fmin((double)gtk_widget_get_width(widget) / frame.width,
                               (double)gtk_widget_get_height(widget) / frame.height);
    return (floor(most) >= most * WHOLE_SCALE_SHARE ? floor(most) : most) / scale;
}

static void slip_play_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SlipPlayView *self = SLIP_PLAY_VIEW(widget);
    if (!self->test)
        return;

    SlipPixels frame = slip_play_test_draw(self->test);
    double zoom = enlargement(widget, frame);
    double width = fmax(floor(frame.width * zoom), 1);
    double height = fmax(floor(frame.height * zoom), 1);
    double x = floor((gtk_widget_get_width(widget) - width) / 2);
    double y = floor((gtk_widget_get_height(widget) - height) / 2);

    /* A texture would be blurred as it is enlarged: GTK 4.8 has no nearest filter for one. */
    cairo_surface_t *surface = copy_frame(frame);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(x, y, width, height));
    cairo_translate(cr, x, y);
    cairo_scale(cr, width / frame.width, height / frame.height);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             zoom < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static gboolean on_key_pressed(SlipPlayView *self, guint key, guint code, GdkModifierType modifiers)
{
    const char *name = gdk_keyval_name(gdk_keyval_to_lower(key));
    if (!self->test || !name || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) ||
        !slip_controls_set_key(slip_play_test_controls(self->test), name, true))
        return GDK_EVENT_PROPAGATE;
    g_hash_table_insert(self->held, GUINT_TO_POINTER(code), g_strdup(name));
    return GDK_EVENT_STOP;
}

/* By its code, because a modifier may have changed what the key is called since it went down. */
static void on_key_released(SlipPlayView *self, guint key, guint code)
{
    const char *name = g_hash_table_lookup(self->held, GUINT_TO_POINTER(code));
    if (name)
        slip_controls_set_key(slip_play_test_controls(self->test), name, false);
    g_hash_table_remove(self->held, GUINT_TO_POINTER(code));
}

static void release_keys(SlipPlayView *self)
{
    if (self->test)
        slip_controls_release_keys(slip_play_test_controls(self->test));
    g_hash_table_remove_all(self->held);
}

static void slip_play_view_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(slip_play_view_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::is-active",
                            G_CALLBACK(release_keys), widget, G_CONNECT_SWAPPED);
}

static void slip_play_view_dispose(GObject *object)
{
    end_test(SLIP_PLAY_VIEW(object));
    G_OBJECT_CLASS(slip_play_view_parent_class)->dispose(object);
}

static void slip_play_view_finalize(GObject *object)
{
    g_hash_table_unref(SLIP_PLAY_VIEW(object)->held);
    G_OBJECT_CLASS(slip_play_view_parent_class)->finalize(object);
}

static void slip_play_view_class_init(SlipPlayViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = slip_play_view_dispose;
    G_OBJECT_CLASS(class)->finalize = slip_play_view_finalize;
    widget_class->snapshot = slip_play_view_snapshot;
    widget_class->root = slip_play_view_root;
    gtk_widget_class_set_css_name(widget_class, "playview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    advanced_signal = g_signal_new("advanced", SLIP_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void slip_play_view_init(SlipPlayView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->held = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    gtk_widget_set_focusable(widget, true);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Game"),
                                   -1);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(widget, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(release_keys), self);
    gtk_widget_add_controller(widget, focus);

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(gtk_widget_grab_focus), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}

SlipPlayView *slip_play_view_new(void)
{
    return g_object_new(SLIP_TYPE_PLAY_VIEW, NULL);
}
