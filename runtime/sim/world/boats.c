/* Boat spawners: an endless row, of which only the boats on the battlefield exist. */
#include "sim/world/banks.h"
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
    if (!slip_holds(world, fleet->when))
        return (SlipBoatNumbers){.first = 0, .last = -1};
    return slip_row_boats_between(&fleet->row, battlefield.left, battlefield.right,
                                  fleet_seconds(world, fleet));
}

static SlipPoint bottom_left_corner(const SlipFleetPlan *fleet, int64_t number, double seconds)
{
    return (SlipPoint){slip_row_boat_x(&fleet->row, number, seconds), fleet->origin.point.y};
}

static SlipPoint center_from_corner(SlipPoint corner, SlipPoint half)
{
    return (SlipPoint){corner.x + half.x, corner.y - half.y};
}

/* Riders are born after their boat, and bodies keep their order. Without banks they come straight
 * after it, but for crates that have been pushed, which are riders no longer. */
static void remove_boat(SlipWorld *world, const SlipFleetPlan *fleet, uint32_t berth)
{
    uint32_t boat = slip_slot(world, world->berths[berth].slot)->body;
    SlipBody *player = slip_player_body(world);
    if (player && player->carrier == world->berths[berth].slot)
        player->carrier = SLIP_NO_SLOT;
    for (uint32_t i = boat + 1; i < world->state->body_count; i++) {
        SlipBody *rider = slip_body_at(world, i);
        if (rider->maker == SLIP_MAKER_RIDER && rider->source == berth)
            slip_body_despawn(world, rider);
        else if (!fleet->row.has_banks && rider->category != SLIP_CATEGORY_OBSTACLE)
            break;
    }
    /* Only these take a boat away on the battlefield, where others may be aboard. */
    if (fleet->row.has_banks || world->level->has_logic)
        slip_boat_set_down_cargo(world, world->berths[berth].slot);
    slip_body_despawn(world, slip_body_at(world, boat));
}

/* A hull may be narrower than its row's Width, and so be ashore while its number is not. */
static bool is_ashore(const SlipWorld *world, const SlipFleetPlan *fleet, int64_t number,
                      double half_width)
{
    if (!fleet->row.has_banks)
        return false;
    double left = slip_row_boat_x(&fleet->row, number, fleet_seconds(world, fleet));
    return left + 2 * half_width <= fleet->row.left_bank;
}

static bool has_lost_its_hull(const SlipWorld *world, const SlipBerth *berth)
{
    if (!world->level->has_conditional_chunks || berth->phase != SLIP_BERTH_TAKEN)
        return false;
    int hull = slip_body_kit(world, slip_body_in(world, berth->slot))->chunk;
    return !slip_holds(world, slip_chunk_plan(world->level, hull)->when);
}

static void remove_departed(SlipWorld *world, const SlipFleetPlan *fleet)
{
    SlipBoatNumbers wanted = boats_in_battlefield(world, fleet);
    for (uint32_t i = fleet->first_berth; i < fleet->first_berth + fleet->berth_count; i++) {
        SlipBerth *berth = &world->berths[i];
        bool is_beached =
            berth->phase == SLIP_BERTH_TAKEN &&
            is_ashore(world, fleet, berth->number, slip_body_in(world, berth->slot)->half.x);
        if (berth->number >= wanted.first && berth->number <= wanted.last && !is_beached &&
            !has_lost_its_hull(world, berth))
            continue;
        if (berth->phase == SLIP_BERTH_TAKEN)
            remove_boat(world, fleet, i);
        berth->phase = SLIP_BERTH_EMPTY;
        berth->slot = SLIP_NO_SLOT;
    }
}

static bool has_free_copy(const SlipWorld *world, const SlipChunkPlan *hull)
{
    return world->pools[hull->pool].free.oldest != SLIP_NO_SLOT;
}

/* Of the layout's hulls that are in the level: the first with a free copy, else the first; or NULL.
 */
static const SlipChunkPlan *choose_hull(const SlipWorld *world, const SlipLayoutPlan *layout)
{
    const SlipChunkPlan *first = NULL;
    for (uint32_t i = 0; i < layout->hulls.count; i++) {
        const SlipChunkPlan *hull = slip_hull_plan(world->level, layout, i);
        if (!slip_holds(world, hull->when))
            continue;
        if (has_free_copy(world, hull))
            return hull;
        first = first ? first : hull;
    }
    return first;
}

