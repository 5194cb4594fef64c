/* Makes the ids of a map that was just read fit the model, where each is unique and never 0. */
#pragma once

#include "map/map.h"
#include "tiled/reader.h"

/* Old files have no ids, and a merge can leave two alike or a stale next id. The first holder of
 * an id keeps it, since that is the one that Tiled finds. */
void slip_settle_ids(SlipReader *reader, SlipMap *map);
