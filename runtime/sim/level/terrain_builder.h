/* Turns tiles and objects into a SlipTerrain. */
#pragma once

#include "sim/level/object_shapes.h"
#include "sim/level/surface_table.h"

/* A copy, which the caller owns. */
SlipCells slip_cells_of_grid(const SlipTileGrid *grid);

typedef struct SlipTerrainBuilder SlipTerrainBuilder;

SlipTerrainBuilder *slip_terrain_builder_new(const SlipMap *map, SlipConditionFinder conditions);

/* From now on, leaves out the pieces that do not touch `area`. */
void slip_terrain_builder_clip(SlipTerrainBuilder *builder, SlipEdges area);

/* Adds a tile of `layer` at a cell. The tiles of one layer come one after another. */
void slip_terrain_builder_add(SlipTerrainBuilder *builder, const SlipLayer *layer, int x, int y,
                              SlipGid gid);

/* Adds those of `shapes` that belong to `chunk`, which may be NULL: see slip_shape_belongs_to().
 * `origin` is the place in the map that the terrain counts from. */
void slip_terrain_builder_add_shapes(SlipTerrainBuilder *builder, const GArray *shapes,
                                     const SlipDesign *design, const SlipPlaced *chunk,
                                     SlipPoint origin);

/* Frees the builder. */
SlipTerrain *slip_terrain_builder_finish(SlipTerrainBuilder *builder);

SlipHash slip_terrain_hash(const SlipTerrain *terrain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipTerrain, slip_terrain_free)
