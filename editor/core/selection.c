/* The selected tiles and objects of an editor. */
#include "core/editor_private.h"

#include "core/edit/names.h"

#include <string.h>

void slip_editor_select_tiles(SlipEditor *editor, SlipTileGrid *selection)
{
    SlipRect bounds = selection ? slip_tile_grid_bounds(selection) : (SlipRect){0};
    if (slip_rect_is_empty(bounds))
        g_clear_pointer(&selection, slip_tile_grid_free);
    if (!selection && !editor->state.selection)
        return;

    if (selection)
        slip_editor_select_objects(editor, NULL, 0);
    g_clear_pointer(&editor->state.selection, slip_tile_grid_free);
    g_clear_pointer(&editor->selection_marks, g_array_unref);
    editor->state.selection = selection;
    editor->selection_bounds = bounds;
    slip_editor_emit(editor, SLIP_STATE_SELECTION);
}

void slip_editor_select_objects(SlipEditor *editor, const guint32 *ids, size_t count)
{
    g_autoptr(GArray) selected = g_array_sized_new(FALSE, FALSE, sizeof(guint32), count);
    const GArray *old = editor->state.objects; /* which `ids` may be */

    g_hash_table_remove_all(editor->selected_ids);
    for (size_t i = 0; i < count; i++) {
        if (slip_document_object(editor->document, ids[i], NULL) &&
            g_hash_table_add(editor->selected_ids, GUINT_TO_POINTER(ids[i])))
            g_array_append_val(selected, ids[i]);
    }
    if (old->len == selected->len &&
        (old->len == 0 || memcmp(old->data, selected->data, old->len * sizeof *ids) == 0))
        return;

    g_array_unref(editor->state.objects);
    editor->state.objects = g_array_ref(selected);
    if (selected->len > 0)
        slip_editor_select_tiles(editor, NULL);
    slip_editor_emit(editor, SLIP_STATE_OBJECTS);
}

bool slip_editor_is_selected(const SlipEditor *editor, guint32 object_id)
{
    return g_hash_table_contains(editor->selected_ids, GUINT_TO_POINTER(object_id));
}

void slip_editor_select_ids(SlipEditor *editor, const GArray *ids)
{
    slip_editor_select_objects(editor, (const guint32 *)ids->data, ids->len);
}

bool slip_editor_can_edit(const SlipEditor *editor, guint32 object_id)
{
    const SlipLayer *layer = slip_document_layer_of(editor->document, object_id);
    return layer && slip_layer_is_editable(layer);
}

GArray *slip_editor_find_objects(SlipEditor *editor, SlipObjectTest test)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint32));

    for (SlipLayer *layer = slip_editor_map(editor)->root; layer; layer = slip_layer_next(layer)) {
        for (guint i = 0; layer->kind == SLIP_LAYER_OBJECTS && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (test(editor, layer, object))
                g_array_append_val(ids, object->id);
        }
    }
    return ids;
}

static bool is_to_be_changed(SlipEditor *editor, const SlipLayer *layer, const SlipObject *object)
{
    return slip_editor_is_selected(editor, object->id) && slip_layer_is_editable(layer);
}

GArray *slip_editor_require_objects(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    g_autoptr(GArray) ids = slip_editor_find_objects(editor, is_to_be_changed);
    slip_document_add_parts(editor->document, ids);
    if (ids->len > 0)
        return g_steal_pointer(&ids);

    if (editor->state.objects->len > 0)
        slip_editor_tell(editor, _("The selected objects are on a locked or hidden layer."));
    else
        slip_editor_tell(editor, _("No objects are selected."));
    return NULL;
}

char *slip_editor_merge_key(const SlipEditor *editor, const char *what)
{
    return g_strdup_printf("%u %s", editor->subject_changes, what);
}

void slip_editor_show_added(SlipEditor *editor, const guint32 *ids, size_t count)
{
    if (count > 0)
        slip_editor_enter_layer(editor, slip_document_layer_of(editor->document, ids[0])->id);

    /* Parts go with their wholes, and one selected object has handles and a plug. */
    g_autoptr(GArray) wholes = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (size_t i = 0; i < count; i++) {
        guint32 whole = slip_document_whole_of(editor->document, ids[i]);
        if (whole == ids[i] || whole < ids[0])
            g_array_append_val(wholes, ids[i]);
    }
    slip_editor_select_ids(editor, wholes);
}
