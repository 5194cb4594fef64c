/* Which of a surface's values can have an effect. The level is compiled without the rest, so they
 * do not change its hash, and the inspector does not offer them. */
#pragma once

#include "game/classes.h"
#include "sim/plan/surface.h"

/* Whether what has no collision is a floor in this map. */
bool slip_map_is_seen_from_above(const SlipMap *map);

/* `field` is one of slip_collision_schema. */
bool slip_surface_heeds(const SlipMap *map, const SlipSurface *surface, const SlipField *field);

/* With the plain value in place of each that can have none. */
SlipSurface slip_surface_in_effect(const SlipMap *map, SlipSurface surface);
