#include "ui/widgets/cancel_gestures.h"

void slip_widget_cancel_gestures(void *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE(controller))
            gtk_event_controller_reset(GTK_EVENT_CONTROLLER(controller));
    }
}
