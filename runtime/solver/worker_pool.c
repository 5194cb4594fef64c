#include "solver/worker_pool.h"

struct SlipWorkerPool {
    GPtrArray *workers;   /* SlipWorker: the first is the caller's */
    GThreadPool *threads; /* NULL when that is the only one */
    GAsyncQueue *finished;

    SlipRollout *rollouts;
    int count;
    int next; /* atomic */
};

static void run_share(SlipWorkerPool *pool, SlipWorker *worker)
{
    for (int i = g_atomic_int_add(&pool->next, 1); i < pool->count;
         i = g_atomic_int_add(&pool->next, 1))
        slip_worker_run(worker, &pool->rollouts[i]);
}

static void work(void *worker, void *data)
{
    SlipWorkerPool *pool = data;
    run_share(pool, worker);
    g_async_queue_push(pool->finished, worker);
}

static void free_worker(void *worker)
{
    slip_worker_clear(worker);
    g_free(worker);
}

SlipWorkerPool *slip_worker_pool_new(guint threads, const SlipSearchContext *context,
                                     const SlipWorld *start)
{
    SlipWorkerPool *pool = g_new0(SlipWorkerPool, 1);
    pool->workers = g_ptr_array_new_with_free_func(free_worker);
    for (guint i = 0; i < threads; i++) {
        SlipWorker *worker = g_new(SlipWorker, 1);
        slip_worker_init(worker, context, start);
        g_ptr_array_add(pool->workers, worker);
    }
    pool->finished = g_async_queue_new();
    if (threads > 1)
        pool->threads = g_thread_pool_new(work, pool, (int)threads - 1, TRUE, NULL);
    return pool;
}

void slip_worker_pool_free(SlipWorkerPool *pool)
{
    if (pool->threads)
        g_thread_pool_free(pool->threads, FALSE, TRUE);
    g_async_queue_unref(pool->finished);
    g_ptr_array_unref(pool->workers);
    g_free(pool);
}

void slip_worker_pool_run(SlipWorkerPool *pool, SlipRollout *rollouts, guint count,
                          SlipCoverage *coverage)
{
    pool->rollouts = rollouts;
    pool->count = (int)count;
    pool->next = 0;
    guint busy = MIN(pool->workers->len, count);
    for (guint i = 1; i < busy; i++)
        g_thread_pool_push(pool->threads, pool->workers->pdata[i], NULL);
    run_share(pool, pool->workers->pdata[0]);
    for (guint i = 1; i < busy; i++)
        g_async_queue_pop(pool->finished);

    for (guint i = 0; i < busy; i++) {
        SlipWorker *worker = pool->workers->pdata[i];
        slip_coverage_merge(coverage, &worker->log);
    }
}
