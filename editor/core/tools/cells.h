/* What the tile tools share. All of it is about the current layer, which must be a tile layer. */
#pragma once

#include "core/tools/tools.h"

/* A tile of probability 0 is drawn only when there is no other. */
#define SLIP_LEAST_ODDS 1e-9

/* A point of the map in the layer's cells: with fractions, and whole. */
SlipPoint slip_editor_point_in_cells(const SlipEditor *editor, SlipPoint at);
SlipCell slip_editor_cell_at(const SlipEditor *editor, SlipPoint at);
SlipCell slip_editor_pointer_cell(const SlipEditor *editor);

SlipBox slip_editor_cells_box(const SlipEditor *editor, SlipRect cells);
SlipRect slip_editor_visible_cells(const SlipEditor *editor, SlipBox visible);

/* Where on the map a stroke that began now would start: with Shift, where the last one ended. */
SlipPoint slip_editor_stroke_start(const SlipEditor *editor);

/* The cells that can be painted. */
SlipRect slip_editor_paintable(const SlipEditor *editor);

/* The cells that a fill or a selection around `cell` can reach. In an infinite map that is the
 * rectangle around its tiles and the cell, up to a limit. */
SlipRect slip_editor_reach(const SlipEditor *editor, SlipCell cell);

/* Whether a tool may start to change tiles at the pointer. Says why not. */
bool slip_editor_may_paint(SlipEditor *editor, bool needs_stamp);

/* Whether a tool has anything to preview. */
bool slip_editor_could_paint(const SlipEditor *editor);

/* These keep within the map and the selection. The stamp repeats from its corner at `origin`. */
void slip_editor_paint(SlipEditor *editor, const SlipRegion *region, SlipCell origin);
void slip_editor_erase(SlipEditor *editor, const SlipRegion *region);
void slip_overlay_add_paint(SlipEditor *editor, const SlipRegion *region, SlipCell origin,
                            SlipBox visible);
void slip_overlay_add_region(SlipEditor *editor, SlipMarkKind kind, const SlipRegion *region,
                             SlipBox visible);

/* Adds a half-transparent tile, unless `gid` is 0. */
void slip_overlay_add_ghost(SlipEditor *editor, SlipCell cell, SlipGid gid);

/* Moves or copies the tiles in `selection`, and selects where they land. */
void slip_editor_shift_tiles(SlipEditor *editor, const SlipTileGrid *selection, SlipCell shift,
                             bool copy);

/* A `delegate` that gives the right button to the picker, or to the eraser. */
const SlipTool *slip_delegate_right_button(SlipEditor *editor, const SlipPointer *pointer);

/* A number from 0 up to 1 that is the same for a cell throughout a gesture. */
double slip_editor_lot(const SlipEditor *editor, SlipCell cell);