const SlipLayoutPlan *slip_berth_layout(const SlipWorld *world, uint32_t berth)
{
    const SlipFleetPlan *fleet = slip_fleet_plan(world->level, world->berths[berth].fleet);
    return slip_layout_plan(world->level, fleet, world->berths[berth].layout);
}

static SlipPoint berth_corner(const SlipWorld *world, const SlipBerth *berth)
{
    const SlipFleetPlan *fleet = slip_fleet_plan(world->level, berth->fleet);
    return bottom_left_corner(fleet, berth->number, fleet_seconds(world, fleet));
}

SlipBody *slip_rider_spawn(SlipWorld *world, const SlipBody *boat, uint32_t index)
{
    const SlipRiderPlan *plan =
        slip_rider_plan(world->level, slip_berth_layout(world, boat->source), index);
    SlipSpawn spawn = {
        .kit = plan->kit,
        .pool = plan->pool,
        .center = slip_add(berth_corner(world, &world->berths[boat->source]), plan->offset),
        .maker = SLIP_MAKER_RIDER,
        .source = boat->source,
    };
    SlipBody *rider = slip_body_spawn(world, &spawn);
    if (rider)
        rider->local = slip_subtract(rider->center, boat->center);
    return rider;
}

/* The index of the berth that boat `number` has while it is on the battlefield. */
static uint32_t berth_of(const SlipFleetPlan *fleet, int64_t number)
{
    int64_t place = number % fleet->berth_count;
    return fleet->first_berth + (uint32_t)(place < 0 ? place + fleet->berth_count : place);
}

static void claim_berth(SlipBerth *berth, uint32_t fleet, int64_t number)
{
    berth->number = number;
    berth->fleet = fleet;
}

static SlipBody *spawn_hull(SlipWorld *world, uint32_t index, const SlipChunkPlan *hull)
{
    SlipBerth *berth = &world->berths[index];
    SlipPoint half = slip_kit(world->level, hull->kit)->half;
    SlipSpawn spawn = {
        .kit = hull->kit,
        .pool = hull->pool,
        .center = center_from_corner(berth_corner(world, berth), half),
        .maker = SLIP_MAKER_BOAT,
        .source = index,
    };
    SlipBody *boat = slip_body_spawn(world, &spawn);
    berth->phase = SLIP_BERTH_TAKEN;
    berth->slot = boat->slot;
    return boat;
}

uint32_t slip_fleet_layout_at(const SlipWorld *world, const SlipFleetPlan *fleet, double x)
{
    uint32_t layout = 0;
    double least = INFINITY;
    for (uint32_t i = 0; i < fleet->ranges.count; i++) {
        const SlipRangePlan *range = &world->level->ranges.items[fleet->ranges.first + i];
        double distance = slip_distance_to_range(range->left, range->right, x);
        if (distance <= least && slip_holds(world, range->when)) {
            least = distance;
            layout = range->layout;
        }
    }
    return layout;
}

/* Only a row or a hull that comes back can find the player in a boat's place. */
static bool is_in_the_way(const SlipWorld *world, const SlipFleetPlan *fleet,
                          const SlipChunkPlan *hull, SlipPoint corner)
{
    const SlipBody *player =
        fleet->when == SLIP_ALWAYS && hull->when == SLIP_ALWAYS ? NULL : slip_player_body(world);
    SlipPoint origin = {-corner.x, hull->source.height - corner.y};
    return player &&
           slip_terrain_overlaps(hull->terrain, slip_edges_shift(slip_body_edges(player), origin),
                                 slip_collision_is_wall);
}

