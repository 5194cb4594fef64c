/* Dijkstra's search, backwards from the goals. Each cell also remembers the leap from it to the
 * next footing on its way, so that a step can be charged for making that leap too high or long. */
#include "solver/guide.h"

#include "sim/world/behaviour.h"
#include "solver/ground.h"
#include "solver/heap.h"

/* What a step costs, beyond the 1 that every step does. */
#define COST_TOO_FAR 40.0F
#define COST_SOLID 120.0F
#define COST_HAZARD 8.0F
#define COST_SQUEEZE 1.0F /* under a low ceiling, in a level where the player can shrink */
#define COST_NEAR_WALL 0.5F

/* An obstacle is what stopped a run only if it starts within this many steps. */
#define OBSTACLE_RANGE 24

/* In cells. Each stops growing at its largest value. */
typedef struct {
    guint8 climb, drop, across;
} Leap;

typedef enum {
    WAY_NONE,
    WAY_LEFT,
    WAY_RIGHT,
    WAY_UP,
    WAY_DOWN,
    WAY_COUNT
} Way;

static const int WAY_X[WAY_COUNT] = {[WAY_LEFT] = -1, [WAY_RIGHT] = 1};
static const int WAY_Y[WAY_COUNT] = {[WAY_UP] = -1, [WAY_DOWN] = 1};

struct SlipGuide {
    SlipGround ground;
    bool has_gravity;
    float *costs;
    guint8 *ways; /* Way: the first step from each cell */
};

typedef struct {
    SlipGuide *guide;
    const SlipPilotTraits *pilot;
    bool can_shrink;
    Leap *leaps;
    SlipHeap *open;
} Flood;

static guint8 one_more(guint8 count)
{
    return count + (count < G_MAXUINT8);
}

/* The leap with one more step at its start. Nobody falls first and then rises. */
static Leap extend(Leap leap, Way way)
{
    if (way == WAY_UP)
        leap.climb = one_more(leap.climb);
    else if (way != WAY_DOWN)
        leap.across = one_more(leap.across);
    else if (leap.climb == 0)
        leap.drop = one_more(leap.drop);
    return leap;
}

static bool can_leap(const SlipPilotTraits *pilot, Leap leap)
{
    double spare = pilot->jump_height - leap.climb;
    if (spare < 0)
        return false;

    /* The player's own width and the grace after an edge add a little at both ends. */
    double fall = sqrt((spare + leap.drop) / pilot->jump_height);
    return leap.across <= pilot->jump_length * (1 + fall) / 2 + 2;
}

static bool is_solid(const SlipGround *ground, int x, int y)
{
    return slip_ground_flags(ground, x, y) & SLIP_GROUND_SOLID;
}

static float surcharge_for_room(const Flood *flood, int x, int y)
{
    const SlipGround *ground = &flood->guide->ground;
    guint8 flags = slip_ground_flags(ground, x, y);
    if (flags & SLIP_GROUND_SOLID)
        return COST_SOLID;

    float cost = flags & SLIP_GROUND_HAZARD ? COST_HAZARD : 0;
    bool is_low = is_solid(ground, x, y - 1) && is_solid(ground, x, y + 1);
    if (is_low && flood->pilot->height > ground->stride)
        cost += flood->can_shrink ? COST_SQUEEZE : COST_SOLID / 2;
    for (Way way = WAY_LEFT; flood->pilot->flies && way < WAY_COUNT; way++) {
        if (slip_ground_flags(ground, x + WAY_X[way], y + WAY_Y[way]) &
            (SLIP_GROUND_SOLID | SLIP_GROUND_HAZARD))
            cost += COST_NEAR_WALL;
    }
    return cost;
}

/* Offers the neighbour from which a step along `way` leads to `cell`. */
static void relax(Flood *flood, guint cell, Way way)
{
    SlipGuide *guide = flood->guide;
    const SlipGround *ground = &guide->ground;
    int x = (int)(cell % ground->width) - WAY_X[way];
    int y = (int)(cell / ground->width) - WAY_Y[way];
    if (x < 0 || x >= ground->width || y < 0 || y >= ground->height)
        return;

    guint from = y * ground->width + x;
    Leap leap = extend(flood->leaps[cell], way);
    float step = (float)ground->stride + surcharge_for_room(flood, x, y);
    if (guide->has_gravity && !can_leap(flood->pilot, leap))
        step += COST_TOO_FAR;
    float cost = guide->costs[cell] + step;
    if (cost >= guide->costs[from])
        return;

    guide->costs[from] = cost;
    guide->ways[from] = way;
    flood->leaps[from] = ground->cells[from] & SLIP_GROUND_FOOTING ? (Leap){0} : leap;
    slip_heap_push(flood->open, cost, from);
}

static void add_goal(Flood *flood, SlipEdges area)
{
    const SlipGround *ground = &flood->guide->ground;
    area = slip_edges_grow(area, -1e-6);
    guint first = slip_ground_cell_at(ground, (SlipPoint){area.left, area.top});
    guint last = slip_ground_cell_at(ground, (SlipPoint){area.right, area.bottom});
    guint width = ground->width;
    for (guint y = MIN(first, last) / width; y <= MAX(first, last) / width; y++) {
        for (guint x = MIN(first % width, last % width); x <= MAX(first % width, last % width);
             x++) {
            flood->guide->costs[y * width + x] = 0;
            slip_heap_push(flood->open, 0, y * width + x);
        }
    }
}

