/* Which of a project's entity types can appear in one level, short of a game's own commands. */
#pragma once

#include "game/entity_types.h"
#include "sim/plan/level.h"

/* One flag for each type, for the caller to g_free(). */
bool *slip_level_used_types(const SlipLevel *level);

/* Whether the level itself, or a type that can appear in it, has such an action. */
bool slip_level_can_run(const SlipLevel *level, SlipVerb verb);

/* A flag for each type that is part of the level's hash and of reports on its runs: all that it
 * uses, and all that the first release could have played. So a level stays as it was when Slipway
 * or its project gains a type that needs more. `types` are the ones that it was compiled from. */
bool *slip_level_counted_types(const SlipLevel *level, const SlipEntityTypes *types);
