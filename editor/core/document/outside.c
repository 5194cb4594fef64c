/* What the store does when a file changes, goes or comes back outside the editor. */
#include "core/document/document_private.h"

#include "core/document/level_files.h"

/* Other programs save in several steps. */
#define SETTLE_DELAY_MS 200

/* Whether two readings of a map agree. Those that shared an id in the file get their own by count.
 */
static bool have_same_ids(const SlipMap *a, const SlipMap *b)
{
    const SlipLayer *other = b->root;

    for (const SlipLayer *layer = a->root; layer; layer = slip_layer_next(layer)) {
        if (layer->id != other->id)
            return false;
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            if (((SlipObject *)layer->objects->pdata[i])->id !=
                ((SlipObject *)other->objects->pdata[i])->id)
                return false;
        }
        other = slip_layer_next(other);
    }
    return true;
}

static bool was_loaded_with_fault(const SlipDocument *document, const SlipOpenFile *file)
{
    for (guint i = 0; i < document->load_problems->len; i++) {
        const SlipProblem *problem = document->load_problems->pdata[i];
        if (problem->severity == SLIP_SEVERITY_ERROR || g_strcmp0(problem->file, file->path) == 0)
            return true;
    }
    return false;
}

void slip_store_rebuild_maps(SlipStore *store, const SlipOpenFile *file, bool is_shallow)
{
    for (guint i = 0; i < store->documents->len; i++) {
        SlipDocument *document = store->documents->pdata[i];
        if (!document->map || !slip_document_is_built_from(document, file) ||
            (is_shallow && !was_loaded_with_fault(document, file)))
            continue;
        g_autofree char *path = g_strdup(document->map->path);
        g_autoptr(SlipContents) own = slip_contents_of_map(document->map, path, document->format);
        g_autoptr(SlipMap) before = slip_map_copy(document->map);
        slip_document_load(document, path, slip_contents_bytes(own), NULL);
        if (!have_same_ids(before, document->map))
            slip_document_forget_history(document);
    }
}

/* An image's size decides how its tilesets are cut. */
static void cut_tileset_again(void *path, void *value, void *store)
{
    SlipOpenFile *file = value;
    SlipContents *contents =
        slip_contents_tileset(file->contents)
            ? slip_store_parse(store, file, slip_contents_bytes(file->contents), NULL, NULL)
            : NULL;
    if (contents)
        slip_open_file_set_contents(file, contents);
}

/* Makes what the disk holds, which with NULL is no file, the editor's copy. */
static bool take(SlipStore *store, SlipOpenFile *file, GBytes *bytes, GError **error)
{
    SlipDocument *level = slip_store_level_of(store, file);
    g_autoptr(SlipProblems) problems = slip_problems_new();
    SlipRect picture = file->picture;

    if (level) {
        if (!slip_document_load(level, file->path, bytes, error))
            return false;
        slip_document_forget_history(level);
    } else if (file->role != SLIP_FILE_MEDIA || file->contents) {
        SlipContents *contents =
            bytes ? slip_store_parse(store, file, bytes, problems, error) : NULL;
        if (bytes && !contents)
            return false;
        slip_open_file_set_contents(file, contents);
    }

    /* Back at what was saved, a step that was made from there can be redone. */
    g_autofree char *checksum = slip_checksum_of_bytes(bytes);
    bool is_as_saved =
        file->saved_revision != SLIP_REVISION_NONE && g_str_equal(checksum, file->checksum);
    file->revision = is_as_saved ? file->saved_revision : slip_revision_new();
    slip_open_file_agree(file, bytes);
    if (level)
        return true;

    bool is_shallow = slip_contents_tileset(file->contents) && problems->len == 0;
    if (file->role == SLIP_FILE_MEDIA) {
        is_shallow = picture.width == file->picture.width && picture.height == file->picture.height;
        if (!is_shallow)
            g_hash_table_foreach(store->files, cut_tileset_again, store);
        slip_store_note(store, SLIP_CHANGED_IMAGES);
    }
    slip_store_spread(store, file, NULL);
    slip_store_rebuild_maps(store, file, is_shallow);
    return true;
}

