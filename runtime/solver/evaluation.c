#include "solver/evaluation.h"

#include "sim/world/tick.h"
#include "sim/world/variables.h"

/* The sides of a niche, in tiles. */
#define NICHE_WIDTH 2.0
#define SHIP_NICHE_SIDE 3.0
#define DECK_NICHE_WIDTH 3.0

/* Waves count as further on each time that their cost has fallen by this much. */
#define WAVE_NICHE_COST 4.0

/* Broken tiles count up to this many, within this many tiles of the player. */
#define MOST_GAPS 4
#define GAP_RANGE 4

#define WOUNDS_PER_HEALTH 3

/* Ticks of lateness for each hit point lost, and for each tick of a change of size used up. */
#define LATENESS_PER_HIT_POINT 60
#define LATENESS_PER_TWEEN_TICK 16

void slip_heuristic_init(SlipHeuristic *heuristic, const SlipLevel *level, const GArray *shunned)
{
    heuristic->level = level;
    heuristic->pilot = slip_pilot_traits(level, level->player.kit);
    slip_model_init(&heuristic->model, level, shunned);
    heuristic->tour = heuristic->model.is_plain && slip_level_is_won_by_waves(level)
                          ? slip_wave_tour_new(level, &heuristic->pilot)
                          : NULL;

    heuristic->gate_count = level->gates.count + 1;
    heuristic->opens_way = g_new0(bool, heuristic->gate_count);
    for (guint i = 0; i < level->chunks.count; i++)
        heuristic->opens_way[slip_chunk_plan(level, i)->gate] = true;
    for (guint i = 0; i < level->fleets.count; i++)
        heuristic->opens_way[slip_fleet_plan(level, i)->gate] = true;
}

void slip_heuristic_clear(SlipHeuristic *heuristic)
{
    slip_model_clear(&heuristic->model);
    g_clear_pointer(&heuristic->tour, slip_wave_tour_free);
    g_free(heuristic->opens_way);
}

uint16_t slip_wounds_of(const SlipHeuristic *heuristic, const SlipWorld *world,
                        const SlipBody *player)
{
    int64_t full = heuristic->pilot.hit_points;
    int64_t lost = player ? MAX(full - player->hit_points, 0) : 0;
    int lives_lost = heuristic->pilot.lives - world->state->lives;
    return (WOUNDS_PER_HEALTH * lost + full - 1) / full + (WOUNDS_PER_HEALTH + 1) * lives_lost;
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
    slip_key_by(key, player->center.x, NICHE_WIDTH);
    slip_key_by(key, player->center.y, player->grounded ? 1 : NICHE_WIDTH);
    if (!player->grounded) {
        const SlipPlayer *life = &world->state->player;
        int feats = life->climbing | life->has_dashed << 1 | (int)life->air_jumps << 2;
        key_by_direction(key, life->climbing ? (SlipPoint){0, 0} : player->velocity);
        if (feats != 0)
            slip_hash_integer(key, feats);
    } else if (player->carrier != SLIP_NO_SLOT) {
        const SlipBody *carrier = slip_body_in(world, player->carrier);
        slip_key_by(key, player->center.x - carrier->center.x, DECK_NICHE_WIDTH);
        key_by_direction(key, carrier->velocity);
    }
}

