/* The one kind of shape that terrain is made of: a trapezoid whose sides are upright.
 *
 * A rectangle is one, and so is a slope tile or a stretch of line, which has no thickness. Any
 * other shape is cut into several (level/trapezoids.h). A box overlaps one when it is within its
 * sides, below its top and above its bottom, so moving among them takes no more than that. */
#pragma once

#include "sim/maths.h"

/* Surfaces closer than this touch without overlapping. It is far above any rounding error. */
#define SLIP_CONTACT 1e-6

/* No slope is steeper: an edge that is counts as upright. It would magnify rounding errors. */
#define SLIP_STEEPEST_EDGE 1000.0

/* Shapes that are drawn by hand miss each other by a pixel or two, and are taken to meet. */
#define SLIP_SEAM_HEIGHT 0.125

#define SLIP_WALL_COLLISIONS                                                                       \
    (1U << SLIP_COLLISION_SOLID | 1U << SLIP_COLLISION_SLOPE_UP | 1U << SLIP_COLLISION_SLOPE_DOWN)

/* A wall stops a body from every side. What bears weight stops it from above at least. A ladder
 * does not count, since only the top of a whole ladder bears. */
static inline bool slip_collision_bears_weight(SlipCollision collision)
{
    return (SLIP_WALL_COLLISIONS | 1U << SLIP_COLLISION_ONE_WAY) >> collision & 1;
}

static inline bool slip_collision_is_wall(SlipCollision collision)
{
    return SLIP_WALL_COLLISIONS >> collision & 1;
}

static inline bool slip_collision_is_slope(SlipCollision collision)
{
    return collision == SLIP_COLLISION_SLOPE_UP || collision == SLIP_COLLISION_SLOPE_DOWN;
}

typedef struct {
    SlipEdges edges;                /* the box around it */
    double top_slope, bottom_slope; /* how far each goes down for a tile to the right */
    SlipCollision collision;
    uint32_t surface; /* among its terrain's */
} SlipTerrainPiece;

static inline bool slip_piece_is_slanted(const SlipTerrainPiece *piece)
{
    return piece->top_slope != 0 || piece->bottom_slope != 0;
}

/* How far a span of x stops short of the side where the top is highest, or the bottom lowest. */
static inline double slip_piece_to_peak(const SlipTerrainPiece *piece, double left, double right)
{
    return piece->top_slope < 0 ? piece->edges.right - right : left - piece->edges.left;
}

static inline double slip_piece_to_tip(const SlipTerrainPiece *piece, double left, double right)
{
    return piece->bottom_slope > 0 ? piece->edges.right - right : left - piece->edges.left;
}

/* The highest and the lowest that a piece reaches between two values of x. */
static inline double slip_piece_top(const SlipTerrainPiece *piece, double left, double right)
{
    if (piece->top_slope == 0)
        return piece->edges.top;
    double to_peak = slip_piece_to_peak(piece, left, right);
    return piece->edges.top + MAX(to_peak, 0) * fabs(piece->top_slope);
}

static inline double slip_piece_bottom(const SlipTerrainPiece *piece, double left, double right)
{
    if (piece->bottom_slope == 0)
        return piece->edges.bottom;
    double to_tip = slip_piece_to_tip(piece, left, right);
    return piece->edges.bottom - MAX(to_tip, 0) * fabs(piece->bottom_slope);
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

/* Its left side and its top count as in it. */
static inline bool slip_piece_holds(const SlipTerrainPiece *piece, SlipPoint point)
{
    return point.x >= piece->edges.left && point.x < piece->edges.right &&
           point.y >= slip_piece_top(piece, point.x, point.x) &&
           point.y < slip_piece_bottom(piece, point.x, point.x);
}

/* A ladder goes on above this piece of it if another holds this point, which is over `area`. */
static inline SlipPoint slip_ladder_next_rung(const SlipTerrainPiece *piece, SlipEdges area)
{
    double x = (MAX(piece->edges.left, area.left) + MIN(piece->edges.right, area.right)) / 2;
    return (SlipPoint){x, slip_piece_top(piece, x, x) - SLIP_SEAM_HEIGHT - SLIP_CONTACT};
}

static inline SlipTerrainPiece slip_piece_shift(SlipTerrainPiece piece, SlipPoint by)
{
    piece.edges = slip_edges_shift(piece.edges, by);
    return piece;
}

static inline bool slip_pieces_equal(const SlipTerrainPiece *a, const SlipTerrainPiece *b)
{
    return a->collision == b->collision && a->surface == b->surface &&
           a->top_slope == b->top_slope && a->bottom_slope == b->bottom_slope &&
           slip_edges_contain(a->edges, b->edges) && slip_edges_contain(b->edges, a->edges);
}
