/* Makes a list box one stop for the Tab key, at its selected row.
 *
 * GTK tabs through every row and selects each in passing, which would change the current layer. */
#pragma once

#include <gtk/gtk.h>

/* Returns a widget around `list`. */
GtkWidget *slip_list_stop_new(GtkListBox *list);
