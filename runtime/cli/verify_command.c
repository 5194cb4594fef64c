#include "cli/cli.h"

#include "publish/proof.h"

static const char *const state_names[] = {
    [SLIP_PROOF_NONE] = "none",
    [SLIP_PROOF_PROVEN] = "proven",
    [SLIP_PROOF_BROKEN] = "broken",
};

static void print_text(const char *path, const SlipProof *proof)
{
    g_autofree char *message = slip_proof_describe(proof);
    g_autofree char *line = g_strdup_printf(
        "%s: %s%s", path, proof->state == SLIP_PROOF_PROVEN ? "" : "error: ", message);
    slip_cli_print_line(stdout, line);
}

static cJSON *describe_as_json(const char *path, const SlipProof *proof)
{
    g_autofree char *message = slip_proof_describe(proof);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "file", path);
    cJSON_AddStringToObject(object, "proof", state_names[proof->state]);
    cJSON_AddItemToObject(object, "ticks", slip_json_number(proof->ticks));
    cJSON_AddBoolToObject(object, "foundBySearch", proof->found_by_search);
    cJSON_AddBoolToObject(object, "levelChanged", proof->level_changed);
    cJSON_AddStringToObject(object, "message", message);
    return object;
}

static SlipExit verify_levels(const SlipSource *source, const GPtrArray *paths, bool json)
{
    g_autoptr(cJSON) root = cJSON_CreateObject();
    cJSON *levels = cJSON_AddArrayToObject(root, "levels");
    bool proven = true;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *shown = slip_cli_display_path(paths->pdata[i]);
        slip_cli_show_progress(_("Verifying"), (double)i / paths->len);
        g_auto(SlipProof) proof =
            slip_proof_check_path(source->files, source->project, paths->pdata[i]);
        slip_cli_end_progress();

        proven &= proof.state == SLIP_PROOF_PROVEN;
        if (json)
            cJSON_AddItemToArray(levels, describe_as_json(shown, &proof));
        else
            print_text(shown, &proof);
    }

    cJSON_AddBoolToObject(root, "proven", proven);
    if (json)
        slip_cli_print_json(root);
    return proven ? SLIP_EXIT_SUCCESS : SLIP_EXIT_PROBLEM;
}

static SlipExit verify(const SlipCliCommand *command, char **arguments)
{
    g_autofree char *level_text = NULL;
    gboolean json = false;
    const GOptionEntry options[] = {
        SLIP_CLI_LEVEL_OPTION(&level_text),
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the results as JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = slip_cli_parse(command, options, arguments);
    int level = 0;
    if (!operands || !slip_cli_parse_level(command, level_text, &level))
        return SLIP_EXIT_USAGE;

    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(operands[0], &error);
    if (!source)
        return slip_cli_fail(error);

    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(GPtrArray) paths = slip_source_level_paths(source, level, problems);
    slip_cli_print_problems(stderr, problems);
    return problems->len > 0 ? SLIP_EXIT_PROBLEM : verify_levels(source, paths, json);
}

const SlipCliCommand slip_verify_command = {
    .name = "verify",
    .operands = "PATH",
    .summary = N_("Replay each level’s stored winning run"),
    .run = verify,
};
