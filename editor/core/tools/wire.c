/* The tool that drags a wire from the plug of the one selected object. */
#include "core/edit/names.h"
#include "core/tools/geometry.h"
#include "core/tools/tools.h"
#include "core/wires/wires.h"

/* Screen pixels. */
#define PLUG_GAP 22 /* from the object's right side */
#define PLUG_REACH 10

/* The object that has a plug, or 0. */
static guint32 find_source(SlipEditor *editor)
{
    const GArray *ids = editor->state.objects;
    guint32 id = ids->len == 1 ? g_array_index(ids, guint32, 0) : 0;
    return slip_editor_can_edit(editor, id) && slip_can_wire_from(editor->document, id) ? id : 0;
}

/* The middle of the source's right side. */
static SlipPoint socket_place(SlipEditor *editor)
{
    SlipBox box = slip_objects_bounds(editor->document, editor->state.objects);
    return (SlipPoint){box.x + box.width, box.y + box.height / 2};
}

static SlipPoint plug_place(SlipEditor *editor)
{
    return slip_add(socket_place(editor), (SlipPoint){PLUG_GAP / editor->pointer.zoom, 0});
}

bool slip_plug_takes(SlipEditor *editor, const SlipPointer *pointer)
{
    return pointer->button == SLIP_BUTTON_PRIMARY && find_source(editor) != 0 &&
           slip_length(slip_subtract(plug_place(editor), pointer->at)) * pointer->zoom <=
               PLUG_REACH;
}

static guint32 find_target(SlipEditor *editor)
{
    guint32 id = slip_editor_object_at(editor, editor->pointer.at, editor->pointer.zoom);
    return slip_can_wire(editor->document, find_source(editor), id)
               ? slip_document_whole_of(editor->document, id)
               : 0;
}

void slip_overlay_add_plug(SlipEditor *editor)
{
    bool is_dragged = editor->gesture.tool == &slip_wire_tool;
    if (find_source(editor) == 0 || (editor->gesture.tool && !is_dragged))
        return;

    SlipPointer hover = editor->pointer;
    hover.button = SLIP_BUTTON_PRIMARY;
    slip_overlay_add_line(editor, SLIP_MARK_PLUG, socket_place(editor),
                          is_dragged ? hover.at : plug_place(editor));
    if (is_dragged) {
        slip_overlay_add_outline(editor, SLIP_MARK_LINE, find_target(editor));
    } else if (editor->has_pointer && slip_plug_takes(editor, &hover)) {
        editor->overlay.cursor = "grab";
        editor->overlay.hint = _(slip_wire_tool.hint);
    } else {
        editor->overlay.hint = _("Drag the yellow plug to wire this to a door, lift or spawner.");
    }
}

void slip_editor_wire(SlipEditor *editor, guint32 from, guint32 to, bool reversed)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *sentence = slip_edit_connect(editor->document, from, to, reversed, &error);
    slip_editor_tell(editor, "%s", sentence ? sentence : error->message);
}

static bool press(SlipEditor *editor, SlipGesture *gesture)
{
    return true;
}

static void release(SlipEditor *editor, SlipGesture *gesture)
{
    guint32 target = gesture->has_moved ? find_target(editor) : 0;

    if (target != 0)
        slip_editor_wire(editor, find_source(editor), target, gesture->now.shift);
    else
        slip_editor_tell(editor, _("Drag the plug onto the object that this one should work."));
}

const SlipTool slip_wire_tool = {
    .cursor = "grabbing",
    .hint = N_("Drop the plug on what should open, run or appear. With Shift it does the reverse."),
    .press = press,
    .release = release,
};
