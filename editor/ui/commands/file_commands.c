/* Projects, levels and their files. */
#include "ui/commands/commands.h"

#include "game/tiled_project.h"
#include "sim/sim.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/file_chooser.h"
#include "ui/window/example_game.h"
#include "ui/window/saving.h"

static void on_file_chosen(const char *path, void *window)
{
    slip_context_open(slip_window_context(window), path);
}

static void open_file(SlipWindow *window, int argument)
{
    g_auto(GStrv) recent = slip_settings_recent(slip_window_settings(window));
    g_autofree char *folder = recent[0] ? g_path_get_dirname(recent[0]) : NULL;
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_OPEN,
        .title = _("Open a Level, a Project’s slipway.json or a Pack"),
        .folder = folder,
        .filter_name = _("Levels, Projects and Packs"),
        .suffixes = (const char *[]){"tmx", "tmj", "json", "slippack", NULL},
    };
    slip_choose_file(window, &request, on_file_chosen);
}

static void open_example(SlipWindow *window, int argument)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = slip_example_game_copy(SLIP_EXAMPLE_DIR, &error);
    g_autofree char *level = folder ? g_build_filename(folder, SLIP_EXAMPLE_LEVEL, NULL) : NULL;
    if (folder) /* whose designer may have renamed that level */
        slip_context_open(slip_window_context(window),
                          g_file_test(level, G_FILE_TEST_EXISTS) ? level : folder);
    else
        slip_context_report(slip_window_context(window), _("Could Not Copy the Example Game"),
                            error);
}

static void save(SlipWindow *window, int argument)
{
    slip_save(slip_window_page(window));
}

static void save_all(SlipWindow *window, int argument)
{
    g_autoptr(GPtrArray) pages = slip_tabs_list(slip_window_tabs(window));
    slip_save_all(pages);
}

static void save_as(SlipWindow *window, int argument)
{
    slip_save_as(slip_window_page(window));
}

static void close_level(SlipWindow *window, int argument)
{
    slip_tabs_close_current(slip_window_tabs(window));
}

static void quit(SlipWindow *window, int argument)
{
    gtk_window_close(GTK_WINDOW(window));
}

static void write_tiled_project(SlipWindow *window, int argument)
{
    SlipContext *context = slip_window_context(window);
    g_autoptr(SlipFiles) files = slip_document_freeze(slip_context_document(context));
    g_autoptr(GError) error = NULL;
    if (!slip_context_project_path(context))
        slip_context_notify(context, _("This level belongs to no project"));
    else if (slip_tiled_project_save(slip_context_project(context), files, slip_behaviour_schemas(),
                                     &error))
        slip_context_notify(
            context, _("Open slipway.tiled-project in Tiled to get Slipway’s classes there"));
    else
        slip_context_report(context, _("Could Not Write the Tiled Project"), error);
}

static const SlipUiCommand commands[] = {
    {"new-project", N_("New Project…"), "<Control>n", .needs = SLIP_NEEDS_NOTHING,
     .dialog = slip_new_project_dialog_present},
    {"open", N_("Open…"), "<Control>o", "document-open-symbolic", .needs = SLIP_NEEDS_NOTHING,
     .run = open_file},
    {"open-example", N_("Open the Example Game"), .needs = SLIP_NEEDS_NOTHING, .run = open_example},
    {"save", N_("Save"), "<Control>s", "document-save-symbolic", .needs = SLIP_NEEDS_LEVEL,
     .run = save},
    {"save-as", N_("Save As…"), "<Control><Shift>s", .needs = SLIP_NEEDS_LEVEL, .run = save_as},
    {"save-all", N_("Save All"), "<Control><Alt>s", .needs = SLIP_NEEDS_LEVEL, .run = save_all},
    {"export", N_("Export Pack…"), "<Control>e", "send-to-symbolic", .needs = SLIP_NEEDS_LEVEL,
     .dialog = slip_export_dialog_present},
    {"close", N_("Close Level"), "<Control>w", .needs = SLIP_NEEDS_LEVEL, .run = close_level},
    {"quit", N_("Quit"), "<Control>q", .needs = SLIP_NEEDS_NOTHING, .run = quit},
    {"map-properties", N_("Map Properties…"), .dialog = slip_map_properties_dialog_present},
    {"resize-map", N_("Resize Map…"), .dialog = slip_resize_dialog_present},
    {"add-tileset", N_("Add Tileset…"), .dialog = slip_add_tileset_dialog_present},
    {"edit-tileset", N_("Edit Tileset…"), .dialog = slip_tileset_dialog_present},
    {"tiled-project", N_("Write the Tiled Project"), .run = write_tiled_project},
};

const SlipCommandGroup slip_file_commands = {N_("Levels"), SLIP_COMMANDS(commands)};
