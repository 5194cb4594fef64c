/* The tick's geometry and time. It is all arithmetic and sqrt, which every machine rounds alike. */
#pragma once

#include "portable/minmax.h"

#include <float.h>
#include <math.h>
#include <slipway/extend.h>

#define SLIP_TICK_SECONDS (1.0 / SLIP_TICKS_PER_SECOND)

/* How far from the origin anything may be placed, in tiles. */
#define SLIP_FARTHEST 1e8

/* A tick that no run reaches. */
#define SLIP_NEVER UINT32_MAX

/* A rectangle by its sides, which is the form that overlap tests want. */
typedef struct {
    double left, top, right, bottom;
} SlipEdges;

#define SLIP_EVERYWHERE ((SlipEdges){-INFINITY, -INFINITY, INFINITY, INFINITY})

static inline double slip_seconds(uint32_t ticks)
{
    return (double)ticks / SLIP_TICKS_PER_SECOND;
}

/* The first tick by which `seconds` have passed. The slack keeps 0.1 s from taking seven. */
static inline uint32_t slip_ticks(double seconds)
{
    double ticks = seconds * SLIP_TICKS_PER_SECOND + (1 - 1e-6);
    return (uint32_t)CLAMP(ticks, 0, SLIP_NEVER);
}

static inline int64_t slip_floor(double value)
{
    double bounded = CLAMP(value, -1e18, 1e18);
    int64_t whole = (int64_t)bounded;
    return whole - ((double)whole > bounded);
}

/* The column or row that holds a coordinate. */
static inline int slip_cell_of(double coordinate)
{
    return (int)slip_floor(CLAMP(coordinate, -1e9, 1e9));
}

/* The same, and quicker, for one that is known to be within reach. */
static inline int slip_cell_at(double coordinate)
{
    int whole = (int)coordinate;
    return __builtin_expect(coordinate >= 0, true) ? whole : whole - (whole > coordinate);
}

/* What is left of `value` after a whole number of `period`s. */
static inline double slip_wrap(double value, double period)
{
    return value - (double)slip_floor(value / period) * period;
}

static inline double slip_approach(double value, double target, double step)
{
    return value < target ? MIN(value + step, target) : MAX(value - step, target);
}

/* From 0 to 1 with a gentle start and end. */
static inline double slip_ease(double share)
{
    return share * share * (3 - 2 * share);
}

static inline SlipPoint slip_add(SlipPoint a, SlipPoint b)
{
    return (SlipPoint){a.x + b.x, a.y + b.y};
}

static inline SlipPoint slip_subtract(SlipPoint a, SlipPoint b)
{
    return (SlipPoint){a.x - b.x, a.y - b.y};
}

static inline SlipPoint slip_scale(SlipPoint vector, double factor)
{
    return (SlipPoint){vector.x * factor, vector.y * factor};
}

static inline SlipPoint slip_mix(SlipPoint from, SlipPoint to, double share)
{
    return slip_add(from, slip_scale(slip_subtract(to, from), share));
}

static inline double slip_dot(SlipPoint a, SlipPoint b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double slip_length(SlipPoint vector)
{
    return sqrt(slip_dot(vector, vector));
}

static inline bool slip_is_zero(SlipPoint vector)
{
    return vector.x == 0 && vector.y == 0;
}

/* The zero vector stays zero. */
static inline SlipPoint slip_with_length(SlipPoint vector, double length)
{
    double present = slip_length(vector);
    return present > 0 ? (SlipPoint){vector.x / present * length, vector.y / present * length}
                       : vector;
}

/* False for NaN too. */
static inline bool slip_is_within_reach(SlipPoint point)
{
    return fabs(point.x) <= SLIP_FARTHEST && fabs(point.y) <= SLIP_FARTHEST;
}

static inline SlipEdges slip_edges_of(SlipBox box)
{
    return (SlipEdges){box.x, box.y, box.x + box.width, box.y + box.height};
}

static inline SlipBox slip_box_of(SlipEdges edges)
{
    return (SlipBox){edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top};
}

static inline SlipPoint slip_box_middle(SlipBox box)
{
    return (SlipPoint){box.x + box.width / 2, box.y + box.height / 2};
}

static inline SlipEdges slip_edges_around(SlipPoint center, SlipPoint half)
{
    return (SlipEdges){center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y};
}

static inline SlipEdges slip_edges_shift(SlipEdges edges, SlipPoint by)
{
    return (SlipEdges){edges.left + by.x, edges.top + by.y, edges.right + by.x,
                       edges.bottom + by.y};
}

static inline SlipEdges slip_edges_grow(SlipEdges edges, double by)
{
    return (SlipEdges){edges.left - by, edges.top - by, edges.right + by, edges.bottom + by};
}

static inline SlipEdges slip_edges_join(SlipEdges a, SlipEdges b)
{
    return (SlipEdges){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                       MAX(a.bottom, b.bottom)};
}

/* Rectangles that only share a side do not overlap, but they do touch. */
static inline bool slip_edges_overlap(SlipEdges a, SlipEdges b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool slip_edges_touch(SlipEdges a, SlipEdges b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline bool slip_edges_contain(SlipEdges outer, SlipEdges inner)
{
    return outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top &&
           inner.bottom <= outer.bottom;
}

static inline bool slip_edges_hold(SlipEdges edges, SlipPoint point)
{
    return edges.left <= point.x && point.x <= edges.right && edges.top <= point.y &&
           point.y <= edges.bottom;
}
