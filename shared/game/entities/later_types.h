/* Keeps the built-in types that came after the first release out of a project's way. */
#pragma once

#include "game/entity_types.h"

/* Removes those whose name, or whose behaviour's name, the file uses for something of its own. */
void slip_later_types_give_way(SlipEntityTypes *types, const SlipEntityFile *file);

/* Numbers the types, so that a project's own have the indexes that they always had. */
void slip_later_types_put_last(SlipEntityTypes *types);
