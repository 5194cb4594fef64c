#include "core/play/route_finder.h"

#include "core/base/listeners.h"
#include "publish/proof.h"

#define POLL_MILLISECONDS 100

typedef struct {
    SlipLevel *level;
    SlipReplay *mend; /* may be NULL */
    GCancellable *cancellable;
    GThread *thread;

    GMutex lock; /* of the rest */
    SlipSolveProgress progress;
    bool has_ended;
} Search;

struct SlipRouteFinder {
    SlipListeners listeners;
    Search *search; /* NULL when none is going on */
    guint timer;
    SlipSolution *solution;
};

static void note_progress(const SlipSolveProgress *progress, void *data)
{
    Search *search = data;
    g_mutex_lock(&search->lock);
    search->progress = *progress;
    g_mutex_unlock(&search->lock);
}

static void *work(void *data)
{
    Search *search = data;
    SlipSolveOptions options = {
        .seconds = SLIP_ROUTE_SECONDS,
        .explores = true,
        .mend = search->mend,
        .cancellable = search->cancellable,
        .on_progress = note_progress,
        .data = search,
    };
    SlipSolution *solution = slip_solve(search->level, &options);
    g_mutex_lock(&search->lock);
    search->has_ended = true;
    g_mutex_unlock(&search->lock);
    return solution;
}

/* The solver heeds a cancellation within a few ticks, so this does not wait long. */
static SlipSolution *end_search(SlipRouteFinder *finder)
{
    Search *search = g_steal_pointer(&finder->search);
    if (!search)
        return NULL;

    g_clear_handle_id(&finder->timer, g_source_remove);
    g_cancellable_cancel(search->cancellable);
    SlipSolution *solution = g_thread_join(search->thread);
    g_mutex_clear(&search->lock);
    g_object_unref(search->cancellable);
    slip_replay_free(search->mend);
    slip_level_unref(search->level);
    g_free(search);
    return solution;
}

static void call_listener(GHook *hook, void *changes)
{
    ((SlipRouteListener)hook->func)(GPOINTER_TO_UINT(changes), hook->data);
}

static void announce(SlipRouteFinder *finder, guint changes)
{
    g_hook_list_marshal(&finder->listeners, true, call_listener, GUINT_TO_POINTER(changes));
}

static void set_solution(SlipRouteFinder *finder, SlipSolution *solution)
{
    slip_solution_free(finder->solution);
    finder->solution = solution;
    announce(finder, SLIP_ROUTE_PROGRESS | SLIP_ROUTE_SOLUTION);
}

static gboolean poll_search(void *data)
{
    SlipRouteFinder *finder = data;
    g_mutex_lock(&finder->search->lock);
    bool has_ended = finder->search->has_ended;
    g_mutex_unlock(&finder->search->lock);

    if (has_ended)
        set_solution(finder, end_search(finder));
    else
        announce(finder, SLIP_ROUTE_PROGRESS);
    return !has_ended;
}

/* A proof that cannot be read is no help, and the level list says what is wrong with it. */
static SlipReplay *choose_run_to_mend(const SlipRouteFinder *finder, const SlipLevel *level)
{
    SlipReplay *proof = slip_proof_load(level, NULL);
    bool has_route = finder->solution && finder->solution->won;
    return proof || !has_route ? proof : slip_replay_copy(finder->solution->replay);
}

void slip_route_finder_start(SlipRouteFinder *finder, SlipLevel *level)
{
    slip_solution_free(end_search(finder));
    Search *search = g_new0(Search, 1);
    search->level = slip_level_ref(level);
    search->mend = choose_run_to_mend(finder, level);
    search->cancellable = g_cancellable_new();
    g_mutex_init(&search->lock);
    search->thread = g_thread_new("route", work, search);

    finder->search = search;
    finder->timer = g_timeout_add(POLL_MILLISECONDS, poll_search, finder);
    announce(finder, SLIP_ROUTE_PROGRESS);
}

void slip_route_finder_stop(SlipRouteFinder *finder)
{
    if (finder->search)
        g_cancellable_cancel(finder->search->cancellable);
}

void slip_route_finder_clear(SlipRouteFinder *finder)
{
    slip_solution_free(end_search(finder));
    set_solution(finder, NULL);
}

bool slip_route_finder_progress(SlipRouteFinder *finder, SlipSolveProgress *progress)
{
    if (!finder->search)
        return false;
    g_mutex_lock(&finder->search->lock);
    *progress = finder->search->progress;
    g_mutex_unlock(&finder->search->lock);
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
    SlipRouteFinder *finder = g_new0(SlipRouteFinder, 1);
    slip_listeners_init(&finder->listeners);
    return finder;
}

void slip_route_finder_free(SlipRouteFinder *finder)
{
    slip_solution_free(end_search(finder));
    slip_solution_free(finder->solution);
    g_hook_list_clear(&finder->listeners);
    g_free(finder);
}
