/* The moves that are made up for a platformer's player. Each watches the world as a person would,
 * and presses keys: run to the edge and jump, steer for that ledge, wait for the lift.
 *
 * Each returns false when the run cannot go on. */
#pragma once

#include "solver/rollout.h"

#define SLIP_LONGEST_FLIGHT 150 /* ticks */

typedef struct {
    SlipWorker *worker;
    SlipRandom *random;
    const SlipPilotTraits *pilot;
    SlipGroundFlags kinds; /* that the level has */
    int way;               /* -1 or 1: where this run is going */
    bool is_led;           /* the heuristic chooses the way before each move */
} SlipRunner;

static inline SlipInput slip_key_for(int way)
{
    return way < 0 ? SLIP_INPUT_LEFT : way > 0 ? SLIP_INPUT_RIGHT : 0;
}

/* runner_flight.c */

/* The key that brings the player to rest at `x`. */
SlipInput slip_runner_steer(const SlipRunner *runner, double x);

/* Goes through the air until it lands, or finds something else to hold on to. It steers for
 * `landing`, or with NAN for a place of its own choice. The jump key is let go after `hold` ticks.
 */
bool slip_runner_fly(const SlipRunner *runner, int hold, double landing);
bool slip_runner_jump(const SlipRunner *runner, double landing);
bool slip_runner_drop_through(const SlipRunner *runner);

/* Runs for up to so many ticks, and leaps at an edge or a wall. */
bool slip_runner_run(const SlipRunner *runner, int ticks, double landing);

/* runner_surfaces.c */

bool slip_runner_is_at_ladder(const SlipRunner *runner);
bool slip_runner_climb(const SlipRunner *runner);
bool slip_runner_swim(const SlipRunner *runner);

/* runner_guided.c */

/* The x at which the guide's way next has footing, after it has left it. */
double slip_runner_next_landing(const SlipRunner *runner);

/* Keeps to the guide's way as far as its next leap, and makes that. At its end, it goes for the
 * aim. */
bool slip_runner_follow(SlipRunner *runner);

/* The foe that the plan wants fought, if it is near. Otherwise NULL. */
const SlipBody *slip_runner_find_foe(const SlipRunner *runner);
bool slip_runner_fight(SlipRunner *runner);
