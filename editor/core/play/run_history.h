/* The snapshots that let a run be put back to any moment, within a budget of memory.
 *
 * The level may be edited during the run, so the snapshots are kept in stretches, each played on
 * one version of it. */
#pragma once

#include "sim/sim.h"

/* Past this many, the shortest stretch is played again on the version before it. */
#define SLIP_HISTORY_MAX_VERSIONS 8

typedef struct SlipRunHistory SlipRunHistory;

/* Borrowed until the history next changes. */
typedef struct {
    SlipLevel *level;
    SlipSnapshot *snapshot;
    uint32_t tick, edited_at; /* the second is where its version begins */
    bool begins_version;
} SlipKeyframe;

SlipRunHistory *slip_run_history_new(const SlipWorld *start);
void slip_run_history_free(SlipRunHistory *history);

/* Each takes a world that is no earlier than anything kept. The first passes it over unless it
 * is `spacing` ticks after the last. The second is for a world that stepping could not have led to,
 * because it was edited. */
void slip_run_history_offer(SlipRunHistory *history, const SlipWorld *world, uint32_t spacing);
void slip_run_history_begin_version(SlipRunHistory *history, const SlipWorld *world);

void slip_run_history_forget_after(SlipRunHistory *history, uint32_t tick);

/* Drops snapshots until the rest fit, old ones first. The first of each version always stays. */
void slip_run_history_thin(SlipRunHistory *history, size_t bytes);
size_t slip_run_history_size(const SlipRunHistory *history);

/* Where to start from to reach `tick`. */
SlipKeyframe slip_run_history_find(const SlipRunHistory *history, uint32_t tick);

/* The tick at which the last version took over. */
uint32_t slip_run_history_last_edit(const SlipRunHistory *history);
