#include "core/play/run_history.h"

/* Rewinding goes through the recent past every frame, so there a gap costs several times more. */
#define RECENT_TICKS (20 * SLIP_TICKS_PER_SECOND)
#define RECENT_WEIGHT 8

typedef struct {
    SlipLevel *level;
    GPtrArray *snapshots; /* oldest first, and never empty */
} Version;

struct SlipRunHistory {
    GPtrArray *versions; /* oldest first, and never empty */
    size_t size;
};

static Version *version_at(const SlipRunHistory *history, guint index)
{
    return history->versions->pdata[index];
}

static Version *last_version(const SlipRunHistory *history)
{
    return version_at(history, history->versions->len - 1);
}

static uint32_t tick_at(const Version *version, guint index)
{
    return slip_snapshot_tick(version->snapshots->pdata[index]);
}

static uint32_t last_tick(const Version *version)
{
    return tick_at(version, version->snapshots->len - 1);
}

static void add_snapshot(SlipRunHistory *history, const SlipWorld *world)
{
    SlipSnapshot *snapshot = slip_snapshot_new(world);
    g_ptr_array_add(last_version(history)->snapshots, snapshot);
    history->size += slip_snapshot_size(snapshot);
}

static void remove_snapshot(SlipRunHistory *history, Version *version, guint index)
{
    SlipSnapshot *snapshot = g_ptr_array_steal_index(version->snapshots, index);
    history->size -= slip_snapshot_size(snapshot);
    slip_snapshot_free(snapshot);
}

static void remove_version(SlipRunHistory *history, guint index)
{
    Version *version = g_ptr_array_steal_index(history->versions, index);
    while (version->snapshots->len > 0)
        remove_snapshot(history, version, version->snapshots->len - 1);
    g_ptr_array_unref(version->snapshots);
    slip_level_unref(version->level);
    g_free(version);
}

SlipRunHistory *slip_run_history_new(const SlipWorld *start)
{
    SlipRunHistory *history = g_new0(SlipRunHistory, 1);
    history->versions = g_ptr_array_new();
    slip_run_history_begin_version(history, start);
    return history;
}

void slip_run_history_free(SlipRunHistory *history)
{
    while (history->versions->len > 0)
        remove_version(history, history->versions->len - 1);
    g_ptr_array_unref(history->versions);
    g_free(history);
}

void slip_run_history_offer(SlipRunHistory *history, const SlipWorld *world, uint32_t spacing)
{
    if (slip_world_tick(world) - last_tick(last_version(history)) >= spacing)
        add_snapshot(history, world);
}

static uint32_t version_length(const SlipRunHistory *history, guint index)
{
    return tick_at(version_at(history, index + 1), 0) - tick_at(version_at(history, index), 0);
}

/* A drag during play makes a version every few ticks, and those are the ones to go. */
static void remove_shortest_version(SlipRunHistory *history)
{
    guint shortest = 1;
    for (guint i = 2; i + 1 < history->versions->len; i++)
        if (version_length(history, i) < version_length(history, shortest))
            shortest = i;
    remove_version(history, shortest);
}

void slip_run_history_begin_version(SlipRunHistory *history, const SlipWorld *world)
{
    Version *version = g_new(Version, 1);
    *version = (Version){slip_level_ref(slip_world_level(world)), g_ptr_array_new()};
    g_ptr_array_add(history->versions, version);
    add_snapshot(history, world);
    if (history->versions->len > SLIP_HISTORY_MAX_VERSIONS)
        remove_shortest_version(history);
}

void slip_run_history_forget_after(SlipRunHistory *history, uint32_t tick)
{
    while (history->versions->len > 1 && slip_run_history_last_edit(history) > tick)
        remove_version(history, history->versions->len - 1);
    Version *version = last_version(history);
    while (version->snapshots->len > 1 && last_tick(version) > tick)
        remove_snapshot(history, version, version->snapshots->len - 1);
}

/* Removes the snapshot whose loss leaves the least costly gap. False when none may go. */
static bool remove_least_missed(SlipRunHistory *history)
{
    uint32_t now = last_tick(last_version(history));
    Version *chosen = NULL;
    guint chosen_index = 0;
    guint64 least_cost = G_MAXUINT64;

    for (guint v = 0; v < history->versions->len; v++) {
        Version *version = version_at(history, v);
        for (guint i = 1; i < version->snapshots->len; i++) {
            bool is_last = i + 1 == version->snapshots->len;
            guint64 gap = is_last ? G_MAXUINT32 : tick_at(version, i + 1) - tick_at(version, i - 1);
            guint64 cost = now - tick_at(version, i) < RECENT_TICKS ? gap * RECENT_WEIGHT : gap;
            if (cost < least_cost) {
                least_cost = cost;
                chosen = version;
                chosen_index = i;
            }
        }
    }
    if (chosen)
        remove_snapshot(history, chosen, chosen_index);
    return chosen;
}

void slip_run_history_thin(SlipRunHistory *history, size_t bytes)
{
    while (history->size > bytes && remove_least_missed(history))
        continue;
}

size_t slip_run_history_size(const SlipRunHistory *history)
{
    return history->size;
}

SlipKeyframe slip_run_history_find(const SlipRunHistory *history, uint32_t tick)
{
    guint v = history->versions->len - 1;
    while (v > 0 && tick_at(version_at(history, v), 0) > tick)
        v--;

    /* One from before the tick, because only stepping to it gives its events and collision grid. */
    const Version *version = version_at(history, v);
    guint i = version->snapshots->len - 1;
    while (i > 0 && tick_at(version, i) >= tick)
        i--;
    return (SlipKeyframe){version->level, version->snapshots->pdata[i]};
}

uint32_t slip_run_history_last_edit(const SlipRunHistory *history)
{
    return tick_at(last_version(history), 0);
}
