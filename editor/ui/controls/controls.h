/* Buttons and menus that take their icons, names and keys from the commands that they run. */
#pragma once

#include <gtk/gtk.h>

/* Gives every button under `root` that runs a command its tooltip and accessible name, and its
 * icon unless it has content already. */
void slip_describe_command_buttons(GtkWidget *root);

/* `names` are commands between spaces, with "|" between sections. */
GMenu *slip_command_menu_new(const char *names);

/* Gives such a menu's items the names that they have just now in the window of `widget`. */
void slip_command_menu_rename(GMenuModel *menu, GtkWidget *widget);

void slip_menu_button_set_up(GtkMenuButton *button, GMenu *menu, const char *name);
