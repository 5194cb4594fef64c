/* A document as the simulation sees it, and the trail of its last run, both kept up with each edit.
 *
 * The work is done on another thread, and only while there is a run, the preview is on or someone
 * holds the level. A newer edit cancels the tracing of a trail. All else is the main thread's. */
#pragma once

#include "core/analysis/analysis.h"
#include "core/play/trail.h"

typedef struct SlipLiveLevel SlipLiveLevel;

typedef enum {
    SLIP_LIVE_LEVEL = 1 << 0,  /* another level, or an error in place of one */
    SLIP_LIVE_TRAIL = 1 << 1,  /* another trail, or none */
    SLIP_LIVE_MOMENT = 1 << 2, /* anything in the SlipPreviewState */
    SLIP_LIVE_VIEW = 1 << 3,   /* its view */
    SLIP_LIVE_MODE = 1 << 4,   /* whether it is on, running, or following the trail */
    SLIP_LIVE_PRESETS = 1 << 5,
} SlipLiveChange;

/* What the edit view shows in motion. */
typedef struct {
    bool is_on, is_running;
    uint32_t moment;    /* a tick, which is also where play from the pointer starts */
    bool follows_trail; /* if there is one, and else the view is pinned */
    bool has_view;      /* or it is pinned where the level starts */
    SlipPoint view;     /* the top-left corner, in tiles */
} SlipPreviewState;

typedef void (*SlipLiveListener)(guint changes, void *data);

/* Borrows the document. */
SlipLiveLevel *slip_live_level_new(SlipDocument *document);
void slip_live_level_free(SlipLiveLevel *live);

void slip_live_level_listen(SlipLiveLevel *live, SlipLiveListener listener, void *data);
void slip_live_level_unlisten(SlipLiveLevel *live, SlipLiveListener listener, void *data);

/* Whoever shows the level holds it for that long. */
void slip_live_level_hold(SlipLiveLevel *live);
void slip_live_level_release(SlipLiveLevel *live);

/* For the start of a frame: gives quick work the time to end, so that an edit and its trail are
 * drawn together and not in two frames. */
void slip_live_level_prepare_frame(SlipLiveLevel *live);

/* Whether the level and the trail answer to the latest edit. */
bool slip_live_level_is_current(const SlipLiveLevel *live);

/* The latest level that could be played, or NULL, and why a later one could not, or NULL. Both are
 * borrowed until SLIP_LIVE_LEVEL. */
SlipLevel *slip_live_level_get(const SlipLiveLevel *live);
const GError *slip_live_level_error(const SlipLiveLevel *live);

/* The level of this instant, which may have to be compiled first. The caller unrefs it. */
SlipLevel *slip_live_level_load(SlipLiveLevel *live, GError **error);

/* The run whose trail is shown, and which the preview then follows. It is copied, and NULL clears
 * it. */
void slip_live_level_set_run(SlipLiveLevel *live, const SlipReplay *script);
const SlipReplay *slip_live_level_run(const SlipLiveLevel *live);

/* NULL while there is none. Borrowed until SLIP_LIVE_TRAIL. */
SlipTrail *slip_live_level_trail(const SlipLiveLevel *live);

const SlipPreviewState *slip_live_level_preview(const SlipLiveLevel *live);
void slip_live_level_set_preview(SlipLiveLevel *live, SlipPreviewState preview);

/* The preview's moment. Setting it turns the preview on, and stops it there. */
void slip_live_level_set_moment(SlipLiveLevel *live, uint32_t tick);
uint32_t slip_live_level_moment(const SlipLiveLevel *live);

/* What is set by hand for play from the pointer, and for the pinned preview: a script that has only
 * overrides, all at step 0. A NULL `override` clears them. */
const SlipReplay *slip_live_level_presets(const SlipLiveLevel *live);
void slip_live_level_preset(SlipLiveLevel *live, const SlipRunOverride *override);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipLiveLevel, slip_live_level_free)
