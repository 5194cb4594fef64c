#include "core/base/region.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

SlipRect slip_rect_between(SlipCell a, SlipCell b)
{
    return (SlipRect){MIN(a.x, b.x), MIN(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

SlipRegion *slip_region_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(SlipRect));
}

static void add_run(SlipRegion *region, int x, int y, int width)
{
    SlipRect run = {x, y, width, 1};
    if (width > 0)
        g_array_append_val(region, run);
}

/* Adds the stretches of a row whose cells are `gid`, or else those whose cells are not. */
static void add_runs_where(SlipRegion *region, SlipRect row, const SlipGid *cells, SlipGid gid,
                           bool equal)
{
    int start = 0;
    for (int i = 0; i <= row.width; i++) {
        if (i == row.width || (cells[i] == gid) != equal) {
            add_run(region, row.x + start, row.y, i - start);
            start = i + 1;
        }
    }
}

/* Adds a row of a symmetric figure: the cells from `outer` to `inner` in from each side. */
static void add_mirrored(SlipRegion *region, SlipRect rect, int row, int outer, int inner)
{
    if (2 * inner >= rect.width) {
        add_run(region, rect.x + outer, rect.y + row, rect.width - 2 * outer);
    } else {
        add_run(region, rect.x + outer, rect.y + row, inner - outer);
        add_run(region, rect.x + rect.width - inner, rect.y + row, inner - outer);
    }
}

SlipRegion *slip_region_rectangle(SlipRect rect, bool filled)
{
    SlipRegion *region = slip_region_new();
    for (int row = 0; row < rect.height; row++) {
        bool solid = filled || row == 0 || row == rect.height - 1;
        add_mirrored(region, rect, row, 0, solid ? rect.width : 1);
    }
    return region;
}

/* How many cells at each end of a row lie outside the ellipse. */
static int ellipse_inset(SlipRect rect, int row)
{
    if (row < 0 || row >= rect.height)
        return rect.width;

    double height = (2.0 * row + 1) / rect.height - 1;
    int inset = (int)round(rect.width / 2.0 * (1 - sqrt(1 - height * height)));
    bool is_widest = row == rect.height / 2 || row == (rect.height - 1) / 2;
    return is_widest ? 0 : MIN(inset, (rect.width - 1) / 2);
}

SlipRegion *slip_region_ellipse(SlipRect rect, bool filled)
{
    SlipRegion *region = slip_region_new();
    for (int row = 0; row < rect.height; row++) {
        int outer = ellipse_inset(rect, row);
        int narrower = MAX(ellipse_inset(rect, row - 1), ellipse_inset(rect, row + 1));
        add_mirrored(region, rect, row, outer, filled ? rect.width : MAX(outer + 1, narrower));
    }
    return region;
}

SlipRegion *slip_region_line(SlipCell from, SlipCell to)
{
    SlipRegion *region = slip_region_new();
    int steps = MAX(abs(to.x - from.x), abs(to.y - from.y));

    for (int step = 0; step <= steps; step++) {
        double share = steps == 0 ? 0 : (double)step / steps;
        add_run(region, from.x + (int)round((to.x - from.x) * share),
                from.y + (int)round((to.y - from.y) * share), 1);
    }
    return region;
}

SlipRegion *slip_region_of_grid(const SlipTileGrid *grid)
{
    SlipRegion *region = slip_region_new();
    g_autoptr(GPtrArray) blocks = slip_tile_grid_blocks(grid);

    for (guint i = 0; i < blocks->len; i++) {
        const SlipTileBlock *block = blocks->pdata[i];
        for (int y = 0; y < SLIP_BLOCK_SIDE; y++) {
            SlipRect row = {block->x * SLIP_BLOCK_SIDE, block->y * SLIP_BLOCK_SIDE + y,
                            SLIP_BLOCK_SIDE, 1};
            add_runs_where(region, row, &block->cells[y * SLIP_BLOCK_SIDE], 0, false);
        }
    }
    return region;
}

SlipRegion *slip_region_same(const SlipTileGrid *grid, SlipRect area, SlipCell start)
{
    SlipRegion *region = slip_region_new();
    SlipGid wanted = slip_tile_grid_get(grid, start.x, start.y);
    g_autofree SlipGid *cells = g_new(SlipGid, area.width);
    if (!slip_rect_contains(area, start.x, start.y))
        return region;

    for (int y = area.y; y < area.y + area.height; y++) {
        slip_tile_grid_get_row(grid, area.x, y, area.width, cells);
        add_runs_where(region, (SlipRect){area.x, y, area.width, 1}, cells, wanted, true);
    }
    return region;
}

typedef struct {
    const SlipTileGrid *grid, *within;
    SlipRect area;
    SlipGid wanted;
    GPtrArray *rows; /* for each, once reached, a byte a cell: whether it may still be flooded */
    SlipGid *cells;  /* room for one row */
} Flood;

static guint8 *open_cells(Flood *flood, int y)
{
    SlipRect area = flood->area;
    guint8 *open = flood->rows->pdata[y - area.y];
    if (open)
        return open;

    open = flood->rows->pdata[y - area.y] = g_new(guint8, area.width);
    slip_tile_grid_get_row(flood->grid, area.x, y, area.width, flood->cells);
    for (int i = 0; i < area.width; i++)
        open[i] = flood->cells[i] == flood->wanted;

    if (flood->within) {
        slip_tile_grid_get_row(flood->within, area.x, y, area.width, flood->cells);
        for (int i = 0; i < area.width; i++)
            open[i] &= flood->cells[i] != 0;
    }
    return open;
}

/* Floods every open stretch of row `y` that touches the columns of `seed`. */
static void flood_row(Flood *flood, SlipRegion *region, SlipRect seed, int y)
{
    SlipRect area = flood->area;
    if (y < area.y || y >= area.y + area.height)
        return;

    guint8 *open = open_cells(flood, y);
    for (int i = seed.x - area.x; i < seed.x - area.x + seed.width; i++) {
        if (!open[i])
            continue;

        int start = i;
        while (start > 0 && open[start - 1])
            start--;
        while (i < area.width && open[i])
            i++;
        memset(open + start, 0, i - start);
        add_run(region, area.x + start, y, i - start);
    }
}

SlipRegion *slip_region_flood(const SlipTileGrid *grid, SlipRect area, SlipCell start,
                              const SlipTileGrid *within)
{
    SlipRegion *region = slip_region_new();
    if (!slip_rect_contains(area, start.x, start.y))
        return region;

    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    g_autofree SlipGid *cells = g_new(SlipGid, area.width);
    Flood flood = {grid, within, area, slip_tile_grid_get(grid, start.x, start.y), rows, cells};
    g_ptr_array_set_size(rows, area.height);

    /* The region is its own queue: each run seeds the rows above and below it. */
    flood_row(&flood, region, (SlipRect){start.x, start.y, 1, 1}, start.y);
    for (guint i = 0; i < region->len; i++) {
        SlipRect run = g_array_index(region, SlipRect, i);
        flood_row(&flood, region, run, run.y - 1);
        flood_row(&flood, region, run, run.y + 1);
    }
    return region;
}

SlipRegion *slip_region_clip(const SlipRegion *region, SlipRect area, const SlipTileGrid *within)
{
    SlipRegion *clipped = slip_region_new();

    for (guint i = 0; i < region->len; i++) {
        SlipRect run = slip_rect_intersection(g_array_index(region, SlipRect, i), area);
        if (within && run.width > 0) {
            g_autofree SlipGid *cells = g_new(SlipGid, run.width);
            slip_tile_grid_get_row(within, run.x, run.y, run.width, cells);
            add_runs_where(clipped, run, cells, 0, false);
        } else {
            add_run(clipped, run.x, run.y, run.width);
        }
    }
    return clipped;
}

void slip_region_draw(const SlipRegion *region, SlipCell shift, SlipTileGrid *grid, SlipGid gid)
{
    SlipGid cells[SLIP_BLOCK_SIDE];
    for (int i = 0; i < SLIP_BLOCK_SIDE; i++)
        cells[i] = gid;

    for (guint i = 0; i < region->len; i++) {
        SlipRect run = g_array_index(region, SlipRect, i);
        for (int done = 0; done < run.width; done += SLIP_BLOCK_SIDE)
            slip_tile_grid_set_row(grid, run.x + shift.x + done, run.y + shift.y,
                                   MIN(SLIP_BLOCK_SIDE, run.width - done), cells);
    }
}
