/* Every command of the editor, in groups. Each group is a table in a file of this folder. */
#pragma once

#include "ui/controls/controls.h"
#include "ui/window/window.h"

#define SLIP_COMMANDS(table) .commands = (table), .count = G_N_ELEMENTS(table)

extern const SlipCommandGroup slip_file_commands, slip_edit_commands, slip_object_commands,
    slip_tool_commands, slip_stamp_commands, slip_view_commands, slip_play_commands,
    slip_run_commands, slip_preview_commands, slip_design_commands, slip_help_commands;

/* All of the above, ending with NULL. */
extern const SlipCommandGroup *const slip_command_groups[];

/* Turns the commands into a window's GActions and keys. */
void slip_actions_install(SlipWindow *window);

void slip_command_palette_present(SlipWindow *window);
void slip_shortcuts_window_present(GtkWindow *parent, SlipContext *context);
