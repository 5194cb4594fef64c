/* The terrain near a body, from the level and from chunks, as one list. */
#pragma once

#include "sim/world/world.h"

/* Surfaces closer than this touch without overlapping. It is far above any rounding error. */
#define SLIP_CONTACT 1e-6

/* Fills the world's scratch list with the pieces in `area`. A rider heeds only its boat's. */
SlipSolid *slip_solids_gather(SlipWorld *world, const SlipBody *body, SlipEdges area, guint *count);

static inline bool slip_solid_is_wall(const SlipSolid *solid)
{
    return solid->piece.collision != SLIP_COLLISION_ONE_WAY &&
           solid->piece.collision != SLIP_COLLISION_HAZARD;
}

static inline bool slip_solid_is_slope(const SlipSolid *solid)
{
    return solid->piece.corner_y != 0;
}

/* Whether it is above, below or in the box. */
static inline bool slip_solid_spans(const SlipSolid *solid, SlipEdges box)
{
    return box.right > solid->piece.edges.left + SLIP_CONTACT &&
           box.left < solid->piece.edges.right - SLIP_CONTACT;
}

/* How far the box's bottom is below the solid's top, and its top above the solid's bottom. */
static inline double slip_solid_depth_from_above(const SlipSolid *solid, SlipEdges box)
{
    return box.bottom - slip_piece_top(&solid->piece, box.left, box.right);
}

static inline double slip_solid_depth_from_below(const SlipSolid *solid, SlipEdges box)
{
    return slip_piece_bottom(&solid->piece, box.left, box.right) - box.top;
}

static inline bool slip_solid_overlaps(const SlipSolid *solid, SlipEdges box)
{
    return slip_solid_spans(solid, box) && slip_solid_depth_from_above(solid, box) > SLIP_CONTACT &&
           slip_solid_depth_from_below(solid, box) > SLIP_CONTACT;
}

static inline bool slip_solid_blocks(const SlipSolid *solid, SlipEdges box)
{
    return slip_solid_overlaps(solid, box) && !solid->ignored && slip_solid_is_wall(solid);
}

static inline bool slip_solids_leave_room(const SlipSolid *solids, guint count, SlipEdges box)
{
    for (guint i = 0; i < count; i++) {
        if (slip_solid_blocks(&solids[i], box))
            return false;
    }
    return true;
}
