/* For when what is being dragged has changed or gone. */
#pragma once

#include <gtk/gtk.h>

/* Cancels the drag that is under way in a widget, if there is one. */
void slip_widget_cancel_gestures(void *widget);
