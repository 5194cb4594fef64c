/* The terrain brush: it turns the pointer's way into spots, and tools/wang.h finds the tiles. */
#include "core/edit/tiles.h"
#include "core/tools/cells.h"
#include "core/tools/wang.h"
#include "sim/maths.h"

#include <math.h>

#define SAMPLES_A_CELL 4

static void add_spot(GArray *spots, SlipWangKind kind, int x, int y)
{
    bool is_corner = x % 2 == 0 && y % 2 == 0;
    bool is_middle = x % 2 != 0 && y % 2 != 0;
    SlipCell spot = {x, y};

    if (!is_middle && kind != (is_corner ? SLIP_WANG_EDGE : SLIP_WANG_CORNER))
        g_array_append_val(spots, spot);
}

static SlipCell cell_of(SlipPoint point)
{
    return (SlipCell){(int)floor(point.x), (int)floor(point.y)};
}

static void add_whole_cell(GArray *spots, SlipWangKind kind, SlipCell cell)
{
    for (int i = 0; i < 9; i++)
        add_spot(spots, kind, 2 * cell.x + i % 3, 2 * cell.y + i / 3);
}

/* In a mixed set each spot has a ninth of the cell, which leaves the middle with none. */
static SlipCell nearest_spot(SlipWangKind kind, SlipPoint point)
{
    SlipCell cell = cell_of(point);
    double x = point.x - cell.x;
    double y = point.y - cell.y;
    SlipCell within = {x < 0.5 ? 0 : 2, y < 0.5 ? 0 : 2};

    if (kind == SLIP_WANG_MIXED)
        within = (SlipCell){(int)(3 * x), (int)(3 * y)};
    else if (kind == SLIP_WANG_EDGE && fabs(x - 0.5) > fabs(y - 0.5))
        within.y = 1;
    else if (kind == SLIP_WANG_EDGE)
        within.x = 1;
    return (SlipCell){2 * cell.x + within.x, 2 * cell.y + within.y};
}

/* A road follows the pointer from cell to cell, whichever edges it passes near. */
static void add_crossed_edges(GArray *spots, SlipCell from, SlipCell to)
{
    if (from.x != to.x)
        add_spot(spots, SLIP_WANG_EDGE, from.x + to.x + 1, 2 * from.y + 1);
    if (from.y != to.y)
        add_spot(spots, SLIP_WANG_EDGE, 2 * to.x + 1, from.y + to.y + 1);
}

/* The spots along a line, in cells. */
static GArray *spots_along(SlipWangKind kind, SlipPoint from, SlipPoint to, bool whole_cells)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(SlipCell));
    int steps = (int)ceil(SAMPLES_A_CELL * MAX(fabs(to.x - from.x), fabs(to.y - from.y)));
    SlipPoint previous = from;

    for (int step = 0; step <= steps; step++) {
        double share = steps == 0 ? 0 : (double)step / steps;
        SlipPoint point = slip_mix(from, to, share);
        SlipCell spot = nearest_spot(kind, point);

        if (whole_cells)
            add_whole_cell(spots, kind, cell_of(point));
        else if (kind == SLIP_WANG_EDGE)
            add_crossed_edges(spots, cell_of(previous), cell_of(point));
        else
            add_spot(spots, kind, spot.x, spot.y);
        previous = point;
    }
    return spots;
}

/* What a click paints: the nearest spot, or the whole cell when that has none. */
static GArray *spots_at(SlipWangKind kind, SlipPoint point, bool whole_cell)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(SlipCell));
    SlipCell spot = nearest_spot(kind, point);

    if (!whole_cell)
        add_spot(spots, kind, spot.x, spot.y);
    if (spots->len == 0)
        add_whole_cell(spots, kind, cell_of(point));
    return spots;
}

static bool has_terrain(const SlipWangFitter *fitter, SlipCell cell, guint color)
{
    for (int i = 0; i < 9; i++) {
        SlipCell spot = {2 * cell.x + i % 3, 2 * cell.y + i / 3};
        if (i != 4 && slip_wang_fitter_color_at(fitter, spot) == color)
            return true;
    }
    return false;
}

/* Whether the two or four cells that share a spot all have some of the terrain. */
static bool is_enclosed(const SlipWangFitter *fitter, SlipCell spot, guint color)
{
    for (int i = 0; i < 4; i++) {
        SlipPoint beside = {(spot.x + (i % 2 ? 0.5 : -0.5)) / 2,
                            (spot.y + (i / 2 ? 0.5 : -0.5)) / 2};
        if (!has_terrain(fitter, cell_of(beside), color))
            return false;
    }
    return true;
}

/* In a mixed set, strokes that run side by side would stay ledges. These spots make them one. */
static GArray *joints_along(const SlipWangFitter *fitter, SlipPoint from, SlipPoint to, guint color)
{
    GArray *spots = spots_along(SLIP_WANG_MIXED, from, to, true);
    for (guint i = spots->len; i-- > 0;) {
        if (!is_enclosed(fitter, g_array_index(spots, SlipCell, i), color))
            g_array_remove_index_fast(spots, i);
    }
    return spots;
}

