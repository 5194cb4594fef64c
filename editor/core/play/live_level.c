#include "core/play/live_level.h"

#include "core/base/job.h"
#include "core/base/listeners.h"
#include "core/document/store.h"

/* The longest that a frame is held back. One drawn without the trail would hold up the one with it,
 * and a drag still shows 30 frames a second. */
#define PATIENCE_MICROSECONDS 25000

typedef struct {
    SlipAnalysis *analysis;
    SlipReplay *script; /* may be NULL */
    SlipTrail *trail;
    SlipLevel *old_level;
} Task;

struct SlipLiveLevel {
    SlipDocument *document;
    SlipListeners listeners;
    guint holds;
    SlipPreviewState preview;
    SlipReplay *presets;

    SlipAnalysis *analysis; /* which the level or the error came from */
    SlipLevel *level;
    GError *error;
    SlipReplay *run;
    SlipTrail *trail;

    SlipJob *job;
    bool was_interrupted; /* the job's last run */
};

static void *make_task(void *owner)
{
    SlipLiveLevel *live = owner;
    Task task = {
        .analysis = slip_analysis_ref(slip_document_analysis(live->document)),
        .script = live->run ? slip_replay_copy(live->run) : NULL,
    };
    return g_memdup2(&task, sizeof task);
}

static void work(void *data, GCancellable *cancellable)
{
    Task *task = data;
    SlipLevel *level = slip_analysis_level(task->analysis, NULL);
    if (level && task->script)
        task->trail = slip_trail_new(level, task->script, cancellable);
}

/* The old level and trail go with the task: after the listeners have let go of them, and after a
 * frame that is waiting. */
static void finish(void *owner, void *data)
{
    SlipLiveLevel *live = owner;
    Task *task = data;
    guint changes = 0;
    if (task->analysis != live->analysis) {
        g_clear_pointer(&live->analysis, slip_analysis_unref);
        live->analysis = slip_analysis_ref(task->analysis);
        g_clear_error(&live->error);
        SlipLevel *level = slip_analysis_level(live->analysis, &live->error);
        if (level) {
            task->old_level = live->level;
            live->level = slip_level_ref(level);
        }
        changes |= SLIP_LIVE_LEVEL;
    }
    live->was_interrupted = !live->error && task->script && !task->trail;
    if (task->trail) {
        SlipTrail *old_trail = live->trail;
        live->trail = task->trail;
        task->trail = old_trail;
        changes |= SLIP_LIVE_TRAIL;
    }
    if (changes)
        slip_listeners_announce(&live->listeners, changes);
}

static void free_task(void *data)
{
    Task *task = data;
    slip_trail_free(task->trail);
    slip_level_unref(task->old_level);
    slip_replay_free(task->script);
    slip_analysis_unref(task->analysis);
    g_free(task);
}

static void catch_up(SlipLiveLevel *live)
{
    if ((live->holds > 0 || live->run || live->preview.is_on) &&
        !slip_document_has_analysis(live->document, live->analysis))
        slip_job_queue(live->job);
}

SlipLevel *slip_live_level_load(SlipLiveLevel *live, GError **error)
{
    slip_store_check_disk(slip_document_store(live->document));
    SlipLevel *level = slip_analysis_level(slip_document_analysis(live->document), error);
    return level ? slip_level_ref(level) : NULL;
}

static void on_document_changed(const SlipChange *change, void *data)
{
    SlipLiveLevel *live = data;
    /* Never two in a row, or the trail would stand still for as long as a drag goes on. */
    if (change->kinds != SLIP_CHANGED_STATUS && !live->was_interrupted)
        slip_job_interrupt(live->job);
    catch_up(live);
}

SlipLiveLevel *slip_live_level_new(SlipDocument *document)
{
    static const SlipJobSteps steps = {make_task, work, finish, free_task};
    SlipLiveLevel *live = g_new0(SlipLiveLevel, 1);
    live->document = document;
    live->presets = slip_replay_allocate();
    live->job = slip_job_new(&steps, live);
    slip_listeners_init(&live->listeners);
    slip_document_listen(document, on_document_changed, live);
    return live;
}

