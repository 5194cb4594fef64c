/* The plain values that level files and the simulation have in common.
 *
 * Distances are in tiles and times in seconds. y points down. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* libslipway has the functions with either mark. libslipway-core has only the first kind. */
#define SLIP_API __attribute__((visibility("default")))
#define SLIP_FULL_API SLIP_API

#ifdef __cplusplus
#define SLIP_BEGIN_DECLS extern "C" {
#define SLIP_END_DECLS }
#else
#define SLIP_BEGIN_DECLS
#define SLIP_END_DECLS
#endif

#define SLIP_TICKS_PER_SECOND 60

/* Goes up when the same level and inputs would play out differently. Replays and packs hold it. */
#define SLIP_RULES_VERSION 2

typedef struct SlipPoint {
    double x, y;
} SlipPoint;

/* A rectangle, by its top-left corner. */
typedef struct SlipBox {
    double x, y, width, height;
} SlipBox;

typedef enum SlipMode {
    SLIP_MODE_PLATFORMER,
    SLIP_MODE_SHOOTER,
    SLIP_MODE_TOP_DOWN,
} SlipMode;

/* What a tile does to whatever touches it. Slopes are named from left to right. */
typedef enum SlipCollision {
    SLIP_COLLISION_NONE,
    SLIP_COLLISION_SOLID,
    SLIP_COLLISION_ONE_WAY,
    SLIP_COLLISION_HAZARD,
    SLIP_COLLISION_SLOPE_UP,
    SLIP_COLLISION_SLOPE_DOWN,
    SLIP_COLLISION_LADDER,
    SLIP_COLLISION_WATER,
} SlipCollision;

/* What breaks a tile or an object. */
typedef enum SlipBreaks {
    SLIP_BREAKS_NEVER,
    SLIP_BREAKS_STAND, /* the player stands on it */
    SLIP_BREAKS_BUMP,  /* the player's head hits it */
    SLIP_BREAKS_SHOT,  /* a player's shot or a blast hits it */
} SlipBreaks;

/* All that a tile or a shape does to whatever touches it. */
typedef struct SlipSurface {
    SlipCollision collision;
    double friction; /* multiplies the acceleration of what stands on it */
    double conveyor; /* tiles a second to the right */
    double bounce;   /* how high it throws what lands on it */
    int damage;      /* of a hazard */
    SlipBreaks breaks;
    double break_delay; /* after the player stands on it */
    double regrow;      /* after it broke; 0 is never */
} SlipSurface;

/* An entity's side. It decides what happens when two entities meet. */
typedef enum SlipCategory {
    SLIP_CATEGORY_SCENERY,
    SLIP_CATEGORY_PLAYER,
    SLIP_CATEGORY_ENEMY,
    SLIP_CATEGORY_PLAYER_SHOT,
    SLIP_CATEGORY_ENEMY_SHOT,
    SLIP_CATEGORY_HAZARD,
    SLIP_CATEGORY_PICKUP,
    SLIP_CATEGORY_BLAST,
    SLIP_CATEGORY_CHUNK,
    SLIP_CATEGORY_OBSTACLE, /* solid, as a crate is */
    SLIP_CATEGORY_COUNT,
} SlipCategory;

/* What an entity is seen to be doing. Its type may give each pose an animation. */
typedef enum SlipPose {
    SLIP_POSE_IDLE,
    SLIP_POSE_WALK,
    SLIP_POSE_JUMP,
    SLIP_POSE_FALL,
    SLIP_POSE_HURT,
    SLIP_POSE_DESTROY,
    SLIP_POSE_CLIMB,
    SLIP_POSE_SWIM,
    SLIP_POSE_IDLE_UP, /* these four are seen from above, facing up or down the map */
    SLIP_POSE_WALK_UP,
    SLIP_POSE_IDLE_DOWN,
    SLIP_POSE_WALK_DOWN,
    SLIP_POSE_COUNT,
} SlipPose;

/* What an empty pool does when it is asked for one more. */
typedef enum SlipOverflow {
    SLIP_OVERFLOW_GROW,
    SLIP_OVERFLOW_SKIP,
    SLIP_OVERFLOW_RECYCLE,
} SlipOverflow;

/* Something that happened in a tick. An entity type may give each kind a sound. */
typedef enum SlipEventKind {
    SLIP_EVENT_SPAWN,
    SLIP_EVENT_DESPAWN,
    SLIP_EVENT_OVERFLOW,
    SLIP_EVENT_FIRE,
    SLIP_EVENT_HIT,
    SLIP_EVENT_DESTROY,
    SLIP_EVENT_JUMP,
    SLIP_EVENT_LAND,
    SLIP_EVENT_COLLECT,
    SLIP_EVENT_CHECKPOINT,
    SLIP_EVENT_WIN,
    SLIP_EVENT_LOSE,
    SLIP_EVENT_KIND_COUNT,
} SlipEventKind;
