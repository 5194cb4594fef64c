#include "solver/evaluation.h"

/* The sides of a niche, in tiles. */
#define NICHE_WIDTH 2.0
#define SHIP_NICHE_SIDE 3.0
#define DECK_NICHE_WIDTH 3.0

/* Waves count as further on each time that their cost has fallen by this much. */
#define WAVE_NICHE_COST 4.0

#define WOUNDS_PER_HEALTH 3

/* Ticks of lateness for each hit point lost, and for each tick of a change of size used up. */
#define LATENESS_PER_HIT_POINT 60
#define LATENESS_PER_TWEEN_TICK 16

void slip_heuristic_init(SlipHeuristic *heuristic, const SlipLevel *level)
{
    heuristic->level = level;
    heuristic->pilot = slip_pilot_traits(level);
    heuristic->guide = slip_guide_new(level, &heuristic->pilot);
    heuristic->tour = level->has_goal ? NULL : slip_wave_tour_new(level, &heuristic->pilot);

    heuristic->gate_count = level->gates.count + 1;
    heuristic->opens_way = g_new0(bool, heuristic->gate_count);
    for (guint i = 0; i < level->chunks.count; i++)
        heuristic->opens_way[slip_chunk_plan(level, i)->gate] = true;
    for (guint i = 0; i < level->fleets.count; i++)
        heuristic->opens_way[slip_fleet_plan(level, i)->gate] = true;
}

void slip_heuristic_clear(SlipHeuristic *heuristic)
{
    slip_guide_free(heuristic->guide);
    g_clear_pointer(&heuristic->tour, slip_wave_tour_free);
    g_free(heuristic->opens_way);
}

SlipPoint slip_heuristic_heading(const SlipHeuristic *heuristic, const SlipWorld *world,
                                 SlipPoint player, int cells)
{
    return heuristic->tour ? slip_wave_tour_estimate(heuristic->tour, world, player).target
                           : slip_guide_ahead(heuristic->guide, player, cells);
}

uint16_t slip_wounds_of(const SlipHeuristic *heuristic, const SlipWorld *world,
                        const SlipBody *player)
{
    int64_t full = heuristic->pilot.hit_points;
    int64_t lost = player ? MAX(full - player->hit_points, 0) : 0;
    int lives_lost = heuristic->pilot.lives - world->state->lives;
    return (WOUNDS_PER_HEALTH * lost + full - 1) / full + (WOUNDS_PER_HEALTH + 1) * lives_lost;
}

static void key_by(SlipHash *key, double value, double step)
{
    slip_hash_integer(key, (uint64_t)slip_floor(value / step));
}

static int sign_of(double value)
{
    return (value > 0) - (value < 0);
}

static void key_by_direction(SlipHash *key, SlipPoint velocity)
{
    slip_hash_integer(key, 3 * sign_of(velocity.x) + sign_of(velocity.y));
}

static void key_by_runner(SlipHash *key, const SlipWorld *world, const SlipBody *player)
{
    key_by(key, player->center.x, NICHE_WIDTH);
    key_by(key, player->center.y, player->grounded ? 1 : NICHE_WIDTH);
    if (!player->grounded) {
        key_by_direction(key, player->velocity);
    } else if (player->carrier != SLIP_NO_SLOT) {
        const SlipBody *carrier = slip_body_in(world, player->carrier);
        key_by(key, player->center.x - carrier->center.x, DECK_NICHE_WIDTH);
        key_by_direction(key, carrier->velocity);
    }
}

/* While the view scrolls, each second is a new situation. */
static void key_by_ship(SlipHash *key, const SlipWorld *world, const SlipBody *player)
{
    SlipPoint scroll = world->level->scroll;
    SlipPoint view = world->state->view;
    key_by(key, player->center.x, SHIP_NICHE_SIDE);
    key_by(key, player->center.y, SHIP_NICHE_SIDE);
    if (scroll.x != 0)
        key_by(key, view.x, scroll.x);
    if (scroll.y != 0)
        key_by(key, view.y, scroll.y);
}

/* It matters which ways are open. Of other triggers only the number does, or a dozen optional
 * ones would make thousands of niches at every place. */
static uint8_t key_by_gates(SlipHash *key, const SlipHeuristic *heuristic, const SlipWorld *world)
{
    guint ways = 0;
    for (guint gate = SLIP_OPEN_GATE + 1; gate < heuristic->gate_count; gate++) {
        if (slip_gate_is_open(world, gate)) {
            slip_hash_integer(key, heuristic->opens_way[gate] ? gate : SLIP_OPEN_GATE);
            ways += heuristic->opens_way[gate];
        }
    }
    return MIN(ways, G_MAXUINT8);
}

static bool has_footing(const SlipHeuristic *heuristic, const SlipWorld *world,
                        const SlipBody *player)
{
    if (slip_guide_is_hazard(heuristic->guide, player->center))
        return false;
    return heuristic->pilot.flies || player->grounded ||
           world->state->tick < world->state->player.stomp_until;
}

SlipEvaluation slip_evaluation_of(const SlipHeuristic *heuristic, const SlipWorld *world,
                                  const SlipBody *player, const SlipEvaluation *before)
{
    const SlipPlayer *life = &world->state->player;
    uint32_t tick = world->state->tick;
    int lost = CLAMP(heuristic->pilot.hit_points - player->hit_points, 0, G_MAXUINT16);
    SlipEvaluation evaluation = {
        .tick = tick,
        .lateness = tick + LATENESS_PER_HIT_POINT * lost,
        .wounds = slip_wounds_of(heuristic, world, player),
        .is_airborne = !has_footing(heuristic, world, player),
    };

    SlipHash key = 0;
    slip_hash_integer(&key, evaluation.wounds);
    slip_hash_integer(&key, 2 * (life->item != SLIP_NONE) + evaluation.is_airborne);
    evaluation.ways_opened = key_by_gates(&key, heuristic, world);
    if (!slip_tween_is_over(&life->tween, tick)) {
        slip_hash_number(&key, life->tween.target);
        evaluation.lateness += LATENESS_PER_TWEEN_TICK * (tick - life->tween.start);
    }
    if (heuristic->pilot.flies)
        key_by_ship(&key, world, player);
    else
        key_by_runner(&key, world, player);

    if (heuristic->tour) {
        evaluation.cost =
            (float)slip_wave_tour_estimate(heuristic->tour, world, player->center).cost;
        key_by(&key, evaluation.cost, WAVE_NICHE_COST);
    } else {
        evaluation.cost = (float)slip_guide_cost(heuristic->guide, player->center);
        if (evaluation.is_airborne && before)
            evaluation.cost = before->cost;
    }
    evaluation.niche = key;
    return evaluation;
}
