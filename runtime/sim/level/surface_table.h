/* Fills a terrain's tables of surfaces and sources as its pieces are added. */
#pragma once

#include "game/meaning.h"
#include "sim/hash.h"
#include "sim/level/tile_shape.h"
#include "sim/plan/terrain.h"

/* Gives the condition that a layer or an object depends on, or 0. */
typedef struct {
    uint32_t (*find)(SlipItem item, void *data);
    void *data;
} SlipConditionFinder;

typedef struct SlipSurfaceTable SlipSurfaceTable;

SlipSurfaceTable *slip_surface_table_new(SlipTerrain *terrain, SlipConditionFinder conditions);
void slip_surface_table_free(SlipSurfaceTable *table);

/* Sets the `surface` of each SlipShapePiece of one part. `source` is its object, or its tile's
 * layer. The parts of one source come one after another. */
void slip_surface_table_add(SlipSurfaceTable *table, SlipItem source, GArray *pieces);

/* It leaves out the ids of the map, which say nothing of how a level plays. */
SlipHash slip_surface_hash(const SlipSurfacePlan *surface);
