/* Undoable edits to the edges of layout ranges. Places are in tiles along x. */
#pragma once

#include "core/boats/boats.h"

typedef struct {
    guint32 range_id;
    bool is_right;
} SlipRangeEdge;

double slip_range_edge_x(const SlipPlaced *range, bool is_right);

/* A range that is turned, locked or hidden has no edges to drag. */
bool slip_range_has_edges(const SlipPlaced *range);

/* One drag of an edge. It copies what it needs, so it outlives the edits that it makes. */
typedef struct SlipEdgeDrag SlipEdgeDrag;

/* Unless `alone`, the ranges that meet this one there move their edges too, and no gap opens. */
SlipEdgeDrag *slip_edge_drag_new(const SlipBoats *boats, SlipRangeEdge edge, bool alone);
void slip_edge_drag_free(SlipEdgeDrag *drag);

/* Where the edge goes for a pointer at `x`: to another range's edge or an end of the level within
 * `reach`, or else to a multiple of `step`. No range shrinks to nothing. */
double slip_edge_drag_snap(const SlipEdgeDrag *drag, double x, double step, double reach);

/* The ranges must be as they were when the drag began. It needs an open transaction. */
void slip_edit_move_edge(SlipDocument *document, const SlipEdgeDrag *drag, double x);

/* Gives a layout a new range, as one undo step, and returns its id. It takes the rest of the level
 * after the spawner's last range, or else the far half of the widest. 0 when there is no room. */
guint32 slip_edit_add_range(SlipDocument *document, guint32 spawner_id, const char *layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipEdgeDrag, slip_edge_drag_free)
