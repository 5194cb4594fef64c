#include "core/document/outside.h"

#include "core/document/document_private.h"
#include "core/document/fingerprints.h"
#include "core/document/level_files.h"
#include "core/document/unsaved.h"
#include "core/edit/objects.h"
#include "tiled/tiled.h"

static void add_path(GHashTable *paths, const char *path)
{
    if (path && *path && !g_str_has_prefix(path, SLIP_BUILTIN_FOLDER))
        g_hash_table_add(paths, g_strdup(path));
}

static GHashTable *list_images(SlipDocument *document)
{
    GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const SlipMap *map = document->map;

    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTileset *tileset = g_array_index(map->tilesets, SlipTilesetLink, i).tileset;
        if (!tileset)
            continue;
        add_path(paths, tileset->image.path);
        for (guint j = 0; j < tileset->tiles->len; j++)
            add_path(paths, ((const SlipTile *)tileset->tiles->pdata[j])->image.path);
    }
    for (SlipLayer *layer = slip_layer_next(map->root); layer; layer = slip_layer_next(layer))
        add_path(paths, layer->image.path);

    const GPtrArray *types = slip_document_entity_types(document)->types;
    for (guint i = 0; i < types->len; i++)
        add_path(paths, ((const SlipEntityType *)types->pdata[i])->sprite.image);
    return paths;
}

static void add_named_file(GHashTable *paths, SlipDocument *document, const char *holder,
                           const char *reference)
{
    g_autofree char *path =
        *reference ? slip_files_resolve(document->disk, holder, reference) : NULL;
    add_path(paths, path);
}

static void add_files_of_class(GHashTable *paths, SlipDocument *document, SlipClassId class_id,
                               const char *key)
{
    g_autoptr(GPtrArray) objects = slip_map_objects_of_class(document->map, class_id);

    for (guint i = 0; i < objects->len; i++) {
        const char *holder = NULL;
        const SlipProperty *property =
            slip_map_object_property(document->map, objects->pdata[i], key, &holder);
        if (property)
            add_named_file(paths, document, holder, property->value);
    }
}

/* The checks and the previews show these, though the document itself may never have read them. */
static void add_side_files(GHashTable *paths, SlipDocument *document)
{
    g_autoptr(SlipProject) project = slip_document_project(document);
    const SlipProperty *pools = slip_properties_find(document->map->properties, "Pools");

    add_named_file(paths, document, project->path, project->pools);
    add_named_file(paths, document, document->map->path, pools ? pools->value : "");
    add_files_of_class(paths, document, SLIP_CLASS_BOAT_SPAWNER, "Layouts");
    add_files_of_class(paths, document, SLIP_CLASS_WAVE, "File");
}

GHashTable *slip_document_dependencies(SlipDocument *document)
{
    GHashTable *paths = list_images(document);
    GHashTableIter iterator;
    void *path = NULL;

    add_side_files(paths, document);
    g_hash_table_iter_init(&iterator, document->fingerprints);
    while (g_hash_table_iter_next(&iterator, &path, NULL))
        add_path(paths, path);
    return paths;
}

/* Whether the file was read as part of the map: a template, or a tileset that was missing. */
static bool is_built_into_map(SlipDocument *document, const char *path)
{
    const SlipMap *map = document->map;
    g_autoptr(GHashTable) references = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTilesetLink *link = &g_array_index(map->tilesets, SlipTilesetLink, i);
        if (!link->tileset && link->source)
            g_hash_table_add(references, link->source);
    }
    for (SlipLayer *layer = slip_layer_next(map->root); layer; layer = slip_layer_next(layer)) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (object->template_source)
                g_hash_table_add(references, object->template_source);
        }
    }

    g_autofree char **list = (char **)g_hash_table_get_keys_as_array(references, NULL);
    for (char **reference = list; *reference; reference++) {
        g_autofree char *resolved = slip_document_resolve(document, *reference);
        if (g_str_equal(resolved, path))
            return true;
    }
    return false;
}

static SlipOutside take_map(SlipDocument *document, GError **error)
{
    if (slip_document_is_modified(document))
        return SLIP_OUTSIDE_CONFLICT;
    return slip_document_reload(document, error) ? SLIP_OUTSIDE_TAKEN : SLIP_OUTSIDE_BROKEN;
}

/* In place, so that the history survives and leads back to the new contents. */
static SlipOutside take_tileset(SlipDocument *document, SlipTileset *saved, const char *path,
                                GError **error)
{
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipTileset) fresh = slip_tileset_load(document->disk, path, problems, error);
    if (!fresh)
        return SLIP_OUTSIDE_BROKEN;

    SLIP_TRADE(SlipTileset, *saved, *fresh);
    slip_fingerprint_renew(document->fingerprints, path);
    slip_document_announce(document, SLIP_CHANGED_TILESETS);
    return SLIP_OUTSIDE_TAKEN;
}

SlipOutside slip_document_take_outside(SlipDocument *document, const char *path, GError **error)
{
    if (!slip_fingerprint_is_stale(document->fingerprints, path))
        return SLIP_OUTSIDE_SAME;
    if (slip_document_has_unsaved(document, path))
        return SLIP_OUTSIDE_CONFLICT;

    /* A template that changed under unsaved work waits: saving does not overwrite it. */
    if (g_str_equal(path, document->path) ||
        (!slip_document_is_modified(document) && is_built_into_map(document, path)))
        return take_map(document, error);

    SlipTileset *tileset = g_hash_table_lookup(document->saved_tilesets, path);
    if (tileset)
        return take_tileset(document, tileset, path, error);

    slip_fingerprint_renew(document->fingerprints, path);
    g_autoptr(GHashTable) images = list_images(document);
    if (g_hash_table_contains(images, path)) {
        slip_document_announce(document, SLIP_CHANGED_IMAGES);
        return SLIP_OUTSIDE_TAKEN;
    }

    /* Other files are read afresh whenever they are used, so there is nothing to tell. */
    g_hash_table_remove(document->side_files, path);
    slip_document_announce(document, SLIP_CHANGED_FILES);
    return SLIP_OUTSIDE_SAME;
}
