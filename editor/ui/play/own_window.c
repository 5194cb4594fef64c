#include "ui/play/own_window.h"

#include "sdl/game_window.h"
#include "ui/canvas/frame.h"
#include "ui/play/overlays.h"

#include <SDL.h>

struct SlipOwnWindow {
    SlipPlaySession *session;
    SlipGameWindow *window;
};

static void show_frame(SlipOwnWindow *self)
{
    SlipPixels frame = slip_play_test_draw(slip_play_session_test(self->session));
    if (!slip_play_has_overlays(self->session)) {
        slip_game_window_show(self->window, frame, NULL);
        return;
    }

    SlipBox area = slip_game_window_fit(self->window, frame);
    cairo_surface_t *surface = slip_surface_new((int)area.width, (int)area.height, 1);
    cairo_t *cr = cairo_create(surface);
    slip_paint_game_frame(cr, frame, area);
    slip_paint_play_overlays(cr, self->session, area, area);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    slip_game_window_show(self->window, slip_surface_pixels(surface), NULL);
    cairo_surface_destroy(surface);
}

SlipOwnWindow *slip_own_window_new(SlipPlaySession *session, const char *title, GError **error)
{
    SlipPixels frame = slip_play_test_draw(slip_play_session_test(session));
    SlipGameWindowOptions options = {
        .width = frame.width, .height = frame.height, .is_guest = true};
    SlipGameWindow *window = slip_game_window_new(&options, error);
    if (!window)
        return NULL;
    slip_game_window_set_title(window, title);

    SlipOwnWindow *self = g_new(SlipOwnWindow, 1);
    *self = (SlipOwnWindow){session, window};
    g_signal_connect_swapped(session, "advanced", G_CALLBACK(show_frame), self);
    return self;
}

void slip_own_window_free(SlipOwnWindow *window)
{
    g_signal_handlers_disconnect_by_data(window->session, window);
    slip_game_window_free(window->window);
    g_free(window);
}

static const char *action_of(const SDL_KeyboardEvent *key)
{
    switch (key->keysym.sym) {
    case SDLK_F5:
        return key->repeat ? NULL : "win.play";
    case SDLK_F8:
    case SDLK_ESCAPE:
        return "win.stop";
    case SDLK_F9:
        return key->repeat ? NULL : "win.pause";
    case SDLK_F10:
        return "win.step";
    default:
        return NULL;
    }
}

const char *slip_own_window_read_events(SlipOwnWindow *window)
{
    const char *action = NULL;
    SDL_Event event;
    while (!action && SDL_PollEvent(&event)) {
        slip_controls_handle_event(slip_play_test_controls(slip_play_session_test(window->session)),
                                   &event);
        /* SDL lets go of every key by itself when its window loses the focus. */
        bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
        if (is_key && event.key.keysym.sym == SDLK_BACKSPACE)
            slip_play_session_set_key(window->session, "Backspace", event.type == SDL_KEYDOWN);
        else if (event.type == SDL_KEYDOWN)
            action = action_of(&event.key);
        else if (event.type == SDL_QUIT)
            action = "win.stop";
        else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED)
            show_frame(window);
    }
    return action;
}
