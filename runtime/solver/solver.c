/* The search, in rounds: pick moments from the archive, fly a sortie from each on all threads, and
 * file the reports in order. Nothing shared changes while they fly, which is what makes the
 * result the same on any number of threads. */
#include "solver/solver.h"

#include "sim/world/tick.h"
#include "solver/crew.h"
#include "solver/solution.h"

#define MEBIBYTE ((size_t)1 << 20)

/* Small rounds follow up each gain at once, and large ones keep many threads busy. They grow for
 * as long as the search gets no further. */
#define SMALLEST_ROUND 16
#define LARGEST_ROUND 256

/* The share of the memory limit that is left to the allocator's waste and the threads' worlds. */
#define MEMORY_SLACK 0.2

/* After a win with wounds, it looks for a cleaner one for as long again, or at least this long.
 * Exploring ends when no new cell has been reached for this long. Both are in steps. */
#define CLEANING_STEPS 400000
#define EXPLORING_STEPS 600000

/* A wound counts like this many tiles in choosing the run that came nearest. */
#define TILES_PER_WOUND 2

typedef struct {
    SlipMoment *moment; /* NULL until there is one */
    SlipOutlook outlook;
} Record;

typedef struct {
    const SlipSolveOptions *options;
    size_t memory_limit;
    gint64 started;

    SlipChart chart;
    SlipMoments moments;
    SlipArchive *archive;
    SlipSurvey *survey;
    SlipBriefing briefing;
    SlipCrew *crew;
    SlipSortie sorties[LARGEST_ROUND];
    SlipDice dice;

    uint64_t steps;
    guint idle_rounds; /* since the nearest run last got nearer */
    Record nearest, win;
    SlipPoint nearest_place;
    double whole_way;
    uint64_t clean_until, explore_until; /* steps */
} Search;

/* What is left to do, without the guide's surcharges. */
static double measure_way(const Search *search, SlipPoint place, const SlipOutlook *outlook)
{
    return search->chart.tour ? outlook->cost : slip_guide_length(search->chart.guide, place);
}

static void keep(Search *search, Record *record, const SlipOutlook *outlook, SlipMoment *moment)
{
    SlipMoment *former = record->moment;
    *record = (Record){slip_moment_ref(moment), *outlook};
    slip_moments_release(&search->moments, former);
}

/* A mended run is left as near to the old one as it is, so the first win stands. */
static bool is_better_win(const Search *search, const SlipOutlook *outlook)
{
    const SlipOutlook *best = &search->win.outlook;
    if (search->options->mend)
        return false;
    return outlook->wounds != best->wounds ? outlook->wounds < best->wounds
                                           : outlook->tick < best->tick;
}

static void file_win(Search *search, const SlipOutlook *outlook, SlipMoment *moment)
{
    if (!search->win.moment)
        search->clean_until = search->steps + MAX(search->steps, CLEANING_STEPS);
    else if (!is_better_win(search, outlook))
        return;
    keep(search, &search->win, outlook, moment);
    slip_archive_limit_wounds(search->archive, MAX(outlook->wounds, 1));
}

static double shortfall(const SlipOutlook *outlook)
{
    return outlook->cost + TILES_PER_WOUND * outlook->wounds;
}

static void file_finding(Search *search, const SlipFinding *finding, SlipMoment *moment)
{
    const SlipOutlook *outlook = &finding->outlook;
    if (finding->wins) {
        file_win(search, outlook, moment);
        return;
    }
    slip_archive_offer(search->archive, outlook, moment);
    if (!outlook->is_airborne && shortfall(outlook) < shortfall(&search->nearest.outlook)) {
        keep(search, &search->nearest, outlook, moment);
        search->nearest_place = finding->place;
        search->idle_rounds = 0;
    }
}

