/* Finds what is wrong with a level without playing it. */
#pragma once

#include "game/design.h"

/* The problems that loading met, and then the flaws of design, as warnings. A sound level has
 * none. */
SlipProblems *slip_check_design(const SlipDesign *design);

/* Adds a copy of each of `more` that is not listed yet. */
void slip_problems_merge(SlipProblems *problems, const SlipProblems *more);
