/* The world that the edit view shows at the time slider's moment: that of the last run, or of a
 * run with no player whose view is pinned from tick 0. It belongs to the main thread. */
#pragma once

#include "core/play/live_level.h"

typedef struct SlipMotionPreview SlipMotionPreview;

/* Borrows the live level. `changed` is called when the world or the span may be another. */
SlipMotionPreview *slip_motion_preview_new(SlipLiveLevel *live, void (*changed)(void *data),
                                           void *data);
void slip_motion_preview_free(SlipMotionPreview *preview);

/* The last run while the preview follows it, and else NULL. */
const SlipTrail *slip_motion_preview_trail(const SlipMotionPreview *preview);

/* The ticks that the slider covers. */
uint32_t slip_motion_preview_start(const SlipMotionPreview *preview);
uint32_t slip_motion_preview_end(const SlipMotionPreview *preview);

/* Simulates as far as is needed. NULL while the preview is off or there is no level to play.
 * Borrowed until the live level next changes. */
const SlipWorld *slip_motion_preview_world(SlipMotionPreview *preview);

/* The run that this world is the present moment of, or NULL likewise. */
const SlipRecording *slip_motion_preview_recording(SlipMotionPreview *preview);

/* Where the view's top-left corner is at tick 0 of the pinned run. There must be a level. */
SlipPoint slip_motion_preview_pin(const SlipMotionPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipMotionPreview, slip_motion_preview_free)
