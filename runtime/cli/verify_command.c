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
    cJSON_AddBoolToObject(object, "missesChain", proof->misses_chain);
    cJSON_AddStringToObject(object, "message", message);
    return object;
}

/* With `all` it goes in the order of play, and otherwise there is one path. */
static SlipExit verify_levels(const SlipSource *source, GPtrArray *paths, bool all, bool json)
{
    g_autoptr(cJSON) root = cJSON_CreateObject();
    cJSON *levels = cJSON_AddArrayToObject(root, "levels");
    g_autoptr(SlipChain) chain = slip_chain_new(source->files, source->project);
    bool proven = true;
    for (guint done = 0; paths->len > 0 || (all && slip_chain_head(chain)); done++) {
        g_autofree char *path =
            all ? slip_chain_take_level(chain, paths) : g_ptr_array_steal_index(paths, 0);
        g_autofree char *shown = slip_cli_display_path(path);
        slip_cli_show_progress(_("Verifying"), done / (done + paths->len + 1.0));
        g_auto(SlipProof) proof = slip_proof_check_path(chain, path);
        slip_cli_end_progress();

        proven &= proof.state == SLIP_PROOF_PROVEN;
        if (json)
            cJSON_AddItemToArray(levels, describe_as_json(shown, &proof));
        else
            print_text(shown, &proof);
    }

    cJSON_AddBoolToObject(root, "proven", proven);
    cJSON *order = all ? cJSON_AddArrayToObject(root, "chain") : NULL;
    for (guint i = 0; order && i < chain->links->len; i++) {
        g_autofree char *shown =
            slip_cli_display_path(g_array_index(chain->links, SlipChainLink, i).path);
        cJSON_AddItemToArray(order, cJSON_CreateString(shown));
    }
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
    return problems->len > 0
               ? SLIP_EXIT_PROBLEM
               : verify_levels(source, paths, slip_cli_takes_all(source, level), json);
}

const SlipCliCommand slip_verify_command = {
    .name = "verify",
    .operands = "PATH",
    .summary = N_("Replay each level’s stored winning run"),
    .run = verify,
};
