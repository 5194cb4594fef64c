/* Solves a level as a part of its game. */
#pragma once

#include "publish/chain.h"
#include "solver/solver.h"

/* slip_solve() from where the chain enters the level. A goal that leads back to a level before is
 * mostly the nearest, and would end the chain, so it takes one only if it finds no other way. */
SlipSolution *slip_solve_onward(SlipChain *chain, SlipLevel *level, SlipSolveOptions options);
