/* A subgoal: one thing that the player can do to a subject. This says where it is done, and what
 * the planner expects of it. The simulation has the last word. */
#pragma once

#include "solver/planner/situation.h"

typedef enum {
    SLIP_SUBGOAL_ENTER,
    SLIP_SUBGOAL_LEAVE, /* a trigger that the player is in */
    SLIP_SUBGOAL_USE,
    SLIP_SUBGOAL_COLLECT,
    SLIP_SUBGOAL_HIT,
    SLIP_SUBGOAL_DESTROY, /* an entity, or a whole wave */
    SLIP_SUBGOAL_PROVOKE, /* stay by an entity, or fight it, until it is in the state `detail` */
    SLIP_SUBGOAL_AWAIT,   /* some entity that is no crate, in a trigger that it sets off */
    SLIP_SUBGOAL_PRESS,   /* push a crate onto the plate that is the subject `detail` */
    SLIP_SUBGOAL_PLACE,   /* push a crate to the cell `detail`, as a step or to make way */
} SlipSubgoalKind;

typedef struct {
    SlipSubgoalKind kind;
    uint32_t subject, detail;
} SlipSubgoal;

static inline bool slip_subgoal_pushes(SlipSubgoal subgoal)
{
    return subgoal.kind == SLIP_SUBGOAL_PRESS || subgoal.kind == SLIP_SUBGOAL_PLACE;
}

static inline bool slip_subgoal_fights(SlipSubgoal subgoal)
{
    return subgoal.kind == SLIP_SUBGOAL_HIT || subgoal.kind == SLIP_SUBGOAL_DESTROY ||
           subgoal.kind == SLIP_SUBGOAL_PROVOKE;
}

/* Appends those that are left to an array of SlipSubgoal, whatever they wait for. Where a crate
 * would make a step is for crate_steps.c to say. */
void slip_subgoals_list(const SlipSituation *situation, GArray *subgoals);

typedef enum {
    SLIP_SUBGOAL_GONE,
    SLIP_SUBGOAL_WAITS, /* for a condition, a gate, a state or another wave */
    SLIP_SUBGOAL_READY,
} SlipReadiness;

SlipReadiness slip_subgoal_readiness(const SlipSituation *situation, SlipSubgoal subgoal);

/* The box of a subject. */
SlipEdges slip_subject_area(const SlipSituation *situation, uint32_t subject);

/* Appends the cells from which it is done to an array of guint. Not for one that pushes. */
void slip_subgoal_list_cells(const SlipSituation *situation, SlipSubgoal subgoal,
                             const SlipChart *chart, GArray *cells);

/* Once the player is there, in tiles. */
float slip_subgoal_cost(const SlipSituation *situation, SlipSubgoal subgoal);

/* The state in which an entity can be hit, or destroyed, to some purpose. SLIP_NONE if its rules
 * lead to none, or with `whatever_holds` if it has none even with no armour. */
int slip_subgoal_find_state(const SlipSituation *situation, SlipSubgoal subgoal,
                            bool whatever_holds);

/* Whether a crate in this box holds a plate down. */
bool slip_plate_holds(SlipEdges plate, SlipEdges crate);

/* effects.c */

/* Changes the situation as the subgoal would. The player's place is that of its subject, and a warp
 * changes that too. A crate that is pushed has been put in its new place by now. */
void slip_subgoal_apply(SlipSituation *situation, SlipSubgoal subgoal);
