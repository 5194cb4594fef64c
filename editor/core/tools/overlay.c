/* Collects what the selections and the tool in hand show on the canvas. */
#include "core/document/swap.h"
#include "core/tools/cells.h"
#include "core/tools/geometry.h"

#include <string.h>

#define POINT_OUTLINE 9 /* screen pixels from a bare point to the square around it */

static void append_mark(GArray *marks, SlipMarkKind kind, SlipBox box)
{
    SlipMark mark = {kind, box};
    g_array_append_val(marks, mark);
}

void slip_overlay_add(SlipEditor *editor, SlipMarkKind kind, SlipBox box)
{
    append_mark(editor->overlay.marks, kind, box);
}

void slip_overlay_add_line(SlipEditor *editor, SlipMarkKind kind, SlipPoint from, SlipPoint to)
{
    slip_overlay_add(editor, kind, (SlipBox){from.x, from.y, to.x - from.x, to.y - from.y});
}

void slip_overlay_add_point(SlipEditor *editor, SlipMarkKind kind, SlipPoint at)
{
    slip_overlay_add_line(editor, kind, at, at);
}

void slip_overlay_add_outline(SlipEditor *editor, SlipMarkKind kind, guint32 object_id)
{
    const SlipLayer *layer = NULL;
    const SlipObject *object = slip_document_object(editor->document, object_id, &layer);
    if (!object)
        return;

    for (guint i = 0; i < slip_object_segment_count(object); i++)
        slip_overlay_add_line(editor, kind, slip_object_path_point(layer, object, i),
                              slip_object_path_point(layer, object, i + 1));
    if (slip_object_segment_count(object) > 0)
        return;

    SlipPoint corners[4];
    slip_object_corners(editor->document, layer, object, corners);
    if (corners[0].x == corners[2].x && corners[0].y == corners[2].y) {
        double reach = POINT_OUTLINE / editor->pointer.zoom;
        for (int i = 0; i < 4; i++) {
            corners[i].x += i == 1 || i == 2 ? reach : -reach;
            corners[i].y += i >= 2 ? reach : -reach;
        }
    }
    for (int i = 0; i < 4; i++)
        slip_overlay_add_line(editor, kind, corners[i], corners[(i + 1) % 4]);
}

static void add_selected_objects(SlipEditor *editor, SlipBox visible)
{
    const GArray *ids = editor->state.objects;

    for (guint i = 0; i < ids->len; i++) {
        const SlipLayer *layer = NULL;
        const SlipObject *object =
            slip_document_object(editor->document, g_array_index(ids, guint32, i), &layer);
        if (object && slip_box_overlaps(slip_object_bounds(editor->document, layer, object),
                                        slip_box_grown(visible, 1)))
            slip_overlay_add_outline(editor, SLIP_MARK_LINE, object->id);
    }
}

/* Adds the level edges between two rows of a selection. */
static void trace_between(GArray *marks, SlipRect row, const SlipGid *above, const SlipGid *below)
{
    int start = 0;
    for (int i = 0; i <= row.width; i++) {
        if (i < row.width && (above[i] != 0) != (below[i] != 0))
            continue;
        if (i > start)
            append_mark(marks, SLIP_MARK_LINE, (SlipBox){row.x + start, row.y, i - start, 0});
        start = i + 1;
    }
}

/* Adds the fill and the upright edges of a band of equal rows. */
static void trace_band(GArray *marks, SlipRect band, const SlipGid *cells)
{
    int start = 0;
    for (int i = 0; i <= band.width; i++) {
        if (i < band.width && cells[i] != 0)
            continue;
        if (i > start) {
            SlipBox box = {band.x + start, band.y, i - start, band.height};
            append_mark(marks, SLIP_MARK_SELECTION, box);
            append_mark(marks, SLIP_MARK_LINE, (SlipBox){box.x, box.y, 0, box.height});
            append_mark(marks, SLIP_MARK_LINE, (SlipBox){box.x + box.width, box.y, 0, box.height});
        }
        start = i + 1;
    }
}

static GArray *trace_selection(const SlipTileGrid *selection, SlipRect area)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(SlipMark));
    size_t row_size = sizeof(SlipGid) * area.width;
    g_autofree SlipGid *above = g_malloc0(row_size);
    g_autofree SlipGid *cells = g_malloc0(row_size);
    int band_top = area.y;

    for (int y = area.y; area.width > 0 && y <= area.y + area.height; y++) {
        if (y < area.y + area.height)
            slip_tile_grid_get_row(selection, area.x, y, area.width, cells);
        else
            memset(cells, 0, row_size);
        if (memcmp(above, cells, row_size) == 0)
            continue;

        trace_band(marks, (SlipRect){area.x, band_top, area.width, y - band_top}, above);
        trace_between(marks, (SlipRect){area.x, y, area.width, 1}, above, cells);
        SLIP_TRADE(SlipGid *, above, cells);
        band_top = y;
    }
    return marks;
}

static void add_selected_tiles(SlipEditor *editor, SlipBox visible)
{
    /* A cell more on each side keeps the false edges of the cut out of sight. */
    SlipRect seen = slip_editor_visible_cells(editor, visible);
    SlipRect area =
        slip_rect_intersection((SlipRect){seen.x - 1, seen.y - 1, seen.width + 2, seen.height + 2},
                               editor->selection_bounds);

    if (!editor->selection_marks ||
        memcmp(&area, &editor->selection_marks_area, sizeof area) != 0) {
        g_clear_pointer(&editor->selection_marks, g_array_unref);
        editor->selection_marks = trace_selection(editor->state.selection, area);
        editor->selection_marks_area = area;
    }

    SlipBox origin = slip_editor_cells_box(editor, (SlipRect){0});
    for (guint i = 0; i < editor->selection_marks->len; i++) {
        SlipMark mark = g_array_index(editor->selection_marks, SlipMark, i);
        SlipBox box = slip_map_pixels(slip_editor_map(editor), mark.box);
        slip_overlay_add(editor, mark.kind,
                         (SlipBox){origin.x + box.x, origin.y + box.y, box.width, box.height});
    }
}

const SlipOverlay *slip_editor_overlay(SlipEditor *editor, SlipBox visible)
{
    const SlipTool *tool = slip_editor_active_tool(editor);
    SlipOverlay *overlay = &editor->overlay;

    g_array_set_size(overlay->tiles, 0);
    g_array_set_size(overlay->marks, 0);
    overlay->entity_type = NULL;
    overlay->kit = NULL;
    overlay->cursor = tool->cursor;
    overlay->hint = _(tool->hint);

    if (editor->state.selection)
        add_selected_tiles(editor, visible);
    add_selected_objects(editor, visible);
    if (tool->preview && (editor->has_pointer || editor->gesture.tool || editor->path->len > 0))
        tool->preview(editor, visible);
    if (editor->state.tool == SLIP_TOOL_SELECT_OBJECTS) {
        slip_overlay_add_plug(editor);
        if (tool != &slip_wire_tool)
            slip_overlay_add_handles(editor);
    }
    return overlay;
}
