/* Everything about a run that changes, declared once. None of it is a pointer, so a snapshot is a
 * copy of its bytes.
 *
 * Each record is a list of FIELD(type, name, hash, carry). The struct, the state hash and the
 * carry-over into an edited level are all made from that list.
 *
 *     hash    VALUE      the value
 *             CATEGORIES a count for each category. Those after the chunks' only unless zero
 *             HANDLE_ID  a handle's id, and not its slot
 *             SLOT_ID    the id of the body in that slot, if there is one
 *             KIT_NAME   the name of that kit, if there is one
 *             RECORD     the fields of a record that is declared here
 *             LENGTH     the value, which says how many records are hashed
 *             IF_SET     the value and its name, unless it is zero. It is for what most levels
 *                        never use, whose hashes then stay as they are. Not for a table
 *
 *             Every field is hashed. Which slot a body has is not, so a pool that is resized
 *             without overflowing changes nothing: the arrays that keep the slots are STORAGE.
 *
 *     carry   KEPT       it goes on as it was
 *             REMADE     the edited level starts it afresh, or works it out again
 *
 * Fields are hashed in their order here. Replays store hashes, so a change to what is hashed or to
 * its order is a change of the rules: see tests/sim/test_pinned.c. Times are ticks. */
#pragma once

#include "sim/hash.h"

#include <slipway/command.h>

#define SLIP_MEMBER(type, name, hash, carry) type name;
#define SLIP_BIT_MEMBER(type, name, hash, carry) type name : 1;
#define SLIP_SKIP_FIELD(type, name, hash, carry)

/* Copies a field from the record `from` to the record `to`, if it is one that is kept. */
#define SLIP_CARRY_FIELD(type, name, hash, carry) SLIP_CARRY_##carry(name)
#define SLIP_CARRY_KEPT(name) to->name = from->name;
#define SLIP_CARRY_REMADE(name)

#define SLIP_NO_SLOT UINT32_MAX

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

/* A live entity. What every pass of the tick reads is HOT or a FLAG, and lies in one cache line. */
#define SLIP_BODY_FIELDS(HOT, FLAG, COLD)                                                          \
    HOT(uint32_t, kit, KIT_NAME, REMADE)                                                           \
    HOT(uint8_t, pose, VALUE, KEPT) /* SlipPose */                                                 \
    HOT(SlipInput, buttons, VALUE, KEPT)                                                           \
    HOT(SlipPoint, center, VALUE, KEPT)                                                            \
    HOT(SlipPoint, half, VALUE, REMADE)   /* of its present size */                                \
    HOT(SlipPoint, previous, VALUE, KEPT) /* its centre before it moved in this tick */            \
    COLD(SlipPoint, velocity, VALUE, KEPT)                                                         \
    /* A rider: its centre on its boat. A diver: the wave's offset as it left. A follower: how far \
     * it is into its round trip, and the seconds of rest that it has left. */                     \
    COLD(SlipPoint, local, VALUE, KEPT)                                                            \
    COLD(uint32_t, id, VALUE, KEPT)                                                                \
    HOT(uint32_t, born, VALUE, KEPT)      /* or when a state gave it another behaviour */          \
    HOT(uint8_t, category, VALUE, REMADE) /* SlipCategory: its kit's, unless it was thrown */      \
    HOT(uint8_t, maker, VALUE, REMADE)    /* SlipMaker */                                          \
    COLD(uint32_t, source, VALUE, REMADE)                                                          \
    COLD(int32_t, hit_points, VALUE, KEPT)                                                         \
    FLAG(bool, left, VALUE, KEPT)                                                                  \
    FLAG(bool, grounded, VALUE, KEPT)                                                              \
    FLAG(bool, destroyed, VALUE, KEPT) /* it no longer interacts */                                \
    FLAG(bool, gone, VALUE, KEPT)      /* back in its pool: only this entry is left */             \
    FLAG(bool, stopped, VALUE, KEPT)   /* a shot at a wall, spent after this tick's hits */        \
    FLAG(bool, dropped, VALUE, KEPT)   /* it has left what it leaves */                            \
    FLAG(bool, marked, VALUE, KEPT)    /* for removal */                                           \
    FLAG(bool, was_hit, VALUE, KEPT)                                                               \
    FLAG(bool, fades_in, VALUE, KEPT)                                                              \
    FLAG(bool, in_water, IF_SET, KEPT)                                                             \
    FLAG(bool, diving, VALUE, KEPT)                                                                \
    COLD(uint32_t, dive_tick, VALUE, KEPT) /* a hopper: its age at its latest hop */               \
    FLAG(bool, mirrored, VALUE, KEPT)      /* its dive is */                                       \
    COLD(uint32_t, slot, SLOT_ID, REMADE)                                                          \
    COLD(uint32_t, carrier, SLOT_ID, REMADE) /* the slot of the chunk that it stands on */         \
    COLD(uint32_t, pose_tick, VALUE, KEPT)                                                         \
    COLD(uint32_t, hit_tick, VALUE, KEPT)

