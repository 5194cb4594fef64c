/* A window that shows a game: it enlarges frames and keeps them crisp.
 *
 * Its owner reads SDL's events, and passes them on to its SlipControls. */
#pragma once

#include <glib.h>
#include <slipway/sdl.h>

typedef struct SlipGameWindow SlipGameWindow;

typedef struct {
    int width, height; /* it opens at the largest multiple of this size that the desktop holds */
    bool fullscreen;
    bool skips_vsync; /* does not wait for the display to refresh */
} SlipGameWindowOptions;

SlipGameWindow *slip_game_window_new(const SlipGameWindowOptions *options, GError **error);
void slip_game_window_free(SlipGameWindow *window);

void slip_game_window_set_title(SlipGameWindow *window, const char *title);
void slip_game_window_set_fullscreen(SlipGameWindow *window, bool fullscreen);

/* Shows a renderer's frame. `overlay` may be NULL. It is not premultiplied, and is fitted to the
 * window by itself, so a menu keeps its size over a frame of any shape. */
void slip_game_window_show(SlipGameWindow *window, SlipPixels frame, const SlipPixels *overlay);

/* The pixel of the latest overlay that lies under a mouse event's position. */
SlipPoint slip_game_window_to_overlay(const SlipGameWindow *window, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipGameWindow, slip_game_window_free)
