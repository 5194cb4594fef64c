#include "core/document/guard.h"

#include "core/document/document_private.h"
#include "core/document/draft.h"
#include "core/document/outside.h"
#include "core/document/unsaved.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

/* Counted from the first change, not the last, so that steady painting gets drafts too. */
#define DRAFT_DELAY_MS 1000

/* Other programs save in several steps. */
#define SETTLE_DELAY_MS 200

struct SlipGuard {
    SlipDocument *document;
    SlipGuardListener listener;
    void *data;

    GThreadPool *writer; /* one thread, so that drafts are written and deleted in order */
    GAsyncQueue *failures;
    bool has_failed; /* the writer's own: one complaint is enough until a draft works again */
    char *drafted_level;
    guint draft_timer;

    GHashTable *monitors; /* path → GFileMonitor */
    GHashTable *touched;  /* paths to look at once they settle */
    guint settle_timer;
};

typedef struct {
    char *level_path;
    GPtrArray *files; /* SlipUnsavedFile; NULL deletes the draft */
} DraftJob;

static gboolean report_failure(void *data)
{
    SlipGuard *guard = data;
    g_autoptr(GError) error = g_async_queue_pop(guard->failures);
    g_autofree char *message =
        g_strdup_printf(_("No recovery draft could be written, so save often. %s"), error->message);

    guard->listener(SLIP_GUARD_FAILED, message, guard->data);
    return G_SOURCE_REMOVE;
}

/* Runs on the writer's thread. */
static void run_job(void *job_data, void *guard_data)
{
    g_autofree DraftJob *job = job_data;
    g_autofree char *level_path = job->level_path;
    g_autoptr(GPtrArray) files = job->files;
    SlipGuard *guard = guard_data;

    if (!files) {
        g_autofree char *path = slip_draft_path(level_path);
        g_unlink(path);
        return;
    }

    g_autoptr(GError) error = NULL;
    bool written = slip_draft_write(level_path, files, &error);
    if (!written && !guard->has_failed) {
        g_async_queue_push(guard->failures, g_steal_pointer(&error));
        g_idle_add(report_failure, guard);
    }
    guard->has_failed = !written;
}

static void start_writer(SlipGuard *guard)
{
    guard->writer = g_thread_pool_new(run_job, guard, 1, FALSE, NULL);
}

static void queue_job(SlipGuard *guard, const char *level_path, GPtrArray *files)
{
    DraftJob *job = g_new(DraftJob, 1);
    *job = (DraftJob){g_strdup(level_path), files};
    g_thread_pool_push(guard->writer, job, NULL);
}

static void delete_draft(SlipGuard *guard)
{
    g_autofree char *level_path = g_steal_pointer(&guard->drafted_level);
    if (level_path)
        queue_job(guard, level_path, NULL);
}

static void update_draft(SlipGuard *guard)
{
    const char *level_path = slip_document_path(guard->document);
    g_autoptr(GPtrArray) files = slip_unsaved_files(guard->document);
    bool has_work = files->len > 0;

    g_clear_handle_id(&guard->draft_timer, g_source_remove);
    if (has_work) {
        for (guint i = 0; i < files->len; i++)
            slip_unsaved_file_detach(files->pdata[i]);
        queue_job(guard, level_path, g_steal_pointer(&files));
    }
    if (!has_work || g_strcmp0(level_path, guard->drafted_level) != 0) {
        delete_draft(guard);
        guard->drafted_level = has_work ? g_strdup(level_path) : NULL;
    }
}

/* NULL when there is nothing to say. */
static char *take_outside(SlipGuard *guard, const char *path, SlipGuardEvent *event)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);

    switch (slip_document_take_outside(guard->document, path, &error)) {
    case SLIP_OUTSIDE_TAKEN:
        *event = SLIP_GUARD_RELOADED;
        return g_strdup_printf(_("“%s” changed on disk and was reloaded."), name);
    case SLIP_OUTSIDE_CONFLICT:
        *event = SLIP_GUARD_CONFLICT;
        return g_strdup_printf(_("“%s” changed on disk, and this level has unsaved changes."),
                               name);
    case SLIP_OUTSIDE_BROKEN:
        *event = SLIP_GUARD_FAILED;
        return g_strdup_printf(_("“%s” changed on disk, but cannot be read. %s"), name,
                               error->message);
    default:
        return NULL;
    }
}

