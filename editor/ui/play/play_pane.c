#include "ui/play/play_pane.h"

#include "ui/controls/controls.h"
#include "ui/play/entity_card.h"
#include "ui/play/mishaps.h"
#include "ui/play/play_view.h"
#include "ui/play/reach_overlay.h"
#include "ui/play/timeline.h"
#include "ui/play/trail_overlay.h"
#include "ui/play/watch_bar.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

/* Of the canvas and of the game, which then start with equal shares. */
#define LEAST_WIDTH 240
#define LEAST_HEIGHT 120

#define GAME_SHAPE (16.0 / 9)

struct _SlipPlayPane {
    GtkBox parent_instance;
    SlipPlaySession *session;
    SlipCanvas *canvas;
    GtkPaned *split;
    GtkWidget *editing, *game, *view;
    guint turning;

    GtkWidget *bar;
    GtkLabel *message;
    GtkInscription *clock, *speed; /* whose text can change without a new layout */
    SlipTimeline *timeline;
    SlipWatchBar *watch_bar;
    bool waits_for_value; /* it is paused only while one is asked for */
    GtkMenuButton *overlays, *menu;
    GMenu *entries; /* a section of the menu */
};

G_DEFINE_FINAL_TYPE(SlipPlayPane, slip_play_pane, GTK_TYPE_BOX)

void slip_play_pane_focus(SlipPlayPane *self)
{
    gtk_widget_grab_focus(gtk_widget_get_visible(self->game) ? self->view
                                                             : GTK_WIDGET(self->canvas));
}

static void on_advanced(SlipPlayPane *self)
{
    static const char *const speeds[] = {"¼×", "½×", "1×", "2×", "4×", "8×"};
    G_STATIC_ASSERT(G_N_ELEMENTS(speeds) == SLIP_FASTEST_SPEED - SLIP_SLOWEST_SPEED + 1);

    SlipPlayTest *test = slip_play_session_test(self->session);
    const SlipRecording *recording = slip_play_test_recording(test);
    SlipTimelineSpan span = {slip_recording_start(recording), slip_recording_now(recording),
                             slip_recording_end(recording), slip_recording_mishaps(recording),
                             slip_recording_changes(recording)};
    slip_timeline_show(self->timeline, &span);
    slip_watch_bar_show(self->watch_bar, (SlipWatchView){slip_recording_watch(recording),
                                                         slip_recording_script(recording),
                                                         span.now - span.start, false});
    g_autofree char *moment = slip_format_moment(span.now);
    gtk_inscription_set_text(self->clock, moment);
    gtk_inscription_set_text(self->speed,
                             speeds[slip_play_test_state(test)->speed - SLIP_SLOWEST_SPEED]);
}

static void on_moved(SlipPlayPane *self, guint tick)
{
    SlipPlayTest *test = slip_play_session_test(self->session);
    if (!test)
        return;
    slip_play_test_seek(test, tick);
    slip_play_session_update(self->session);
}

static void play_from_entry(GtkWidget *pane, const char *action, GVariant *entry)
{
    slip_play_session_play_from_entry(SLIP_PLAY_PANE(pane)->session,
                                      g_variant_get_string(entry, NULL));
}

