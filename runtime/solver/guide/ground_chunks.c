/* Puts the paths of chunks and the lanes of boats into the ground's grid. */
#include "solver/guide/ground.h"

/* A chunk's path is looked at this often, in tiles, but at no more places than this. */
#define PATH_STEP 0.5
#define MOST_PATH_STEPS 4096

static bool bears_weight(const SlipTerrain *terrain, SlipPoint center)
{
    SlipEdges column = {center.x - 0.01, center.y - 0.5, center.x + 0.01, center.y + 0.49};
    return isfinite(slip_terrain_floor(terrain, column)) ||
           slip_terrain_overlaps(terrain, column, slip_collision_bears_weight);
}

/* Of SlipPoint: where a player can stand on a chunk, or climb it, from its top-left corner. */
static GArray *find_decks(const SlipChunkPlan *chunk)
{
    GArray *decks = g_array_new(FALSE, FALSE, sizeof(SlipPoint));
    SlipEdges cells = chunk->terrain->bounds;
    for (int y = (int)cells.top; y < cells.bottom; y++) {
        for (int x = (int)cells.left; x < cells.right; x++) {
            SlipPoint center = {x + 0.5, y + 0.5};
            SlipPoint above = {x + 0.5, y - 0.5};
            if ((bears_weight(chunk->terrain, center) ||
                 slip_terrain_at(chunk->terrain, center) == SLIP_COLLISION_LADDER) &&
                slip_terrain_at(chunk->terrain, above) != SLIP_COLLISION_SOLID)
                g_array_append_val(decks, above);
        }
    }
    return decks;
}

static SlipPoint corner_at(const SlipLevel *level, const SlipChunkPlan *chunk, double distance)
{
    SlipPolyline route = slip_level_polyline(level, chunk->route);
    SlipPoint center =
        route.count > 0 ? slip_polyline_at(route, distance) : slip_box_middle(chunk->source);
    return (SlipPoint){center.x - chunk->source.width / 2, center.y - chunk->source.height / 2};
}

static void add_decks(SlipGround *ground, SlipPatch *patch, const GArray *decks, SlipPoint corner)
{
    for (guint i = 0; i < decks->len; i++) {
        SlipPoint deck = slip_add(corner, g_array_index(decks, SlipPoint, i));
        slip_ground_mark(ground, patch, slip_ground_cell_at(ground, deck), SLIP_GROUND_FOOTING);
    }
}

/* A chunk that has yet to move may be a door, as a portcullis is. */
static void add_walls(SlipGround *ground, SlipPatch *patch, const SlipTerrain *terrain,
                      SlipPoint corner)
{
    for (int y = (int)terrain->bounds.top; y < terrain->bounds.bottom; y++) {
        for (int x = (int)terrain->bounds.left; x < terrain->bounds.right; x++) {
            SlipPoint center = {x + 0.5, y + 0.45};
            if (slip_terrain_at(terrain, center) == SLIP_COLLISION_SOLID)
                slip_ground_mark(ground, patch,
                                 slip_ground_cell_at(ground, slip_add(corner, center)),
                                 SLIP_GROUND_SOLID);
        }
    }
}

static void add_platform(SlipGround *ground, const SlipLevel *level, const SlipChunkPlan *chunk)
{
    g_autoptr(GArray) decks = find_decks(chunk);
    SlipPartSource source = {chunk->origin.id, true};
    SlipRequirement needs = {.when = chunk->when, .gate = chunk->gate};
    SlipPatch *patch = slip_ground_add_patch(ground, source, needs);
    double length = slip_polyline_length(slip_level_polyline(level, chunk->route));
    int steps = (int)MIN(length / PATH_STEP + 1, MOST_PATH_STEPS);
    for (int step = 0; step <= steps; step++)
        add_decks(ground, patch, decks, corner_at(level, chunk, length * step / steps));

    SlipPoint start = corner_at(level, chunk, 0);
    if (length == 0 && chunk->when != SLIP_ALWAYS)
        add_walls(ground, patch, chunk->terrain, start);
    if (slip_gate_run_when(level, chunk->gate) != SLIP_ALWAYS) {
        SlipPatch *resting = slip_ground_add_patch(ground, source, needs);
        resting->is_at_rest = true;
        add_decks(ground, resting, decks, start);
        add_walls(ground, resting, chunk->terrain, start);
    }
}

/* With no banks, a row of boats has no end to the right, and reaches left of its spawner only by
 * sailing there. */
static void add_lane(SlipGround *ground, SlipPatch *patch, const SlipFleetPlan *fleet,
                     const SlipChunkPlan *hull)
{
    g_autoptr(GArray) decks = find_decks(hull);
    double left = fleet->row.speed < 0 ? ground->origin.x : fleet->origin.point.x;
    double right = ground->origin.x + ground->width * ground->stride;
    if (fleet->row.has_banks) {
        left = fleet->row.left_bank;
        right = fleet->row.right_bank;
    }
    double top = fleet->origin.point.y - hull->source.height;
    for (guint i = 0; i < decks->len; i++) {
        double y = top + g_array_index(decks, SlipPoint, i).y;
        guint last = slip_ground_cell_at(ground, (SlipPoint){right, y});
        for (guint cell = slip_ground_cell_at(ground, (SlipPoint){left, y}); cell <= last; cell++)
            slip_ground_mark(ground, patch, cell, SLIP_GROUND_FOOTING);
    }
}

static void add_fleet(SlipGround *ground, const SlipLevel *level, const SlipFleetPlan *fleet)
{
    SlipPatch *patch =
        slip_ground_add_patch(ground, (SlipPartSource){fleet->origin.id, true},
                              (SlipRequirement){.when = fleet->when, .gate = fleet->gate});
    for (guint i = 0; i < fleet->layouts.count; i++) {
        const SlipLayoutPlan *layout = slip_layout_plan(level, fleet, i);
        if (layout->hulls.count > 0)
            add_lane(ground, patch, fleet, slip_hull_plan(level, layout, 0));
    }
}

void slip_ground_add_chunks(SlipGround *ground, const SlipLevel *level)
{
    for (guint i = 0; i < level->platforms.count; i++) {
        guint chunk = slip_platform_plan(level, i)->chunk;
        if (i == 0 || chunk != slip_platform_plan(level, i - 1)->chunk)
            add_platform(ground, level, slip_chunk_plan(level, chunk));
    }
    for (guint i = 0; i < level->fleets.count; i++)
        add_fleet(ground, level, slip_fleet_plan(level, i));
}
