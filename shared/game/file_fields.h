/* Slipway takes a path that is typed as a string property, but only a file property follows when
 * its map moves. These give such properties the type "file". */
#pragma once

#include "game/classes.h"

void slip_mark_file_fields(SlipProperties *properties, const SlipSchema *schema);

/* Those of the map itself, and of its objects of Slipway's classes. */
void slip_map_mark_file_fields(SlipMap *map);
