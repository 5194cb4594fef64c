/* The baked form of plan/expressions.h. */
#include "sim/bake/transfer.h"

#include <float.h>

static void transfer_variable(SlipTransfer *transfer, SlipVariablePlan *variable)
{
    slip_transfer_name(transfer, &variable->name);
    slip_transfer_wide(transfer, &variable->name_hash);
    slip_transfer_number(transfer, &variable->start, -DBL_MAX, DBL_MAX);
    slip_transfer_bool(transfer, &variable->is_kept);
}

static void transfer_instruction(SlipTransfer *transfer, SlipInstruction *step)
{
    slip_transfer_below(transfer, &step->operation, SLIP_OPERATOR_COUNT);
    slip_transfer_below(transfer, &step->operand, SLIP_OPERAND_COUNT);
    slip_transfer_below(transfer, &step->index,
                        step->operand == SLIP_OPERAND_VARIABLE ? transfer->level->variables.count
                                                               : SLIP_READING_COUNT);
    slip_transfer_number(transfer, &step->number, -DBL_MAX, DBL_MAX);
}

/* Its instructions keep within the stack. */
static void transfer_expression(SlipTransfer *transfer, SlipExpressionPlan *expression)
{
    slip_transfer_text(transfer, &expression->text);
    SLIP_TRANSFER_SPAN(transfer, &expression->instructions, instructions);
    int depth = 0;
    for (uint32_t i = 0; i < expression->instructions.count && !transfer->failed; i++) {
        const SlipInstruction *step =
            &transfer->level->instructions.items[expression->instructions.first + i];
        depth -= step->operand == SLIP_OPERAND_IN_HAND;
        slip_transfer_require(transfer, depth >= 0);
        depth += step->operation == SLIP_OPERATION_LOAD;
        slip_transfer_require(transfer, depth <= SLIP_EXPRESSION_STACK);
    }
}

void slip_transfer_expressions(SlipTransfer *transfer)
{
    SlipLevel *level = transfer->level;
    SLIP_TRANSFER_EACH(transfer, level->variables, transfer_variable);
    SLIP_TRANSFER_EACH(transfer, level->instructions, transfer_instruction);
    SLIP_TRANSFER_EACH(transfer, level->expressions, transfer_expression);
}

void slip_transfer_expression_id(SlipTransfer *transfer, SlipExpressionId *expression)
{
    slip_transfer_below(transfer, expression, (uint64_t)transfer->level->expressions.count + 1);
}
