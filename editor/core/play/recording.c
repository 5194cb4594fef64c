#include "core/play/recording.h"

#include "core/play/run_history.h"
#include "sim/debug.h"
#include "sim/replay.h"

#define USUAL_SNAPSHOT_SPACING 20 /* ticks */
#define MISHAP_SPACING (SLIP_TICKS_PER_SECOND / 2)

struct SlipRecording {
    SlipReplay *script;
    SlipRunHistory *history;
    GArray *mishaps, *changes;
    uint32_t played_until; /* those and the history reach this tick */
    size_t budget;
    uint32_t snapshot_spacing;

    SlipWorld *world;
    SlipWatch *watch;
    bool invincible;
    bool is_adapted; /* the world was changed to suit an edit, and is not in the history yet */
};

SlipReplay *slip_script_new(const SlipWorldOptions *options)
{
    SlipReplay *script = slip_replay_allocate();
    script->options = *options;
    return script;
}

SlipReplay *slip_script_record(const SlipReplay *script, SlipLevel *level)
{
    g_autoptr(SlipWorld) world = slip_replay_start(script, level);
    SlipReplay *replay = slip_replay_new(world);
    replay->found_by_search = script->found_by_search;
    for (uint32_t step = 0;
         step < slip_replay_length(script) && slip_world_outcome(world) == SLIP_OUTCOME_PLAYING;
         step++) {
        slip_replay_copy_overrides(replay, script, step, step);
        slip_replay_record(replay, world, slip_replay_input(script, step));
    }
    return replay;
}

static bool was_just_noted(const GArray *mishaps, const SlipMishap *mishap)
{
    for (guint i = mishaps->len; i > 0; i--) {
        const SlipMishap *earlier = &g_array_index(mishaps, SlipMishap, i - 1);
        if (mishap->tick - earlier->tick >= MISHAP_SPACING)
            return false;
        if (earlier->kind == mishap->kind && earlier->type == mishap->type)
            return true;
    }
    return false;
}

static void add_mishap(SlipRecording *recording, SlipMishapKind kind, const SlipEvent *event)
{
    SlipMishap mishap = {kind, event->tick, event->place, g_intern_string(event->type)};
    if (!was_just_noted(recording->mishaps, &mishap))
        g_array_append_val(recording->mishaps, mishap);
}

static void note_mishaps(SlipRecording *recording, SlipHandle player)
{
    size_t count;
    const SlipEvent *events = slip_world_events(recording->world, &count);
    for (const SlipEvent *event = events; count > 0; event++, count--) {
        if (event->kind == SLIP_EVENT_OVERFLOW)
            add_mishap(recording, SLIP_MISHAP_OVERFLOW, event);
        else if (event->kind == SLIP_EVENT_HIT && event->id == player.id)
            add_mishap(recording, SLIP_MISHAP_HIT, event);
        else if (event->kind == SLIP_EVENT_DESTROY && event->id == player.id)
            add_mishap(recording, SLIP_MISHAP_DEATH, event);
    }
}

static bool has_just_changed(const GArray *changes, const SlipValueChange *change)
{
    for (guint i = changes->len; i > 0; i--) {
        const SlipValueChange *earlier = &g_array_index(changes, SlipValueChange, i - 1);
        if (change->tick - earlier->tick >= MISHAP_SPACING)
            return false;
        if (earlier->label == change->label)
            return true;
    }
    return false;
}

static void note_changes(SlipRecording *recording)
{
    for (guint i = 0; i < recording->watch->items->len; i++) {
        const SlipWatched *item = slip_watched_at(recording->watch, i);
        if (!item->has_changed)
            continue;
        SlipValueChange change = {slip_recording_now(recording), item->label,
                                  g_intern_string(item->state), item->value};
        if (!has_just_changed(recording->changes, &change))
            g_array_append_val(recording->changes, change);
    }
}

/* What was set by hand at a moment shows at once, and not only in the tick after it. */
static void arrive(SlipRecording *recording)
{
    slip_replay_apply_overrides(recording->script, recording->world);
    slip_watch_read(recording->watch, recording->world);
}

SlipRecording *slip_recording_new(SlipLevel *level, const SlipReplay *script)
{
    SlipRecording *recording = g_new0(SlipRecording, 1);
    recording->script = slip_script_new(&script->options);
    recording->script->arrival = slip_arrival_copy(script->arrival);
    recording->script->found_by_search = script->found_by_search;
    slip_replay_append(recording->script, script->inputs.items, script->inputs.count);
    slip_replay_copy_overrides(recording->script, script, 0, G_MAXUINT32);

    recording->world = slip_replay_start(script, level);
    recording->history = slip_run_history_new(recording->world);
    recording->mishaps = g_array_new(FALSE, FALSE, sizeof(SlipMishap));
    recording->changes = g_array_new(FALSE, FALSE, sizeof(SlipValueChange));
    recording->watch = slip_watch_new(level);
    recording->played_until = slip_recording_now(recording);
    recording->budget = SLIP_RECORDING_BUDGET;
    recording->snapshot_spacing = USUAL_SNAPSHOT_SPACING;
    recording->invincible = script->options.invincible;
    note_mishaps(recording, slip_world_player(recording->world));
    arrive(recording);
    return recording;
}

void slip_recording_free(SlipRecording *recording)
{
    if (!recording)
        return;
    slip_world_free(recording->world);
    slip_watch_free(recording->watch);
    g_array_unref(recording->changes);
    g_array_unref(recording->mishaps);
    slip_run_history_free(recording->history);
    slip_replay_free(recording->script);
    g_free(recording);
}

void slip_recording_set_budget(SlipRecording *recording, size_t bytes)
{
    recording->budget = bytes;
}

