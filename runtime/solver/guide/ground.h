/* A rough picture of a level for the guide: a grid that says where there is room, and where a
 * player could stand at some time or other. What comes and goes by a condition is kept apart, in
 * *patches*. It never changes. */
#pragma once

#include "solver/guide/pilot_traits.h"

enum {
    SLIP_GROUND_SOLID = 1 << 0,
    SLIP_GROUND_DOOR = 1 << 1, /* solid, in a patch */
    SLIP_GROUND_CRATE = 1 << 2,
    SLIP_GROUND_CRUMBLES = 1 << 3,
    SLIP_GROUND_BUMPED = 1 << 4,
    SLIP_GROUND_SHOT = 1 << 5,
    SLIP_GROUND_HAZARD = 1 << 6,
    SLIP_GROUND_TRAP = 1 << 7,    /* it ends the run, or sends the player elsewhere */
    SLIP_GROUND_FOOTING = 1 << 8, /* on tiles, or on a chunk or boat that passes here */
    SLIP_GROUND_LADDER = 1 << 9,
    SLIP_GROUND_WATER = 1 << 10,
    SLIP_GROUND_UPDRAFT = 1 << 11, /* a spring throws the player through it as fast as a jump */

    SLIP_GROUND_WALL = SLIP_GROUND_SOLID | SLIP_GROUND_DOOR,
    SLIP_GROUND_BREAKABLE = SLIP_GROUND_CRUMBLES | SLIP_GROUND_BUMPED | SLIP_GROUND_SHOT,
    SLIP_GROUND_FILLED = SLIP_GROUND_WALL | SLIP_GROUND_BREAKABLE | SLIP_GROUND_CRATE,
    SLIP_GROUND_HINDERS = SLIP_GROUND_FILLED | SLIP_GROUND_HAZARD | SLIP_GROUND_TRAP,
    SLIP_GROUND_HELPS =
        SLIP_GROUND_FOOTING | SLIP_GROUND_LADDER | SLIP_GROUND_WATER | SLIP_GROUND_UPDRAFT,
};

typedef guint16 SlipGroundFlags;

/* What something waits for. All zero is nothing. */
typedef struct {
    SlipConditionId when;
    uint32_t gate; /* which has to be open, with its clock running */

    /* A placed entity has to be in the state that is this kit, unless that is 0. */
    uint32_t placement, state;
} SlipRequirement;

typedef struct {
    guint cell;
    SlipGroundFlags flags;
} SlipMark;

typedef struct {
    SlipPartSource source;
    SlipRequirement needs;
    bool is_at_rest; /* it is there while its gate's clock is stopped, and not while that runs */
    GArray *marks;   /* SlipMark */
} SlipPatch;

typedef struct {
    SlipPoint origin;
    int stride; /* tiles along a cell's side: 1, unless the map is very large */
    int width, height;
    SlipGroundFlags *cells; /* row by row */
    SlipGroundFlags kinds;  /* those that any cell or patch has */
    GPtrArray *patches;     /* SlipPatch */
} SlipGround;

/* It covers the map, and as much above it as the player jumps. */
void slip_ground_init(SlipGround *ground, const SlipLevel *level, const SlipPilotTraits *pilot);
void slip_ground_clear(SlipGround *ground);

/* For whoever builds it. A `patch` of NULL stands for what is always there. */
SlipPatch *slip_ground_add_patch(SlipGround *ground, SlipPartSource source, SlipRequirement needs);
void slip_ground_mark(SlipGround *ground, SlipPatch *patch, guint cell, SlipGroundFlags flags);
void slip_ground_add_terrain(SlipGround *ground, const SlipLevel *level,
                             const SlipPilotTraits *pilot);
void slip_ground_add_zone(SlipGround *ground, const SlipZonePlan *zone, SlipGroundFlags flags);
void slip_ground_add_entities(SlipGround *ground, const SlipLevel *level,
                              const SlipPilotTraits *pilot);
void slip_ground_add_chunks(SlipGround *ground, const SlipLevel *level);

/* The cell that holds a point, or the nearest one. */
guint slip_ground_cell_at(const SlipGround *ground, SlipPoint point);
SlipPoint slip_ground_center(const SlipGround *ground, guint cell);

/* Appends those that an area overlaps, or else the nearest, to an array of guint. */
void slip_ground_list_cells(const SlipGround *ground, SlipEdges area, GArray *cells);

static inline guint slip_ground_count(const SlipGround *ground)
{
    return ground->width * ground->height;
}

static inline SlipGroundFlags slip_ground_at(const SlipGround *ground, SlipPoint point)
{
    return ground->cells[slip_ground_cell_at(ground, point)];
}

/* From one cell to the next. */
typedef enum {
    SLIP_WAY_NONE,
    SLIP_WAY_LEFT,
    SLIP_WAY_RIGHT,
    SLIP_WAY_UP,
    SLIP_WAY_DOWN,
    SLIP_WAY_COUNT
} SlipWay;

#define SLIP_NO_CELL G_MAXUINT

static inline int slip_way_x(SlipWay way)
{
    return (way == SLIP_WAY_RIGHT) - (way == SLIP_WAY_LEFT);
}

static inline int slip_way_y(SlipWay way)
{
    return (way == SLIP_WAY_DOWN) - (way == SLIP_WAY_UP);
}

static inline SlipWay slip_way_back(SlipWay way)
{
    return ((way - 1) ^ 1) + 1;
}

/* SLIP_NO_CELL beyond the grid. */
static inline guint slip_ground_step(const SlipGround *ground, guint cell, SlipWay way)
{
    guint x = cell % ground->width + slip_way_x(way);
    guint next = cell + slip_way_x(way) + slip_way_y(way) * ground->width;
    bool is_inside = x < (guint)ground->width && next < slip_ground_count(ground);
    return is_inside && cell != SLIP_NO_CELL ? next : SLIP_NO_CELL;
}
