/* The ids of objects and layers. In the model each is unique and never 0; in a file it may not be.
 */
#pragma once

#include "map/map.h"
#include "tiled/attributes.h"

/* 0 when there is none. */
guint32 slip_read_id(SlipReader *reader, SlipNode *node);
void slip_write_id(SlipWriter *writer, SlipNode *node, guint32 id, guint32 shared_id);

/* Old files have no ids, and a merge can leave two alike or a stale next id. The first holder of
 * an id keeps it, since that is the one that Tiled finds. */
void slip_settle_ids(SlipReader *reader, SlipMap *map);
