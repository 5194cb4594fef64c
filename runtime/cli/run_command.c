#include "cli/cli.h"

#include "base/text.h"
#include "cli/run_report.h"
#include "game/bounds.h"

#include <math.h>

#define DEFAULT_SECONDS 10
#define MAX_SECONDS 1000000

/* The options as they were typed. */
typedef struct {
    char *level, *seconds, *seed, *view, *view_speed, *replay, *entry;
    GStrv settings;
    gboolean events, json;
} Options;

typedef struct {
    int level;
    double seconds;
    SlipWorldOptions world;
} Plan;

static void clear_options(Options *options)
{
    g_free(options->level);
    g_free(options->seconds);
    g_free(options->seed);
    g_free(options->view);
    g_free(options->view_speed);
    g_free(options->replay);
    g_free(options->entry);
    g_strfreev(options->settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static GStrv read_options(const SlipCliCommand *command, char **arguments, Options *options)
{
    const GOptionEntry entries[] = {
        SLIP_CLI_LEVEL_OPTION(&options->level),
        {"seconds", 0, 0, G_OPTION_ARG_STRING, &options->seconds,
         N_("How long to simulate (by default 10, or the length of the replay)"), "S"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed,
         N_("The seed of the random generator (by default 0)"), "N"},
        {"view", 0, 0, G_OPTION_ARG_STRING, &options->view,
         N_("Pin the top-left corner of the view, and leave the player out"), "X,Y"},
        {"view-speed", 0, 0, G_OPTION_ARG_STRING, &options->view_speed,
         N_("Slide the pinned view along x, in tiles a second"), "V"},
        {"entry", 0, 0, G_OPTION_ARG_STRING, &options->entry,
         N_("Begin at the PlayerStart of this name"), N_("NAME")},
        {"set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->settings,
         N_("Begin with this value of a variable. It can be repeated"), N_("NAME=VALUE")},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &options->replay,
         N_("Play the inputs of a recorded run"), N_("FILE")},
        {"events", 0, 0, G_OPTION_ARG_NONE, &options->events, N_("List all that happened"), NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_("Print the state as JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    return slip_cli_parse(command, entries, arguments);
}

static bool make_plan(const SlipCliCommand *command, const Options *options, Plan *plan)
{
    guint64 seed = 0;
    if (options->seed &&
        !g_ascii_string_to_unsigned(options->seed, 10, 0, G_MAXUINT64, &seed, NULL)) {
        slip_cli_misuse(command, _("“--seed” must be a whole number from 0 up, not “%s”."),
                        options->seed);
        return false;
    }
    if (options->view_speed && !options->view) {
        slip_cli_misuse(command, _("“--view-speed” needs “--view”, to say where the view starts."));
        return false;
    }
    if (options->replay && (options->seed || options->view)) {
        slip_cli_misuse(command, _("A replay holds its own seed and view, so “--replay” cannot go "
                                   "with “--seed” or “--view”."));
        return false;
    }

    if (options->replay && (options->entry || options->settings)) {
        slip_cli_misuse(command, _("A replay holds its own entry and variables, so “--replay” "
                                   "cannot go with “--entry” or “--set”."));
        return false;
    }

    *plan = (Plan){
        .seconds = DEFAULT_SECONDS,
        .world = {.seed = seed, .pin_view = options->view != NULL},
    };
    return slip_cli_parse_level(command, options->level, &plan->level) &&
           slip_cli_parse_number(command, "--seconds", options->seconds, 0, MAX_SECONDS,
                                 &plan->seconds) &&
           slip_cli_parse_view(command, options->view, &plan->world.view) &&
           slip_cli_parse_number(command, "--view-speed", options->view_speed, -SLIP_MAX_SPEED,
                                 SLIP_MAX_SPEED, &plan->world.view_speed);
}

static bool check_entry(const SlipCliCommand *command, const SlipLevel *level, const char *entry)
{
    if (!entry || slip_level_find_entry(level, entry) != SLIP_NONE)
        return true;
    SlipNearest nearest = {.wanted = entry};
    for (size_t i = 0; i < slip_level_entry_count(level); i++) {
        if (*slip_level_entry_name(level, i) != '\0')
            slip_nearest_offer(&nearest, slip_level_entry_name(level, i));
    }
    g_autofree char *hint = slip_nearest_hint(&nearest);
    slip_cli_misuse(command, _("The level has no PlayerStart named “%s”.%s"), entry, hint);
    return false;
}

static bool read_setting(const SlipCliCommand *command, const SlipLevel *level, const char *setting,
                         SlipArrival *arrival)
{
    g_auto(GStrv) halves = g_strsplit(setting, "=", 2);
    const char *text = g_strv_length(halves) == 2 ? g_strstrip(halves[1]) : "";
    bool truth = false;
    double value = 0;
    if (slip_parse_bool(text, &truth)) {
        value = truth;
    } else if (!slip_parse_number(text, &value)) {
        slip_cli_misuse(command, _("“--set” must be a name and a number, as in keys=1, not “%s”."),
                        setting);
        return false;
    }
    int variable = slip_level_find_variable(level, g_strstrip(halves[0]));
    if (variable != SLIP_NONE) {
        slip_arrival_set(arrival, slip_level_variable(level, variable).name, value);
        return true;
    }

    SlipNearest nearest = {.wanted = halves[0]};
    for (size_t i = 0; i < slip_level_variable_count(level); i++)
        slip_nearest_offer(&nearest, slip_level_variable(level, i).name);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    slip_cli_misuse(command, _("The level has no variable “%s”.%s"), halves[0], hint);
    return false;
}

/* NULL after wrong usage. */
static SlipArrival *read_arrival(const SlipCliCommand *command, const Options *options,
                                 const SlipLevel *level)
{
    g_autoptr(SlipArrival) arrival = slip_arrival_new(options->entry);
    for (char **setting = options->settings; setting && *setting; setting++) {
        if (!read_setting(command, level, *setting, arrival))
            return NULL;
    }
    return check_entry(command, level, options->entry) ? g_steal_pointer(&arrival) : NULL;
}

static void collect_events(const SlipWorld *world, GArray *events)
{
    size_t count;
    const SlipEvent *latest = slip_world_events(world, &count);
    if (events)
        g_array_append_vals(events, latest, count);
}

/* `replay` and `events` may be NULL. */
static void simulate(SlipWorld *world, guint32 ticks, const SlipReplay *replay, GArray *events)
{
    collect_events(world, events);
    for (guint32 step = 0; step < ticks; step++) {
        if (!replay || !slip_replay_play(replay, world))
            slip_world_step(world, 0);
        collect_events(world, events);
        if (step % SLIP_TICKS_PER_SECOND == 0)
            slip_cli_show_progress(_("Simulating"), (double)step / ticks);
    }
    slip_cli_end_progress();
}

static SlipExit judge_replay(const SlipReplay *replay, SlipLevel *level, const char *path)
{
    SlipReplayReport report = slip_replay_verify(replay, level);
    bool failed = report.outcome != report.recorded_outcome || report.diverged;

    g_autofree char *explanation = slip_replay_explain(&report);
    if (explanation) {
        g_autoptr(SlipProblems) problems = slip_problems_new();
        slip_problems_add(problems, failed ? SLIP_SEVERITY_ERROR : SLIP_SEVERITY_WARNING,
                          (SlipPlace){path, 0}, "%s", explanation);
        slip_cli_print_problems(stderr, problems);
    }
    return failed ? SLIP_EXIT_PROBLEM : SLIP_EXIT_SUCCESS;
}

static SlipExit run(const SlipCliCommand *command, char **arguments)
{
    g_auto(Options) options = {0};
    g_auto(GStrv) operands = read_options(command, arguments, &options);
    Plan plan;
    if (!operands || !make_plan(command, &options, &plan))
        return SLIP_EXIT_USAGE;

    g_autoptr(SlipLevel) level = slip_cli_open_level(operands[0], plan.level);
    if (!level)
        return SLIP_EXIT_PROBLEM;

    g_autoptr(SlipArrival) arrival = read_arrival(command, &options, level);
    if (!arrival)
        return SLIP_EXIT_USAGE;

    g_autoptr(GError) error = NULL;
    g_autoptr(SlipReplay) replay = options.replay ? slip_replay_load(options.replay, &error) : NULL;
    if (error)
        return slip_cli_fail(error);

    guint32 ticks = replay && !options.seconds
                        ? slip_replay_length(replay)
                        : (guint32)round(plan.seconds * SLIP_TICKS_PER_SECOND);
    g_autoptr(SlipWorld) world =
        replay ? slip_replay_start(replay, level) : slip_world_new_at(level, &plan.world, arrival);
    g_autoptr(GArray) events = options.events ? g_array_new(false, false, sizeof(SlipEvent)) : NULL;
    simulate(world, ticks, replay, events);

    if (options.json)
        slip_run_print_json(world, events);
    else
        slip_run_print_text(world, events);
    return replay ? judge_replay(replay, level, options.replay) : SLIP_EXIT_SUCCESS;
}

const SlipCliCommand slip_run_command = {
    .name = "run",
    .operands = "PATH",
    .summary = N_("Simulate a level, and print its state"),
    .run = run,
};
