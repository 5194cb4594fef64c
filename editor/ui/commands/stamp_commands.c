/* Changing what the brush paints with. */
#include "ui/commands/commands.h"

#include "core/commands.h"

static void turn(SlipWindow *window, int how)
{
    slip_editor_turn(slip_window_editor(window), how);
}

static void toggle_random(SlipWindow *window, int argument)
{
    SlipEditor *editor = slip_window_editor(window);
    SlipToolOptions options = slip_editor_state(editor)->options;
    options.random = !options.random;
    slip_editor_set_options(editor, options);
}

static bool is_random(SlipWindow *window, int argument)
{
    return slip_editor_state(slip_window_editor(window))->options.random;
}

static void save_stamp(SlipWindow *window, int slot)
{
    slip_editor_save_stamp(slip_window_editor(window), slot);
}

static void recall_stamp(SlipWindow *window, int slot)
{
    slip_editor_recall_stamp(slip_window_editor(window), slot);
}

static const SlipUiCommand commands[] = {
    {"flip-x", N_("Flip Horizontally"), "x", "object-flip-horizontal-symbolic", .run = turn,
     .argument = SLIP_TURN_FLIP_X},
    {"flip-y", N_("Flip Vertically"), "y", "object-flip-vertical-symbolic", .run = turn,
     .argument = SLIP_TURN_FLIP_Y},
    {"rotate", N_("Rotate Right"), "z", "object-rotate-right-symbolic", .run = turn,
     .argument = SLIP_TURN_CLOCKWISE},
    {"rotate-left", N_("Rotate Left"), "<Shift>z", .run = turn,
     .argument = SLIP_TURN_ANTICLOCKWISE},
    {"random", N_("Random Mode"), "d", "slip-random-symbolic", .run = toggle_random,
     .is_on = is_random},
    {"save-stamp", N_("Save the Stamp"), "<Control>1", .run = save_stamp,
     .slots = SLIP_SAVED_STAMPS},
    {"recall-stamp", N_("Use a Saved Stamp"), "1", .run = recall_stamp, .slots = SLIP_SAVED_STAMPS},
};

const SlipCommandGroup slip_stamp_commands = {N_("Stamps"), SLIP_COMMANDS(commands)};
