#include "sim/world/ghosts.h"

#include "sim/world/banks.h"
#include "sim/world/tick.h"

#define GHOST_OPACITY 0.5

/* A row may be denser than anyone can see, and a picture of it must still end. */
#define MOST_GHOSTS_IN_A_ROW 2000

static SlipEntity ghost_of(const SlipKit *kit, const SlipFleetPlan *fleet, SlipPoint center)
{
    return (SlipEntity){
        .type = kit->name,
        .type_index = kit->type_index,
        .chunk = kit->chunk,
        .object_id = fleet->origin.id,
        .category = kit->category,
        .box = {center.x - kit->half.x, center.y - kit->half.y, 2 * kit->half.x, 2 * kit->half.y},
        .left = kit->left,
        .scale = 1,
        .state = kit->state_name,
        .opacity =
            GHOST_OPACITY * slip_opacity_afloat(&fleet->row, slip_edges_around(center, kit->half),
                                                kit->chunk != SLIP_NONE),
    };
}

/* `corner` is the boat's bottom left. */
static void add_boat(const SlipWorld *world, const SlipFleetPlan *fleet, SlipPoint corner,
                     SlipGhosts *ghosts)
{
    const SlipLevel *level = world->level;
    const SlipLayoutPlan *layout =
        slip_layout_plan(level, fleet, slip_fleet_layout_at(world, fleet, corner.x));
    if (layout->hulls.count == 0)
        return;

    const SlipKit *hull = slip_kit(level, slip_hull_plan(level, layout, 0)->kit);
    SlipEntity boat =
        ghost_of(hull, fleet, (SlipPoint){corner.x + hull->half.x, corner.y - hull->half.y});
    boat.layout = slip_level_text(level, layout->name);
    SLIP_ARRAY_ADD(*ghosts, boat);

    for (uint32_t i = 0; i < layout->riders.count; i++) {
        const SlipRiderPlan *plan = slip_rider_plan(level, layout, i);
        SlipEntity rider =
            ghost_of(slip_kit(level, plan->kit), fleet, slip_add(corner, plan->offset));
        SLIP_ARRAY_ADD(*ghosts, rider);
    }
}

static void add_row(const SlipWorld *world, const SlipFleetPlan *fleet, SlipBox area,
                    SlipGhosts *ghosts)
{
    double seconds = slip_seconds(slip_gate_age(world, fleet->gate));
    SlipEdges field = slip_battlefield_edges(world);
    SlipBoatNumbers real = slip_row_boats_between(&fleet->row, field.left, field.right, seconds);
    SlipBoatNumbers seen =
        slip_row_boats_between(&fleet->row, area.x, area.x + area.width, seconds);
    seen.last = MIN(seen.last, seen.first + MOST_GHOSTS_IN_A_ROW);

    for (int64_t number = seen.first; number <= seen.last; number++) {
        SlipPoint corner = {slip_row_boat_x(&fleet->row, number, seconds), fleet->origin.point.y};
        if (number < real.first || number > real.last)
            add_boat(world, fleet, corner, ghosts);
    }
}

void slip_world_list_ghosts(const SlipWorld *world, SlipBox area, SlipGhosts *ghosts)
{
    for (uint32_t i = 0; i < world->level->fleets.count; i++) {
        const SlipFleetPlan *fleet = slip_fleet_plan(world->level, i);
        if (slip_holds(world, fleet->when))
            add_row(world, fleet, area, ghosts);
    }
}
