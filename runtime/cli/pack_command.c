#include "cli/cli.h"

#include "pack/pack.h"

static SlipExit pack(const SlipCliCommand *command, char **arguments)
{
    g_auto(GStrv) operands = slip_cli_parse(command, NULL, arguments);
    if (!operands)
        return SLIP_EXIT_USAGE;
    if (!slip_path_has_extension(operands[1], SLIP_PACK_EXTENSION))
        return slip_cli_misuse(command, _("The name of a pack must end in %s, but it is “%s”."),
                               SLIP_PACK_EXTENSION, operands[1]);

    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(operands[0], &error);
    if (!source)
        return slip_cli_fail(error);

    g_autoptr(SlipProblems) problems = slip_cli_check(source, 0);
    slip_cli_print_problems(stderr, problems);
    if (slip_problems_count(problems, SLIP_SEVERITY_ERROR) > 0)
        return SLIP_EXIT_PROBLEM;

    GPtrArray *levels = source->project->levels;
    if (source->level_path) {
        g_ptr_array_set_size(levels, 0);
        g_ptr_array_add(levels, g_strdup(source->level_path));
    }
    g_autoptr(GBytes) bytes =
        slip_pack_build(source->files, source->project, slip_behaviour_schemas(), &error);
    if (!bytes || !slip_file_save(operands[1], bytes, &error))
        return slip_cli_fail(error);

    g_autofree char *size = g_format_size(g_bytes_get_size(bytes));
    printf(g_dngettext(GETTEXT_PACKAGE, "Packed %u level into %s (%s).\n",
                       "Packed %u levels into %s (%s).\n", levels->len),
           levels->len, operands[1], size);
    return SLIP_EXIT_SUCCESS;
}

const SlipCliCommand slip_pack_command = {
    .name = "pack",
    .operands = "PROJECT OUT.slippack",
    .summary = N_("Export a level pack"),
    .run = pack,
};
