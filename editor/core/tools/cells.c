#include "core/tools/cells.h"

#include "core/edit/tiles.h"

#include <math.h>

#define INFINITE_REACH 2048 /* cells each way */
#define MOST_GHOSTS 4096    /* past this, a preview shows only where it would paint */

static SlipPoint layer_offset(const SlipEditor *editor)
{
    const SlipLayer *layer = slip_editor_layer(editor);
    return layer ? slip_layer_effect(layer).offset : (SlipPoint){0, 0};
}

SlipPoint slip_editor_point_in_cells(const SlipEditor *editor, SlipPoint at)
{
    const SlipMap *map = slip_editor_map(editor);
    SlipPoint offset = layer_offset(editor);
    double limit = SLIP_RECT_BOUNDLESS.width / 2.0;

    return (SlipPoint){CLAMP((at.x - offset.x) / map->tile_width, -limit, limit),
                       CLAMP((at.y - offset.y) / map->tile_height, -limit, limit)};
}

SlipCell slip_editor_cell_at(const SlipEditor *editor, SlipPoint at)
{
    SlipPoint point = slip_editor_point_in_cells(editor, at);
    return (SlipCell){(int)floor(point.x), (int)floor(point.y)};
}

SlipCell slip_editor_pointer_cell(const SlipEditor *editor)
{
    return slip_editor_cell_at(editor, editor->pointer.at);
}

SlipBox slip_editor_cells_box(const SlipEditor *editor, SlipRect cells)
{
    const SlipMap *map = slip_editor_map(editor);
    SlipPoint offset = layer_offset(editor);
    double width = map->tile_width;
    double height = map->tile_height;

    return (SlipBox){offset.x + cells.x * width, offset.y + cells.y * height, cells.width * width,
                     cells.height * height};
}

SlipRect slip_editor_visible_cells(const SlipEditor *editor, SlipBox visible)
{
    SlipPoint far_corner = {visible.x + visible.width, visible.y + visible.height};
    return slip_rect_between(slip_editor_cell_at(editor, (SlipPoint){visible.x, visible.y}),
                             slip_editor_cell_at(editor, far_corner));
}

SlipPoint slip_editor_stroke_start(const SlipEditor *editor)
{
    return editor->pointer.shift && editor->has_stroke_end ? editor->stroke_end
                                                           : editor->pointer.at;
}

SlipRect slip_editor_paintable(const SlipEditor *editor)
{
    const SlipMap *map = slip_editor_map(editor);
    return map->infinite ? SLIP_RECT_BOUNDLESS : slip_map_bounds(map);
}

SlipRect slip_editor_reach(const SlipEditor *editor, SlipCell cell)
{
    const SlipMap *map = slip_editor_map(editor);
    SlipRect bounds = slip_map_bounds(map);
    if (!map->infinite)
        return bounds;

    SlipRect limit = {cell.x - INFINITE_REACH, cell.y - INFINITE_REACH, 2 * INFINITE_REACH,
                      2 * INFINITE_REACH};
    return slip_rect_intersection(slip_rect_union(bounds, slip_rect_between(cell, cell)), limit);
}

bool slip_editor_may_paint(SlipEditor *editor, bool needs_stamp)
{
    if (!slip_editor_require_tile_layer(editor, true))
        return false;
    if (needs_stamp && !editor->state.stamp)
        return slip_editor_refuse(editor, _("Add a tileset to have tiles to paint with."));

    /* A forgotten selection makes a tool seem broken, but the stroke may yet reach it. */
    SlipCell cell = slip_editor_pointer_cell(editor);
    const SlipTileGrid *selection = editor->state.selection;
    if (selection && !slip_tile_grid_get(selection, cell.x, cell.y))
        slip_editor_tell(editor, _("Only selected tiles can be changed. Escape deselects them."));
    return true;
}

bool slip_editor_could_paint(const SlipEditor *editor)
{
    const SlipLayer *layer = slip_editor_layer(editor);
    return layer && layer->kind == SLIP_LAYER_TILES && slip_layer_is_editable(layer);
}

double slip_editor_lot(const SlipEditor *editor, SlipCell cell)
{
    /* Odd multipliers with mixed bits, and shifts that fold the high bits back in. */
    guint32 mixed =
        (guint32)cell.x * 0x9e3779b1U + (guint32)cell.y * 0x7f4a7c15U + editor->seed * 0x632be5abU;
    for (int pass = 0; pass < 3; pass++)
        mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6dU;
    return mixed / (G_MAXUINT32 + 1.0);
}

/* Where the tiles of a paint come from. */
typedef struct {
    const SlipEditor *editor;
    const SlipStamp *stamp;
    SlipCell origin;
    double *odds; /* in random mode: the running total of the cells' probabilities */
} Pattern;

static Pattern make_pattern(const SlipEditor *editor, SlipCell origin)
{
    const SlipStamp *stamp = editor->state.stamp;
    Pattern pattern = {editor, stamp, origin, NULL};
    if (!editor->state.options.random)
        return pattern;

    double total = 0;
    pattern.odds = g_new(double, stamp->width * stamp->height);
    for (int i = 0; i < stamp->width * stamp->height; i++) {
        const SlipTile *tile = slip_map_tile(slip_editor_map(editor), stamp->cells[i]).tile;
        if (stamp->cells[i] != 0)
            total += tile ? MAX(tile->probability, SLIP_LEAST_ODDS) : 1;
        pattern.odds[i] = total;
    }
    return pattern;
}

