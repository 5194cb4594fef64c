/* What has been played in a level since it was opened, for its table of pools.
 *
 * Runs are kept as inputs, so that they are played again in the level as it is after any edit. */
#pragma once

#include "sim/sim.h"

#define SLIP_MOST_KEPT_RUNS 16

typedef struct {
    GPtrArray *runs; /* SlipReplay, the newest first */

    /* Both are NULL until a search has ended. */
    SlipLevel *searched;
    GArray *search_pools; /* SlipPoolInfo, with strings borrowed from `searched` */
} SlipPoolEvidence;

SlipPoolEvidence *slip_pool_evidence_new(void);
SlipPoolEvidence *slip_pool_evidence_copy(const SlipPoolEvidence *evidence);
void slip_pool_evidence_free(SlipPoolEvidence *evidence);

/* Copies the run, in place of any that it goes on from. False when it is nothing new. */
bool slip_pool_evidence_add_run(SlipPoolEvidence *evidence, const SlipReplay *run);

/* The pools of a SlipSolution and its level, in place of the last search's. */
void slip_pool_evidence_set_search(SlipPoolEvidence *evidence, SlipLevel *level, GArray *pools);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipPoolEvidence, slip_pool_evidence_free)
