/* The fill and shape tools, which cover a region with the stamp. */
#include "core/document/swap.h"
#include "core/tools/cells.h"

#include <stdlib.h>

/* In a larger map, flooding at every move of the pointer would be felt. */
#define MOST_CELLS_TO_PREVIEW (512 * 256)

static SlipRegion *flood(const SlipEditor *editor, SlipCell cell)
{
    const SlipTileGrid *tiles = slip_editor_layer(editor)->tiles;
    SlipRect reach = slip_editor_reach(editor, cell);

    if (editor->pointer.shift)
        return slip_region_same(tiles, reach, cell);
    return slip_region_flood(tiles, reach, cell, editor->state.selection);
}

static bool press_fill(SlipEditor *editor, SlipGesture *gesture)
{
    if (!slip_editor_may_paint(editor, true))
        return false;

    /* Patterns start at the map's corner, so that two fills meet without a seam. */
    g_autoptr(SlipRegion) region = flood(editor, slip_editor_pointer_cell(editor));
    slip_editor_paint(editor, region, (SlipCell){0, 0});
    return true;
}

static void preview_fill(SlipEditor *editor, SlipBox visible)
{
    if (!slip_editor_could_paint(editor) || editor->gesture.tool)
        return;

    SlipCell cell = slip_editor_pointer_cell(editor);
    SlipRect reach = slip_editor_reach(editor, cell);
    g_autoptr(SlipRegion) under_pointer = slip_region_line(cell, cell);
    if ((gint64)reach.width * reach.height <= MOST_CELLS_TO_PREVIEW) {
        g_autoptr(SlipRegion) region = flood(editor, cell);
        slip_overlay_add_region(editor, SLIP_MARK_CELLS, region, visible);
    }
    slip_overlay_add_paint(editor, under_pointer, (SlipCell){0, 0}, visible);
}

const SlipTool slip_fill_tool = {
    .label = N_("Fill"),
    .cursor = "default",
    .hint = N_("Click to fill. Shift+click replaces that tile everywhere in the layer."),
    .delegate = slip_delegate_right_button,
    .press = press_fill,
    .preview = preview_fill,
};

/* Makes a square or circle, or a line that is level, upright or diagonal. */
static SlipCell constrain(SlipCell from, SlipCell to, bool is_line)
{
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    int side = MAX(across, down);

    if (is_line && across > 2 * down)
        return (SlipCell){to.x, from.y};
    if (is_line && down > 2 * across)
        return (SlipCell){from.x, to.y};
    return (SlipCell){from.x + (to.x < from.x ? -side : side),
                      from.y + (to.y < from.y ? -side : side)};
}

static SlipRegion *trace(SlipFigure figure, SlipCell from, SlipCell to)
{
    SlipRect rect = slip_rect_between(from, to);

    switch (figure) {
    case SLIP_FIGURE_LINE:
        return slip_region_line(from, to);
    case SLIP_FIGURE_ELLIPSE:
    case SLIP_FIGURE_FILLED_ELLIPSE:
        return slip_region_ellipse(rect, figure == SLIP_FIGURE_FILLED_ELLIPSE);
    default:
        return slip_region_rectangle(rect, figure == SLIP_FIGURE_FILLED_RECTANGLE);
    }
}

static bool press_shape(SlipEditor *editor, SlipGesture *gesture)
{
    return slip_editor_may_paint(editor, true);
}

static void drag_shape(SlipEditor *editor, SlipGesture *gesture)
{
    SlipFigure figure = editor->state.options.figure;
    SlipCell from = slip_editor_cell_at(editor, gesture->start.at);
    SlipCell to = slip_editor_pointer_cell(editor);
    if (gesture->now.shift)
        to = constrain(from, to, figure == SLIP_FIGURE_LINE);

    g_autoptr(SlipRegion) region = trace(figure, from, to);
    slip_document_rewind(editor->document);
    slip_editor_paint(editor, region, (SlipCell){MIN(from.x, to.x), MIN(from.y, to.y)});
}

static void preview_shape(SlipEditor *editor, SlipBox visible)
{
    if (!slip_editor_could_paint(editor) || editor->gesture.tool)
        return;

    SlipCell cell = slip_editor_pointer_cell(editor);
    g_autoptr(SlipRegion) under_pointer = slip_region_line(cell, cell);
    slip_overlay_add_paint(editor, under_pointer, cell, visible);
}

const SlipTool slip_shape_tool = {
    .label = N_("Draw Shape"),
    .cursor = "crosshair",
    .hint = N_("Drag to draw. Hold Shift for a square, a circle or a straight line."),
    .delegate = slip_delegate_right_button,
    .press = press_shape,
    .drag = drag_shape,
    .preview = preview_shape,
};