void slip_live_level_free(SlipLiveLevel *live)
{
    slip_job_free(live->job);
    slip_document_unlisten(live->document, on_document_changed, live);
    g_hook_list_clear(&live->listeners);
    slip_trail_free(live->trail);
    slip_replay_free(live->run);
    slip_replay_free(live->presets);
    g_clear_error(&live->error);
    slip_level_unref(live->level);
    g_clear_pointer(&live->analysis, slip_analysis_unref);
    g_free(live);
}

void slip_live_level_listen(SlipLiveLevel *live, SlipLiveListener listener, void *data)
{
    slip_listeners_add(&live->listeners, listener, data);
}

void slip_live_level_unlisten(SlipLiveLevel *live, SlipLiveListener listener, void *data)
{
    slip_listeners_remove(&live->listeners, listener, data);
}

void slip_live_level_hold(SlipLiveLevel *live)
{
    live->holds++;
    catch_up(live);
}

void slip_live_level_release(SlipLiveLevel *live)
{
    g_return_if_fail(live->holds > 0);
    live->holds--;
}

void slip_live_level_prepare_frame(SlipLiveLevel *live)
{
    slip_job_flush(live->job);
    slip_job_wait_if_quick(live->job, PATIENCE_MICROSECONDS);
}

bool slip_live_level_is_current(const SlipLiveLevel *live)
{
    return slip_document_has_analysis(live->document, live->analysis) &&
           !slip_job_is_busy(live->job);
}

SlipLevel *slip_live_level_get(const SlipLiveLevel *live)
{
    return live->level;
}

const GError *slip_live_level_error(const SlipLiveLevel *live)
{
    return live->error;
}

void slip_live_level_set_run(SlipLiveLevel *live, const SlipReplay *script)
{
    SlipReplay *copy = script ? slip_replay_copy(script) : NULL;
    slip_replay_free(live->run);
    live->run = copy;
    live->preview.follows_trail = script;
    slip_job_cancel(live->job);
    if (script) {
        slip_job_queue(live->job);
    } else {
        catch_up(live);
        g_clear_pointer(&live->trail, slip_trail_free);
        slip_listeners_announce(&live->listeners, SLIP_LIVE_TRAIL);
    }
}

const SlipReplay *slip_live_level_run(const SlipLiveLevel *live)
{
    return live->run;
}

SlipTrail *slip_live_level_trail(const SlipLiveLevel *live)
{
    return live->trail;
}

const SlipPreviewState *slip_live_level_preview(const SlipLiveLevel *live)
{
    return &live->preview;
}

void slip_live_level_set_preview(SlipLiveLevel *live, SlipPreviewState preview)
{
    SlipPreviewState before = live->preview;
    live->preview = preview;
    if (preview.is_on && !before.is_on)
        catch_up(live);
    guint changes = 0;
    if (preview.has_view != before.has_view || preview.view.x != before.view.x ||
        preview.view.y != before.view.y)
        changes |= SLIP_LIVE_VIEW;
    if (preview.is_on != before.is_on || preview.is_running != before.is_running ||
        preview.follows_trail != before.follows_trail)
        changes |= SLIP_LIVE_MODE;
    if (changes || preview.moment != before.moment)
        slip_listeners_announce(&live->listeners, changes | SLIP_LIVE_MOMENT);
}

void slip_live_level_set_moment(SlipLiveLevel *live, uint32_t tick)
{
    SlipPreviewState preview = live->preview;
    preview.is_on = true;
    preview.is_running = false;
    preview.moment = tick;
    slip_live_level_set_preview(live, preview);
}

uint32_t slip_live_level_moment(const SlipLiveLevel *live)
{
    return live->preview.moment;
}

const SlipReplay *slip_live_level_presets(const SlipLiveLevel *live)
{
    return live->presets;
}

void slip_live_level_preset(SlipLiveLevel *live, const SlipRunOverride *override)
{
    if (override)
        slip_replay_add_override(live->presets, override);
    else
        slip_replay_forget_overrides(live->presets, 0);
    slip_listeners_announce(&live->listeners, SLIP_LIVE_PRESETS);
}
