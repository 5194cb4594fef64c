/* What tiles are to the things that touch them: the collision of a level, or of one chunk.
 *
 * Each cell holds the pieces that reach into it, from all the layers. Cells that are alike share
 * one list of pieces, their *shape*. */
#pragma once

#include "sim/hash.h"
#include "sim/plan/cells.h"

/* Surfaces closer than this touch without overlapping. It is far above any rounding error. */
#define SLIP_CONTACT 1e-6

/* A wall stops a body from every side. What bears weight stops it from above at least. */
static inline bool slip_collision_bears_weight(SlipCollision collision)
{
    return collision != SLIP_COLLISION_NONE && collision != SLIP_COLLISION_HAZARD;
}

static inline bool slip_collision_is_wall(SlipCollision collision)
{
    return slip_collision_bears_weight(collision) && collision != SLIP_COLLISION_ONE_WAY;
}

typedef bool (*SlipCollisionTest)(SlipCollision collision);

/* A rectangle, or for a slope the half of it that has the given corner. */
typedef struct {
    SlipEdges edges;
    SlipCollision collision;
    int8_t corner_x, corner_y; /* -1 is left or top, and 1 right or bottom. Both 0 unless a slope */
} SlipTerrainPiece;

typedef struct {
    uint32_t first, count; /* of the terrain's pieces, which are relative to the cell */
} SlipCellShape;

typedef struct {
    int x, y;
    const uint32_t *cells; /* NULL in a free place of the table */

    /* For each row, a bit for each cell that has a shape, and for each that is one solid square. */
    uint32_t filled[SLIP_CELL_BLOCK_SIDE], plain[SLIP_CELL_BLOCK_SIDE];
} SlipTerrainBlock;

typedef struct {
    SlipCells cells; /* indexes into `shapes`, of which the first is empty */
    SLIP_ARRAY(SlipCellShape) shapes;
    SLIP_ARRAY(SlipTerrainPiece) pieces;

    SlipEdges bounds; /* of the cells that have any */

    /* The blocks of `cells` again, in an open hash table: every walker looks here in every tick. */
    SlipTerrainBlock *blocks;
    uint32_t block_mask;
} SlipTerrain;

/* The place of a block in the table, or the free place that it would take. */
static inline SlipTerrainBlock *slip_terrain_block(const SlipTerrain *terrain, int x, int y)
{
    uint64_t key = (uint64_t)(uint32_t)y << 32 | (uint32_t)x;
    for (uint32_t i = (uint32_t)((key ^ key >> 19) * SLIP_GOLDEN_RATIO >> 40);; i++) {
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

static inline bool slip_piece_is_slope(const SlipTerrainPiece *piece)
{
    return piece->corner_y != 0;
}

/* Whether it is above, below or in the box. */
static inline bool slip_piece_spans(const SlipTerrainPiece *piece, SlipEdges box)
{
    return box.right > piece->edges.left + SLIP_CONTACT &&
           box.left < piece->edges.right - SLIP_CONTACT;
}

/* How far the box's bottom is below the piece's top, and its top above the piece's bottom. */
static inline double slip_piece_depth_from_above(const SlipTerrainPiece *piece, SlipEdges box)
{
    return box.bottom - slip_piece_top(piece, box.left, box.right);
}

static inline double slip_piece_depth_from_below(const SlipTerrainPiece *piece, SlipEdges box)
{
    return slip_piece_bottom(piece, box.left, box.right) - box.top;
}

static inline bool slip_piece_overlaps(const SlipTerrainPiece *piece, SlipEdges box)
{
    return slip_piece_spans(piece, box) && slip_piece_depth_from_above(piece, box) > SLIP_CONTACT &&
           slip_piece_depth_from_below(piece, box) > SLIP_CONTACT;
}

bool slip_pieces_equal(const SlipTerrainPiece *a, const SlipTerrainPiece *b);

/* Works out the members that follow from the cells, shapes and pieces. */
void slip_terrain_index(SlipTerrain *terrain);
void slip_terrain_free(SlipTerrain *terrain);

/* Its count is 0 where there is nothing. */
SlipCellShape slip_terrain_shape(const SlipTerrain *terrain, int column, int row);
SlipCollision slip_terrain_at(const SlipTerrain *terrain, SlipPoint point);
bool slip_terrain_overlaps(const SlipTerrain *terrain, SlipEdges box, SlipCollisionTest counts);

/* The y at which a body as wide as `area` lands if it falls from the top of it. INFINITY when
 * nothing in the area bears it. */
double slip_terrain_floor(const SlipTerrain *terrain, SlipEdges area);
