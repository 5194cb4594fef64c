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

/* The innermost part of a condition that may fail. Of one that holds, the innermost of all. */
SlipExpressionId slip_telling_part(const SlipSituation *situation, SlipConditionId condition);

/* Fills in the kind and the expression, if a condition of the requirement may fail. */
bool slip_blame_requirement(const SlipSituation *situation, SlipRequirement needs,
                            SlipBlocker *blocker);

/* The first rule of its state that cannot hold. */
SlipExpressionId slip_awaited_rule(const SlipSituation *situation, const SlipKit *kit);

/* blockers_on_the_way.c */

/* The way from a place to the end of a leg, as things stand in a situation. */
typedef struct {
    const SlipSituation *situation;
    SlipPoint from;
    const SlipLeg *leg;
} SlipStretch;

/* False if nothing seems to block it, or nothing that a condition or a state could change. */
bool slip_blame_the_way(const SlipStretch *stretch, SlipBlocker *blocker);
