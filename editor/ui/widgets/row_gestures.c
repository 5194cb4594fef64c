#include "ui/widgets/row_gestures.h"

#include "ui/widgets/widgets.h"

typedef struct {
    void *panel;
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
        rows->gestures->takes_rows && rows->gestures->takes_rows(rows->panel, rows->target);
    if (takes_rows && share > 0.25 && share < 0.75)
        rows->spot = SLIP_DROP_INSIDE;
    else
        rows->spot = share < 0.5 ? SLIP_DROP_ABOVE : SLIP_DROP_BELOW;
}

static void on_drag_begin(GtkGesture *drag, double x, double y, Rows *rows)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(rows->list, y);
    rows->dragged = row ? gtk_list_box_row_get_index(row) : -1;
    rows->target = -1;
}

static void on_drag_update(GtkGestureDrag *drag, double right, double down, Rows *rows)
{
    bool started = rows->target >= 0;
    if (rows->dragged < 0 ||
        (!started && !gtk_drag_check_threshold(GTK_WIDGET(rows->list), 0, 0, 0, down)))
        return;

    double start_y;
    gtk_gesture_drag_get_start_point(drag, NULL, &start_y);
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    mark_target(rows, false);
    aim(rows, start_y + down);
    mark_target(rows, rows->target != rows->dragged);
}

static void on_drag_cancel(GtkGesture *drag, GdkEventSequence *sequence, Rows *rows)
{
    mark_target(rows, false);
    rows->target = -1;
}

static void on_drag_end(GtkGesture *drag, double right, double down, Rows *rows)
{
    mark_target(rows, false);
    bool both_remain = gtk_list_box_get_row_at_index(rows->list, rows->target) &&
                       gtk_list_box_get_row_at_index(rows->list, rows->dragged);
    if (both_remain && rows->target != rows->dragged)
        rows->gestures->drop(rows->panel, rows->dragged, rows->target, rows->spot);
    rows->target = -1;
}

static gboolean open_menu(GtkWidget *list, GVariant *arguments, void *data)
{
    Rows *rows = data;
    GtkListBoxRow *row = gtk_list_box_get_selected_row(rows->list);
    if (!row || !rows->gestures->build_menu)
        return GDK_EVENT_PROPAGATE;

    g_autoptr(GMenu) menu = rows->gestures->build_menu();
    GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
    slip_panel_pop_up(rows->panel, popover, GTK_WIDGET(row));
    return GDK_EVENT_STOP;
}

static void on_right_click(GtkGesture *click, int count, double x, double y, Rows *rows)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(rows->list, y);
    if (!row)
        return;
    gtk_list_box_select_row(rows->list, row);
    open_menu(GTK_WIDGET(rows->list), NULL, rows);
}

void slip_row_gestures_attach(void *panel, GtkListBox *list, const SlipRowGestures *gestures)
{
    Rows *rows = g_new(Rows, 1);
    *rows = (Rows){panel, list, gestures, .dragged = -1, .target = -1};
    g_object_set_data_full(G_OBJECT(list), "row-gestures", rows, g_free);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), rows);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), rows);
    g_signal_connect(drag, "cancel", G_CALLBACK(on_drag_cancel), rows);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), rows);
    gtk_widget_add_controller(GTK_WIDGET(list), GTK_EVENT_CONTROLLER(drag));

    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect(click, "released", G_CALLBACK(on_right_click), rows);
    gtk_widget_add_controller(GTK_WIDGET(list), GTK_EVENT_CONTROLLER(click));

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Menu|<Shift>F10"),
                         gtk_callback_action_new(open_menu, rows, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(list), keys);
}
