#include "sim/plan/terrain.h"

static const SlipTerrainPiece *piece_at(const SlipTerrain *terrain, uint32_t index)
{
    return &terrain->pieces.items[index];
}

static bool is_special(const SlipTerrainPiece *piece)
{
    return piece->surface != 0 || piece->collision == SLIP_COLLISION_LADDER ||
           piece->collision == SLIP_COLLISION_WATER;
}

/* What a block's bit masks say of a cell with some shape. */
typedef struct {
    bool is_heeded, is_hazardous, is_plain;
} ShapeKind;

static ShapeKind kind_of(const SlipTerrain *terrain, SlipCellShape shape)
{
    static const SlipTerrainPiece square = {.edges = {0, 0, 1, 1},
                                            .collision = SLIP_COLLISION_SOLID};
    ShapeKind kind = {0};
    for (uint32_t i = 0; i < shape.count; i++) {
        const SlipTerrainPiece *piece = piece_at(terrain, shape.first + i);
        kind.is_heeded |= slip_collision_bears_weight(piece->collision) || is_special(piece);
        kind.is_hazardous |= piece->collision == SLIP_COLLISION_HAZARD;
        kind.is_plain = shape.count == 1 && slip_pieces_equal(piece, &square);
    }
    return kind;
}

/* `columns` has a bit for each of some cells in a row of the block. */
static SlipEdges with_cells(SlipEdges bounds, const SlipCellBlock *block, int row, uint32_t columns)
{
    if (columns == 0)
        return bounds;
    SlipEdges cells = {__builtin_ctz(columns), row, SLIP_CELL_BLOCK_SIDE - __builtin_clz(columns),
                       row + 1};
    SlipPoint corner = slip_scale((SlipPoint){block->x, block->y}, SLIP_CELL_BLOCK_SIDE);
    return slip_edges_join(bounds, slip_edges_shift(cells, corner));
}

/* Returns the sides of the block's cells that have a shape, joined to `bounds`. */
static SlipEdges index_block(SlipTerrain *terrain, const SlipCellBlock *block,
                             const ShapeKind *kinds, SlipEdges bounds)
{
    SlipTerrainBlock *entry = slip_terrain_block(terrain, block->x, block->y);
    *entry = (SlipTerrainBlock){.x = block->x, .y = block->y, .cells = block->cells};
    for (int row = 0; row < SLIP_CELL_BLOCK_SIDE; row++) {
        uint32_t filled = 0;
        for (int column = 0; column < SLIP_CELL_BLOCK_SIDE; column++) {
            uint32_t shape = block->cells[slip_cell_place(column, row)];
            if (shape == 0)
                continue;
            filled |= 1U << column;
            entry->heeded[row] |= (uint32_t)kinds[shape].is_heeded << column;
            entry->hazardous[row] |= (uint32_t)kinds[shape].is_hazardous << column;
            entry->plain[row] |= (uint32_t)kinds[shape].is_plain << column;
        }
        bounds = with_cells(bounds, block, row, filled);
        terrain->hazard_bounds =
            with_cells(terrain->hazard_bounds, block, row, entry->hazardous[row]);
    }
    return bounds;
}

/* Likewise, of the cells that they touch. */
static SlipEdges index_objects(SlipTerrain *terrain, SlipEdges bounds)
{
    terrain->object_areas = slip_area_index_new();
    for (uint32_t i = 0; i < terrain->object_pieces.count; i++) {
        SlipEdges edges = terrain->object_pieces.items[i].edges;
        slip_area_index_add(terrain->object_areas, edges);
        if (terrain->object_pieces.items[i].collision == SLIP_COLLISION_HAZARD)
            terrain->hazard_bounds = slip_edges_join(terrain->hazard_bounds, edges);
        bounds = slip_edges_join(
            bounds, (SlipEdges){slip_cell_of(edges.left), slip_cell_of(edges.top),
                                slip_cell_of(edges.right) + 1, slip_cell_of(edges.bottom) + 1});
    }
    slip_area_index_finish(terrain->object_areas);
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

    ShapeKind *kinds = slip_allocate(terrain->shapes.count, sizeof *kinds);
    for (uint32_t i = 1; i < terrain->shapes.count; i++)
        kinds[i] = kind_of(terrain, terrain->shapes.items[i]);
    SlipEdges bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    terrain->hazard_bounds = bounds;
    for (uint32_t i = 0; i < terrain->cells.count; i++)
        bounds = index_block(terrain, &terrain->cells.items[i], kinds, bounds);
    free(kinds);
    terrain->cell_bounds = bounds.left < bounds.right ? bounds : (SlipEdges){0};

    if (terrain->object_pieces.count > 0)
        bounds = index_objects(terrain, bounds);
    terrain->bounds = bounds.left < bounds.right ? bounds : (SlipEdges){0};

    for (uint32_t i = 0; i < terrain->pieces.count; i++)
        terrain->has_surfaces |= is_special(piece_at(terrain, i));
    for (uint32_t i = 0; i < terrain->object_pieces.count; i++)
        terrain->has_surfaces |= is_special(&terrain->object_pieces.items[i]);
}

void slip_terrain_free(SlipTerrain *terrain)
{
    if (!terrain)
        return;
    free(terrain->cells.items);
    free(terrain->shapes.items);
    free(terrain->pieces.items);
    free(terrain->object_pieces.items);
    free(terrain->surfaces.items);
    free(terrain->sources.items);
    free(terrain->blocks);
    slip_area_index_free(terrain->object_areas);
    free(terrain);
}

SlipPart slip_piece_part(const SlipTerrain *terrain, const SlipTerrainPiece *piece)
{
    const SlipSurfacePlan *surface = slip_piece_surface(terrain, piece);
    if (terrain->sources.items[surface->source].is_object)
        return (SlipPart){surface->source, 0, 0};
    return (SlipPart){surface->source, slip_cell_of(piece->edges.left - surface->anchor.x + 0.5),
                      slip_cell_of(piece->edges.top - surface->anchor.y + 0.5)};
}

int slip_terrain_find_source(const SlipTerrain *terrain, SlipPartSource source)
{
    for (uint32_t i = 0; i < terrain->sources.count; i++) {
        const SlipPartSource *own = &terrain->sources.items[i];
        if (own->id == source.id && own->is_object == source.is_object)
            return (int)i;
    }
    return SLIP_NONE;
}

bool slip_terrain_has(const SlipTerrain *terrain, SlipCollisionTest counts)
{
    for (uint32_t i = 0; i < terrain->pieces.count; i++) {
        if (counts(terrain->pieces.items[i].collision))
            return true;
    }
    for (uint32_t i = 0; i < terrain->object_pieces.count; i++) {
        if (counts(terrain->object_pieces.items[i].collision))
            return true;
    }
    return false;
}
