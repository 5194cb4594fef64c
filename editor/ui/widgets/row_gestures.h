/* Dragging the rows of a list box to a new place. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef enum {
    SLIP_DROP_ABOVE,
    SLIP_DROP_INSIDE,
    SLIP_DROP_BELOW,
} SlipDropSpot;

/* Rows are given by their indexes. */
typedef struct {
    void (*drop)(void *owner, guint dragged, guint target, SlipDropSpot spot);
    bool (*takes_rows)(void *owner, guint target); /* NULL when none does */
} SlipRowGestures;

/* In a flat list: the index that the dragged row ends up with. */
guint slip_drop_index(guint dragged, guint target, SlipDropSpot spot);

/* `gestures` must outlive the list. */
void slip_row_gestures_attach(void *owner, GtkListBox *list, const SlipRowGestures *gestures);