static void launch(SlipWorld *world, const SlipFleetPlan *fleet, uint32_t index)
{
    SlipBerth *berth = &world->berths[index];
    SlipPoint corner = berth_corner(world, berth);
    berth->layout = slip_fleet_layout_at(world, fleet, corner.x);

    const SlipLayoutPlan *layout = slip_layout_plan(world->level, fleet, berth->layout);
    const SlipChunkPlan *hull = choose_hull(world, layout);
    if (!hull || !has_free_copy(world, hull)) {
        if (berth->phase == SLIP_BERTH_EMPTY && hull)
            slip_pool_count_overflow(world, hull->pool, corner);
        berth->phase = SLIP_BERTH_WAITING;
        return;
    }

    if (is_ashore(world, fleet, berth->number, slip_kit(world->level, hull->kit)->half.x))
        return;
    if (is_in_the_way(world, fleet, hull, corner))
        return;

    const SlipBody *boat = spawn_hull(world, index, hull);
    for (uint32_t i = 0; i < layout->riders.count; i++) {
        if (slip_rider_is_afloat(&fleet->row, slip_rider_plan(world->level, layout, i), boat,
                                 boat->center))
            slip_rider_spawn(world, boat, i);
    }
}

SlipBody *slip_boat_relaunch(SlipWorld *world, uint32_t fleet_index, int64_t number,
                             uint32_t layout, const SlipChunkPlan *hull)
{
    const SlipFleetPlan *fleet = slip_fleet_plan(world->level, fleet_index);
    SlipBoatNumbers wanted = boats_in_battlefield(world, fleet);
    if (number < wanted.first || number > wanted.last || !has_free_copy(world, hull))
        return NULL;
    uint32_t index = berth_of(fleet, number);
    claim_berth(&world->berths[index], fleet_index, number);
    world->berths[index].layout = layout;
    return spawn_hull(world, index, hull);
}

static void trail_wake(SlipWorld *world, const SlipFleetPlan *fleet, const SlipBody *boat)
{
    int wake = world->level->wake_type;
    uint32_t age = slip_body_age(world, boat);
    if (wake == SLIP_NONE || boat->velocity.x == 0 || age % WAKE_INTERVAL_TICKS != 0)
        return;
    SlipEdges hull = slip_body_edges(boat);
    SlipPoint stern = {boat->velocity.x < 0 ? hull.right : hull.left, hull.bottom - WATERLINE};
    SlipSpawn spawn = slip_spawn_of(wake, stern);
    if (slip_row_has_water_at(&fleet->row, stern.x) &&
        slip_edges_touch(slip_edges_around(stern, (SlipPoint){0, 0}),
                         slip_battlefield_edges(world)))
        slip_body_spawn(world, &spawn);
}

static void sail(SlipWorld *world, uint32_t fleet_index)
{
    const SlipFleetPlan *fleet = slip_fleet_plan(world->level, fleet_index);
    SlipBoatNumbers wanted = boats_in_battlefield(world, fleet);
    double seconds = fleet_seconds(world, fleet);
    uint32_t index = wanted.first <= wanted.last ? berth_of(fleet, wanted.first) : 0;
    for (int64_t number = wanted.first; number <= wanted.last; number++, index++) {
        if (index == fleet->first_berth + fleet->berth_count)
            index = fleet->first_berth;
        SlipBerth *berth = &world->berths[index];
        claim_berth(berth, fleet_index, number);
        if (berth->phase != SLIP_BERTH_TAKEN)
            launch(world, fleet, index);
        if (berth->phase != SLIP_BERTH_TAKEN)
            continue;

        SlipBody *boat = slip_body_in(world, berth->slot);
        SlipPoint corner = bottom_left_corner(fleet, number, seconds);
        slip_chunk_move(world, boat, center_from_corner(corner, boat->half));
        trail_wake(world, fleet, boat);
        if (fleet->row.has_banks && fleet->row.speed != 0)
            slip_boat_cross_banks(world, fleet, boat);
    }
}

/* Spawners can share a hull, so every one gives its copies back before any takes one. */
void slip_boats_run(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    for (uint32_t i = 0; i < level->fleets.count; i++)
        remove_departed(world, slip_fleet_plan(level, i));
    for (uint32_t i = 0; i < level->fleets.count; i++)
        sail(world, i);
}

void slip_boats_follow_conditions(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    for (uint32_t i = 0; i < level->fleets.count; i++) {
        if (!slip_holds(world, slip_fleet_plan(level, i)->when))
            remove_departed(world, slip_fleet_plan(level, i));
    }
    for (uint32_t i = 0; i < level->fleets.count; i++) {
        if (slip_has_turned(world, slip_fleet_plan(level, i)->when))
            sail(world, i);
    }
}
