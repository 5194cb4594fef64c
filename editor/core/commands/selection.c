/* The commands that select, delete, duplicate and nudge. */
#include "core/commands.h"

#include "core/edit/boats.h"
#include "core/edit/hulls.h"
#include "core/edit/objects.h"
#include "core/tools/cells.h"
#include "core/tools/defaults.h"

bool slip_editor_has_selection(const SlipEditor *editor)
{
    return editor->state.selection || editor->state.objects->len > 0;
}

static void select_all_objects(SlipEditor *editor)
{
    const SlipMap *map = slip_editor_map(editor);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint32));

    for (SlipLayer *layer = slip_layer_next(map->root); layer; layer = slip_layer_next(layer)) {
        if (layer->kind != SLIP_LAYER_OBJECTS || !slip_layer_is_editable(layer))
            continue;
        for (guint i = 0; i < layer->objects->len; i++)
            g_array_append_val(ids, ((const SlipObject *)layer->objects->pdata[i])->id);
    }
    slip_editor_select_objects(editor, (const guint32 *)ids->data, ids->len);
}

void slip_editor_select_all(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    if (slip_tool_works_on_objects(editor->state.tool)) {
        select_all_objects(editor);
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

static void delete_tiles(SlipEditor *editor)
{
    g_autoptr(SlipRegion) region = slip_region_of_grid(editor->state.selection);

    slip_document_begin(editor->document, _("Delete Tiles"));
    slip_editor_erase(editor, region);
    slip_document_commit(editor->document);
}

static void delete_objects(SlipEditor *editor, const GArray *ids)
{
    SlipDocument *document = editor->document;
    const SlipMap *map = slip_editor_map(editor);
    g_autoptr(GPtrArray) tags = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < ids->len; i++) {
        const SlipObject *object =
            slip_document_object(document, g_array_index(ids, guint32, i), NULL);
        if (slip_object_class(map, object) == &slip_classes[SLIP_CLASS_CHUNK_BOAT])
            g_ptr_array_add(tags, g_strdup(slip_object_text(map, object, "Tag")));
    }

    slip_document_begin(document, _("Delete Objects"));
    slip_edit_remove_objects(document, ids);
    slip_edit_clear_references(document, ids);
    for (guint i = 0; i < tags->len; i++)
        slip_edit_follow_tag(document, tags->pdata[i], NULL);
    slip_document_commit(document);
}

/* Ends any gesture, and tells whether a command can go on to change the selected tiles. */
static bool acts_on_tiles(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    return editor->state.selection && slip_editor_require_tile_layer(editor, true);
}

/* The objects that a command can change, or NULL when it is tiles that are selected. */
static GArray *objects_to_act_on(SlipEditor *editor)
{
    return editor->state.selection ? NULL : slip_editor_require_objects(editor);
}

void slip_editor_delete(SlipEditor *editor)
{
    if (acts_on_tiles(editor))
        delete_tiles(editor);

    g_autoptr(GArray) ids = objects_to_act_on(editor);
    if (ids)
        delete_objects(editor, ids);
}

static void duplicate_objects(SlipEditor *editor, const GArray *ids)
{
    SlipDocument *document = editor->document;
    const SlipMap *map = slip_editor_map(editor);
    g_autoptr(GPtrArray) originals = slip_document_objects_in_order(document, ids);
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    g_autofree guint32 *new_ids = g_new(guint32, originals->len);

    for (guint i = 0; i < originals->len; i++)
        g_ptr_array_add(copies, slip_object_copy(originals->pdata[i]));

    slip_document_begin(document, _("Duplicate Objects"));
    slip_edit_renumber_objects(document, copies, true);
    for (guint i = 0; i < copies->len; i++) {
        const SlipLayer *layer = NULL;
        SlipObject *copy = copies->pdata[i];
        slip_document_object(document, ((const SlipObject *)originals->pdata[i])->id, &layer);
        copy->x += map->tile_width;
        new_ids[i] = slip_edit_add_object(document, layer->id, copy);
    }
    slip_document_commit(document);
    slip_editor_show_added(editor, new_ids, copies->len);
}

/* Tiles that left the map would be lost, and a key is easily pressed once too often. */
static bool stays_on_map(SlipEditor *editor, SlipCell shift)
{
    SlipRect area = slip_editor_paintable(editor);
    SlipRect before = slip_rect_intersection(editor->selection_bounds, area);
    SlipRect moved = {before.x + shift.x, before.y + shift.y, before.width, before.height};
    SlipRect after = slip_rect_intersection(moved, area);

    return (after.width == before.width && after.height == before.height) ||
           slip_editor_refuse(editor, _("There is no room for the tiles on that side."));
}

void slip_editor_duplicate(SlipEditor *editor)
{
    if (acts_on_tiles(editor)) {
        SlipCell beside = {editor->selection_bounds.width, 0};
        if (stays_on_map(editor, beside)) {
            slip_document_begin(editor->document, _("Duplicate Tiles"));
            slip_editor_shift_tiles(editor, editor->state.selection, beside, true);
            slip_document_commit(editor->document);
        }
        return;
    }

    g_autoptr(GArray) ids = objects_to_act_on(editor);
    if (ids)
        duplicate_objects(editor, ids);
}

void slip_editor_nudge(SlipEditor *editor, int right, int down, bool far)
{
    const SlipMap *map = slip_editor_map(editor);

    if (acts_on_tiles(editor)) {
        if (stays_on_map(editor, (SlipCell){right, down})) {
            slip_document_begin(editor->document, _("Move Tiles"));
            slip_editor_shift_tiles(editor, editor->state.selection, (SlipCell){right, down},
                                    false);
            slip_document_commit(editor->document);
        }
        return;
    }

    g_autoptr(GArray) ids = objects_to_act_on(editor);
    if (!ids)
        return;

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

    SlipPoint offset = slip_layer_effect(layer).offset;
    hull->x += offset.x;
    hull->y += offset.y;
    slip_document_begin(editor->document, _("Cut into a Chunk"));
    guint32 id = slip_editor_add_object(editor, hull);
    const char *advice = slip_edit_complete_object(editor->document, id);
    slip_document_commit(editor->document);

    slip_editor_set_tool(editor, SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_show_added(editor, &id, 1);
    slip_editor_tell(editor, "%s", advice);
}
