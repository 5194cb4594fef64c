#include "solver/guide/chart.h"

SlipChart slip_chart_new(const SlipGround *ground, const SlipPilotTraits *pilot)
{
    size_t size = slip_ground_count(ground) * sizeof *ground->cells;
    return (SlipChart){ground, *pilot, g_memdup2(ground->cells, size)};
}

void slip_chart_clear(SlipChart *chart)
{
    g_clear_pointer(&chart->cells, g_free);
}

void slip_chart_add_patch(SlipChart *chart, const SlipPatch *patch, SlipGroundFlags mask)
{
    for (guint i = 0; i < patch->marks->len; i++) {
        const SlipMark *mark = &g_array_index(patch->marks, SlipMark, i);
        chart->cells[mark->cell] |= mark->flags & mask;
    }
}

void slip_chart_add_crate(SlipChart *chart, guint cell)
{
    guint above = slip_ground_step(chart->ground, cell, SLIP_WAY_UP);
    chart->cells[cell] |= SLIP_GROUND_CRATE;
    if (above != SLIP_NO_CELL)
        chart->cells[above] |= SLIP_GROUND_FOOTING;
}

void slip_chart_confine(SlipChart *chart, SlipEdges area)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(guint));
    slip_ground_list_cells(chart->ground, slip_edges_grow(area, chart->ground->stride), cells);
    for (guint i = 0; i < cells->len; i++) {
        guint cell = g_array_index(cells, guint, i);
        if (!slip_edges_hold(area, slip_ground_center(chart->ground, cell)))
            chart->cells[cell] |= SLIP_GROUND_DOOR;
    }
}

bool slip_chart_has_footing(const SlipChart *chart, guint cell)
{
    SlipGroundFlags flags = chart->cells[cell];
    if (flags & (SLIP_GROUND_WALL | SLIP_GROUND_HAZARD | SLIP_GROUND_TRAP))
        return false;
    if (flags & SLIP_GROUND_HELPS)
        return true;
    return chart->pilot.jumps_off_walls && (slip_chart_beside(chart, cell, SLIP_WAY_LEFT) |
                                            slip_chart_beside(chart, cell, SLIP_WAY_RIGHT)) &
                                               SLIP_GROUND_FILLED;
}

/* A crate that is partly out of its cell leaves room there for the player's centre. */
static guint beside_crate(const SlipChart *chart, guint cell, SlipPoint player)
{
    SlipPoint offset = slip_subtract(player, slip_ground_center(chart->ground, cell));
    SlipWay way = offset.x < 0 ? SLIP_WAY_LEFT : SLIP_WAY_RIGHT;
    if (fabs(offset.y) > fabs(offset.x) && !chart->pilot.falls)
        way = offset.y < 0 ? SLIP_WAY_UP : SLIP_WAY_DOWN;
    guint beside = slip_ground_step(chart->ground, cell, way);
    return beside == SLIP_NO_CELL ? cell : beside;
}

guint slip_chart_cell_for(const SlipChart *chart, SlipPoint player)
{
    guint cell = slip_ground_cell_at(chart->ground, player);
    if (chart->cells[cell] & SLIP_GROUND_CRATE)
        return beside_crate(chart, cell, player);
    if (!slip_chart_has_gravity(chart) || chart->cells[cell] != 0)
        return cell;
    for (int side = -1; side <= 1; side += 2) {
        guint beside =
            slip_ground_cell_at(chart->ground, (SlipPoint){player.x + 0.5 * side, player.y});
        if (slip_chart_has_footing(chart, beside))
            return beside;
    }
    return cell;
}

guint slip_chart_land(const SlipChart *chart, guint cell)
{
    for (guint below = cell; slip_chart_has_gravity(chart) && below != SLIP_NO_CELL;
         below = slip_ground_step(chart->ground, below, SLIP_WAY_DOWN)) {
        if (slip_chart_has_footing(chart, below))
            return below;
        if (chart->cells[below] != 0)
            break;
    }
    return cell;
}

/* The head reaches above the cell that the player is in. An area that is walled in keeps its cells,
 * so that there is a way to it, however costly. */
void slip_chart_list_touching(const SlipChart *chart, SlipEdges area, GArray *cells)
{
    guint first = cells->len;
    guint kept = first;
    area.bottom += chart->pilot.falls ? MAX(chart->pilot.height - 1, 0) : 0;
    slip_ground_list_cells(chart->ground, area, cells);
    for (guint i = first; i < cells->len; i++) {
        guint cell = g_array_index(cells, guint, i);
        if (!(chart->cells[cell] & SLIP_GROUND_WALL))
            g_array_index(cells, guint, kept++) = cell;
    }
    if (kept > first)
        g_array_set_size(cells, kept);
}

static bool can_fire(const SlipPilotTraits *pilot, SlipWay way)
{
    if (pilot->flies)
        return slip_dot(pilot->line_of_fire, (SlipPoint){slip_way_x(way), slip_way_y(way)}) > 0.5;
    return pilot->walks_freely || slip_way_x(way) != 0;
}

void slip_chart_list_in_range(const SlipChart *chart, SlipEdges area, GArray *cells)
{
    g_autoptr(GArray) covered = g_array_new(FALSE, FALSE, sizeof(guint));
    slip_ground_list_cells(chart->ground, area, covered);
    slip_chart_list_touching(chart, area, cells);
    int range = (int)(chart->pilot.range / chart->ground->stride);
    for (guint i = 0; i < covered->len; i++) {
        for (SlipWay way = SLIP_WAY_LEFT; way < SLIP_WAY_COUNT; way++) {
            guint cell = g_array_index(covered, guint, i);
            for (int step = 0; step < range && can_fire(&chart->pilot, way); step++) {
                cell = slip_ground_step(chart->ground, cell, slip_way_back(way));
                if (cell == SLIP_NO_CELL ||
                    chart->cells[cell] & SLIP_GROUND_FILLED & ~SLIP_GROUND_SHOT)
                    break;
                g_array_append_val(cells, cell);
            }
        }
    }
}
