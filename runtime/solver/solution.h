/* Turns the inputs that a search ends with into its solution. */
#pragma once

#include "solver/guide.h"
#include "solver/solver.h"

/* Plays them in a new world, and fills in all that the solution says of that run. */
void slip_solution_record(SlipSolution *solution, const SlipGuide *guide, const SlipWorld *start,
                          const GByteArray *inputs, const SlipReplay *mended);
