/* The visual editors. Each is in the Design menu, and in the tool bar if it has an icon. */
#include "ui/commands/commands.h"
#include "ui/entities/types_window.h"

/* An edit that is half made on the map would take the other window's into its own undo step. */
static void on_active_changed(SlipWindow *window, GParamSpec *property, GtkWindow *other)
{
    if (gtk_window_is_active(other))
        slip_window_finish_editing(window);
}

static void edit_entity_types(SlipWindow *window, int argument)
{
    GtkWindow *opened = slip_types_window_present(GTK_WINDOW(window), slip_window_context(window));
    if (opened)
        g_signal_connect_object(opened, "notify::is-active", G_CALLBACK(on_active_changed), window,
                                G_CONNECT_SWAPPED);
}

static const SlipUiCommand commands[] = {
    {.name = "boats",
     .label = N_("Boat Layouts"),
     .icon = "slip-boats-symbolic",
     .keys = "<Alt>1",
     .needs = SLIP_NEEDS_EDITING,
     .panel = "boats"},
    {.name = "pace",
     .label = N_("Pace Chart"),
     .keys = "<Alt>2",
     .needs = SLIP_NEEDS_EDITING,
     .panel = "pace"},
    {.name = "waves",
     .label = N_("Waves"),
     .icon = "slip-wave-symbolic",
     .keys = "<Alt>3",
     .needs = SLIP_NEEDS_EDITING,
     .panel = "waves"},
    {.name = "pools",
     .label = N_("Pools"),
     .icon = "slip-pools-symbolic",
     .keys = "<Alt>4",
     .needs = SLIP_NEEDS_EDITING,
     .panel = "pools"},
    {.name = "entity-types",
     .label = N_("Entity Types"),
     .icon = "slip-entity-symbolic",
     .keys = "<Alt>5",
     .needs = SLIP_NEEDS_LEVEL,
     .run = edit_entity_types},
    {.name = "problems",
     .label = N_("Problems"),
     .keys = "<Control><Shift>m",
     .needs = SLIP_NEEDS_EDITING,
     .panel = "problems"},
};

const SlipCommandGroup slip_design_commands = {N_("Design"), SLIP_COMMANDS(commands),
                                               .only_looks = true};
