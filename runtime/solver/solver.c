/* The search, in rounds: pick moments from the archive, play a rollout from each on all threads,
 * and merge the results in order. Nothing shared changes while they run, which is what makes the
 * result the same on any number of threads. */
#include "solver/solver.h"

#include "sim/world/tick.h"
#include "solver/regions.h"
#include "solver/solution.h"
#include "solver/worker_pool.h"

#define MEBIBYTE ((size_t)1 << 20)

/* Small rounds follow up each gain at once, and large ones keep many threads busy. They grow for
 * as long as the search gets no further. */
#define SMALLEST_ROUND 16
#define LARGEST_ROUND 256

/* The share of the memory limit that is left to the allocator's waste and the threads' worlds. */
#define MEMORY_SLACK 0.2

/* The guides may take about this share of it. */
#define GUIDES_SHARE 0.3

/* After a win with wounds, it looks for a cleaner one for as long again, or at least this long.
 * Exploring ends when no new cell has been reached for this long. Both are in steps. */
#define CLEANING_STEPS 400000
#define EXPLORING_STEPS 600000

/* A wound counts like this many tiles in choosing the run that came nearest. */
#define TILES_PER_WOUND 2

typedef struct {
    SlipMoment *moment; /* NULL until there is one */
    SlipEvaluation evaluation;
} Record;

typedef struct {
    const SlipSolveOptions *options;
    size_t memory_limit;
    gint64 started;

    SlipHeuristic heuristic;
    SlipMoments moments;
    SlipArchive *archive;
    SlipRegions *regions;
    SlipCoverage *coverage;
    SlipSearchContext context;
    SlipWorkerPool *workers;
    SlipRollout rollouts[LARGEST_ROUND];
    SlipRandom random;

    uint64_t steps;
    guint idle_rounds; /* since the nearest run last got nearer */
    Record nearest, win;
    SlipPoint nearest_place;
    guint nearest_group;
    double whole_way;
    uint64_t clean_until, explore_until; /* steps */
} Search;

/* What is left to do, without the guide's surcharges. */
static double measure_way(const Search *search)
{
    g_autoptr(SlipGuide) guide =
        search->heuristic.model.is_plain ? slip_regions_guide(search->regions, 0) : NULL;
    return guide ? slip_guide_length(guide, search->nearest_place)
                 : fmodf(search->nearest.evaluation.cost, SLIP_SURCHARGE);
}

static void keep(Search *search, Record *record, const SlipEvaluation *evaluation,
                 SlipMoment *moment)
{
    SlipMoment *former = record->moment;
    *record = (Record){slip_moment_ref(moment), *evaluation};
    slip_moments_release(&search->moments, former);
}

/* A mended run is left as near to the old one as it is, so the first win stands. */
static bool is_better_win(const Search *search, const SlipEvaluation *evaluation)
{
    const SlipEvaluation *best = &search->win.evaluation;
    if (search->options->mend)
        return false;
    return evaluation->wounds != best->wounds ? evaluation->wounds < best->wounds
                                              : evaluation->tick < best->tick;
}

static void merge_win(Search *search, const SlipEvaluation *evaluation, SlipMoment *moment)
{
    if (!search->win.moment)
        search->clean_until = search->steps + MAX(search->steps, CLEANING_STEPS);
    else if (!is_better_win(search, evaluation))
        return;
    keep(search, &search->win, evaluation, moment);
    slip_archive_limit_wounds(search->archive, MAX(evaluation->wounds, 1));
}

static double shortfall(const SlipEvaluation *evaluation)
{
    return evaluation->cost + TILES_PER_WOUND * evaluation->wounds;
}

/* The start may be in mid-air, where the guide is too hopeful. Any footing is nearer. */
static void merge_sighting(const SlipSighting *sighting, guint group, SlipMoment *moment,
                           void *data)
{
    Search *search = data;
    const SlipEvaluation *evaluation = &sighting->evaluation;
    const SlipEvaluation *nearest = &search->nearest.evaluation;
    slip_archive_offer(search->archive, group, evaluation, moment);
    if (!search->nearest.moment ||
        (!evaluation->is_airborne &&
         (nearest->is_airborne || shortfall(evaluation) < shortfall(nearest)))) {
        keep(search, &search->nearest, evaluation, moment);
        search->nearest_place = sighting->place;
        search->nearest_group = group;
        search->idle_rounds = 0;
    }
}

