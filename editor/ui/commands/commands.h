/* Every command of the editor, in groups. Each group is a table in a file of this folder. */
#pragma once

#include "ui/controls/command.h"
#include "ui/window/window.h"

#define SLIP_COMMANDS(table) .commands = (table), .count = G_N_ELEMENTS(table)

extern const SlipCommandGroup slip_file_commands, slip_edit_commands, slip_object_commands,
    slip_tool_commands, slip_stamp_commands, slip_view_commands, slip_play_commands,
    slip_run_commands, slip_preview_commands, slip_design_commands, slip_help_commands;

/* All of the above, ending with NULL. */
extern const SlipCommandGroup *const slip_command_groups[];
