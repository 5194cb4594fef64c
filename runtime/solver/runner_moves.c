/* The moves that are made up for a platformer's player. Each watches the world as a person would,
 * and presses keys: run to the edge and jump, steer for that ledge, wait for the lift. */
#include "solver/rollout.h"

/* All in ticks. */
#define LONGEST_WALK 40
#define LONGEST_RUN_UP 50
#define LONGEST_FLIGHT 150
#define LONGEST_LATE_JUMP 5
#define SHORT_WAIT 30
#define RIDING_WAIT 150
#define LONG_WAIT 360
#define LONGEST_WAIT 1800

/* A player who lets go drifts for about this long, in seconds at full speed. */
#define BRAKING_TIME 0.07

typedef struct {
    SlipWorker *worker;
    SlipRandom *random;
    const SlipPilotTraits *pilot;
    int way;     /* -1 or 1: where this run is going */
    bool is_led; /* the heuristic chooses the way before each move */
} Runner;

static SlipInput key_for(int way)
{
    return way < 0 ? SLIP_INPUT_LEFT : way > 0 ? SLIP_INPUT_RIGHT : 0;
}

static int either_way(SlipRandom *random)
{
    return slip_random_one_in(random, 2) ? -1 : 1;
}

static SlipInput steer_for(const SlipBody *player, double x)
{
    double miss = x - (player->center.x + player->velocity.x * BRAKING_TIME);
    return fabs(miss) < 0.1 ? 0 : key_for(miss < 0 ? -1 : 1);
}

static SlipPoint heading(const Runner *runner, int cells)
{
    const SlipWorker *worker = runner->worker;
    return slip_heuristic_heading(worker->context->heuristic, worker->world, worker->player->center,
                                  cells);
}

static double choose_landing(const Runner *runner)
{
    double x = runner->worker->player->center.x;
    double length = runner->pilot->jump_length;
    int choice = slip_random_between(runner->random, 0, 3);
    if (choice < 2)
        return x + runner->way * SLIP_FARTHEST;
    if (choice == 2 && runner->is_led)
        return heading(runner, slip_random_between(runner->random, 2, (int)(2 * length) + 2)).x;
    return x + runner->way * length * (0.5 + 0.7 * slip_random_spread(runner->random));
}

/* Goes through the air until it lands. It may first swing out, to get round a ledge or to let
 * something pass. The jump key is let go after `hold` ticks. Held to the end, it bounces
 * high off an enemy. */
static bool fly(const Runner *runner, int hold)
{
    SlipWorker *worker = runner->worker;
    SlipRandom *random = runner->random;
    int rise = (int)slip_ticks(runner->pilot->jump_time);
    int swing = slip_random_one_in(random, 3) ? slip_random_between(random, 1, 3 * rise / 2) : 0;
    SlipInput swing_key = key_for(slip_random_between(random, -1, 1));
    double landing = choose_landing(runner);

    for (int tick = 0; tick < LONGEST_FLIGHT; tick++) {
        SlipInput keys = tick < swing ? swing_key : steer_for(worker->player, landing);
        if (!slip_worker_press(worker, keys | (tick < hold ? SLIP_INPUT_JUMP : 0)))
            return false;
        if (worker->player->grounded)
            break;
    }
    return true;
}

/* A jump needs a fresh press. */
static bool free_jump_key(const Runner *runner)
{
    SlipWorker *worker = runner->worker;
    return !(worker->world->state->player.held & SLIP_INPUT_JUMP) ||
           slip_worker_press(worker, key_for(runner->way));
}

static bool jump(const Runner *runner)
{
    int rise = (int)slip_ticks(runner->pilot->jump_time);
    int hold = slip_random_one_in(runner->random, 3) ? slip_random_between(runner->random, 1, rise)
                                                     : LONGEST_FLIGHT;
    return free_jump_key(runner) && fly(runner, hold);
}

/* At an edge it mostly jumps, as late as the rules allow or nearly, and otherwise drops off. */
static bool run(const Runner *runner, int ticks)
{
    SlipWorker *worker = runner->worker;
    SlipInput key = key_for(runner->way);
    for (int tick = 0; tick < ticks && worker->player->grounded; tick++) {
        if (!slip_worker_press(worker, key))
            return false;
        if (worker->player->velocity.x == 0 && tick > 0)
            return jump(runner);
    }
    if (worker->player->grounded)
        return true;
    if (slip_random_one_in(runner->random, 4))
        return fly(runner, 0);
    int delay = slip_random_between(runner->random, 0, LONGEST_LATE_JUMP);
    return slip_worker_hold(worker, key, delay) && jump(runner);
}

/* The more often a place has been tried, the longer it is worth waiting there. */
static bool stand(const Runner *runner)
{
    SlipWorker *worker = runner->worker;
    guint longest = worker->player->carrier != SLIP_NO_SLOT ? RIDING_WAIT : SHORT_WAIT;
    guint tries = worker->rollout->pick.tries;
    if (slip_random_one_in(runner->random, 8))
        longest = MIN(longest + 16 * tries, LONGEST_WAIT);
    else
        longest = MIN(longest + 2 * tries, LONG_WAIT);
    return slip_worker_hold(worker, 0, slip_random_between(runner->random, 1, (int)longest));
}

static bool drop_through(const Runner *runner)
{
    return free_jump_key(runner) &&
           slip_worker_press(runner->worker, SLIP_INPUT_DOWN | SLIP_INPUT_JUMP) && fly(runner, 0);
}

static void choose_way(Runner *runner)
{
    double lead = 0;
    if (runner->is_led)
        lead = heading(runner, 5).x - runner->worker->player->center.x;
    if (fabs(lead) > 0.5)
        runner->way = lead < 0 ? -1 : 1;
    if (slip_random_one_in(runner->random, 8))
        runner->way = -runner->way;
}

static bool make_move(Runner *runner)
{
    SlipWorker *worker = runner->worker;
    SlipRandom *random = runner->random;
    choose_way(runner);
    if (worker->world->state->player.item != SLIP_NONE && slip_random_one_in(random, 6))
        return slip_worker_press(worker, SLIP_INPUT_ITEM | key_for(runner->way));
    if (worker->world->state->player.missiles > 0 && slip_random_one_in(random, 12))
        return slip_worker_press(worker, SLIP_INPUT_ITEM);
    if (!worker->player->grounded)
        return fly(runner, slip_random_one_in(random, 4) ? 0 : LONGEST_FLIGHT);

    int choice = slip_random_between(random, 0, 19);
    if (choice < (worker->player->carrier != SLIP_NO_SLOT ? 5 : 2))
        return stand(runner);
    if (choice < 6)
        return slip_random_one_in(random, 4) ? drop_through(runner) : run(runner, LONGEST_RUN_UP);
    if (choice < 13)
        return run(runner, slip_random_between(random, 1, LONGEST_WALK));
    return jump(runner);
}

void slip_play_runner_moves(SlipWorker *worker, int ticks)
{
    SlipRandom *random = &worker->rollout->random;
    Runner runner = {
        .worker = worker, .random = random, .pilot = &worker->context->heuristic->pilot};
    runner.way = either_way(random);
    runner.is_led = !slip_random_one_in(random, 3);

    /* Not always: an enemy may be the only thing to bounce off. */
    worker->weapons = slip_random_one_in(random, 3) ? 0 : SLIP_INPUT_FIRE;

    uint32_t end = worker->world->state->tick + ticks;
    while (worker->world->state->tick < end && make_move(&runner))
        continue;
}
