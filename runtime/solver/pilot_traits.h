/* What the search knows of how the level's player moves. */
#pragma once

#include "sim/sim.h"

typedef struct {
    bool flies;   /* it is a ship; otherwise it runs and jumps */
    double speed; /* tiles a second */
    double height;
    double jump_height, jump_time;
    double jump_length; /* of a full jump at full speed, on the flat */
    int lives, hit_points;
} SlipPilotTraits;

SlipPilotTraits slip_pilot_traits(const SlipLevel *level);
