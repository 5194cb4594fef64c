#include "ui/widgets/drag.h"

typedef struct {
    GtkGesture *gesture;
    SlipDragFunc function;
    void *data;
} Handler;

static void call(const Handler *handler)
{
    GtkGesture *gesture = handler->gesture;
    SlipDrag drag = {
        .gesture = gesture,
        .button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)),
        .modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)),
    };

    gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(gesture), &drag.start.x, &drag.start.y);
    gtk_gesture_drag_get_offset(GTK_GESTURE_DRAG(gesture), &drag.offset.x, &drag.offset.y);
    drag.point = (SlipPoint){drag.start.x + drag.offset.x, drag.start.y + drag.offset.y};
    handler->function(handler->data, &drag);
}

static void free_handler(void *handler, GClosure *closure)
{
    g_free(handler);
}

static void connect_handler(const char *signal, Handler handler)
{
    if (handler.function)
        g_signal_connect_data(handler.gesture, signal, G_CALLBACK(call),
                              g_memdup2(&handler, sizeof handler), free_handler, G_CONNECT_SWAPPED);
}

GtkGesture *slip_drag_attach(void *widget, const SlipDragHandlers *handlers, void *data)
{
    GtkGesture *gesture = gtk_gesture_drag_new();

    if (handlers->any_button)
        gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(gesture), 0);
    connect_handler("drag-begin", (Handler){gesture, handlers->begin, data});
    connect_handler("drag-update", (Handler){gesture, handlers->update, data});
    connect_handler("cancel", (Handler){gesture, handlers->cancel, data});
    connect_handler("drag-end", (Handler){gesture, handlers->end, data});
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(gesture));
    return gesture;
}
