/* What the runs have seen between them: where they went and died, what they touched, and how full
 * the pools got.
 *
 * The search has one survey. Each thread keeps notes of what is news to it, which are added to it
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
} SlipSurvey;

typedef struct {
    const SlipSurvey *survey;
    GArray *notes;
    int last_x, last_y; /* the cell that was looked up last */
} SlipNotebook;

void slip_survey_init(SlipSurvey *survey, const SlipWorld *start);

/* Hands what it has found to the solution, and frees the rest. */
void slip_survey_finish(SlipSurvey *survey, SlipSolution *solution);

/* Empties the notebook. */
void slip_survey_add(SlipSurvey *survey, SlipNotebook *notebook);

void slip_notebook_init(SlipNotebook *notebook, const SlipSurvey *survey);
void slip_notebook_clear(SlipNotebook *notebook);

/* After each tick. `player` is NULL between lives. */
void slip_notebook_watch(SlipNotebook *notebook, const SlipWorld *world, const SlipBody *player);

/* At the end of each run. */
void slip_notebook_count_pools(SlipNotebook *notebook, const SlipWorld *world);
