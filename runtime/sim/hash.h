/* The hash of levels and states. It takes values and not bytes, so neither padding nor byte order
 * reaches it. It shows accidents, and is no defence against forgery. */
#pragma once

#include "sim/maths.h"

#include <string.h>

typedef uint64_t SlipHash;

#define SLIP_GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

/* SplitMix64's output function: every bit of the result depends on every bit of `value`. */
static inline uint64_t slip_scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static inline void slip_hash_integer(SlipHash *hash, uint64_t value)
{
    *hash = slip_scramble(*hash + SLIP_GOLDEN_RATIO + value);
}

static inline void slip_hash_number(SlipHash *hash, double value)
{
    double without_negative_zero = value + 0.0;
    uint64_t bits = 0;
    memcpy(&bits, &without_negative_zero, sizeof bits);
    slip_hash_integer(hash, bits);
}

static inline void slip_hash_point(SlipHash *hash, SlipPoint point)
{
    slip_hash_number(hash, point.x);
    slip_hash_number(hash, point.y);
}

static inline void slip_hash_edges(SlipHash *hash, SlipEdges edges)
{
    slip_hash_point(hash, (SlipPoint){edges.left, edges.top});
    slip_hash_point(hash, (SlipPoint){edges.right, edges.bottom});
}