/* Each run's findings become a chain of moments. */
static void merge_result(Search *search, SlipRollout *rollout)
{
    SlipMoments *moments = &search->moments;
    SlipMoment *origin = rollout->pick.moment;
    SlipMoment *last = NULL;
    guint last_end = 0;
    search->steps += rollout->steps;
    for (guint i = 0; i < rollout->findings->len; i++) {
        const SlipFinding *finding = &g_array_index(rollout->findings, SlipFinding, i);
        bool goes_on = last_end > finding->start;
        guint start = goes_on ? last_end : finding->start;
        SlipMoment *moment = slip_moments_add(moments, goes_on ? last : origin,
                                              rollout->inputs->data + start, finding->end - start);
        if (finding->wins)
            merge_win(search, &finding->sighting.evaluation, moment);
        else
            slip_regions_offer(search->regions, &finding->sighting, moment, rollout->pick.group,
                               rollout->script != NULL);
        slip_moments_release(moments, last);
        last = moment;
        last_end = finding->end;
    }
    slip_moments_release(moments, last);

    if (rollout->snapshot)
        slip_moments_cache(moments, origin, g_steal_pointer(&rollout->snapshot));
    slip_moments_release(moments, origin);
    g_clear_pointer(&rollout->guide, slip_guide_unref);
}

/* All but the snapshots, which make do with what is left. */
static size_t needed_memory(const Search *search)
{
    return slip_regions_size(search->regions) + slip_archive_size(search->archive) +
           search->moments.moment_bytes;
}

static bool seeks_win(const Search *search)
{
    return !search->win.moment || (search->win.evaluation.wounds > 0 && !search->options->mend &&
                                   search->steps < search->clean_until);
}

static bool is_finished(const Search *search)
{
    return !seeks_win(search) &&
           (!search->options->explores || search->steps >= search->explore_until);
}

static void run_round(Search *search, guint count)
{
    guint cell_count = search->coverage->cell_count;
    slip_worker_pool_run(search->workers, search->rollouts, count, search->coverage);
    search->idle_rounds++;
    for (guint i = 0; i < count; i++)
        merge_result(search, &search->rollouts[i]);
    while (!is_finished(search) && !slip_search_must_stop(&search->context) &&
           slip_regions_plan_next(search->regions, search->steps))
        continue;
    if (search->coverage->cell_count > cell_count)
        search->explore_until = search->steps + EXPLORING_STEPS;

    size_t needed = MIN(needed_memory(search), search->memory_limit);
    slip_moments_trim(&search->moments, search->memory_limit - needed, &search->random);
}

static void assign_rollout(Search *search, guint index, SlipPick pick, const SlipReplay *script)
{
    SlipRollout *rollout = &search->rollouts[index];
    rollout->pick = pick;
    rollout->guide = slip_regions_guide(search->regions, pick.group);
    rollout->plan = slip_regions_plan(search->regions, pick.group);
    rollout->random = slip_random_next(&search->random);
    rollout->script = script;
    slip_moment_ref(pick.moment);
}

static void search_round(Search *search)
{
    /* Each rollout may bring back a snapshot, and those of a crowded level are large. */
    size_t room = search->memory_limit / 8 / search->moments.largest_snapshot;
    guint count = MIN(SMALLEST_ROUND + search->idle_rounds / 2, CLAMP(room, 1, LARGEST_ROUND));
    for (guint i = 0; i < count; i++)
        assign_rollout(search, i, slip_archive_pick(search->archive, !seeks_win(search)), NULL);
    run_round(search, count);
}

