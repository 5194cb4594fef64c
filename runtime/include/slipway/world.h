/* A world: one run of a level.
 *
 * The same level, options and inputs give the same run on every machine. A world belongs to one
 * thread at a time, and shares nothing that changes with any other. */
#pragma once

#include <slipway/level.h>

SLIP_BEGIN_DECLS

typedef struct SlipWorld SlipWorld;
typedef struct SlipSnapshot SlipSnapshot;

/* The buttons that are held during a tick. */
typedef uint8_t SlipInput;

enum {
    SLIP_INPUT_LEFT = 1 << 0,
    SLIP_INPUT_RIGHT = 1 << 1,
    SLIP_INPUT_UP = 1 << 2,
    SLIP_INPUT_DOWN = 1 << 3,
    SLIP_INPUT_JUMP = 1 << 4,
    SLIP_INPUT_FIRE = 1 << 5,
    SLIP_INPUT_ITEM = 1 << 6, /* launches a missile, or throws a bomb */
    SLIP_INPUT_DASH = 1 << 7,
    SLIP_INPUT_ALL = (1 << 8) - 1,
};

typedef enum SlipOutcome {
    SLIP_OUTCOME_PLAYING,
    SLIP_OUTCOME_WON,
    SLIP_OUTCOME_LOST,
} SlipOutcome;

/* All zero is an ordinary run. Places and speeds lie within ±100,000,000. */
typedef struct SlipWorldOptions {
    uint64_t seed;

    /* Leaves the player out, and puts the view's top-left corner at `view`, from where it slides
     * along x at `view_speed`. A shooter's view also scrolls as usual, and unless it
     * slides it heeds camera zones as it would around a ship that is left alone. */
    bool pin_view;
    SlipPoint view;
    double view_speed;

    /* Starts the player at `start` instead of the level's PlayerStart. */
    bool has_start;
    SlipPoint start;

    /* Sets the clock, which places boats and chunks, to this tick before the run begins. */
    uint32_t start_tick;

    /* Nothing hurts the player, and a fall costs no life. */
    bool invincible;
} SlipWorldOptions;

/* What a HUD shows. */
typedef struct SlipStatus {
    bool has_player;
    int score;
    int lives;
    int hit_points, max_hit_points;
    int missiles;
    int item; /* the type of what the player carries, or SLIP_NONE */
    int waves_cleared, wave_count;
    uint32_t checkpoint;  /* the map object that the player would restart at, or 0 */
    uint32_t outcome_age; /* ticks since the level was won or lost */
    int shield;           /* the hits that the player's can still take */
} SlipStatus;

typedef struct SlipPoolInfo {
    const char *type;   /* an entity type, or "boat" or "chunk" */
    const char *owner;  /* "level" or "boats" */
    uint32_t object_id; /* the boat spawner or chunk that it belongs to, or 0 */
    SlipOverflow overflow;
    uint32_t size;     /* as designed */
    uint32_t capacity; /* its size, and the slots that it has grown by */
    uint32_t live, peak, overflows;
    size_t bytes; /* of state */
} SlipPoolInfo;

typedef struct SlipEvent {
    uint32_t tick;
    SlipEventKind kind;
    uint32_t id;      /* of the entity that it happened to; 0 for an overflow */
    const char *type; /* that entity's type, or the pool's. Never NULL */
    int type_index;   /* SLIP_NONE for a chunk or boat */
    int pool;         /* an index for slip_world_pool(), or SLIP_NONE */
    int slot;         /* within that pool, or SLIP_NONE */
    SlipPoint place;
    const char *state; /* that the entity was in, or NULL */
} SlipEvent;

/* The level at its first tick, with whatever is in range already spawned. `options` may be NULL.
 * The world keeps a reference to the level. It is NULL only for options that are out of range. */
SLIP_API SlipWorld *slip_world_new(SlipLevel *level, const SlipWorldOptions *options);
SLIP_API SlipWorld *slip_world_copy(const SlipWorld *world);
SLIP_API void slip_world_free(SlipWorld *world);

