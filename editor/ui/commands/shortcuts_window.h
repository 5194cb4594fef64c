/* The list of every key and gesture. */
#pragma once

#include <gtk/gtk.h>

void slip_shortcuts_window_present(GtkWindow *parent);
