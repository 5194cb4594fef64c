#include "cli/cli.h"

#include "cli/solve_report.h"
#include "publish/audit.h"
#include "publish/onward.h"
#include "publish/proof.h"
#include "sim/replay.h"

typedef struct {
    SlipSolveOptions search;
    int level;
    char *out;
    gboolean stores, explores, json;
} Request;

static void clear_request(Request *request)
{
    g_free(request->out);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, clear_request)

static void show_progress(const SlipSolveProgress *progress, void *data)
{
    g_autofree char *activity =
        g_strdup_printf(progress->won ? _("Won, and searching on after %.0f s")
                                      : _("Searching for %.0f s, best run so far"),
                        progress->seconds);
    slip_cli_show_progress(activity, progress->share);
}

static bool save(const Request *request, SlipChain *chain, const SlipSolution *solution)
{
    g_autoptr(GError) error = NULL;
    const SlipReplay *run = solution->replay;
    if ((request->out && !slip_replay_save(run, request->out, &error)) ||
        (request->stores &&
         !slip_proof_store_in(chain, solution->level, run, run->found_by_search, &error))) {
        slip_cli_fail(error);
        return false;
    }
    return true;
}

/* Adds to `results`, or without them prints. False when it did not win, or could not save. */
static bool solve_level(const Request *request, SlipChain *chain, SlipLevel *level,
                        const char *path, cJSON *results)
{
    /* A proof that cannot be read is no help, and is what --store is there to replace. */
    g_autoptr(SlipReplay) proof = request->stores ? slip_proof_load(level, NULL) : NULL;
    SlipSolveOptions options = request->search;
    options.mend = proof;
    g_autoptr(SlipSolution) solution = slip_solve_onward(chain, level, options);
    slip_cli_end_progress();

    g_autofree char *shown = slip_cli_display_path(path);
    if (results)
        cJSON_AddItemToArray(results,
                             slip_solve_describe_as_json(shown, solution, request->explores));
    else
        slip_solve_print_text(shown, solution, request->explores);
    fflush(stdout);
    if (!solution->won || !save(request, chain, solution))
        return false;
    slip_chain_follow(chain, level, solution->replay);
    return true;
}

/* Either output may replace the level's own proof. */
static bool may_save(const Request *request, const char *level_path)
{
    g_autofree char *proof = slip_proof_path(level_path);
    SlipOutput out = {.path = request->out, .input = level_path, .replaces = proof};
    SlipOutput stored = {.path = proof, .input = level_path, .replaces = proof};
    return (!request->out || slip_cli_may_write(out)) &&
           (!request->stores || slip_cli_may_write(stored));
}

static bool solve_path(const Request *request, SlipChain *chain, const char *path, cJSON *results)
{
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipLevel) level =
        slip_audit_level(chain->files, chain->project, path, SLIP_AUDIT_LOADING, problems);
    slip_cli_print_problems(stderr, problems);
    bool won = level && solve_level(request, chain, level, path, results);
    if (!won)
        slip_chain_break_at(chain, path);
    return won;
}

static SlipExit solve_levels(const Request *request, const SlipSource *source, GPtrArray *paths)
{
    g_autoptr(cJSON) root = cJSON_CreateObject();
    cJSON *results = request->json ? cJSON_AddArrayToObject(root, "levels") : NULL;
    g_autoptr(SlipChain) chain = slip_chain_new(source->files, source->project);
    bool all = slip_cli_takes_all(source, request->level) && !request->out;
    bool won = true;
    while (paths->len > 0 || (all && slip_chain_head(chain))) {
        g_autofree char *path =
            all ? slip_chain_take_level(chain, paths) : g_ptr_array_steal_index(paths, 0);
        bool is_listed = slip_project_find_level(source->project, source->files, path) >= 0;
        if (!is_listed && !may_save(request, path))
            return SLIP_EXIT_PROBLEM;
        won &= solve_path(request, chain, path, results);
    }

    cJSON_AddBoolToObject(root, "won", won);
    if (request->json)
        slip_cli_print_json(root);
    return won ? SLIP_EXIT_SUCCESS : SLIP_EXIT_PROBLEM;
}