bool slip_store_revert(SlipStore *store, SlipOpenFile *file, GError **error)
{
    bool may_go = file->role != SLIP_FILE_LEVEL && !g_file_test(file->path, G_FILE_TEST_EXISTS);
    g_autoptr(GBytes) bytes = may_go ? NULL : slip_read_disk(file->path, error);

    slip_open_file_distrust(file);
    return (bytes || may_go) && take(store, file, bytes, error);
}

/* True when the editor now shows something else. */
static bool check_file(SlipStore *store, SlipOpenFile *file)
{
    SlipDiskState state = SLIP_DISK_AS_READ;
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(GError) error = NULL;

    /* The edits that stood in the way may have been undone. */
    if (file->disk_state == SLIP_DISK_CHANGED && !slip_open_file_is_edited(file))
        slip_open_file_distrust(file);
    if (!slip_open_file_poll(file, &state, &bytes, &error))
        return false;

    if (state == SLIP_DISK_CHANGED && !slip_open_file_is_edited(file)) {
        if (bytes && take(store, file, bytes, &error))
            return true;
        state = SLIP_DISK_BROKEN;
        g_free(file->complaint);
        file->complaint = g_strdup(error->message);
    }
    if (file->role == SLIP_FILE_MEDIA) {
        /* There is no copy to keep, but the checks have something to say. */
        slip_store_note(store, SLIP_CHANGED_FILES);
    } else if (state != file->disk_state) {
        file->disk_state = state;
        slip_store_note(store, SLIP_CHANGED_STATUS);
    }
    return false;
}

static bool is_editing(const SlipStore *store)
{
    for (guint i = 0; i < store->documents->len; i++) {
        if (((SlipDocument *)store->documents->pdata[i])->history.open_marks->len > 0)
            return true;
    }
    return false;
}

void slip_store_check_disk(SlipStore *store)
{
    if (is_editing(store)) {
        slip_store_check_soon(store);
        return;
    }

    /* Levels come last, so that each is read with the files that changed with it. */
    g_autoptr(GList) files = slip_store_list(store);
    const SlipOpenFile *reloaded = NULL;
    for (const GList *file = files; file; file = file->next) {
        if (check_file(store, file->data) &&
            ((SlipOpenFile *)file->data)->role != SLIP_FILE_PROJECT)
            reloaded = file->data;
    }
    slip_store_publish(store);
    if (!reloaded)
        return;

    for (guint i = 0; i < store->documents->len; i++)
        slip_document_watch(store->documents->pdata[i]);
    g_autofree char *name = g_filename_display_basename(reloaded->path);
    g_autofree char *message = g_strdup_printf(_("“%s” changed on disk and was reloaded."), name);
    slip_store_tell(store, SLIP_NEWS_RELOADED, message);
}

static gboolean on_settled(void *data)
{
    SlipStore *store = data;
    store->settle_timer = 0;
    slip_store_check_disk(store);
    return G_SOURCE_REMOVE;
}

void slip_store_check_soon(void *data)
{
    SlipStore *store = data;
    g_clear_handle_id(&store->settle_timer, g_source_remove);
    store->settle_timer = g_timeout_add(SETTLE_DELAY_MS, on_settled, store);
}

void slip_document_notice_file(SlipDocument *document, const char *path)
{
    SlipOpenFile *file = slip_document_hold(document, path, SLIP_FILE_SHARED);

    slip_open_file_distrust(file);
    if (file->role == SLIP_FILE_PROJECT)
        slip_document_find_project_folder(document);
    check_file(document->store, file);
    slip_store_note(document->store, SLIP_CHANGED_FILES);
    slip_document_publish(document);
}
