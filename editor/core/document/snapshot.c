/* Snapshots. Taking one only copies the model: the thread that first reads a file prints it. */
#include "core/document/unsaved.h"

typedef struct {
    SlipFiles *disk;
    GPtrArray *files; /* SlipUnsavedFile, detached. Of two with one path, the later counts */
    GMutex printing;
} Snapshot;

static SlipUnsavedFile *find_file(const Snapshot *snapshot, const char *path)
{
    for (guint i = snapshot->files->len; i > 0; i--) {
        SlipUnsavedFile *file = snapshot->files->pdata[i - 1];
        if (g_str_equal(file->path, path))
            return file;
    }
    return NULL;
}

static GBytes *read_file(void *data, const char *path, GError **error)
{
    Snapshot *snapshot = data;
    SlipUnsavedFile *file = find_file(snapshot, path);
    if (!file)
        return slip_files_read(snapshot->disk, path, error);

    g_mutex_lock(&snapshot->printing);
    if (!file->bytes)
        file->bytes = slip_unsaved_file_write(file);
    g_mutex_unlock(&snapshot->printing);
    return g_bytes_ref(file->bytes);
}

static bool file_exists(void *data, const char *path)
{
    const Snapshot *snapshot = data;
    return find_file(snapshot, path) || slip_files_exists(snapshot->disk, path);
}

static char *canonicalize(void *data, const char *path)
{
    return slip_files_resolve(((Snapshot *)data)->disk, NULL, path);
}

static void free_snapshot(void *data)
{
    Snapshot *snapshot = data;
    slip_files_unref(snapshot->disk);
    g_ptr_array_unref(snapshot->files);
    g_mutex_clear(&snapshot->printing);
    g_free(snapshot);
}

SlipFiles *slip_documents_freeze(SlipDocument *const *documents, size_t count)
{
    static const SlipFilesMethods methods = {read_file, file_exists, canonicalize, free_snapshot};
    Snapshot *snapshot = g_new(Snapshot, 1);

    snapshot->disk = slip_files_new_disk();
    snapshot->files = g_ptr_array_new_with_free_func((GDestroyNotify)slip_unsaved_file_free);
    g_mutex_init(&snapshot->printing);
    for (size_t i = 0; i < count; i++)
        g_ptr_array_extend_and_steal(snapshot->files, slip_unsaved_files(documents[i]));
    for (guint i = 0; i < snapshot->files->len; i++)
        slip_unsaved_file_detach(snapshot->files->pdata[i]);
    return slip_files_new(&methods, snapshot);
}

SlipFiles *slip_document_freeze(SlipDocument *document)
{
    return slip_documents_freeze(&document, 1);
}