static SlipSolveProgress measure_progress(const Search *search)
{
    double left = measure_way(search);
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
        SlipPick start = {.moment = search->moments.root, .evaluation = search->nearest.evaluation};
        assign_rollout(search, 0, start, options->mend);
        run_round(search, 1);
    }
    while (!is_finished(search)) {
        if (g_cancellable_is_cancelled(options->cancellable))
            return SLIP_SOLVE_CANCELLED;
        if (slip_search_must_stop(&search->context) ||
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

static Search *search_new(const SlipWorld *start, const SlipSolveOptions *options,
                          SlipCoverage *coverage)
{
    Search *search = g_new0(Search, 1);
    search->options = options;
    search->coverage = coverage;
    search->started = g_get_monotonic_time();
    search->random = options->seed;
    guint mebibytes = options->mebibytes > 0 ? options->mebibytes : SLIP_SOLVE_DEFAULT_MEBIBYTES;
    search->memory_limit = (size_t)((1 - MEMORY_SLACK) * mebibytes * MEBIBYTE);

    slip_heuristic_init(&search->heuristic, start->level, options->shunned);
    slip_moments_init(&search->moments, start);
    search->archive = slip_archive_new(&search->moments, slip_random_next(&search->random));
    SlipRegionsSetup setup = {
        .heuristic = &search->heuristic,
        .moments = &search->moments,
        .archive = search->archive,
        .guide_bytes = (size_t)(GUIDES_SHARE * (double)search->memory_limit),
        .on_placed = merge_sighting,
        .data = search,
    };
    search->regions = slip_regions_new(&setup, start);
    search->whole_way = measure_way(search);

    gint64 allowed = (gint64)(options->seconds * G_USEC_PER_SEC);
    search->context = (SlipSearchContext){
        .heuristic = &search->heuristic,
        .archive = search->archive,
        .coverage = coverage,
        .deadline = options->seconds > 0 ? search->started + allowed : G_MAXINT64,
        .cancellable = options->cancellable,
    };
    guint threads = options->threads > 0 ? options->threads : g_get_num_processors();
    search->workers = slip_worker_pool_new(MIN(threads, LARGEST_ROUND), &search->context, start);
    for (guint i = 0; i < LARGEST_ROUND; i++) {
        search->rollouts[i].inputs = g_byte_array_new();
        search->rollouts[i].findings = g_array_new(FALSE, FALSE, sizeof(SlipFinding));
    }
    return search;
}

static void search_free(Search *search)
{
    for (guint i = 0; i < LARGEST_ROUND; i++) {
        g_byte_array_unref(search->rollouts[i].inputs);
        g_array_unref(search->rollouts[i].findings);
    }
    slip_worker_pool_free(search->workers);
    slip_regions_free(search->regions);
    slip_archive_free(search->archive);
    slip_moments_release(&search->moments, search->nearest.moment);
    slip_moments_release(&search->moments, search->win.moment);
    slip_moments_clear(&search->moments);
    slip_heuristic_clear(&search->heuristic);
    g_free(search);
}

static bool can_be_won(const SlipWorld *start)
{
    return slip_player_body(start) && (start->level->has_goal || start->level->has_win_action ||
                                       start->level->waves.count > 0);
}

SlipSolution *slip_solve(SlipLevel *level, const SlipSolveOptions *options)
{
    SlipWorldOptions plain = {.seed = options->mend ? slip_replay_options(options->mend)->seed : 0};
    g_autoptr(SlipWorld) start = slip_world_new_at(level, &plain, options->arrival);
    SlipSolution *solution = g_new0(SlipSolution, 1);
    solution->level = slip_level_ref(level);
    solution->in_the_way = g_array_new(FALSE, FALSE, sizeof(SlipInTheWay));
    SlipCoverage coverage;
    slip_coverage_init(&coverage, start);

    if (can_be_won(start)) {
        Search *search = search_new(start, options, &coverage);
        solution->ending = run_search(search);
        solution->progress = measure_progress(search);
        solution->is_partial = options->explores && search->steps < search->explore_until;
        const Record *best = search->win.moment ? &search->win : &search->nearest;
        g_autoptr(GByteArray) inputs = slip_moment_inputs(best->moment);
        g_autoptr(SlipGuide) guide = slip_regions_guide(search->regions, search->nearest_group);
        g_autoptr(SlipWorld) end = slip_solution_record(solution, start, inputs, options->mend);
        if (!solution->won && solution->status.has_player)
            slip_solution_explain(solution, &search->heuristic.model, guide, end);
        search_free(search);
    } else {
        solution->ending = SLIP_SOLVE_NOTHING_TO_WIN;
        solution->replay = slip_replay_new(start);
        solution->status = slip_world_status(start);
    }
    slip_coverage_finish(&coverage, solution);
    return solution;
}
