/* The play-test. */
#include "ui/commands/command.h"

static void play(SlipWindow *window, int argument)
{
    slip_level_page_play(slip_window_page(window), NULL);
}

static void play_from_pointer(SlipWindow *window, int argument)
{
    SlipPoint start;
    slip_canvas_pointer(slip_window_canvas(window), &start);
    slip_level_page_play(slip_window_page(window), &start);
}

static void stop(SlipWindow *window, int argument)
{
    slip_level_page_stop(slip_window_page(window));
}

static bool is_paused(SlipWindow *window, int argument)
{
    return slip_play_test_is_paused(slip_level_page_play_test(slip_window_page(window)));
}

static void toggle_pause(SlipWindow *window, int argument)
{
    slip_play_view_set_paused(slip_level_page_play_view(slip_window_page(window)),
                              !is_paused(window, 0));
}

static void step(SlipWindow *window, int argument)
{
    slip_play_view_step(slip_level_page_play_view(slip_window_page(window)));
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
};

const SlipCommandGroup slip_play_commands = {N_("Play-Test"), SLIP_COMMANDS(commands)};
