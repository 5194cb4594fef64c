#include "core/document/document_private.h"

#include "core/document/level_files.h"
#include "core/document/saving.h"
#include "tiled/tiled.h"

typedef struct {
    SlipLayer *layer;
    SlipObject *object;
} IndexEntry;

void slip_document_index(SlipDocument *document, SlipLayer *layer, SlipObject *object)
{
    IndexEntry entry = {layer, object};
    g_hash_table_insert(document->objects, GUINT_TO_POINTER(object->id),
                        g_memdup2(&entry, sizeof entry));
}

void slip_document_unindex(SlipDocument *document, const SlipObject *object)
{
    g_hash_table_remove(document->objects, GUINT_TO_POINTER(object->id));
}

void slip_document_index_layer(SlipDocument *document, SlipLayer *layer, bool present)
{
    for (guint i = 0; layer->kind == SLIP_LAYER_GROUP && i < layer->children->len; i++)
        slip_document_index_layer(document, layer->children->pdata[i], present);

    for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
        if (present)
            slip_document_index(document, layer, layer->objects->pdata[i]);
        else
            slip_document_unindex(document, layer->objects->pdata[i]);
    }
}

void slip_document_forget_history(SlipDocument *document)
{
    slip_history_clear(&document->history);
    slip_history_init(&document->history);
}

/* Takes both. */
static void take_map(SlipDocument *document, SlipMap *map, SlipProblems *problems)
{
    map->vocabulary = document->map ? document->map->vocabulary : NULL;
    SLIP_TRADE(SlipMap *, document->map, map);
    if (!document->old_map)
        document->old_map = g_steal_pointer(&map);
    g_clear_pointer(&map, slip_map_free);
    g_clear_pointer(&document->load_problems, g_ptr_array_unref);
    document->load_problems = problems;
    document->format = document->map->format;
    slip_open_file_set_contents(document->file, NULL);
    g_hash_table_remove_all(document->objects);
    slip_document_index_layer(document, document->map->root, true);
    slip_document_share_tilesets(document);
    document->pending.kinds |= SLIP_CHANGED_EVERYTHING;
}

bool slip_document_load(SlipDocument *document, const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(SlipFiles) files = slip_store_files_with(document->store, path, bytes);
    g_autoptr(SlipProblems) problems = slip_problems_new();
    SlipMap *map = slip_map_load(files, path, problems, error);
    if (map)
        take_map(document, map, g_steal_pointer(&problems));
    return map != NULL;
}

static SlipChange no_change(void)
{
    return (SlipChange){
        .tiles = g_array_new(FALSE, FALSE, sizeof(SlipTileChange)),
        .objects = g_array_new(FALSE, FALSE, sizeof(guint32)),
    };
}

static SlipDocument *document_new(SlipStore *store, SlipOpenFile *file)
{
    SlipDocument *document = g_new(SlipDocument, 1);
    *document = (SlipDocument){
        .store = store,
        .file = file,
        .objects = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .held = g_hash_table_new(NULL, NULL),
        .derived = g_hash_table_new(NULL, NULL),
        .pending = no_change(),
        .other_drafts = g_ptr_array_new_with_free_func(g_free),
    };
    slip_history_init(&document->history);
    slip_listeners_init(&document->listeners);
    g_ptr_array_add(store->documents, document);
    return document;
}

SlipDocument *slip_document_add(SlipStore *store, const char *path, GError **error)
{
    g_autofree char *resolved = slip_files_resolve(store->disk, NULL, path);
    g_autoptr(SlipDocument) document =
        document_new(store, slip_store_open_file(store, resolved, SLIP_FILE_LEVEL));

    if (!slip_document_read(document, error))
        return NULL;
    slip_store_publish(store);
    slip_document_watch(document);
    return g_steal_pointer(&document);
}

SlipDocument *slip_document_open(SlipStore *store, const char *path, GError **error)
{
    SlipDocument *kept = slip_store_find(store, path);
    g_assert(!kept || kept->keeper);
    SlipDocument *document = kept ? kept : slip_document_add(store, path, error);
    if (!document)
        return NULL;

    if (kept)
        slip_document_announce(g_steal_pointer(&kept->keeper), SLIP_CHANGED_STATUS);
    slip_store_check_disk(store);
    return document;
}

SlipDocument *slip_document_new_scratch(SlipMap *map)
{
    SlipStore *store = slip_store_new(NULL, NULL);
    slip_store_leave_drafts(store);
    store->is_scratch = true;

    SlipDocument *document = document_new(store, slip_open_file_new_nameless());
    slip_document_set_scratch_map(document, map);
    return document;
}

void slip_document_set_scratch_map(SlipDocument *document, SlipMap *map)
{
    take_map(document, map, slip_problems_new());
    slip_document_forget_history(document);
    slip_document_publish(document);
}

static void free_derived(void *kind, void *value, void *unused)
{
    if (value)
        ((const SlipDerivedKind *)kind)->free(value);
}

