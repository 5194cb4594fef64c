/* What the pointer does to the rows of a list box, beyond selecting them. */
#pragma once

#include "ui/context/panel.h"

typedef enum {
    SLIP_DROP_ABOVE,
    SLIP_DROP_INSIDE,
    SLIP_DROP_BELOW,
} SlipDropSpot;

/* Rows are given by their indexes. */
typedef struct {
    void (*drop)(void *panel, guint dragged, guint target, SlipDropSpot spot);
    bool (*takes_rows)(void *panel, guint target); /* NULL when none does */
    GMenu *(*build_menu)(void); /* NULL for no menu; then `panel` may be any widget */
} SlipRowGestures;

/* In a flat list: the index that the dragged row ends up with. */
guint slip_drop_index(guint dragged, guint target, SlipDropSpot spot);

/* Rows can then be dragged to a new place, and a right click or the Menu key opens the menu of the
 * selected one. `gestures` must outlive the list. */
void slip_row_gestures_attach(void *panel, GtkListBox *list, const SlipRowGestures *gestures);