void slip_recording_set_snapshot_spacing(SlipRecording *recording, uint32_t ticks)
{
    recording->snapshot_spacing = ticks;
}

static size_t size_beside_snapshots(const SlipRecording *recording)
{
    return recording->script->inputs.count + recording->mishaps->len * sizeof(SlipMishap) +
           recording->changes->len * sizeof(SlipValueChange);
}

size_t slip_recording_size(const SlipRecording *recording)
{
    return slip_run_history_size(recording->history) + size_beside_snapshots(recording);
}

const SlipWorld *slip_recording_world(const SlipRecording *recording)
{
    return recording->world;
}

const SlipReplay *slip_recording_script(const SlipRecording *recording)
{
    return recording->script;
}

const GArray *slip_recording_mishaps(const SlipRecording *recording)
{
    return recording->mishaps;
}

const GArray *slip_recording_changes(const SlipRecording *recording)
{
    return recording->changes;
}

const SlipWatch *slip_recording_watch(const SlipRecording *recording)
{
    return recording->watch;
}

uint32_t slip_recording_start(const SlipRecording *recording)
{
    return recording->script->options.start_tick;
}

uint32_t slip_recording_now(const SlipRecording *recording)
{
    return slip_world_tick(recording->world);
}

uint32_t slip_recording_end(const SlipRecording *recording)
{
    return slip_recording_start(recording) + slip_replay_length(recording->script);
}

/* What was played after this moment will now go differently. */
static void branch_off(SlipRecording *recording)
{
    uint32_t now = slip_recording_now(recording);
    GArray *mishaps = recording->mishaps;
    while (mishaps->len > 0 && g_array_index(mishaps, SlipMishap, mishaps->len - 1).tick > now)
        g_array_set_size(mishaps, mishaps->len - 1);
    GArray *changes = recording->changes;
    while (changes->len > 0 && g_array_index(changes, SlipValueChange, changes->len - 1).tick > now)
        g_array_set_size(changes, changes->len - 1);
    slip_run_history_forget_after(recording->history, now);
    recording->played_until = now;

    if (recording->is_adapted)
        slip_run_history_begin_version(recording->history, recording->world);
    recording->is_adapted = false;
    recording->script->options.invincible |= recording->invincible;
}

bool slip_recording_follow(SlipRecording *recording)
{
    uint32_t now = slip_recording_now(recording);
    if (now == slip_recording_end(recording))
        return false;
    if (recording->is_adapted || now < slip_run_history_last_edit(recording->history))
        branch_off(recording);

    SlipHandle player = slip_world_player(recording->world);
    slip_replay_play(recording->script, recording->world);
    bool is_new = now == recording->played_until;
    if (is_new) {
        recording->played_until++;
        note_mishaps(recording, player);
        slip_run_history_offer(recording->history, recording->world, recording->snapshot_spacing);
        size_t taken = MIN(size_beside_snapshots(recording), recording->budget);
        slip_run_history_thin(recording->history, recording->budget - taken);
    }
    arrive(recording);
    if (is_new)
        note_changes(recording);
    return true;
}

bool slip_recording_step(SlipRecording *recording, SlipInput input)
{
    uint32_t step = slip_recording_now(recording) - slip_recording_start(recording);
    if (step >= SLIP_REPLAY_MAX_STEPS)
        return false;
    branch_off(recording);
    recording->script->inputs.count = step;
    slip_replay_append(recording->script, &input, 1);
    slip_replay_forget_overrides(recording->script, step + 1);
    recording->script->found_by_search = false;
    return slip_recording_follow(recording);
}

static void replace_world(SlipRecording *recording, SlipWorld *world)
{
    slip_world_free(recording->world);
    recording->world = world;
}

/* Goes to a tick that has been played, on the version of the level that it was played on, and
 * brings that moment over into the present one. */
static void recall(SlipRecording *recording, uint32_t tick)
{
    g_autoptr(SlipLevel) present = slip_level_ref(slip_world_level(recording->world));
    SlipKeyframe keyframe = slip_run_history_find(recording->history, tick);
    recording->is_adapted = !slip_world_restore(recording->world, keyframe.snapshot);
    if (recording->is_adapted) {
        replace_world(recording, slip_replay_start(recording->script, keyframe.level));
        slip_world_restore(recording->world, keyframe.snapshot);
    }
    while (slip_recording_now(recording) < tick)
        slip_replay_play(recording->script, recording->world);

    if (recording->is_adapted)
        replace_world(recording, slip_world_carry_over(recording->world, present));
    recording->is_adapted |=
        slip_world_options(recording->world)->invincible != recording->invincible;
    slip_world_set_invincible(recording->world, recording->invincible);
    arrive(recording);
}

void slip_recording_seek(SlipRecording *recording, uint32_t tick)
{
    tick = CLAMP(tick, slip_recording_start(recording), slip_recording_end(recording));
    recall(recording, MIN(tick, recording->played_until));
    while (slip_recording_now(recording) < tick)
        slip_recording_follow(recording);
}

void slip_recording_set_level(SlipRecording *recording, SlipLevel *level)
{
    uint32_t now = slip_recording_now(recording);
    replace_world(recording, slip_replay_start(recording->script, level));
    slip_watch_free(recording->watch);
    recording->watch = slip_watch_new(level);
    recall(recording, now);
}

void slip_recording_override(SlipRecording *recording, const SlipRunOverride *override)
{
    SlipRunOverride timed = *override;
    timed.step = (int)(slip_recording_now(recording) - slip_recording_start(recording));
    branch_off(recording);
    slip_replay_add_override(recording->script, &timed);
    recall(recording, slip_recording_now(recording));
    note_changes(recording);
}

void slip_recording_set_invincible(SlipRecording *recording, bool invincible)
{
    recording->invincible = invincible;
    recall(recording, slip_recording_now(recording));
}
