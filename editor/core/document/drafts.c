/* Which unsaved work goes into drafts, and when, and how it comes back. */
#include "core/document/document_private.h"

#include "core/document/level_files.h"
#include "core/document/saving.h"
#include "core/files/recovery.h"

/* Counted from the first change, not the last, so that steady painting gets drafts too. */
#define DRAFT_DELAY_MS 1000

/* A file that several levels use is drafted once, for a level whose work is in it. */
static bool is_drafted_by(const SlipOpenFile *file, const SlipDocument *document,
                          GHashTable *drafted)
{
    bool has_work = slip_open_file_is_edited(file) || file->disk_state == SLIP_DISK_GONE;
    bool is_own = file->editors->len == 0 || g_ptr_array_find(file->editors, document, NULL);
    return has_work && is_own && g_hash_table_add(drafted, (void *)file);
}

static GPtrArray *list_drafts(void *data)
{
    const SlipStore *store = data;
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)slip_draft_free);
    g_autoptr(GHashTable) drafted = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < store->documents->len; i++) {
        SlipDocument *document = store->documents->pdata[i];
        g_autoptr(GPtrArray) files = document->map ? slip_document_unsaved_files(document) : NULL;
        for (guint j = 0; files && j < files->len; j++) {
            SlipOpenFile *file = files->pdata[j];
            if (!is_drafted_by(file, document, drafted))
                continue;
            SlipDraft draft = {
                .path = file->path,
                .checksum = file->checksum,
                .level = document->file->path,
                .project = document->project_folder,
                .project_id = document->project_id,
                .contents =
                    file == document->file ? slip_document_contents(document) : file->contents,
            };
            if (draft.contents)
                g_ptr_array_add(drafts, slip_draft_copy(&draft));
        }
    }
    return drafts;
}

static void report_failure(void *store, const GError *error)
{
    g_autofree char *message =
        g_strdup_printf(_("No recovery draft could be written, so save often. %s"), error->message);
    slip_store_tell(store, SLIP_NEWS_FAILURE, message);
}

SlipDraftWriter *slip_store_start_drafts(SlipStore *store)
{
    return slip_draft_writer_new((SlipDraftSource){list_drafts, report_failure}, store);
}

static gboolean on_drafts_due(void *data)
{
    SlipStore *store = data;

    store->draft_timer = 0;
    if (store->drafts)
        slip_draft_writer_update(store->drafts);

    /* An edit may have named another file, and an undo may have ended a conflict. */
    for (guint i = 0; i < store->documents->len; i++)
        slip_document_watch(store->documents->pdata[i]);
    slip_store_check_disk(store);
    return G_SOURCE_REMOVE;
}

void slip_store_update_drafts(SlipStore *store)
{
    if (store->draft_timer == 0 && !store->is_scratch)
        store->draft_timer = g_timeout_add(DRAFT_DELAY_MS, on_drafts_due, store);
}

void slip_store_flush_drafts(SlipStore *store)
{
    if (store->drafts)
        slip_draft_writer_flush(store->drafts);
}

void slip_store_leave_drafts(SlipStore *store)
{
    g_clear_pointer(&store->drafts, slip_draft_writer_free);
}

const GPtrArray *slip_document_other_drafts(const SlipDocument *document)
{
    return document->other_drafts;
}

void slip_document_find_project_folder(SlipDocument *document)
{
    g_autofree char *project = slip_project_find(document->store->disk, document->file->path);

    g_free(document->project_folder);
    g_free(document->project_id);
    document->project_folder = g_path_get_dirname(project ? project : document->file->path);
    document->project_id = slip_folder_id(document->project_folder);
}

static void report_unreadable(const SlipStore *store, const GError *error)
{
    g_autofree char *message =
        g_strdup_printf(_("A recovery draft cannot be read. %s"), error->message);
    slip_store_tell(store, SLIP_NEWS_FAILURE, message);
}

