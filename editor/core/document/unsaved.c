#include "core/document/unsaved.h"

#include "core/document/document_private.h"
#include "core/edit/map_settings.h"
#include "game/file_fields.h"
#include "tiled/tiled.h"

void slip_unsaved_file_free(SlipUnsavedFile *file)
{
    g_clear_pointer(&file->map_copy, slip_map_free);
    g_clear_pointer(&file->tileset, slip_tileset_unref);
    g_bytes_unref(file->bytes);
    g_free(file->fingerprint);
    g_free(file->path);
    g_free(file);
}

static SlipUnsavedFile *add_file(GPtrArray *files, const SlipDocument *document, const char *path)
{
    const char *fingerprint = g_hash_table_lookup(document->fingerprints, path);
    SlipUnsavedFile *file = g_new0(SlipUnsavedFile, 1);

    file->path = g_strdup(path);
    file->fingerprint = g_strdup(fingerprint ? fingerprint : "");
    g_ptr_array_add(files, file);
    return file;
}

static gboolean has_path(const void *file, const void *path)
{
    return g_str_equal(((const SlipUnsavedFile *)file)->path, path);
}

static void add_tilesets(GPtrArray *files, const SlipDocument *document)
{
    const GArray *links = document->map->tilesets;

    for (guint i = 0; i < links->len; i++) {
        SlipTileset *tileset = g_array_index(links, SlipTilesetLink, i).tileset;
        if (!tileset || !tileset->path ||
            tileset == g_hash_table_lookup(document->saved_tilesets, tileset->path) ||
            g_ptr_array_find_with_equal_func(files, tileset->path, has_path, NULL))
            continue;

        SlipUnsavedFile *file = add_file(files, document, tileset->path);
        file->tileset = slip_tileset_ref(tileset);
        file->format = tileset->format;
    }
}

static void add_side_files(GPtrArray *files, const SlipDocument *document)
{
    GHashTableIter iterator;
    void *path = NULL;
    void *value = NULL;

    g_hash_table_iter_init(&iterator, document->side_files);
    while (g_hash_table_iter_next(&iterator, &path, &value)) {
        const SlipSideFile *side = value;
        if (side->bytes && !(side->saved && g_bytes_equal(side->bytes, side->saved)))
            add_file(files, document, path)->bytes = g_bytes_ref(side->bytes);
    }
}

GPtrArray *slip_unsaved_files(const SlipDocument *document)
{
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)slip_unsaved_file_free);

    add_tilesets(files, document);
    add_side_files(files, document);
    if (document->history.edition != document->saved_edition) {
        SlipUnsavedFile *file = add_file(files, document, document->path);
        file->map = document->map;
        file->format = document->format;
    }
    return files;
}

static SlipMap *copy_map(const SlipMap *map)
{
    SlipMap *copy = slip_map_copy_settings(map);

    slip_layer_free(copy->root);
    copy->root = slip_layer_copy(map->root);
    for (guint i = 0; i < map->tilesets->len; i++) {
        SlipTilesetLink link =
            slip_tileset_link_copy(&g_array_index(map->tilesets, SlipTilesetLink, i));
        if (link.tileset) {
            g_autoptr(SlipTileset) shared = link.tileset;
            link.tileset = slip_tileset_copy(shared);
        }
        g_array_append_val(copy->tilesets, link);
    }
    return copy;
}

void slip_unsaved_file_detach(SlipUnsavedFile *file)
{
    if (file->map) {
        file->map_copy = copy_map(file->map);
        file->map = file->map_copy;
    } else if (file->tileset) {
        g_autoptr(SlipTileset) shared = file->tileset;
        file->tileset = slip_tileset_copy(shared);
    }
}

bool slip_map_suits_path(const SlipMap *map, const char *path)
{
    g_autofree char *map_folder = g_path_get_dirname(map->path);
    g_autofree char *folder = g_path_get_dirname(path);
    return g_str_equal(map_folder, folder);
}

GBytes *slip_unsaved_file_write(const SlipUnsavedFile *file)
{
    if (file->map && !slip_map_suits_path(file->map, file->path)) {
        g_autoptr(SlipMap) moved = copy_map(file->map);
        slip_map_mark_file_fields(moved);
        return slip_map_write(moved, file->path, file->format);
    }
    if (file->map)
        return slip_map_write(file->map, file->path, file->format);
    if (file->tileset)
        return slip_tileset_write(file->tileset, file->path, file->format);
    return g_bytes_ref(file->bytes);
}

bool slip_document_has_unsaved(const SlipDocument *document, const char *path)
{
    g_autoptr(GPtrArray) files = slip_unsaved_files(document);
    return g_ptr_array_find_with_equal_func(files, path, has_path, NULL);
}

bool slip_document_is_modified(const SlipDocument *document)
{
    g_autoptr(GPtrArray) files = slip_unsaved_files(document);
    return files->len > 0;
}
