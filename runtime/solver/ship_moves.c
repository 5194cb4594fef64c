/* The moves that are made up for a shooter's ship. It never stops firing. */
#include "solver/rollout.h"

/* All in ticks. */
#define LONGEST_DASH 24
#define LONGEST_PURSUIT 60
#define LOOK_INTERVAL 4

/* How far to one side of an enemy it may aim, in tiles, to lead it. */
#define GREATEST_LEAD 3.0

static SlipInput keys_for(SlipPoint way, double slack)
{
    return (way.x < -slack ? SLIP_INPUT_LEFT : 0) | (way.x > slack ? SLIP_INPUT_RIGHT : 0) |
           (way.y < -slack ? SLIP_INPUT_UP : 0) | (way.y > slack ? SLIP_INPUT_DOWN : 0);
}

static bool dash(SlipWorker *worker, SlipRandom *random)
{
    SlipPoint way = {0};
    way.x = slip_random_between(random, -1, 1);
    way.y = slip_random_between(random, -1, 1);
    return slip_worker_hold(worker, keys_for(way, 0), slip_random_between(random, 1, LONGEST_DASH));
}

/* From an enemy to where the ship should be to hit it. */
static SlipPoint choose_firing_place(const SlipHeuristic *heuristic, SlipRandom *random)
{
    SlipPoint line = slip_line_of_fire(heuristic->level);
    double lead = slip_random_one_in(random, 2) ? 0 : GREATEST_LEAD * slip_random_spread(random);
    double range = slip_random_one_in(random, 6) ? 0 : slip_random_between(random, 3, 14);
    return slip_add(slip_scale(line, -range), slip_scale((SlipPoint){-line.y, line.x}, lead));
}

/* Follows the guide, or hunts the member of a wave that is easiest to hit. */
static bool pursue(SlipWorker *worker, SlipRandom *random)
{
    const SlipHeuristic *heuristic = worker->context->heuristic;
    SlipPoint offset = heuristic->tour ? choose_firing_place(heuristic, random) : (SlipPoint){0, 0};
    int foresight = slip_random_between(random, 1, 4);
    double slack = heuristic->pilot.speed * SLIP_TICK_SECONDS / 2;
    SlipPoint target = {0};

    int ticks = slip_random_between(random, 1, LONGEST_PURSUIT);
    for (int tick = 0; tick < ticks; tick++) {
        SlipPoint here = worker->player->center;
        if (tick % LOOK_INTERVAL == 0)
            target =
                slip_add(slip_heuristic_heading(heuristic, worker->world, here, foresight), offset);
        if (!slip_worker_press(worker, keys_for(slip_subtract(target, here), slack)))
            return false;
    }
    return true;
}

static bool make_move(SlipWorker *worker, SlipRandom *random)
{
    const SlipState *state = worker->world->state;
    bool has_item = state->player.missiles > 0 || state->player.item != SLIP_NONE;
    if (has_item && state->category_counts[SLIP_CATEGORY_ENEMY] > 0 &&
        slip_random_one_in(random, 10))
        return slip_worker_press(worker, SLIP_INPUT_ITEM);
    return slip_random_one_in(random, 2) ? dash(worker, random) : pursue(worker, random);
}

void slip_play_ship_moves(SlipWorker *worker, int ticks)
{
    worker->weapons = SLIP_INPUT_FIRE;
    uint32_t end = worker->world->state->tick + ticks;
    while (worker->world->state->tick < end && make_move(worker, &worker->rollout->random))
        continue;
}
