#include "core/tools/clip.h"

#include "core/edit/copies.h"
#include "core/edit/layers.h"
#include "core/edit/names.h"
#include "core/edit/side_files.h"
#include "core/edit/tilesets.h"
#include "game/file_fields.h"
#include "game/keywords.h"
#include "tiled/tiled.h"

#define SHARED_PROPERTY "SharedVariables"
#define MOST_STAMP_CELLS (4096 * 4096)

static void note_tileset(GHashTable *used, const SlipMap *map, SlipGid gid)
{
    g_hash_table_add(used, (void *)slip_map_tile(map, gid).link);
}

static bool copy_tiles(SlipEditor *editor, SlipMap *clip, GHashTable *used)
{
    SlipRect bounds = editor->selection_bounds;
    if (!slip_editor_require_tile_layer(editor, false))
        return false;
    if ((gint64)bounds.width * bounds.height > MOST_STAMP_CELLS)
        return slip_editor_refuse(editor, _("The selection is too large to copy."));

    const SlipTileGrid *tiles = slip_editor_layer(editor)->tiles;
    g_autoptr(SlipRegion) selected = slip_region_of_grid(editor->state.selection);
    g_autoptr(SlipRegion) runs = slip_region_clip(selected, bounds, tiles);
    if (runs->len == 0)
        return slip_editor_refuse(editor, _("The selection holds no tiles on this layer."));

    SlipLayer *copy = slip_map_add_layer(clip, SLIP_LAYER_TILES, "");
    g_autofree SlipGid *gids = g_new(SlipGid, bounds.width);
    copy->encoding = SLIP_ENCODING_ZLIB;
    clip->width = bounds.width;
    clip->height = bounds.height;
    for (guint i = 0; i < runs->len; i++) {
        SlipRect run = g_array_index(runs, SlipRect, i);
        slip_tile_grid_get_row(tiles, run.x, run.y, run.width, gids);
        slip_tile_grid_set_row(copy->tiles, run.x - bounds.x, run.y - bounds.y, run.width, gids);
        for (int x = 0; x < run.width; x++)
            note_tileset(used, slip_editor_map(editor), gids[x]);
    }
    return true;
}

/* A copy may land on any layer, so it takes along the Collision that its own layer gives it. */
static SlipObject *copy_object(const SlipMap *map, const SlipLayer *layer, const SlipObject *object)
{
    SlipObject *copy = slip_object_shift(slip_object_copy(object), slip_layer_effect(layer).offset);
    SlipItemValue given;
    SlipCollision collision = slip_item_collision(slip_object_item(map, layer, object), &given);

    if (given.layer && collision != SLIP_COLLISION_NONE)
        slip_properties_set(&copy->properties, slip_collision_schema.fields[0].key,
                            SLIP_PROPERTY_STRING, slip_collision_choices[collision].keyword);
    return copy;
}

static void copy_objects(SlipEditor *editor, SlipMap *clip, GHashTable *used)
{
    const SlipMap *map = slip_editor_map(editor);
    g_autoptr(GArray) ids = g_array_copy(editor->state.objects);
    GPtrArray *copies = slip_map_add_layer(clip, SLIP_LAYER_OBJECTS, "")->objects;

    slip_document_add_parts(editor->document, ids);
    clip->next_object_id = map->next_object_id;
    for (guint i = 0; i < ids->len; i++) {
        const SlipLayer *layer = NULL;
        const SlipObject *object =
            slip_document_object(editor->document, g_array_index(ids, guint32, i), &layer);
        note_tileset(used, map, object->gid);
        g_ptr_array_add(copies, copy_object(map, layer, object));
    }

    g_autoptr(SlipScope) scope = slip_scope_of_objects(ids);
    g_auto(GStrv) shared = slip_document_shared_variables(editor->document, scope);
    g_autofree char *list = g_strjoinv(", ", shared);
    if (*list)
        slip_properties_set(&clip->properties, SHARED_PROPERTY, SLIP_PROPERTY_STRING, list);
}

