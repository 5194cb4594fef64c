#include "ui/play/play_bar.h"

#include "ui/controls/controls.h"
#include "ui/play/mishaps.h"
#include "ui/play/timeline.h"
#include "ui/widgets/template.h"

struct _SlipPlayBar {
    GtkBox parent_instance;
    SlipPlaySession *session;
    GtkLabel *message;
    GtkInscription *clock, *speed; /* whose text can change without a new layout */
    SlipTimeline *timeline;
    GtkMenuButton *overlays, *menu;
};

G_DEFINE_FINAL_TYPE(SlipPlayBar, slip_play_bar, GTK_TYPE_BOX)

static void on_advanced(SlipPlayBar *self)
{
    static const char *const speeds[] = {"¼×", "½×", "1×", "2×", "4×", "8×"};
    G_STATIC_ASSERT(G_N_ELEMENTS(speeds) == SLIP_FASTEST_SPEED - SLIP_SLOWEST_SPEED + 1);

    SlipPlayTest *test = slip_play_session_test(self->session);
    const SlipRecording *recording = slip_play_test_recording(test);
    SlipTimelineSpan span = {slip_recording_start(recording), slip_recording_now(recording),
                             slip_recording_end(recording), slip_recording_mishaps(recording)};
    slip_timeline_show(self->timeline, &span);
    g_autofree char *moment = slip_format_moment(span.now);
    gtk_inscription_set_text(self->clock, moment);
    gtk_inscription_set_text(self->speed,
                             speeds[slip_play_test_state(test)->speed - SLIP_SLOWEST_SPEED]);
}

static void on_moved(SlipPlayBar *self, guint tick)
{
    SlipPlayTest *test = slip_play_session_test(self->session);
    if (!test)
        return;
    slip_play_test_seek(test, tick);
    slip_play_session_update(self->session);
}

static void on_changed(SlipPlayBar *self)
{
    const char *message = slip_play_session_message(self->session);
    gtk_widget_set_visible(GTK_WIDGET(self), slip_play_session_test(self->session) != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->message), message != NULL);
    gtk_label_set_text(self->message, message ? message : "");
}

static void slip_play_bar_finalize(GObject *object)
{
    g_object_unref(SLIP_PLAY_BAR(object)->session);
    G_OBJECT_CLASS(slip_play_bar_parent_class)->finalize(object);
}

static void slip_play_bar_class_init(SlipPlayBarClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_play_bar_finalize;
    g_type_ensure(SLIP_TYPE_TIMELINE);
    slip_template_set(class, "play/play_bar.ui");
    SLIP_BIND_CHILDREN(class, SlipPlayBar, message, clock, speed, timeline, overlays, menu);
    SLIP_BIND_CALLBACKS(class, on_moved);
}

static void slip_play_bar_init(SlipPlayBar *self)
{
    slip_template_init(self);
    slip_describe_command_buttons(GTK_WIDGET(self));

    g_autoptr(GMenu) overlays = slip_command_menu_new(
        "play-colliders play-grid play-battlefield play-pools play-tick-time | invincible");
    slip_menu_button_set_up(self->overlays, overlays, _("Overlays and Aids"));
    g_autoptr(GMenu) menu = slip_command_menu_new(
        "play-filling play-beside play-own-window | save-run open-run keep-proof");
    slip_menu_button_set_up(self->menu, menu, _("Play-Test Menu"));
}

GtkWidget *slip_play_bar_new(SlipPlaySession *session)
{
    SlipPlayBar *self = g_object_new(SLIP_TYPE_PLAY_BAR, NULL);
    self->session = g_object_ref(session);
    g_signal_connect_object(session, "advanced", G_CALLBACK(on_advanced), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    on_changed(self);
    return GTK_WIDGET(self);
}
