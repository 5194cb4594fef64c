/* A runner on a ladder, and in water. */
#include "solver/runner.h"

/* All in ticks. */
#define LONGEST_CLIMB 180
#define LONGEST_OVERSHOOT 14
#define LONGEST_SIDESTEP 20
#define LONGEST_SWIM 120
#define QUICKEST_STROKE 8
#define SLOWEST_STROKE 30

static const SlipGuide *guide_of(const SlipRunner *runner)
{
    return runner->worker->rollout->guide;
}

static guint cell_of(const SlipRunner *runner)
{
    return slip_chart_cell_for(&guide_of(runner)->chart, runner->worker->player->center);
}

bool slip_runner_is_at_ladder(const SlipRunner *runner)
{
    if (!(runner->kinds & SLIP_GROUND_LADDER) || !guide_of(runner))
        return false;
    const SlipChart *chart = &guide_of(runner)->chart;
    guint cell = cell_of(runner);
    return (chart->cells[cell] | slip_chart_beside(chart, cell, SLIP_WAY_DOWN)) &
           SLIP_GROUND_LADDER;
}

/* -1 for up, 1 for down, and 0 where the guide's way leaves the ladder. */
static int way_along(const SlipRunner *runner)
{
    return slip_way_y(guide_of(runner)->ways[cell_of(runner)]);
}

static bool get_off(const SlipRunner *runner, bool is_led)
{
    SlipRandom *random = runner->random;
    double landing = is_led ? slip_runner_next_landing(runner) : NAN;
    SlipRunner leaper = *runner;
    if (is_led && fabs(landing - runner->worker->player->center.x) > 0.5)
        leaper.way = landing < runner->worker->player->center.x ? -1 : 1;
    int sidestep =
        slip_random_one_in(random, 2) ? 0 : slip_random_between(random, 1, LONGEST_SIDESTEP);
    for (; sidestep > 0 && runner->worker->world->state->player.climbing; sidestep--) {
        if (!slip_worker_press(runner->worker, slip_key_for(leaper.way)))
            return false;
    }
    return !runner->worker->world->state->player.climbing || slip_runner_jump(&leaper, landing);
}

bool slip_runner_climb(const SlipRunner *runner)
{
    SlipWorker *worker = runner->worker;
    SlipRandom *random = runner->random;
    const SlipPlayer *life = &worker->world->state->player;
    bool is_led = runner->is_led && guide_of(runner) && !slip_random_one_in(random, 8);
    int way = is_led ? way_along(runner) : slip_random_between(random, -1, 1);
    SlipInput key = slip_keys_for((SlipPoint){0, way}, 0);
    double middle = floor(worker->player->center.x) + 0.5;

    int ticks = slip_random_between(random, 1, is_led ? LONGEST_CLIMB : LONGEST_CLIMB / 3);
    for (int tick = 0; !is_led || (way != 0 && way_along(runner) == way); tick++) {
        if (tick == ticks || (tick > LONGEST_SIDESTEP && !life->climbing))
            return is_led || slip_random_one_in(random, 2) || get_off(runner, false);
        if (!slip_worker_press(worker,
                               key | (life->climbing ? 0 : slip_runner_steer(runner, middle))))
            return false;
    }
    return slip_worker_hold(worker, way == 0 ? SLIP_INPUT_UP : key,
                            slip_random_between(random, 0, LONGEST_OVERSHOOT)) &&
           get_off(runner, true);
}

/* It strokes whenever it is below where it wants to be. */
bool slip_runner_swim(const SlipRunner *runner)
{
    SlipWorker *worker = runner->worker;
    SlipRandom *random = runner->random;
    bool is_led = runner->is_led && !slip_random_one_in(random, 6);
    int foresight = slip_random_between(random, 1, 4);
    int period = slip_random_between(random, QUICKEST_STROKE, SLOWEST_STROKE);
    double depth = 0.3 + 0.5 * slip_random_spread(random);
    SlipPoint target = worker->player->center;
    target.x += runner->way * 8 * (0.5 + slip_random_spread(random));
    target.y += 6 * slip_random_spread(random);

    int since_stroke = period - 1;
    for (int ticks = slip_random_between(random, 1, LONGEST_SWIM);
         ticks > 0 && worker->player->in_water; ticks--) {
        if (is_led)
            target = slip_worker_heading(worker, foresight);
        since_stroke++;
        if (since_stroke > period && worker->player->center.y > target.y + depth)
            since_stroke = 0;
        SlipInput stroke = since_stroke < period / 2 ? SLIP_INPUT_JUMP : 0;
        if (!slip_worker_press(worker, slip_runner_steer(runner, target.x) | stroke))
            return false;
    }
    return true;
}
