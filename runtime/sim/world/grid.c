#include "sim/world/grid.h"

#include "portable/array.h"

#include <string.h>

#define CATEGORY_BITS 4
#define CATEGORY_MASK ((1U << CATEGORY_BITS) - 1)

/* A box that is this many times the average would widen every search. It is kept out of the cells,
 * and tested by them all. */
#define OVERSIZE 4.0F

#define FETCH_AHEAD 32 /* entries */

/* Rounding to float keeps the order of coordinates, so boxes that touched still touch. */
typedef struct {
    float left, top, right, bottom;
} Extent;

typedef struct {
    Extent extent;
    uint32_t tag; /* its number and category */
} Entry;

typedef struct {
    float origin, scale; /* from tiles to cells */
    int last;
} Axis;

/* A box is filed only under the cell of its top-left corner. */
struct SlipGrid {
    uint32_t count, capacity;
    Entry *added, *sorted;
    uint32_t *cell_of; /* for each of `added` */
    uint32_t *starts;  /* for each cell, its first entry in `sorted`. The oversize come last */
    uint32_t *found;

    Extent bounds;
    double total_size;
    Axis x, y;
    float reach; /* the largest side of any box in a cell */
    uint32_t cell_count;
};

SlipGrid *slip_grid_new(void)
{
    return slip_allocate(1, sizeof(SlipGrid));
}

void slip_grid_free(SlipGrid *grid)
{
    free(grid->added);
    free(grid->sorted);
    free(grid->cell_of);
    free(grid->starts);
    free(grid->found);
    free(grid);
}

void slip_grid_reserve(SlipGrid *grid, uint32_t count)
{
    if (count <= grid->capacity)
        return;
    grid->capacity = MAX(count, 2 * grid->capacity);
    grid->added = slip_reallocate(grid->added, grid->capacity, sizeof(Entry));
    grid->sorted = slip_reallocate(grid->sorted, grid->capacity, sizeof(Entry));
    grid->cell_of = slip_reallocate(grid->cell_of, grid->capacity, sizeof(uint32_t));
    grid->starts = slip_reallocate(grid->starts, grid->capacity + 3, sizeof(uint32_t));
    grid->found = slip_reallocate(grid->found, grid->capacity + 1, sizeof(uint32_t));
}

void slip_grid_clear(SlipGrid *grid)
{
    grid->count = 0;
}

static Extent extent_of(SlipEdges box)
{
    return (Extent){(float)box.left, (float)box.top, (float)box.right, (float)box.bottom};
}

static float longer_side(Extent extent)
{
    return MAX(extent.right - extent.left, extent.bottom - extent.top);
}

