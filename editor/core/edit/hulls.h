/* Hulls: ChunkBoat objects around tiles, and what can be told from their shape. */
#pragma once

#include "game/classes.h"

/* Tiles of open water between two boats: a comfortable jump. */
#define SLIP_BOAT_GAP 4

/* A ChunkBoat, with no id yet, around the tiles in `selection`. `current` is the layer that the
 * designer is on, or NULL. Returns NULL when there are no tiles to cut. */
SlipObject *slip_hull_new(const SlipMap *map, const SlipTileGrid *selection,
                          const SlipLayer *current);

/* Gives a ChunkBoat a tag of its own, and the fields by which spawners can use it. */
void slip_hull_fit_out(const SlipMap *map, SlipObject *hull);

/* Finds a free cell with deck under it, about `share` of the way along the hull, and gives its
 * centre from the hull's bottom-left corner. False when the hull has nothing to stand on. */
bool slip_hull_find_deck(const SlipMap *map, const SlipObject *hull, double share,
                         SlipPoint *place);

/* Whether any chunk has this tag. */
bool slip_map_has_tag(const SlipMap *map, const char *tag);
