#include "sim/plan/cells.h"

SlipCellBlock *slip_cells_block(const SlipCells *cells, int x, int y)
{
    int block_x = slip_cell_block_of(x);
    int block_y = slip_cell_block_of(y);
    for (uint32_t low = 0, high = cells->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        SlipCellBlock *block = &cells->items[middle];
        if (block->y == block_y && block->x == block_x)
            return block;
        if (block->y < block_y || (block->y == block_y && block->x < block_x))
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

uint32_t slip_cells_get(const SlipCells *cells, int x, int y)
{
    const SlipCellBlock *block = slip_cells_block(cells, x, y);
    return block ? block->cells[slip_cell_place(x, y)] : 0;
}
