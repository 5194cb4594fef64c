/* Variables: the named numbers that a level's conditions read and its actions set.
 *
 * A level has those that its scripts and its entity types name, and those in slipway.json. Names
 * match in any letter case. */
#pragma once

#include <slipway/world.h>

SLIP_BEGIN_DECLS

typedef struct SlipVariableInfo {
    const char *name; /* borrowed from the level; "" for an index that is too large */
    double start;
    bool is_kept; /* from level to level */
} SlipVariableInfo;

SLIP_API size_t slip_level_variable_count(const SlipLevel *level);
SLIP_API SlipVariableInfo slip_level_variable(const SlipLevel *level, size_t index);
SLIP_API int slip_level_find_variable(const SlipLevel *level, const char *name); /* or SLIP_NONE */

/* 0 for a name that the level lacks. */
SLIP_API double slip_world_variable(const SlipWorld *world, const char *name);

/* False for a name that the level lacks. Conditions see the value from the next tick. A replay
 * holds only buttons, so it does not repeat this. */
SLIP_API bool slip_world_set_variable(SlipWorld *world, const char *name, double value);

SLIP_END_DECLS
