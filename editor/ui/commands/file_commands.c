/* Projects, levels and their files. */
#include "ui/commands/commands.h"

#include "game/tiled_project.h"
#include "sim/sim.h"
#include "ui/dialogs/add_tileset_dialog.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/map_properties_dialog.h"
#include "ui/dialogs/new_project_dialog.h"
#include "ui/dialogs/resize_dialog.h"
#include "ui/dialogs/tileset_dialog.h"
#include "ui/widgets/file_chooser.h"
#include "ui/window/example_game.h"
#include "ui/window/saving.h"

static void new_project(SlipWindow *window, int argument)
{
    slip_new_project_dialog_present(GTK_WINDOW(window), slip_window_context(window));
}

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

static void export_pack(SlipWindow *window, int argument)
{
    slip_export_dialog_present(GTK_WINDOW(window), slip_window_context(window));
}

static void close_level(SlipWindow *window, int argument)
{
    slip_tabs_close_current(slip_window_tabs(window));
}

static void quit(SlipWindow *window, int argument)
{
    gtk_window_close(GTK_WINDOW(window));
}

static void edit_map_properties(SlipWindow *window, int argument)
{
    slip_map_properties_dialog_present(GTK_WINDOW(window), slip_window_context(window));
}

static void resize_map(SlipWindow *window, int argument)
{
    slip_resize_dialog_present(GTK_WINDOW(window), slip_window_context(window));
}

static void add_tileset(SlipWindow *window, int argument)
{
    slip_add_tileset_dialog_present(GTK_WINDOW(window), slip_window_context(window));
}

static void edit_tileset(SlipWindow *window, int argument)
{
    slip_tileset_dialog_present(GTK_WINDOW(window), slip_window_context(window));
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
    {.name = "new-project", .label = N_("New Project…"), .keys = "<Control>n", .run = new_project},
    {.name = "open",
     .label = N_("Open…"),
     .icon = "document-open-symbolic",
     .keys = "<Control>o",
     .run = open_file},
    {.name = "open-example", .label = N_("Open the Example Game"), .run = open_example},
    {.name = "save",
     .label = N_("Save"),
     .icon = "document-save-symbolic",
     .keys = "<Control>s",
     .needs = SLIP_NEEDS_LEVEL,
     .run = save},
    {.name = "save-as",
     .label = N_("Save As…"),
     .keys = "<Control><Shift>s",
     .needs = SLIP_NEEDS_LEVEL,
     .run = save_as},
    {.name = "save-all",
     .label = N_("Save All"),
     .keys = "<Control><Alt>s",
     .needs = SLIP_NEEDS_LEVEL,
     .run = save_all},
    {.name = "export",
     .label = N_("Export Pack…"),
     .icon = "send-to-symbolic",
     .keys = "<Control>e",
     .needs = SLIP_NEEDS_LEVEL,
     .run = export_pack},
    {.name = "close",
     .label = N_("Close Level"),
     .keys = "<Control>w",
     .needs = SLIP_NEEDS_LEVEL,
     .run = close_level},
    {.name = "quit", .label = N_("Quit"), .keys = "<Control>q", .run = quit},
    {.name = "map-properties",
     .label = N_("Map Properties…"),
     .needs = SLIP_NEEDS_EDITING,
     .run = edit_map_properties},
    {.name = "resize-map",
     .label = N_("Resize Map…"),
     .needs = SLIP_NEEDS_EDITING,
     .run = resize_map},
    {.name = "add-tileset",
     .label = N_("Add Tileset…"),
     .needs = SLIP_NEEDS_EDITING,
     .run = add_tileset},
    {.name = "edit-tileset",
     .label = N_("Edit Tileset…"),
     .needs = SLIP_NEEDS_EDITING,
     .run = edit_tileset},
    {.name = "tiled-project",
     .label = N_("Write the Tiled Project"),
     .needs = SLIP_NEEDS_EDITING,
     .run = write_tiled_project},
};

const SlipCommandGroup slip_file_commands = {N_("Levels"), SLIP_COMMANDS(commands)};
