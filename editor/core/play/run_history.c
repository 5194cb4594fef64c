#include "core/play/run_history.h"

/* Rewinding goes through the recent past every frame, so there a gap costs several times more. */
#define RECENT_TICKS (20 * SLIP_TICKS_PER_SECOND)
#define RECENT_WEIGHT 8

struct SlipRunHistory {
    GArray *keyframes; /* oldest first, and never empty */
    size_t size;
};

static SlipKeyframe *at(const SlipRunHistory *history, guint index)
{
    return &g_array_index(history->keyframes, SlipKeyframe, index);
}

static SlipKeyframe *last(const SlipRunHistory *history)
{
    return at(history, history->keyframes->len - 1);
}

static void add_keyframe(SlipRunHistory *history, const SlipWorld *world, bool begins_version)
{
    uint32_t tick = slip_world_tick(world);
    SlipKeyframe keyframe = {slip_level_ref(slip_world_level(world)), slip_snapshot_new(world),
                             tick, begins_version ? tick : last(history)->edited_at,
                             begins_version};
    g_array_append_val(history->keyframes, keyframe);
    history->size += slip_snapshot_size(keyframe.snapshot);
}

static void remove_keyframe(SlipRunHistory *history, guint index)
{
    history->size -= slip_snapshot_size(at(history, index)->snapshot);
    slip_snapshot_free(at(history, index)->snapshot);
    slip_level_unref(at(history, index)->level);
    g_array_remove_index(history->keyframes, index);
}

SlipRunHistory *slip_run_history_new(const SlipWorld *start)
{
    SlipRunHistory *history = g_new0(SlipRunHistory, 1);
    history->keyframes = g_array_new(FALSE, FALSE, sizeof(SlipKeyframe));
    add_keyframe(history, start, true);
    return history;
}

void slip_run_history_free(SlipRunHistory *history)
{
    while (history->keyframes->len > 0)
        remove_keyframe(history, history->keyframes->len - 1);
    g_array_unref(history->keyframes);
    g_free(history);
}

void slip_run_history_offer(SlipRunHistory *history, const SlipWorld *world, uint32_t spacing)
{
    if (slip_world_tick(world) - last(history)->tick >= spacing)
        add_keyframe(history, world, false);
}

/* A drag during play makes a version every few ticks, so the shortest is the one to go. */
void slip_run_history_begin_version(SlipRunHistory *history, const SlipWorld *world)
{
    add_keyframe(history, world, true);

    guint versions = 1, begun = 0, shortest = 0;
    uint32_t least_length = G_MAXUINT32;
    for (guint i = 1; i < history->keyframes->len; i++) {
        if (!at(history, i)->begins_version)
            continue;
        uint32_t length = at(history, i)->tick - at(history, begun)->tick;
        if (begun > 0 && length < least_length) {
            least_length = length;
            shortest = begun;
        }
        begun = i;
        versions++;
    }
    if (versions <= SLIP_HISTORY_MAX_VERSIONS)
        return;
    do
        remove_keyframe(history, shortest);
    while (!at(history, shortest)->begins_version);
}

void slip_run_history_forget_after(SlipRunHistory *history, uint32_t tick)
{
    while (history->keyframes->len > 1 && last(history)->tick > tick)
        remove_keyframe(history, history->keyframes->len - 1);
}

/* The keyframe whose loss leaves the least costly gap, or 0 when none may go. */
static guint least_missed(const SlipRunHistory *history)
{
    guint chosen = 0;
    guint64 least_cost = G_MAXUINT64;
    for (guint i = 1; i < history->keyframes->len; i++) {
        const SlipKeyframe *keyframe = at(history, i);
        bool ends_version = keyframe == last(history) || keyframe[1].begins_version;
        guint64 gap = ends_version ? G_MAXUINT32 : keyframe[1].tick - keyframe[-1].tick;
        bool is_recent = last(history)->tick - keyframe->tick < RECENT_TICKS;
        guint64 cost = is_recent ? gap * RECENT_WEIGHT : gap;
        if (!keyframe->begins_version && cost < least_cost) {
            least_cost = cost;
            chosen = i;
        }
    }
    return chosen;
}

void slip_run_history_thin(SlipRunHistory *history, size_t bytes)
{
    for (guint index; history->size > bytes && (index = least_missed(history));)
        remove_keyframe(history, index);
}

size_t slip_run_history_size(const SlipRunHistory *history)
{
    return history->size;
}

SlipKeyframe slip_run_history_find(const SlipRunHistory *history, uint32_t tick)
{
    /* One from before the tick, because only stepping to it gives its events and collision grid.
     * But no step leads to an edit. */
    const SlipKeyframe *keyframe = last(history);
    while (keyframe > at(history, 0) &&
           (keyframe->tick > tick || (keyframe->tick == tick && !keyframe->begins_version)))
        keyframe--;
    return *keyframe;
}

uint32_t slip_run_history_last_edit(const SlipRunHistory *history)
{
    return last(history)->edited_at;
}
