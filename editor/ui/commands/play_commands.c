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

static const SlipUiCommand commands[] = {
    {.name = "play",
     .label = N_("Play from the Start"),
     .keys = "F5",
     .needs = SLIP_NEEDS_LEVEL,
     .run = play},
    {.name = "play-from-pointer",
     .label = N_("Play from the Pointer"),
     .keys = "F6",
     .needs = SLIP_NEEDS_LEVEL,
     .run = play_from_pointer},
    {.name = "stop",
     .label = N_("Stop"),
     .keys = "F8 Escape",
     .needs = SLIP_NEEDS_PLAYING,
     .run = stop},
    {.name = "pause",
     .label = N_("Pause"),
     .icon = "media-playback-pause-symbolic",
     .keys = "F9",
     .needs = SLIP_NEEDS_PLAYING,
     .run = toggle_pause,
     .is_on = is_paused},
    {.name = "step",
     .label = N_("Step One Tick"),
     .icon = "media-skip-forward-symbolic",
     .keys = "F10",
     .needs = SLIP_NEEDS_PLAYING,
     .run = step},
    {.name = "slower",
     .label = N_("Play Slower"),
     .icon = "list-remove-symbolic",
     .keys = "<Alt>Down",
     .needs = SLIP_NEEDS_PLAYING,
     .run = change_speed,
     .argument = -1},
    {.name = "faster",
     .label = N_("Play Faster"),
     .icon = "list-add-symbolic",
     .keys = "<Alt>Up",
     .needs = SLIP_NEEDS_PLAYING,
     .run = change_speed,
     .argument = 1},
    {.name = "invincible",
     .label = N_("Invincible"),
     .needs = SLIP_NEEDS_LEVEL,
     .setting = "invincible"},

    {.name = "play-filling",
     .label = N_("Play in Place of the Canvas"),
     .needs = SLIP_NEEDS_LEVEL,
     .run = move_to_place,
     .argument = SLIP_PLAY_FILLING,
     .is_on = is_in_place},
    {.name = "play-beside",
     .label = N_("Play Beside the Canvas"),
     .needs = SLIP_NEEDS_LEVEL,
     .run = move_to_place,
     .argument = SLIP_PLAY_BESIDE,
     .is_on = is_in_place},
    {.name = "play-own-window",
     .label = N_("Play in a Separate Window"),
     .needs = SLIP_NEEDS_LEVEL,
     .run = move_to_place,
     .argument = SLIP_PLAY_OWN_WINDOW,
     .is_on = is_in_place},

    {.name = "play-colliders",
     .label = N_("Colliders"),
     .needs = SLIP_NEEDS_PLAYING,
     .setting = "play-colliders"},
    {.name = "play-grid",
     .label = N_("Collision Grid"),
     .needs = SLIP_NEEDS_PLAYING,
     .setting = "play-grid"},
    {.name = "play-battlefield",
     .label = N_("Battlefield"),
     .needs = SLIP_NEEDS_PLAYING,
     .setting = "play-battlefield"},
    {.name = "play-pools",
     .label = N_("Pool Meters"),
     .needs = SLIP_NEEDS_PLAYING,
     .setting = "play-pools"},
    {.name = "play-tick-time",
     .label = N_("Tick Time"),
     .needs = SLIP_NEEDS_PLAYING,
     .setting = "play-tick-time"},
};

const SlipCommandGroup slip_play_commands = {N_("Play-Test"), SLIP_COMMANDS(commands)};
