/* What `slipway-cli solve` prints of one level's solution. `path` is the level's, as shown. */
#pragma once

#include "base/json.h"
#include "solver/solver.h"

/* What was never reached is news only when the search has `explored`. */
void slip_solve_print_text(const char *path, const SlipSolution *solution, bool explored);
cJSON *slip_solve_describe_as_json(const char *path, const SlipSolution *solution, bool explored);
