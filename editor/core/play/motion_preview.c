#include "core/play/motion_preview.h"

#include "game/design.h"

#include <math.h>

#define SHORTEST_SPAN 120 /* seconds */
#define LONGEST_SPAN 1800

struct SlipMotionPreview {
    SlipLiveLevel *live;
    void (*changed)(void *data);
    void *data;
    SlipRecording *pinned; /* made when it is first asked for */
};

static const SlipPreviewState *state_of(const SlipMotionPreview *preview)
{
    return slip_live_level_preview(preview->live);
}

const SlipTrail *slip_motion_preview_trail(const SlipMotionPreview *preview)
{
    return state_of(preview)->follows_trail ? slip_live_level_trail(preview->live) : NULL;
}

uint32_t slip_motion_preview_start(const SlipMotionPreview *preview)
{
    const SlipTrail *trail = slip_motion_preview_trail(preview);
    return trail ? slip_recording_start(trail->recording) : 0;
}

static double seconds_to_scroll_through(const SlipLevel *level)
{
    const SlipDesign *design = slip_level_design(level);
    SlipBox bounds = slip_level_bounds(level);
    SlipPoint scroll = {fabs(design->settings.scroll_x), fabs(design->settings.scroll_y)};
    return fmax(scroll.x > 0 ? bounds.width / scroll.x : 0,
                scroll.y > 0 ? bounds.height / scroll.y : 0);
}

uint32_t slip_motion_preview_end(const SlipMotionPreview *preview)
{
    const SlipTrail *trail = slip_motion_preview_trail(preview);
    if (trail)
        return slip_recording_start(trail->recording) + trail->points->len - 1;
    const SlipLevel *level = slip_live_level_get(preview->live);
    double seconds =
        CLAMP(level ? seconds_to_scroll_through(level) : 0, SHORTEST_SPAN, LONGEST_SPAN);
    return MAX((uint32_t)seconds * SLIP_TICKS_PER_SECOND, state_of(preview)->moment);
}

SlipPoint slip_motion_preview_pin(const SlipMotionPreview *preview)
{
    if (state_of(preview)->has_view)
        return state_of(preview)->view;
    g_autoptr(SlipWorld) start = slip_world_new(slip_live_level_get(preview->live), NULL);
    SlipBox view = slip_world_view(start);
    return (SlipPoint){view.x, view.y};
}

static const SlipRecording *pinned_run(SlipMotionPreview *preview, uint32_t tick)
{
    if (!preview->pinned) {
        SlipWorldOptions options = {.pin_view = true, .view = slip_motion_preview_pin(preview)};
        g_autoptr(SlipReplay) script = slip_script_new(&options);
        slip_replay_copy_overrides(script, slip_live_level_presets(preview->live), 0, 0);
        preview->pinned = slip_recording_new(slip_live_level_get(preview->live), script);
    }
    if (slip_recording_now(preview->pinned) != tick)
        slip_recording_seek(preview->pinned, tick);
    while (slip_recording_now(preview->pinned) < tick && slip_recording_step(preview->pinned, 0))
        continue;
    return preview->pinned;
}

const SlipRecording *slip_motion_preview_recording(SlipMotionPreview *preview)
{
    if (!state_of(preview)->is_on || !slip_live_level_get(preview->live))
        return NULL;
    uint32_t tick = MIN(state_of(preview)->moment, slip_motion_preview_end(preview));
    const SlipTrail *trail = slip_motion_preview_trail(preview);
    if (!trail)
        return pinned_run(preview, tick);
    if (slip_recording_now(trail->recording) != tick)
        slip_recording_seek(trail->recording, tick);
    return trail->recording;
}

const SlipWorld *slip_motion_preview_world(SlipMotionPreview *preview)
{
    const SlipRecording *recording = slip_motion_preview_recording(preview);
    return recording ? slip_recording_world(recording) : NULL;
}

static void on_live_change(guint changes, void *data)
{
    SlipMotionPreview *preview = data;
    if ((changes & (SLIP_LIVE_LEVEL | SLIP_LIVE_VIEW | SLIP_LIVE_PRESETS)) ||
        !state_of(preview)->is_on)
        g_clear_pointer(&preview->pinned, slip_recording_free);
    preview->changed(preview->data);
}

SlipMotionPreview *slip_motion_preview_new(SlipLiveLevel *live, void (*changed)(void *data),
                                           void *data)
{
    SlipMotionPreview *preview = g_new(SlipMotionPreview, 1);
    *preview = (SlipMotionPreview){.live = live, .changed = changed, .data = data};
    slip_live_level_listen(live, on_live_change, preview);
    return preview;
}

void slip_motion_preview_free(SlipMotionPreview *preview)
{
    slip_live_level_unlisten(preview->live, on_live_change, preview);
    slip_recording_free(preview->pinned);
    g_free(preview);
}
