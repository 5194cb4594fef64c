#include "ui/commands/commands.h"

const SlipCommandGroup *const slip_command_groups[] = {
    &slip_tool_commands, &slip_stamp_commands,  &slip_edit_commands,    &slip_object_commands,
    &slip_view_commands, &slip_design_commands, &slip_preview_commands, &slip_play_commands,
    &slip_run_commands,  &slip_file_commands,   &slip_help_commands,    NULL,
};
