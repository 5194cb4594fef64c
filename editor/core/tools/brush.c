/* The brush and the eraser, which follow the pointer, and the picker on the right button. */
#include "core/document/swap.h"
#include "core/tools/cells.h"

#include <math.h>

/* What one dab of the brush covers, when it is centred on a cell. */
static SlipRect footprint(const SlipEditor *editor, SlipCell centre)
{
    const SlipStamp *stamp = editor->state.stamp;
    if (!stamp || editor->state.options.random)
        return slip_rect_between(centre, centre);
    return (SlipRect){centre.x - stamp->width / 2, centre.y - stamp->height / 2, stamp->width,
                      stamp->height};
}

static SlipCell place_in_lattice(SlipRect first, SlipCell cell)
{
    return (SlipCell){(int)floor((double)(cell.x - first.x) / first.width),
                      (int)floor((double)(cell.y - first.y) / first.height)};
}

/* Whole dabs along a line, side by side with the `first` of the stroke, so that a stamp of
 * several tiles repeats instead of smearing. */
static SlipRegion *dabs_along(SlipRect first, SlipCell from, SlipCell to)
{
    g_autoptr(SlipRegion) line =
        slip_region_line(place_in_lattice(first, from), place_in_lattice(first, to));
    SlipRegion *dabs = slip_region_new();

    for (guint i = 0; i < line->len; i++) {
        SlipRect place = g_array_index(line, SlipRect, i);
        for (int row = 0; row < first.height; row++) {
            SlipRect run = {first.x + place.x * first.width, first.y + place.y * first.height + row,
                            first.width, 1};
            g_array_append_val(dabs, run);
        }
    }
    return dabs;
}

static SlipCell stroke_start(const SlipEditor *editor)
{
    return slip_editor_cell_at(editor, slip_editor_stroke_start(editor));
}

static bool press_stroke(SlipEditor *editor, SlipGesture *gesture)
{
    SlipCell start = stroke_start(editor);

    gesture->data = g_memdup2(&start, sizeof start);
    editor->stroke_end = slip_editor_stroke_start(editor);
    editor->has_stroke_end = true;
    return slip_editor_may_paint(editor, gesture->tool == &slip_brush_tool);
}

static void drag_brush(SlipEditor *editor, SlipGesture *gesture)
{
    SlipRect first = footprint(editor, *(SlipCell *)gesture->data);
    g_autoptr(SlipRegion) dabs = dabs_along(first, slip_editor_cell_at(editor, editor->stroke_end),
                                            slip_editor_pointer_cell(editor));

    slip_editor_paint(editor, dabs, (SlipCell){first.x, first.y});
    editor->stroke_end = editor->pointer.at;
}

static void preview_brush(SlipEditor *editor, SlipBox visible)
{
    if (!slip_editor_could_paint(editor) || editor->gesture.tool)
        return;

    SlipRect first = footprint(editor, stroke_start(editor));
    g_autoptr(SlipRegion) dabs =
        dabs_along(first, stroke_start(editor), slip_editor_pointer_cell(editor));
    slip_overlay_add_paint(editor, dabs, (SlipCell){first.x, first.y}, visible);
}

const SlipTool slip_brush_tool = {
    .label = N_("Paint"),
    .cursor = "default",
    .hint = N_("Drag to paint. Shift+click draws a line. X, Y and Z turn the stamp."),
    .delegate = slip_delegate_right_button,
    .press = press_stroke,
    .drag = drag_brush,
    .preview = preview_brush,
};

static SlipRect dragged_cells(const SlipEditor *editor)
{
    SlipCell start = slip_editor_cell_at(editor, editor->gesture.start.at);
    return slip_rect_intersection(slip_rect_between(start, slip_editor_pointer_cell(editor)),
                                  slip_editor_reach(editor, start));
}

/* As in Tiled, the eraser's own right button erases a rectangle. */
static bool erases_rectangle(const SlipEditor *editor)
{
    return editor->gesture.tool && editor->state.tool == SLIP_TOOL_ERASER &&
           editor->gesture.start.button == SLIP_BUTTON_SECONDARY;
}

static SlipRegion *erased_cells(const SlipEditor *editor, SlipCell from)
{
    return erases_rectangle(editor) ? slip_region_rectangle(dragged_cells(editor), true)
                                    : slip_region_line(from, slip_editor_pointer_cell(editor));
}

static void drag_eraser(SlipEditor *editor, SlipGesture *gesture)
{
    if (erases_rectangle(editor))
        slip_document_rewind(editor->document);

    g_autoptr(SlipRegion) cells =
        erased_cells(editor, slip_editor_cell_at(editor, editor->stroke_end));
    slip_editor_erase(editor, cells);
    editor->stroke_end = editor->pointer.at;
}

static void preview_eraser(SlipEditor *editor, SlipBox visible)
{
    if (slip_editor_could_paint(editor)) {
        g_autoptr(SlipRegion) cells = erased_cells(editor, stroke_start(editor));
        slip_overlay_add_region(editor, SLIP_MARK_ERASE, cells, visible);
    }
}

const SlipTool slip_eraser_tool = {
    .label = N_("Erase"),
    .cursor = "default",
    .hint = N_("Drag to erase. Shift+click erases a line, and right-drag a rectangle."),
    .press = press_stroke,
    .drag = drag_eraser,
    .preview = preview_eraser,
};

static bool press_picker(SlipEditor *editor, SlipGesture *gesture)
{
    return slip_editor_require_tile_layer(editor, false);
}

/* From the current layer or, where that is empty, from the topmost one that shows something. */
static SlipStamp *pick(const SlipEditor *editor, SlipRect cells)
{
    SlipStamp *stamp = slip_stamp_from_grid(slip_editor_layer(editor)->tiles, cells);
    if (!slip_stamp_is_empty(stamp))
        return stamp;

    g_clear_pointer(&stamp, slip_stamp_free);
    const SlipMap *map = slip_editor_map(editor);
    SLIP_FOR_EACH_LAYER (layer, map) {
        if (layer->kind != SLIP_LAYER_TILES || !slip_layer_effect(layer).visible)
            continue;

        g_autoptr(SlipStamp) above = slip_stamp_from_grid(layer->tiles, cells);
        if (!slip_stamp_is_empty(above))
            SLIP_TRADE(SlipStamp *, stamp, above);
    }
    return stamp;
}

static void release_picker(SlipEditor *editor, SlipGesture *gesture)
{
    SlipRect cells = dragged_cells(editor);
    SlipStamp *stamp = slip_rect_is_empty(cells) ? NULL : pick(editor, cells);

    if (stamp)
        slip_editor_replace_stamp(editor, stamp);
    else
        slip_editor_tell(editor, _("There are no tiles there to pick."));
}

static void preview_picker(SlipEditor *editor, SlipBox visible)
{
    slip_overlay_add(editor, SLIP_MARK_BAND, slip_editor_cells_box(editor, dragged_cells(editor)));
}

const SlipTool slip_picker_tool = {
    .cursor = "crosshair",
    .hint = N_("Let go to paint with these tiles."),
    .press = press_picker,
    .release = release_picker,
    .preview = preview_picker,
};
