/* Runs the instructions of plan/expressions.h. */
#include "sim/world/states.h"
#include "sim/world/tick.h"
#include "sim/world/variables.h"

#include <float.h>

double slip_read_value(const SlipWorld *world, SlipReading reading, const SlipBody *self)
{
    const SlipState *state = world->state;
    const SlipBody *player = NULL;
    if (slip_reading_is_own(reading) && !self)
        return 0;
    switch (reading) {
    case SLIP_READING_TIME:
        return (double)state->tick / SLIP_TICKS_PER_SECOND;
    case SLIP_READING_SCORE:
        return state->score;
    case SLIP_READING_LIVES:
        return state->lives;
    case SLIP_READING_PLAYER_HIT_POINTS:
        player = slip_player_body(world);
        return player ? player->hit_points : 0;
    case SLIP_READING_SELF_HIT_POINTS:
        return self->hit_points;
    case SLIP_READING_SELF_DISTANCE:
        player = slip_player_body(world);
        return player ? slip_length(slip_subtract(player->center, self->center)) : SLIP_FARTHEST;
    case SLIP_READING_SELF_TIME:
    case SLIP_READING_COUNT:
        break;
    }
    return (double)slip_body_state_age(world, self) / SLIP_TICKS_PER_SECOND;
}

static double floored_fmod(double left, double right)
{
    double remainder = right == 0 ? 0 : fmod(left, right);
    return remainder != 0 && (remainder < 0) != (right < 0) ? remainder + right : remainder;
}

/* As in Python it has the divisor's sign, so that `(time - 1) % 4` runs evenly through 0.
 *
 * fmod() is slow, and such a condition is asked in every tick. With a divisor that is a whole
 * number of sixteenths, and no great quotient, only the division here rounds, and at worst one too
 * high. */
static inline double floored_remainder(double left, double right)
{
    if (!(left >= 0 && left < 1e8 && right > 0 && right < 1e8) ||
        16 * right != (int32_t)(16 * right))
        return floored_fmod(left, right);
    double remainder = left - (int32_t)(left / right) * right;
    return remainder < 0 ? remainder + right : remainder;
}

static inline double operate(SlipOperator operation, double left, double right)
{
    switch (operation) {
    case SLIP_OPERATOR_NEGATE:
        return -left;
    case SLIP_OPERATOR_NOT:
        return left == 0;
    case SLIP_OPERATOR_OR:
        return left != 0 || right != 0;
    case SLIP_OPERATOR_AND:
        return left != 0 && right != 0;
    case SLIP_OPERATOR_EQUAL:
        return left == right;
    case SLIP_OPERATOR_UNEQUAL:
        return left != right;
    case SLIP_OPERATOR_LESS:
        return left < right;
    case SLIP_OPERATOR_AT_MOST:
        return left <= right;
    case SLIP_OPERATOR_MORE:
        return left > right;
    case SLIP_OPERATOR_AT_LEAST:
        return left >= right;
    case SLIP_OPERATOR_ADD:
        return left + right;
    case SLIP_OPERATOR_SUBTRACT:
        return left - right;
    case SLIP_OPERATOR_MULTIPLY:
        return left * right;
    case SLIP_OPERATOR_DIVIDE:
        return right == 0 ? 0 : left / right;
    default:
        return floored_remainder(left, right);
    }
}

/* Machines differ in the bits of a NaN, and JSON has neither that nor infinity. */
static double make_finite(double value)
{
    if (isfinite(value))
        return value + 0.0;
    return isnan(value) ? 0 : copysign(DBL_MAX, value);
}

double slip_evaluate_with(const SlipLevel *level, SlipExpressionId expression,
                          const double *variables, const double *readings)
{
    if (expression == SLIP_NO_EXPRESSION)
        return 0;
    SlipSpan span = level->expressions.items[expression - 1].instructions;
    const SlipInstruction *step = level->instructions.items + span.first;
    double stack[SLIP_EXPRESSION_STACK];
    double *top = stack;
    double value = 0;
    for (const SlipInstruction *end = step + span.count; step < end; step++) {
        double operand = step->number;
        if (step->operand == SLIP_OPERAND_VARIABLE) {
            operand = variables[step->index];
        } else if (step->operand == SLIP_OPERAND_READING) {
            operand = readings[step->index];
        } else if (step->operand == SLIP_OPERAND_IN_HAND) {
            operand = value;
            value =
                *--top; // NOLINT(clang-analyzer-*): bake/expressions.c shows that it was stacked
        }

        if (step->operation == SLIP_OPERATION_LOAD) {
            *top++ = value;
            value = operand;
        } else {
            value = operate(step->operation, value, operand);
        }
    }
    return make_finite(value);
}

double slip_evaluate(const SlipWorld *world, SlipExpressionId expression, const SlipBody *self)
{
    if (expression == SLIP_NO_EXPRESSION)
        return 0;
    double readings[SLIP_READING_COUNT] = {0};
    for (uint32_t left = world->level->expressions.items[expression - 1].readings; left != 0;
         left &= left - 1) {
        SlipReading reading = __builtin_ctz(left);
        readings[reading] = slip_read_value(world, reading, self);
    }
    return slip_evaluate_with(world->level, expression, world->variables, readings);
}

void slip_variable_set(SlipWorld *world, uint32_t variable, double value)
{
    world->variables[variable] = make_finite(value);
}
