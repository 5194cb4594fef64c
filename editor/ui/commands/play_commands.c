/* The play-test: its clock, its place, and what is drawn over it. */
#include "ui/commands/commands.h"

static void play(SlipWindow *window, int argument)
{
    slip_play_session_play(slip_window_session(window), NULL);
}

static void play_from_pointer(SlipWindow *window, int argument)
{
    const SlipMap *map = slip_context_map(slip_window_context(window));
    SlipPoint at;
    slip_canvas_pointer(slip_window_canvas(window), &at);
    slip_play_session_play(slip_window_session(window),
                           &(SlipPoint){at.x / map->tile_width, at.y / map->tile_height});
}

static void stop(SlipWindow *window, int argument)
{
    slip_play_session_stop(slip_window_session(window));
}

static SlipPlayTest *test_in(SlipWindow *window)
{
    return slip_play_session_test(slip_window_session(window));
}

static bool is_paused(SlipWindow *window, int argument)
{
    return slip_play_test_state(test_in(window))->paused;
}

static void toggle_pause(SlipWindow *window, int argument)
{
    slip_play_test_set_paused(test_in(window), !is_paused(window, 0));
    slip_play_session_update(slip_window_session(window));
    if (!is_paused(window, 0))
        slip_level_page_focus(slip_window_page(window));
}

static void step(SlipWindow *window, int argument)
{
    slip_play_test_step(test_in(window));
    slip_play_session_update(slip_window_session(window));
}

static void change_speed(SlipWindow *window, int change)
{
    slip_play_test_set_speed(test_in(window),
                             slip_play_test_state(test_in(window))->speed + change);
    slip_play_session_update(slip_window_session(window));
}

static bool is_in_place(SlipWindow *window, int place)
{
    return slip_play_session_place(slip_window_session(window)) == (SlipPlayPlace)place;
}

static void move_to_place(SlipWindow *window, int place)
{
    slip_settings_set(slip_window_settings(window), "play-place", place);
    slip_play_session_set_place(slip_window_session(window), place);
}

#define PLACE(which) .run = move_to_place, .is_on = is_in_place, .argument = (which)

static const SlipUiCommand commands[] = {
    {"play", N_("Play from the Start"), "F5", .needs = SLIP_NEEDS_LEVEL, .run = play},
    {"play-from-pointer", N_("Play from the Pointer"), "F6", .needs = SLIP_NEEDS_LEVEL,
     .run = play_from_pointer},
    {"stop", N_("Stop"), "F8 Escape", .needs = SLIP_NEEDS_PLAYING, .run = stop},
    {"pause", N_("Pause"), "F9", "media-playback-pause-symbolic", .needs = SLIP_NEEDS_PLAYING,
     .run = toggle_pause, .is_on = is_paused},
    {"step", N_("Step One Tick"), "F10", "media-skip-forward-symbolic", .needs = SLIP_NEEDS_PLAYING,
     .run = step},
    {"slower", N_("Play Slower"), "<Alt>Down", "list-remove-symbolic", .needs = SLIP_NEEDS_PLAYING,
     .run = change_speed, .argument = -1},
    {"faster", N_("Play Faster"), "<Alt>Up", "list-add-symbolic", .needs = SLIP_NEEDS_PLAYING,
     .run = change_speed, .argument = 1},
    {"invincible", N_("Invincible"), .needs = SLIP_NEEDS_LEVEL, .setting = "invincible"},

    {"play-filling", N_("Play in Place of the Canvas"), .needs = SLIP_NEEDS_LEVEL,
     PLACE(SLIP_PLAY_FILLING)},
    {"play-beside", N_("Play Beside the Canvas"), .needs = SLIP_NEEDS_LEVEL,
     PLACE(SLIP_PLAY_BESIDE)},
    {"play-own-window", N_("Play in a Separate Window"), .needs = SLIP_NEEDS_LEVEL,
     PLACE(SLIP_PLAY_OWN_WINDOW)},

    {"play-colliders", N_("Colliders"), .needs = SLIP_NEEDS_PLAYING, .setting = "play-colliders"},
    {"play-grid", N_("Collision Grid"), .needs = SLIP_NEEDS_PLAYING, .setting = "play-grid"},
    {"play-battlefield", N_("Battlefield"), .needs = SLIP_NEEDS_PLAYING,
     .setting = "play-battlefield"},
    {"play-pools", N_("Pool Meters"), .needs = SLIP_NEEDS_PLAYING, .setting = "play-pools"},
    {"play-states", N_("Entities’ States"), .needs = SLIP_NEEDS_PLAYING, .setting = "play-states"},
    {"play-tick-time", N_("Tick Time"), .needs = SLIP_NEEDS_PLAYING, .setting = "play-tick-time"},
};

const SlipCommandGroup slip_play_commands = {N_("Play-Test"), SLIP_COMMANDS(commands)};
