/* The editor itself. */
#include "ui/commands/commands.h"

static void show_palette(SlipWindow *window, int argument)
{
    slip_command_palette_present(window);
}

static void show_preferences(GtkWindow *parent, SlipContext *context)
{
    /* Each control has its setting's name as its id, and takes effect as it is changed. */
    static const char *const bindings[][2] = {{"right-click-erases", "active"},
                                              {"wheel-zooms", "active"},
                                              {"animate-tiles", "active"},
                                              {"style", "selected"}};
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/slipway/Slipway/commands/preferences.ui");
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++)
        slip_settings_bind(slip_context_settings(context), bindings[i][0],
                           gtk_builder_get_object(builder, bindings[i][0]), bindings[i][1]);
    GtkWindow *preferences = GTK_WINDOW(gtk_builder_get_object(builder, "preferences"));
    gtk_window_set_transient_for(preferences, parent);
    gtk_window_present(preferences);
}

static void show_about(SlipWindow *window, int argument)
{
    adw_show_about_window(GTK_WINDOW(window), "application-name", _("Slipway"), "application-icon",
                          SLIP_APPLICATION_ID, "version", SLIP_VERSION, "comments",
                          _("A level editor that knows how the level moves"), "license-type",
                          GTK_LICENSE_MIT_X11, "destroy-with-parent", true, NULL);
}

static const SlipUiCommand commands[] = {
    {"command-palette", N_("Find a Command…"), "<Control><Shift>p", "system-search-symbolic",
     .needs = SLIP_NEEDS_NOTHING, .run = show_palette},
    {"preferences", N_("Preferences"), "<Control>comma", .needs = SLIP_NEEDS_NOTHING,
     .dialog = show_preferences},
    {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question F1", .needs = SLIP_NEEDS_NOTHING,
     .dialog = slip_shortcuts_window_present},
    {"about", N_("About Slipway"), .needs = SLIP_NEEDS_NOTHING, .run = show_about},
};

const SlipCommandGroup slip_help_commands = {N_("General"), SLIP_COMMANDS(commands)};
