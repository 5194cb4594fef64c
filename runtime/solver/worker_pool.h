/* The threads that run a round of rollouts. The caller's thread is one of them. */
#pragma once

#include "solver/rollout.h"

typedef struct SlipWorkerPool SlipWorkerPool;

/* It borrows the context. */
SlipWorkerPool *slip_worker_pool_new(guint threads, const SlipSearchContext *context,
                                     const SlipWorld *start);
void slip_worker_pool_free(SlipWorkerPool *pool);

/* Returns when all have run, and what the threads saw has been added to the coverage. */
void slip_worker_pool_run(SlipWorkerPool *pool, SlipRollout *rollouts, guint count,
                          SlipCoverage *coverage);
