#include "check/places.h"

/* Tiles. */
#define EDGE 0.01        /* what is snapped onto the edge of a wall is not inside it */
#define FINEST_STEP 0.25 /* between the points that stand for a box */
#define MOST_STEPS 64

#define FALL_SECONDS 0.5 /* for which a boat must stay under a body to catch it */

bool slip_collision_is_hazard(SlipCollision collision)
{
    return collision == SLIP_COLLISION_HAZARD;
}

bool slip_kit_harms_on_touch(const SlipKit *kit)
{
    return kit->damage > 0 &&
           (kit->category == SLIP_CATEGORY_HAZARD || kit->category == SLIP_CATEGORY_ENEMY);
}

static bool is_wall_at(const SlipTerrain *terrain, SlipPoint point)
{
    SlipEdges speck = slip_edges_around(point, (SlipPoint){EDGE / 2, EDGE / 2});
    return slip_terrain_always_overlaps(terrain, speck, slip_collision_is_wall);
}

static int steps_across(double length)
{
    return (int)CLAMP(ceil(length / FINEST_STEP), 1, MOST_STEPS);
}

bool slip_check_is_buried(const SlipCheck *check, SlipEdges box)
{
    const SlipTerrain *terrain = check->level->terrain;
    SlipEdges map = check->level->bounds;
    if (slip_edges_overlap(box, map)) {
        box.left = MAX(box.left, map.left);
        box.right = MIN(box.right, map.right);
    }
    SlipBox inner = slip_box_of(slip_edges_grow(box, -EDGE));
    if (!is_wall_at(terrain, slip_box_middle(inner)))
        return false;

    int columns = steps_across(inner.width);
    int rows = steps_across(inner.height);
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            SlipPoint point = {inner.x + inner.width * column / columns,
                               inner.y + inner.height * row / rows};
            if (!is_wall_at(terrain, point))
                return false;
        }
    }
    return true;
}

/* Falling */

static bool can_catch_a_fall(SlipCollision collision)
{
    return collision == SLIP_COLLISION_WATER || collision == SLIP_COLLISION_LADDER;
}

/* Whether some of it is in the column at every point of its route. */
static bool stays_in(const SlipLevel *level, const SlipChunkPlan *chunk, SlipEdges column)
{
    SlipPolyline route = slip_level_polyline(level, chunk->route);
    double half = chunk->source.width / 2;
    for (uint32_t i = 0; i < route.count; i++) {
        double x = route.points[i].point.x;
        if (x + half <= column.left || x - half >= column.right)
            return false;
    }
    return true;
}

static bool meets_platform(const SlipLevel *level, SlipEdges column, bool at_start)
{
    g_autofree uint32_t *found = g_new(uint32_t, level->platforms.count + 1);
    uint32_t count = slip_area_index_find(level->platform_areas, column, NULL, found);
    for (uint32_t i = 0; i < count; i++) {
        const SlipChunkPlan *chunk =
            slip_chunk_plan(level, slip_platform_plan(level, found[i])->chunk);
        if (at_start || chunk->gate != SLIP_OPEN_GATE || stays_in(level, chunk, column))
            return true;
    }
    return false;
}

static bool has_boat_at(const SlipBoatRow *row, double x, double seconds)
{
    SlipBoatNumbers boats = slip_row_boats_between(row, x - EDGE, x + EDGE, seconds);
    return boats.first <= boats.last;
}

static bool meets_boat(const SlipLevel *level, SlipEdges column, bool at_start)
{
    double x = (column.left + column.right) / 2;
    for (uint32_t i = 0; i < level->fleets.count; i++) {
        const SlipFleetPlan *fleet = slip_fleet_plan(level, i);
        bool may_be_moored = fleet->row.speed == 0 || fleet->gate != SLIP_OPEN_GATE;
        if ((at_start || may_be_moored) && fleet->origin.point.y > column.top &&
            has_boat_at(&fleet->row, x, 0) &&
            (may_be_moored || has_boat_at(&fleet->row, x, FALL_SECONDS)))
            return true;
    }
    return false;
}

