/* What is left to do in a level that is won by clearing its waves: a tour of them, and the hit
 * points of their members. It never changes, and threads share it. */
#pragma once

#include "sim/world/world.h"
#include "solver/guide/pilot_traits.h"

typedef struct SlipWaveTour SlipWaveTour;

SlipWaveTour *slip_wave_tour_new(const SlipLevel *level, const SlipPilotTraits *pilot);
void slip_wave_tour_free(SlipWaveTour *tour);

typedef struct {
    double cost;      /* in tiles, like the guide's */
    SlipPoint target; /* the member to go for, or else where to go to meet the next wave */
} SlipWaveEstimate;

SlipWaveEstimate slip_wave_tour_estimate(const SlipWaveTour *tour, const SlipWorld *world,
                                         SlipPoint player);
