/* Moves a body among terrain and chunks.
 *
 * A body is an upright box. On a slope it rests on a corner, so its height follows the ground with
 * no jump at a seam or a crest. A slope that is too steep is a wall to it, which it slides down.
 *
 * slip_mover_begin() gathers the terrain around the body, lets the chunk that it stands on carry
 * it, and lets moving chunks push it. The other functions then work on what was gathered. One mover
 * is in use at a time. */
#pragma once

#include "sim/world/solids.h"

/* What being pinned by a chunk costs, in hit points. */
#define SLIP_CRUSH_DAMAGE 1

typedef struct {
    SlipWorld *world;
    SlipBody *body;
    SlipNearSolids solids;
    double steepest;    /* slope that it can walk, as rise over run */
    bool drops_through; /* the caller sets it to pass down through one-way tiles */
    bool crushed;       /* a chunk has it pinned, and it now passes through that chunk */

    /* What surfaces do to it: see surface.h. */
    const SlipSurface *floor; /* under its middle; the plain one in the air */
    double grip;              /* a behaviour multiplies its accelerations by this */
    double pace;              /* and its strides by this. Falling heeds it by itself */
    double rising_gravity;    /* the caller sets it if that is not the gravity that it falls with */
    bool bumped;              /* its head has hit something */
    bool bounced;             /* a surface has thrown it up */
    double bounce_drift;      /* how fast that surface was taking it to the right */
} SlipMover;

/* In degrees, for a body whose behaviour has no `maxSlope`. */
#define SLIP_DEFAULT_MAX_SLOPE 50

/* `reach` is the farthest that the body will move or feel by itself, on level ground. */
SlipMover slip_mover_begin(SlipWorld *world, SlipBody *body, double reach, double max_slope);

/* The same for one that is in the air, even seen from above: no surface acts on it. */
SlipMover slip_mover_begin_flight(SlipWorld *world, SlipBody *body, double reach, double max_slope);

/* A body's velocity is kept as it would be on land. It really goes this many times as fast. */
static inline double slip_body_pace(const SlipBody *body)
{
    return body->in_water ? SLIP_WATER_PACE : 1;
}

/* Moves a body that has been put partly inside the ground out of it, as a new one is. */
void slip_body_settle(SlipWorld *world, SlipBody *body);

/* Each returns false when something stopped it short. Going across follows slopes upward, and
 * going down onto a floor grounds the body. */
bool slip_mover_go_across(SlipMover *mover, double distance);
bool slip_mover_go_down(SlipMover *mover, double distance);

/* Going across, for a body that may be fast: on foot it then keeps to the ground all the way, and
 * the player's path gets the corners of that ground. */
bool slip_mover_run_across(SlipMover *mover, double distance);

/* Going across and keeping to the ground, whatever the distance. */
bool slip_mover_follow_ground(SlipMover *mover, double distance);

/* For a body that flies, or is seen from above: only walls stop it, and from above the map's edges.
 * The first returns false when one did. The second goes on along them, or round a corner. */
bool slip_mover_go_straight(SlipMover *mover, SlipPoint step);
void slip_mover_slide(SlipMover *mover, SlipPoint step);

/* What meets an obstacle with no more than this of its side, in tiles, slides past it. */
#define SLIP_PUSHING_OVERLAP 0.25

/* A tick of falling, which sets the body's vertical velocity. A body that has just walked `stride`
 * keeps its feet on a downward slope. */
void slip_mover_fall(SlipMover *mover, double gravity, double stride);

/* Shifts a body that is about to rise by `rise` round a corner that it would only just clip. */
void slip_mover_dodge_corner(SlipMover *mover, double rise);

/* Whether the floor that the body stands on goes on for `stride` beyond its front. */
bool slip_mover_has_floor_ahead(const SlipMover *mover, double stride);
bool slip_mover_stands_on_one_way(const SlipMover *mover);
bool slip_mover_stands_on(const SlipMover *mover, const SlipSolid *solid);

/* How fast the chunk and the conveyor that it is on carry it. */
SlipPoint slip_mover_floor_velocity(const SlipMover *mover);

/* What its `floor` is where the body is now. */
const SlipSurface *slip_mover_find_surface(const SlipMover *mover);

/* The longest that slip_mover_fall() moves a body, for `reach`. */
#define SLIP_TOP_FALL_SPEED 24.0
double slip_fall_reach(const SlipBody *body, double gravity);

/* A short cut that needs no mover. On a level floor that goes on, with nothing in the way, it does
 * what going across and a tick of falling would. Anywhere else it does nothing and returns false.
 */
bool slip_body_walk_level(SlipWorld *world, SlipBody *body, double stride);

/* Another, for a weightless body that goes nowhere by itself. True only if nothing carries,
 * pushes or wets it, so that a mover would leave it as it is. */
bool slip_body_is_undisturbed(SlipWorld *world, const SlipBody *body);

/* How far a shot flies in a tick. In a scrolling level its velocity is relative to the view, as the
 * ship's is. */
static inline SlipPoint slip_shot_step(const SlipWorld *world, const SlipBody *body)
{
    return slip_add(slip_scale(body->velocity, SLIP_TICK_SECONDS), world->state->drift);
}

/* A shot's path is tested in stretches this long, in tiles. */
#define SLIP_SHOT_STRIDE 0.25

/* The share of `step` that a shot covers before it hits a wall: 1 when it hits none. */
double slip_body_free_share(SlipWorld *world, const SlipBody *body, SlipPoint step);

/* Shifts the body if that makes room. Returns false, and leaves it as it was, if nothing does. */
bool slip_body_resize(SlipWorld *world, SlipBody *body, SlipPoint half);

/* The hit points that the worst of the hazards that it is in takes. */
int slip_body_harm_from_terrain(SlipWorld *world, const SlipBody *body);
