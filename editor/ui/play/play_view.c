#include "ui/play/play_view.h"

#include "ui/play/overlays.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/widgets.h"

#include <math.h>

/* A whole scale, at which all pixels are one size, is worth this much of the room. */
#define WHOLE_SCALE_SHARE 0.85

/* How far a click may miss an entity, in tiles. */
#define CLICK_SLACK 0.25

struct _SlipPlayView {
    GtkWidget parent_instance;
    SlipPlaySession *session;
    SlipBox area;
    int natural_width, natural_height;
    GHashTable *held; /* key code → the key name that it went down as */
};

G_DEFINE_FINAL_TYPE(SlipPlayView, slip_play_view, GTK_TYPE_WIDGET)

/* How many times the view's width and height must be left room for. */
static SlipPoint room_wanted(SlipPlayView *self, const SlipWorld *world)
{
    if (!slip_settings_get(slip_play_session_settings(self->session), "play-battlefield"))
        return (SlipPoint){1, 1};
    SlipBox view = slip_world_view(world);
    SlipBox battlefield = slip_world_battlefield(world);
    return (SlipPoint){battlefield.width / view.width, battlefield.height / view.height};
}

static SlipBox place_frame(GtkWidget *widget, SlipPixels frame, SlipPoint room)
{
    int scale = gtk_widget_get_scale_factor(widget);
    double width = gtk_widget_get_width(widget);
    double height = gtk_widget_get_height(widget);
    double most = scale * fmin(width / frame.width / room.x, height / frame.height / room.y);
    double zoom = (floor(most) >= most * WHOLE_SCALE_SHARE ? floor(most) : most) / scale;

    SlipBox area = {.width = fmax(floor(frame.width * zoom), 1),
                    .height = fmax(floor(frame.height * zoom), 1)};
    area.x = floor((width - area.width) / 2);
    area.y = floor((height - area.height) / 2);
    return area;
}

static void slip_play_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SlipPlayView *self = SLIP_PLAY_VIEW(widget);
    SlipPlayTest *test = slip_play_session_test(self->session);
    if (!test)
        return;
    SlipPixels frame = slip_play_test_draw(test);
    self->area = place_frame(widget, frame, room_wanted(self, slip_play_test_world(test)));
    slip_snapshot_game_frame(snapshot, frame, self->area);
    slip_snapshot_play_overlays(
        snapshot, self->session, self->area,
        (SlipBox){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)});
}

/* The smallest, so that a rider is not lost in its boat. */
static SlipHandle entity_at(const SlipWorld *world, SlipPoint point)
{
    SlipEntity found = {.box = {.width = INFINITY, .height = INFINITY}};
    for (size_t i = 0; i < slip_world_entity_count(world); i++) {
        SlipEntity entity = slip_world_entity(world, i);
        if (slip_box_contains(slip_box_grown(entity.box, CLICK_SLACK), point) &&
            entity.box.width * entity.box.height <= found.box.width * found.box.height)
            found = entity;
    }
    return found.handle;
}

static void on_pressed(SlipPlayView *self, int presses, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    SlipPlayTest *test = slip_play_session_test(self->session);
    if (!test || !slip_play_test_state(test)->paused)
        return;
    SlipBox view = slip_world_view(slip_play_test_world(test));
    SlipPoint point = {view.x + (x - self->area.x) / self->area.width * view.width,
                       view.y + (y - self->area.y) / self->area.height * view.height};
    slip_play_session_inspect(self->session, entity_at(slip_play_test_world(test), point));
}

/* Letters go by position, so that W A S D keep their shape on any layout. */
static const char *key_name(guint key, guint code)
{
    guint us_key = slip_key_at_position(code);
    if (us_key)
        return gdk_keyval_name(us_key);
    return g_unichar_isalpha(gdk_keyval_to_unicode(key)) ? "" : gdk_keyval_name(key);
}

static gboolean on_key_pressed(SlipPlayView *self, guint key, guint code, GdkModifierType modifiers)
{
    const char *name = key_name(key, code);
    if (!name || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return GDK_EVENT_PROPAGATE;
    if (slip_play_session_set_key(self->session, name, true)) {
        g_hash_table_insert(self->held, GUINT_TO_POINTER(code), g_strdup(name));
        return GDK_EVENT_STOP;
    }
    /* A finger that slips must not change the tool, or the level beside the game. */
    return g_unichar_isgraph(gdk_keyval_to_unicode(key)) || key == GDK_KEY_Delete;
}

/* By its code, because a modifier may have changed what the key is called since it went down. */
static void on_key_released(SlipPlayView *self, guint key, guint code)
{
    const char *name = g_hash_table_lookup(self->held, GUINT_TO_POINTER(code));
    if (name)
        slip_play_session_set_key(self->session, name, false);
    g_hash_table_remove(self->held, GUINT_TO_POINTER(code));
}

static void release_keys(SlipPlayView *self)
{
    if (g_hash_table_size(self->held) > 0)
        slip_play_session_release_keys(self->session);
    g_hash_table_remove_all(self->held);
}

static void slip_play_view_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(slip_play_view_parent_class)->root(widget);
    slip_follow(widget, gtk_widget_get_root(widget), "notify::is-active", release_keys);
}

static void slip_play_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    SlipPlayView *self = SLIP_PLAY_VIEW(widget);
    *minimum = 0;
    *natural =
        orientation == GTK_ORIENTATION_HORIZONTAL ? self->natural_width : self->natural_height;
}

static void slip_play_view_finalize(GObject *object)
{
    SlipPlayView *self = SLIP_PLAY_VIEW(object);
    g_hash_table_unref(self->held);
    g_object_unref(self->session);
    G_OBJECT_CLASS(slip_play_view_parent_class)->finalize(object);
}

static void slip_play_view_class_init(SlipPlayViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = slip_play_view_finalize;
    widget_class->snapshot = slip_play_view_snapshot;
    widget_class->measure = slip_play_view_measure;
    widget_class->root = slip_play_view_root;
    gtk_widget_class_set_css_name(widget_class, "playview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void slip_play_view_init(SlipPlayView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->held = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    gtk_widget_set_focusable(widget, true);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    slip_widget_set_label(widget, _("Game"));

    void *keys = slip_add_controller(self, gtk_event_controller_key_new(), "key-pressed",
                                     G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    slip_add_controller(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(release_keys),
                        self);
    slip_add_controller(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed), self);
}

GtkWidget *slip_play_view_new(SlipPlaySession *session)
{
    SlipPlayView *self = g_object_new(SLIP_TYPE_PLAY_VIEW, NULL);
    self->session = g_object_ref(session);
    slip_follow(self, session, "advanced", gtk_widget_queue_draw);
    return GTK_WIDGET(self);
}

void slip_play_view_set_natural_size(SlipPlayView *self, int width, int height)
{
    self->natural_width = width;
    self->natural_height = height;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

SlipBox slip_play_view_area(SlipPlayView *self)
{
    return self->area;
}
