/* A world from the inside: its state, the scratch space of the tick, and the life of a body.
 *
 * Live bodies are packed in the order of their birth, so a tick's cost follows their number and
 * not the size of the pools. They lie in blocks that never move: a SlipBody pointer stays good,
 * whatever spawns, until the sweep at the end of the tick. */
#pragma once

#include "portable/array.h"
#include "sim/plan/level.h"
#include "sim/world/grid.h"
#include "sim/world/tween.h"

#define SLIP_BODY_BLOCK_SHIFT 7
#define SLIP_BODIES_PER_BLOCK (1U << SLIP_BODY_BLOCK_SHIFT)

/* In water a body covers this share of what its velocity says. */
#define SLIP_WATER_PACE 0.5

/* A piece of terrain near a body, in the level's coordinates. */
typedef struct {
    SlipTerrainPiece piece;
    const SlipBody *chunk; /* that it is part of, or the obstacle that it is, or NULL */
    bool ignored;
} SlipSolid;

typedef struct {
    SlipExtent extent; /* of its terrain, and a little more */
    SlipBody *body;
    bool has_moved; /* of an obstacle: in this tick */
} SlipNearChunk;

/* A body that another has met, and how far into the tick. */
typedef struct {
    double time;
    uint32_t body;
} SlipMeeting;

/* The player's way through one tick: see path.h. */
typedef struct {
    uint32_t corner_count;
    double met_until; /* the time up to which it has met the level's zones and hazards */
    bool met_hazard;
    SlipPoint corners[256];
} SlipPlayerPath;

/* An answer of slip_direction(), or all zero. */
typedef struct {
    uint64_t turns; /* the bits of the double */
    SlipPoint direction;
} SlipKnownDirection;

#define SLIP_KNOWN_DIRECTION_BITS 11

/* What the truths of the conditions were worked out from, so that the next time can skip those
 * whose inputs are the same. */
typedef struct {
    bool is_current; /* false once a snapshot has brought other truths */
    double readings[SLIP_READING_COUNT];
    double *variables;
    const SlipBody **selves; /* for each condition, during that work: its entity, or NULL */
} SlipJudged;

/* A sound that an action plays. */
typedef struct {
    int asset;
    SlipPoint place;
} SlipPlayedSound;

#define SLIP_TABLE_MEMBER(type, name, hash, length) type *name;
// NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is being declared
#define SLIP_LIST_MEMBER(type, name, hash) SLIP_ARRAY(type) name;

typedef SLIP_ARRAY(SlipSolid) SlipSolids;

struct SlipWorld {
    SlipLevel *level;
    struct SlipArrival *arrival; /* that it was made with, or NULL */

    /* The state and its tables are one allocation of `fixed_size` bytes. */
    SlipState *state;
    size_t fixed_size;
    SLIP_STATE_TABLES(SLIP_TABLE_MEMBER, level)
    SLIP_STATE_LISTS(SLIP_LIST_MEMBER)
    SLIP_ARRAY(SlipBody *) body_blocks;

    /* Scratch space: nothing in it outlasts a tick but the events, which are only for reading. */
    SLIP_ARRAY(SlipEvent) events;
    SLIP_ARRAY(SlipPlayedSound) played;    /* kept as long as the events */
    SlipEdges near_area;                   /* the battlefield and its surroundings */
    SLIP_ARRAY(SlipNearChunk) near_chunks; /* the chunks and boats in that, then the obstacles */
    uint32_t obstacle_count;
    double chunk_stride; /* the farthest that any of them moved */
    double pushing;      /* the velocity across at which the player pushes a crate, or 0 */
    SlipSolids solids;
    SLIP_ARRAY(SlipMeeting) meetings;
    SlipPlayerPath path;
    SlipGrid *grid;
    SLIP_ARRAY(uint32_t) seekers; /* room for every live body */
    SlipPairs pairs;              /* room for as many as there are bodies */
    uint32_t *found;              /* room for any answer of an area index */
    uint32_t first_gone; /* the first body that the sweep has to close up, or SLIP_NO_SLOT */

    /* For each category, those that it looks for in the grid. */
    uint32_t seeks[SLIP_CATEGORY_COUNT];

    SlipJudged judged;
    SlipKnownDirection directions[1 << SLIP_KNOWN_DIRECTION_BITS];
};

/* A world before its first tick, with full pools and no bodies. */
SlipWorld *slip_world_allocate(SlipLevel *level, const SlipWorldOptions *options);

/* slip_direction(), which is slow, for bodies that ask what they or their like asked before. */
SlipPoint slip_world_direction(SlipWorld *world, double turns);

/* Makes sure that the bodies of one tick fit, with the pools as large as they are now. */
void slip_world_reserve(SlipWorld *world);

static inline SlipBody *slip_body_at(const SlipWorld *world, uint32_t index)
{
    SlipBody *block = world->body_blocks.items[index >> SLIP_BODY_BLOCK_SHIFT];
    return block + (index & (SLIP_BODIES_PER_BLOCK - 1));
}

static inline void slip_body_fetch(const SlipBody *body)
{
    __builtin_prefetch(&body->center);
    __builtin_prefetch(&body->velocity);
}

