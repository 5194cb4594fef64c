#include "core/play/live_level.h"

#include "core/base/listeners.h"

typedef struct {
    SlipLiveLevel *live; /* NULL once that is freed. Only the main thread looks */
    SlipFiles *files;
    char *path;
    SlipReplay *script; /* may be NULL */
    guint run_number;
    GCancellable *cancellable;

    SlipLevel *level; /* given, or else made from the files */
    GError *error;
    SlipTrail *trail;
} Job;

struct SlipLiveLevel {
    SlipDocument *document;
    SlipFilesSource source;
    void *source_data;
    SlipListeners listeners;
    guint holds;
    SlipPreviewState preview;

    SlipLevel *level;
    GError *error;
    SlipReplay *run;
    guint run_number;
    SlipTrail *trail;

    bool level_is_stale, trail_is_stale;
    guint idle;
    Job *job;
    bool last_job_was_cancelled;
};

static SlipLevel *load_level(SlipFiles *files, const char *path, GError **error)
{
    g_autoptr(SlipGame) game = slip_game_open_files(files, path, error);
    return game ? slip_game_load_level(game, 0, error) : NULL;
}

SlipLevel *slip_live_level_load(const SlipLiveLevel *live, GError **error)
{
    g_autoptr(SlipFiles) files = live->source(live->source_data);
    return load_level(files, slip_document_path(live->document), error);
}

static void job_free(void *data)
{
    Job *job = data;
    slip_trail_free(job->trail);
    g_clear_error(&job->error);
    slip_level_unref(job->level);
    g_object_unref(job->cancellable);
    slip_replay_free(job->script);
    g_free(job->path);
    g_clear_pointer(&job->files, slip_files_unref);
    g_free(job);
}

static void work(GTask *task, void *source, void *data, GCancellable *unused)
{
    Job *job = data;
    if (job->files)
        job->level = load_level(job->files, job->path, &job->error);
    if (job->level && job->script)
        job->trail = slip_trail_new(job->level, job->script, job->cancellable);
    g_task_return_boolean(task, true);
}

static void call_listener(GHook *hook, void *changes)
{
    ((SlipLiveListener)hook->func)(GPOINTER_TO_UINT(changes), hook->data);
}

static void announce(SlipLiveLevel *live, guint changes)
{
    g_hook_list_marshal(&live->listeners, true, call_listener, GUINT_TO_POINTER(changes));
}

static void schedule(SlipLiveLevel *live);

/* The results change places with what they replace, which is freed with the job. */
static void on_job_done(GObject *source, GAsyncResult *result, void *data)
{
    Job *job = data;
    SlipLiveLevel *live = job->live;
    if (!live)
        return;
    live->job = NULL;
    live->last_job_was_cancelled = job->level && job->script && !job->trail;

    guint changes = 0;
    if (job->files) {
        g_clear_error(&live->error);
        live->error = g_steal_pointer(&job->error);
        changes |= SLIP_LIVE_LEVEL;
    }
    if (job->level) {
        SlipLevel *before = live->level;
        live->level = job->level;
        job->level = before;
    }
    if (job->trail && job->run_number == live->run_number) {
        SlipTrail *before = live->trail;
        live->trail = job->trail;
        job->trail = before;
        changes |= SLIP_LIVE_TRAIL;
    }
    schedule(live);
    if (changes)
        announce(live, changes);
}

static gboolean start_job(void *data)
{
    SlipLiveLevel *live = data;
    Job *job = g_new0(Job, 1);
    job->live = live;
    job->path = g_strdup(slip_document_path(live->document));
    job->script = live->run ? slip_replay_copy(live->run) : NULL;
    job->run_number = live->run_number;
    job->cancellable = g_cancellable_new();
    if (live->level_is_stale || !live->level)
        job->files = live->source(live->source_data);
    else
        job->level = slip_level_ref(live->level);

    live->idle = 0;
    live->job = job;
    live->level_is_stale = live->trail_is_stale = false;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_job_done, job);
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, work);
    return G_SOURCE_REMOVE;
}

static void schedule(SlipLiveLevel *live)
{
    bool has_work =
        (live->level_is_stale && live->holds > 0) || (live->trail_is_stale && live->run);
    /* Ahead of drawing, which a drag would otherwise never let up from. */
    if (has_work && !live->job && !live->idle)
        live->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, start_job, live, NULL);
}

void slip_live_level_invalidate(SlipLiveLevel *live)
{
    live->level_is_stale = live->trail_is_stale = true;
    /* Never two in a row, or the trail would stand still for as long as a drag goes on. */
    if (live->job && !live->last_job_was_cancelled)
        g_cancellable_cancel(live->job->cancellable);
    schedule(live);
}

static void on_document_changed(const SlipChange *change, void *data)
{
    if (change->kinds & ~SLIP_CHANGED_STATUS)
        slip_live_level_invalidate(data);
}

SlipLiveLevel *slip_live_level_new(SlipDocument *document, SlipFilesSource source, void *data)
{
    SlipLiveLevel *live = g_new0(SlipLiveLevel, 1);
    live->document = document;
    live->source = source;
    live->source_data = data;
    live->level_is_stale = true;
    slip_listeners_init(&live->listeners);
    slip_document_listen(document, on_document_changed, live);
    return live;
}

void slip_live_level_free(SlipLiveLevel *live)
{
    if (live->job) {
        g_cancellable_cancel(live->job->cancellable);
        live->job->live = NULL;
    }
    g_clear_handle_id(&live->idle, g_source_remove);
    slip_document_unlisten(live->document, on_document_changed, live);
    g_hook_list_clear(&live->listeners);
    slip_trail_free(live->trail);
    slip_replay_free(live->run);
    g_clear_error(&live->error);
    slip_level_unref(live->level);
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
    schedule(live);
}

void slip_live_level_release(SlipLiveLevel *live)
{
    g_return_if_fail(live->holds > 0);
    live->holds--;
}

bool slip_live_level_is_current(const SlipLiveLevel *live)
{
    return !live->level_is_stale && !live->job && !live->idle;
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
    live->run_number++;
    live->preview.follows_trail = script;
    live->trail_is_stale = true;
    if (live->job)
        g_cancellable_cancel(live->job->cancellable);
    schedule(live);

    if (!script) {
        g_clear_pointer(&live->trail, slip_trail_free);
        announce(live, SLIP_LIVE_TRAIL);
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
    guint changes = 0;
    if (preview.has_view != before.has_view || preview.view.x != before.view.x ||
        preview.view.y != before.view.y)
        changes |= SLIP_LIVE_VIEW;
    if (preview.is_on != before.is_on || preview.is_running != before.is_running ||
        preview.follows_trail != before.follows_trail)
        changes |= SLIP_LIVE_MODE;
    if (changes || preview.moment != before.moment)
        announce(live, changes | SLIP_LIVE_MOMENT);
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
