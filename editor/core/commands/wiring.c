/* The commands that make and remove the wires of the selection. */
#include "core/commands.h"

#include "core/edit/names.h"
#include "core/tools/tools.h"
#include "core/wires/wires.h"

void slip_editor_connect(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    g_autoptr(GArray) selected = g_array_copy(editor->state.objects);
    const guint32 *ids = (const guint32 *)selected->data;
    guint source = 0, count = 0;

    while (source < selected->len && !slip_can_wire_from(editor->document, ids[source]))
        source++;
    slip_document_begin(editor->document, _("Add Wire"));
    for (guint i = 0; source < selected->len && i < selected->len; i++) {
        if (slip_document_whole_of(editor->document, ids[i]) == ids[i] &&
            slip_can_wire(editor->document, ids[source], ids[i])) {
            slip_editor_wire(editor, ids[source], ids[i], false);
            count++;
        }
    }
    slip_document_commit(editor->document);
    if (count == 0)
        slip_editor_tell(editor, _("Select a trigger, a pickup, an enemy or a wave, and with it "
                                   "what it should work."));
}

void slip_editor_disconnect(SlipEditor *editor)
{
    slip_editor_finish_gesture(editor);
    g_autoptr(GArray) wires = slip_document_wires(editor->document, editor->state.objects);

    slip_document_begin(editor->document, _("Remove Wires"));
    for (guint i = 0; i < wires->len; i++) {
        g_autoptr(GError) error = NULL;
        if (!slip_edit_disconnect(editor->document, &g_array_index(wires, SlipWire, i), &error))
            slip_editor_tell(editor, "%s", error->message);
    }
    slip_document_commit(editor->document);
    if (wires->len == 0)
        slip_editor_tell(editor, _("The selected objects have no wires."));
}
