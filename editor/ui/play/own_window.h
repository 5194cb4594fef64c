/* A play-test in an SDL window beside the editor's. */
#pragma once

#include "ui/play/session.h"

typedef struct SlipOwnWindow SlipOwnWindow;

/* Borrows the session, which must have a test. */
SlipOwnWindow *slip_own_window_new(SlipPlaySession *session, const char *title, GError **error);
void slip_own_window_free(SlipOwnWindow *window);

/* Gives the game its keys and controllers. Returns the editor's action that the designer asked for,
 * such as "win.stop", or NULL. */
const char *slip_own_window_read_events(SlipOwnWindow *window);
