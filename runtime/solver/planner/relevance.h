/* What in a level's logic can bear on winning it. It is worked out backwards, from the conditions
 * on doors, goals and abilities to the scripts that change them, to the conditions on those, and so
 * on. The search tells situations apart by this alone, so a counter that only a sign shows costs it
 * nothing. */
#pragma once

#include "solver/guide/ground.h"

typedef struct {
    bool matters;
    bool is_stamp; /* it is set from the clock, so its value is new each time */
    double bound;  /* values that are farther from 0 than this are all alike */
} SlipVariableUse;

/* Each array is numbered like the level's table, with ids that count from 1 as they are. */
typedef struct {
    SlipVariableUse *variables;
    SlipVariableUse score;
    bool *conditions, *scripts, *gates;
    bool *kits;       /* something that happens to such an entity matters */
    bool *placements; /* by its kit, or as one whose state an action sets */
    bool *waves;
} SlipRelevance;

void slip_relevance_init(SlipRelevance *relevance, const SlipLevel *level,
                         const SlipGround *ground);
void slip_relevance_clear(SlipRelevance *relevance);

/* Whether its end matters: by what it runs, leaves or scores. */
bool slip_end_matters(const SlipRelevance *relevance, const SlipLevel *level, const SlipKit *kit);

static inline bool slip_verb_sets_variable(SlipVerb verb)
{
    return slip_argument_kind(verb, 0) == SLIP_ARGUMENT_VARIABLE;
}

static inline bool slip_expression_reads(const SlipLevel *level, SlipExpressionId expression,
                                         SlipReading reading)
{
    return expression != SLIP_NO_EXPRESSION &&
           level->expressions.items[expression - 1].readings & 1U << reading;
}

/* Steps through the variables that an expression reads. `place` starts at 0. */
bool slip_expression_next_variable(const SlipLevel *level, SlipExpressionId expression,
                                   uint32_t *place, uint32_t *variable);

/* Whether it takes a remainder, as what blinks does. */
bool slip_expression_has_cycle(const SlipLevel *level, SlipExpressionId expression);

bool slip_expression_reads_stamp(const SlipRelevance *relevance, const SlipLevel *level,
                                 SlipExpressionId expression);