/* Advances by 1/60 s. Once the level is won or lost the world goes on, but ignores the input. */
SLIP_API void slip_world_step(SlipWorld *world, SlipInput input);

SLIP_API SlipLevel *slip_world_level(const SlipWorld *world);
SLIP_API const SlipWorldOptions *slip_world_options(const SlipWorld *world);
SLIP_API uint32_t slip_world_tick(const SlipWorld *world);
SLIP_API SlipOutcome slip_world_outcome(const SlipWorld *world);
SLIP_API SlipStatus slip_world_status(const SlipWorld *world);
SLIP_API SlipBox slip_world_view(const SlipWorld *world);
SLIP_API SlipBox slip_world_battlefield(const SlipWorld *world);

/* What the terrain does at a point now: with the chunks and boats where they are, and without what
 * is broken or has a When that does not hold. */
SLIP_API SlipCollision slip_world_collision_at(const SlipWorld *world, SlipPoint point);
SLIP_API SlipSurface slip_world_surface_at(const SlipWorld *world, SlipPoint point);

/* slip_level_tile(), but 0 while the tile is away. */
SLIP_API uint32_t slip_world_tile(const SlipWorld *world, size_t layer, int x, int y);

/* Writes the line that a `say` action is showing, with its values as they were then, and returns
 * its length: 0 when there is none. It is UTF-8 with accents apart from their letters, as in
 * Unicode's form D, and is cut short to fit `room`. */
SLIP_API size_t slip_world_saying(const SlipWorld *world, char *text, size_t room);

/* The same for the sign that the player is in, with its values as they are. */
SLIP_API size_t slip_world_sign(const SlipWorld *world, char *text, size_t room);

/* Whether the player is in a trigger that can be used. `button`, unless NULL, receives the one that
 * uses it. */
SLIP_API bool slip_world_can_use(const SlipWorld *world, SlipInput *button);

/* Equal for equal gameplay. docs/gameplay.md lists what it covers. */
SLIP_API uint64_t slip_world_hash(const SlipWorld *world);

/* The pools that the level can draw on. Their number and order never change. */
SLIP_API size_t slip_world_pool_count(const SlipWorld *world);
SLIP_API SlipPoolInfo slip_world_pool(const SlipWorld *world, size_t index);

/* What happened in the latest tick, in order. Borrowed until the world next changes. */
SLIP_API const SlipEvent *slip_world_events(const SlipWorld *world, size_t *count);

/* As files and `slipway-cli run` spell them: "playing", "spawn". */
SLIP_API const char *slip_outcome_name(SlipOutcome outcome);
SLIP_FULL_API const char *slip_event_kind_name(SlipEventKind kind);

/* A copy of a world's state. Any world of the same level can be put back to it, on any thread. */
SLIP_API SlipSnapshot *slip_snapshot_new(const SlipWorld *world);
SLIP_API void slip_snapshot_free(SlipSnapshot *snapshot);

/* Overwrites a snapshot, without allocating unless the state has grown. */
SLIP_API void slip_snapshot_update(SlipSnapshot *snapshot, const SlipWorld *world);
SLIP_API uint32_t slip_snapshot_tick(const SlipSnapshot *snapshot);
SLIP_API size_t slip_snapshot_size(const SlipSnapshot *snapshot); /* bytes */

/* Also restores the options and clears the events. Returns false, and changes nothing, when the
 * snapshot is of a level that plays differently. */
SLIP_API bool slip_world_restore(SlipWorld *world, const SlipSnapshot *snapshot);

/* Goes on with `run` in an edited version of its level: the same moment, the player where they
 * were, with the same score and lives, and what was killed or collected still gone. What the edit
 * did not touch goes on as it was, but handles, pool counts and waiting commands do not last. */
SLIP_API SlipWorld *slip_world_carry_over(const SlipWorld *run, SlipLevel *edited);

SLIP_END_DECLS
