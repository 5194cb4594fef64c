/* The editor itself. */
#include "ui/commands/commands.h"

#include "ui/commands/command_palette.h"
#include "ui/commands/shortcuts_window.h"
#include "ui/window/preferences.h"

static void show_palette(SlipWindow *window, int argument)
{
    slip_command_palette_present(window);
}

static void show_preferences(SlipWindow *window, int argument)
{
    slip_preferences_present(GTK_WINDOW(window), slip_window_settings(window));
}

static void show_shortcuts(SlipWindow *window, int argument)
{
    slip_shortcuts_window_present(GTK_WINDOW(window), slip_window_context(window));
}

static void show_about(SlipWindow *window, int argument)
{
    adw_show_about_window(GTK_WINDOW(window), "application-name", _("Slipway"), "application-icon",
                          SLIP_APPLICATION_ID, "version", SLIP_VERSION, "comments",
                          _("A level editor that knows how the level moves"), "license-type",
                          GTK_LICENSE_MIT_X11, "destroy-with-parent", true, NULL);
}

static const SlipUiCommand commands[] = {
    {.name = "command-palette",
     .label = N_("Find a Command…"),
     .icon = "system-search-symbolic",
     .keys = "<Control><Shift>p",
     .run = show_palette},
    {.name = "preferences",
     .label = N_("Preferences"),
     .keys = "<Control>comma",
     .run = show_preferences},
    {.name = "shortcuts",
     .label = N_("Keyboard Shortcuts"),
     .keys = "<Control>question F1",
     .run = show_shortcuts},
    {.name = "about", .label = N_("About Slipway"), .run = show_about},
};

const SlipCommandGroup slip_help_commands = {N_("General"), SLIP_COMMANDS(commands)};
