/* The search's own chance. It never touches the simulation's generator. */
#pragma once

#include "sim/hash.h"

typedef uint64_t SlipDice;

static inline uint64_t slip_dice_roll(SlipDice *dice)
{
    *dice += SLIP_GOLDEN_RATIO;
    return slip_scramble(*dice);
}

/* Both ends are included. */
static inline int slip_dice_between(SlipDice *dice, int low, int high)
{
    return low + (int)(slip_dice_roll(dice) % (uint64_t)(high - low + 1));
}

static inline bool slip_dice_one_in(SlipDice *dice, int count)
{
    return slip_dice_between(dice, 1, count) == 1;
}

/* From -1 to 1. */
static inline double slip_dice_spread(SlipDice *dice)
{
    return slip_dice_between(dice, -1000, 1000) / 1000.0;
}
