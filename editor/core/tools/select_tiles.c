/* The tools that select tiles: rectangle, wand and same tile. Each also drags a selection. */
#include "core/document/swap.h"
#include "core/tools/cells.h"

/* What the tool in hand finds for this gesture. */
static SlipRegion *find(const SlipEditor *editor, const SlipGesture *gesture)
{
    const SlipTileGrid *tiles = slip_editor_layer(editor)->tiles;
    SlipCell start = slip_editor_cell_at(editor, gesture->start.at);
    SlipRect dragged = slip_rect_between(start, slip_editor_pointer_cell(editor));

    switch (editor->state.tool) {
    case SLIP_TOOL_WAND:
        return slip_region_flood(tiles, slip_editor_reach(editor, start), start, NULL);
    case SLIP_TOOL_SELECT_SAME:
        return slip_region_same(tiles, slip_editor_reach(editor, start), start);
    default:
        return slip_region_rectangle(slip_rect_intersection(dragged, slip_editor_paintable(editor)),
                                     true);
    }
}

/* A gesture's data is the selection that it started with, or NULL. */
static void remember_selection(const SlipEditor *editor, SlipGesture *gesture)
{
    gesture->data = editor->state.selection ? slip_tile_grid_copy(editor->state.selection) : NULL;
    gesture->free_data = (GDestroyNotify)slip_tile_grid_free;
}

static void restore_selection(SlipEditor *editor, SlipGesture *gesture)
{
    slip_editor_select_tiles(editor, g_steal_pointer(&gesture->data));
}

/* Shift adds to the selection, Ctrl takes away from it, and both keep what is in both. */
static void select_found(SlipEditor *editor, const SlipGesture *gesture)
{
    const SlipTileGrid *before = gesture->data;
    bool shift = gesture->start.shift;
    bool control = gesture->start.control;
    g_autoptr(SlipRegion) found = find(editor, gesture);
    g_autoptr(SlipRegion) region =
        slip_region_clip(found, SLIP_RECT_BOUNDLESS, shift && control ? before : NULL);
    SlipTileGrid *selection =
        before && shift != control ? slip_tile_grid_copy(before) : slip_tile_grid_new();

    slip_region_draw(region, (SlipCell){0, 0}, selection, control && !shift ? 0 : 1);
    slip_editor_select_tiles(editor, selection);
}

static bool press_rectangle(SlipEditor *editor, SlipGesture *gesture)
{
    if (gesture->start.button == SLIP_BUTTON_SECONDARY) {
        slip_editor_select_tiles(editor, NULL);
        return false;
    }
    remember_selection(editor, gesture);
    return slip_editor_require_tile_layer(editor, false);
}

static void drag_rectangle(SlipEditor *editor, SlipGesture *gesture)
{
    /* A plain click beside a selection clears it. */
    if (gesture->has_moved || gesture->start.shift || gesture->start.control || !gesture->data)
        select_found(editor, gesture);
    else
        slip_editor_select_tiles(editor, NULL);
}

static bool press_finder(SlipEditor *editor, SlipGesture *gesture)
{
    if (!press_rectangle(editor, gesture))
        return false;

    select_found(editor, gesture);
    return true;
}

static bool press_mover(SlipEditor *editor, SlipGesture *gesture)
{
    remember_selection(editor, gesture);
    return slip_editor_require_tile_layer(editor, true);
}

static void drag_mover(SlipEditor *editor, SlipGesture *gesture)
{
    SlipCell from = slip_editor_cell_at(editor, gesture->start.at);
    SlipCell to = slip_editor_pointer_cell(editor);

    if (gesture->has_moved) {
        slip_document_rewind(editor->document);
        slip_editor_shift_tiles(editor, gesture->data, (SlipCell){to.x - from.x, to.y - from.y},
                                gesture->now.control || gesture->now.alt);
    }
}

/* A click that moved nothing does what it would outside the selection. */
static void release_mover(SlipEditor *editor, SlipGesture *gesture)
{
    if (gesture->has_moved)
        return;

    if (editor->state.tool == SLIP_TOOL_SELECT_RECTANGLE)
        slip_editor_select_tiles(editor, NULL);
    else
        select_found(editor, gesture);
}

static const SlipTool mover_tool = {
    .label = N_("Move Tiles"),
    .cursor = "move",
    .hint = N_("Hold Ctrl to leave a copy behind. Escape puts the tiles back."),
    .press = press_mover,
    .drag = drag_mover,
    .release = release_mover,
    .cancel = restore_selection,
};

static bool grabs_selection(const SlipEditor *editor, const SlipPointer *pointer)
{
    const SlipTileGrid *selection = editor->state.selection;
    SlipCell cell = slip_editor_cell_at(editor, pointer->at);
    return !pointer->shift && !pointer->control && selection &&
           slip_tile_grid_get(selection, cell.x, cell.y);
}

static const SlipTool *delegate(SlipEditor *editor, const SlipPointer *pointer)
{
    return pointer->button == SLIP_BUTTON_PRIMARY && grabs_selection(editor, pointer) ? &mover_tool
                                                                                      : NULL;
}

static void preview(SlipEditor *editor, SlipBox visible)
{
    SlipCell cell = slip_editor_pointer_cell(editor);
    if (editor->gesture.tool)
        return;

    if (editor->state.selection)
        editor->overlay.hint =
            _("Drag the selection to move it. Ctrl+Shift+J cuts it into a boat.");
    if (grabs_selection(editor, &editor->pointer))
        editor->overlay.cursor = mover_tool.cursor;
    else if (slip_rect_contains(slip_editor_paintable(editor), cell.x, cell.y))
        slip_overlay_add(editor, SLIP_MARK_CELLS,
                         slip_editor_cells_box(editor, slip_rect_between(cell, cell)));
}

const SlipTool slip_rectangle_tool = {
    .cursor = "crosshair",
    .hint = N_("Drag to select tiles. Shift adds to the selection, and Ctrl takes away."),
    .delegate = delegate,
    .press = press_rectangle,
    .drag = drag_rectangle,
    .cancel = restore_selection,
    .preview = preview,
};

const SlipTool slip_wand_tool = {
    .cursor = "crosshair",
    .hint = N_("Click to select a patch of one tile. Shift adds, and Ctrl takes away."),
    .delegate = delegate,
    .press = press_finder,
    .cancel = restore_selection,
    .preview = preview,
};

const SlipTool slip_same_tile_tool = {
    .cursor = "crosshair",
    .hint = N_("Click to select a tile wherever it is. Shift adds, and Ctrl takes away."),
    .delegate = delegate,
    .press = press_finder,
    .cancel = restore_selection,
    .preview = preview,
};
