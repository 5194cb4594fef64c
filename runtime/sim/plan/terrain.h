/* What things touch: the collision of a level, or of one chunk.
 *
 * Each cell holds the pieces of tiles that reach into it, from all the layers. Cells that are alike
 * share one list of pieces, their *shape*. The pieces of objects can be any size, so they are found
 * by their areas, as are those of large tiles that lie many deep. */
#pragma once

#include "sim/hash.h"
#include "sim/plan/area_index.h"
#include "sim/plan/cells.h"
#include "sim/plan/surface.h"

typedef bool (*SlipCollisionTest)(SlipCollision collision);

typedef struct {
    uint32_t first, count; /* of the terrain's pieces, which are relative to the cell */
} SlipCellShape;

typedef struct {
    int x, y;
    const uint32_t *cells; /* NULL in a free place of the table */

    /* For each row, a bit for each cell that has a piece which the mover heeds, for each that has a
     * hazard, and for each that is one plain solid square. */
    uint32_t heeded[SLIP_CELL_BLOCK_SIDE], hazardous[SLIP_CELL_BLOCK_SIDE];
    uint32_t plain[SLIP_CELL_BLOCK_SIDE];
} SlipTerrainBlock;

typedef struct {
    SlipCells cells; /* indexes into `shapes`, of which the first is empty */
    SLIP_ARRAY(SlipCellShape) shapes;
    SLIP_ARRAY(SlipTerrainPiece) pieces;
    SLIP_ARRAY(SlipTerrainPiece) object_pieces;
    SLIP_ARRAY(SlipSurfacePlan) surfaces;
    SLIP_ARRAY(SlipPartSource) sources;

    SlipEdges cell_bounds;       /* of the cells that have a shape */
    SlipEdges bounds;            /* of those, and of the cells that objects touch */
    SlipEdges hazard_bounds;     /* around all its hazards; inside out if it has none */
    bool has_surfaces;           /* a ladder, water, or any surface but the plain one */
    SlipAreaIndex *object_areas; /* NULL when there are no such pieces */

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

/* Works out the members that follow from the cells, shapes and pieces. */
void slip_terrain_index(SlipTerrain *terrain);
void slip_terrain_free(SlipTerrain *terrain);

static inline const SlipSurfacePlan *slip_piece_surface(const SlipTerrain *terrain,
                                                        const SlipTerrainPiece *piece)
{
    return &terrain->surfaces.items[piece->surface];
}

/* The part that a piece belongs to, if its surface has a source. It counts from the terrain's
 * origin.
 */
SlipPart slip_piece_part(const SlipTerrain *terrain, const SlipTerrainPiece *piece);

/* The source that a layer or an object is, or SLIP_NONE. */
int slip_terrain_find_source(const SlipTerrain *terrain, SlipPartSource source);

/* The questions below are about the terrain as it was built, with no part away. */

/* Calls `visit` with each piece that touches `area`, and maybe others: tiles from the lowest layer
 * up, and then objects. A piece comes once for each cell that it reaches. */
typedef void (*SlipPieceVisit)(const SlipTerrainPiece *piece, void *data);
void slip_terrain_visit(const SlipTerrain *terrain, SlipEdges area, SlipPieceVisit visit,
                        void *data);

/* Whether any piece, anywhere, counts. */
bool slip_terrain_has(const SlipTerrain *terrain, SlipCollisionTest counts);

/* Objects answer before tiles, and the topmost layer before the others. */
SlipCollision slip_terrain_at(const SlipTerrain *terrain, SlipPoint point);
bool slip_terrain_overlaps(const SlipTerrain *terrain, SlipEdges box, SlipCollisionTest counts);

/* The same, without what can break or depends on a condition. */
bool slip_terrain_always_overlaps(const SlipTerrain *terrain, SlipEdges box,
                                  SlipCollisionTest counts);

/* The y at which a body as wide as `area` lands if it falls from the top of it. INFINITY when
 * nothing in the area bears it, as the top of a ladder does too. */
double slip_terrain_floor(const SlipTerrain *terrain, SlipEdges area);
