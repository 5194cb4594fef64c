#include "ui/play/play_pane.h"

#include "ui/play/entity_card.h"
#include "ui/play/play_bar.h"
#include "ui/play/play_view.h"
#include "ui/play/reach_overlay.h"
#include "ui/play/trail_overlay.h"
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
    SlipReachOverlay *reach;
    GtkPaned *split;
    GtkWidget *editing, *game, *view;
    guint turning;
};

G_DEFINE_FINAL_TYPE(SlipPlayPane, slip_play_pane, GTK_TYPE_BOX)

void slip_play_pane_focus(SlipPlayPane *self)
{
    gtk_widget_grab_focus(gtk_widget_get_visible(self->game) ? self->view
                                                             : GTK_WIDGET(self->canvas));
}

static void arrange(SlipPlayPane *self)
{
    bool shows_game = slip_play_session_test(self->session) &&
                      slip_play_session_place(self->session) != SLIP_PLAY_OWN_WINDOW;
    bool game_comes_or_goes = shows_game != gtk_widget_get_visible(self->game);

    /* The focus moves while both are there: a GtkPaned loses track of it in a hidden child. */
    gtk_widget_set_visible(self->editing, !slip_play_session_fills(self->session) ||
                                              gtk_widget_get_visible(self->editing));
    gtk_widget_set_visible(self->game, shows_game || gtk_widget_get_visible(self->game));
    if (game_comes_or_goes || slip_play_session_fills(self->session))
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
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_clear_pointer(&self->reach, slip_reach_overlay_free);
}

static void slip_play_pane_class_init(SlipPlayPaneClass *class)
{
    slip_template_set(class, "play/play_pane.ui");
    SLIP_BIND_CHILDREN(class, SlipPlayPane, split, game);
}

static void slip_play_pane_init(SlipPlayPane *self)
{
    slip_template_init(self);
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
    gtk_box_append(GTK_BOX(self), slip_play_bar_new(session));

    slip_trail_overlay_attach(canvas, session);
    self->reach = slip_reach_overlay_new(canvas, session);
    g_signal_connect_swapped(session, "changed", G_CALLBACK(arrange), self);
    return self;
}
