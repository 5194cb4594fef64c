/* The tool that selects and moves objects, and the one that picks an object to refer to. */
#include "core/document/swap.h"
#include "core/edit/names.h"
#include "core/inspector.h"
#include "core/tools/geometry.h"
#include "core/tools/tools.h"

#include <math.h>

typedef struct {
    guint32 grabbed; /* 0 for a rubber band */
    GArray *before;  /* the ids that were selected */
    GArray *moved;   /* the ids that a drag moves; NULL until it does */
} Hold;

static void free_hold(void *data)
{
    g_array_unref(((Hold *)data)->before);
    g_clear_pointer(&((Hold *)data)->moved, g_array_unref);
    g_free(data);
}

static guint32 object_under_pointer(SlipEditor *editor)
{
    return slip_editor_object_at(editor, editor->pointer.at, editor->pointer.zoom);
}

static bool extends(const SlipGesture *gesture)
{
    return gesture->start.shift || gesture->start.control;
}

static const SlipTool *delegate(SlipEditor *editor, const SlipPointer *pointer)
{
    if (slip_plug_takes(editor, pointer))
        return &slip_wire_tool;
    return slip_handles_take(editor, pointer) ? &slip_handle_tool : NULL;
}

static bool press(SlipEditor *editor, SlipGesture *gesture)
{
    /* Shift starts a band even inside a large object, which would otherwise be dragged. */
    Hold hold = {gesture->start.shift ? 0 : object_under_pointer(editor),
                 .before = g_array_copy(editor->state.objects)};
    gesture->data = g_memdup2(&hold, sizeof hold);
    gesture->free_data = free_hold;

    const SlipLayer *layer = slip_document_layer_of(editor->document, hold.grabbed);
    if (layer)
        slip_editor_enter_layer(editor, layer->id);
    if (!slip_editor_is_selected(editor, hold.grabbed) && !extends(gesture))
        slip_editor_select_objects(editor, &hold.grabbed, 1);
    return gesture->start.button == SLIP_BUTTON_PRIMARY;
}

/* A band takes what it touches, except a zone that it lies wholly inside. */
static bool is_caught(SlipEditor *editor, const SlipLayer *layer, const SlipObject *object)
{
    SlipPoint from = editor->gesture.start.at, to = editor->gesture.now.at;
    SlipBox box = slip_object_bounds(editor->document, layer, object);
    return slip_box_overlaps(slip_box_between(from, to), box) && slip_layer_is_editable(layer) &&
           !(slip_box_contains(box, from) && slip_box_contains(box, to));
}

static void drag_band(SlipEditor *editor, const SlipGesture *gesture, const Hold *hold)
{
    g_autoptr(GArray) ids = slip_editor_find_objects(editor, is_caught);
    if (extends(gesture))
        g_array_prepend_vals(ids, hold->before->data, hold->before->len);
    slip_editor_select_ids(editor, ids);
}

/* The grabbed object snaps, and the others keep their places beside it. */
static SlipPoint snapped_shift(const SlipEditor *editor, const SlipGesture *gesture,
                               const SlipObject *grabbed)
{
    SlipPoint shift = slip_subtract(gesture->now.at, gesture->start.at);
    SlipPoint step = slip_editor_snap_step(editor);
    SlipPoint to = slip_editor_snap_object(editor, grabbed,
                                           (SlipPoint){grabbed->x + shift.x, grabbed->y + shift.y});

    /* Dragging along one axis does not snap the other. Shift insists on one axis. */
    bool is_level = fabs(shift.x) >= fabs(shift.y);
    bool holds_x = fabs(shift.x) < step.x / 2 || (gesture->now.shift && !is_level);
    bool holds_y = fabs(shift.y) < step.y / 2 || (gesture->now.shift && is_level);
    return (SlipPoint){holds_x ? 0 : to.x - grabbed->x, holds_y ? 0 : to.y - grabbed->y};
}

