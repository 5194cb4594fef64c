/* Ghosts: the boats of a row that lie outside the battlefield, and so do not exist in the world. */
#include "game/formulas.h"
#include "sim/sim.h"
#include "sim/world/world.h"

#define GHOST_OPACITY 0.5

/* A row may be denser than anyone can see, and a picture of it must still end. */
#define MOST_GHOSTS_IN_A_ROW 2000

static SlipEntity ghost_of(const SlipKit *kit, const SlipFleetPlan *fleet, SlipPoint center)
{
    return (SlipEntity){
        .type = kit->name,
        .type_index = kit->type_index,
        .chunk = kit->chunk,
        .object_id = fleet->placed->object->id,
        .category = kit->category,
        .box = {center.x - kit->half.x, center.y - kit->half.y, 2 * kit->half.x, 2 * kit->half.y},
        .left = kit->left,
        .scale = 1,
        .opacity = GHOST_OPACITY,
    };
}

/* `corner` is the boat's bottom left. */
static void add_boat(const SlipLevel *level, const SlipFleetPlan *fleet, SlipPoint corner,
                     GArray *ghosts)
{
    const SlipPlaced *range = slip_boat_range_at(fleet->placed, corner.x);
    const SlipLayoutPlan *layout = slip_layout_plan(
        fleet, GPOINTER_TO_UINT(g_hash_table_lookup(fleet->layout_by_range, range)));
    if (layout->hulls->len == 0)
        return;

    const SlipKit *hull =
        slip_kit(level, slip_chunk_plan(level, g_array_index(layout->hulls, guint, 0))->kit);
    SlipEntity boat =
        ghost_of(hull, fleet, (SlipPoint){corner.x + hull->half.x, corner.y - hull->half.y});
    boat.layout = layout->name;
    g_array_append_val(ghosts, boat);

    for (guint i = 0; i < layout->riders->len; i++) {
        const SlipRiderPlan *plan = &g_array_index(layout->riders, SlipRiderPlan, i);
        SlipEntity rider =
            ghost_of(slip_kit(level, plan->kit), fleet, slip_add(corner, plan->offset));
        g_array_append_val(ghosts, rider);
    }
}

static void add_row(const SlipWorld *world, const SlipFleetPlan *fleet, SlipBox area,
                    GArray *ghosts)
{
    const SlipPlaced *spawner = fleet->placed;
    double seconds = slip_seconds(slip_gate_age(world, fleet->gate));
    SlipEdges field = slip_battlefield_edges(world);
    SlipBoatNumbers real = slip_boats_between(spawner, field.left, field.right, seconds);
    SlipBoatNumbers seen = slip_boats_between(spawner, area.x, area.x + area.width, seconds);
    seen.last = MIN(seen.last, seen.first + MOST_GHOSTS_IN_A_ROW);

    for (int64_t number = seen.first; number <= seen.last; number++) {
        SlipPoint corner = {slip_boat_x(spawner, number, seconds), spawner->point.y};
        if (number < real.first || number > real.last)
            add_boat(world->level, fleet, corner, ghosts);
    }
}

void slip_world_list_ghosts(const SlipWorld *world, SlipBox area, GArray *ghosts)
{
    for (guint i = 0; i < world->level->fleets->len; i++)
        add_row(world, slip_fleet_plan(world->level, i), area, ghosts);
}
