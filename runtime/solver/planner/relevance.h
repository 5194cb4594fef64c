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

/* The kits of an entity in all its states. */
static inline SlipSpan slip_kit_family(const SlipLevel *level, uint32_t kit)
{
    return slip_kit_has_states(slip_kit(level, kit)) ? slip_kit(level, kit)->states
                                                     : (SlipSpan){kit, 1};
}

/* The same kit, as one of those. The one that an entity starts with may be a copy. */
static inline int slip_kit_in_family(const SlipLevel *level, uint32_t kit)
{
    uint32_t first = slip_kit_family(level, kit).first;
    return (int)(first + slip_kit(level, kit)->state - slip_kit(level, first)->state);
}

static inline SlipSpan slip_kit_rules(const SlipLevel *level, const SlipKit *kit)
{
    return slip_kit_has_states(kit) ? slip_state_plan(level, kit->state)->rules : (SlipSpan){0};
}

static inline SlipScriptId slip_kit_on_enter(const SlipLevel *level, const SlipKit *kit)
{
    return slip_kit_has_states(kit) ? slip_state_plan(level, kit->state)->on_enter : SLIP_NO_SCRIPT;
}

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
