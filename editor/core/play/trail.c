#include "core/play/trail.h"

#include "sim/debug.h"

#include <math.h>

/* A trail is made after every edit and seldom sought in, so it takes few snapshots. */
#define SNAPSHOT_SPACING (4 * SLIP_TICKS_PER_SECOND)

/* In tiles. One who has come farther than this in a tick, and is at rest, was warped. */
#define LONGEST_HALT 1.0F

static guint32 find_stretch(const SlipTrail *trail, bool is_at_rest, SlipTrailPoint point)
{
    const GArray *points = trail->points;
    SlipTrailPoint last = points->len > 0 ? g_array_index(points, SlipTrailPoint, points->len - 1)
                                          : (SlipTrailPoint){0};
    bool was_warped = is_at_rest && hypotf(point.x - last.x, point.y - last.y) > LONGEST_HALT;
    return last.stretch == 0 || was_warped ? points->len + 1 : last.stretch;
}

static void add_point(SlipTrail *trail, const SlipWorld *world)
{
    SlipPlayerPlace player = slip_world_player_place(world);
    SlipTrailPoint point = {0};
    if (player.type) {
        point =
            (SlipTrailPoint){(float)player.center.x, (float)player.center.y, .left = player.left};
        point.stretch = find_stretch(trail, player.is_at_rest, point);
        if (!trail->player_type)
            trail->player_type = g_intern_string(player.type);
    }
    g_array_append_val(trail->points, point);
    trail->outcome = slip_world_outcome(world);
}

SlipTrail *slip_trail_new(SlipLevel *level, const SlipReplay *script, GCancellable *cancellable)
{
    g_autoptr(SlipTrail) trail = g_new0(SlipTrail, 1);
    trail->recording = slip_recording_new(level, script);
    slip_recording_set_snapshot_spacing(trail->recording, SNAPSHOT_SPACING);
    trail->points = g_array_new(FALSE, FALSE, sizeof(SlipTrailPoint));
    trail->pools = g_array_new(FALSE, FALSE, sizeof(SlipPoolInfo));
    do {
        if (g_cancellable_is_cancelled(cancellable))
            return NULL;
        add_point(trail, slip_recording_world(trail->recording));
    } while (trail->outcome == SLIP_OUTCOME_PLAYING && slip_recording_follow(trail->recording));

    const SlipWorld *world = slip_recording_world(trail->recording);
    for (size_t i = 0; i < slip_world_pool_count(world); i++) {
        SlipPoolInfo pool = slip_world_pool(world, i);
        g_array_append_val(trail->pools, pool);
    }
    return g_steal_pointer(&trail);
}

void slip_trail_free(SlipTrail *trail)
{
    if (!trail)
        return;
    g_array_unref(trail->pools);
    g_array_unref(trail->points);
    slip_recording_free(trail->recording);
    g_free(trail);
}
