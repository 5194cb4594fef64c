/* What the runs have seen between them: where they went and died, what they touched, and how full
 * the pools got.
 *
 * The search has one record of it. Each worker logs what is news, and the logs are merged into it
 * between rounds. */
#pragma once

#include "sim/world/world.h"
#include "solver/solver.h"

typedef struct {
    SlipTileGrid *reached, *deaths;
    bool *collected;   /* for each placement */
    bool *checkpoints; /* for each zone */
    GArray *pools;     /* SlipPoolInfo */
    guint cell_count;  /* that are reached */
} SlipCoverage;

typedef struct {
    const SlipCoverage *coverage;
    GArray *entries;
    int last_x, last_y; /* the cell that was looked up last */
} SlipCoverageLog;

void slip_coverage_init(SlipCoverage *coverage, const SlipWorld *start);

/* Hands what it has found to the solution, and frees the rest. */
void slip_coverage_finish(SlipCoverage *coverage, SlipSolution *solution);

/* Empties the log. */
void slip_coverage_merge(SlipCoverage *coverage, SlipCoverageLog *log);

void slip_coverage_log_init(SlipCoverageLog *log, const SlipCoverage *coverage);
void slip_coverage_log_clear(SlipCoverageLog *log);

/* After each tick. `player` is NULL between lives. */
void slip_coverage_log_watch(SlipCoverageLog *log, const SlipWorld *world, const SlipBody *player);

/* At the end of each run. */
void slip_coverage_log_count_pools(SlipCoverageLog *log, const SlipWorld *world);
