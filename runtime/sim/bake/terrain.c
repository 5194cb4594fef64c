/* The baked form of cells and terrain. */
#include "sim/bake/transfer.h"

/* In blocks. It keeps sums of cells within an int. */
#define FARTHEST_BLOCK (1 << 24)

#define TRANSFER_VALUE(name, plain, min, max)                                                      \
    number = values->name;                                                                         \
    slip_transfer_number(transfer, &number, min, max);                                             \
    if (!transfer->output)                                                                         \
        values->name = number;                                                                     \
    slip_transfer_require(transfer, is_same_number(values->name, number));

/* Some values are whole, and cannot hold every number that a block can. */
static bool is_same_number(double a, double b)
{
    return a == b && !signbit(a) == !signbit(b);
}

static bool comes_after(const SlipCellBlock *block, const SlipCellBlock *before)
{
    return block->y != before->y ? block->y > before->y : block->x > before->x;
}

void slip_transfer_cells(SlipTransfer *transfer, SlipCells *cells, uint64_t limit)
{
    SLIP_TRANSFER_COUNT(transfer, *cells);
    for (uint32_t i = 0; i < cells->count && !transfer->failed; i++) {
        SlipCellBlock *block = &cells->items[i];
        slip_transfer_integer(transfer, &block->x, -FARTHEST_BLOCK, FARTHEST_BLOCK);
        slip_transfer_integer(transfer, &block->y, -FARTHEST_BLOCK, FARTHEST_BLOCK);
        slip_transfer_require(transfer, i == 0 || comes_after(block, block - 1));
        for (size_t cell = 0; cell < SLIP_COUNT_OF(block->cells); cell++)
            slip_transfer_below(transfer, &block->cells[cell], limit);
    }
}

static void transfer_source(SlipTransfer *transfer, SlipPartSource *source)
{
    slip_transfer_word(transfer, &source->id);
    slip_transfer_bool(transfer, &source->is_object);
}

static void transfer_surface(SlipTransfer *transfer, const SlipTerrain *terrain,
                             SlipSurfacePlan *surface)
{
    SlipSurface *values = &surface->values;
    double number = 0;
    SLIP_SURFACE_VALUES(TRANSFER_VALUE)
    slip_transfer_condition(transfer, &surface->when);
    slip_transfer_optional(transfer, &surface->source, terrain->sources.count);
    slip_transfer_point(transfer, &surface->anchor, 2 * SLIP_FARTHEST);
    slip_transfer_require(transfer,
                          surface->source != SLIP_NONE ||
                              (values->breaks == SLIP_BREAKS_NEVER && surface->when == 0));
}

static void transfer_surfaces(SlipTransfer *transfer, SlipTerrain *terrain)
{
    SLIP_TRANSFER_COUNT(transfer, terrain->sources);
    SLIP_TRANSFER_EACH(transfer, terrain->sources, transfer_source);
    SLIP_TRANSFER_COUNT(transfer, terrain->surfaces);
    for (uint32_t i = 0; i < terrain->surfaces.count && !transfer->failed; i++)
        transfer_surface(transfer, terrain, &terrain->surfaces.items[i]);

    const SlipSurfacePlan *first = terrain->surfaces.items;
    slip_transfer_require(transfer, terrain->surfaces.count > 0 && first->source == SLIP_NONE &&
                                        slip_surfaces_equal(&first->values, &SLIP_PLAIN_SURFACE));
}

static void transfer_piece(SlipTransfer *transfer, const SlipTerrain *terrain,
                           SlipTerrainPiece *piece)
{
    slip_transfer_edges(transfer, &piece->edges, 2 * SLIP_FARTHEST);
    slip_transfer_number(transfer, &piece->top_slope, -SLIP_STEEPEST_EDGE, SLIP_STEEPEST_EDGE);
    slip_transfer_number(transfer, &piece->bottom_slope, -SLIP_STEEPEST_EDGE, SLIP_STEEPEST_EDGE);
    slip_transfer_below(transfer, &piece->collision, SLIP_COLLISION_WATER + 1);
    slip_transfer_below(transfer, &piece->surface, terrain->surfaces.count);
}

void slip_transfer_terrain(SlipTransfer *transfer, SlipTerrain **terrain)
{
    if (!transfer->output)
        *terrain = slip_allocate(1, sizeof **terrain);
    SlipTerrain *it = *terrain;
    transfer_surfaces(transfer, it);
    SLIP_TRANSFER_COUNT(transfer, it->pieces);
    for (uint32_t i = 0; i < it->pieces.count && !transfer->failed; i++)
        transfer_piece(transfer, it, &it->pieces.items[i]);
    SLIP_TRANSFER_COUNT(transfer, it->object_pieces);
    for (uint32_t i = 0; i < it->object_pieces.count && !transfer->failed; i++)
        transfer_piece(transfer, it, &it->object_pieces.items[i]);

    SLIP_TRANSFER_COUNT(transfer, it->shapes);
    slip_transfer_require(transfer, it->shapes.count > 0);
    for (uint32_t i = 0; i < it->shapes.count; i++) {
        SlipCellShape *shape = &it->shapes.items[i];
        slip_transfer_below(transfer, &shape->first, it->pieces.count + 1);
        slip_transfer_below(transfer, &shape->count, it->pieces.count - shape->first + 1);
    }
    slip_transfer_cells(transfer, &it->cells, it->shapes.count);
    if (!transfer->output && !transfer->failed)
        slip_terrain_index(it);
}
