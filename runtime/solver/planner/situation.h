/* A situation: what matters of a state of the world, but for where the player is. It is read from a
 * world, or worked out by the planner from another. */
#pragma once

#include "solver/guide/chart.h"
#include "solver/planner/model.h"

/* Of one subject. */
typedef struct {
    SlipPoint place;
    int kit;
    uint16_t count; /* of its entities that are left; 1 for a wave until it is cleared */
    uint8_t spent;  /* a trigger: a bit for each SlipTriggerEvent that `Once` has used up */
    bool is_held;   /* a trigger that a crate is on, or that does something when it is left */
} SlipFacts;

/* One allocation, which g_free() frees. */
typedef struct {
    const SlipModel *model;
    double readings[SLIP_READING_COUNT];
    SlipOutcome outcome;

    /* In a level that scrolls. While that is halted, the player cannot leave the view. */
    SlipPoint line_of_fire;
    bool is_halted;
    SlipEdges view;

    double *variables;
    bool *gates; /* whether each is open */
    SlipFacts facts[];
} SlipSituation;

SlipSituation *slip_situation_new(const SlipModel *model);
SlipSituation *slip_situation_copy(const SlipSituation *situation);
size_t slip_situation_size(const SlipModel *model); /* bytes */
void slip_situation_read(SlipSituation *situation, const SlipWorld *world);

/* The same for situations that the search need not tell apart. */
SlipHash slip_situation_key(const SlipSituation *situation);

/* Calls `visit` with a hash of each single fact. One that is `is_logic` is a variable's value, the
 * truth of a condition or an entity's state. The others are which things are left, and where. */
typedef void (*SlipFactVisit)(SlipHash fact, bool is_logic, void *data);
void slip_situation_visit(const SlipSituation *situation, SlipFactVisit visit, void *data);

/* outlook.c: what a condition may be if the player only waits, or fights. */

typedef enum {
    SLIP_MAY_HOLD = 1 << 0,
    SLIP_MAY_FAIL = 1 << 1,
    SLIP_MAY_DO_EITHER = SLIP_MAY_HOLD | SLIP_MAY_FAIL,
} SlipOutlook;

double slip_situation_evaluate(const SlipSituation *situation, SlipExpressionId expression);

/* `hit_points` is the most that `self` can have. */
SlipOutlook slip_expression_outlook(const SlipSituation *situation, SlipExpressionId expression,
                                    int hit_points);
SlipOutlook slip_condition_outlook(const SlipSituation *situation, SlipConditionId condition);
SlipOutlook slip_requirement_outlook(const SlipSituation *situation, SlipRequirement needs);

/* Whether the patch is there. */
SlipOutlook slip_patch_outlook(const SlipSituation *situation, const SlipPatch *patch);

/* While a timer is running, the latest time that a variable was stamped with. Otherwise NAN. */
double slip_situation_timer(const SlipSituation *situation);

/* Whether a condition has yet to turn for good, with nothing but time going by. */
bool slip_situation_has_deadline(const SlipSituation *situation);

SlipPilotTraits slip_situation_pilot(const SlipSituation *situation);

/* Whether the subject is a crate that is in the level. */
bool slip_situation_has_crate(const SlipSituation *situation, uint32_t subject);

/* What may be there and may not counts as a help, and not as a hindrance. */
SlipChart slip_situation_chart(const SlipSituation *situation);
SlipHash slip_situation_chart_key(const SlipSituation *situation);
