/* A world's variables, and the values of expressions in it. */
#pragma once

#include "sim/world/world.h"

#include <slipway/variables.h>

/* Always finite. `self` is the entity that it belongs to. If that is NULL, what only an entity has
 * is 0. SLIP_NO_EXPRESSION is 0 too. */
double slip_evaluate(const SlipWorld *world, SlipExpressionId expression, const SlipBody *self);

/* The same with no world: a value for each of the level's variables, and for each SlipReading. */
double slip_evaluate_with(const SlipLevel *level, SlipExpressionId expression,
                          const double *variables, const double *readings);

double slip_read_value(const SlipWorld *world, SlipReading reading, const SlipBody *self);

/* SLIP_NO_EXPRESSION holds. */
static inline bool slip_condition_holds(const SlipWorld *world, SlipExpressionId condition,
                                        const SlipBody *self)
{
    return condition == SLIP_NO_EXPRESSION || slip_evaluate(world, condition, self) != 0;
}

/* It keeps the variable finite. */
void slip_variable_set(SlipWorld *world, uint32_t variable, double value);

void slip_variables_start(SlipWorld *world);

/* By name. A variable that still has its start takes the edited level's. */
void slip_variables_carry_over(SlipWorld *world, const SlipWorld *run);

/* Of those that have left their starts, in any order, so that one which is never set adds
 * nothing. */
void slip_variables_hash(SlipHash *hash, const SlipWorld *world);
