#include "wander.h"

#include "sim/hash.h"

SlipInput wandering_input(uint32_t seed, uint32_t tick)
{
    uint32_t bits = (seed * 7919 + tick / 13 + 1) * 2654435761U;
    bits = (bits ^ (bits >> 15)) * 2246822519U;
    SlipInput input = (bits >> 20) & SLIP_INPUT_ALL & ~SLIP_INPUT_DASH;
    return bits & 0x300 ? (input & ~SLIP_INPUT_LEFT) | SLIP_INPUT_RIGHT : input;
}

uint64_t wander(SlipWorld *world, uint32_t ticks)
{
    SlipHash digest = 0;
    uint32_t seed = (uint32_t)slip_world_options(world)->seed;
    for (uint32_t i = 0; i < ticks; i++) {
        slip_world_step(world, wandering_input(seed, slip_world_tick(world)));
        slip_hash_integer(&digest, slip_world_hash(world));
    }
    return digest;
}
