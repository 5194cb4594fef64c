/* A *leg* is a subgoal together with the way to it. This finds the legs that lead on from a
 * situation, and keeps the guides that it makes for that. One thread uses it. */
#pragma once

#include "solver/planner/pushes.h"
#include "solver/planner/subgoal.h"

typedef struct {
    SlipSubgoal subgoal;
    float approach; /* the cost of getting there */
    float cost;     /* of the rest */
    guint end;      /* the cell that the player is then in, but for any warp */
    SlipPush push;  /* if it pushes */
    SlipHash basis; /* of the chart and the places that it was worked out for */

    /* It pushes, and has only the least that it may cost. slip_leg_renew() works out the rest. */
    bool is_guess;
} SlipLeg;

typedef struct {
    const SlipModel *model;

    /* Otherwise it takes no leg that seems impossible, which is far quicker. */
    bool pays_surcharges;

    /* Its searches give up far sooner. Most that fail are for a crate in a corner, and there are
     * many of those. */
    bool is_hurried;

    guint64 work; /* cells that it has looked at, or the like of that */

    GHashTable *guides; /* outward ones */
    size_t guide_bytes, most_bytes;
    GArray *cells; /* scratch */
} SlipLegFinder;

void slip_leg_finder_init(SlipLegFinder *finder, const SlipModel *model, size_t most_bytes);
void slip_leg_finder_clear(SlipLegFinder *finder);

/* Works a leg out again for the same subgoal, from where the situation has the player. False if
 * there is no such leg. */
bool slip_leg_renew(SlipLegFinder *finder, const SlipSituation *situation, SlipLeg *leg);

/* Of SlipLeg, the cheapest first. Of subgoals that are alike, such as coins, only the nearest. */
GArray *slip_legs_list(SlipLegFinder *finder, const SlipSituation *situation);

/* The situation at its end, which the caller frees. */
SlipSituation *slip_leg_follow(const SlipSituation *situation, const SlipLeg *leg);

/* An outward guide from the player. It takes over the chart. */
SlipGuide *slip_leg_finder_flood(SlipLegFinder *finder, SlipChart chart, SlipPoint player);

/* The cheapest cell of such a guide from which a subgoal is done, or SLIP_NO_CELL. */
guint slip_leg_finder_arrival(SlipLegFinder *finder, const SlipSituation *situation,
                              const SlipGuide *reach, SlipSubgoal subgoal);

/* crate_steps.c: appends to an array of SlipSubgoal the places for a crate that bring the others
 * within reach. Seen from above, those are the cells around it, in which it may make way. */
void slip_crate_list_steps(SlipLegFinder *finder, const SlipSituation *situation,
                           const SlipGuide *reach, uint32_t crate, GArray *subgoals);
