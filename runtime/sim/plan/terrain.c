#include "sim/plan/terrain.h"

bool slip_pieces_equal(const SlipTerrainPiece *a, const SlipTerrainPiece *b)
{
    return a->collision == b->collision && a->corner_x == b->corner_x &&
           a->corner_y == b->corner_y && slip_edges_contain(a->edges, b->edges) &&
           slip_edges_contain(b->edges, a->edges);
}

static const SlipTerrainPiece *piece_at(const SlipTerrain *terrain, uint32_t index)
{
    return &terrain->pieces.items[index];
}

static bool is_plain(const SlipTerrain *terrain, SlipCellShape shape)
{
    static const SlipTerrainPiece square = {.edges = {0, 0, 1, 1},
                                            .collision = SLIP_COLLISION_SOLID};
    return shape.count == 1 && slip_pieces_equal(piece_at(terrain, shape.first), &square);
}

/* Returns the sides of the block's cells that have a shape, joined to `bounds`. */
static SlipEdges index_block(SlipTerrain *terrain, const SlipCellBlock *block,
                             const bool *plain_shapes, SlipEdges bounds)
{
    SlipTerrainBlock *entry = slip_terrain_block(terrain, block->x, block->y);
    *entry = (SlipTerrainBlock){.x = block->x, .y = block->y, .cells = block->cells};
    for (int row = 0; row < SLIP_CELL_BLOCK_SIDE; row++) {
        for (int column = 0; column < SLIP_CELL_BLOCK_SIDE; column++) {
            uint32_t shape = block->cells[slip_cell_place(column, row)];
            entry->filled[row] |= (uint32_t)(shape != 0) << column;
            entry->plain[row] |= (uint32_t)plain_shapes[shape] << column;
        }
        if (entry->filled[row] == 0)
            continue;
        SlipEdges cells = {__builtin_ctz(entry->filled[row]), row,
                           SLIP_CELL_BLOCK_SIDE - __builtin_clz(entry->filled[row]), row + 1};
        SlipPoint corner = slip_scale((SlipPoint){block->x, block->y}, SLIP_CELL_BLOCK_SIDE);
        bounds = slip_edges_join(bounds, slip_edges_shift(cells, corner));
    }
    return bounds;
}

void slip_terrain_index(SlipTerrain *terrain)
{
    /* At most a quarter full, so that a search soon meets a free place. */
    uint32_t size = 2;
    while (size <= 4 * terrain->cells.count)
        size *= 2;
    terrain->block_mask = size - 1;
    terrain->blocks = slip_allocate(size, sizeof(SlipTerrainBlock));

    bool *plain_shapes = slip_allocate(terrain->shapes.count, sizeof(bool));
    for (uint32_t i = 1; i < terrain->shapes.count; i++)
        plain_shapes[i] = is_plain(terrain, terrain->shapes.items[i]);
    SlipEdges bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < terrain->cells.count; i++)
        bounds = index_block(terrain, &terrain->cells.items[i], plain_shapes, bounds);
    terrain->bounds = bounds.left < bounds.right ? bounds : (SlipEdges){0};
    free(plain_shapes);
}

void slip_terrain_free(SlipTerrain *terrain)
{
    if (!terrain)
        return;
    free(terrain->cells.items);
    free(terrain->shapes.items);
    free(terrain->pieces.items);
    free(terrain->blocks);
    free(terrain);
}

SlipCellShape slip_terrain_shape(const SlipTerrain *terrain, int column, int row)
{
    const SlipTerrainBlock *block =
        slip_terrain_block(terrain, slip_cell_block_of(column), slip_cell_block_of(row));
    return block->cells ? terrain->shapes.items[block->cells[slip_cell_place(column, row)]]
                        : (SlipCellShape){0};
}

SlipCollision slip_terrain_at(const SlipTerrain *terrain, SlipPoint point)
{
    int column = slip_cell_of(point.x);
    int row = slip_cell_of(point.y);
    double x = point.x - column;
    double y = point.y - row;
    SlipCellShape shape = slip_terrain_shape(terrain, column, row);

    /* The topmost layer answers. */
    for (uint32_t i = shape.count; i-- > 0;) {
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
            SlipCellShape shape = slip_terrain_shape(terrain, column, row);
            SlipEdges in_cell = slip_edges_shift(box, (SlipPoint){-column, -row});
            for (uint32_t i = 0; i < shape.count; i++) {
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
            SlipCellShape shape = slip_terrain_shape(terrain, column, row);
            SlipEdges in_cell = slip_edges_shift(area, (SlipPoint){-column, -row});
            for (uint32_t i = 0; i < shape.count; i++) {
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