/* The first bodies are the level's platforms, in their order. They never leave, and the passes of
 * the tick start after them. */
static inline uint32_t slip_first_actor(const SlipWorld *world)
{
    return world->level->platforms.count;
}

/* Among the near chunks. */
static inline uint32_t slip_first_obstacle(const SlipWorld *world)
{
    return world->near_chunks.count - world->obstacle_count;
}

/* A pass over the bodies after the platforms, oldest first, without those that are born meanwhile:
 *
 *     for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);)
 *
 * A crowd is larger than the cache, so each step fetches the first line of a body that is a block
 * ahead. A pass that reads the second line too asks for that of `ahead`. */
typedef struct {
    const SlipWorld *world;
    SlipBody *body;
    const SlipBody *ahead;
    uint32_t index, run_end, end;
} SlipPass;

static inline SlipPass slip_pass_begin(const SlipWorld *world)
{
    uint32_t first = slip_first_actor(world);
    return (SlipPass){
        .world = world, .index = first - 1, .run_end = first, .end = world->state->body_count};
}

static inline bool slip_pass_next(SlipPass *pass)
{
    if (++pass->index < pass->run_end) {
        pass->body++;
        pass->ahead++;
    } else if (pass->index < pass->end) {
        uint32_t later = pass->index + SLIP_BODIES_PER_BLOCK;
        pass->body = slip_body_at(pass->world, pass->index);
        pass->ahead = later < pass->end ? slip_body_at(pass->world, later) : pass->body;
        pass->run_end = MIN(later & ~(SLIP_BODIES_PER_BLOCK - 1), pass->end);
    } else {
        return false;
    }
    __builtin_prefetch(pass->ahead);
    return true;
}

static inline SlipSlot *slip_slot(const SlipWorld *world, uint32_t slot)
{
    return &world->slots.items[slot];
}

/* Of a slot that is taken. */
static inline SlipBody *slip_body_in(const SlipWorld *world, uint32_t slot)
{
    return slip_body_at(world, slip_slot(world, slot)->body);
}

/* NULL once it has gone. */
static inline SlipBody *slip_body_find(const SlipWorld *world, SlipHandle handle)
{
    if (handle.index >= world->slots.count || slip_slot(world, handle.index)->body == SLIP_NO_SLOT)
        return NULL;
    SlipBody *body = slip_body_in(world, handle.index);
    return body->id == handle.id ? body : NULL;
}

/* NULL unless it lives. */
static inline SlipBody *slip_player_body(const SlipWorld *world)
{
    SlipBody *body = slip_body_find(world, world->state->player.handle);
    return body && !body->destroyed ? body : NULL;
}

/* The chunk or obstacle that it stands on, or NULL. */
static inline SlipBody *slip_body_carrier(const SlipWorld *world, const SlipBody *body)
{
    bool has_one =
        body->carrier != SLIP_NO_SLOT && slip_slot(world, body->carrier)->body != SLIP_NO_SLOT;
    return has_one ? slip_body_in(world, body->carrier) : NULL;
}

static inline const SlipKit *slip_body_kit(const SlipWorld *world, const SlipBody *body)
{
    return slip_kit(world->level, body->kit);
}

static inline const SlipTerrain *slip_chunk_terrain(const SlipWorld *world, const SlipBody *chunk)
{
    return slip_chunk_plan(world->level, slip_body_kit(world, chunk)->chunk)->terrain;
}

/* With NULL, the level's own. */
static inline const SlipTerrain *slip_terrain_of(const SlipWorld *world, const SlipBody *chunk)
{
    return chunk ? slip_chunk_terrain(world, chunk) : world->level->terrain;
}

static inline SlipEdges slip_body_edges(const SlipBody *body)
{
    return slip_edges_around(body->center, body->half);
}

static inline SlipHandle slip_body_handle(const SlipBody *body)
{
    return (SlipHandle){body->slot, body->id};
}

static inline uint32_t slip_body_age(const SlipWorld *world, const SlipBody *body)
{
    return world->state->tick - body->born;
}

static inline bool slip_body_interacts(const SlipBody *body)
{
    return !body->destroyed && !body->gone;
}

static inline bool slip_body_is_chunk(const SlipBody *body)
{
    return body->maker == SLIP_MAKER_PLATFORM || body->maker == SLIP_MAKER_BOAT;
}

static inline void slip_body_set_pose(const SlipWorld *world, SlipBody *body, SlipPose pose)
{
    if (body->pose != pose) {
        body->pose = pose;
        body->pose_tick = world->state->tick;
    }
}

static inline SlipEdges slip_view_edges(const SlipWorld *world)
{
    SlipPoint corner = world->state->view;
    SlipPoint size = world->level->view_size;
    return slip_edges_of((SlipBox){corner.x, corner.y, size.x, size.y});
}

static inline SlipEdges slip_battlefield_edges(const SlipWorld *world)
{
    return slip_edges_grow(slip_view_edges(world), world->level->margin);
}

