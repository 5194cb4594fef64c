/* Where widgets are on the X screen. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    int x, y;
} SlipGuiSpot;

/* The X window that a widget is drawn in. */
unsigned long slip_gui_window_id(GtkWidget *widget);

/* The pixel under a point of a widget. The second asserts that it is on the screen. */
SlipGuiSpot slip_gui_locate(GtkWidget *widget, double x, double y);
SlipGuiSpot slip_gui_on_screen(GtkWidget *widget, double x, double y);
