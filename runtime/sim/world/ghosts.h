/* Ghosts: the boats of a row that lie outside the battlefield, and so do not exist in the world. */
#pragma once

#include "portable/array.h"

#include <slipway/entity.h>

typedef SLIP_ARRAY(SlipEntity) SlipGhosts;

/* Appends a SlipEntity with no handle for each boat that overlaps `area` along x but is outside the
 * battlefield, and for each rider of the layout that it would get if it were made now. */
void slip_world_list_ghosts(const SlipWorld *world, SlipBox area, SlipGhosts *ghosts);