static bool restore(SlipDocument *document, SlipOpenFile *file, SlipDraft *draft, GError **error)
{
    if (!slip_draft_load(draft, error))
        return false;

    /* The editor may have stopped between saving a file and deleting its draft. */
    GBytes *bytes = slip_contents_bytes(draft->contents);
    g_autofree char *checksum = slip_checksum_of_bytes(bytes);
    if (g_str_equal(checksum, file->checksum))
        return true;

    if (file == document->file) {
        if (!slip_document_load(document, file->path, bytes, error))
            return false;
    } else {
        SlipContents *contents = slip_store_parse(document->store, file, bytes, NULL, error);
        if (!contents)
            return false;
        slip_open_file_set_contents(file, contents);
        g_ptr_array_add(file->editors, document);
    }

    /* If the file has changed since the draft was written, that is a conflict like any other. */
    file->revision = slip_revision_new();
    file->saved_revision = SLIP_REVISION_NONE;
    file->is_recovered = true;
    SLIP_TRADE(char *, file->checksum, draft->checksum);
    slip_open_file_distrust(file);
    if (file != document->file) {
        slip_store_spread(document->store, file, document);
        slip_store_rebuild_maps(document->store, file, false);
    }
    return true;
}

/* A file that has unsaved work already keeps it, and the draft waits for another time. */
static void recover_file(SlipDocument *document, SlipOpenFile *file, SlipDraft *draft)
{
    g_autoptr(GError) error = NULL;

    if (slip_open_file_is_edited(file) || !document->store->drafts)
        return;
    if (restore(document, file, draft, &error)) {
        slip_draft_writer_adopt(document->store->drafts, draft);
    } else {
        slip_draft_set_aside(draft->location);
        report_unreadable(document->store, error);
    }
}

static gboolean is_draft_of(const void *draft, const void *path)
{
    return g_str_equal(((const SlipDraft *)draft)->path, path);
}

/* A level recovers its own drafts, and those whose level is no more. */
static void recover_shared_files(SlipDocument *document, GPtrArray *drafts)
{
    for (guint i = 0; i < drafts->len; i++) {
        SlipDraft *draft = drafts->pdata[i];
        bool is_of_other =
            !g_str_equal(draft->level, document->file->path) &&
            (g_file_test(draft->level, G_FILE_TEST_EXISTS) ||
             g_ptr_array_find_with_equal_func(drafts, draft->level, is_draft_of, NULL));
        if (is_of_other && !g_ptr_array_find_with_equal_func(document->other_drafts, draft->level,
                                                             g_str_equal, NULL))
            g_ptr_array_add(document->other_drafts, g_strdup(draft->level));
        else if (!is_of_other && !is_draft_of(draft, document->file->path))
            recover_file(document,
                         slip_document_hold(document, draft->path, slip_file_role(draft->path)),
                         draft);
    }
}

static SlipRecovery *find_drafts(SlipDocument *document)
{
    g_autoptr(SlipProject) project = slip_document_project(document);
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(levels, g_strdup(document->file->path));
    for (guint i = 0; i < project->levels->len; i++)
        g_ptr_array_add(levels, slip_project_level_path(project, document->store->disk, i));
    return slip_recovery_new(document->project_folder, levels);
}

bool slip_document_read(SlipDocument *document, GError **error)
{
    SlipOpenFile *file = document->file;

    slip_document_find_project_folder(document);
    g_autoptr(SlipRecovery) recovery = find_drafts(document);
    if (recovery->error)
        report_unreadable(document->store, recovery->error);

    guint newest = 0;
    if (g_ptr_array_find_with_equal_func(recovery->drafts, file->path, is_draft_of, &newest))
        recover_file(document, file, recovery->drafts->pdata[newest]);

    /* Where there is nothing to read, a second try says why. */
    g_autoptr(GBytes) bytes = NULL;
    if (!document->map)
        bytes = file->contents ? g_bytes_ref(slip_contents_bytes(file->contents))
                               : slip_read_disk(file->path, error);
    if (!document->map && !(bytes && slip_document_load(document, file->path, bytes, error)))
        return false;

    /* Only now, or a level that cannot be opened would take these drafts down with it. */
    recover_shared_files(document, recovery->drafts);
    return true;
}
