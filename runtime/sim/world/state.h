/* Everything about a run that changes. None of it is a pointer, so a snapshot is a copy.
 *
 * When a member that affects play is added here, state_hash.c and docs/gameplay.md list it too. */
#pragma once

#include "sim/world/tween.h"

#include <slipway/replay.h>

#define SLIP_NO_SLOT G_MAXUINT32

/* What brought a body into the level. Its `source` is an index into the matching plans. */
typedef enum {
    SLIP_MAKER_LOOSE, /* a shot, a drop, a command's spawn: no source */
    SLIP_MAKER_PLACEMENT,
    SLIP_MAKER_SPAWNER,
    SLIP_MAKER_WAVE_SHOT, /* the wave */
    /* The rest are never culled. */
    SLIP_MAKER_PLAYER,
    SLIP_MAKER_PLATFORM,
    SLIP_MAKER_BOAT,  /* its berth */
    SLIP_MAKER_RIDER, /* its boat's berth */
    SLIP_MAKER_MEMBER,
} SlipMaker;

/* A live entity. What every pass of the tick reads comes first, in one cache line. */
typedef struct {
    SlipPoint center;
    SlipPoint half;     /* of its present size */
    SlipPoint previous; /* its centre before it moved in this tick */
    uint32_t kit;
    uint32_t born;    /* tick */
    uint8_t category; /* SlipCategory: its kit's, unless it is a thrown bomb */
    uint8_t maker;    /* SlipMaker */
    uint8_t pose;     /* SlipPose */
    SlipInput buttons;
    bool left : 1;
    bool grounded : 1;
    bool was_hit : 1;
    bool fades_in : 1;
    bool diving : 1;
    bool mirrored : 1;  /* its dive is */
    bool stopped : 1;   /* a shot at a wall, which is spent once this tick's hits are done */
    bool destroyed : 1; /* it no longer interacts */
    bool dropped : 1;   /* it has left what it leaves */
    bool marked : 1;    /* for removal */
    bool gone : 1;      /* back in its pool: only this entry is left, until the sweep */

    SlipPoint velocity;
    SlipPoint local; /* a rider: its centre on its boat. A diver: the wave's offset as it left */
    uint32_t id, slot, source;
    uint32_t carrier; /* the slot of the chunk that it stands on */
    uint32_t pose_tick, hit_tick, dive_tick;
    int32_t hit_points;
} SlipBody;

/* A place in a pool. It is in one of that pool's two queues. */
typedef struct {
    uint32_t pool;
    uint32_t number; /* within the pool */
    uint32_t body;   /* an index, or SLIP_NO_SLOT while it is free */
    uint32_t older, newer;
    uint32_t memory; /* where a custom behaviour's state starts */
} SlipSlot;

typedef struct {
    uint32_t oldest, newest;
} SlipSlotQueue;

typedef struct {
    SlipSlotQueue free, taken;
    uint32_t capacity, live, peak, overflows;
} SlipPool;

typedef enum {
    SLIP_PLACEMENT_WAITING,
    SLIP_PLACEMENT_LIVE,
    SLIP_PLACEMENT_GONE, /* killed or collected */
} SlipPlacementPhase;

typedef struct {
    uint32_t clock; /* ticks that it has run for */
    uint32_t beats; /* times that it has been due */
    uint32_t spawned, alive;
} SlipSpawner;

typedef enum {
    SLIP_BERTH_EMPTY,
    SLIP_BERTH_WAITING, /* for a free copy of its hull */
    SLIP_BERTH_TAKEN,
} SlipBerthPhase;

typedef struct {
    int64_t number; /* of the boat in its row */
    SlipBerthPhase phase;
    uint32_t fleet, layout, slot;
} SlipBerth;

typedef enum {
    SLIP_WAVE_DORMANT, /* its grid has not touched the battlefield */
    SLIP_WAVE_WAITING, /* for its trigger, or the wave before it */
    SLIP_WAVE_DELAYED,
    SLIP_WAVE_RUNNING,
    SLIP_WAVE_CLEARED,
} SlipWavePhase;

typedef struct {
    SlipWavePhase phase;
    bool follows_view;
    SlipPoint point;   /* in the map */
    SlipPoint in_view; /* the same from the view's corner, once it follows the view */
    SlipPoint offset;  /* of its motion */
    double hurried;    /* how much farther it has marched because members died */
    uint32_t since;    /* the tick at which its phase began */
    uint32_t last_shot, last_dive;
    uint32_t started_with, alive, shots;
} SlipWave;

/* What belongs to one life of the player. Times are ticks. */
typedef struct {
    SlipHandle handle;
    SlipInput held; /* in the tick before */
    bool rising;    /* in a jump that letting go would cut short */
    bool crushes;
    uint32_t safe_until, stomp_until, reloaded_at;
    uint32_t can_jump_until, wants_jump_until;
    double carried_speed; /* of the chunk that it jumped from */
    int missiles;
    int item; /* a kit, or SLIP_NONE */
    SlipTween tween;
} SlipPlayer;

/* A blast that has already hurt something. */
typedef struct {
    SlipHandle blast;
    uint32_t victim; /* an id */
} SlipScorch;

typedef struct {
    SlipWorldOptions options;
    uint32_t tick;
    uint64_t random;
    uint32_t spawn_count, body_count;
    uint32_t aiming_count; /* bodies whose behaviour aims */
    uint32_t category_counts[SLIP_CATEGORY_COUNT];
    uint32_t awake_wave_count;
    bool has_wrecks;

    SlipPoint view;  /* its top-left corner */
    SlipPoint drift; /* how far a shooter's view scrolled in this tick */
    double lead;     /* how far the camera looks ahead of the player */
    bool has_searched;
    SlipEdges searched; /* the battlefield, when placements and waves were last looked for */

    SlipOutcome outcome;
    uint32_t outcome_tick;
    int score, lives, waves_cleared;
    int checkpoint;       /* a zone, or SLIP_NONE */
    SlipHash gone_digest; /* the sum of the hashes of the placements that are gone */
    SlipPlayer player;
} SlipState;
