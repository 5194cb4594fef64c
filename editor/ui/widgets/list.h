/* A scrolling list of plain data: a GtkListBox bound to a GListModel, and one stop for the Tab key.
 *
 * Its owner lists everything again at each refresh. Items change in place, so rows keep their
 * widgets and the focus, and the selection follows its key:
 *
 *     for (each thing)
 *         slip_list_add(list, (SlipListEntry){.key = thing->path, .text = thing->name});
 *     slip_list_finish(list);
 *
 * Properties, for a .ui file:
 *
 *     "label"          what a screen reader calls it
 *     "row-type"       a GtkListBoxRow of your own, to fill when slip_list_add() returns it
 *     "menu"           opened by a right click or the Menu key
 *     "rename-action"  activated by F2
 *     "remove-action"  activated by Delete. With or without these, the keys go no further
 *
 * Signals, only for what the user does:
 *
 *     "selected"   (guint index)
 *     "activated"  (guint index)  by Enter, or a click; see slip_list_box() for a double click */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define SLIP_TYPE_LIST (slip_list_get_type())
G_DECLARE_FINAL_TYPE(SlipList, slip_list, SLIP, LIST, AdwBin)

/* Only `text` is needed. Strings are copied. A row of your own type shows just the tooltip, and is
 * named by the text. */
typedef struct {
    const char *key; /* tells it from the others; the text if NULL */
    const char *text, *tooltip;
    const char *css_class;  /* of the text */
    GtkWidget *start, *end; /* new widgets, such as pictures, for either side of the text */
} SlipListEntry;

/* Returns the entry's row. */
void *slip_list_add(SlipList *self, SlipListEntry entry);

/* Drops the items that were not added again, and returns how many are left. */
guint slip_list_finish(SlipList *self);

/* An index of -1 and a key of NULL stand for none. */
int slip_list_find(SlipList *self, const char *key);
const char *slip_list_key(SlipList *self, int index);
void *slip_list_row(SlipList *self, int index);
int slip_list_selected(SlipList *self);

/* Also scrolls to the row. The focus follows if it is in the list. */
void slip_list_select(SlipList *self, int index);

/* For slip_row_gestures_attach(), and GtkListBox's own settings. */
GtkListBox *slip_list_box(SlipList *self);
