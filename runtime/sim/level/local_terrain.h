/* The terrain of one small part of a design, for whoever has a question about a place.
 *
 * It is built by the rules that compile a level, but costs what the area does and not what the map
 * does, and the design may have errors. */
#pragma once

#include "game/design.h"
#include "sim/level/terrain_builder.h"

/* Of the tiles and shapes that `chunk` cuts out, where they lie in the map. With a NULL `chunk`, of
 * those that no chunk does. It is complete only within `area`. A surface's `when` says only whether
 * it has a condition. The caller frees it. */
SlipTerrain *slip_local_terrain(const SlipDesign *design, const SlipPlaced *chunk, SlipEdges area);