/* As it was at the end of the latest tick. */
static inline bool slip_holds(const SlipWorld *world, SlipConditionId condition)
{
    return world->truths[condition] & SLIP_TRUTH_HOLDS;
}

static inline bool slip_has_turned(const SlipWorld *world, SlipConditionId condition)
{
    return world->truths[condition] & SLIP_TRUTH_TURNED;
}

/* The speed at which the view scrolls, or did until an action stopped it. */
static inline SlipPoint slip_scroll_heading(const SlipWorld *world)
{
    return slip_is_zero(world->state->scroll) ? world->level->scroll : world->state->scroll;
}

/* When a gate opened, or SLIP_NEVER. */
static inline uint32_t slip_gate_tick(const SlipWorld *world, uint32_t gate)
{
    return gate == SLIP_OPEN_GATE ? 0 : world->gate_ticks[gate - 1];
}

/* The open gate stays as it is. */
static inline void slip_gate_set_tick(SlipWorld *world, uint32_t gate, uint32_t tick)
{
    if (gate != SLIP_OPEN_GATE)
        world->gate_ticks[gate - 1] = tick;
}

/* Ticks since a gate opened; 0 while it is shut. */
static inline uint32_t slip_gate_age(const SlipWorld *world, uint32_t gate)
{
    uint32_t opened = slip_gate_tick(world, gate);
    return opened == SLIP_NEVER ? 0 : world->state->tick - opened;
}

static inline bool slip_gate_is_open(const SlipWorld *world, uint32_t gate)
{
    return slip_gate_tick(world, gate) != SLIP_NEVER;
}

static inline void slip_gate_open(SlipWorld *world, uint32_t gate)
{
    if (!slip_gate_is_open(world, gate))
        slip_gate_set_tick(world, gate, world->state->tick);
}

/* Whether the condition of a gate lets its clock run, once it is open. */
static inline bool slip_clock_runs(const SlipWorld *world, uint32_t gate)
{
    return gate == SLIP_OPEN_GATE || slip_holds(world, slip_gate_run_when(world->level, gate));
}

/* pools.c */

void slip_pools_fill(SlipWorld *world);

/* A slot, by the pool's overflow rule if it is empty, or SLIP_NO_SLOT. */
uint32_t slip_pool_take(SlipWorld *world, uint32_t pool, SlipPoint place);
void slip_pool_give_back(SlipWorld *world, uint32_t slot);

/* A slot that is set aside stays taken, but has no body and cannot be recycled. */
void slip_pool_set_aside(SlipWorld *world, uint32_t slot);
void slip_pool_resume(SlipWorld *world, uint32_t slot);
void slip_pool_count_overflow(SlipWorld *world, uint32_t pool, SlipPoint place);

/* bodies.c */

typedef struct {
    uint32_t kit, pool;
    SlipPoint center;
    SlipPoint aim; /* a direction for a shot; zero leaves it to its fields */
    bool thrown;   /* an item that the player throws counts as a shot */
    SlipMaker maker;
    uint32_t source;
} SlipSpawn;

/* A plain entity of a type, from the level's pool. */
static inline SlipSpawn slip_spawn_of(int type, SlipPoint center)
{
    return (SlipSpawn){.kit = (uint32_t)type, .pool = (uint32_t)type, .center = center};
}

/* NULL when its pool has none to give. A body first moves in the tick after its birth. */
SlipBody *slip_body_spawn(SlipWorld *world, const SlipSpawn *spawn);

/* A shot that leaves the edge of a body. `aim` is a unit vector. */
SlipSpawn slip_shot_from(const SlipBody *gunner, int type, SlipPoint aim);
SlipBody *slip_body_fire(SlipWorld *world, const SlipBody *gunner, const SlipSpawn *shot);

/* Straight back to its pool. */
void slip_body_despawn(SlipWorld *world, SlipBody *body);

/* The first removes a body without a trace, but for its slot. The second puts back a copy of it,
 * as the newest. */
void slip_body_take_out(SlipWorld *world, SlipBody *body);
SlipBody *slip_body_put_back(SlipWorld *world, const SlipBody *copy);

/* Tells whatever made the body that it no longer lives. Each body is retired once. */
void slip_body_retire(SlipWorld *world, const SlipBody *body);

/* Closes the gaps that despawned bodies left. It ends every SlipBody pointer. */
void slip_bodies_close_up(SlipWorld *world);

/* Moves it without passing through what lies between. */
void slip_body_teleport(SlipBody *body, SlipPoint center);
void slip_body_emit(SlipWorld *world, const SlipBody *body, SlipEventKind kind);

/* A custom behaviour's state. The pointer is good until a pool grows. */
void *slip_body_memory(const SlipWorld *world, const SlipBody *body);
uint32_t slip_body_object_id(const SlipWorld *world, const SlipBody *body);

/* entity.c: as the library shows it. */
SlipEntity slip_body_describe(const SlipWorld *world, const SlipBody *body);

/* From 0 to one less than `count`. */
uint32_t slip_world_pick(SlipWorld *world, uint32_t count);
void slip_world_end(SlipWorld *world, SlipOutcome outcome, const SlipBody *witness);
