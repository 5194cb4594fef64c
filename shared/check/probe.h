/* Asks what a map's tiles do at a point, either in the level or in one of its chunks. */
#pragma once

#include "game/design.h"

typedef enum {
    SLIP_FOOTING_NONE,
    SLIP_FOOTING_PARTIAL, /* it can be stood on, but need not fill its cell: a slope, a ledge */
    SLIP_FOOTING_WALL,
} SlipFooting;

SlipFooting slip_tile_footing(const SlipTile *tile, SlipCollision of_layer);

/* With a NULL `chunk`, the tiles that no chunk cuts out. */
SlipFooting slip_footing_at(const SlipDesign *design, const SlipPlaced *chunk, SlipPoint point);

/* The top of the lowest ground that has room above it, in the column of `bounds` nearest to one
 * side that has any. False when there is none near that side. */
bool slip_find_standing_room(const SlipDesign *design, SlipBox bounds, bool from_left,
                             SlipPoint *feet);
