#include "ui/play/own_window.h"

#include "ui/play/entity_card.h"
#include "ui/play/play_view.h"

/* Of a monitor's height, for the window's title and the desktop's bars. In pixels. */
#define BARS_HEIGHT 100

struct SlipOwnWindow {
    SlipPlaySession *session;
    GtkWindow *window;
    const char *action;
    guint held_key;
};

static const struct {
    const char *action;
    guint key;
    bool repeats;
} commands[] = {
    {"win.play", GDK_KEY_F5, false},     {"win.stop", GDK_KEY_F8, false},
    {"win.stop", GDK_KEY_Escape, false}, {"win.pause", GDK_KEY_F9, false},
    {"win.step", GDK_KEY_F10, true},
};

static gboolean on_key_pressed(SlipOwnWindow *self, guint key)
{
    bool is_repeat = key == self->held_key;
    self->held_key = key;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (commands[i].key != key)
            continue;
        if (commands[i].repeats || !is_repeat)
            self->action = commands[i].action;
        return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static void forget_held_key(SlipOwnWindow *self)
{
    self->held_key = 0;
}

static gboolean on_close_request(SlipOwnWindow *self)
{
    self->action = "win.stop";
    return GDK_EVENT_STOP;
}

/* The largest whole enlargement that the first monitor holds. */
static int starting_scale(SlipPixels frame)
{
    g_autoptr(GdkMonitor) monitor =
        g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
    GdkRectangle room = {0};
    if (monitor)
        gdk_monitor_get_geometry(monitor, &room);
    return MAX(MIN((room.width - 1) / frame.width, (room.height - BARS_HEIGHT) / frame.height), 1);
}

SlipOwnWindow *slip_own_window_new(SlipPlaySession *session, const char *title)
{
    GtkWidget *view = slip_play_view_new(session);
    GtkWidget *game = g_object_new(GTK_TYPE_OVERLAY, "child", view, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(game), slip_entity_card_new(session));

    SlipOwnWindow *self = g_new0(SlipOwnWindow, 1);
    self->session = session;
    self->window = g_object_new(GTK_TYPE_WINDOW, "title", title, "child", game, "focus-widget",
                                view, "handle-menubar-accel", false, NULL);
    g_signal_connect_swapped(self->window, "close-request", G_CALLBACK(on_close_request), self);
    g_signal_connect_swapped(self->window, "notify::is-active", G_CALLBACK(forget_held_key), self);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(forget_held_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self->window), keys);

    /* The size is asked for the game, since a window's would take in its title bar. */
    SlipPixels frame = slip_play_test_draw(slip_play_session_test(session));
    int scale = starting_scale(frame);
    slip_play_view_set_natural_size(SLIP_PLAY_VIEW(view), frame.width * scale,
                                    frame.height * scale);
    gtk_window_present(self->window);
    return self;
}

void slip_own_window_free(SlipOwnWindow *window)
{
    g_signal_handlers_disconnect_by_data(window->window, window);
    gtk_window_destroy(window->window);
    g_free(window);
}

const char *slip_own_window_read_events(SlipOwnWindow *window)
{
    slip_controls_poll(slip_play_test_controls(slip_play_session_test(window->session)));
    return g_steal_pointer(&window->action);
}