SlipMap *slip_editor_clip(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    if (!editor->state.selection && editor->state.objects->len == 0)
        return NULL;

    const SlipMap *map = slip_editor_map(editor);
    g_autoptr(SlipMap) clip = slip_map_new(map->path, 1, 1, map->tile_width, map->tile_height);
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    if (!editor->state.selection)
        copy_objects(editor, clip, used);
    else if (!copy_tiles(editor, clip, used))
        return NULL;

    for (guint i = 0; i < map->tilesets->len; i++) {
        const SlipTilesetLink *link = &g_array_index(map->tilesets, SlipTilesetLink, i);
        if (g_hash_table_contains(used, link)) {
            SlipTilesetLink copy = slip_tileset_link_copy(link);
            g_array_append_val(clip->tilesets, copy);
        }
    }
    slip_map_mark_file_fields(clip);
    return g_steal_pointer(&clip);
}

SlipMap *slip_clip_read(SlipDocument *document, const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files_with(document, path, g_bytes_ref(bytes));
    g_autoptr(SlipMap) clip = slip_map_load(files, path, NULL, error);
    if (!clip)
        return NULL;

    slip_map_move(clip, files, slip_document_map(document)->path);
    for (guint i = 0; i < clip->tilesets->len; i++) {
        const SlipTilesetLink *link = &g_array_index(clip->tilesets, SlipTilesetLink, i);
        if (!link->tileset) {
            slip_fail(error, SLIP_ERROR_FILE, SLIP_NOWHERE,
                      _("These tiles come from “%s”, which cannot be read."), link->source);
            return NULL;
        }
    }
    return g_steal_pointer(&clip);
}

typedef struct {
    SlipDocument *document;
    const SlipMap *clip;
    GHashTable *first_gids; /* a link of the clip → the first gid of its like in the level */
} Paste;

static SlipGid translate(const Paste *paste, SlipGid gid)
{
    SlipTileRef tile = slip_map_tile(paste->clip, gid);
    if (!tile.tileset)
        return 0;

    SlipGid first = GPOINTER_TO_UINT(g_hash_table_lookup(paste->first_gids, tile.link));
    if (first == 0) {
        first = (slip_edit_adopt_tile(paste->document, tile) & ~SLIP_GID_FLAGS) - tile.id;
        g_hash_table_insert(paste->first_gids, (void *)tile.link, GUINT_TO_POINTER(first));
    }
    return (first + tile.id) | tile.flips;
}

SlipStamp *slip_clip_stamp(SlipDocument *document, const SlipMap *clip, const SlipLayer *layer,
                           GError **error)
{
    SlipRect bounds = slip_tile_grid_bounds(layer->tiles);
    if (slip_rect_is_empty(bounds) || (gint64)bounds.width * bounds.height > MOST_STAMP_CELLS) {
        slip_fail(error, SLIP_ERROR_LIMIT, SLIP_NOWHERE,
                  _("There are no tiles to paste, or too many."));
        return NULL;
    }

    g_autoptr(GHashTable) first_gids = g_hash_table_new(NULL, NULL);
    SlipStamp *stamp = slip_stamp_from_grid(layer->tiles, bounds);
    for (int i = 0; i < stamp->width * stamp->height; i++)
        stamp->cells[i] = translate(&(Paste){document, clip, first_gids}, stamp->cells[i]);
    return stamp;
}

GPtrArray *slip_clip_objects(SlipDocument *document, const SlipMap *clip, bool keep_links)
{
    g_autoptr(GHashTable) first_gids = g_hash_table_new(NULL, NULL);
    GPtrArray *objects = g_ptr_array_new();

    SLIP_FOR_EACH_LAYER (layer, clip) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            SlipObject *object = copy_object(clip, layer, layer->objects->pdata[i]);
            object->gid = translate(&(Paste){document, clip, first_gids}, object->gid);
            g_ptr_array_add(objects, object);
        }
    }
    slip_edit_renumber_objects(document, objects, keep_links);
    return objects;
}

GArray *slip_editor_add_copies(SlipEditor *editor, const SlipMap *clip, GPtrArray *objects,
                               SlipPoint shift)
{
    const SlipProperty *list = slip_properties_find(clip->properties, SHARED_PROPERTY);
    g_auto(GStrv) shared = g_strsplit_set(list ? list->value : "", ", ", -1);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint32));

    for (guint i = 0; i < objects->len; i++) {
        guint32 id = slip_editor_add_object(editor, slip_object_shift(objects->pdata[i], shift));
        g_array_append_val(ids, id);
    }
    g_ptr_array_unref(objects);

    g_autoptr(SlipScope) scope = slip_scope_of_objects(ids);
    slip_edit_separate_copy(editor->document, scope, shared);
    return ids;
}