typedef struct {
    SLIP_BODY_FIELDS(SLIP_MEMBER, SLIP_BIT_MEMBER, SLIP_SKIP_FIELD)
    SLIP_BODY_FIELDS(SLIP_SKIP_FIELD, SLIP_SKIP_FIELD, SLIP_MEMBER)
} SlipBody;

_Static_assert(offsetof(SlipBody, velocity) == 64 && sizeof(SlipBody) == 128,
               "a body is two cache lines");

/* A slot is a place in a pool, and is in one of that pool's two queues. */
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

#define SLIP_SPAWNER_FIELDS(FIELD)                                                                 \
    FIELD(uint32_t, clock, VALUE, KEPT)   /* how long it has run for */                            \
    FIELD(uint32_t, beats, VALUE, REMADE) /* times that it has been due */                         \
    FIELD(uint32_t, spawned, VALUE, KEPT)                                                          \
    FIELD(uint32_t, alive, VALUE, REMADE)

typedef struct {
    SLIP_SPAWNER_FIELDS(SLIP_MEMBER)
} SlipSpawner;

typedef enum {
    SLIP_BERTH_EMPTY,
    SLIP_BERTH_WAITING, /* for a free copy of its hull */
    SLIP_BERTH_TAKEN,
} SlipBerthPhase;

#define SLIP_BERTH_FIELDS(FIELD)                                                                   \
    FIELD(int64_t, number, VALUE, REMADE) /* of the boat in its row */                             \
    FIELD(SlipBerthPhase, phase, VALUE, REMADE)                                                    \
    FIELD(uint32_t, layout, VALUE, REMADE)                                                         \
    FIELD(uint32_t, fleet, VALUE, REMADE)                                                          \
    FIELD(uint32_t, slot, SLOT_ID, REMADE) /* SLIP_NO_SLOT unless it is taken */

typedef struct {
    SLIP_BERTH_FIELDS(SLIP_MEMBER)
} SlipBerth;

typedef enum {
    SLIP_WAVE_DORMANT, /* its grid has not touched the battlefield */
    SLIP_WAVE_WAITING, /* for its trigger, or the wave before it */
    SLIP_WAVE_DELAYED,
    SLIP_WAVE_RUNNING,
    SLIP_WAVE_CLEARED,
} SlipWavePhase;

#define SLIP_WAVE_FIELDS(FIELD)                                                                    \
    FIELD(SlipWavePhase, phase, VALUE, KEPT)                                                       \
    FIELD(uint32_t, since, VALUE, KEPT) /* when its phase began */                                 \
    FIELD(uint32_t, last_shot, VALUE, KEPT)                                                        \
    FIELD(uint32_t, last_dive, VALUE, KEPT)                                                        \
    FIELD(SlipPoint, point, VALUE, KEPT)   /* in the map */                                        \
    FIELD(double, hurried, VALUE, KEPT)    /* how much farther it marched because members died */  \
    FIELD(SlipPoint, offset, VALUE, KEPT)  /* of its motion */                                     \
    FIELD(SlipPoint, in_view, VALUE, KEPT) /* its point from the view's corner, if it follows */   \
    FIELD(bool, follows_view, VALUE, KEPT)                                                         \
    FIELD(uint32_t, started_with, VALUE, KEPT)                                                     \
    FIELD(uint32_t, alive, VALUE, REMADE)                                                          \
    FIELD(uint32_t, shots, VALUE, REMADE)

typedef struct {
    SLIP_WAVE_FIELDS(SLIP_MEMBER)
} SlipWave;

/* A change of scale: see tween.h. All zero is one that is over. */
#define SLIP_TWEEN_FIELDS(FIELD)                                                                   \
    FIELD(double, from, VALUE, KEPT)                                                               \
    FIELD(double, target, VALUE, KEPT)                                                             \
    FIELD(uint32_t, start, VALUE, KEPT)                                                            \
    FIELD(uint32_t, grow, VALUE, KEPT)                                                             \
    FIELD(uint32_t, hold, VALUE, KEPT)                                                             \
    FIELD(uint32_t, shrink, VALUE, KEPT)

typedef struct {
    SLIP_TWEEN_FIELDS(SLIP_MEMBER)
} SlipTween;

