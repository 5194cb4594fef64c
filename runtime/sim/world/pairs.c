#include "sim/world/pairs.h"

#include "portable/array.h"
#include "portable/minmax.h"

#define DIGIT_BITS 9
#define DIGITS (1U << DIGIT_BITS)

static void resize(SlipPairColumns *columns, uint32_t room)
{
    columns->seekers = slip_reallocate(columns->seekers, room, sizeof(uint32_t));
    columns->others = slip_reallocate(columns->others, room, sizeof(uint32_t));
}

void slip_pairs_reserve(SlipPairs *pairs, uint32_t room)
{
    if (room <= pairs->room)
        return;
    pairs->room = MAX(room, 2 * pairs->room);
    resize(&pairs->now, pairs->room);
    resize(&pairs->spare, pairs->room);
}

void slip_pairs_release(SlipPairs *pairs)
{
    free(pairs->now.seekers);
    free(pairs->now.others);
    free(pairs->spare.seekers);
    free(pairs->spare.others);
}

static void sort_by_digit(SlipPairs *pairs, int shift)
{
    SlipPairColumns from = pairs->now, to = pairs->spare;
    uint32_t count = pairs->count;
    uint32_t starts[DIGITS + 1] = {0};
    for (uint32_t i = 0; i < count; i++)
        starts[(from.seekers[i] >> shift) % DIGITS + 1]++;
    for (uint32_t digit = 1; digit < DIGITS; digit++)
        starts[digit] += starts[digit - 1];
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = starts[(from.seekers[i] >> shift) % DIGITS]++;
        to.seekers[place] = from.seekers[i];
        to.others[place] = from.others[i];
    }
    pairs->now = to;
    pairs->spare = from;
}

void slip_pairs_sort(SlipPairs *pairs, uint32_t highest)
{
    for (int shift = 0; (uint64_t)highest >> shift > 0; shift += DIGIT_BITS)
        sort_by_digit(pairs, shift);
}
