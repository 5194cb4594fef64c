/* The states of entity types.
 *
 * An entity has a kit for each of its type's states, in a row, and a body changes state by changing
 * kit. So whatever reads a body's kit sees its present state. The kit that a placement, spawner or
 * plain type has is that of the state in which it starts. */
#pragma once

#include "sim/plan/expressions.h"

typedef struct {
    SlipExpressionId when;
    uint32_t state; /* among its type's */
} SlipRulePlan;

/* What a state is for every entity of its type. */
typedef struct {
    SlipTypePlan form; /* the state's own name, with its behaviour and drops */
    SlipHash name_hash;
    SlipSpan rules;
    SlipScriptId on_enter;

    /* Which of these the state itself gives. They then start afresh on the way in. */
    bool gives_shield, gives_lifetime, gives_facing;
} SlipStatePlan;

/* The kit of the same entity in the state with this name, or SLIP_NONE. `name` may be NULL. */
int slip_kit_find_state(const SlipLevel *level, const SlipKit *kit, const char *name);

/* The same, but `kit` itself where it has no such state. */
uint32_t slip_kit_in_state(const SlipLevel *level, uint32_t kit, const char *name);
