#include "sim/plan/terrain.h"

static const SlipTerrainPiece *piece_at(const SlipTerrain *terrain, guint index)
{
    return &g_array_index(terrain->pieces, SlipTerrainPiece, index);
}

static SlipCellShape shape_at(const SlipTerrain *terrain, int column, int row)
{
    return g_array_index(terrain->shapes, SlipCellShape,
                         slip_tile_grid_get(terrain->cells, column, row));
}

void slip_terrain_free(SlipTerrain *terrain)
{
    if (!terrain)
        return;
    g_free(terrain->blocks);
    slip_tile_grid_free(terrain->cells);
    g_array_unref(terrain->shapes);
    g_array_unref(terrain->pieces);
    g_free(terrain);
}

SlipCollision slip_terrain_at(const SlipTerrain *terrain, SlipPoint point)
{
    int column = slip_cell_of(point.x);
    int row = slip_cell_of(point.y);
    double x = point.x - column;
    double y = point.y - row;
    SlipCellShape shape = shape_at(terrain, column, row);

    /* The topmost layer answers. */
    for (guint i = shape.count; i-- > 0;) {
        const SlipTerrainPiece *piece = piece_at(terrain, shape.first + i);
        if (x >= piece->edges.left && x < piece->edges.right && y >= slip_piece_top(piece, x, x) &&
            y < slip_piece_bottom(piece, x, x))
            return piece->collision;
    }
    return SLIP_COLLISION_NONE;
}

/* The cells of the terrain that `box` touches, by their sides. */
static SlipEdges cells_under(const SlipTerrain *terrain, SlipEdges box)
{
    SlipEdges bounds = terrain->bounds;
    return (SlipEdges){
        slip_cell_of(MAX(box.left, bounds.left)),
        slip_cell_of(MAX(box.top, bounds.top)),
        MIN(slip_cell_of(box.right) + 1, bounds.right),
        MIN(slip_cell_of(box.bottom) + 1, bounds.bottom),
    };
}

bool slip_terrain_overlaps(const SlipTerrain *terrain, SlipEdges box, SlipCollisionTest counts)
{
    SlipEdges cells = cells_under(terrain, box);
    for (int row = (int)cells.top; row < cells.bottom; row++) {
        for (int column = (int)cells.left; column < cells.right; column++) {
            SlipCellShape shape = shape_at(terrain, column, row);
            SlipEdges in_cell = slip_edges_shift(box, (SlipPoint){-column, -row});
            for (guint i = 0; i < shape.count; i++) {
                const SlipTerrainPiece *piece = piece_at(terrain, shape.first + i);
                if (counts(piece->collision) && slip_piece_overlaps(piece, in_cell))
                    return true;
            }
        }
    }
    return false;
}

double slip_terrain_floor(const SlipTerrain *terrain, SlipEdges area)
{
    SlipEdges cells = cells_under(terrain, area);
    double highest = INFINITY;
    for (int row = (int)cells.top; row < cells.bottom && row <= highest; row++) {
        for (int column = (int)cells.left; column < cells.right; column++) {
            SlipCellShape shape = shape_at(terrain, column, row);
            SlipEdges in_cell = slip_edges_shift(area, (SlipPoint){-column, -row});
            for (guint i = 0; i < shape.count; i++) {
                const SlipTerrainPiece *piece = piece_at(terrain, shape.first + i);
                double top = row + slip_piece_top(piece, in_cell.left, in_cell.right);
                if (slip_collision_bears_weight(piece->collision) &&
                    slip_piece_spans(piece, in_cell) && top >= area.top && top <= area.bottom)
                    highest = MIN(highest, top);
            }
        }
    }
    return highest;
}
