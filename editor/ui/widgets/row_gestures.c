#include "ui/widgets/row_gestures.h"

#include "ui/widgets/drag.h"
#include "ui/widgets/widgets.h"

typedef struct {
    void *owner;
    GtkListBox *list;
    const SlipRowGestures *gestures;
    int dragged, target; /* -1 for none */
    SlipDropSpot spot;
} Rows;

static const char *const spot_classes[] = {
    [SLIP_DROP_ABOVE] = "drop-above",
    [SLIP_DROP_INSIDE] = "drop-inside",
    [SLIP_DROP_BELOW] = "drop-below",
};

guint slip_drop_index(guint dragged, guint target, SlipDropSpot spot)
{
    guint index = target + (spot == SLIP_DROP_BELOW);
    return dragged < index ? index - 1 : index;
}

static void mark_target(Rows *rows, bool marked)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(rows->list, rows->target);
    if (row)
        slip_widget_set_class(GTK_WIDGET(row), spot_classes[rows->spot], marked);
}

/* Aims at the last row that starts above `y`, so that gaps and both ends of the list count. */
static void aim(Rows *rows, double y)
{
    GtkListBoxRow *row;
    double share = 0;
    rows->target = 0;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(rows->list, i)); i++) {
        graphene_rect_t bounds;
        if (!gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(rows->list), &bounds) ||
            bounds.origin.y > y)
            break;
        rows->target = i;
        share = (y - bounds.origin.y) / bounds.size.height;
    }

    bool takes_rows =
        rows->gestures->takes_rows && rows->gestures->takes_rows(rows->owner, rows->target);
    if (takes_rows && share > 0.25 && share < 0.75)
        rows->spot = SLIP_DROP_INSIDE;
    else
        rows->spot = share < 0.5 ? SLIP_DROP_ABOVE : SLIP_DROP_BELOW;
}

static void on_drag_begin(void *data, const SlipDrag *drag)
{
    Rows *rows = data;
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(rows->list, drag->start.y);
    rows->dragged = row ? gtk_list_box_row_get_index(row) : -1;
    rows->target = -1;
}

static void on_drag_update(void *data, const SlipDrag *drag)
{
    Rows *rows = data;
    bool started = rows->target >= 0;
    if (rows->dragged < 0 ||
        (!started && !gtk_drag_check_threshold(GTK_WIDGET(rows->list), 0, 0, 0, drag->offset.y)))
        return;

    gtk_gesture_set_state(drag->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    mark_target(rows, false);
    aim(rows, drag->point.y);
    mark_target(rows, rows->target != rows->dragged);
}

static void on_drag_cancel(void *data, const SlipDrag *drag)
{
    Rows *rows = data;
    mark_target(rows, false);
    rows->target = -1;
}

static void on_drag_end(void *data, const SlipDrag *drag)
{
    Rows *rows = data;
    mark_target(rows, false);
    bool both_remain = gtk_list_box_get_row_at_index(rows->list, rows->target) &&
                       gtk_list_box_get_row_at_index(rows->list, rows->dragged);
    if (both_remain && rows->target != rows->dragged)
        rows->gestures->drop(rows->owner, rows->dragged, rows->target, rows->spot);
    rows->target = -1;
}

void slip_row_gestures_attach(void *owner, GtkListBox *list, const SlipRowGestures *gestures)
{
    Rows *rows = g_new(Rows, 1);
    *rows = (Rows){owner, list, gestures, .dragged = -1, .target = -1};
    g_object_set_data_full(G_OBJECT(list), "row-gestures", rows, g_free);

    static const SlipDragHandlers handlers = {.begin = on_drag_begin,
                                              .update = on_drag_update,
                                              .cancel = on_drag_cancel,
                                              .end = on_drag_end};
    slip_drag_attach(list, &handlers, rows);
}
