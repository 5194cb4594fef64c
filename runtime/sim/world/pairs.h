/* Pairs of bodies, of which the first seeks the second, in a list of limited room. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t *seekers, *others;
} SlipPairColumns;

/* All zeros is an empty list with no room. */
typedef struct {
    SlipPairColumns now, spare;
    uint32_t count, room;
    bool overflowed; /* some pairs were left out */
} SlipPairs;

/* Keeps the contents. */
void slip_pairs_reserve(SlipPairs *pairs, uint32_t room);
void slip_pairs_release(SlipPairs *pairs);

static inline void slip_pairs_clear(SlipPairs *pairs)
{
    pairs->count = 0;
    pairs->overflowed = false;
}

static inline void slip_pairs_add(SlipPairs *pairs, uint32_t seeker, uint32_t other)
{
    if (pairs->count == pairs->room) {
        pairs->overflowed = true;
        return;
    }
    pairs->now.seekers[pairs->count] = seeker;
    pairs->now.others[pairs->count++] = other;
}

/* By seeker, of which none is above `highest`. It allocates nothing. */
void slip_pairs_sort(SlipPairs *pairs, uint32_t highest);
