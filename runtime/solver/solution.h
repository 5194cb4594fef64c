/* Turns the inputs that a search ends with into its solution. */
#pragma once

#include "solver/planner/plan.h"
#include "solver/solver.h"

/* Plays them in a new world, and fills in what the solution says of that run. Returns the world. */
SlipWorld *slip_solution_record(SlipSolution *solution, const SlipWorld *start,
                                const GByteArray *inputs, const SlipReplay *mended);

/* Fills in what is in the way, for a run that did not win and ended with a player in `end`. `guide`
 * is the one that it followed, or NULL. */
void slip_solution_explain(SlipSolution *solution, const SlipModel *model, const SlipGuide *guide,
                           const SlipWorld *end);
