/* Variables, and expressions compiled into instructions.
 *
 * The machine that runs them has one value in hand. Each instruction fetches an operand and
 * combines it with that value, so `keys > 0` takes two. Only an operand that is itself worked out
 * needs the stack. */
#pragma once

#include "base/limit.h"
#include "portable/script.h"
#include "sim/plan/plans.h"

/* It counts from 1 through the level's `expressions`. Equal texts have one id. */
typedef uint32_t SlipExpressionId;
#define SLIP_NO_EXPRESSION 0

/* Each level of nesting can leave one value waiting for each level of precedence, and one for a
 * chain of comparisons. */
#define SLIP_EXPRESSION_STACK (7 * (SLIP_LIMIT_SCRIPT_NESTING + 1))

typedef enum {
    SLIP_OPERAND_NUMBER = SLIP_OPERATOR_NUMBER,
    SLIP_OPERAND_VARIABLE = SLIP_OPERATOR_VARIABLE,
    SLIP_OPERAND_READING = SLIP_OPERATOR_READING,
    SLIP_OPERAND_IN_HAND, /* the value in hand, whose place is taken by the top of the stack */
    SLIP_OPERAND_COUNT,
} SlipOperand;

/* The operation that stacks the value in hand, and takes the operand in its place. */
#define SLIP_OPERATION_LOAD SLIP_OPERATOR_NUMBER

typedef struct {
    SlipOperator operation; /* one of one operand works on the value in hand */
    SlipOperand operand;
    uint32_t index; /* of a variable, or a SlipReading */
    double number;
} SlipInstruction;

typedef struct {
    SlipTextId text; /* as it prints, for messages */
    SlipSpan instructions;
    uint32_t
        readings; /* derived: a bit for each SlipReading. With none, only variables change it */
} SlipExpressionPlan;

typedef struct {
    SlipTextId name;    /* a name */
    SlipHash name_hash; /* the same in any letter case, and in any level */
    double start;
    bool is_kept; /* from level to level */
} SlipVariablePlan;
