/* The moves that are made up for a shooter's ship. It never stops firing. */
#include "solver/rollout.h"

/* All in ticks. */
#define LONGEST_DASH 24
#define LONGEST_PURSUIT 60
#define LOOK_INTERVAL 4

/* How far to one side of an enemy it may aim, in tiles, to lead it. */
#define GREATEST_LEAD 3.0

static bool dash(SlipWorker *worker, SlipRandom *random)
{
    SlipPoint way = {0};
    way.x = slip_random_between(random, -1, 1);
    way.y = slip_random_between(random, -1, 1);
    return slip_worker_hold(worker, slip_keys_for(way, 0),
                            slip_random_between(random, 1, LONGEST_DASH));
}

/* From an enemy to where the ship should be to hit it. */
static SlipPoint choose_firing_place(const SlipPilotTraits *pilot, SlipRandom *random)
{
    SlipPoint line = pilot->line_of_fire;
    double lead = slip_random_one_in(random, 2) ? 0 : GREATEST_LEAD * slip_random_spread(random);
    double range = slip_random_one_in(random, 6) ? 0 : slip_random_between(random, 3, 14);
    return slip_add(slip_scale(line, -range), slip_scale((SlipPoint){-line.y, line.x}, lead));
}

/* Follows the guide, or hunts what it is to fight or collect. */
static bool pursue(SlipWorker *worker, SlipRandom *random)
{
    const SlipLeg *aim = slip_worker_aim(worker);
    if (aim && (!slip_worker_find_subject(worker, aim) || slip_random_one_in(random, 4)))
        aim = NULL;
    bool fights =
        aim ? slip_subgoal_fights(aim->subgoal) : worker->context->heuristic->tour != NULL;
    SlipPoint offset = fights ? choose_firing_place(worker->pilot, random) : (SlipPoint){0, 0};
    int foresight = slip_random_between(random, 1, 4);
    double slack = worker->pilot->speed * SLIP_TICK_SECONDS / 2;
    SlipPoint target = {0};

    int ticks = slip_random_between(random, 1, LONGEST_PURSUIT);
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % LOOK_INTERVAL == 0) {
            const SlipBody *prey = aim ? slip_worker_find_subject(worker, aim) : NULL;
            target = slip_add(prey ? prey->center : slip_worker_heading(worker, foresight), offset);
        }
        SlipPoint way = slip_subtract(target, worker->player->center);
        if (!slip_worker_press(worker, slip_keys_for(way, slack)))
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
    while (slip_worker_goes_on(worker, end) && make_move(worker, &worker->rollout->random))
        continue;
}
