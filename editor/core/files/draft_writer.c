#include "core/files/draft_writer.h"

#include "core/base/job.h"

#include <glib/gstdio.h>

struct SlipDraftWriter {
    SlipDraftSource source;
    void *owner;
    SlipJob *job;
    char *folder;
    int lock;            /* -1 until the first draft */
    GHashTable *written; /* path → the SlipDraft that the folder holds, or NULL if it is unknown */
    bool has_failed;
};

typedef struct {
    SlipDraftWriter *writer; /* the thread has it to itself, for all else waits for the job */
    GPtrArray *drafts;
    GError *error;
} Task;

static void free_draft(void *draft)
{
    if (draft)
        slip_draft_free(draft);
}

static void lock_folder(SlipDraftWriter *writer)
{
    if (writer->lock < 0)
        writer->lock = slip_drafts_lock(writer->folder);
}

static void *make_task(void *data)
{
    SlipDraftWriter *writer = data;
    Task task = {writer, writer->source.list(writer->owner), NULL};
    return g_memdup2(&task, sizeof task);
}

static bool is_written(const SlipDraftWriter *writer, const SlipDraft *draft)
{
    const SlipDraft *old = g_hash_table_lookup(writer->written, draft->path);
    return old && old->contents == draft->contents && g_str_equal(old->level, draft->level) &&
           g_str_equal(old->checksum, draft->checksum);
}

static gboolean delete_unless_wanted(void *path, void *draft, void *data)
{
    const Task *task = data;
    for (guint i = 0; i < task->drafts->len; i++) {
        if (g_str_equal(((const SlipDraft *)task->drafts->pdata[i])->path, path))
            return false;
    }

    g_autofree char *location = slip_draft_location(task->writer->folder, path);
    g_unlink(location);
    return true;
}

static void work(void *data, GCancellable *cancellable)
{
    Task *task = data;
    SlipDraftWriter *writer = task->writer;

    for (guint i = 0; i < task->drafts->len; i++) {
        const SlipDraft *draft = task->drafts->pdata[i];
        if (is_written(writer, draft))
            continue;
        lock_folder(writer);
        if (slip_draft_write(draft, writer->folder, task->error ? NULL : &task->error))
            g_hash_table_insert(writer->written, g_strdup(draft->path), slip_draft_copy(draft));
    }
    /* Last, because the work may have moved from one path to another. */
    g_hash_table_foreach_remove(writer->written, delete_unless_wanted, task);
}

static void finish(void *data, void *task_data)
{
    SlipDraftWriter *writer = data;
    const Task *task = task_data;

    if (task->error && !writer->has_failed)
        writer->source.failed(writer->owner, task->error);
    writer->has_failed = task->error != NULL;
}

static void free_task(void *data)
{
    Task *task = data;
    g_ptr_array_unref(task->drafts);
    g_clear_error(&task->error);
    g_free(task);
}

SlipDraftWriter *slip_draft_writer_new(SlipDraftSource source, void *owner)
{
    static const SlipJobSteps steps = {make_task, work, finish, free_task};
    g_autofree char *root = slip_drafts_root();
    g_autofree char *name = g_uuid_string_random();
    SlipDraftWriter *writer = g_new(SlipDraftWriter, 1);

    *writer = (SlipDraftWriter){
        .source = source,
        .owner = owner,
        .job = slip_job_new(&steps, writer),
        .folder = g_build_filename(root, name, NULL),
        .lock = -1,
        .written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_draft),
    };
    return writer;
}

void slip_draft_writer_free(SlipDraftWriter *writer)
{
    slip_job_wait(writer->job);
    slip_job_free(writer->job);
    if (writer->lock >= 0)
        slip_drafts_release(writer->folder, writer->lock);
    g_hash_table_unref(writer->written);
    g_free(writer->folder);
    g_free(writer);
}

void slip_draft_writer_update(SlipDraftWriter *writer)
{
    slip_job_start(writer->job);
}

void slip_draft_writer_flush(SlipDraftWriter *writer)
{
    slip_job_start(writer->job);
    slip_job_wait(writer->job);
}

void slip_draft_writer_adopt(SlipDraftWriter *writer, const SlipDraft *draft)
{
    g_autofree char *location = slip_draft_location(writer->folder, draft->path);

    slip_job_wait(writer->job);
    lock_folder(writer);
    if (g_rename(draft->location, location) == 0)
        g_hash_table_insert(writer->written, g_strdup(draft->path), NULL);
}
