/* Links a boat spawner to its layouts, hulls, ranges and water. Private to this folder. */
#pragma once

#include "game/design.h"

/* The chunks that have a tag, in the order of the map. */
GPtrArray *slip_link_list_hulls(const SlipDesign *design);

/* Levels may share a layouts file, so only the layouts that this one uses need their hulls. */
void slip_link_boat_spawner(SlipDesign *design, SlipPlaced *spawner, const GPtrArray *hulls);
