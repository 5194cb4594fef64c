/* A recording in play, with a clock, pictures, sound and controls from the library's public API.
 *
 * It works from a compiled level, so it cannot touch the document. It needs no display. Only one
 * can exist at a time, because there is one piece of music. */
#pragma once

#include "core/play/recording.h"

#include <slipway/sdl.h>

/* A speed is a power of two, from a quarter to eight times. */
#define SLIP_SLOWEST_SPEED (-2)
#define SLIP_FASTEST_SPEED 3

typedef struct SlipPlayTest SlipPlayTest;

typedef struct {
    bool paused;
    bool rewinding; /* whether or not it is paused */
    bool watching;  /* it follows the script, until that ends or a button is pressed */
    int speed;
    double tick_microseconds; /* what a tick has lately cost */
} SlipPlayState;

/* A script that has inputs is watched. */
SlipPlayTest *slip_play_test_new(SlipLevel *level, const SlipReplay *script);
void slip_play_test_free(SlipPlayTest *test);

const SlipPlayState *slip_play_test_state(const SlipPlayTest *test);
const SlipRecording *slip_play_test_recording(const SlipPlayTest *test);
const SlipWorld *slip_play_test_world(const SlipPlayTest *test);
SlipControls *slip_play_test_controls(const SlipPlayTest *test);

/* Heeds the controllers' requests, and runs or rewinds the ticks that are due at `now`, in
 * microseconds. True when there is something new to show. Shortly after the level is won or lost,
 * time stands still. */
bool slip_play_test_advance(SlipPlayTest *test, gint64 now);

void slip_play_test_set_paused(SlipPlayTest *test, bool paused);
void slip_play_test_set_rewinding(SlipPlayTest *test, bool rewinding);
void slip_play_test_set_speed(SlipPlayTest *test, int speed);
void slip_play_test_set_invincible(SlipPlayTest *test, bool invincible);
void slip_play_test_override(SlipPlayTest *test, const SlipRunOverride *override);

/* Both pause. The first runs one tick with the keys that are held. */
void slip_play_test_step(SlipPlayTest *test);
void slip_play_test_seek(SlipPlayTest *test, uint32_t tick);

/* Goes on from the same moment in an edited level. */
void slip_play_test_set_level(SlipPlayTest *test, SlipLevel *level);

/* The frame lasts until the next call, or the next level. */
SlipPixels slip_play_test_draw(SlipPlayTest *test);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipPlayTest, slip_play_test_free)
