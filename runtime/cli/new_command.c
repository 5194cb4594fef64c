#include "cli/cli.h"

#include "game/classes.h"
#include "game/keywords.h"
#include "game/new_project.h"
#include "game/tiled_project.h"

static SlipExit new_project(const SlipCliCommand *command, char **arguments)
{
    g_autofree char *mode = NULL;
    g_autofree char *title = NULL;
    /* Read as a file name, a title is taken byte for byte under any locale. */
    const GOptionEntry options[] = {
        {"mode", 0, 0, G_OPTION_ARG_STRING, &mode, N_("platformer (the default) or shooter"),
         "MODE"},
        {"title", 0, 0, G_OPTION_ARG_FILENAME, &title,
         N_("The name of the game (by default, that of the folder)"), "TITLE"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = slip_cli_parse(command, options, arguments);
    if (!operands)
        return SLIP_EXIT_USAGE;

    g_autoptr(GError) error = NULL;
    SlipLevelSettings settings = {0};
    SlipField mode_field = *slip_schema_find(&slip_level_schema, "Mode");
    mode_field.key = "--mode";
    /* Only these have a starting project. */
    mode_field.choices = (const SlipChoice[]){
        slip_mode_choices[SLIP_MODE_PLATFORMER], slip_mode_choices[SLIP_MODE_SHOOTER], {0}};
    if (!slip_field_set(&mode_field, &settings, mode, SLIP_NOWHERE, &error))
        return slip_cli_misuse(command, "%s", error->message);
    if (!slip_project_create(operands[0], settings.mode, title, &error))
        return slip_cli_fail(error);

    g_autoptr(SlipSource) source = slip_source_open(operands[0], &error);
    if (!source ||
        !slip_tiled_project_save(source->project, source->files, slip_behaviour_schemas(), &error))
        return slip_cli_fail(error);

    g_autofree char *quoted = g_shell_quote(operands[0]);
    printf(_("Started a project. Edit it with “slipway %s”, or play it with “slipway-play %s”.\n"),
           quoted, quoted);
    return SLIP_EXIT_SUCCESS;
}

const SlipCliCommand slip_new_command = {
    .name = "new",
    .operands = "DIR",
    .summary = N_("Start a playable project"),
    .run = new_project,
};
