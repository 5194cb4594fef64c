/* One run of the level being edited, on the library's public API, as a game would make it.
 *
 * It works from a snapshot of the files, so it cannot touch the document. It needs no display. */
#pragma once

#include "base/files.h"

#include <slipway/sdl.h>
#include <slipway/slipway.h>

typedef struct SlipPlayTest SlipPlayTest;

SlipPlayTest *slip_play_test_new(SlipFiles *files, const char *level_path,
                                 const SlipWorldOptions *options, GError **error);
void slip_play_test_free(SlipPlayTest *test);

const SlipWorld *slip_play_test_world(const SlipPlayTest *test);
SlipControls *slip_play_test_controls(const SlipPlayTest *test);

/* Heeds the controllers and runs the ticks that are due at `now`, in microseconds. True when
 * there is something new to draw. */
bool slip_play_test_advance(SlipPlayTest *test, gint64 now);

bool slip_play_test_is_paused(const SlipPlayTest *test);
void slip_play_test_set_paused(SlipPlayTest *test, bool paused);

/* Pauses, and runs one tick with the keys that are held. */
void slip_play_test_step(SlipPlayTest *test);

/* The frame lasts until the next call. */
SlipPixels slip_play_test_draw(SlipPlayTest *test);