void slip_document_free(SlipDocument *document)
{
    if (!document)
        return;

    g_autoptr(GPtrArray) kept = slip_document_list_kept(document);
    for (guint i = 0; i < kept->len; i++)
        slip_document_free(kept->pdata[i]);

    SlipStore *store = document->store;
    g_autoptr(GPtrArray) lost = document->map && !store->is_scratch
                                    ? slip_documents_work_at_stake(&document, 1)
                                    : g_ptr_array_new();
    g_ptr_array_remove(store->documents, document);
    g_ptr_array_remove(lost, document->file);
    for (guint i = 0; i < lost->len; i++)
        slip_store_revert(store, lost->pdata[i], NULL);

    g_hook_list_clear(&document->listeners);
    slip_history_clear(&document->history);
    g_hash_table_foreach(document->derived, free_derived, NULL);
    g_hash_table_unref(document->derived);
    slip_document_release_files(document);
    g_hash_table_unref(document->held);
    slip_open_file_free(document->file);
    g_clear_pointer(&document->map, slip_map_free);
    g_clear_pointer(&document->old_map, slip_map_free);
    g_clear_pointer(&document->load_problems, g_ptr_array_unref);
    g_hash_table_unref(document->objects);
    g_array_unref(document->pending.tiles);
    g_array_unref(document->pending.objects);
    g_ptr_array_unref(document->other_drafts);
    g_free(document->project_folder);
    g_free(document->project_id);
    g_free(document);

    slip_store_publish(store);
    slip_store_update_drafts(store);
    if (store->is_scratch)
        slip_store_free(store);
}

SlipStore *slip_document_store(const SlipDocument *document)
{
    return document->store;
}

SlipContents *slip_document_contents(SlipDocument *document)
{
    SlipOpenFile *file = document->file;
    if (!file->contents)
        file->contents = slip_contents_of_map(document->map, file->path, document->format);
    return file->contents;
}

const SlipMap *slip_document_map(const SlipDocument *document)
{
    return document->map;
}

SlipMap *slip_swap_map(SlipDocument *document)
{
    return document->map;
}

const char *slip_document_path(const SlipDocument *document)
{
    return document->file->path;
}

const SlipProblems *slip_document_load_problems(const SlipDocument *document)
{
    return document->load_problems;
}

const SlipLayer *slip_document_layer(const SlipDocument *document, guint32 id)
{
    return id == 0 ? NULL : slip_map_find_layer(document->map, id);
}

const SlipObject *slip_document_object(const SlipDocument *document, guint32 id,
                                       const SlipLayer **layer)
{
    const IndexEntry *entry = g_hash_table_lookup(document->objects, GUINT_TO_POINTER(id));
    if (layer)
        *layer = entry ? entry->layer : NULL;
    return entry ? entry->object : NULL;
}

void slip_document_listen(SlipDocument *document, SlipChangeListener listener, void *data)
{
    slip_listeners_add(&document->listeners, listener, data);
}

void slip_document_unlisten(SlipDocument *document, SlipChangeListener listener, void *data)
{
    slip_listeners_remove(&document->listeners, listener, data);
}

static void call_listener(GHook *hook, void *change)
{
    ((SlipChangeListener)hook->func)(change, hook->data);
}

void *slip_document_derive(SlipDocument *document, const SlipDerivedKind *kind)
{
    void *value = NULL;
    if (!g_hash_table_lookup_extended(document->derived, kind, NULL, &value)) {
        value = kind->make(document);
        g_hash_table_insert(document->derived, (void *)kind, value);
    }
    return value;
}

void *slip_document_derived(const SlipDocument *document, const SlipDerivedKind *kind)
{
    return g_hash_table_lookup(document->derived, kind);
}

static bool is_stale(const SlipDerivedKind *kind, const void *value, const SlipDocument *document,
                     const SlipChange *change)
{
    return (change->kinds & kind->stale_after) ||
           (kind->is_stale && kind->is_stale(value, document, change));
}

static GHashTable *take_stale_derived(SlipDocument *document, const SlipChange *change)
{
    GHashTable *stale = g_hash_table_new(NULL, NULL);
    GHashTableIter iterator;
    void *kind = NULL;
    void *value = NULL;

    g_hash_table_iter_init(&iterator, document->derived);
    while (g_hash_table_iter_next(&iterator, &kind, &value)) {
        if (is_stale(kind, value, document, change)) {
            g_hash_table_insert(stale, kind, value);
            g_hash_table_iter_remove(&iterator);
        }
    }
    return stale;
}

static void tell_listeners(SlipDocument *document)
{
    if (document->pending.kinds == 0 || !document->map)
        return;

    /* A listener may end a gesture, which starts another report. */
    SlipChange change = document->pending;
    document->pending = no_change();
    slip_document_share_templates(document, &change);

    G_GNUC_UNUSED g_autoptr(SlipMap) old_map = g_steal_pointer(&document->old_map);
    g_autoptr(GHashTable) stale = take_stale_derived(document, &change);
    document->map->vocabulary = slip_document_vocabulary(document);
    g_hook_list_marshal(&document->listeners, TRUE, call_listener, &change);
    g_hash_table_foreach(stale, free_derived, NULL);
    g_array_unref(change.tiles);
    g_array_unref(change.objects);
    slip_store_update_drafts(document->store);
}

void slip_store_publish(SlipStore *store)
{
    for (guint i = 0; i < store->documents->len; i++)
        tell_listeners(store->documents->pdata[i]);
}

void slip_document_publish(SlipDocument *document)
{
    tell_listeners(document);
    slip_store_publish(document->store);
}

void slip_document_announce(SlipDocument *document, guint kinds)
{
    document->pending.kinds |= kinds;
    slip_document_publish(document);
}
