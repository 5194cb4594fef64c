/* Picks the tiles of a Wang set that give painted spots their terrain and fit their neighbours.
 *
 * A *spot* is a corner or an edge that cells share. Spots are counted in half cells: the corners of
 * cell (x, y) are at 2x and 2x + 2, and the middles of its edges lie between them. */
#pragma once

#include "core/editor_private.h"

typedef struct SlipWangFitter SlipWangFitter;

typedef struct {
    SlipCell cell;
    SlipGid gid;
} SlipFittedTile;

/* For the editor's terrain set and current layer. NULL when no terrain is chosen. */
SlipWangFitter *slip_wang_fitter_new(const SlipEditor *editor);
void slip_wang_fitter_free(SlipWangFitter *fitter);

SlipWangKind slip_wang_fitter_kind(const SlipWangFitter *fitter);

/* The terrain that the layer has at a spot, or 0. */
guint slip_wang_fitter_color_at(const SlipWangFitter *fitter, SlipCell spot);

/* Of SlipFittedTile: what must change for `spots` (SlipCell) to have `color`, which is 0 to erase.
 * Where two terrains have no tiles between them, a third that joins them spreads outwards. */
GArray *slip_wang_fitter_fit(const SlipWangFitter *fitter, const GArray *spots, guint color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipWangFitter, slip_wang_fitter_free)
