/* The time slider's preview. */
#include "ui/commands/commands.h"

static SlipPreviewState state_in(SlipWindow *window)
{
    return *slip_live_level_preview(slip_window_live_level(window));
}

static bool is_on(SlipWindow *window, int argument)
{
    return state_in(window).is_on;
}

static void toggle(SlipWindow *window, int argument)
{
    SlipPreviewState state = state_in(window);
    state.is_on = !state.is_on;
    state.is_running = false;
    state.moment = 0;
    slip_live_level_set_preview(slip_window_live_level(window), state);
}

static bool is_running(SlipWindow *window, int argument)
{
    return state_in(window).is_running;
}

static void toggle_running(SlipWindow *window, int argument)
{
    SlipPreviewState state = state_in(window);
    state.is_on = true;
    state.is_running = !state.is_running;
    slip_live_level_set_preview(slip_window_live_level(window), state);
}

static bool follows_trail(SlipWindow *window, int argument)
{
    return state_in(window).follows_trail;
}

static void toggle_following(SlipWindow *window, int argument)
{
    SlipPreviewState state = state_in(window);
    state.follows_trail = !state.follows_trail;
    slip_live_level_set_preview(slip_window_live_level(window), state);
}

static const SlipUiCommand commands[] = {
    {"preview", N_("Show the Level in Motion"), "<Shift>k", "view-reveal-symbolic", .run = toggle,
     .is_on = is_on},
    {"run-preview", N_("Let Time Run"), "k", "media-playback-start-symbolic", .run = toggle_running,
     .is_on = is_running},
    {"follow-trail", N_("Follow the Last Run"), .needs = SLIP_NEEDS_RUN, .run = toggle_following,
     .is_on = follows_trail},
};

const SlipCommandGroup slip_preview_commands = {N_("Time Slider"), SLIP_COMMANDS(commands),
                                                .only_looks = true};
