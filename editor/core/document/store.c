/* The table of shared files, and how a change to one reaches every level. */
#include "core/document/document_private.h"
#include "core/document/level_files.h"

SlipStore *slip_store_new(SlipNewsListener listener, void *data)
{
    SlipStore *store = g_new(SlipStore, 1);
    *store = (SlipStore){
        .documents = g_ptr_array_new(),
        .files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
                                       (GDestroyNotify)slip_open_file_free),
        .disk = slip_files_new_disk(),
        .drafts = slip_store_start_drafts(store),
        .listener = listener,
        .data = data,
    };
    return store;
}

void slip_store_free(SlipStore *store)
{
    g_assert(store->documents->len == 0);
    slip_store_flush_drafts(store);
    slip_store_leave_drafts(store);
    g_clear_handle_id(&store->settle_timer, g_source_remove);
    g_clear_handle_id(&store->draft_timer, g_source_remove);
    g_clear_pointer(&store->frozen, slip_files_unref);
    slip_files_unref(store->disk);
    g_hash_table_unref(store->files);
    g_ptr_array_unref(store->documents);
    g_free(store);
}

void slip_store_tell(const SlipStore *store, SlipNewsKind kind, const char *message)
{
    if (store->listener)
        store->listener(kind, message, store->data);
}

SlipDocument *slip_store_find(const SlipStore *store, const char *path)
{
    g_autofree char *resolved = slip_files_resolve(store->disk, NULL, path);

    for (guint i = 0; i < store->documents->len; i++) {
        SlipDocument *document = store->documents->pdata[i];
        if (g_str_equal(document->file->path, resolved))
            return document;
    }
    return NULL;
}

SlipDocument *slip_store_level_of(const SlipStore *store, const SlipOpenFile *file)
{
    for (guint i = 0; i < store->documents->len; i++) {
        SlipDocument *document = store->documents->pdata[i];
        if (document->file == file)
            return document;
    }
    return NULL;
}

SlipOpenFile *slip_store_open_file(SlipStore *store, const char *path, SlipFileRole role)
{
    return slip_open_file_new(path, role, slip_store_check_soon, store);
}

SlipFileRole slip_file_role(const char *path)
{
    bool is_media = slip_path_has_extension(path, ".png") || slip_path_has_extension(path, ".wav");
    return is_media ? SLIP_FILE_MEDIA : SLIP_FILE_SHARED;
}

SlipOpenFile *slip_document_hold(SlipDocument *document, const char *path, SlipFileRole role)
{
    SlipStore *store = document->store;
    SlipOpenFile *file = g_hash_table_lookup(store->files, path);

    if (!file) {
        bool is_project = g_str_has_suffix(path, "/" SLIP_PROJECT_FILE_NAME);
        file = slip_store_open_file(store, path, is_project ? SLIP_FILE_PROJECT : role);
        g_hash_table_insert(store->files, file->path, file);
        g_clear_pointer(&store->frozen, slip_files_unref);
    }
    g_hash_table_add(document->held, file);
    return file;
}

static gboolean is_unheld(void *path, void *file, void *data)
{
    const GPtrArray *documents = ((SlipStore *)data)->documents;

    for (guint i = 0; i < documents->len; i++) {
        if (g_hash_table_contains(((SlipDocument *)documents->pdata[i])->held, file))
            return false;
    }
    return true;
}

static void forget_editor(void *file, void *value, void *document)
{
    g_ptr_array_remove(((SlipOpenFile *)file)->editors, document);
}

void slip_document_release_files(SlipDocument *document)
{
    SlipStore *store = document->store;

    g_hash_table_foreach(document->held, forget_editor, document);
    g_hash_table_remove_all(document->held);
    g_hash_table_foreach_remove(store->files, is_unheld, store);
    g_clear_pointer(&store->frozen, slip_files_unref);
}

static void add_contents(void *path, void *value, void *table)
{
    const SlipOpenFile *file = value;
    bool is_kept = file->role == SLIP_FILE_SHARED && file->contents;

    if (is_kept || slip_open_file_is_unsaved(file))
        g_hash_table_insert(table, g_strdup(path), slip_contents_ref(file->contents));
}

