/* What tiles are to the things that touch them: the collision of a level, or of one chunk.
 *
 * Each cell holds the pieces that reach into it, from all the layers. Cells that are alike share
 * one list of pieces, their *shape*. */
#pragma once

#include "map/map.h"
#include "sim/hash.h"

/* A rectangle, or for a slope the half of it that has the given corner. */
typedef struct {
    SlipEdges edges;
    SlipCollision collision;
    int8_t corner_x, corner_y; /* -1 is left or top, and 1 right or bottom. Both 0 unless a slope */
} SlipTerrainPiece;

typedef struct {
    guint first, count; /* of the terrain's pieces, which are relative to the cell */
} SlipCellShape;

typedef struct {
    int x, y;
    const SlipGid *cells; /* NULL in a free place of the table */

    /* For each row, a bit for each cell that has a shape, and for each that is one solid square. */
    uint32_t filled[SLIP_BLOCK_SIDE], plain[SLIP_BLOCK_SIDE];
} SlipTerrainBlock;

typedef struct {
    SlipTileGrid *cells; /* indexes into `shapes`, of which the first is empty */
    SlipEdges bounds;    /* of the cells that have any */
    GArray *shapes;      /* SlipCellShape */
    GArray *pieces;      /* SlipTerrainPiece */

    /* The blocks of `cells` again, in an open hash table: every walker looks here in every tick. */
    SlipTerrainBlock *blocks;
    guint block_mask;
} SlipTerrain;

/* The place of a block in the table, or the free place that it would take. */
static inline SlipTerrainBlock *slip_terrain_block(const SlipTerrain *terrain, int x, int y)
{
    uint64_t key = (uint64_t)(uint32_t)y << 32 | (uint32_t)x;
    for (guint i = (guint)((key ^ key >> 19) * SLIP_GOLDEN_RATIO >> 40);; i++) {
        SlipTerrainBlock *block = &terrain->blocks[i & terrain->block_mask];
        if ((block->x == x && block->y == y) || !block->cells)
            return block;
    }
}

/* The highest and the lowest that a piece reaches between two values of x. */
static inline double slip_piece_top(const SlipTerrainPiece *piece, double left, double right)
{
    const SlipEdges *edges = &piece->edges;
    if (piece->corner_y <= 0)
        return edges->top;
    double from_peak = piece->corner_x > 0 ? edges->right - right : left - edges->left;
    double steepness = (edges->bottom - edges->top) / (edges->right - edges->left);
    return edges->top + MAX(from_peak, 0) * steepness;
}

static inline double slip_piece_bottom(const SlipTerrainPiece *piece, double left, double right)
{
    const SlipEdges *edges = &piece->edges;
    if (piece->corner_y >= 0)
        return edges->bottom;
    double from_peak = piece->corner_x > 0 ? edges->right - right : left - edges->left;
    double steepness = (edges->bottom - edges->top) / (edges->right - edges->left);
    return edges->bottom - MAX(from_peak, 0) * steepness;
}

void slip_terrain_free(SlipTerrain *terrain);
SlipCollision slip_terrain_at(const SlipTerrain *terrain, SlipPoint point);
SlipHash slip_terrain_hash(const SlipTerrain *terrain);

typedef struct SlipTerrainBuilder SlipTerrainBuilder;

SlipTerrainBuilder *slip_terrain_builder_new(const SlipMap *map);

/* Adds a tile of `layer` at a cell. It is quickest one layer at a time. */
void slip_terrain_builder_add(SlipTerrainBuilder *builder, const SlipLayer *layer, int x, int y,
                              SlipGid gid);

/* Frees the builder. */
SlipTerrain *slip_terrain_builder_finish(SlipTerrainBuilder *builder);
