/* The clipboard holds a clip (core/tools/clip.h), as the text of a map. */
#include "core/commands.h"

#include "core/tools/clip.h"
#include "core/tools/geometry.h"
#include "tiled/tiled.h"

/* Written for the root folder, its references mean the same to a level anywhere. */
#define CLIPBOARD_PATH "/clipboard.tmx"
#define ORIGIN_PROPERTY "CopiedFrom"

static char *origin_of(const SlipEditor *editor)
{
    return g_filename_to_uri(slip_document_path(editor->document), NULL, NULL);
}

GBytes *slip_editor_copy(SlipEditor *editor)
{
    g_autoptr(SlipMap) clip = slip_editor_clip(editor);
    if (!clip)
        return NULL;

    g_autofree char *origin = origin_of(editor);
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

static bool paste_tiles(SlipEditor *editor, const SlipMap *clip, const SlipLayer *layer,
                        GError **error)
{
    slip_document_begin(editor->document, _("Add Tileset"));
    SlipStamp *stamp = slip_clip_stamp(editor->document, clip, layer, error);
    slip_document_commit(editor->document);
    if (!stamp)
        return false;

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

static void paste_objects(SlipEditor *editor, const SlipMap *clip)
{
    g_autofree char *here = origin_of(editor);
    const SlipProperty *origin = slip_properties_find(clip->properties, ORIGIN_PROPERTY);

    slip_document_begin(editor->document, _("Paste Objects"));
    GPtrArray *objects =
        slip_clip_objects(editor->document, clip, origin && g_str_equal(origin->value, here));
    g_autoptr(GArray) ids =
        slip_editor_add_copies(editor, clip, objects, landing_shift(editor, objects));
    slip_document_commit(editor->document);

    slip_editor_set_tool(editor, SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_show_added(editor, (const guint32 *)ids->data, ids->len);
}

bool slip_editor_paste(SlipEditor *editor, GBytes *clipboard, GError **error)
{
    slip_editor_finish_gesture(editor);
    g_autoptr(SlipMap) clip = slip_clip_read(editor->document, CLIPBOARD_PATH, clipboard, error);
    if (!clip)
        return false;

    const SlipLayer *layer = slip_layer_next(clip->root);
    if (layer && layer->kind == SLIP_LAYER_TILES)
        return paste_tiles(editor, clip, layer, error);
    if (!layer || layer->kind != SLIP_LAYER_OBJECTS || layer->objects->len == 0)
        return slip_refuse(error, _("The clipboard holds no tiles or objects."));

    paste_objects(editor, clip);
    return true;
}
