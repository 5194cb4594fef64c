/* Conditions, actions, and the triggers that run them. */
#pragma once

#include "sim/plan/expressions.h"

/* A `When` or a `RunWhen`. It holds while its expression and its parent both do. */
typedef struct {
    SlipExpressionId expression;
    SlipConditionId parent; /* an earlier one: that of the layer around it, say */

    /* One that reads `self` is one object's own. This stands in while that has no entity. */
    bool is_own;
    SlipPoint place;
    int hit_points;

    uint64_t inputs; /* derived: a bit for each SlipReading that it uses, and those below */
} SlipConditionPlan;

/* Every condition has the first, and one that is an object's own has the second. */
#define SLIP_INPUTS_ANY (UINT64_C(1) << SLIP_READING_COUNT)
#define SLIP_INPUTS_OWN (SLIP_INPUTS_ANY << 1)

/* Variables share the bits that are left. */
static inline uint64_t slip_variable_input(uint32_t variable)
{
    return SLIP_INPUTS_OWN << (1 + variable % (62 - SLIP_READING_COUNT));
}

/* An object that an action names, or else the player. */
typedef struct {
    SlipPlanOrigin origin;
    bool is_player;
    int placement; /* or SLIP_NONE */
    SlipHash hash; /* of which object it is, whatever its name and id */
} SlipTargetPlan;

/* A stretch of a message: a text, and then a value unless that is SLIP_NO_EXPRESSION. */
typedef struct {
    SlipTextId text;
    SlipExpressionId value;
} SlipPhrasePlan;

typedef struct SlipActionCall SlipActionCall;

/* An argument is SLIP_NONE if it is left out. Otherwise, by its kind, it is
 *
 *     a variable, a type      its index
 *     an expression           its id
 *     a message, a sound      an index into the level's `messages` or `sounds`
 *     an object               an index into the level's `targets`
 *     a state                 its name's SlipTextId */
typedef struct {
    SlipVerb verb;
    int arguments[SLIP_MAX_ARGUMENTS];

    void (*run)(const SlipActionCall *call); /* derived */
} SlipActionPlan;

static inline SlipArgumentKind slip_argument_kind(SlipVerb verb, int argument)
{
#define SLIP_VERB_ARGUMENTS(ID, name, word, first, joint, second, ...)                             \
    {SLIP_ARGUMENT_##first, SLIP_ARGUMENT_##second},
    static const SlipArgumentKind kinds[][SLIP_MAX_ARGUMENTS] = {SLIP_VERBS(SLIP_VERB_ARGUMENTS)};
    return kinds[verb][argument];
}

/* What one event runs. */
typedef struct {
    SlipSpan actions;
    int type; /* of the entity whose event it is, or SLIP_NONE */
} SlipScriptPlan;

typedef enum {
    SLIP_TRIGGER_ENTER,
    SLIP_TRIGGER_EXIT,
    SLIP_TRIGGER_USE,
    SLIP_TRIGGER_EVENT_COUNT,
} SlipTriggerEvent;

/* The rest of a zone that has actions, or that entities set off. */
typedef struct {
    uint32_t zone;
    SlipScriptId scripts[SLIP_TRIGGER_EVENT_COUNT];
    int by; /* the type that counts in place of the player, or SLIP_NONE */
    bool once;
} SlipTriggerPlan;
