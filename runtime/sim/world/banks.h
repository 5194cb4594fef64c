/* The banks of a row of boats that has Water.
 *
 * A boat exists for as long as any of it is between them, so that it never goes from under a player
 * in open water: it fades as it slides into the bank. A rider exists only while its own middle is
 * between them, so that none harms a player on land. */
#pragma once

#include "sim/world/world.h"

static inline bool slip_row_has_water_at(const SlipBoatRow *row, double x)
{
    return !row->has_banks || (x >= row->left_bank && x <= row->right_bank);
}

/* Whether a rider's place is over the water while its boat is at `center`. */
static inline bool slip_rider_is_afloat(const SlipBoatRow *row, const SlipRiderPlan *rider,
                                        const SlipBody *boat, SlipPoint center)
{
    return slip_row_has_water_at(row, center.x - boat->half.x + rider->offset.x);
}

/* Brings on and takes off the riders that a boat's latest move has carried over a bank. */
void slip_boat_cross_banks(SlipWorld *world, const SlipFleetPlan *fleet, const SlipBody *boat);

/* For a boat that is about to go, whose slot the next may take in the same tick. */
void slip_boat_set_down_cargo(SlipWorld *world, uint32_t slot);

/* How far a boat, or else a rider, with these edges has faded in. */
double slip_opacity_afloat(const SlipBoatRow *row, SlipEdges edges, bool is_boat);
