/* Turns pointer events into gestures of the tool in hand. */
#include "core/document/swap.h"
#include "core/tools/tools.h"
#include "sim/maths.h"

#define CLICK_SLOP 4 /* screen pixels */

static const SlipTool *const tools[SLIP_TOOL_COUNT] = {
    [SLIP_TOOL_BRUSH] = &slip_brush_tool,
    [SLIP_TOOL_ERASER] = &slip_eraser_tool,
    [SLIP_TOOL_FILL] = &slip_fill_tool,
    [SLIP_TOOL_SHAPE] = &slip_shape_tool,
    [SLIP_TOOL_TERRAIN] = &slip_terrain_tool,
    [SLIP_TOOL_SELECT_RECTANGLE] = &slip_rectangle_tool,
    [SLIP_TOOL_WAND] = &slip_wand_tool,
    [SLIP_TOOL_SELECT_SAME] = &slip_same_tile_tool,
    [SLIP_TOOL_SELECT_OBJECTS] = &slip_object_tool,
    [SLIP_TOOL_PLACE] = &slip_place_tool,
    [SLIP_TOOL_PICK_REFERENCE] = &slip_reference_tool,
};

const SlipTool *slip_editor_active_tool(const SlipEditor *editor)
{
    return editor->gesture.tool ? editor->gesture.tool : tools[editor->state.tool];
}

void slip_editor_forget_gesture(SlipEditor *editor)
{
    if (editor->gesture.data)
        editor->gesture.free_data(editor->gesture.data);
    editor->gesture = (SlipGesture){0};
}

void slip_editor_finish_gesture(SlipEditor *editor)
{
    if (!editor->gesture.tool)
        return;

    slip_editor_forget_gesture(editor);
    editor->seed++;
    slip_document_commit(editor->document);
    slip_editor_emit(editor, SLIP_STATE_OVERLAY);
}

static void track(SlipEditor *editor, const SlipPointer *pointer)
{
    editor->pointer = *pointer;
    editor->has_pointer = true;
    if (pointer->zoom <= 0)
        editor->pointer.zoom = 1;
}

/* False when the gesture is over. */
static bool advance(SlipEditor *editor)
{
    SlipGesture *gesture = &editor->gesture;

    gesture->now = editor->pointer;
    double distance = slip_length(slip_subtract(gesture->now.at, gesture->start.at));
    gesture->has_moved |= distance * gesture->now.zoom >= CLICK_SLOP;

    if (gesture->tool->drag)
        gesture->tool->drag(editor, gesture);
    slip_document_publish(editor->document);
    return gesture->tool != NULL;
}

void slip_editor_press(SlipEditor *editor, const SlipPointer *pointer)
{
    /* A second button during a drag is most often a slip of the hand. */
    if (editor->gesture.tool && editor->gesture.start.button != pointer->button)
        return;

    slip_editor_finish_gesture(editor);
    track(editor, pointer);

    const SlipTool *in_hand = tools[editor->state.tool];
    const SlipTool *other = in_hand->delegate ? in_hand->delegate(editor, &editor->pointer) : NULL;
    const SlipTool *tool = other ? other : in_hand;

    editor->gesture = (SlipGesture){
        .tool = tool,
        .start = editor->pointer,
        .now = editor->pointer,
        .free_data = g_free,
    };
    slip_document_begin_gesture(editor->document, tool->label ? _(tool->label) : NULL);
    if (tool->press(editor, &editor->gesture) && editor->gesture.tool)
        advance(editor);
    else
        slip_editor_finish_gesture(editor);
    slip_editor_emit(editor, SLIP_STATE_OVERLAY);
}

void slip_editor_motion(SlipEditor *editor, const SlipPointer *pointer)
{
    track(editor, pointer);
    if (editor->gesture.tool)
        advance(editor);
    slip_editor_emit(editor, SLIP_STATE_OVERLAY);
}

void slip_editor_release(SlipEditor *editor, const SlipPointer *pointer)
{
    track(editor, pointer);
    if (!editor->gesture.tool || !advance(editor))
        return;

    if (editor->gesture.tool->release)
        editor->gesture.tool->release(editor, &editor->gesture);
    slip_editor_finish_gesture(editor);
}

void slip_editor_leave(SlipEditor *editor)
{
    editor->has_pointer = false;
    slip_editor_emit(editor, SLIP_STATE_OVERLAY);
}

static void cancel_gesture(SlipEditor *editor)
{
    if (editor->gesture.tool->cancel)
        editor->gesture.tool->cancel(editor, &editor->gesture);
    slip_editor_forget_gesture(editor);
    slip_document_roll_back(editor->document);
}

bool slip_editor_cancel(SlipEditor *editor)
{
    const SlipEditorState *state = &editor->state;

    if (editor->gesture.tool)
        cancel_gesture(editor);
    else if (editor->path->len > 0)
        g_array_set_size(editor->path, 0);
    else if (state->tool == SLIP_TOOL_PICK_REFERENCE)
        slip_editor_end_reference(editor);
    else if (state->tool == SLIP_TOOL_PLACE)
        slip_editor_set_tool(editor, SLIP_TOOL_SELECT_OBJECTS);
    else if (state->selection)
        slip_editor_select_tiles(editor, NULL);
    else if (state->objects->len > 0)
        slip_editor_select_objects(editor, NULL, 0);
    else
        return false;

    slip_editor_emit(editor, SLIP_STATE_OVERLAY);
    return true;
}
