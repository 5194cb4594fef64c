/* The one interface of every tool, and the tools there are.
 *
 * A gesture runs inside a transaction that the dispatcher opens at the press, commits at the
 * release and rolls back at Escape. A tool that shows a result still being shaped rewinds the
 * transaction and makes the whole edit again. */
#pragma once

#include "core/editor_private.h"

struct SlipTool {
    const char *label;  /* N_(): of the undo step; NULL takes that of the first edit */
    const char *cursor; /* a CSS name */
    const char *hint;   /* N_() */

    /* Hands the gesture to another tool, as the right button does, or returns NULL. Optional. */
    const SlipTool *(*delegate)(SlipEditor *editor, const SlipPointer *pointer);

    /* False ends the gesture at once, keeping what it did. After true, `drag` is called too. */
    bool (*press)(SlipEditor *editor, SlipGesture *gesture);

    /* The rest are optional. */
    void (*drag)(SlipEditor *editor, SlipGesture *gesture);
    void (*release)(SlipEditor *editor, SlipGesture *gesture);
    void (*cancel)(SlipEditor *editor, SlipGesture *gesture); /* puts back all but the document */

    /* Adds to the overlay, while the pointer is on the canvas. */
    void (*preview)(SlipEditor *editor, SlipBox visible);
};

extern const SlipTool slip_brush_tool, slip_eraser_tool, slip_fill_tool, slip_shape_tool,
    slip_picker_tool, slip_terrain_tool, slip_rectangle_tool, slip_wand_tool, slip_same_tile_tool,
    slip_object_tool, slip_handle_tool, slip_wire_tool, slip_place_tool, slip_kit_tool,
    slip_reference_tool;

/* The tool of the gesture in progress, or else the one in hand. */
const SlipTool *slip_editor_active_tool(const SlipEditor *editor);

/* Goes back to the tool that was in hand before a reference was asked for. */
void slip_editor_end_reference(SlipEditor *editor);

void slip_overlay_add(SlipEditor *editor, SlipMarkKind kind, SlipBox box);
void slip_overlay_add_line(SlipEditor *editor, SlipMarkKind kind, SlipPoint from, SlipPoint to);
void slip_overlay_add_outline(SlipEditor *editor, SlipMarkKind kind, guint32 object_id);
void slip_overlay_add_point(SlipEditor *editor, SlipMarkKind kind, SlipPoint at);

/* The handles of the one selected object are the sides and corners of a box, or a path's points,
 * and knobs that turn it and stretch a path. The first tells whether a press here would grab one,
 * or add a point to a path. */
bool slip_handles_take(SlipEditor *editor, const SlipPointer *pointer);
void slip_overlay_add_handles(SlipEditor *editor);

/* The plug of the one selected object, if a wire can start there. Wiring says what it did. */
bool slip_plug_takes(SlipEditor *editor, const SlipPointer *pointer);
void slip_overlay_add_plug(SlipEditor *editor);
void slip_editor_wire(SlipEditor *editor, guint32 from, guint32 to, bool reversed);

/* Both are for an object that has just been placed, in an open transaction. The first fills in the
 * fields, and makes the files, that it cannot do without, and returns advice on what to do next, or
 * NULL. The second gives a path to the chunk or follower that it is meant for. */
const char *slip_edit_complete_object(SlipDocument *document, guint32 id);
void slip_editor_attach_path(SlipEditor *editor, guint32 path_id);
