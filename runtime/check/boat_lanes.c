/* Boats that never come into view, or that carry something harmful through the land. Boats pass
 * through the level's tiles, and so do their riders.
 *
 * At the shore the player is there to meet the boats, and a rider is part of the game. So it counts
 * only further inland, and wherever the player starts or restarts. */
#include "check/places.h"

/* Tiles. */
#define SKIN 0.1 /* by which a rider must reach above the ground to count */
#define QUAY 5   /* the shore that boats sail into. The one that they come out of is a boat long */

typedef struct {
    double left, right;
} Stretch;

/* The heights between which a rider passes, and that of its boat's bottom. */
typedef struct {
    double top, bottom, keel;
} Lane;

/* Where a player who stands still is passed by the boats that take their layout in `born`. They
 * come on at the edge of the battlefield, which is farther off at the ends of the map. */
static Stretch stretch_of(const SlipLevel *level, const SlipBoatRow *row, Stretch born)
{
    double half_view = level->view_size.x / 2;
    Stretch passed = {born.left, born.right + row->boat_width};
    if (row->speed < 0) {
        passed.left -= half_view + level->margin;
        if (passed.left <= level->bounds.left + half_view)
            passed.left = -INFINITY;
    } else {
        if (!row->has_banks)
            passed.left = MAX(passed.left, row->x);
        passed.right += half_view + level->margin;
        if (passed.right >= level->bounds.right - half_view)
            passed.right = INFINITY;
    }
    if (row->has_banks)
        passed = (Stretch){MAX(passed.left, row->left_bank), MIN(passed.right, row->right_bank)};
    SlipEdges land = level->terrain->bounds;
    return (Stretch){MAX(passed.left, land.left), MIN(passed.right, land.right)};
}

/* The y of ground at `x` on which a player can stand and be in the lane, or INFINITY. */
static double floor_in_lane(const SlipCheck *check, Lane lane, double x)
{
    const SlipTerrain *terrain = check->level->terrain;
    SlipPoint half = check->player->half;
    double lowest = MIN(lane.bottom + 2 * half.y, lane.keel) - SKIN;
    double floor =
        slip_terrain_floor(terrain, (SlipEdges){x - half.x, lane.top + SKIN, x + half.x, lowest});
    SlipEdges body = {x - half.x, floor - 2 * half.y, x + half.x, floor};
    bool has_room = isfinite(floor) &&
                    !slip_terrain_overlaps(terrain, body, slip_collision_is_wall) &&
                    !slip_terrain_overlaps(terrain, body, slip_collision_is_hazard);
    return has_room ? floor : INFINITY;
}

static bool is_inland(const SlipLevel *level, const SlipBoatRow *row, Lane lane, SlipPoint feet)
{
    double left = MAX(feet.x - (row->speed < 0 ? row->boat_width : QUAY), level->bounds.left);
    double right = MIN(feet.x + (row->speed < 0 ? QUAY : row->boat_width), level->bounds.right);
    for (int x = slip_cell_of(left); x < right; x++) {
        SlipEdges column = {x, feet.y, x + 1, lane.keel};
        if (!slip_terrain_overlaps(level->terrain, column, slip_collision_is_wall))
            return false;
    }
    return true;
}

static bool lands_in_lane(const SlipCheck *check, Lane lane, Stretch stretch, SlipPoint start)
{
    SlipPoint half = check->player->half;
    SlipEdges fall = {start.x - half.x, start.y, start.x + half.x, lane.keel};
    double floor = slip_terrain_floor(check->level->terrain, fall);
    return start.x >= stretch.left && start.x <= stretch.right && isfinite(floor) &&
           floor == floor_in_lane(check, lane, start.x);
}

/* The x of a place at which a rider hurts a player who stands there, or NAN. */
static double find_victim(const SlipCheck *check, const SlipFleetPlan *fleet,
                          const SlipRiderPlan *rider, Stretch stretch)
{
    const SlipLevel *level = check->level;
    const SlipKit *kit = slip_kit(level, rider->kit);
    if (!slip_kit_harms_on_touch(kit))
        return NAN;
    double y = fleet->origin.point.y + rider->offset.y;
    double reach = kit->half.y + kit->roam;
    Lane lane = {y - reach, y + reach, fleet->origin.point.y};

    if (level->has_start && lands_in_lane(check, lane, stretch, level->start.point))
        return level->start.point.x;
    for (uint32_t i = 0; i < level->zones.count; i++) {
        const SlipZonePlan *zone = slip_zone_plan(level, i);
        if (zone->traits.restarts && lands_in_lane(check, lane, stretch, zone->origin.point))
            return zone->origin.point.x;
    }
    for (int x = slip_cell_of(stretch.left) + 1; x < stretch.right; x++) {
        SlipPoint feet = {x, floor_in_lane(check, lane, x)};
        if (isfinite(feet.y) && is_inland(level, &fleet->row, lane, feet))
            return x;
    }
    return NAN;
}