/* Returns the operands, or NULL after wrong usage. */
static GStrv read_request(const SlipCliCommand *command, char **arguments, Request *request)
{
    g_autofree char *level = NULL;
    g_autofree char *budget = NULL;
    g_autofree char *steps = NULL;
    g_autofree char *threads = NULL;
    g_autofree char *memory = NULL;
    const GOptionEntry options[] = {
        SLIP_CLI_LEVEL_OPTION(&level),
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &request->out, N_("Write the winning run to a file"),
         N_("FILE")},
        {"store", 0, 0, G_OPTION_ARG_NONE, &request->stores,
         N_("Keep the run as the level’s proof, mending the one that is there"), NULL},
        {"explore", 0, 0, G_OPTION_ARG_NONE, &request->explores,
         N_("Go on after a win, and list what no run reached and the pools that overflowed"), NULL},
        {"budget", 0, 0, G_OPTION_ARG_STRING, &budget,
         N_("Search each level for at most this long (default: 60)"), N_("SECONDS")},
        {"steps", 0, 0, G_OPTION_ARG_STRING, &steps,
         N_("Simulate about this many ticks at most, with the same result on any machine"), "N"},
        {"threads", 0, 0, G_OPTION_ARG_STRING, &threads,
         N_("Search on this many threads (default: one for each core)"), "N"},
        {"memory", 0, 0, G_OPTION_ARG_STRING, &memory,
         N_("Limit the search’s memory (default: 512)"), "MIB"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &request->json, N_("Print the results as JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = slip_cli_parse(command, options, arguments);

    double seconds = steps ? 0 : SLIP_SOLVE_DEFAULT_SECONDS;
    double step_count = 0;
    double thread_count = 0;
    double mebibytes = 0;
    if (!operands || !slip_cli_parse_level(command, level, &request->level) ||
        !slip_cli_parse_number(command, "--budget", budget, 0.01, 1e6, &seconds) ||
        !slip_cli_parse_number(command, "--steps", steps, 1, 1e12, &step_count) ||
        !slip_cli_parse_number(command, "--threads", threads, 1, 256, &thread_count) ||
        !slip_cli_parse_number(command, "--memory", memory, 16, 1e6, &mebibytes))
        return NULL;

    request->search = (SlipSolveOptions){
        .seconds = seconds,
        .steps = (uint64_t)step_count,
        .threads = (guint)thread_count,
        .mebibytes = (guint)mebibytes,
        .explores = request->explores,
        .on_progress = show_progress,
    };
    return g_steal_pointer(&operands);
}

static SlipExit solve(const SlipCliCommand *command, char **arguments)
{
    g_auto(Request) request = {0};
    g_auto(GStrv) operands = read_request(command, arguments, &request);
    if (!operands)
        return SLIP_EXIT_USAGE;

    g_autoptr(GError) error = NULL;
    g_autoptr(SlipSource) source = slip_source_open(operands[0], &error);
    if (!source)
        return slip_cli_fail(error);

    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(GPtrArray) paths = slip_source_level_paths(source, request.level, problems);
    slip_cli_print_problems(stderr, problems);
    if (problems->len > 0)
        return SLIP_EXIT_PROBLEM;
    if (request.out && paths->len > 1)
        return slip_cli_misuse(command,
                               _("“--out” holds one run, so pick a level with “--level”."));
    for (guint i = 0; i < paths->len; i++) {
        if (!may_save(&request, paths->pdata[i]))
            return SLIP_EXIT_PROBLEM;
    }
    return solve_levels(&request, source, paths);
}

const SlipCliCommand slip_solve_command = {
    .name = "solve",
    .operands = "PATH",
    .summary = N_("Search for a winning run"),
    .run = solve,
};
