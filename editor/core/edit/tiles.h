/* Undoable edits to the cells of a tile layer.
 *
 * A batch works on copies of the blocks that it touches, and swaps them all in at the end. Until
 * then the layer reads as it did. */
#pragma once

#include "core/base/region.h"
#include "core/document/document.h"

typedef struct SlipTileBatch SlipTileBatch;

SlipTileBatch *slip_tile_batch_new(SlipDocument *document, guint32 layer_id);

void slip_tile_batch_set(SlipTileBatch *batch, int x, int y, SlipGid gid);
void slip_tile_batch_erase(SlipTileBatch *batch, const SlipRegion *region);

/* Sets a run's cells to `gids`, but leaves those where it has 0. NULL erases them. */
void slip_tile_batch_lay(SlipTileBatch *batch, SlipRect run, const SlipGid *gids);

/* Lifts the region's tiles and lays them down shifted. Those that leave `area` are dropped. */
void slip_tile_batch_shift(SlipTileBatch *batch, const SlipRegion *region, SlipCell shift,
                           SlipRect area, bool keep_originals);

/* Ends the batch, and hands what changed to the open transaction. */
void slip_tile_batch_finish(SlipTileBatch *batch);