/* While the view scrolls, each second is a new situation. */
static void key_by_ship(SlipHash *key, const SlipWorld *world, const SlipBody *player)
{
    SlipPoint scroll = slip_scroll_heading(world);
    SlipPoint view = world->state->view;
    slip_key_by(key, player->center.x, SHIP_NICHE_SIDE);
    slip_key_by(key, player->center.y, SHIP_NICHE_SIDE);
    if (scroll.x != 0)
        slip_key_by(key, view.x, scroll.x);
    if (scroll.y != 0)
        slip_key_by(key, view.y, scroll.y);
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

/* Only how many have broken near by, or a wall of bricks would make thousands of niches. */
static void key_by_gaps(SlipHash *key, const SlipWorld *world, const SlipBody *player)
{
    int count = 0;
    for (uint32_t i = 0; i < world->gaps.count && count < MOST_GAPS; i++) {
        const SlipGap *gap = &world->gaps.items[i];
        const SlipPartSource *sources = world->level->terrain->sources.items;
        count += gap->phase == SLIP_GAP_BROKEN &&
                 (gap->chunk.id != 0 || sources[gap->source].is_object ||
                  MAX(fabs(gap->x + 0.5 - player->center.x),
                      fabs(gap->y + 0.5 - player->center.y)) <= GAP_RANGE);
    }
    if (count > 0)
        slip_hash_integer(key, count);
}

int slip_wall_beside(const SlipWorld *world, const SlipBody *player)
{
    for (int side = -1; side <= 1; side += 2) {
        SlipPoint feeler = {player->center.x + side * (player->half.x + 0.05), player->center.y};
        if (slip_world_collision_at(world, feeler) == SLIP_COLLISION_SOLID)
            return side;
    }
    return 0;
}

/* On its way up from a spring, it is as well placed as it would be for a jump. */
static bool is_thrown(const SlipHeuristic *heuristic, const SlipBody *player)
{
    const SlipGround *ground = &heuristic->model.ground;
    double jump_speed = 2 * heuristic->pilot.jump_height / heuristic->pilot.jump_time;
    return ground->kinds & SLIP_GROUND_UPDRAFT && player->velocity.y < 0 &&
           (-player->velocity.y > jump_speed ||
            slip_ground_at(ground, player->center) & SLIP_GROUND_UPDRAFT);
}

static bool holds_on_to_wall(const SlipWorld *world, const SlipBody *player)
{
    SlipExpressionId is_able =
        slip_ability_expression(slip_body_kit(world, player), SLIP_ABILITY_WALL_JUMP);
    return slip_evaluate(world, is_able, player) != 0 && slip_wall_beside(world, player) != 0;
}

static bool has_footing(const SlipHeuristic *heuristic, const SlipWorld *world,
                        const SlipBody *player)
{
    const SlipGround *ground = &heuristic->model.ground;
    const SlipPlayer *life = &world->state->player;
    if (ground->stride == 1 && slip_ground_at(ground, player->center) & SLIP_GROUND_HAZARD)
        return false;
    return !heuristic->pilot.falls || player->grounded || life->climbing || player->in_water ||
           world->state->tick < life->stomp_until || is_thrown(heuristic, player) ||
           holds_on_to_wall(world, player);
}

static void key_by_place(SlipHash *key, const SlipHeuristic *heuristic, const SlipWorld *world,
                         const SlipBody *player)
{
    if (heuristic->pilot.falls) {
        key_by_runner(key, world, player);
    } else if (heuristic->pilot.flies) {
        key_by_ship(key, world, player);
    } else {
        slip_key_by(key, player->center.x, NICHE_WIDTH);
        slip_key_by(key, player->center.y, NICHE_WIDTH);
    }
    key_by_gaps(key, world, player);
}

SlipSighting slip_sighting_of(const SlipHeuristic *heuristic, const SlipWorld *world,
                              SlipSituation *situation, const SlipEvaluation *before)
{
    const SlipBody *player = slip_player_body(world);
    const SlipPlayer *life = &world->state->player;
    uint32_t tick = world->state->tick;
    int lost = CLAMP(heuristic->pilot.hit_points - player->hit_points, 0, G_MAXUINT16);
    if (!heuristic->model.is_plain)
        slip_situation_read(situation, world);
    SlipSighting sighting = {.place = player->center};
    SlipEvaluation *evaluation = &sighting.evaluation;
    *evaluation = (SlipEvaluation){
        .tick = tick,
        .lateness = tick + LATENESS_PER_HIT_POINT * lost,
        .wounds = slip_wounds_of(heuristic, world, player),
        .is_airborne = !has_footing(heuristic, world, player),
    };

    SlipHash *key = &evaluation->niche;
    slip_hash_integer(key, evaluation->wounds);
    slip_hash_integer(key, 2 * (life->item != SLIP_NONE) + evaluation->is_airborne);
    evaluation->ways_opened = key_by_gates(key, heuristic, world);
    if (!slip_tween_is_over(&life->tween, tick)) {
        slip_hash_number(key, life->tween.target);
        evaluation->lateness += LATENESS_PER_TWEEN_TICK * (tick - life->tween.start);
    }
    key_by_place(key, heuristic, world, player);

    if (heuristic->tour) {
        evaluation->cost =
            (float)slip_wave_tour_estimate(heuristic->tour, world, player->center).cost;
        slip_key_by(key, evaluation->cost, WAVE_NICHE_COST);
    } else if (!heuristic->model.is_plain) {
        slip_sighting_add_logic(&sighting, world, situation);
    }
    bool is_leaping =
        evaluation->is_airborne && before && before->situation == evaluation->situation;
    evaluation->footing = is_leaping ? before->footing : player->center;
    return sighting;
}
