#include "ui/commands/command.h"

const SlipCommandGroup *const slip_command_groups[] = {
    &slip_tool_commands, &slip_stamp_commands,  &slip_edit_commands,    &slip_object_commands,
    &slip_view_commands, &slip_design_commands, &slip_preview_commands, &slip_play_commands,
    &slip_run_commands,  &slip_file_commands,   &slip_help_commands,    NULL,
};

const SlipUiCommand *slip_command_find(const char *name)
{
    for (const SlipCommandGroup *const *group = slip_command_groups; *group; group++)
        for (size_t i = 0; i < (*group)->count; i++)
            if (g_str_equal((*group)->commands[i].name, name))
                return &(*group)->commands[i];
    g_error("There is no command named %s", name);
}

char *slip_command_key_label(const SlipUiCommand *command)
{
    if (!command->keys)
        return NULL;
    g_auto(GStrv) keys = g_strsplit(command->keys, " ", 2);
    guint key;
    GdkModifierType modifiers;
    gtk_accelerator_parse(keys[0], &key, &modifiers);
    return gtk_accelerator_get_label(key, modifiers);
}
