/* A plan: the legs that seem to lead from a situation to a win. It is a guess that orders the
 * search, and rules nothing out. */
#pragma once

#include "solver/planner/legs.h"

typedef struct {
    SlipSituation *situation; /* that it starts from */
    GArray *legs;             /* SlipLeg */
    float rest;               /* the cost after them: 0 if they win */

    /* The legs that start before the situation has changed: the first, and those after a warp. */
    guint first_aim, aim_count;
} SlipPlan;

/* Takes over the situation. What is left of `earlier`, which may be NULL, is kept if it still leads
 * to a win with nothing in the way. */
SlipPlan *slip_plan_new(SlipLegFinder *finder, SlipSituation *situation, const SlipPlan *earlier);
void slip_plan_free(SlipPlan *plan);
size_t slip_plan_size(const SlipPlan *plan); /* bytes */

static inline const SlipLeg *slip_plan_leg(const SlipPlan *plan, guint index)
{
    return &g_array_index(plan->legs, SlipLeg, index);
}

/* A strict guide to its aims, whose costs include all that comes after them. */
SlipGuide *slip_plan_guide(const SlipPlan *plan);

/* The aim that is nearest to a place, or NULL if it has none. */
const SlipLeg *slip_plan_aim(const SlipPlan *plan, SlipPoint near);

/* plan_search.c: looks for legs that win, and returns whether it found some. If not, `legs` is set
 * to those that change the most. */
bool slip_legs_search(SlipLegFinder *finder, const SlipSituation *situation, GArray *legs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipPlan, slip_plan_free)
