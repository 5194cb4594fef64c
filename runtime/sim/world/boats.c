/* Boat spawners: an endless row, of which only the boats on the battlefield exist. */
#include "game/formulas.h"
#include "sim/world/tick.h"

#define WAKE_INTERVAL_TICKS 20

/* A hull's bottom row lies in the water, which reaches this far up it. */
#define WATERLINE 0.75

static double fleet_seconds(const SlipWorld *world, const SlipFleetPlan *fleet)
{
    return slip_seconds(slip_gate_age(world, fleet->gate));
}

static SlipBoatNumbers boats_in_battlefield(const SlipWorld *world, const SlipFleetPlan *fleet)
{
    SlipEdges battlefield = slip_battlefield_edges(world);
    return slip_boats_between(fleet->placed, battlefield.left, battlefield.right,
                              fleet_seconds(world, fleet));
}

static SlipPoint bottom_left_corner(const SlipWorld *world, const SlipFleetPlan *fleet,
                                    int64_t number)
{
    return (SlipPoint){slip_boat_x(fleet->placed, number, fleet_seconds(world, fleet)),
                       fleet->placed->point.y};
}

static SlipPoint center_from_corner(SlipPoint corner, SlipPoint half)
{
    return (SlipPoint){corner.x + half.x, corner.y - half.y};
}

SlipBody *slip_rider_boat(const SlipWorld *world, const SlipBody *rider)
{
    return slip_body_in(world, world->berths[rider->source].slot);
}

/* Riders are born straight after their boat, and bodies keep their order. */
static void remove_boat(SlipWorld *world, uint32_t berth)
{
    uint32_t boat = slip_slot(world, world->berths[berth].slot)->body;
    for (uint32_t i = boat + 1; i < world->state->body_count; i++) {
        SlipBody *rider = slip_body_at(world, i);
        if (rider->maker != SLIP_MAKER_RIDER || rider->source != berth)
            break;
        slip_body_despawn(world, rider);
    }
    slip_body_despawn(world, slip_body_at(world, boat));
}

static void remove_departed(SlipWorld *world, const SlipFleetPlan *fleet)
{
    SlipBoatNumbers wanted = boats_in_battlefield(world, fleet);
    for (uint32_t i = fleet->first_berth; i < fleet->first_berth + fleet->berth_count; i++) {
        SlipBerth *berth = &world->berths[i];
        if (berth->number >= wanted.first && berth->number <= wanted.last)
            continue;
        if (berth->phase == SLIP_BERTH_TAKEN)
            remove_boat(world, i);
        berth->phase = SLIP_BERTH_EMPTY;
    }
}

static const SlipChunkPlan *hull_at(const SlipWorld *world, const SlipLayoutPlan *layout, guint i)
{
    return slip_chunk_plan(world->level, g_array_index(layout->hulls, guint, i));
}

static const SlipChunkPlan *find_free_hull(const SlipWorld *world, const SlipLayoutPlan *layout)
{
    for (guint i = 0; i < layout->hulls->len; i++) {
        if (world->pools[hull_at(world, layout, i)->pool].free.oldest != SLIP_NO_SLOT)
            return hull_at(world, layout, i);
    }
    return NULL;
}

static void board_riders(SlipWorld *world, const SlipBody *boat, const SlipLayoutPlan *layout,
                         SlipPoint corner)
{
    for (guint i = 0; i < layout->riders->len; i++) {
        const SlipRiderPlan *plan = &g_array_index(layout->riders, SlipRiderPlan, i);
        SlipSpawn spawn = {
            .kit = plan->kit,
            .pool = plan->pool,
            .center = slip_add(corner, plan->offset),
            .maker = SLIP_MAKER_RIDER,
            .source = boat->source,
        };
        SlipBody *rider = slip_body_spawn(world, &spawn);
        if (rider)
            rider->local = slip_subtract(rider->center, boat->center);
    }
}

static void launch(SlipWorld *world, const SlipFleetPlan *fleet, uint32_t index)
{
    SlipBerth *berth = &world->berths[index];
    SlipPoint corner = bottom_left_corner(world, fleet, berth->number);
    const SlipPlaced *range = slip_boat_range_at(fleet->placed, corner.x);
    berth->layout = GPOINTER_TO_UINT(g_hash_table_lookup(fleet->layout_by_range, range));

    const SlipLayoutPlan *layout = slip_layout_plan(fleet, berth->layout);
    const SlipChunkPlan *hull = find_free_hull(world, layout);
    if (!hull) {
        if (berth->phase == SLIP_BERTH_EMPTY && layout->hulls->len > 0)
            slip_pool_count_overflow(world, hull_at(world, layout, 0)->pool, corner);
        berth->phase = SLIP_BERTH_WAITING;
        return;
    }

    SlipSpawn spawn = {
        .kit = hull->kit,
        .pool = hull->pool,
        .center = center_from_corner(corner, slip_kit(world->level, hull->kit)->half),
        .maker = SLIP_MAKER_BOAT,
        .source = index,
    };
    const SlipBody *boat = slip_body_spawn(world, &spawn);
    berth->phase = SLIP_BERTH_TAKEN;
    berth->slot = boat->slot;
    board_riders(world, boat, layout, corner);
}

static void trail_wake(SlipWorld *world, const SlipBody *boat)
{
    int wake = world->level->wake_type;
    uint32_t age = slip_body_age(world, boat);
    if (wake == SLIP_NONE || boat->velocity.x == 0 || age % WAKE_INTERVAL_TICKS != 0)
        return;
    SlipEdges hull = slip_body_edges(boat);
    SlipPoint stern = {boat->velocity.x < 0 ? hull.right : hull.left, hull.bottom - WATERLINE};
    SlipSpawn spawn = slip_spawn_of(wake, stern);
    if (slip_edges_touch(slip_edges_around(stern, (SlipPoint){0, 0}),
                         slip_battlefield_edges(world)))
        slip_body_spawn(world, &spawn);
}

static void sail(SlipWorld *world, uint32_t fleet_index)
{
    const SlipFleetPlan *fleet = slip_fleet_plan(world->level, fleet_index);
    SlipBoatNumbers wanted = boats_in_battlefield(world, fleet);
    for (int64_t number = wanted.first; number <= wanted.last; number++) {
        uint32_t index = fleet->first_berth + (uint32_t)(number % fleet->berth_count);
        SlipBerth *berth = &world->berths[index];
        berth->number = number;
        berth->fleet = fleet_index;
        if (berth->phase != SLIP_BERTH_TAKEN)
            launch(world, fleet, index);
        if (berth->phase != SLIP_BERTH_TAKEN)
            continue;

        SlipBody *boat = slip_body_in(world, berth->slot);
        SlipPoint corner = bottom_left_corner(world, fleet, number);
        slip_chunk_move(world, boat, center_from_corner(corner, boat->half));
        trail_wake(world, boat);
    }
}

/* Spawners can share a hull, so every one gives its copies back before any takes one. */
void slip_boats_run(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    for (guint i = 0; i < level->fleets->len; i++)
        remove_departed(world, slip_fleet_plan(level, i));
    for (guint i = 0; i < level->fleets->len; i++)
        sail(world, i);
}
