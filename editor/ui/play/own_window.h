/* A play-test in a window beside the editor's.
 *
 * The window is GTK's. One of SDL's would need OpenGL under Wayland, and would take the context
 * from under GTK. */
#pragma once

#include "ui/play/session.h"

typedef struct SlipOwnWindow SlipOwnWindow;

/* The session must have a test. */
SlipOwnWindow *slip_own_window_new(SlipPlaySession *session, const char *title);
void slip_own_window_free(SlipOwnWindow *window);

/* Gives the game its controllers. Returns the editor's action that the designer has asked for since
 * the last call, such as "win.stop", or NULL. */
const char *slip_own_window_read_events(SlipOwnWindow *window);
