/* The menu of one phrase, or the one that adds a sentence: a list, under an entry that searches it
 * and takes a number or a new name.
 *
 *     "chosen"  (const char *text)  the whole script as it is to be. The menu has closed
 *     "browse"  ()                  the designer wants to choose a file. Likewise */
#pragma once

#include "core/sentences/options.h"

#include <gtk/gtk.h>

/* A popover for slip_pop_up(). It borrows all that `place` points to while it is open. */
GtkWidget *slip_phrase_menu_new(const SlipMenuPlace *place);
