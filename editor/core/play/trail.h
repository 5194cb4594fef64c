/* Where the inputs of a run take the player in a level. Any thread may trace one. */
#pragma once

#include "core/play/recording.h"

#include <gio/gio.h>

typedef struct {
    float x, y;      /* the player's centre */
    guint32 stretch; /* differs after each restart or warp, and is 0 while there is no player */
    bool left;
} SlipTrailPoint;

typedef struct {
    SlipRecording *recording; /* free to be put at any moment; its mishaps are the trail's */
    GArray *points;           /* SlipTrailPoint: one for each tick, until it is won or lost */
    const char *player_type;  /* interned; NULL in a level with no player */
    SlipOutcome outcome;
    GArray *pools; /* SlipPoolInfo at the end, with strings borrowed from the level */
} SlipTrail;

/* NULL when it was cancelled. */
SlipTrail *slip_trail_new(SlipLevel *level, const SlipReplay *script, GCancellable *cancellable);
void slip_trail_free(SlipTrail *trail);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipTrail, slip_trail_free)
