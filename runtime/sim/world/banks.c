#include "sim/world/banks.h"

#include "sim/world/tick.h"

/* How far from a bank a rider is fully there, in tiles. */
#define RIDER_FADE 1.0

static void board_riders(SlipWorld *world, const SlipBoatRow *row, const SlipBody *boat)
{
    const SlipLayoutPlan *layout = slip_berth_layout(world, boat->source);
    for (uint32_t i = 0; i < layout->riders.count; i++) {
        const SlipRiderPlan *rider = slip_rider_plan(world->level, layout, i);
        if (!slip_rider_is_afloat(row, rider, boat, boat->previous) &&
            slip_rider_is_afloat(row, rider, boat, boat->center))
            slip_rider_spawn(world, boat, i);
    }
}

/* Only at the bank ahead: one that circles or walks over the bank behind will be back. */
static void land_riders(SlipWorld *world, const SlipBoatRow *row, const SlipBody *boat)
{
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        SlipBody *rider = pass.body;
        if (rider->maker != SLIP_MAKER_RIDER || rider->source != boat->source || rider->gone)
            continue;
        if (row->speed < 0 ? rider->center.x < row->left_bank : rider->center.x > row->right_bank)
            slip_body_despawn(world, rider);
    }
}

void slip_boat_cross_banks(SlipWorld *world, const SlipFleetPlan *fleet, const SlipBody *boat)
{
    land_riders(world, &fleet->row, boat);
    board_riders(world, &fleet->row, boat);
}

void slip_boat_set_down_cargo(SlipWorld *world, uint32_t slot)
{
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (pass.body->carrier == slot) {
            pass.body->carrier = SLIP_NO_SLOT;
            pass.body->grounded = false;
        }
    }
}

double slip_opacity_afloat(const SlipBoatRow *row, SlipEdges edges, bool is_boat)
{
    if (!row->has_banks)
        return 1;
    if (is_boat)
        return slip_row_share_afloat(row, edges.left,
                                     MIN(edges.right, edges.left + row->boat_width));
    double x = (edges.left + edges.right) / 2;
    return CLAMP(MIN(x - row->left_bank, row->right_bank - x) / RIDER_FADE, 0, 1);
}