static void add_entry(GMenu *menu, const char *label, const char *entry)
{
    /* In a menu, one underscore would mark a mnemonic. */
    g_autoptr(GString) plain = g_string_new(label);
    g_string_replace(plain, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(plain->str, NULL);
    g_menu_item_set_action_and_target(item, "play.from-entry", "s", entry);
    g_menu_append_item(menu, item);
}

static void list_entries(GtkMenuButton *button, void *pane)
{
    SlipPlayPane *self = pane;
    SlipPlayTest *test = slip_play_session_test(self->session);
    const SlipLevel *level = test ? slip_world_level(slip_play_test_world(test)) : NULL;
    size_t count = level ? slip_level_entry_count(level) : 0;
    g_menu_remove_all(self->entries);
    for (size_t i = 0; count > 1 && i < count; i++) {
        const char *name = slip_level_entry_name(level, i);
        g_autofree char *label = *name ? g_strdup_printf(_("Play from “%s”"), name)
                                       : g_strdup(_("Play from the First Start"));
        if (i == 0 || slip_level_find_entry(level, name) == (int)i)
            add_entry(self->entries, label, name);
    }
}

static void on_asking(SlipPlayPane *self, gboolean is_open)
{
    SlipPlayTest *test = slip_play_session_test(self->session);
    if (!test)
        return;
    if (is_open)
        self->waits_for_value = !slip_play_test_state(test)->paused;
    if (self->waits_for_value)
        slip_play_test_set_paused(test, is_open);
    slip_play_session_update(self->session);
}

static void on_set(SlipPlayPane *self, const SlipRunOverride *override)
{
    SlipPlayTest *test = slip_play_session_test(self->session);
    if (!test)
        return;
    slip_play_test_override(test, override);
    slip_play_session_update(self->session);
}

static bool is_in_popover(SlipPlayPane *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    GtkWidget *popover = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;
    return popover && gtk_widget_get_visible(popover);
}

static void arrange(SlipPlayPane *self)
{
    const char *message = slip_play_session_message(self->session);
    gtk_widget_set_visible(self->bar, slip_play_session_test(self->session) != NULL);
    g_object_set(self->message, "visible", message != NULL, "label", message ? message : "", NULL);

    bool shows_game = slip_play_session_test(self->session) &&
                      slip_play_session_place(self->session) != SLIP_PLAY_OWN_WINDOW;
    bool game_comes_or_goes = shows_game != gtk_widget_get_visible(self->game);

    /* The focus moves while both are there: a GtkPaned loses track of it in a hidden child. */
    gtk_widget_set_visible(self->editing, !slip_play_session_fills(self->session) ||
                                              gtk_widget_get_visible(self->editing));
    gtk_widget_set_visible(self->game, shows_game || gtk_widget_get_visible(self->game));
    if (game_comes_or_goes || (slip_play_session_fills(self->session) && !is_in_popover(self)))
        gtk_widget_grab_focus(shows_game ? self->view : GTK_WIDGET(self->canvas));
    gtk_widget_set_visible(self->editing, !slip_play_session_fills(self->session));
    gtk_widget_set_visible(self->game, shows_game);
}

/* Side by side, or one over the other, whichever leaves the game larger. */
static void turn_split(void *data)
{
    SlipPlayPane *self = data;
    GtkWidget *split = GTK_WIDGET(self->split);
    GtkOrientation better = gtk_widget_get_width(split) >= GAME_SHAPE * gtk_widget_get_height(split)
                                ? GTK_ORIENTATION_HORIZONTAL
                                : GTK_ORIENTATION_VERTICAL;
    self->turning = 0;
    if (better != gtk_orientable_get_orientation(GTK_ORIENTABLE(split)))
        g_object_set(split, "orientation", better, "position-set", false, NULL);
}

/* GTK is in the middle of a layout, which cannot be changed yet. */
static void on_resized(SlipPlayPane *self)
{
    if (!self->turning)
        self->turning = g_idle_add_once(turn_split, self);
}

void slip_play_pane_close(SlipPlayPane *self)
{
    g_clear_handle_id(&self->turning, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->split, self);
    g_signal_handlers_disconnect_by_data(self->watch_bar, self);
    g_signal_handlers_disconnect_by_data(self->session, self);
}

static void slip_play_pane_class_init(SlipPlayPaneClass *class)
{
    g_type_ensure(SLIP_TYPE_TIMELINE);
    g_type_ensure(SLIP_TYPE_WATCH_BAR);
    slip_template_set(class, "play/play_pane.ui");
    SLIP_BIND_CHILDREN(class, SlipPlayPane, split, game, bar, message, clock, speed, timeline);
    SLIP_BIND_CHILDREN(class, SlipPlayPane, overlays, menu, watch_bar);
    SLIP_BIND_CALLBACKS(class, on_moved, on_asking, on_set);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "play.from-entry", "s",
                                    play_from_entry);
}

/* Left to itself, a menu that closes hands the keys to its button. */
static void set_up_menu(SlipPlayPane *self, GtkMenuButton *button, GMenu *menu, const char *name)
{
    slip_menu_button_set_up(button, menu, name);
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed",
                            G_CALLBACK(slip_play_pane_focus), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void slip_play_pane_init(SlipPlayPane *self)
{
    slip_template_init(self);
    slip_describe_command_buttons(GTK_WIDGET(self));

    g_autoptr(GMenu) overlays =
        slip_command_menu_new("play-colliders play-grid play-battlefield play-pools play-states "
                              "play-tick-time | invincible");
    set_up_menu(self, self->overlays, overlays, _("Overlays and Aids"));
    g_autoptr(GMenu) menu = slip_command_menu_new(
        "play-filling play-beside play-own-window | save-run open-run keep-proof");
    g_autoptr(GMenu) entries = self->entries = g_menu_new();
    g_menu_prepend_section(menu, NULL, G_MENU_MODEL(entries));
    set_up_menu(self, self->menu, menu, _("Play-Test Menu"));
}

SlipPlayPane *slip_play_pane_new(SlipPlaySession *session, GtkWidget *editing, SlipCanvas *canvas)
{
    SlipPlayPane *self = g_object_new(SLIP_TYPE_PLAY_PANE, NULL);
    self->session = session;
    self->canvas = canvas;
    self->editing = editing;
    self->view = slip_play_view_new(session);
    gtk_overlay_set_child(GTK_OVERLAY(self->game), self->view);
    gtk_overlay_add_overlay(GTK_OVERLAY(self->game), slip_entity_card_new(session));
    gtk_paned_set_start_child(self->split, editing);
    slip_paned_release_hidden_handle(self->split);
    gtk_widget_set_size_request(editing, LEAST_WIDTH, LEAST_HEIGHT);
    gtk_widget_set_size_request(self->game, LEAST_WIDTH, LEAST_HEIGHT);
    g_signal_connect_swapped(self->split, "notify::max-position", G_CALLBACK(on_resized), self);

    gtk_menu_button_set_create_popup_func(self->menu, list_entries, self, NULL);
    slip_trail_overlay_attach(canvas, session);
    slip_reach_overlay_attach(canvas, session);
    g_signal_connect_swapped(session, "changed", G_CALLBACK(arrange), self);
    g_signal_connect_swapped(session, "advanced", G_CALLBACK(on_advanced), self);
    return self;
}
