/* What stands between a situation and a win: the doors and conditions that a plan from there has to
 * get past first. */
#pragma once

#include "solver/planner/blocker_kind.h"
#include "solver/planner/plan.h"

typedef struct {
    SlipBlockerKind kind;
    SlipPartSource source; /* its id is 0 for what is not in the map */
    int kit;               /* or SLIP_NONE */
    SlipPoint place;
    SlipExpressionId expression; /* or SLIP_NO_EXPRESSION */
    SlipAbility ability;
} SlipBlocker;

/* Of SlipBlocker: the first thing in the way, and then in turn what would remove the one before. */
GArray *slip_blockers_find(const SlipPlan *plan);
