/* The terrain near a body, from the level and from chunks, as one list. */
#pragma once

#include "sim/world/world.h"

/* A box that moves by less than this many times its half size overlaps where it was, so that not
 * even a line can lie between the two. */
#define SLIP_LONGEST_SHIFT 1.98

/* It bounds the work of a tick. The smallest body at the highest speed takes fewer. */
#define SLIP_MOST_STRIDES 1e5

typedef struct {
    SlipSolid *items; /* the world's scratch list, which the next gathering overwrites */
    uint32_t count;
    bool has_slopes;
} SlipNearSolids;

/* The pieces in `area`, and maybe some others. Plain hazards may be left out. A rider heeds only
 * its boat's. The first has the parts that are away too, and nothing that surfaces add. */
SlipNearSolids slip_solids_gather_as_built(SlipWorld *world, const SlipBody *body, SlipEdges area);
SlipNearSolids slip_solids_gather_with_surfaces(SlipWorld *world, const SlipBody *body,
                                                SlipEdges area);

static inline SlipNearSolids slip_solids_gather(SlipWorld *world, const SlipBody *body,
                                                SlipEdges area)
{
    return world->level->has_surfaces ? slip_solids_gather_with_surfaces(world, body, area)
                                      : slip_solids_gather_as_built(world, body, area);
}

/* It may move the list. */
void slip_solids_add(SlipWorld *world, SlipNearSolids *solids, SlipSolid solid);

/* Whether a piece with this collision holds the point. */
bool slip_solids_at(SlipNearSolids solids, SlipPoint point, SlipCollision collision);

static inline const SlipSurfacePlan *slip_solid_surface(const SlipWorld *world,
                                                        const SlipSolid *solid)
{
    const SlipBody *chunk = solid->piece.surface != 0 ? solid->chunk : NULL;
    return slip_piece_surface(slip_terrain_of(world, chunk), &solid->piece);
}

/* How far `x` is beside it; negative within it. */
static inline double slip_solid_distance_across(const SlipSolid *solid, double x)
{
    return MAX(solid->piece.edges.left - x, x - solid->piece.edges.right);
}

static inline bool slip_solid_blocks(const SlipSolid *solid, SlipEdges box)
{
    return slip_piece_overlaps(&solid->piece, box) && !solid->ignored &&
           slip_collision_is_wall(solid->piece.collision);
}

static inline bool slip_solids_leave_room(SlipNearSolids solids, SlipEdges box)
{
    for (uint32_t i = 0; i < solids.count; i++) {
        if (slip_solid_blocks(&solids.items[i], box))
            return false;
    }
    return true;
}
