/* A runner's leaps, with whatever it can do in mid-air. */
#include "solver/runner.h"

/* In ticks. */
#define LONGEST_LATE_JUMP 5
#define LADDER_CLEARANCE 10

/* A player who lets go drifts for about this long, in seconds at full speed. */
#define BRAKING_TIME 0.07

SlipInput slip_runner_steer(const SlipRunner *runner, double x)
{
    const SlipBody *player = runner->worker->player;
    double miss = x - (player->center.x + player->velocity.x * BRAKING_TIME);
    return fabs(miss) < 0.1 ? 0 : slip_key_for(miss < 0 ? -1 : 1);
}

static double choose_landing(const SlipRunner *runner)
{
    double x = runner->worker->player->center.x;
    double length = runner->pilot->jump_length;
    int choice = slip_random_between(runner->random, 0, 3);
    if (choice < 2)
        return x + runner->way * SLIP_FARTHEST;
    if (choice == 2 && runner->is_led)
        return slip_worker_heading(runner->worker,
                                   slip_random_between(runner->random, 2, (int)(2 * length) + 2))
            .x;
    return x + runner->way * length * (0.5 + 0.7 * slip_random_spread(runner->random));
}

/* What a flight is to do on the way. Speeds are downward, and infinite for never. */
typedef struct {
    int hold;
    double landing;
    double air_jump_speed, dash_speed, wall_jump_speed;
    bool takes_ladders;
} Flight;

/* Mostly near the top of the leap, or late for the sake of distance. */
static double choose_moment(const SlipRunner *runner, bool is_able)
{
    if (!is_able || slip_random_one_in(runner->random, 5))
        return INFINITY;
    double jump_speed = 2 * runner->pilot->jump_height / runner->pilot->jump_time;
    double spread = slip_random_spread(runner->random);
    return jump_speed *
           (slip_random_one_in(runner->random, 2) ? 0.15 * spread : 0.4 + 0.8 * spread);
}

static SlipInput use_abilities(const SlipRunner *runner, Flight *flight, int tick)
{
    SlipWorker *worker = runner->worker;
    const SlipPlayer *life = &worker->world->state->player;
    if (life->dash_left != 0)
        return 0;
    double speed = worker->player->velocity.y;
    int wall =
        speed > flight->wall_jump_speed ? slip_wall_beside(worker->world, worker->player) : 0;
    bool jumps_again =
        speed > flight->air_jump_speed && (int)life->air_jumps < runner->pilot->air_jumps;
    if (!worker->player->grounded && (wall != 0 || jumps_again)) {
        bool is_held = life->held & SLIP_INPUT_JUMP;
        flight->hold = is_held ? tick : SLIP_LONGEST_FLIGHT;
        if (wall != 0 && !is_held) {
            int way = slip_random_one_in(runner->random, 3) ? wall : -wall;
            flight->landing = worker->player->center.x + way * SLIP_FARTHEST;
        }
    }
    if (speed > flight->dash_speed && !worker->player->grounded) {
        flight->dash_speed = INFINITY;
        return SLIP_INPUT_DASH;
    }
    return flight->takes_ladders && tick >= LADDER_CLEARANCE ? SLIP_INPUT_UP : 0;
}

/* It may first swing out, to get round a ledge or to let something pass. With the jump key held to
 * the end, it bounces high off an enemy. */
bool slip_runner_fly(const SlipRunner *runner, int hold, double landing)
{
    SlipWorker *worker = runner->worker;
    SlipRandom *random = runner->random;
    int rise = (int)slip_ticks(runner->pilot->jump_time);
    int swing = slip_random_one_in(random, 3) ? slip_random_between(random, 1, 3 * rise / 2) : 0;
    SlipInput swing_key = slip_key_for(slip_random_between(random, -1, 1));
    Flight flight = {.hold = hold, .landing = isnan(landing) ? choose_landing(runner) : landing};
    flight.air_jump_speed = choose_moment(runner, runner->pilot->air_jumps > 0);
    flight.dash_speed = choose_moment(runner, runner->pilot->dash > 0);
    flight.wall_jump_speed = choose_moment(runner, runner->pilot->jumps_off_walls) - 4;
    flight.takes_ladders = runner->kinds & SLIP_GROUND_LADDER && !slip_random_one_in(random, 3);
    bool is_plain = !flight.takes_ladders && isinf(flight.air_jump_speed) &&
                    isinf(flight.dash_speed) && isinf(flight.wall_jump_speed);

    for (int tick = 0; tick < SLIP_LONGEST_FLIGHT; tick++) {
        bool was_falling = worker->player->velocity.y >= 0;
        SlipInput keys = is_plain ? 0 : use_abilities(runner, &flight, tick);
        keys |= tick < swing ? swing_key : slip_runner_steer(runner, flight.landing);
        if (!slip_worker_press(worker, keys | (tick < flight.hold ? SLIP_INPUT_JUMP : 0)))
            return false;

        const SlipBody *player = worker->player;
        bool has_bounced = runner->kinds & SLIP_GROUND_UPDRAFT && tick > 0 && was_falling &&
                           player->velocity.y < 0 && !worker->world->state->player.rising;
        if (player->grounded || worker->world->state->player.climbing || has_bounced ||
            (player->in_water && player->velocity.y >= 0))
            break;
    }
    return true;
}

/* A jump needs a fresh press. */
static bool free_jump_key(const SlipRunner *runner)
{
    SlipWorker *worker = runner->worker;
    return !(worker->world->state->player.held & SLIP_INPUT_JUMP) ||
           slip_worker_press(worker, slip_key_for(runner->way));
}

bool slip_runner_jump(const SlipRunner *runner, double landing)
{
    int rise = (int)slip_ticks(runner->pilot->jump_time);
    int hold = slip_random_one_in(runner->random, 3) ? slip_random_between(runner->random, 1, rise)
                                                     : SLIP_LONGEST_FLIGHT;
    return free_jump_key(runner) && slip_runner_fly(runner, hold, landing);
}

bool slip_runner_drop_through(const SlipRunner *runner)
{
    return free_jump_key(runner) &&
           slip_worker_press(runner->worker, SLIP_INPUT_DOWN | SLIP_INPUT_JUMP) &&
           slip_runner_fly(runner, 0, NAN);
}

/* At an edge it mostly jumps, as late as the rules allow or nearly, and otherwise drops off. */
bool slip_runner_run(const SlipRunner *runner, int ticks, double landing)
{
    SlipWorker *worker = runner->worker;
    SlipInput key = slip_key_for(runner->way);
    for (int tick = 0; tick < ticks && worker->player->grounded; tick++) {
        if (!slip_worker_press(worker, key))
            return false;
        if (worker->player->velocity.x == 0 && tick > 0)
            return slip_runner_jump(runner, landing);
    }
    if (worker->player->grounded)
        return true;
    if (slip_random_one_in(runner->random, 4))
        return slip_runner_fly(runner, 0, landing);
    int delay = slip_random_between(runner->random, 0, LONGEST_LATE_JUMP);
    return slip_worker_hold(worker, key, delay) && slip_runner_jump(runner, landing);
}
