/* The window in which a project's entity types are made and changed. Its edits apply at once, and
 * the level stays usable beside it, so a type can be tuned while it is played against. It shows the
 * types of whichever level is current. */
#pragma once

#include "ui/context/context.h"

/* Opens it, at the type of the selected object if that has one, and returns it. One that is open
 * already is brought forward, and the result is NULL. */
GtkWindow *slip_types_window_present(GtkWindow *parent, SlipContext *context);

/* Turns it to a type, if it is open. */
void slip_types_window_choose(GtkWindow *parent, const char *type);
