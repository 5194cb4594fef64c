#include "core/play/route_finder.h"

#include "core/base/job.h"
#include "core/base/listeners.h"
#include "publish/onward.h"
#include "publish/proof.h"

#define POLL_MILLISECONDS 100

typedef struct {
    SlipLevel *level;
    SlipChain *chain;
    SlipReplay *mend; /* may be NULL */
    SlipSolution *solution;
    SlipSolveProgress progress; /* under the lock */
} Search;

G_LOCK_DEFINE_STATIC(progress);

struct SlipRouteFinder {
    SlipListeners listeners;
    SlipJob *job;
    Search *search; /* the job's task; NULL when none is going on */
    guint timer;
    SlipSolution *solution;
};

static void note_progress(const SlipSolveProgress *progress, void *data)
{
    Search *search = data;
    G_LOCK(progress);
    search->progress = *progress;
    G_UNLOCK(progress);
}

static void *make_search(void *finder)
{
    return ((SlipRouteFinder *)finder)->search;
}

static void work(void *data, GCancellable *cancellable)
{
    Search *search = data;
    SlipSolveOptions options = {
        .seconds = SLIP_ROUTE_SECONDS,
        .explores = true,
        .mend = search->mend,
        .cancellable = cancellable,
        .on_progress = note_progress,
        .data = search,
    };
    search->solution = slip_solve_onward(search->chain, search->level, options);
}

static void free_search(void *data)
{
    Search *search = data;
    slip_solution_free(search->solution);
    slip_replay_free(search->mend);
    slip_chain_free(search->chain);
    slip_level_unref(search->level);
    g_free(search);
}

static void end_search(SlipRouteFinder *finder)
{
    slip_job_cancel(finder->job);
    g_clear_handle_id(&finder->timer, g_source_remove);
    finder->search = NULL;
}

static void set_solution(SlipRouteFinder *finder, SlipSolution *solution)
{
    end_search(finder);
    slip_solution_free(finder->solution);
    finder->solution = solution;
    slip_listeners_announce(&finder->listeners, SLIP_ROUTE_PROGRESS | SLIP_ROUTE_SOLUTION);
}

static void finish(void *finder, void *search)
{
    set_solution(finder, g_steal_pointer(&((Search *)search)->solution));
}

static gboolean announce_progress(void *data)
{
    SlipRouteFinder *finder = data;
    slip_listeners_announce(&finder->listeners, SLIP_ROUTE_PROGRESS);
    return G_SOURCE_CONTINUE;
}

/* A proof that cannot be read is no help, and the level list says what is wrong with it. */
static SlipReplay *choose_run_to_mend(const SlipRouteFinder *finder, const SlipLevel *level)
{
    SlipReplay *proof = slip_proof_load(level, NULL);
    bool has_route = finder->solution && finder->solution->won;
    return proof || !has_route ? proof : slip_replay_copy(finder->solution->replay);
}

void slip_route_finder_start(SlipRouteFinder *finder, SlipLevel *level, SlipChain *chain)
{
    end_search(finder);
    Search *search = g_new0(Search, 1);
    search->level = slip_level_ref(level);
    search->chain = chain;
    search->mend = choose_run_to_mend(finder, level);

    finder->search = search;
    finder->timer = g_timeout_add(POLL_MILLISECONDS, announce_progress, finder);
    slip_job_start(finder->job);
    slip_listeners_announce(&finder->listeners, SLIP_ROUTE_PROGRESS);
}

void slip_route_finder_stop(SlipRouteFinder *finder)
{
    slip_job_interrupt(finder->job);
}

void slip_route_finder_clear(SlipRouteFinder *finder)
{
    set_solution(finder, NULL);
}

bool slip_route_finder_progress(SlipRouteFinder *finder, SlipSolveProgress *progress)
{
    if (!finder->search)
        return false;
    G_LOCK(progress);
    *progress = finder->search->progress;
    G_UNLOCK(progress);
    return true;
}

const SlipSolution *slip_route_finder_solution(const SlipRouteFinder *finder)
{
    return finder->solution;
}

void slip_route_finder_listen(SlipRouteFinder *finder, SlipRouteListener listener, void *data)
{
    slip_listeners_add(&finder->listeners, listener, data);
}

void slip_route_finder_unlisten(SlipRouteFinder *finder, SlipRouteListener listener, void *data)
{
    slip_listeners_remove(&finder->listeners, listener, data);
}

SlipRouteFinder *slip_route_finder_new(void)
{
    static const SlipJobSteps steps = {make_search, work, finish, free_search};
    SlipRouteFinder *finder = g_new0(SlipRouteFinder, 1);
    finder->job = slip_job_new(&steps, finder);
    slip_listeners_init(&finder->listeners);
    return finder;
}

void slip_route_finder_free(SlipRouteFinder *finder)
{
    end_search(finder);
    slip_job_free(finder->job);
    slip_solution_free(finder->solution);
    g_hook_list_clear(&finder->listeners);
    g_free(finder);
}
