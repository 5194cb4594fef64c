#include "core/document/document_private.h"

#include "core/boats/boats.h"
#include "core/document/fingerprints.h"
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

static void remember_saved_tilesets(SlipDocument *document)
{
    GArray *links = document->map->tilesets;

    g_hash_table_remove_all(document->saved_tilesets);
    for (guint i = 0; i < links->len; i++) {
        SlipTilesetLink *link = &g_array_index(links, SlipTilesetLink, i);
        if (!link->tileset || !link->tileset->path)
            continue;

        /* A map may link one file twice. */
        SlipTileset *known = g_hash_table_lookup(document->saved_tilesets, link->tileset->path);
        if (known) {
            slip_tileset_unref(link->tileset);
            link->tileset = slip_tileset_ref(known);
        } else {
            g_hash_table_insert(document->saved_tilesets, g_strdup(link->tileset->path),
                                slip_tileset_ref(link->tileset));
        }
    }
}

bool slip_document_load(SlipDocument *document, SlipFiles *files, GError **error)
{
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipMap) map = slip_map_load(files, document->path, problems, error);
    if (!map)
        return false;

    SLIP_TRADE(SlipMap *, document->map, map);
    SLIP_TRADE(SlipProblems *, document->load_problems, problems);
    document->format = document->map->format;

    slip_history_clear(&document->history);
    slip_history_init(&document->history);
    document->saved_edition = document->history.edition;
    g_hash_table_remove_all(document->side_files);
    remember_saved_tilesets(document);
    g_hash_table_remove_all(document->objects);
    slip_document_index_layer(document, document->map->root, true);

    /* The old map lives until the listeners have let go of it. */
    slip_document_announce(document, SLIP_CHANGED_EVERYTHING);
    return true;
}

SlipDocument *slip_document_open(const char *path, GError **error)
{
    SlipDocument *document = g_new0(SlipDocument, 1);
    document->objects = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    document->pending.tiles = g_array_new(FALSE, FALSE, sizeof(SlipTileChange));
    document->pending.objects = g_array_new(FALSE, FALSE, sizeof(guint32));
    document->fingerprints = slip_fingerprints_new();
    document->disk = slip_files_new_fingerprinting(document->fingerprints);
    document->saved_tilesets =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)slip_tileset_unref);
    document->side_files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)slip_side_file_free);
    document->path = slip_files_resolve(document->disk, NULL, path);
    slip_history_init(&document->history);
    slip_listeners_init(&document->listeners);

    if (!slip_document_load(document, document->disk, error))
        g_clear_pointer(&document, slip_document_free);
    return document;
}

bool slip_document_reload(SlipDocument *document, GError **error)
{
    g_autoptr(GHashTable) before = slip_fingerprints_new();

    slip_fingerprints_move(document->fingerprints, before);
    if (slip_document_load(document, document->disk, error))
        return true;

    slip_fingerprints_move(before, document->fingerprints);
    return false;
}

void slip_document_free(SlipDocument *document)
{
    if (!document)
        return;

    g_hook_list_clear(&document->listeners);
    slip_history_clear(&document->history);
    g_clear_pointer(&document->types, slip_entity_types_free);
    slip_boats_free(document->boats);
    g_clear_pointer(&document->map, slip_map_free);
    g_clear_pointer(&document->load_problems, g_ptr_array_unref);
    g_hash_table_unref(document->objects);
    g_array_unref(document->pending.tiles);
    g_array_unref(document->pending.objects);
    slip_files_unref(document->disk);
    g_hash_table_unref(document->fingerprints);
    g_hash_table_unref(document->saved_tilesets);
    g_hash_table_unref(document->side_files);
    g_free(document->path);
    g_free(document);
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
    return document->path;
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

void slip_document_publish(SlipDocument *document)
{
    if (document->pending.kinds == 0)
        return;

    /* A listener may end a gesture, which starts another report. */
    g_autoptr(GArray) tiles = document->pending.tiles;
    g_autoptr(GArray) objects = document->pending.objects;
    SlipChange change = {document->pending.kinds, tiles, objects};
    document->pending = (SlipChange){
        .tiles = g_array_new(FALSE, FALSE, sizeof(SlipTileChange)),
        .objects = g_array_new(FALSE, FALSE, sizeof(guint32)),
    };

    /* Like the old map, the old types live until the listeners have let go of them. */
    SlipEntityTypes *stale_types =
        change.kinds & SLIP_CHANGED_FILES ? g_steal_pointer(&document->types) : NULL;
    SlipBoats *stale_boats = NULL;
    if (document->knows_boats && slip_boats_are_touched(document->boats, document, &change)) {
        stale_boats = g_steal_pointer(&document->boats);
        document->knows_boats = false;
    }
    g_hook_list_marshal(&document->listeners, TRUE, call_listener, &change);
    slip_boats_free(stale_boats);
    g_clear_pointer(&stale_types, slip_entity_types_free);
}

void slip_document_announce(SlipDocument *document, guint kinds)
{
    document->pending.kinds |= kinds;
    slip_document_publish(document);
}