SlipFall slip_check_fall(const SlipCheck *check, SlipEdges box, bool at_start)
{
    const SlipLevel *level = check->level;
    double height = box.bottom - box.top;

    /* The tick lifts a body onto ground that is below its middle. */
    SlipEdges column = {box.left, box.top + height / 2, box.right, level->bounds.bottom + height};
    double floor = slip_terrain_floor(level->terrain, column);
    column.bottom = MIN(column.bottom, floor);
    if (meets_platform(level, column, at_start) || meets_boat(level, column, at_start) ||
        slip_terrain_overlaps(level->terrain, column, can_catch_a_fall))
        return (SlipFall){.lands = true};
    return (SlipFall){isfinite(floor), slip_terrain_always_overlaps(level->terrain, column,
                                                                    slip_collision_is_hazard)};
}

/* The view */

/* Along one axis: the near side of the view goes from `start`, at `speed`, until it is at `end`. */
typedef struct {
    double start, speed, end;
} Track;

/* A zone that holds the view, or restarts the player, can take a scrolling view off its track. */
static bool keeps_to_track(const SlipCheck *check)
{
    for (int id = 0; id < SLIP_CLASS_COUNT; id++) {
        SlipZoneTraits zone = slip_classes[id].zone;
        if ((zone.confines_view || zone.restarts) && check->design->by_class[id]->len > 0)
            return false;
    }
    return check->level->traits->scrolls && check->level->has_start && !check->view_is_moved;
}

/* Where the view's top-left corner can be. A map that is narrower than the view is centred in it,
 * and one that is lower stands on its bottom edge. */
static SlipEdges corner_range(const SlipLevel *level)
{
    SlipEdges range = level->bounds;
    range.right -= level->view_size.x;
    range.bottom -= level->view_size.y;
    if (range.right < range.left)
        range.left = range.right = (range.left + range.right) / 2;
    range.top = MIN(range.top, range.bottom);
    return range;
}

static Track track_of(double wanted, double speed, double low, double high)
{
    double start = CLAMP(wanted, low, high);
    return (Track){start, speed, speed > 0 ? high : speed < 0 ? low : start};
}

static void find_tracks(const SlipLevel *level, Track *x, Track *y)
{
    SlipEdges range = corner_range(level);
    SlipPoint corner = slip_subtract(level->start.point, slip_scale(level->view_size, 0.5));
    *x = track_of(corner.x, level->scroll.x, range.left, range.right);
    *y = track_of(corner.y, level->scroll.y, range.top, range.bottom);
}

SlipEdges slip_check_view_range(const SlipCheck *check)
{
    const SlipLevel *level = check->level;
    SlipEdges range = corner_range(level);
    if (keeps_to_track(check)) {
        Track x, y;
        find_tracks(level, &x, &y);
        range = (SlipEdges){MIN(x.start, x.end), MIN(y.start, y.end), MAX(x.start, x.end),
                            MAX(y.start, y.end)};
    }
    range.right += level->view_size.x;
    range.bottom += level->view_size.y;
    return range;
}

/* Narrows a stretch of time to that in which the track is between `low` and `high`. */
static void narrow_time(Track track, double low, double high, double *from, double *until)
{
    if (track.speed == 0)
        return;
    double enters = track.speed > 0 ? low : high;
    double leaves = track.speed > 0 ? high : low;
    *from = MAX(*from, (enters - track.start) / track.speed);
    if (track.end < low || track.end > high)
        *until = MIN(*until, (leaves - track.start) / track.speed);
}

bool slip_check_view_reaches(const SlipCheck *check, SlipEdges area)
{
    if (!slip_edges_touch(area, slip_check_view_range(check)))
        return false;
    if (!keeps_to_track(check))
        return true;

    SlipPoint size = check->level->view_size;
    Track x, y;
    double from = 0, until = INFINITY;
    find_tracks(check->level, &x, &y);
    narrow_time(x, area.left - size.x, area.right, &from, &until);
    narrow_time(y, area.top - size.y, area.bottom, &from, &until);
    return from <= until;
}
