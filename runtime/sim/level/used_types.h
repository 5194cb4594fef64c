/* Which of a project's entity types can appear in one level, short of a game's own commands. */
#pragma once

#include "sim/plan/level.h"

/* One flag for each type, for the caller to g_free(). */
bool *slip_level_used_types(const SlipLevel *level);

/* Whether the level itself, or a type that can appear in it, has such an action. */
bool slip_level_can_run(const SlipLevel *level, SlipVerb verb);