static void check_layout(SlipCheck *check, const SlipPlaced *spawner, const SlipFleetPlan *fleet,
                         uint32_t index, Stretch born)
{
    const SlipLayoutPlan *layout = slip_layout_plan(check->level, fleet, index);
    const SlipLayout *written = g_array_index(spawner->plans, SlipBoatPlan, index).layout;
    Stretch stretch = stretch_of(check->level, &fleet->row, born);
    for (uint32_t i = 0; stretch.left <= stretch.right && i < layout->riders.count; i++) {
        double x = find_victim(check, fleet, slip_rider_plan(check->level, layout, i), stretch);
        if (isnan(x))
            continue;
        const SlipRider *rider = written->riders->pdata[i];
        slip_check_warn(check, (SlipPlace){spawner->layouts->path, rider->line}, spawner,
                        _("The rider “%s” of the layout “%s” sails through the land at x = %s, and "
                          "hurts a player who stands there. Raise the land, lower the rider, or "
                          "end the layout’s range farther from it."),
                        rider->type, written->name, slip_figure(x).text);
        return;
    }
}

/* Beyond the ranges, a boat takes the layout of the nearest. */
static void check_ranges(SlipCheck *check, const SlipPlaced *spawner, const SlipFleetPlan *fleet)
{
    const SlipRangePlan *ranges = &check->level->ranges.items[fleet->ranges.first];
    Stretch all = {INFINITY, -INFINITY};
    for (uint32_t i = 0; i < fleet->ranges.count; i++)
        all = (Stretch){MIN(all.left, ranges[i].left), MAX(all.right, ranges[i].right)};
    for (uint32_t i = 0; i < fleet->ranges.count; i++) {
        Stretch born = {ranges[i].left == all.left ? -INFINITY : ranges[i].left,
                        ranges[i].right == all.right ? INFINITY : ranges[i].right};
        check_layout(check, spawner, fleet, ranges[i].layout, born);
    }
}

static bool comes_into_view(const SlipCheck *check, const SlipFleetPlan *fleet)
{
    const SlipLevel *level = check->level;
    double height = 0;
    for (uint32_t i = 0; i < level->chunks.count; i++)
        height = MAX(height, slip_chunk_plan(level, i)->source.height);
    SlipEdges lane = {fleet->row.speed < 0 ? -INFINITY : fleet->row.x,
                      fleet->origin.point.y - height, INFINITY, fleet->origin.point.y};
    if (fleet->row.has_banks) {
        lane.left = MAX(fleet->row.speed == 0 ? lane.left : -INFINITY, fleet->row.left_bank);
        lane.right = fleet->row.right_bank;
    }
    return lane.left <= lane.right && slip_edges_touch(lane, slip_check_view_range(check));
}

void slip_check_boat_lanes(SlipCheck *check)
{
    for (guint i = 0; i < check->boat_spawners->len; i++) {
        const SlipPlaced *spawner = check->boat_spawners->pdata[i];
        const SlipFleetPlan *fleet = slip_fleet_plan(check->level, i);
        if (!comes_into_view(check, fleet))
            slip_check_warn(check, slip_check_place(check, spawner, NULL), spawner,
                            fleet->row.has_banks
                                ? _("These boats never come into view. Move their spawner and "
                                    "their “Water” into the map.")
                                : _("These boats never come into view. Move their spawner into the "
                                    "map."));
        else if (!check->player || !check->player_falls || spawner->plans->len == 0 ||
                 fleet->row.speed == 0)
            continue;
        else if (fleet->ranges.count > 0)
            check_ranges(check, spawner, fleet);
        else
            check_layout(check, spawner, fleet, 0, (Stretch){-INFINITY, INFINITY});
    }
}