/* What belongs to one life of the player. */
#define SLIP_PLAYER_FIELDS(FIELD)                                                                  \
    FIELD(SlipHandle, handle, HANDLE_ID, REMADE)                                                   \
    FIELD(SlipInput, held, VALUE, KEPT) /* in the tick before */                                   \
    FIELD(bool, rising, VALUE, KEPT)    /* in a jump that letting go would cut short */            \
    FIELD(bool, climbing, IF_SET, KEPT)                                                            \
    FIELD(bool, let_go, IF_SET, KEPT)           /* of a ladder, with Up or Down still held */      \
    FIELD(bool, has_dashed, IF_SET, KEPT)       /* since it last had a footing */                  \
    FIELD(uint32_t, air_jumps, IF_SET, KEPT)    /* likewise, how many it has made */               \
    FIELD(uint32_t, kicked_until, IF_SET, KEPT) /* off a wall */                                   \
    FIELD(uint32_t, dash_rests_until, IF_SET, KEPT)                                                \
    FIELD(double, dash_left, IF_SET, KEPT) /* tiles to the right */                                \
    FIELD(bool, crushes, VALUE, KEPT)                                                              \
    FIELD(uint32_t, safe_until, VALUE, KEPT)                                                       \
    FIELD(uint32_t, stomp_until, VALUE, KEPT)                                                      \
    FIELD(uint32_t, reloaded_at, VALUE, KEPT)                                                      \
    FIELD(uint32_t, can_jump_until, VALUE, KEPT)                                                   \
    FIELD(uint32_t, wants_jump_until, VALUE, KEPT)                                                 \
    FIELD(int, missiles, VALUE, KEPT)                                                              \
    FIELD(SlipPoint, carried, VALUE, KEPT) /* the velocity that it has from a chunk */             \
    FIELD(SlipPoint, facing, IF_SET, KEPT) /* an explorer's: a unit vector */                      \
    FIELD(int, item, KIT_NAME, REMADE)     /* a kit, or SLIP_NONE */                               \
    FIELD(SlipTween, tween, RECORD, KEPT)

typedef struct {
    SLIP_PLAYER_FIELDS(SLIP_MEMBER)
} SlipPlayer;

/* What a body with states or a shield has besides, in its slot's memory: see states.h. */
#define SLIP_BODY_STATE_FIELDS(FIELD)                                                              \
    FIELD(uint32_t, entered, VALUE, KEPT)   /* the tick in which it came into its state */         \
    FIELD(uint32_t, time, VALUE, KEPT)      /* in its state */                                     \
    FIELD(uint32_t, age, VALUE, KEPT)       /* since its spawn, in all its states */               \
    FIELD(int, own_blocks, VALUE, KEPT)     /* hits that its type's shield has taken */            \
    FIELD(int, state_blocks, VALUE, KEPT)   /* those of the shield that its state gives */         \
    FIELD(bool, awaits_size, VALUE, REMADE) /* its box is not yet its state's */

typedef struct {
    SLIP_BODY_STATE_FIELDS(SLIP_MEMBER)
} SlipBodyState;

/* A placed entity with states that is off the battlefield, as it will come back. */
#define SLIP_ABSENTEE_FIELDS(FIELD)                                                                \
    FIELD(uint32_t, placement, VALUE, REMADE)                                                      \
    FIELD(uint32_t, state, VALUE, REMADE) /* among its type's */                                   \
    FIELD(bool, has_entered, VALUE,                                                                \
          KEPT)                     /* false if it was put in that state while it was away */      \
    FIELD(int, wounds, VALUE, KEPT) /* the hit points that it has lost */                          \
    FIELD(int, own_blocks, VALUE, KEPT)                                                            \
    FIELD(int, state_blocks, VALUE, KEPT)

typedef struct {
    SLIP_ABSENTEE_FIELDS(SLIP_MEMBER)
} SlipAbsentee;

/* A blast that has already hurt something. */
#define SLIP_SCORCH_FIELDS(FIELD)                                                                  \
    FIELD(SlipHandle, blast, HANDLE_ID, REMADE)                                                    \
    FIELD(uint32_t, victim, VALUE, KEPT) /* an id */

typedef struct {
    SLIP_SCORCH_FIELDS(SLIP_MEMBER)
} SlipScorch;

typedef enum {
    SLIP_GAP_CRUMBLING, /* it still bears, and will break */
    SLIP_GAP_BROKEN,
    SLIP_GAP_WAITING, /* for its place to be free */
    /* These last only to the end of a tick. */
    SLIP_GAP_DUE, /* it is back then, unless it has to wait */
    SLIP_GAP_CLOSED,
} SlipGapPhase;

