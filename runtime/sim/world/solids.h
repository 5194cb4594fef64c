/* The terrain near a body, from the level and from chunks, as one list. */
#pragma once

#include "sim/world/world.h"

/* Fills the world's scratch list with the pieces in `area`. A rider heeds only its boat's. */
SlipSolid *slip_solids_gather(SlipWorld *world, const SlipBody *body, SlipEdges area,
                              uint32_t *count);

static inline bool slip_solid_blocks(const SlipSolid *solid, SlipEdges box)
{
    return slip_piece_overlaps(&solid->piece, box) && !solid->ignored &&
           slip_collision_is_wall(solid->piece.collision);
}

static inline bool slip_solids_leave_room(const SlipSolid *solids, uint32_t count, SlipEdges box)
{
    for (uint32_t i = 0; i < count; i++) {
        if (slip_solid_blocks(&solids[i], box))
            return false;
    }
    return true;
}