static void drag_objects(SlipEditor *editor, const SlipGesture *gesture, Hold *hold)
{
    slip_document_rewind(editor->document);
    const SlipObject *grabbed = slip_document_object(editor->document, hold->grabbed, NULL);
    if (!grabbed)
        return;

    if (!slip_editor_is_selected(editor, hold->grabbed))
        slip_editor_select_objects(editor, &hold->grabbed, 1);
    if (!hold->moved) {
        hold->moved = g_array_copy(editor->state.objects);
        slip_document_add_parts(editor->document, hold->moved);
    }

    SlipPoint shift = snapped_shift(editor, gesture, grabbed);
    for (guint i = 0; i < hold->moved->len; i++) {
        guint32 id = g_array_index(hold->moved, guint32, i);
        if (slip_editor_can_edit(editor, id))
            slip_edit_shift_object(editor->document,
                                   slip_document_object(editor->document, id, NULL), shift);
    }
}

static void drag(SlipEditor *editor, SlipGesture *gesture)
{
    Hold *hold = gesture->data;

    if (gesture->has_moved && hold->grabbed)
        drag_objects(editor, gesture, hold);
    else if (gesture->has_moved)
        drag_band(editor, gesture, hold);
}

static void toggle(SlipEditor *editor, guint32 id)
{
    g_autoptr(GArray) ids = g_array_copy(editor->state.objects);
    guint i = 0;

    while (i < ids->len && g_array_index(ids, guint32, i) != id)
        i++;
    slip_editor_select_ids(editor, i < ids->len ? g_array_remove_index(ids, i)
                                                : g_array_append_val(ids, id));
}

static void release(SlipEditor *editor, SlipGesture *gesture)
{
    guint32 clicked = object_under_pointer(editor);

    if (!gesture->has_moved && extends(gesture))
        toggle(editor, clicked);
    else if (!gesture->has_moved)
        slip_editor_select_objects(editor, &clicked, 1);
}

static void cancel(SlipEditor *editor, SlipGesture *gesture)
{
    const Hold *hold = gesture->data;
    if (!hold->grabbed)
        slip_editor_select_ids(editor, hold->before);
}

static void preview(SlipEditor *editor, SlipBox visible)
{
    const SlipGesture *gesture = &editor->gesture;
    const Hold *hold = gesture->data;
    guint32 hovered = hold ? hold->grabbed : object_under_pointer(editor);

    if (hold && !hold->grabbed && gesture->has_moved)
        slip_overlay_add(editor, SLIP_MARK_BAND,
                         slip_box_between(gesture->start.at, gesture->now.at));
    else if (slip_editor_is_selected(editor, hovered))
        editor->overlay.cursor = "move";
    else
        slip_overlay_add_outline(editor, SLIP_MARK_HOVER, hovered);
}

const SlipTool slip_object_tool = {
    .label = N_("Move Objects"),
    .cursor = "default",
    .hint = N_("Click or drag around objects to select them. Shift adds. Ctrl stops snapping."),
    .delegate = delegate,
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .preview = preview,
};

void slip_editor_end_reference(SlipEditor *editor)
{
    /* A tile tool would deselect the object that is being edited. */
    bool places = editor->tool_before_reference == SLIP_TOOL_PLACE;
    slip_editor_set_tool(editor, places ? SLIP_TOOL_PLACE : SLIP_TOOL_SELECT_OBJECTS);
}

static bool press_reference(SlipEditor *editor, SlipGesture *gesture)
{
    guint32 target = object_under_pointer(editor);
    bool picks = gesture->start.button == SLIP_BUTTON_PRIMARY && editor->reference_row;
    if (picks && target == 0)
        return slip_editor_refuse(editor, _("Click an object, or press Escape."));

    g_autofree char *text = g_strdup_printf("%u", target);
    g_autoptr(GError) error = NULL;
    if (picks && !slip_inspector_set(editor, SLIP_SUBJECT_OBJECTS, editor->reference_row, text,
                                     false, &error))
        return slip_editor_refuse(editor, "%s", error->message);

    slip_editor_end_reference(editor);
    return false;
}

static void preview_reference(SlipEditor *editor, SlipBox visible)
{
    slip_overlay_add_outline(editor, SLIP_MARK_HOVER, object_under_pointer(editor));
}

const SlipTool slip_reference_tool = {
    .cursor = "crosshair",
    .hint = N_("Click the object to refer to. Escape cancels."),
    .press = press_reference,
    .preview = preview_reference,
};