static SlipPoint pointer_point(const SlipEditor *editor)
{
    return slip_editor_point_in_cells(editor, editor->pointer.at);
}

static bool erases(const SlipEditor *editor)
{
    return editor->gesture.start.button == SLIP_BUTTON_SECONDARY;
}

static void paint(SlipEditor *editor, const SlipWangFitter *fitter, const GArray *spots)
{
    g_autoptr(GArray) fitted =
        slip_wang_fitter_fit(fitter, spots, erases(editor) ? 0 : editor->state.terrain.color);
    SlipTileBatch *batch = slip_tile_batch_new(editor->document, editor->state.layer_id);

    for (guint i = 0; i < fitted->len; i++) {
        SlipFittedTile tile = g_array_index(fitted, SlipFittedTile, i);
        slip_tile_batch_set(batch, tile.cell.x, tile.cell.y, tile.gid);
    }
    slip_tile_batch_finish(batch);
}

static void pick_terrain(SlipEditor *editor)
{
    g_autoptr(SlipWangFitter) fitter = slip_wang_fitter_new(editor);
    g_autoptr(GArray) spots = spots_at(slip_wang_fitter_kind(fitter), pointer_point(editor), false);
    guint color = slip_wang_fitter_color_at(fitter, g_array_index(spots, SlipCell, 0));

    if (color != 0) {
        editor->state.terrain.color = color;
        slip_editor_emit(editor, SLIP_STATE_TERRAIN);
    }
}

static bool press(SlipEditor *editor, SlipGesture *gesture)
{
    if (!slip_editor_may_paint(editor, false))
        return false;
    if (editor->state.terrain.color == 0)
        return slip_editor_refuse(editor, _("No tileset of this level has a terrain yet."));
    if (gesture->start.alt) {
        pick_terrain(editor);
        return false;
    }

    gesture->data = g_new0(bool, 1); /* whether it has met any spot */
    editor->stroke_end = slip_editor_stroke_start(editor);
    editor->has_stroke_end = true;
    return true;
}

static void drag(SlipEditor *editor, SlipGesture *gesture)
{
    SlipPoint from = slip_editor_point_in_cells(editor, editor->stroke_end);
    g_autoptr(SlipWangFitter) fitter = slip_wang_fitter_new(editor);
    if (!fitter)
        return;

    g_autoptr(GArray) spots = spots_along(slip_wang_fitter_kind(fitter), from,
                                          pointer_point(editor), gesture->now.control);
    paint(editor, fitter, spots);
    if (slip_wang_fitter_kind(fitter) == SLIP_WANG_MIXED && spots->len > 0 && !erases(editor)) {
        g_autoptr(GArray) joints =
            joints_along(fitter, from, pointer_point(editor), editor->state.terrain.color);
        paint(editor, fitter, joints);
    }
    *(bool *)gesture->data |= spots->len > 0;
    editor->stroke_end = editor->pointer.at;
}

static void release(SlipEditor *editor, SlipGesture *gesture)
{
    g_autoptr(SlipWangFitter) fitter = slip_wang_fitter_new(editor);
    if (!fitter || *(bool *)gesture->data)
        return;

    g_autoptr(GArray) spots = spots_at(slip_wang_fitter_kind(fitter), pointer_point(editor), false);
    paint(editor, fitter, spots);
}

static void preview(SlipEditor *editor, SlipBox visible)
{
    if (!slip_editor_could_paint(editor) || editor->gesture.tool || !editor->state.terrain.color)
        return;

    g_autoptr(SlipWangFitter) fitter = slip_wang_fitter_new(editor);
    g_autoptr(GArray) spots =
        spots_at(slip_wang_fitter_kind(fitter), pointer_point(editor), editor->pointer.control);
    g_autoptr(GArray) fitted = slip_wang_fitter_fit(fitter, spots, editor->state.terrain.color);

    for (guint i = 0; i < fitted->len; i++) {
        SlipFittedTile tile = g_array_index(fitted, SlipFittedTile, i);
        slip_overlay_add(editor, SLIP_MARK_CELLS,
                         slip_editor_cells_box(editor, slip_rect_between(tile.cell, tile.cell)));
        slip_overlay_add_ghost(editor, tile.cell, tile.gid);
    }

    SlipBox unit = slip_editor_cells_box(editor, (SlipRect){0, 0, 1, 1});
    for (guint i = 0; i < spots->len; i++) {
        SlipCell spot = g_array_index(spots, SlipCell, i);
        slip_overlay_add(
            editor, SLIP_MARK_POINT,
            (SlipBox){unit.x + spot.x * unit.width / 2, unit.y + spot.y * unit.height / 2, 0, 0});
    }
}

const SlipTool slip_terrain_tool = {
    .label = N_("Paint Terrain"),
    .cursor = "default",
    .hint = N_("Drag to paint terrain, and right-drag to erase it. Ctrl paints whole tiles."),
    .press = press,
    .drag = drag,
    .release = release,
    .preview = preview,
};
