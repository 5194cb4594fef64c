/* The commands that select, delete, duplicate and nudge. */
#include "core/commands.h"

#include "core/edit/boats.h"
#include "core/edit/copies.h"
#include "core/edit/hulls.h"
#include "core/tools/cells.h"

bool slip_editor_has_selection(const SlipEditor *editor)
{
    return editor->state.selection || editor->state.objects->len > 0;
}

static bool is_editable(SlipEditor *editor, const SlipLayer *layer, const SlipObject *object)
{
    return slip_layer_is_editable(layer);
}

void slip_editor_select_all(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    if (slip_tool_works_on_objects(editor->state.tool)) {
        g_autoptr(GArray) ids = slip_editor_find_objects(editor, is_editable);
        slip_editor_select_ids(editor, ids);
        return;
    }

    SlipRect bounds = slip_map_bounds(slip_editor_map(editor));
    SlipCell middle = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    g_autoptr(SlipRegion) all = slip_region_rectangle(slip_editor_reach(editor, middle), true);
    SlipTileGrid *selection = slip_tile_grid_new();
    slip_region_draw(all, (SlipCell){0, 0}, selection, 1);
    slip_editor_select_tiles(editor, selection);
}

void slip_editor_select_none(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    slip_editor_select_tiles(editor, NULL);
    slip_editor_select_objects(editor, NULL, 0);
}

void slip_editor_select_next(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    g_autoptr(GArray) ids = slip_editor_find_objects(editor, is_editable);
    guint next = ids->len;

    while (next > 0 && !slip_editor_is_selected(editor, g_array_index(ids, guint32, next - 1)))
        next--;
    if (ids->len > 0)
        slip_editor_select_objects(editor, &g_array_index(ids, guint32, next % ids->len), 1);
}

static void delete_tiles(SlipEditor *editor)
{
    if (!slip_editor_require_tile_layer(editor, true))
        return;

    g_autoptr(SlipRegion) region = slip_region_of_grid(editor->state.selection);
    slip_document_begin(editor->document, _("Delete Tiles"));
    slip_editor_erase(editor, region);
    slip_document_commit(editor->document);
}

static void delete_objects(SlipEditor *editor)
{
    g_autoptr(GArray) ids = slip_editor_require_objects(editor);
    if (!ids)
        return;

    SlipDocument *document = editor->document;
    const SlipMap *map = slip_editor_map(editor);
    g_autoptr(GPtrArray) tags = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < ids->len; i++) {
        const SlipObject *object =
            slip_document_object(document, g_array_index(ids, guint32, i), NULL);
        if (slip_object_has(map, object, SLIP_TRAIT_IS_HULL))
            g_ptr_array_add(tags, g_strdup(slip_object_text(map, object, "Tag")));
    }

    slip_document_begin(document, _("Delete Objects"));
    slip_edit_remove_objects(document, ids);
    slip_edit_clear_references(document, ids);
    for (guint i = 0; i < tags->len; i++)
        slip_edit_follow_tag(document, tags->pdata[i], NULL);
    slip_document_commit(document);
}

void slip_editor_delete(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    if (editor->state.selection)
        delete_tiles(editor);
    else
        delete_objects(editor);
}

static void duplicate_objects(SlipEditor *editor)
{
    g_autoptr(GArray) ids = slip_editor_require_objects(editor);
    if (!ids)
        return;

    SlipDocument *document = editor->document;
    guint32 *id = (guint32 *)ids->data;
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    for (guint i = 0; i < ids->len; i++)
        g_ptr_array_add(copies, slip_object_copy(slip_document_object(document, id[i], NULL)));

    g_autoptr(SlipScope) original = slip_scope_of_objects(ids);
    g_auto(GStrv) shared = slip_document_shared_variables(document, original);

    slip_document_begin(document, _("Duplicate Objects"));
    slip_edit_renumber_objects(document, copies, true);
    for (guint i = 0; i < ids->len; i++) {
        SlipObject *copy = copies->pdata[i];
        copy->x += slip_editor_map(editor)->tile_width;
        id[i] = slip_edit_add_object(document, slip_document_layer_of(document, id[i])->id, copy);
    }
    g_autoptr(SlipScope) added = slip_scope_of_objects(ids);
    slip_edit_separate_copy(document, added, shared);
    slip_document_commit(document);
    slip_editor_show_added(editor, id, ids->len);
}

static void shift_tiles(SlipEditor *editor, SlipCell shift, bool copy)
{
    if (!slip_editor_require_tile_layer(editor, true))
        return;

    /* Tiles that left the map would be lost, and a key is easily pressed once too often. */
    SlipRect area = slip_editor_paintable(editor);
    SlipRect before = slip_rect_intersection(editor->selection_bounds, area);
    SlipRect moved = {before.x + shift.x, before.y + shift.y, before.width, before.height};
    SlipRect after = slip_rect_intersection(moved, area);
    if (after.width != before.width || after.height != before.height) {
        slip_editor_tell(editor, _("There is no room for the tiles on that side."));
        return;
    }

    slip_document_begin(editor->document, copy ? _("Duplicate Tiles") : _("Move Tiles"));
    slip_editor_shift_tiles(editor, editor->state.selection, shift, copy);
    slip_document_commit(editor->document);
}

void slip_editor_duplicate(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    if (editor->state.selection)
        shift_tiles(editor, (SlipCell){editor->selection_bounds.width, 0}, true);
    else
        duplicate_objects(editor);
}

void slip_editor_nudge(SlipEditor *editor, int right, int down, bool far)
{
    slip_editor_finish_gesture(editor);
    if (editor->state.selection) {
        shift_tiles(editor, (SlipCell){right, down}, false);
        return;
    }

    g_autoptr(GArray) ids = slip_editor_require_objects(editor);
    if (!ids)
        return;

    const SlipMap *map = slip_editor_map(editor);
    g_autofree char *merge_key = slip_editor_merge_key(editor, "nudge");
    SlipPoint step = far ? (SlipPoint){map->tile_width, map->tile_height} : (SlipPoint){1, 1};
    slip_document_begin(editor->document, _("Move Objects"));
    slip_edit_shift_objects(editor->document, ids, (SlipPoint){right * step.x, down * step.y});
    slip_document_commit_merging(editor->document, merge_key);
}

void slip_editor_cut_chunk(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    const SlipLayer *layer = slip_editor_layer(editor);
    const SlipTileGrid *selection = editor->state.selection;
    SlipObject *hull = selection ? slip_hull_new(slip_editor_map(editor), selection, layer) : NULL;
    if (!hull) {
        slip_editor_tell(editor,
                         _("Select the tiles of a hull first: press R and drag over them."));
        return;
    }

    slip_object_shift(hull, slip_layer_effect(layer).offset);
    slip_document_begin(editor->document, _("Cut into a Chunk"));
    guint32 id = slip_editor_add_object(editor, hull);
    const char *advice = slip_edit_complete_object(editor->document, id);
    slip_document_commit(editor->document);

    slip_editor_set_tool(editor, SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_show_added(editor, &id, 1);
    slip_editor_tell(editor, "%s", advice);
}