/* Each run's findings become a chain of moments. */
static void file_report(Search *search, SlipSortie *sortie)
{
    SlipMoments *moments = &search->moments;
    SlipMoment *origin = sortie->pick.moment;
    SlipMoment *last = NULL;
    guint last_end = 0;
    search->steps += sortie->steps;
    for (guint i = 0; i < sortie->findings->len; i++) {
        const SlipFinding *finding = &g_array_index(sortie->findings, SlipFinding, i);
        bool goes_on = last_end > finding->start;
        guint start = goes_on ? last_end : finding->start;
        SlipMoment *moment = slip_moments_add(moments, goes_on ? last : origin,
                                              sortie->inputs->data + start, finding->end - start);
        file_finding(search, finding, moment);
        slip_moments_release(moments, last);
        last = moment;
        last_end = finding->end;
    }
    slip_moments_release(moments, last);

    if (sortie->snapshot)
        slip_moments_cache(moments, origin, g_steal_pointer(&sortie->snapshot));
    slip_moments_release(moments, origin);
}

/* All but the snapshots, which make do with what is left. */
static size_t needed_memory(const Search *search)
{
    return slip_guide_size(search->chart.guide) + slip_archive_size(search->archive) +
           search->moments.moment_bytes;
}

static void fly_round(Search *search, guint count)
{
    guint cell_count = search->survey->cell_count;
    slip_crew_fly(search->crew, search->sorties, count, search->survey);
    search->idle_rounds++;
    for (guint i = 0; i < count; i++)
        file_report(search, &search->sorties[i]);
    if (search->survey->cell_count > cell_count)
        search->explore_until = search->steps + EXPLORING_STEPS;

    size_t needed = MIN(needed_memory(search), search->memory_limit);
    slip_moments_trim(&search->moments, search->memory_limit - needed, &search->dice);
}

static void give_orders(Search *search, guint index, SlipPick pick, const SlipReplay *script)
{
    SlipSortie *sortie = &search->sorties[index];
    sortie->pick = pick;
    sortie->dice = slip_dice_roll(&search->dice);
    sortie->script = script;
    slip_moment_ref(pick.moment);
}

static bool seeks_win(const Search *search)
{
    return !search->win.moment || (search->win.outlook.wounds > 0 && !search->options->mend &&
                                   search->steps < search->clean_until);
}

static bool is_finished(const Search *search)
{
    return !seeks_win(search) &&
           (!search->options->explores || search->steps >= search->explore_until);
}

static void search_round(Search *search)
{
    /* Each sortie may bring back a snapshot, and those of a crowded level are large. */
    size_t room = search->memory_limit / 8 / search->moments.largest_snapshot;
    guint count = MIN(SMALLEST_ROUND + search->idle_rounds / 2, CLAMP(room, 1, LARGEST_ROUND));
    for (guint i = 0; i < count; i++)
        give_orders(search, i, slip_archive_pick(search->archive, !seeks_win(search)), NULL);
    fly_round(search, count);
}

static SlipSolveProgress measure_progress(const Search *search)
{
    double left = measure_way(search, search->nearest_place, &search->nearest.outlook);
    double share = search->whole_way > 0 ? 1 - left / search->whole_way : 0;
    return (SlipSolveProgress){
        .steps = search->steps,
        .seconds = (double)(g_get_monotonic_time() - search->started) / G_USEC_PER_SEC,
        .bytes = needed_memory(search) + search->moments.snapshot_bytes,
        .share = search->win.moment ? 1 : CLAMP(share, 0, 0.99),
        .won = search->win.moment != NULL,
    };
}

static SlipSolveEnding run_search(Search *search)
{
    const SlipSolveOptions *options = search->options;
    if (options->mend) {
        SlipPick start = {.moment = search->moments.root, .outlook = search->nearest.outlook};
        give_orders(search, 0, start, options->mend);
        fly_round(search, 1);
    }
    while (!is_finished(search)) {
        if (g_cancellable_is_cancelled(options->cancellable))
            return SLIP_SOLVE_CANCELLED;
        if (slip_briefing_is_recalled(&search->briefing) ||
            (options->steps > 0 && search->steps >= options->steps))
            return SLIP_SOLVE_OUT_OF_BUDGET;
        if (needed_memory(search) > search->memory_limit * 3 / 4)
            return SLIP_SOLVE_OUT_OF_MEMORY;

        search_round(search);
        if (options->on_progress) {
            SlipSolveProgress progress = measure_progress(search);
            options->on_progress(&progress, options->data);
        }
    }
    return SLIP_SOLVE_FINISHED;
}

