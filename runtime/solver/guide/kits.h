/* What the search asks of an entity's kit. */
#pragma once

#include "sim/plan/level.h"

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

/* A number of its behaviour's, or `otherwise` if that has no such field. */
double slip_kit_number(const SlipKit *kit, const char *key, double otherwise);

/* Whether the player can push it. */
bool slip_kit_is_crate(const SlipKit *kit);

/* Whether it seems to stay where it is placed. */
bool slip_kit_is_fixed(const SlipKit *kit);
