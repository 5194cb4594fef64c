#include <slipway/sdl.h>

/* Time is owed in microseconds × ticks a second, in which a tick is a whole number. */
#define TICK INT64_C(1000000)

/* The most ticks that one frame makes up for. */
#define LONGEST_CATCH_UP 8

int slip_pacer_advance(SlipPacer *pacer, int64_t now)
{
    if (!pacer->started) {
        /* Half a tick in hand keeps a 60 Hz display's jitter from giving none and then two. */
        *pacer = (SlipPacer){.started = true, .last_time = now, .owed = TICK / 2};
        return 0;
    }

    if (now > pacer->last_time)
        pacer->owed += (now - pacer->last_time) * SLIP_TICKS_PER_SECOND;
    pacer->last_time = now;
    int64_t due = pacer->owed / TICK;
    pacer->owed %= TICK;
    return due < LONGEST_CATCH_UP ? (int)due : LONGEST_CATCH_UP;
}
