#include "player/loop.h"

#include "player/navigation.h"
#include "player/screens.h"
#include "sdl/game_window.h"
#include "sdl/pixels.h"

#include <SDL.h>

#define LONGEST_WINDOW_TITLE 120 /* characters of a game's or level's name */

struct PlayerLoop {
    Player *player;
    SlipGameWindow *window;
    SlipControls *controls;
    SlipPixels overlay;
    bool shows_overlay;
    bool is_fullscreen;
    SlipPacer pacer;
};

static void toggle_pause(Player *player)
{
    if (player_page(player)->screen == PLAYER_SCREEN_PAUSE)
        player_go_back(player);
    else
        player_pause(player);
}

/* Ctrl+Q goes by its letter, as in other programs, unless the layout is of another script. */
static bool is_quit(SDL_Keysym key)
{
    bool is_q = key.sym == SDLK_q || (key.sym > SDLK_DELETE && key.scancode == SDL_SCANCODE_Q);
    return is_q && (key.mod & KMOD_CTRL);
}

static void handle_key(Player *player, SDL_Keysym key)
{
    bool is_enter = key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
    if (is_quit(key)) {
        player->has_quit = true;
    } else if (key.sym == SDLK_F11 || (is_enter && (key.mod & KMOD_ALT))) {
        player->settings.fullscreen = !player->settings.fullscreen;
        player_settings_changed(player);
    } else if (is_enter) {
        player_choose(player);
    } else if (key.sym == SDLK_ESCAPE) {
        player_go_back(player);
    } else if (key.scancode == SDL_SCANCODE_P || key.sym == SDLK_PAUSE) {
        toggle_pause(player);
    } else if (key.scancode == SDL_SCANCODE_R) {
        player_restart(player);
    }
}

static void handle_mouse(const PlayerLoop *loop, int x, int y, bool clicks)
{
    SlipPoint pixel = slip_game_window_to_overlay(loop->window, x, y);
    player_point(loop->player,
                 (SlipPoint){pixel.x / PLAYER_OVERLAY_ZOOM, pixel.y / PLAYER_OVERLAY_ZOOM}, clicks);
}

/* The hints name the buttons of whatever was used last. */
static void note_device(Player *player, bool is_pad)
{
    player->overlay_is_stale |= player->uses_pad != is_pad;
    player->uses_pad = is_pad;
}

static void handle_event(const PlayerLoop *loop, const SDL_Event *event)
{
    Player *player = loop->player;
    switch (event->type) {
    case SDL_QUIT:
        player->has_quit = true;
        break;
    case SDL_KEYDOWN:
        note_device(player, false);
        if (!event->key.repeat)
            handle_key(player, event->key.keysym);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        note_device(player, true);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        player_pause(player);
        break;
    case SDL_MOUSEMOTION:
        handle_mouse(loop, event->motion.x, event->motion.y, false);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button == SDL_BUTTON_LEFT)
            handle_mouse(loop, event->button.x, event->button.y, true);
        else if (event->button.button == SDL_BUTTON_RIGHT)
            player_go_back(player);
        break;
    case SDL_WINDOWEVENT:
        player->frame_is_stale = true;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST && !player->replay)
            player_pause(player);
        break;
    default:
        break;
    }
}

static void handle_events(const PlayerLoop *loop)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        slip_controls_handle_event(loop->controls, &event);
        handle_event(loop, &event);
    }

    Player *player = loop->player;
    unsigned requests = slip_controls_take_requests(loop->controls);
    if ((requests & SLIP_REQUEST_PAUSE) && player_page(player)->screen == PLAYER_SCREEN_TITLE)
        player_choose(player);
    else if (requests & SLIP_REQUEST_PAUSE)
        toggle_pause(player);
    if (requests & SLIP_REQUEST_RESTART)
        player_restart(player);
}

static void append_name(GString *title, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *start =
        g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), LONGEST_WINDOW_TITLE));
    g_string_append_printf(title, "%s%s", title->len > 0 ? " – " : "", start);
}

static void update_window(PlayerLoop *loop)
{
    const Player *player = loop->player;
    g_autoptr(GString) title = g_string_new(NULL);
    append_name(title, slip_game_title(player->game));
    if (!player->session->is_tour && player->catalog.count > 1)
        append_name(title, player->catalog.cards[player->level].name);
    if (player_page_heading(player))
        append_name(title, player_page_heading(player));
    slip_game_window_set_title(loop->window, title->str);

    SDL_ShowCursor(player_page(player)->screen != PLAYER_SCREEN_PLAY && !player->uses_pad);
    if (loop->is_fullscreen != player->settings.fullscreen) {
        loop->is_fullscreen = player->settings.fullscreen;
        slip_game_window_set_fullscreen(loop->window, loop->is_fullscreen);
    }
}

static void show_frame(PlayerLoop *loop)
{
    if (loop->player->overlay_is_stale) {
        update_window(loop);
        loop->shows_overlay = player_paint_overlay(loop->player, loop->overlay);
    }
    slip_game_window_show(loop->window, player_draw_frame(loop->player),
                          loop->shows_overlay ? &loop->overlay : NULL);
}

PlayerLoop *player_loop_new(Player *player, GError **error)
{
    SlipGameWindowOptions options = {
        .width = PLAYER_WIDTH, .height = PLAYER_HEIGHT, .fullscreen = player->settings.fullscreen};
    SlipGameWindow *window = slip_game_window_new(&options, error);
    if (!window)
        return NULL;

    PlayerLoop *loop = g_new0(PlayerLoop, 1);
    loop->player = player;
    loop->window = window;
    loop->controls = slip_controls_new();
    loop->overlay =
        slip_pixels_new(PLAYER_WIDTH * PLAYER_OVERLAY_ZOOM, PLAYER_HEIGHT * PLAYER_OVERLAY_ZOOM);
    loop->is_fullscreen = options.fullscreen;
    return loop;
}

void player_loop_free(PlayerLoop *loop)
{
    if (!loop)
        return;
    slip_controls_free(loop->controls);
    slip_game_window_free(loop->window);
    g_free(loop->overlay.data);
    g_free(loop);
}

bool player_loop_turn(PlayerLoop *loop, int64_t now)
{
    Player *player = loop->player;
    if (player->session)
        slip_controls_set_level(loop->controls, slip_world_level(player->session->world));
    handle_events(loop);
    for (int due = slip_pacer_advance(&loop->pacer, now); due > 0; due--)
        player_tick(player, slip_controls_read(loop->controls));
    if (!player->frame_is_stale && !player->overlay_is_stale)
        return false;
    show_frame(loop);
    return true;
}
