#include "ui/controls/controls.h"

#include "base/i18n.h"
#include "ui/widgets/widgets.h"

#define ACTION_PREFIX "win."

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

/* What it is called just now in the window that `widget` is in. */
static char *current_label(const SlipUiCommand *command, GtkWidget *widget)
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

static void describe_button(GtkButton *button, const SlipUiCommand *command)
{
    if (!gtk_button_get_child(button))
        gtk_button_set_icon_name(button, command->icon);
    slip_widget_set_label(GTK_WIDGET(button), _(command->label));
    /* The canvas or the game keeps the keys. */
    gtk_widget_set_focus_on_click(GTK_WIDGET(button), false);

    g_autofree char *label = current_label(command, GTK_WIDGET(button));
    g_autofree char *key = slip_command_key_label(command);
    /* Translators: a tooltip, with the name of a command and then its key. */
    g_autofree char *tooltip = key ? g_strdup_printf(_("%s (%s)"), label, key) : NULL;
    const char *text = tooltip ? tooltip : label;
    /* Even for the same text, GTK 4.8 waits for the X server to say where the pointer is. */
    if (g_strcmp0(text, gtk_widget_get_tooltip_text(GTK_WIDGET(button))) != 0)
        gtk_widget_set_tooltip_text(GTK_WIDGET(button), text);
}

void slip_describe_command_buttons(GtkWidget *root)
{
    const char *action =
        GTK_IS_BUTTON(root) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(root)) : NULL;
    if (action && g_str_has_prefix(action, ACTION_PREFIX))
        describe_button(GTK_BUTTON(root), slip_command_find(action + strlen(ACTION_PREFIX)));
    for (GtkWidget *child = gtk_widget_get_first_child(root); child;
         child = gtk_widget_get_next_sibling(child))
        slip_describe_command_buttons(child);
}

static void append_command(GMenu *section, const SlipUiCommand *command)
{
    g_autofree char *action = g_strconcat(ACTION_PREFIX, command->name, NULL);
    g_autoptr(GMenuItem) item = g_menu_item_new(_(command->label), action);
    if (command->keys) {
        g_auto(GStrv) keys = g_strsplit(command->keys, " ", 2);
        g_menu_item_set_attribute(item, "accel", "s", keys[0]);
    }
    g_menu_append_item(section, item);
}

GMenu *slip_command_menu_new(const char *names)
{
    GMenu *menu = g_menu_new();
    g_auto(GStrv) sections = g_strsplit(names, " | ", -1);
    for (char **listed = sections; *listed; listed++) {
        g_autoptr(GMenu) section = g_menu_new();
        g_auto(GStrv) commands = g_strsplit(*listed, " ", -1);
        for (char **name = commands; *name; name++)
            append_command(section, slip_command_find(*name));
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return menu;
}

void slip_command_menu_rename(GMenuModel *menu, GtkWidget *widget)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(menu, i);
        g_autoptr(GMenuModel) section = g_menu_item_get_link(item, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) submenu = g_menu_item_get_link(item, G_MENU_LINK_SUBMENU);
        if (section || submenu) {
            slip_command_menu_rename(section ? section : submenu, widget);
            continue;
        }

        const char *action = NULL;
        g_menu_item_get_attribute(item, G_MENU_ATTRIBUTE_ACTION, "&s", &action);
        const SlipUiCommand *command = slip_command_find(action + strlen(ACTION_PREFIX));
        if (!command->describe)
            continue;
        g_autofree char *label = current_label(command, widget);
        g_menu_item_set_label(item, label);
        g_menu_remove(G_MENU(menu), i);
        g_menu_insert_item(G_MENU(menu), i, item);
    }
}

void slip_menu_button_set_up(GtkMenuButton *button, GMenu *menu, const char *name)
{
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), name);
    gtk_widget_set_focus_on_click(GTK_WIDGET(button), false);
    /* Screen readers stop at the toggle inside it. */
    slip_widget_set_label(GTK_WIDGET(button), name);
    slip_widget_set_label(gtk_widget_get_first_child(GTK_WIDGET(button)), name);
}
