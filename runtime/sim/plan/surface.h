/* What a piece of terrain does besides colliding, and whether it can be away.
 *
 * A *part* is what comes and goes as one, by breaking or by its condition: one tile of a layer, or
 * a whole object. That layer or object is its *source*. */
#pragma once

#include "sim/plan/terrain_piece.h"

/* The defaults of slip_collision_schema. */
#define SLIP_PLAIN_SURFACE ((SlipSurface){.friction = 1, .damage = 1, .break_delay = 0.5})

typedef struct {
    uint32_t id; /* in the map */
    bool is_object;
} SlipPartSource;

/* A terrain's first is plain, and always there. */
typedef struct {
    SlipSurface values; /* but for the collision, which is the piece's */
    uint32_t when;      /* the condition that it depends on; 0 for none */
    int source;         /* among its terrain's, or SLIP_NONE if it is always there */
    SlipPoint anchor;   /* of a tile that can be away: the piece's corner, from the tile's cell */
} SlipSurfacePlan;

/* In place of a source: all of a chunk, by the chunk's own condition. */
#define SLIP_WHOLE_CHUNK (-2)

typedef struct {
    int source;
    int x, y; /* a tile's cell, from its terrain's origin; 0 for an object */
} SlipPart;

/* Whether they differ in no more than their collision. */
static inline bool slip_surfaces_equal(const SlipSurface *a, const SlipSurface *b)
{
    return a->friction == b->friction && a->conveyor == b->conveyor && a->bounce == b->bounce &&
           a->damage == b->damage && a->breaks == b->breaks && a->break_delay == b->break_delay &&
           a->regrow == b->regrow;
}