static void file_start(Search *search, const SlipWorld *start)
{
    const SlipBody *player = slip_player_body(start);
    SlipOutlook outlook = slip_outlook_of(&search->chart, start, player, NULL);
    slip_archive_offer(search->archive, &outlook, search->moments.root);
    search->whole_way = measure_way(search, player->center, &outlook);
    search->nearest_place = player->center;

    /* It may be in mid-air, where the guide is too hopeful. Any footing is nearer. */
    outlook.cost = outlook.is_airborne ? G_MAXFLOAT : outlook.cost;
    keep(search, &search->nearest, &outlook, search->moments.root);
}

static Search *search_new(const SlipWorld *start, const SlipSolveOptions *options,
                          SlipSurvey *survey)
{
    Search *search = g_new0(Search, 1);
    search->options = options;
    search->survey = survey;
    search->started = g_get_monotonic_time();
    search->dice = options->seed;
    guint mebibytes = options->mebibytes > 0 ? options->mebibytes : SLIP_SOLVE_DEFAULT_MEBIBYTES;
    search->memory_limit = (size_t)((1 - MEMORY_SLACK) * mebibytes * MEBIBYTE);

    slip_chart_init(&search->chart, start->level);
    slip_moments_init(&search->moments, start);
    search->archive = slip_archive_new(&search->moments, slip_dice_roll(&search->dice));
    file_start(search, start);

    gint64 allowed = (gint64)(options->seconds * G_USEC_PER_SEC);
    search->briefing = (SlipBriefing){
        .chart = &search->chart,
        .archive = search->archive,
        .survey = survey,
        .deadline = options->seconds > 0 ? search->started + allowed : G_MAXINT64,
        .cancellable = options->cancellable,
    };
    guint threads = options->threads > 0 ? options->threads : g_get_num_processors();
    search->crew = slip_crew_new(MIN(threads, LARGEST_ROUND), &search->briefing, start);
    for (guint i = 0; i < LARGEST_ROUND; i++) {
        search->sorties[i].inputs = g_byte_array_new();
        search->sorties[i].findings = g_array_new(FALSE, FALSE, sizeof(SlipFinding));
    }
    return search;
}

static void search_free(Search *search)
{
    for (guint i = 0; i < LARGEST_ROUND; i++) {
        g_byte_array_unref(search->sorties[i].inputs);
        g_array_unref(search->sorties[i].findings);
    }
    slip_crew_free(search->crew);
    slip_archive_free(search->archive);
    slip_moments_release(&search->moments, search->nearest.moment);
    slip_moments_release(&search->moments, search->win.moment);
    slip_moments_clear(&search->moments);
    slip_chart_clear(&search->chart);
    g_free(search);
}

static bool can_be_won(const SlipWorld *start)
{
    return slip_player_body(start) && (start->level->has_goal || start->level->waves->len > 0);
}

SlipSolution *slip_solve(SlipLevel *level, const SlipSolveOptions *options)
{
    SlipWorldOptions plain = {.seed = options->mend ? slip_replay_options(options->mend)->seed : 0};
    g_autoptr(SlipWorld) start = slip_world_new(level, &plain);
    SlipSolution *solution = g_new0(SlipSolution, 1);
    solution->level = slip_level_ref(level);
    SlipSurvey survey;
    slip_survey_init(&survey, start);

    if (can_be_won(start)) {
        Search *search = search_new(start, options, &survey);
        solution->ending = run_search(search);
        solution->progress = measure_progress(search);
        solution->is_partial = options->explores && search->steps < search->explore_until;
        const Record *best = search->win.moment ? &search->win : &search->nearest;
        g_autoptr(GByteArray) inputs = slip_moment_inputs(best->moment);
        slip_solution_record(solution, search->chart.guide, &plain, inputs, options->mend);
        search_free(search);
    } else {
        solution->ending = SLIP_SOLVE_NOTHING_TO_WIN;
        solution->replay = slip_replay_new(start);
        solution->status = slip_world_status(start);
    }
    slip_survey_finish(&survey, solution);
    return solution;
}