static GHashTable *list_contents(const SlipStore *store)
{
    GHashTable *table = slip_contents_table_new();
    g_hash_table_foreach(store->files, add_contents, table);
    for (guint i = 0; i < store->documents->len; i++) {
        const SlipDocument *document = store->documents->pdata[i];
        if (document->tried_project)
            g_hash_table_insert(table, g_strdup(document->tried_path),
                                slip_contents_ref(document->tried_project));
    }
    return table;
}

void slip_document_try_project(SlipDocument *document, const char *path, GBytes *bytes)
{
    if (!bytes && !document->tried_project)
        return;

    g_free(document->tried_path);
    slip_contents_unref(document->tried_project);
    document->tried_path = bytes ? g_strdup(path) : NULL;
    document->tried_project = bytes ? slip_contents_of_bytes(bytes) : NULL;
    slip_store_note(document->store, SLIP_CHANGED_FILES);
    slip_document_publish(document);
}

SlipFiles *slip_store_files(SlipStore *store)
{
    if (!store->frozen)
        store->frozen = slip_files_new_frozen(list_contents(store));
    return slip_files_ref(store->frozen);
}

static GBytes *read_live(void *store, const char *path, GError **error)
{
    g_autoptr(SlipFiles) files = slip_store_files(store);
    return slip_files_read(files, path, error);
}

static bool exists_live(void *store, const char *path)
{
    g_autoptr(SlipFiles) files = slip_store_files(store);
    return slip_files_exists(files, path);
}

SlipFiles *slip_store_live_files(SlipStore *store)
{
    static const SlipFilesMethods methods = {.read = read_live, .exists = exists_live};
    return slip_files_new(&methods, store);
}

SlipFiles *slip_store_files_with(SlipStore *store, const char *path, GBytes *bytes)
{
    g_autoptr(GHashTable) contents = slip_files_contents_new();
    g_autoptr(SlipFiles) files = slip_store_files(store);

    g_hash_table_insert(contents, g_strdup(path), g_bytes_ref(bytes));
    return slip_files_new_overlay(contents, files);
}

GList *slip_store_list(const SlipStore *store)
{
    GList *files = g_hash_table_get_values(store->files);

    for (guint i = 0; i < store->documents->len; i++)
        files = g_list_append(files, ((SlipDocument *)store->documents->pdata[i])->file);
    return files;
}

void slip_store_note(SlipStore *store, guint kinds)
{
    g_clear_pointer(&store->frozen, slip_files_unref);
    for (guint i = 0; i < store->documents->len; i++)
        ((SlipDocument *)store->documents->pdata[i])->pending.kinds |= kinds;
}

static SlipFiles *freeze(const SlipStore *store, const SlipDocument *left_out)
{
    GHashTable *table = list_contents(store);

    for (guint i = 0; i < store->documents->len; i++) {
        SlipDocument *level = store->documents->pdata[i];
        if (level != left_out && slip_open_file_is_unsaved(level->file))
            g_hash_table_insert(table, g_strdup(level->file->path),
                                slip_contents_ref(slip_document_contents(level)));
    }
    return slip_files_new_frozen(table);
}

SlipFiles *slip_document_freeze(SlipDocument *document)
{
    return freeze(document->store, NULL);
}

SlipFiles *slip_document_freeze_others(SlipDocument *document)
{
    return freeze(document->store, document);
}

void slip_store_spread(SlipStore *store, SlipOpenFile *file, const SlipDocument *author)
{
    g_free(file->author);
    file->author = author ? g_strdup(author->file->path) : NULL;
    g_clear_pointer(&store->frozen, slip_files_unref);

    for (guint i = 0; i < store->documents->len; i++) {
        SlipDocument *document = store->documents->pdata[i];
        bool is_user = document->map && (g_hash_table_contains(document->held, file) ||
                                         slip_document_uses(document, file));
        if (is_user && slip_contents_tileset(file->contents)) {
            slip_document_share_tilesets(document);
            document->pending.kinds |= SLIP_CHANGED_TILESETS;
        } else if (is_user) {
            document->pending.kinds |= SLIP_CHANGED_FILES;
        }
        if (document != author) {
            document->pending.kinds |= SLIP_CHANGED_STATUS;
            /* A step that went on would span this change, and take it back when it is undone. */
            g_clear_pointer(&document->history.merge_key, g_free);
        }
    }
}
