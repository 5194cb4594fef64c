/* Which boats a player meets who crosses a level at a steady speed.
 *
 * It is a run of the real simulation, in which a player who cannot be hurt is carried from the
 * start to the goal. So the camera, its zones, triggers and a shortage of hulls all count. Any
 * thread may make one. Places are in tiles along x, and times in seconds. */
#pragma once

#include <gio/gio.h>
#include <slipway/level.h>

/* A run is cut off after this long. */
#define SLIP_PACE_LONGEST_RUN 600

typedef struct {
    double x, seconds;
} SlipPaceSpot;

/* One boat, from entering the battlefield to leaving it. Its spots are those of its left side. */
typedef struct {
    guint32 spawner_id;
    gint64 number;      /* in its row, from 0 */
    const char *layout; /* interned */
    SlipPaceSpot made, last_seen;
    bool is_met;
    SlipPaceSpot met; /* the player's spot on first coming level with it */
} SlipSighting;

typedef struct {
    GArray *path;      /* SlipPaceSpot: the player's */
    GArray *sightings; /* SlipSighting, in the order that they were made */
} SlipPaceRun;

/* `speed` is in tiles a second, above 0. NULL when it was cancelled. */
SlipPaceRun *slip_pace_run_new(SlipLevel *level, double speed, GCancellable *cancellable);
void slip_pace_run_free(SlipPaceRun *run);

/* The last spot of its path, which is never empty. */
SlipPaceSpot slip_pace_run_finish(const SlipPaceRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipPaceRun, slip_pace_run_free)
