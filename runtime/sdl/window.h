/* A window that shows a game: it enlarges frames and keeps them crisp.
 *
 * Its owner reads SDL's events, and passes them on to its SlipControls. */
#pragma once

#include <glib.h>
#include <slipway/sdl.h>

typedef struct SlipWindow SlipWindow;

typedef struct {
    int width, height; /* it opens at the largest multiple of this size that the desktop holds */
    bool fullscreen;

    /* Keeps off OpenGL and does not wait for the display, as a window must that shares its thread
     * with GTK. */
    bool is_guest;
} SlipWindowOptions;

SlipWindow *slip_window_new(const SlipWindowOptions *options, GError **error);
void slip_window_free(SlipWindow *window);

void slip_window_set_title(SlipWindow *window, const char *title);
void slip_window_set_fullscreen(SlipWindow *window, bool fullscreen);

/* Shows a renderer's frame. `overlay` may be NULL. It is not premultiplied, and is fitted to the
 * window by itself, so a menu keeps its size over a frame of any shape. */
void slip_window_show(SlipWindow *window, SlipPixels frame, const SlipPixels *overlay);

/* The pixel of the latest overlay that lies under a mouse event's position. */
SlipPoint slip_window_to_overlay(const SlipWindow *window, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipWindow, slip_window_free)
