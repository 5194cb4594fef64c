/* Makes a guide by Dijkstra's search: backwards from its destinations, or outward from its start.
 * Each arrival in a cell remembers the leap between there and the last footing, so that a step can
 * be charged for making that leap too high or long. */
#include "solver/guide/guide.h"

#include "solver/guide/heap.h"

/* What a step costs, beyond the 1 that every step does. */
typedef struct {
    float too_far, solid, door, trap, hazard;
    float in_air; /* across it, so that a way keeps to the ground for as long as it can */
} Charges;

static const Charges LENIENT = {.too_far = 40, .solid = 120, .door = 120, .trap = 40, .hazard = 8};
static const Charges STRICT = {
    .too_far = SLIP_SURCHARGE,
    .solid = 4 * SLIP_SURCHARGE,
    .door = 3 * SLIP_SURCHARGE,
    .trap = 2 * SLIP_SURCHARGE,
    .hazard = 16,
    .in_air = 0.25F,
};

#define COST_SQUEEZE 1.0F /* under a low ceiling, in a level where the player can shrink */
#define COST_NEAR_WALL 0.5F
#define COST_BREAKING 3.0F
#define COST_BROKEN                                                                                \
    300.0F /* from a side that does not break it, though it may be broken by now                   \
            */
#define COST_SHOVING 60.0F

/* In cells. Each stops growing at its largest value. */
typedef struct {
    guint8 climb, drop, across;
} Leap;

typedef struct {
    guint cell;
    Leap leap;
    guint8 ease; /* how much is left of the leap, from 1 up */
} Arrival;

typedef struct {
    SlipGuide *guide;
    const SlipChart *chart;
    const Charges *charges;
    bool is_outward;
    guint entry;
    float limit;

    /* A strict guide goes on from a cell again when a later arrival has more of its leap left. For
     * each cell, these are the ease of the cheapest arrival, and the most that it has gone on with.
     */
    guint8 *cheapest, *settled;
    GArray *arrivals; /* Arrival */
    SlipHeap *open;
} Flood;

static guint8 one_more(guint8 count)
{
    return count + (count < G_MAXUINT8);
}

/* Nobody falls first and then rises, without a jump in mid-air. */
static Leap extend(const Flood *flood, Leap leap, SlipWay way)
{
    bool turns_up = flood->is_outward ? way == SLIP_WAY_UP && leap.drop > 0
                                      : way == SLIP_WAY_DOWN && leap.climb > 0;
    if (turns_up && flood->charges == &STRICT && flood->chart->pilot.air_jumps == 0)
        leap.climb = G_MAXUINT8;
    else if (way == SLIP_WAY_UP)
        leap.climb = one_more(leap.climb);
    else if (way != SLIP_WAY_DOWN)
        leap.across = one_more(leap.across);
    else if (!turns_up)
        leap.drop = one_more(leap.drop);
    return leap;
}

/* 1 for one that seems impossible. */
static guint8 ease_of(const Flood *flood, Leap leap)
{
    const SlipPilotTraits *pilot = &flood->chart->pilot;
    double height = pilot->jump_height * (1 + pilot->air_jumps);
    double spare = height - leap.climb;
    if (spare < 0)
        return 1;

    /* The player's own width and the grace after an edge add a little at both ends. */
    double fall = sqrt((spare + leap.drop) / height);
    double length = pilot->jump_length * (1 + pilot->air_jumps);
    double left = length * (1 + fall) / 2 + 2 + pilot->dash - leap.across;
    bool can_rise = !flood->is_outward || leap.drop == 0;
    return left < 0 ? 1 : (guint8)MIN(2 + left + 2 * spare * can_rise, G_MAXUINT8);
}

static float charge_for_leaving(const Flood *flood, guint cell)
{
    const SlipChart *chart = flood->chart;
    const Charges *charges = flood->charges;
    SlipGroundFlags flags = chart->cells[cell];
    if (flags & SLIP_GROUND_WALL)
        return flags & SLIP_GROUND_SOLID ? charges->solid : charges->door;

    float cost = flags & SLIP_GROUND_TRAP     ? charges->trap
                 : flags & SLIP_GROUND_HAZARD ? charges->hazard
                                              : 0;
    if (chart->pilot.height > chart->ground->stride &&
        slip_chart_beside(chart, cell, SLIP_WAY_UP) & SLIP_GROUND_WALL &&
        slip_chart_beside(chart, cell, SLIP_WAY_DOWN) & SLIP_GROUND_WALL)
        cost += chart->pilot.can_shrink ? COST_SQUEEZE : charges->solid / 2;
    for (SlipWay way = SLIP_WAY_LEFT; chart->pilot.flies && way < SLIP_WAY_COUNT; way++) {
        if (slip_chart_beside(chart, cell, way) & (SLIP_GROUND_WALL | SLIP_GROUND_HAZARD))
            cost += COST_NEAR_WALL;
    }
    return cost;
}

/* For what has to be broken or pushed on the way in. */
static float charge_for_entering(const Flood *flood, guint cell, SlipWay way)
{
    const SlipChart *chart = flood->chart;
    SlipGroundFlags flags = chart->cells[cell];
    bool is_facing = !chart->pilot.falls || slip_way_x(way) != 0;
    if (flags & SLIP_GROUND_CRATE) {
        bool gives = is_facing && !(slip_chart_beside(chart, cell, way) & SLIP_GROUND_FILLED);
        return gives ? COST_SHOVING : flood->charges->door;
    }
    if (flags & SLIP_GROUND_SHOT && chart->pilot.range == 0)
        return flood->charges->too_far;
    if (flags & SLIP_GROUND_BREAKABLE) {
        bool breaks = flags & SLIP_GROUND_SHOT     ? is_facing
                      : flags & SLIP_GROUND_BUMPED ? way == SLIP_WAY_UP
                                                   : way == SLIP_WAY_DOWN;
        return breaks ? COST_BREAKING : COST_BROKEN;
    }
    return 0;
}