static gboolean on_settled(void *data)
{
    SlipGuard *guard = data;
    if (guard->document->history.open_marks->len > 0)
        return G_SOURCE_CONTINUE; /* until the gesture is over */

    g_auto(GStrv) paths = (char **)g_hash_table_get_keys_as_array(guard->touched, NULL);
    g_hash_table_steal_all(guard->touched);
    guard->settle_timer = 0;

    /* Of several files that changed together, the gravest speaks for all. */
    g_autofree char *message = NULL;
    SlipGuardEvent gravest = SLIP_GUARD_RELOADED;
    for (char **path = paths; *path; path++) {
        SlipGuardEvent event = SLIP_GUARD_RELOADED;
        g_autofree char *said = take_outside(guard, *path, &event);
        if (said && (gravest == SLIP_GUARD_RELOADED || event == SLIP_GUARD_CONFLICT)) {
            SLIP_TRADE(char *, message, said);
            gravest = event;
        }
    }
    if (message)
        guard->listener(gravest, message, guard->data);
    return G_SOURCE_REMOVE;
}

static void touch(SlipGuard *guard, const char *path)
{
    g_hash_table_add(guard->touched, g_strdup(path));
    g_clear_handle_id(&guard->settle_timer, g_source_remove);
    guard->settle_timer = g_timeout_add(SETTLE_DELAY_MS, on_settled, guard);
}

static void on_file_event(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                          SlipGuard *guard)
{
    touch(guard, g_object_get_data(G_OBJECT(monitor), "path"));
}

static void free_monitor(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void watch(void *path, void *value, void *data)
{
    SlipGuard *guard = data;
    if (g_hash_table_contains(guard->monitors, path))
        return;

    /* A file that cannot be watched is still checked before a save overwrites it. */
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;

    char *key = g_strdup(path);
    g_object_set_data(G_OBJECT(monitor), "path", key);
    g_signal_connect(monitor, "changed", G_CALLBACK(on_file_event), guard);
    g_hash_table_insert(guard->monitors, key, monitor);
}

static void watch_dependencies(SlipGuard *guard)
{
    g_autoptr(GHashTable) paths = slip_document_dependencies(guard->document);
    g_hash_table_foreach(paths, watch, guard);
}

static gboolean on_draft_due(void *data)
{
    SlipGuard *guard = data;
    guard->draft_timer = 0;
    update_draft(guard);

    /* Any edit to an object may have named another file. */
    watch_dependencies(guard);
    return G_SOURCE_REMOVE;
}

static void on_change(const SlipChange *change, void *data)
{
    SlipGuard *guard = data;

    if (change->kinds & (SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS | SLIP_CHANGED_FILES))
        watch_dependencies(guard);

    if (change->kinds & SLIP_CHANGED_STATUS && !slip_document_is_modified(guard->document))
        update_draft(guard);
    else if (guard->draft_timer == 0)
        guard->draft_timer = g_timeout_add(DRAFT_DELAY_MS, on_draft_due, guard);
}

SlipGuard *slip_guard_new(SlipDocument *document, SlipGuardListener listener, void *data)
{
    SlipGuard *guard = g_new(SlipGuard, 1);
    *guard = (SlipGuard){
        .document = document,
        .listener = listener,
        .data = data,
        .failures = g_async_queue_new_full((GDestroyNotify)g_error_free),
        .drafted_level = g_strdup(slip_document_path(document)),
        .monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_monitor),
        .touched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    start_writer(guard);
    watch_dependencies(guard);
    slip_document_listen(document, on_change, guard);

    /* Restored work may be older than the files under it. */
    g_autoptr(GPtrArray) restored = slip_unsaved_files(document);
    for (guint i = 0; i < restored->len; i++)
        touch(guard, ((const SlipUnsavedFile *)restored->pdata[i])->path);
    return guard;
}

void slip_guard_flush(SlipGuard *guard)
{
    update_draft(guard);
    g_thread_pool_free(guard->writer, FALSE, TRUE);
    start_writer(guard);
}

void slip_guard_free(SlipGuard *guard)
{
    if (!guard)
        return;

    slip_document_unlisten(guard->document, on_change, guard);
    delete_draft(guard);
    g_thread_pool_free(guard->writer, FALSE, TRUE);
    while (g_source_remove_by_user_data(guard))
        continue;

    g_async_queue_unref(guard->failures);
    g_hash_table_unref(guard->monitors);
    g_hash_table_unref(guard->touched);
    g_free(guard);
}
