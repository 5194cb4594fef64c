#include "solver/wave_tour.h"

/* The worth of each, in tiles of travel. */
#define COST_HIT_POINT 4.0
#define COST_WAVE 8.0
#define COST_SECOND 4.0
#define COST_BEHIND_GUN 3.0
#define COST_OFF_LINE 0.25 /* for each tile */

typedef struct {
    uint32_t wave;
    double remoteness; /* from the start */
    int hit_points;
    SlipPoint trigger; /* that opens its gate, if it has one */
} Stop;

struct SlipWaveTour {
    bool flies;
    SlipPoint line_of_fire;
    GArray *stops; /* Stop: the nearest first */
};

static double distance(SlipPoint a, SlipPoint b)
{
    return slip_length(slip_subtract(a, b));
}

static Stop plan_stop(const SlipLevel *level, uint32_t wave)
{
    const SlipWavePlan *plan = slip_wave_plan(level, wave);
    Stop stop = {.wave = wave, .trigger = plan->origin.point};
    for (uint32_t i = 0; i < plan->members.count; i++) {
        uint32_t kit = slip_member_plan(level, plan->members.first + i)->kit;
        stop.hit_points += MIN(slip_kit(level, kit)->hit_points, G_MAXUINT16);
    }
    for (guint i = 0; plan->gate != SLIP_OPEN_GATE && i < level->zones.count; i++) {
        if (slip_zone_plan(level, i)->gate == plan->gate)
            stop.trigger = slip_zone_plan(level, i)->origin.point;
    }
    stop.remoteness = level->has_start ? distance(level->start.point, stop.trigger) : 0;
    return stop;
}

static int compare_stops(const void *a, const void *b)
{
    double difference = ((const Stop *)a)->remoteness - ((const Stop *)b)->remoteness;
    return (difference > 0) - (difference < 0);
}

SlipWaveTour *slip_wave_tour_new(const SlipLevel *level, const SlipPilotTraits *pilot)
{
    SlipWaveTour *tour = g_new0(SlipWaveTour, 1);
    tour->flies = pilot->flies;
    tour->line_of_fire = pilot->line_of_fire;
    tour->stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    for (uint32_t wave = 0; wave < level->waves.count; wave++) {
        Stop stop = plan_stop(level, wave);
        g_array_append_val(tour->stops, stop);
    }
    g_array_sort(tour->stops, compare_stops);
    return tour;
}

void slip_wave_tour_free(SlipWaveTour *tour)
{
    g_array_unref(tour->stops);
    g_free(tour);
}

/* The tour as it is added up. */
typedef struct {
    const SlipWaveTour *tour;
    const SlipWorld *world;
    SlipPoint player, reached;
    double cost;
    double best_aim; /* at any living member */
    bool has_target;
    SlipPoint target;
} Tally;

static double cost_to_aim_at(const Tally *tally, SlipPoint member)
{
    SlipPoint offset = slip_subtract(member, tally->player);
    if (!tally->tour->flies)
        return slip_length(offset) / 2;
    SlipPoint line = tally->tour->line_of_fire;
    double aside = fabs(slip_dot(offset, (SlipPoint){-line.y, line.x}));
    return COST_OFF_LINE * aside + (slip_dot(offset, line) < 0 ? COST_BEHIND_GUN : 0);
}

static void add_running_wave(Tally *tally, const SlipWavePlan *plan)
{
    for (uint32_t i = 0; i < plan->members.count; i++) {
        uint32_t slot = tally->world->member_slots[plan->members.first + i];
        if (slot == SLIP_NO_SLOT)
            continue;
        const SlipBody *member = slip_body_in(tally->world, slot);
        double aim = cost_to_aim_at(tally, member->center);
        tally->cost += COST_HIT_POINT * MIN(member->hit_points, G_MAXUINT16);
        if (aim < tally->best_aim) {
            tally->best_aim = aim;
            tally->target = member->center;
            tally->has_target = true;
        }
    }
}

static void travel_to(Tally *tally, SlipPoint place)
{
    tally->cost += distance(tally->reached, place);
    tally->reached = place;
    if (!tally->has_target)
        tally->target = place;
    tally->has_target = true;
}

static void add_coming_wave(Tally *tally, const Stop *stop, const SlipWavePlan *plan)
{
    const SlipWorld *world = tally->world;
    const SlipWave *wave = &world->waves[stop->wave];
    double wait = plan->delay;
    if (wave->phase == SLIP_WAVE_DELAYED)
        wait -= slip_seconds(world->state->tick - wave->since);
    tally->cost += COST_HIT_POINT * stop->hit_points + COST_SECOND * wait + COST_WAVE;

    if (!slip_gate_is_open(world, plan->gate))
        travel_to(tally, stop->trigger);
    else if (wave->phase == SLIP_WAVE_DORMANT || !tally->tour->flies)
        travel_to(tally, plan->origin.point);
}

SlipWaveEstimate slip_wave_tour_estimate(const SlipWaveTour *tour, const SlipWorld *world,
                                         SlipPoint player)
{
    Tally tally = {tour, world, player, player, .best_aim = G_MAXDOUBLE, .target = player};
    for (guint i = 0; i < tour->stops->len; i++) {
        const Stop *stop = &g_array_index(tour->stops, Stop, i);
        const SlipWavePlan *plan = slip_wave_plan(world->level, stop->wave);
        SlipWavePhase phase = world->waves[stop->wave].phase;
        if (phase == SLIP_WAVE_CLEARED)
            continue;
        tally.cost += COST_WAVE;
        if (phase == SLIP_WAVE_RUNNING)
            add_running_wave(&tally, plan);
        else
            add_coming_wave(&tally, stop, plan);
    }
    double aim = tally.best_aim < G_MAXDOUBLE ? tally.best_aim : 0;
    return (SlipWaveEstimate){tally.cost + aim, tally.target};
}