static void arrive(Flood *flood, Arrival arrival, float cost, SlipWay way)
{
    SlipGuide *guide = flood->guide;
    guint cell = arrival.cell;
    if (cost < guide->costs[cell]) {
        guide->costs[cell] = cost;
        guide->ways[cell] = way;
        flood->cheapest[cell] = arrival.ease;
    } else if (flood->charges != &STRICT ||
               arrival.ease <= MAX(flood->cheapest[cell], flood->settled[cell])) {
        return;
    }
    slip_heap_push(flood->open, cost, flood->arrivals->len);
    g_array_append_val(flood->arrivals, arrival);
}

/* `way` is that of the player's step, which leads from the arrival or to it. */
static void relax(Flood *flood, Arrival arrival, float cost, SlipWay way)
{
    const SlipChart *chart = flood->chart;
    SlipWay spread = flood->is_outward ? way : slip_way_back(way);
    Arrival next = {slip_ground_step(chart->ground, arrival.cell, spread), .ease = G_MAXUINT8};
    if (next.cell == SLIP_NO_CELL || flood->settled[next.cell] == G_MAXUINT8)
        return;

    guint from = flood->is_outward ? arrival.cell : next.cell;
    guint to = flood->is_outward ? next.cell : arrival.cell;
    float step = (float)chart->ground->stride + charge_for_entering(flood, to, way);
    if (from != flood->entry)
        step += charge_for_leaving(flood, from);
    if (slip_chart_has_gravity(chart)) {
        Leap leap = extend(flood, arrival.leap, way);
        guint8 ease = ease_of(flood, leap);
        step += ease == 1 ? flood->charges->too_far : 0;
        if (!slip_chart_has_footing(chart, next.cell)) {
            next.leap = leap;
            next.ease = ease;
            step += slip_way_x(way) != 0 ? flood->charges->in_air : 0;
        }
    }
    if (cost + step < flood->limit)
        arrive(flood, next, cost + step, slip_way_back(spread));
}

static void spread(Flood *flood)
{
    SlipGuide *guide = flood->guide;
    while (flood->open->len > 0) {
        SlipHeapItem item = slip_heap_pop(flood->open);
        Arrival arrival = g_array_index(flood->arrivals, Arrival, item.index);
        if (item.key >= flood->limit)
            break;
        if (arrival.ease <= flood->settled[arrival.cell])
            continue;
        flood->settled[arrival.cell] = flood->charges == &STRICT ? arrival.ease : G_MAXUINT8;
        if (arrival.cell == flood->entry && !flood->is_outward)
            flood->limit = MIN(flood->limit, item.key + SLIP_SURCHARGE / 2);
        for (SlipWay way = SLIP_WAY_LEFT; way < SLIP_WAY_COUNT; way++)
            relax(flood, arrival, item.key, way);
        guide->work++;
    }
    for (guint i = 0; i < flood->arrivals->len; i++) {
        guint cell = g_array_index(flood->arrivals, Arrival, i).cell;
        if (!flood->settled[cell])
            guide->costs[cell] = SLIP_UNREACHED;
    }
}

/* Clearing a cell is about this much quicker than going on from it. */
#define CELLS_CLEARED_PER_WORK 64

static SlipGuide *make_guide(Flood flood, SlipChart chart, const SlipDestination *destinations,
                             guint destination_count)
{
    guint count = slip_ground_count(chart.ground);
    SlipGuide *guide = g_rc_box_new(SlipGuide);
    *guide = (SlipGuide){chart, g_new(float, count), g_new0(guint8, count),
                         count / CELLS_CLEARED_PER_WORK};
    for (guint cell = 0; cell < count; cell++)
        guide->costs[cell] = SLIP_UNREACHED;

    g_autofree guint8 *eases = g_new0(guint8, 2 * (size_t)count);
    g_autoptr(GArray) arrivals = g_array_new(FALSE, FALSE, sizeof(Arrival));
    g_autoptr(GArray) open = slip_heap_new();
    flood.guide = guide;
    flood.chart = &guide->chart;
    flood.cheapest = eases;
    flood.settled = eases + count;
    flood.arrivals = arrivals;
    flood.open = open;
    for (guint i = 0; i < destination_count; i++)
        arrive(&flood, (Arrival){destinations[i].cell, .ease = G_MAXUINT8}, destinations[i].cost,
               SLIP_WAY_NONE);
    spread(&flood);
    return guide;
}

SlipGuide *slip_guide_new_lenient(SlipChart chart, const GArray *destinations)
{
    Flood flood = {.charges = &LENIENT, .entry = SLIP_NO_CELL, .limit = SLIP_UNREACHED};
    return make_guide(flood, chart, (const void *)destinations->data, destinations->len);
}

SlipGuide *slip_guide_new_strict(SlipChart chart, const GArray *destinations, guint entry)
{
    Flood flood = {.charges = &STRICT, .entry = entry, .limit = SLIP_UNREACHED};
    return make_guide(flood, chart, (const void *)destinations->data, destinations->len);
}

SlipGuide *slip_guide_new_outward(SlipChart chart, guint start, float limit)
{
    Flood flood = {.charges = &STRICT, .is_outward = true, .entry = start, .limit = limit};
    return make_guide(flood, chart, &(SlipDestination){start, 0}, 1);
}
