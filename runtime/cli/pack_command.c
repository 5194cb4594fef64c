#include "cli/cli.h"

#include "pack/pack.h"
#include "publish/export.h"

/* The fields of a project that an option of the same name overrides. */
static const char *const details[] = {"title", "author", "release", "license"};

#define DETAIL_COUNT G_N_ELEMENTS(details)

typedef struct {
    char *details[DETAIL_COUNT];
    gboolean require_proof;
} Options;

static void clear_options(Options *options)
{
    for (size_t i = 0; i < DETAIL_COUNT; i++)
        g_free(options->details[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static GStrv read_options(const SlipCliCommand *command, char **arguments, Options *options)
{
    GOptionEntry entries[DETAIL_COUNT + 2] = {
        {"require-proof", 0, 0, G_OPTION_ARG_NONE, &options->require_proof,
         N_("Stop unless every level has a proof that wins"), NULL},
    };
    /* Read as a file name, text is taken byte for byte under any locale. */
    for (size_t i = 0; i < DETAIL_COUNT; i++)
        entries[i + 1] = (GOptionEntry){
            .long_name = details[i],
            .arg = G_OPTION_ARG_FILENAME,
            .arg_data = &options->details[i],
            .description = slip_schema_find(&slip_project_schema, details[i])->help,
            .arg_description = "TEXT",
        };
    return slip_cli_parse(command, entries, arguments);
}

static void adapt_project(SlipSource *source, const Options *options)
{
    for (size_t i = 0; i < DETAIL_COUNT; i++) {
        if (!options->details[i])
            continue;
        g_autofree char *text = g_utf8_make_valid(options->details[i], -1);
        slip_field_set(slip_schema_find(&slip_project_schema, details[i]), source->project, text,
                       SLIP_NOWHERE, NULL);
    }
    if (source->level_path) {
        g_ptr_array_set_size(source->project->levels, 0);
        g_ptr_array_add(source->project->levels, g_strdup(source->level_path));
    }
}

static void show_progress(double share, const char *level_path, void *data)
{
    slip_cli_show_progress(_("Exporting"), share);
}

static SlipExit pack(const SlipCliCommand *command, char **arguments)
{
    g_auto(Options) options = {0};
    g_auto(GStrv) operands = read_options(command, arguments, &options);
    if (!operands)
        return SLIP_EXIT_USAGE;
    if (!slip_path_has_extension(operands[1], SLIP_PACK_EXTENSION))
        return slip_cli_misuse(command, _("The name of a pack must end in %s, but it is “%s”."),
                               SLIP_PACK_EXTENSION, operands[1]);

    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(operands[0], &error);
    if (!source)
        return slip_cli_fail(error);
    adapt_project(source, &options);

    const SlipExport export = {
        .files = source->files,
        .project = source->project,
        .path = operands[1],
        .require_proof = options.require_proof,
        .progress = show_progress,
    };
    g_autoptr(SlipProblems) problems = slip_problems_new();
    bool is_written = slip_export(&export, problems);
    slip_cli_end_progress();
    slip_cli_print_problems(stderr, problems);
    if (!is_written)
        return SLIP_EXIT_PROBLEM;

    guint count = source->project->levels->len;
    printf(g_dngettext(GETTEXT_PACKAGE, "Packed %u level into %s.\n", "Packed %u levels into %s.\n",
                       count),
           count, operands[1]);
    return SLIP_EXIT_SUCCESS;
}

const SlipCliCommand slip_pack_command = {
    .name = "pack",
    .operands = "PROJECT OUT.slippack",
    .summary = N_("Export a level pack"),
    .run = pack,
};