/* A part of the terrain that is away, or about to be: see gaps.h. */
#define SLIP_GAP_FIELDS(FIELD)                                                                     \
    FIELD(SlipHandle, chunk, HANDLE_ID, REMADE)                                                    \
    FIELD(int, source, VALUE, REMADE)                                                              \
    FIELD(int, x, VALUE, KEPT)                                                                     \
    FIELD(int, y, VALUE, KEPT)                                                                     \
    FIELD(uint32_t, surface, VALUE, REMADE) /* of the piece by which it went */                    \
    FIELD(SlipGapPhase, phase, VALUE, KEPT)                                                        \
    FIELD(uint32_t, since, VALUE, KEPT)

typedef struct {
    SLIP_GAP_FIELDS(SLIP_MEMBER)
} SlipGap;

/* An event whose actions wait. */
#define SLIP_FIRING_FIELDS(FIELD)                                                                  \
    FIELD(uint32_t, script, VALUE, REMADE)                                                         \
    FIELD(SlipHandle, self, HANDLE_ID, REMADE)                                                     \
    FIELD(SlipPoint, place, VALUE, REMADE)

typedef struct {
    SLIP_FIRING_FIELDS(SLIP_MEMBER)
} SlipFiring;

/* The bits of a condition's truth. */
enum {
    SLIP_TRUTH_HOLDS = 1,
    SLIP_TRUTH_TURNED = 2, /* when it was last worked out */
    SLIP_TRUTH_MET = 4,    /* its own expression is true, whatever its parent's is */
};

/* A command that waits. Its struct is public, and so is written out in <slipway/command.h>. */
#define SLIP_COMMAND_FIELDS(FIELD)                                                                 \
    FIELD(SlipAction, action, VALUE, REMADE)                                                       \
    FIELD(uint32_t, categories, VALUE, REMADE)                                                     \
    FIELD(SlipHandle, only, HANDLE_ID, REMADE)                                                     \
    FIELD(int, type, VALUE, REMADE)                                                                \
    FIELD(int, amount, VALUE, REMADE)                                                              \
    FIELD(SlipPoint, vector, VALUE, REMADE)

_Static_assert(sizeof(struct {SLIP_COMMAND_FIELDS(SLIP_MEMBER)}) == sizeof(SlipCommand),
               "every member of a command is listed");

/* How the run began. Its struct is public too, in <slipway/world.h>. */
#define SLIP_OPTION_FIELDS(FIELD)                                                                  \
    FIELD(uint64_t, seed, VALUE, KEPT)                                                             \
    FIELD(bool, pin_view, VALUE, KEPT)                                                             \
    FIELD(SlipPoint, view, VALUE, KEPT)                                                            \
    FIELD(double, view_speed, VALUE, KEPT)                                                         \
    FIELD(bool, has_start, VALUE, KEPT)                                                            \
    FIELD(SlipPoint, start, VALUE, KEPT)                                                           \
    FIELD(uint32_t, start_tick, VALUE, KEPT)                                                       \
    FIELD(bool, invincible, VALUE, KEPT)

_Static_assert(sizeof(struct {SLIP_OPTION_FIELDS(SLIP_MEMBER)}) == sizeof(SlipWorldOptions),
               "every option is listed");

typedef uint32_t SlipCategoryCounts[SLIP_CATEGORY_COUNT];

