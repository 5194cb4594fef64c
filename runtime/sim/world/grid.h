/* A uniform grid, rebuilt every tick by a counting sort, that finds the boxes near a box.
 *
 * Its cells suit the number, size and spread of what it holds, so nothing in it costs more in a
 * larger level. It may name a box that misses by a rounding error, but never leaves one out. */
#pragma once

#include "sim/maths.h"
#include "sim/world/pairs.h"

typedef struct SlipGrid SlipGrid;

SlipGrid *slip_grid_new(void);
void slip_grid_free(SlipGrid *grid);

/* After this, holding `count` boxes allocates nothing. It keeps the contents. */
void slip_grid_reserve(SlipGrid *grid, uint32_t count);

/* Clear it, add to it, sort it, and then find. `number` is below 2^28. Sorting forgets the boxes
 * that do not touch `area`, within which all the searches have to lie. */
void slip_grid_clear(SlipGrid *grid);
void slip_grid_add(SlipGrid *grid, SlipEdges box, uint32_t number, SlipCategory category);
void slip_grid_sort(SlipGrid *grid, SlipEdges area);

/* The numbers of the boxes in a mask of categories that touch `box`, each once, in no useful
 * order. They are borrowed until the grid is next used. */
const uint32_t *slip_grid_find(SlipGrid *grid, SlipEdges box, uint32_t categories, uint32_t *count);

/* Adds each two boxes that touch, if `seeks`, a mask for each category, says that one seeks the
 * other. Within a category the lower number seeks. It goes cell by cell, which for a crowd is far
 * quicker than a search from each box, and stops when the list overflows. */
void slip_grid_find_pairs(SlipGrid *grid, const uint32_t *seeks, SlipPairs *pairs);

/* The area that the last sort divided, and into how many cells. With no box in it that is the area
 * to be searched, as one cell, and none if nothing was searching. */
SlipBox slip_grid_cells(const SlipGrid *grid, int *columns, int *rows);
