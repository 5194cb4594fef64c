/* What a piece of terrain does besides colliding, and whether it can be away.
 *
 * A *part* is what comes and goes as one, by breaking or by its condition: one tile of a layer, or
 * a whole object. That layer or object is its *source*. */
#pragma once

#include "sim/plan/terrain_piece.h"

/* The members of SlipSurface but its collision, as VALUE(name, plain, min, max). The plain values
 * are the defaults of slip_collision_schema, and the ranges hold its ranges. They bound the area
 * that a mover gathers. */
#define SLIP_SURFACE_VALUES(VALUE)                                                                 \
    VALUE(friction, 1, 0, 1000)                                                                    \
    VALUE(conveyor, 0, -1000, 1000)                                                                \
    VALUE(bounce, 0, 0, 1000)                                                                      \
    VALUE(damage, 1, 0, INT32_MAX)                                                                 \
    VALUE(breaks, SLIP_BREAKS_NEVER, 0, SLIP_BREAKS_SHOT)                                          \
    VALUE(break_delay, 0.5, 0, 1e6)                                                                \
    VALUE(regrow, 0, 0, 1e6)

#define SLIP_PLAIN_VALUE(name, plain, min, max) .name = (plain),
#define SLIP_PLAIN_SURFACE ((SlipSurface){SLIP_SURFACE_VALUES(SLIP_PLAIN_VALUE)})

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
#define SLIP_VALUES_EQUAL(name, plain, min, max) a->name == b->name &&
    return SLIP_SURFACE_VALUES(SLIP_VALUES_EQUAL) true;
}
