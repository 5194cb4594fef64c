/* The search's own random numbers. It never touches the simulation's generator. */
#pragma once

#include "sim/hash.h"

typedef uint64_t SlipRandom;

static inline uint64_t slip_random_next(SlipRandom *random)
{
    *random += SLIP_GOLDEN_RATIO;
    return slip_scramble(*random);
}

/* Both ends are included. */
static inline int slip_random_between(SlipRandom *random, int low, int high)
{
    return low + (int)(slip_random_next(random) % (uint64_t)(high - low + 1));
}

static inline bool slip_random_one_in(SlipRandom *random, int count)
{
    return slip_random_between(random, 1, count) == 1;
}

/* From -1 to 1. */
static inline double slip_random_spread(SlipRandom *random)
{
    return slip_random_between(random, -1000, 1000) / 1000.0;
}
