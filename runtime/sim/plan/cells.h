/* A number for each cell of a plane with no edges, in square blocks so that empty space costs
 * nothing. It is the form that a level keeps its tile layers and its terrain in. */
#pragma once

#include "portable/array.h"

#define SLIP_CELL_BLOCK_SHIFT 5
#define SLIP_CELL_BLOCK_SIDE (1 << SLIP_CELL_BLOCK_SHIFT)

typedef struct {
    int x, y;                                                    /* in blocks */
    uint32_t cells[SLIP_CELL_BLOCK_SIDE * SLIP_CELL_BLOCK_SIDE]; /* row by row */
} SlipCellBlock;

/* From top to bottom, and from left to right. */
typedef SLIP_ARRAY(SlipCellBlock) SlipCells;

/* The block that holds a column or row. */
static inline int slip_cell_block_of(int cell)
{
    return cell >> SLIP_CELL_BLOCK_SHIFT;
}

/* Where a cell is among those of its block. */
static inline int slip_cell_place(int x, int y)
{
    return (y & (SLIP_CELL_BLOCK_SIDE - 1)) * SLIP_CELL_BLOCK_SIDE +
           (x & (SLIP_CELL_BLOCK_SIDE - 1));
}

/* The block that holds a cell, or NULL where all is 0. */
SlipCellBlock *slip_cells_block(const SlipCells *cells, int x, int y);
uint32_t slip_cells_get(const SlipCells *cells, int x, int y);