#define SLIP_STATE_FIELDS(FIELD)                                                                   \
    FIELD(SlipWorldOptions, options, RECORD, KEPT)                                                 \
    FIELD(uint64_t, random, VALUE, KEPT)                                                           \
    FIELD(uint32_t, tick, VALUE, KEPT)                                                             \
    FIELD(uint32_t, spawn_count, VALUE, KEPT)                                                      \
    FIELD(SlipOutcome, outcome, VALUE, KEPT)                                                       \
    FIELD(uint32_t, outcome_tick, VALUE, KEPT)                                                     \
    FIELD(int, score, VALUE, KEPT)                                                                 \
    FIELD(int, lives, VALUE, KEPT)                                                                 \
    FIELD(int, checkpoint, VALUE, REMADE) /* a zone, or SLIP_NONE */                               \
    /* Among the entries, from 1. It is 0 for the level's own start. */                            \
    FIELD(uint32_t, entry, IF_SET, REMADE)                                                         \
    /* The zone that won the run, from 1. It says where the run leads, and no tick reads it. */    \
    FIELD(uint32_t, goal, STORAGE, REMADE)                                                         \
    FIELD(int, waves_cleared, VALUE, REMADE)                                                       \
    FIELD(SlipPoint, view, VALUE, KEPT)    /* its top-left corner */                               \
    FIELD(SlipPoint, drift, VALUE, REMADE) /* how far the view scrolled in this tick */            \
    FIELD(double, lead, VALUE, KEPT)       /* how far the camera looks ahead of the player */      \
    FIELD(SlipPlayer, player, RECORD, REMADE)                                                      \
    FIELD(SlipEdges, searched, VALUE, KEPT) /* the battlefield, when it was last searched */       \
    FIELD(bool, has_searched, VALUE, KEPT)                                                         \
    FIELD(bool, obstacle_waits, IF_SET, KEPT) /* hidden, for its place to be free */               \
    FIELD(bool, has_wrecks, VALUE, REMADE)                                                         \
    /* The latest scroll speed that an action set, but for a stop; zero leaves the level's. */     \
    FIELD(SlipPoint, scroll, IF_SET, KEPT)                                                         \
    FIELD(SlipPoint, restart_scroll, IF_SET, KEPT) /* that, as it was at the checkpoint */         \
    FIELD(bool, is_halted, IF_SET, KEPT)                                                           \
    FIELD(SlipPoint, halt, IF_SET, KEPT)  /* the view, where an action stopped it */               \
    FIELD(bool, holds_use, IF_SET, KEPT)  /* the button that uses triggers */                      \
    FIELD(uint32_t, said, IF_SET, REMADE) /* the latest message, plus one */                       \
    FIELD(uint32_t, said_tick, IF_SET, REMADE)                                                     \
    FIELD(uint32_t, body_count, LENGTH, REMADE)                                                    \
    FIELD(uint32_t, aiming_count, VALUE, REMADE)    /* bodies whose behaviour aims */              \
    FIELD(uint32_t, stateful_count, IF_SET, REMADE) /* bodies that have states */                  \
    FIELD(uint32_t, awake_wave_count, VALUE, REMADE)                                               \
    FIELD(SlipCategoryCounts, category_counts, CATEGORIES, REMADE)

typedef struct {
    SLIP_STATE_FIELDS(SLIP_MEMBER)
} SlipState;

/* The arrays whose length a level fixes, as TABLE(type, name, hash, length). */
#define SLIP_STATE_TABLES(TABLE, level)                                                            \
    TABLE(SlipPool, pools, STORAGE, (level)->pools.count)                                          \
    /* Hashed by slip_variables_hash(). */                                                         \
    TABLE(double, variables, STORAGE, (level)->variables.count)                                    \
    /* For each SlipConditionId. They follow from the rest, and scenery's must not count. */       \
    TABLE(uint8_t, truths, STORAGE, (level)->conditions.count + 1)                                 \
    /* See triggers.c. */                                                                          \
    TABLE(uint8_t, triggers, VALUE, (level)->triggers.count)                                       \
    /* For each phrase of what is said. */                                                         \
    TABLE(double, said_values, VALUE, (level)->most_said_phrases)                                  \
    TABLE(SlipSpawner, spawners, RECORD, (level)->spawners.count)                                  \
    TABLE(SlipBerth, berths, RECORD, (level)->berth_count)                                         \
    TABLE(SlipWave, waves, RECORD, (level)->waves.count)                                           \
    /* Those that are neither dormant nor cleared, rising. */                                      \
    TABLE(uint32_t, awake_waves, VALUE, (level)->waves.count)                                      \
    /* SLIP_NO_SLOT unless it lives. */                                                            \
    TABLE(uint32_t, member_slots, SLOT_ID, (level)->members.count)                                 \
    /* When each gate from the first opened, or SLIP_NEVER. */                                     \
    TABLE(uint32_t, gate_ticks, VALUE, (level)->gates.count)                                       \
    /* SlipPlacementPhase. */                                                                      \
    TABLE(uint8_t, placements, VALUE, (level)->placements.count)

/* The arrays that can grow, besides the bodies, as LIST(type, name, hash). */
#define SLIP_STATE_LISTS(LIST)                                                                     \
    LIST(SlipSlot, slots, STORAGE)                                                                 \
    LIST(uint8_t, memory, STORAGE) /* of behaviours and states: hashed with their bodies */        \
    LIST(SlipGap, gaps, RECORD)                                                                    \
    LIST(SlipAbsentee, absentees, RECORD)                                                          \
    LIST(SlipBody, hidden, RECORD) /* see conditions.h */                                          \
    LIST(SlipFiring, firings, RECORD)                                                              \
    LIST(SlipCommand, commands, RECORD)                                                            \
    LIST(SlipScorch, scorches, RECORD)
