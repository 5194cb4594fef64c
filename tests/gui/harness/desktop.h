/* The desktop that a GUI test has to itself: an X server with a window manager. Its programs end
 * with the test program. */
#pragma once

#include <X11/Xlib.h>

/* Sets DISPLAY. */
void slip_desktop_start(int width, int height);

/* Starts a Wayland compositor that fills the X screen, and sets WAYLAND_DISPLAY. */
void slip_desktop_start_wayland(void);

/* A connection of the harness's own, beside any that GTK has. */
Display *slip_desktop_display(void);

/* Returns once the window manager has dealt with all that the X server has received. */
void slip_desktop_sync(void);
