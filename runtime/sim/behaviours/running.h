/* How a runner moves: it runs and jumps, and turns to climbing, swimming and its abilities. */
#pragma once

#include "sim/behaviours/pilot.h"

typedef struct {
    SlipPilotFields pilot;
    double speed, acceleration, air_acceleration, max_slope;
    double jump_height, jump_time, jump_cut, fall_gravity, bounce_height;
    double edge_grace, landing_grace, climb_speed;
    SlipAbilities abilities;
} SlipRunner;

/* The hooks of its SlipBehaviour. */
void slip_runner_step(SlipWorld *world, SlipBody *body, const void *fields);
void slip_runner_bounce(SlipWorld *world, SlipBody *body);
SlipPoint slip_runner_effort(const SlipBody *body, const void *fields);