/* Without branches: which way they would go is as good as random. */
static bool extents_touch(Extent a, Extent b)
{
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

void slip_grid_add(SlipGrid *grid, SlipEdges box, uint32_t number, SlipCategory category)
{
    grid->added[grid->count++] = (Entry){extent_of(box), number << CATEGORY_BITS | category};
}

static void keep_and_measure(SlipGrid *grid, Extent area)
{
    Extent bounds = {FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
    double total_size = 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < grid->count; i++) {
        Extent extent = grid->added[i].extent;
        if (!extents_touch(extent, area))
            continue;
        grid->added[kept++] = grid->added[i];
        total_size += longer_side(extent);
        bounds = (Extent){MIN(bounds.left, extent.left), MIN(bounds.top, extent.top),
                          MAX(bounds.right, extent.right), MAX(bounds.bottom, extent.bottom)};
    }
    grid->count = kept;
    grid->bounds = kept > 0 ? bounds : area;
    grid->total_size = total_size;
}

static int cell_along(Axis axis, float coordinate)
{
    float cell = (coordinate - axis.origin) * axis.scale;
    cell = MAX(cell, 0.0F);
    return (int)MIN(cell, (float)axis.last);
}

static Axis make_axis(float low, float high, double cell_size, uint32_t most_cells)
{
    double cells = CLAMP((high - low) / cell_size, 1, most_cells);
    int count = (int)cells;
    return (Axis){low, high > low ? (float)count / (high - low) : 0, count - 1};
}

/* About one box a cell, and never more cells than boxes. */
static void choose_cells(SlipGrid *grid)
{
    Extent bounds = grid->bounds;
    double area = (double)(bounds.right - bounds.left) * (bounds.bottom - bounds.top);
    double size = MAX(sqrt(area / grid->count), grid->total_size / grid->count);
    size = MAX(size, 1e-3);
    grid->x = make_axis(bounds.left, bounds.right, size, grid->count);
    grid->y = make_axis(bounds.top, bounds.bottom, size, grid->count / (grid->x.last + 1));
    grid->cell_count = (uint32_t)(grid->x.last + 1) * (uint32_t)(grid->y.last + 1);
}

/* The places are worked out first, so that each can be fetched before it is written. */
static void file_entries(SlipGrid *grid)
{
    uint32_t *places = grid->cell_of;
    uint32_t count = grid->count;
    for (uint32_t i = 0; i < count; i++)
        places[i] = grid->starts[places[i] + 1]++;
    for (uint32_t i = 0; i < count; i++) {
        const Entry *soon = &grid->sorted[places[MIN(i + FETCH_AHEAD, count - 1)]];
        __builtin_prefetch(&soon->extent, 1);
        __builtin_prefetch(&soon->tag, 1);
        grid->sorted[places[i]] = grid->added[i];
    }
}

void slip_grid_sort(SlipGrid *grid, SlipEdges area)
{
    keep_and_measure(grid, extent_of(area));
    if (grid->count == 0)
        return;
    choose_cells(grid);
    float oversize = OVERSIZE * (float)(grid->total_size / grid->count);
    uint32_t *starts = grid->starts;
    memset(starts, 0, (grid->cell_count + 3) * sizeof *starts);

    /* Each count goes two places on. The sums then move it back by one, and the filing by another.
     */
    float reach = 0;
    for (uint32_t i = 0; i < grid->count; i++) {
        Extent extent = grid->added[i].extent;
        uint32_t cell = grid->cell_count;
        if (longer_side(extent) <= oversize) {
            reach = MAX(reach, longer_side(extent));
            cell = (uint32_t)(cell_along(grid->y, extent.top) * (grid->x.last + 1) +
                              cell_along(grid->x, extent.left));
        }
        grid->cell_of[i] = cell;
    }
    for (uint32_t i = 0; i < grid->count; i++)
        starts[grid->cell_of[i] + 2]++;
    for (uint32_t cell = 2; cell < grid->cell_count + 3; cell++)
        starts[cell] += starts[cell - 1];
    file_entries(grid);

    /* The subtractions here and in a search round, and must not lose a box at the very edge. */
    float farthest = MAX(MAX(-grid->bounds.left, grid->bounds.right),
                         MAX(-grid->bounds.top, grid->bounds.bottom));
    grid->reach = reach + (reach + farthest) * 4 * FLT_EPSILON;
}

static uint32_t search_cells(SlipGrid *grid, uint32_t first, uint32_t last, Extent wanted,
                             uint32_t categories, uint32_t count)
{
    const Entry *end = grid->sorted + grid->starts[last + 1];
    for (const Entry *entry = grid->sorted + grid->starts[first]; entry < end; entry++) {
        grid->found[count] = entry->tag >> CATEGORY_BITS;
        count +=
            extents_touch(entry->extent, wanted) & (categories >> (entry->tag & CATEGORY_MASK));
    }
    return count;
}

const uint32_t *slip_grid_find(SlipGrid *grid, SlipEdges box, uint32_t categories, uint32_t *count)
{
    Extent wanted = extent_of(box);
    *count = 0;
    if (grid->count == 0 || !extents_touch(wanted, grid->bounds))
        return grid->found;

    int left = cell_along(grid->x, wanted.left - grid->reach);
    int right = cell_along(grid->x, wanted.right);
    int bottom = cell_along(grid->y, wanted.bottom);
    uint32_t total = search_cells(grid, grid->cell_count, grid->cell_count, wanted, categories, 0);
    for (int row = cell_along(grid->y, wanted.top - grid->reach); row <= bottom; row++) {
        int start = row * (grid->x.last + 1);
        total = search_cells(grid, start + left, start + right, wanted, categories, total);
    }
    *count = total;
    return grid->found;
}

static void add_pair(SlipPairs *pairs, const uint32_t *seeks, uint32_t tag, uint32_t other_tag)
{
    uint32_t lower = MIN(tag, other_tag), higher = MAX(tag, other_tag);
    if (seeks[lower & CATEGORY_MASK] >> (higher & CATEGORY_MASK) & 1)
        slip_pairs_add(pairs, lower >> CATEGORY_BITS, higher >> CATEGORY_BITS);
    else if (seeks[higher & CATEGORY_MASK] >> (lower & CATEGORY_MASK) & 1)
        slip_pairs_add(pairs, higher >> CATEGORY_BITS, lower >> CATEGORY_BITS);
}

static void pair_up(const Entry *entry, const Entry *other, const Entry *end, const uint32_t *seeks,
                    SlipPairs *pairs)
{
    for (; other < end; other++) {
        if (extents_touch(entry->extent, other->extent))
            add_pair(pairs, seeks, entry->tag, other->tag);
    }
}

/* Each box is tested against those that are filed after it: to its right, and in the rows below. */
void slip_grid_find_pairs(SlipGrid *grid, const uint32_t *seeks, SlipPairs *pairs)
{
    if (grid->count == 0)
        return;
    const Entry *sorted = grid->sorted;
    const Entry *oversize = sorted + grid->starts[grid->cell_count];
    int columns = grid->x.last + 1;
    for (const Entry *entry = sorted; entry < oversize && !pairs->overflowed; entry++) {
        Extent extent = entry->extent;
        int left = cell_along(grid->x, extent.left - grid->reach);
        int right = cell_along(grid->x, extent.right);
        int row = cell_along(grid->y, extent.top);
        int bottom = cell_along(grid->y, extent.bottom);
        pair_up(entry, entry + 1, sorted + grid->starts[row * columns + right + 1], seeks, pairs);
        while (++row <= bottom)
            pair_up(entry, sorted + grid->starts[row * columns + left],
                    sorted + grid->starts[row * columns + right + 1], seeks, pairs);
    }
    for (const Entry *entry = oversize; entry < sorted + grid->count && !pairs->overflowed; entry++)
        pair_up(entry, sorted, entry, seeks, pairs);
}

SlipBox slip_grid_cells(const SlipGrid *grid, int *columns, int *rows)
{
    Extent bounds = grid->bounds;
    *columns = grid->count > 0 ? grid->x.last + 1 : bounds.right > bounds.left;
    *rows = grid->count > 0 ? grid->y.last + 1 : *columns;
    return (SlipBox){bounds.left, bounds.top, bounds.right - bounds.left,
                     bounds.bottom - bounds.top};
}
