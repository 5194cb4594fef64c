/* The clipboard holds a map with one layer, and the tilesets that this layer uses. */
#include "core/commands.h"

#include "core/edit/layers.h"
#include "core/edit/side_files.h"
#include "core/edit/tilesets.h"
#include "core/tools/geometry.h"
#include "game/file_fields.h"
#include "tiled/tiled.h"

/* Written for the root folder, its references mean the same to a level anywhere. */
#define CLIPBOARD_PATH "/clipboard.tmx"
#define ORIGIN_PROPERTY "CopiedFrom"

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

static bool is_selected(SlipEditor *editor, const SlipLayer *layer, const SlipObject *object)
{
    return slip_editor_is_selected(editor, object->id);
}

static void copy_objects(SlipEditor *editor, SlipMap *clip, GHashTable *used)
{
    const SlipMap *map = slip_editor_map(editor);
    g_autoptr(GArray) ids = slip_editor_find_objects(editor, is_selected);
    GPtrArray *copies = slip_map_add_layer(clip, SLIP_LAYER_OBJECTS, "")->objects;

    clip->next_object_id = map->next_object_id;
    for (guint i = 0; i < ids->len; i++) {
        const SlipLayer *layer = NULL;
        SlipObject *copy = slip_object_copy(
            slip_document_object(editor->document, g_array_index(ids, guint32, i), &layer));
        note_tileset(used, map, copy->gid);
        g_ptr_array_add(copies, slip_object_shift(copy, slip_layer_effect(layer).offset));
    }
}

static char *origin_of(const SlipEditor *editor)
{
    return g_filename_to_uri(slip_document_path(editor->document), NULL, NULL);
}

GBytes *slip_editor_copy(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    if (!slip_editor_has_selection(editor))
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
    g_autofree char *origin = origin_of(editor);
    slip_map_mark_file_fields(clip);
    slip_properties_set(&clip->properties, ORIGIN_PROPERTY, SLIP_PROPERTY_STRING, origin);
    return slip_map_write(clip, CLIPBOARD_PATH, SLIP_FORMAT_XML);
}

GBytes *slip_editor_cut(SlipEditor *editor)
{
    GBytes *bytes = slip_editor_copy(editor);
    if (bytes)
        slip_editor_delete(editor);
    return bytes;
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

static bool paste_tiles(SlipEditor *editor, const Paste *paste, const SlipLayer *layer,
                        GError **error)
{
    SlipRect bounds = slip_tile_grid_bounds(layer->tiles);
    if (slip_rect_is_empty(bounds) || (gint64)bounds.width * bounds.height > MOST_STAMP_CELLS)
        return slip_fail(error, SLIP_ERROR_LIMIT, SLIP_NOWHERE,
                         _("The clipboard holds no tiles, or too many to paste."));

    SlipStamp *stamp = slip_stamp_from_grid(layer->tiles, bounds);
    slip_document_begin(editor->document, _("Add Tileset"));
    for (int i = 0; i < stamp->width * stamp->height; i++)
        stamp->cells[i] = translate(paste, stamp->cells[i]);
    slip_document_commit(editor->document);

    /* Either would keep the tiles from landing as they were copied. */
    SlipToolOptions options = editor->state.options;
    options.random = false;
    slip_editor_set_options(editor, options);
    slip_editor_select_tiles(editor, NULL);

    slip_editor_set_tool(editor, SLIP_TOOL_BRUSH);
    slip_editor_set_stamp(editor, stamp);
    return true;
}

/* By whole steps of the grid, so that what was on it stays on it. */
static SlipPoint landing_shift(SlipEditor *editor, const GPtrArray *objects)
{
    const SlipMap *map = slip_editor_map(editor);
    if (!editor->has_pointer)
        return (SlipPoint){map->tile_width, 0};

    SlipBox bounds = slip_object_bounds(editor->document, map->root, objects->pdata[0]);
    for (guint i = 1; i < objects->len; i++)
        bounds = slip_box_union(bounds,
                                slip_object_bounds(editor->document, map->root, objects->pdata[i]));

    /* Ctrl is down for the shortcut's sake, not to stop snapping. */
    editor->pointer.control = false;
    return slip_editor_snap(editor, slip_subtract(editor->pointer.at, slip_box_center(bounds)));
}

static void paste_objects(SlipEditor *editor, const Paste *paste, const SlipLayer *layer)
{
    g_autofree char *here = origin_of(editor);
    const SlipProperty *origin = slip_properties_find(paste->clip->properties, ORIGIN_PROPERTY);
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    g_autofree guint32 *ids = g_new(guint32, layer->objects->len);

    slip_document_begin(editor->document, _("Paste Objects"));
    for (guint i = 0; i < layer->objects->len; i++) {
        SlipObject *object = slip_object_copy(layer->objects->pdata[i]);
        object->gid = translate(paste, object->gid);
        g_ptr_array_add(objects, object);
    }
    slip_edit_renumber_objects(editor->document, objects,
                               origin && g_str_equal(origin->value, here));

    SlipPoint shift = landing_shift(editor, objects);
    for (guint i = 0; i < objects->len; i++)
        ids[i] = slip_editor_add_object(editor, slip_object_shift(objects->pdata[i], shift));
    slip_document_commit(editor->document);

    slip_editor_set_tool(editor, SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_show_added(editor, ids, objects->len);
}

static SlipMap *read_clip(SlipDocument *document, GBytes *bytes, GError **error)
{
    g_autoptr(SlipFiles) files =
        slip_document_files_with(document, CLIPBOARD_PATH, g_bytes_ref(bytes));
    g_autoptr(SlipMap) clip = slip_map_load(files, CLIPBOARD_PATH, NULL, error);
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

bool slip_editor_paste(SlipEditor *editor, GBytes *clipboard, GError **error)
{
    slip_editor_finish_gesture(editor);
    g_autoptr(SlipMap) clip = read_clip(editor->document, clipboard, error);
    if (!clip)
        return false;

    g_autoptr(GHashTable) first_gids = g_hash_table_new(NULL, NULL);
    Paste paste = {editor->document, clip, first_gids};
    const SlipLayer *layer = slip_layer_next(clip->root);
    if (layer && layer->kind == SLIP_LAYER_TILES)
        return paste_tiles(editor, &paste, layer, error);
    if (!layer || layer->kind != SLIP_LAYER_OBJECTS || layer->objects->len == 0)
        return slip_refuse(error, _("The clipboard holds no tiles or objects."));

    paste_objects(editor, &paste, layer);
    return true;
}
