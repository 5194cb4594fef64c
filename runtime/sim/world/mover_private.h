/* What the files of the mover share. Distances are in tiles. */
#pragma once

#include "sim/world/mover.h"

/* A body goes across in strides of less than its width, and of no more than this. */
#define SLIP_LONGEST_STRIDE 0.25

/* A ledge that is lower than this, plus a tick's stride, is stepped onto. Beside a drawn slope it
 * is SLIP_SEAM_HEIGHT. */
#define SLIP_STEP_HEIGHT 0.01

/* A box that reaches this far past the peak of a slope rests on that corner, and not on the slope.
 * It is far enough that the box is over the next piece, if there is one. */
#define SLIP_PAST_CORNER (4 * SLIP_CONTACT)

/* Whether a box above the piece would rest on a slope that it cannot stand on. */
static inline bool slip_mover_top_is_steep(const SlipMover *mover, const SlipTerrainPiece *piece,
                                           SlipEdges box)
{
    return fabs(piece->top_slope) > mover->steepest &&
           slip_piece_to_peak(piece, box.left, box.right) > -SLIP_PAST_CORNER;
}

/* Whether a box below it would meet a leaning wall, and not a ceiling. */
static inline bool slip_mover_bottom_is_steep(const SlipMover *mover, const SlipTerrainPiece *piece,
                                              SlipEdges box)
{
    return fabs(piece->bottom_slope) > MAX(mover->steepest, 1) &&
           slip_piece_to_tip(piece, box.left, box.right) > -SLIP_PAST_CORNER;
}

/* The steep parts of a one-way shape are its sides, which stop nothing. */
static inline bool slip_mover_is_floor(const SlipMover *mover, const SlipSolid *solid)
{
    const SlipTerrainPiece *piece = &solid->piece;
    return !solid->ignored &&
           (slip_collision_is_wall(piece->collision) ||
            (piece->collision == SLIP_COLLISION_ONE_WAY && !mover->drops_through &&
             fabs(piece->top_slope) <= mover->steepest));
}

static inline bool slip_mover_has_room(const SlipMover *mover, SlipPoint shift)
{
    return slip_solids_leave_room(mover->solids,
                                  slip_edges_shift(slip_body_edges(mover->body), shift));
}

static inline bool slip_mover_shift_if_room(SlipMover *mover, SlipPoint shift)
{
    if (!slip_mover_has_room(mover, shift))
        return false;
    mover->body->center = slip_add(mover->body->center, shift);
    return true;
}

/* How far up or down the body follows the ground where it is, in a stride of this length. */
double slip_mover_give(const SlipMover *mover, double stride);

/* Moves the body straight up or down, as far as there is room. It neither lands nor slides. */
void slip_mover_lift(SlipMover *mover, double distance);