static SlipGid draw_lot(const Pattern *pattern, SlipCell cell)
{
    int low = 0;
    int high = pattern->stamp->width * pattern->stamp->height - 1;
    double lot = slip_editor_lot(pattern->editor, cell) * pattern->odds[high];

    while (low < high) {
        int middle = (low + high) / 2;
        if (lot < pattern->odds[middle])
            high = middle;
        else
            low = middle + 1;
    }
    return pattern->stamp->cells[low];
}

static int wrap(int value, int period)
{
    return (value % period + period) % period;
}

static SlipGid *pattern_run(const Pattern *pattern, SlipRect run)
{
    const SlipStamp *stamp = pattern->stamp;
    int row = wrap(run.y - pattern->origin.y, stamp->height);
    int column = wrap(run.x - pattern->origin.x, stamp->width);
    SlipGid *gids = g_new(SlipGid, run.width);

    for (int i = 0; i < run.width; i++) {
        gids[i] = pattern->odds ? draw_lot(pattern, (SlipCell){run.x + i, run.y})
                                : stamp->cells[row * stamp->width + column];
        column = column + 1 == stamp->width ? 0 : column + 1;
    }
    return gids;
}

static SlipRegion *clip(const SlipEditor *editor, const SlipRegion *region, SlipRect area)
{
    return slip_region_clip(region, slip_rect_intersection(slip_editor_paintable(editor), area),
                            editor->state.selection);
}

void slip_editor_paint(SlipEditor *editor, const SlipRegion *region, SlipCell origin)
{
    if (!editor->state.stamp)
        return;

    g_autoptr(SlipRegion) runs = clip(editor, region, SLIP_RECT_BOUNDLESS);
    SlipTileBatch *batch = slip_tile_batch_new(editor->document, editor->state.layer_id);
    Pattern pattern = make_pattern(editor, origin);

    for (guint i = 0; i < runs->len; i++) {
        g_autofree SlipGid *gids = pattern_run(&pattern, g_array_index(runs, SlipRect, i));
        slip_tile_batch_lay(batch, g_array_index(runs, SlipRect, i), gids);
    }
    slip_tile_batch_finish(batch);
    g_free(pattern.odds);
}

void slip_editor_erase(SlipEditor *editor, const SlipRegion *region)
{
    g_autoptr(SlipRegion) runs = clip(editor, region, SLIP_RECT_BOUNDLESS);
    SlipTileBatch *batch = slip_tile_batch_new(editor->document, editor->state.layer_id);

    slip_tile_batch_erase(batch, runs);
    slip_tile_batch_finish(batch);
}

void slip_editor_shift_tiles(SlipEditor *editor, const SlipTileGrid *selection, SlipCell shift,
                             bool copy)
{
    g_autoptr(SlipRegion) region = slip_region_of_grid(selection);
    SlipTileBatch *batch = slip_tile_batch_new(editor->document, editor->state.layer_id);
    SlipTileGrid *shifted = slip_tile_grid_new();

    slip_tile_batch_shift(batch, region, shift, slip_editor_paintable(editor), copy);
    slip_tile_batch_finish(batch);
    slip_region_draw(region, shift, shifted, 1);
    slip_editor_select_tiles(editor, shifted);
}

void slip_overlay_add_region(SlipEditor *editor, SlipMarkKind kind, const SlipRegion *region,
                             SlipBox visible)
{
    g_autoptr(SlipRegion) runs = clip(editor, region, slip_editor_visible_cells(editor, visible));

    for (guint i = 0; i < runs->len;) {
        SlipRect cells = g_array_index(runs, SlipRect, i++);
        for (; i < runs->len; i++, cells.height++) {
            SlipRect below = g_array_index(runs, SlipRect, i);
            if (below.x != cells.x || below.width != cells.width ||
                below.y != cells.y + cells.height)
                break;
        }
        slip_overlay_add(editor, kind, slip_editor_cells_box(editor, cells));
    }
}

void slip_overlay_add_ghost(SlipEditor *editor, SlipCell cell, SlipGid gid)
{
    SlipBox box = slip_editor_cells_box(editor, (SlipRect){cell.x, cell.y, 1, 1});
    SlipGhostTile ghost = {{box.x, box.y}, gid};
    if (gid != 0)
        g_array_append_val(editor->overlay.tiles, ghost);
}

void slip_overlay_add_paint(SlipEditor *editor, const SlipRegion *region, SlipCell origin,
                            SlipBox visible)
{
    g_autoptr(SlipRegion) runs = clip(editor, region, slip_editor_visible_cells(editor, visible));
    gint64 count = 0;

    slip_overlay_add_region(editor, SLIP_MARK_CELLS, runs, visible);
    for (guint i = 0; i < runs->len; i++)
        count += g_array_index(runs, SlipRect, i).width;
    if (!editor->state.stamp || count > MOST_GHOSTS)
        return;

    Pattern pattern = make_pattern(editor, origin);
    for (guint i = 0; i < runs->len; i++) {
        SlipRect run = g_array_index(runs, SlipRect, i);
        g_autofree SlipGid *gids = pattern_run(&pattern, run);
        for (int x = 0; x < run.width; x++)
            slip_overlay_add_ghost(editor, (SlipCell){run.x + x, run.y}, gids[x]);
    }
    g_free(pattern.odds);
}

const SlipTool *slip_delegate_right_button(SlipEditor *editor, const SlipPointer *pointer)
{
    if (pointer->button != SLIP_BUTTON_SECONDARY)
        return NULL;
    return editor->state.options.right_click_erases ? &slip_eraser_tool : &slip_picker_tool;
}
