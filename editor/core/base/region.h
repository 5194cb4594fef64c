/* Sets of cells, as runs: rectangles one cell high that do not overlap. */
#pragma once

#include "map/tile_grid.h"

/* Of SlipRect. */
typedef GArray SlipRegion;

typedef struct {
    int x, y;
} SlipCell;

/* As far as an infinite map can be edited. */
#define SLIP_RECT_BOUNDLESS ((SlipRect){-(1 << 24), -(1 << 24), 1 << 25, 1 << 25})

SlipRect slip_rect_between(SlipCell a, SlipCell b); /* with both in it */

SlipRegion *slip_region_new(void);
SlipRegion *slip_region_rectangle(SlipRect rect, bool filled);
SlipRegion *slip_region_ellipse(SlipRect rect, bool filled);

/* One run for each cell, in order from `from` to `to`. */
SlipRegion *slip_region_line(SlipCell from, SlipCell to);

/* The cells of a grid that are not empty. */
SlipRegion *slip_region_of_grid(const SlipTileGrid *grid);

/* The cells of `area` that hold what `start` holds: all of them, or those that connect to it side
 * by side. `within` is a selection that the flood cannot leave, or NULL. */
SlipRegion *slip_region_same(const SlipTileGrid *grid, SlipRect area, SlipCell start);
SlipRegion *slip_region_flood(const SlipTileGrid *grid, SlipRect area, SlipCell start,
                              const SlipTileGrid *within);

/* The part of a region that is in `area` and, unless it is NULL, in the selection `within`. */
SlipRegion *slip_region_clip(const SlipRegion *region, SlipRect area, const SlipTileGrid *within);

/* Sets each cell of the region, shifted, to `gid`. */
void slip_region_draw(const SlipRegion *region, SlipCell shift, SlipTileGrid *grid, SlipGid gid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipRegion, g_array_unref)
