/* The choice of a runner's moves. */
#include "solver/runner.h"

/* All in ticks. */
#define LONGEST_WALK 40
#define LONGEST_RUN_UP 50
#define SHORT_WAIT 30
#define RIDING_WAIT 150
#define LONG_WAIT 360
#define LONGEST_WAIT 1800

/* The more often a place has been tried, the longer it is worth waiting there. */
static bool stand(const SlipRunner *runner)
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

static void choose_way(SlipRunner *runner)
{
    double lead = 0;
    if (runner->is_led)
        lead = slip_worker_heading(runner->worker, 5).x - runner->worker->player->center.x;
    if (fabs(lead) > 0.5)
        runner->way = lead < 0 ? -1 : 1;
    if (slip_random_one_in(runner->random, 8))
        runner->way = -runner->way;
}

/* Running and jumping at random does well on plain ground. It seldom finds a ladder or a lever. */
static bool follows_closely(const SlipRunner *runner)
{
    const SlipRollout *rollout = runner->worker->rollout;
    SlipGroundFlags plain = SLIP_GROUND_SOLID | SLIP_GROUND_HAZARD | SLIP_GROUND_FOOTING;
    return runner->is_led && rollout->guide && (rollout->plan || runner->kinds & ~plain) &&
           slip_random_one_in(runner->random, 2);
}

static bool make_plain_move(const SlipRunner *runner)
{
    SlipRandom *random = runner->random;
    int choice = slip_random_between(random, 0, 19);
    if (choice < (runner->worker->player->carrier != SLIP_NO_SLOT ? 5 : 2))
        return stand(runner);
    if (choice < 6)
        return slip_random_one_in(random, 4) ? slip_runner_drop_through(runner)
                                             : slip_runner_run(runner, LONGEST_RUN_UP, NAN);
    if (choice < 13)
        return slip_runner_run(runner, slip_random_between(random, 1, LONGEST_WALK), NAN);
    return slip_runner_jump(runner, NAN);
}

static bool make_move(SlipRunner *runner)
{
    SlipWorker *worker = runner->worker;
    SlipRandom *random = runner->random;
    const SlipPlayer *life = &worker->world->state->player;
    choose_way(runner);
    if (life->item != SLIP_NONE && slip_random_one_in(random, 6))
        return slip_worker_press(worker, SLIP_INPUT_ITEM | slip_key_for(runner->way));
    if (life->missiles > 0 && slip_random_one_in(random, 12))
        return slip_worker_press(worker, SLIP_INPUT_ITEM);

    if (slip_runner_find_foe(runner) && slip_random_one_in(random, 2))
        return slip_runner_fight(runner);
    if (life->climbing || (slip_runner_is_at_ladder(runner) && slip_random_one_in(random, 3)))
        return slip_runner_climb(runner);
    if (worker->player->in_water && !(worker->player->grounded && slip_random_one_in(random, 3)))
        return slip_runner_swim(runner);
    if (!worker->player->grounded) {
        double landing = follows_closely(runner) ? slip_runner_next_landing(runner) : NAN;
        return slip_runner_fly(runner, slip_random_one_in(random, 4) ? 0 : SLIP_LONGEST_FLIGHT,
                               landing);
    }
    if (runner->pilot->dash > 0 && slip_random_one_in(random, 12))
        return slip_worker_press(worker, SLIP_INPUT_DASH | slip_key_for(runner->way));
    return follows_closely(runner) ? slip_runner_follow(runner) : make_plain_move(runner);
}

void slip_play_runner_moves(SlipWorker *worker, int ticks)
{
    SlipRandom *random = &worker->rollout->random;
    SlipRunner runner = {worker, random, worker->pilot,
                         .kinds = worker->context->heuristic->model.ground.kinds};
    runner.way = slip_random_one_in(random, 2) ? -1 : 1;
    runner.is_led = !slip_random_one_in(random, 3);

    /* Not always: an enemy may be the only thing to bounce off. */
    worker->weapons = slip_random_one_in(random, 3) ? 0 : SLIP_INPUT_FIRE;

    uint32_t end = worker->world->state->tick + ticks;
    while (slip_worker_goes_on(worker, end) && make_move(&runner))
        continue;
}
