/* Holds a level's editing view, and puts its play-test in its place, beside it or in another
 * window, with the play-test's message and controls underneath. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/play/session.h"

#define SLIP_TYPE_PLAY_PANE (slip_play_pane_get_type())
G_DECLARE_FINAL_TYPE(SlipPlayPane, slip_play_pane, SLIP, PLAY_PANE, GtkBox)

/* `editing` holds `canvas`, on which the trail and the reach of a jump are then drawn. */
SlipPlayPane *slip_play_pane_new(SlipPlaySession *session, GtkWidget *editing, SlipCanvas *canvas);

/* Lets go of the canvas and the session, before either is disposed. */
void slip_play_pane_close(SlipPlayPane *self);

/* Gives the keys to the game where the pane shows one, and else to the canvas. */
void slip_play_pane_focus(SlipPlayPane *self);
