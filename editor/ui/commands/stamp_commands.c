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
    {.name = "flip-x",
     .label = N_("Flip Horizontally"),
     .icon = "object-flip-horizontal-symbolic",
     .keys = "x",
     .needs = SLIP_NEEDS_EDITING,
     .run = turn,
     .argument = SLIP_TURN_FLIP_X},
    {.name = "flip-y",
     .label = N_("Flip Vertically"),
     .icon = "object-flip-vertical-symbolic",
     .keys = "y",
     .needs = SLIP_NEEDS_EDITING,
     .run = turn,
     .argument = SLIP_TURN_FLIP_Y},
    {.name = "rotate",
     .label = N_("Rotate Right"),
     .icon = "object-rotate-right-symbolic",
     .keys = "z",
     .needs = SLIP_NEEDS_EDITING,
     .run = turn,
     .argument = SLIP_TURN_CLOCKWISE},
    {.name = "rotate-left",
     .label = N_("Rotate Left"),
     .keys = "<Shift>z",
     .needs = SLIP_NEEDS_EDITING,
     .run = turn,
     .argument = SLIP_TURN_ANTICLOCKWISE},
    {.name = "random",
     .label = N_("Random Mode"),
     .icon = "slip-random-symbolic",
     .keys = "d",
     .needs = SLIP_NEEDS_EDITING,
     .run = toggle_random,
     .is_on = is_random},
    {.name = "save-stamp",
     .label = N_("Save the Stamp"),
     .keys = "<Control>1",
     .needs = SLIP_NEEDS_EDITING,
     .run = save_stamp,
     .slots = SLIP_SAVED_STAMPS},
    {.name = "recall-stamp",
     .label = N_("Use a Saved Stamp"),
     .keys = "1",
     .needs = SLIP_NEEDS_EDITING,
     .run = recall_stamp,
     .slots = SLIP_SAVED_STAMPS},
};

const SlipCommandGroup slip_stamp_commands = {N_("Stamps"), SLIP_COMMANDS(commands)};