static bool shrinks_player(const SlipLevel *level, uint32_t index)
{
    const SlipKit *kit = slip_kit(level, index);
    return kit->behaviour->player_scale && kit->behaviour->player_scale(kit->fields) < 1;
}

static bool has_shrinker(const SlipLevel *level)
{
    for (guint i = 0; i < level->placements.count; i++) {
        if (shrinks_player(level, slip_placement_plan(level, i)->kit))
            return true;
    }
    for (guint i = 0; i < level->spawners.count; i++) {
        if (shrinks_player(level, slip_spawner_plan(level, i)->kit))
            return true;
    }
    return false;
}

static void flood_from_goals(SlipGuide *guide, const SlipLevel *level, const SlipPilotTraits *pilot)
{
    guint count = guide->ground.width * guide->ground.height;
    g_autofree Leap *leaps = g_new0(Leap, count);
    g_autoptr(GArray) open = slip_heap_new();
    Flood flood = {guide, pilot, has_shrinker(level), leaps, open};

    for (guint cell = 0; cell < count; cell++)
        guide->costs[cell] = G_MAXFLOAT;
    for (guint i = 0; i < level->zones.count; i++) {
        if (slip_zone_plan(level, i)->traits.wins)
            add_goal(&flood, slip_zone_plan(level, i)->area);
    }
    while (open->len > 0) {
        SlipHeapItem item = slip_heap_pop(open);
        for (Way way = WAY_LEFT; item.key == guide->costs[item.index] && way < WAY_COUNT; way++)
            relax(&flood, item.index, way);
    }
}

SlipGuide *slip_guide_new(const SlipLevel *level, const SlipPilotTraits *pilot)
{
    SlipGuide *guide = g_new0(SlipGuide, 1);
    slip_ground_init(&guide->ground, level, pilot->jump_height + 1);
    guint count = guide->ground.width * guide->ground.height;
    guide->has_gravity = !pilot->flies && guide->ground.stride == 1;
    guide->costs = g_new0(float, count);
    guide->ways = g_new0(guint8, count);
    if (level->has_goal)
        flood_from_goals(guide, level, pilot);
    return guide;
}

void slip_guide_free(SlipGuide *guide)
{
    slip_ground_clear(&guide->ground);
    g_free(guide->costs);
    g_free(guide->ways);
    g_free(guide);
}

size_t slip_guide_size(const SlipGuide *guide)
{
    size_t per_cell = sizeof *guide->costs + sizeof *guide->ways + sizeof *guide->ground.cells;
    return per_cell * guide->ground.width * guide->ground.height;
}

static guint next_cell(const SlipGuide *guide, guint cell)
{
    Way way = guide->ways[cell];
    return cell + WAY_X[way] + WAY_Y[way] * guide->ground.width;
}

/* A player on the very edge of a ledge has their centre over the drop, and still stands. */
static guint cell_for(const SlipGuide *guide, SlipPoint point)
{
    const SlipGround *ground = &guide->ground;
    guint cell = slip_ground_cell_at(ground, point);
    for (int side = -1; guide->has_gravity && ground->cells[cell] == 0 && side <= 1; side += 2) {
        guint beside = slip_ground_cell_at(ground, (SlipPoint){point.x + 0.5 * side, point.y});
        if (ground->cells[beside] & SLIP_GROUND_FOOTING)
            return beside;
    }
    return cell;
}

double slip_guide_cost(const SlipGuide *guide, SlipPoint from)
{
    return guide->costs[cell_for(guide, from)];
}

double slip_guide_length(const SlipGuide *guide, SlipPoint from)
{
    guint steps = 0;
    for (guint cell = cell_for(guide, from); guide->ways[cell]; cell = next_cell(guide, cell))
        steps++;
    return (double)steps * guide->ground.stride;
}

SlipPoint slip_guide_ahead(const SlipGuide *guide, SlipPoint from, int cells)
{
    guint cell = cell_for(guide, from);
    for (int i = 0; i < cells; i++)
        cell = next_cell(guide, cell);
    return slip_ground_center(&guide->ground, cell);
}

bool slip_guide_is_hazard(const SlipGuide *guide, SlipPoint point)
{
    return guide->ground.stride == 1 &&
           guide->ground.cells[slip_ground_cell_at(&guide->ground, point)] & SLIP_GROUND_HAZARD;
}

static bool is_resting_place(const SlipGuide *guide, guint cell)
{
    guint8 flags = guide->ground.cells[cell];
    return guide->has_gravity ? flags & SLIP_GROUND_FOOTING
                              : !(flags & (SLIP_GROUND_SOLID | SLIP_GROUND_HAZARD));
}

static bool starts_hard_step(const SlipGuide *guide, guint cell)
{
    float step = guide->costs[cell] - guide->costs[next_cell(guide, cell)];
    return step - (float)guide->ground.stride >= COST_HAZARD;
}

bool slip_guide_find_obstacle(const SlipGuide *guide, SlipPoint from, SlipPoint *beyond)
{
    guint cell = cell_for(guide, from);
    for (int steps = 0; !starts_hard_step(guide, cell); steps++) {
        if (steps == OBSTACLE_RANGE)
            return false;
        cell = next_cell(guide, cell);
    }
    do {
        cell = next_cell(guide, cell);
    } while (guide->ways[cell] &&
             (starts_hard_step(guide, cell) || !is_resting_place(guide, cell)));
    *beyond = slip_ground_center(&guide->ground, cell);
    return true;
}
