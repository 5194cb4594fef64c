#include "ui/widgets/list_stop.h"

#include <adwaita.h>
#include <stdbool.h>

G_DECLARE_FINAL_TYPE(SlipListStop, slip_list_stop, SLIP, LIST_STOP, AdwBin)

struct _SlipListStop {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(SlipListStop, slip_list_stop, ADW_TYPE_BIN)

static gboolean slip_list_stop_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *list = adw_bin_get_child(ADW_BIN(widget));
    GtkListBoxRow *selected = gtk_list_box_get_selected_row(GTK_LIST_BOX(list));
    bool is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    if (!is_tab || !selected)
        return gtk_widget_child_focus(list, direction);

    GtkWidget *focused_row = gtk_widget_get_focus_child(list);
    return focused_row ? gtk_widget_child_focus(focused_row, direction)
                       : gtk_widget_grab_focus(GTK_WIDGET(selected));
}

static void slip_list_stop_class_init(SlipListStopClass *class)
{
    GTK_WIDGET_CLASS(class)->focus = slip_list_stop_focus;
}

static void slip_list_stop_init(SlipListStop *self)
{
}

GtkWidget *slip_list_stop_new(GtkListBox *list)
{
    return g_object_new(slip_list_stop_get_type(), "child", list, NULL);
}
