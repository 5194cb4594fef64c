#include "ui/controls/command.h"

#include "base/i18n.h"

static const SlipCommandGroup *const *groups;

void slip_commands_register(const SlipCommandGroup *const *all)
{
    groups = all;
}

const SlipCommandGroup *slip_command_group_of(const char *name)
{
    for (const SlipCommandGroup *const *group = groups; *group; group++)
        for (size_t i = 0; i < (*group)->count; i++)
            if (g_str_equal((*group)->commands[i].name, name))
                return *group;
    g_error("There is no command named %s", name);
}

const SlipUiCommand *slip_command_find(const char *name)
{
    const SlipUiCommand *command = slip_command_group_of(name)->commands;
    while (!g_str_equal(command->name, name))
        command++;
    return command;
}

char *slip_command_label(const SlipUiCommand *command, GtkWidget *widget)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    char *label = command->describe && window ? command->describe((SlipWindow *)window) : NULL;
    return label ? label : g_strdup(_(command->label));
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
