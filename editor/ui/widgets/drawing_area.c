#include "ui/widgets/drawing_area.h"

#include "base/i18n.h"
#include "ui/widgets/widgets.h"

static void on_motion(const SlipAreaHandlers *handlers, double x, double y, void *controller)
{
    handlers->hover(gtk_event_controller_get_widget(controller), (SlipPoint){x, y});
}

static void on_leave(const SlipAreaHandlers *handlers, void *controller)
{
    on_motion(handlers, G_MININT, G_MININT, controller);
}

void slip_drawing_area_set_up(void *area, const SlipAreaHandlers *handlers)
{
    gtk_widget_set_focusable(area, true);
    slip_widget_set_label(area, _(handlers->label));
    gtk_drawing_area_set_draw_func(area, handlers->draw, NULL, NULL);
    g_signal_connect(area, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
    if (handlers->drag)
        slip_drag_attach(area, handlers->drag, area);
    void *motion = slip_add_controller(area, gtk_event_controller_motion_new(), "motion",
                                       G_CALLBACK(on_motion), (void *)handlers);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), (void *)handlers);
    slip_add_controller(area, gtk_event_controller_key_new(), "key-pressed", handlers->key, area);
}
