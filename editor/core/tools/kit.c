/* The tool that drops a kit. The place tool hands over to it. */
#include "core/document/level_files.h"
#include "core/edit/tiles.h"
#include "core/kits/kit_file.h"
#include "core/tools/clip.h"
#include "core/tools/tools.h"

#include <math.h>

static const SlipKitFile *kit_in_hand(const SlipEditor *editor)
{
    return slip_document_find_kit(editor->document, editor->state.placeable);
}

/* Where the kit's cell 0, 0 goes. The pointer holds the middle of its bottom row. */
static SlipCell find_origin(const SlipEditor *editor, const SlipMap *kit)
{
    SlipRect cells = slip_map_bounds(kit);
    SlipPoint at = editor->pointer.at;
    return (SlipCell){(int)floor(at.x / kit->tile_width) - cells.x - cells.width / 2,
                      (int)floor(at.y / kit->tile_height) - cells.y - (cells.height - 1)};
}

static SlipPoint in_pixels(const SlipMap *kit, SlipCell cell)
{
    return (SlipPoint){(double)cell.x * kit->tile_width, (double)cell.y * kit->tile_height};
}

/* A ready-made kit is read as if it were the project's, so that the level refers to its art there.
 */
static SlipMap *read_kit(SlipDocument *document, const SlipKitFile *kit, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *name = g_path_get_basename(kit->path);
    g_autofree char *path = slip_document_kit_path(document, name);
    g_autoptr(GBytes) bytes = slip_files_read(files, kit->path, error);

    if (kit->is_built_in)
        slip_document_supply_kit_art(document);
    SlipMap *clip = bytes ? slip_clip_read(document, path, bytes, error) : NULL;
    if (clip)
        slip_kit_fit(clip, slip_document_map(document));
    return clip;
}

static bool lay_tiles(SlipEditor *editor, const SlipMap *clip, const SlipLayer *layer,
                      SlipCell origin, GError **error)
{
    const SlipMap *map = slip_editor_map(editor);
    const SlipLayer *onto = slip_editor_likeliest_layer(editor, SLIP_LAYER_TILES);
    if (!onto || !slip_layer_is_editable(onto))
        return slip_refuse(error, _("This kit needs a tile layer that is not locked or hidden."));

    g_autoptr(SlipStamp) stamp = slip_clip_stamp(editor->document, clip, layer, error);
    if (!stamp)
        return false;

    SlipRect from = slip_tile_grid_bounds(layer->tiles);
    SlipRect to = {origin.x + from.x, origin.y + from.y, from.width, from.height};
    SlipRect kept = map->infinite ? to : slip_rect_intersection(to, slip_map_bounds(map));
    SlipTileBatch *batch = slip_tile_batch_new(editor->document, onto->id);
    for (int y = kept.y; kept.width > 0 && y < kept.y + kept.height; y++)
        slip_tile_batch_lay(batch, (SlipRect){kept.x, y, kept.width, 1},
                            &stamp->cells[(y - to.y) * to.width + kept.x - to.x]);
    slip_tile_batch_finish(batch);
    return true;
}

/* Returns the ids of its objects, or NULL. */
static GArray *drop(SlipEditor *editor, const SlipMap *clip, GError **error)
{
    SlipCell origin = find_origin(editor, clip);

    SLIP_FOR_EACH_LAYER (layer, clip) {
        if (layer->tiles && !slip_rect_is_empty(slip_tile_grid_bounds(layer->tiles)) &&
            !lay_tiles(editor, clip, layer, origin, error))
            return NULL;
    }
    return slip_editor_add_copies(editor, clip, slip_clip_objects(editor->document, clip, false),
                                  in_pixels(clip, origin));
}

static bool press(SlipEditor *editor, SlipGesture *gesture)
{
    const SlipKitFile *kit = kit_in_hand(editor);
    return kit->map || slip_editor_refuse(editor, "%s", kit->problem);
}

static void release(SlipEditor *editor, SlipGesture *gesture)
{
    const SlipKitFile *kit = kit_in_hand(editor);
    if (!kit)
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(SlipMap) clip = read_kit(editor->document, kit, &error);
    slip_document_begin(editor->document, _("Place Kit"));
    g_autoptr(GArray) ids = clip ? drop(editor, clip, &error) : NULL;
    if (!ids) {
        slip_document_roll_back(editor->document);
        slip_editor_tell(editor, "%s", error->message);
        return;
    }
    slip_document_commit(editor->document);
    slip_editor_show_added(editor, (const guint32 *)ids->data, ids->len);
}

static void preview(SlipEditor *editor, SlipBox visible)
{
    const SlipKitFile *kit = kit_in_hand(editor);
    if (!kit || !kit->map)
        return;

    SlipRect cells = slip_map_bounds(kit->map);
    SlipCell origin = find_origin(editor, kit->map);
    SlipBox box = {origin.x + cells.x, origin.y + cells.y, cells.width, cells.height};
    editor->overlay.kit = kit->map;
    editor->overlay.kit_corner = in_pixels(kit->map, origin);
    editor->overlay.hint = _(slip_kit_tool.hint);
    slip_overlay_add(editor, SLIP_MARK_CELLS, slip_map_pixels(kit->map, box));
}

const SlipTool slip_kit_tool = {
    .cursor = "crosshair",
    .hint = N_("Click just above the ground to drop the kit. Escape goes back to selecting."),
    .press = press,
    .release = release,
    .preview = preview,
};
