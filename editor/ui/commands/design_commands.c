/* The visual editors. */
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
        slip_follow(window, opened, "notify::is-active", on_active_changed);
}

static void make_playable(SlipWindow *window, int argument)
{
    slip_adopt_pane_open(slip_window_page(window)->adopt_pane);
}

static const SlipUiCommand commands[] = {
    {"boats", N_("Boat Layouts"), "<Alt>1", "slip-boats-symbolic", .panel = "boats"},
    {"pace", N_("Pace Chart"), "<Alt>2", .panel = "pace"},
    {"waves", N_("Waves"), "<Alt>3", "slip-wave-symbolic", .panel = "waves"},
    {"pools", N_("Pools"), "<Alt>4", "slip-pools-symbolic", .panel = "pools"},
    {"entity-types", N_("Entity Types"), "<Alt>5", "slip-entity-symbolic",
     .needs = SLIP_NEEDS_LEVEL, .run = edit_entity_types},
    {"variables", N_("Variables"), "<Alt>6", .panel = "variables"},
    {"make-playable", N_("Make It Playable…"), .needs = SLIP_NEEDS_LEVEL, .run = make_playable},
    {"problems", N_("Problems"), "<Control><Shift>m", .panel = "problems"},
};

const SlipCommandGroup slip_design_commands = {N_("Design"), SLIP_COMMANDS(commands),
                                               .only_looks = true};
