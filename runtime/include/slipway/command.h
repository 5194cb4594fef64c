/* Commands: how input, spawners and a game's own code act on a world.
 *
 * A command waits in a queue that runs, in order, at a fixed point of the next tick. It is plain
 * data, so a snapshot holds the ones that are waiting. A replay does not: a game that pushes
 * commands pushes the same ones again when it plays a replay. */
#pragma once

#include <slipway/entity.h>

SLIP_BEGIN_DECLS

#define SLIP_CATEGORY_BIT(category) (1U << (category))
#define SLIP_ALL_CATEGORIES (SLIP_CATEGORY_BIT(SLIP_CATEGORY_COUNT) - 1U)

/* How many of a game's commands can wait at once. */
#define SLIP_MAX_COMMANDS 64

typedef enum SlipAction {
    SLIP_ACTION_CONTROL,      /* holds the buttons in `amount` for this tick */
    SLIP_ACTION_SPAWN,        /* takes one of `type` from its pool, centred on `vector` */
    SLIP_ACTION_DAMAGE,       /* takes `amount` hit points */
    SLIP_ACTION_HEAL,         /* gives `amount` back, up to those that it started with */
    SLIP_ACTION_DESTROY,      /* takes them all: explosion, drops and score */
    SLIP_ACTION_DESPAWN,      /* returns it to its pool without a trace */
    SLIP_ACTION_MOVE,         /* shifts it by `vector`, through walls too */
    SLIP_ACTION_SET_VELOCITY, /* to `vector` */
    SLIP_ACTION_CALL,         /* runs action number `amount`: see slip_game_add_action() */
} SlipAction;

/* An action for every entity in a mask of categories. A spawn needs no mask, and happens once.
 * Chunks and boats are placed by the clock, so only SLIP_ACTION_CALL reaches them. */
typedef struct SlipCommand {
    SlipAction action;
    uint32_t categories; /* SLIP_CATEGORY_BIT()s */
    SlipHandle only;     /* narrows it to this entity, unless all zero */
    int type;            /* from slip_level_find_type() */
    int amount;
    SlipPoint vector;
} SlipCommand;

/* Returns false when the queue is full, or the command names an unknown type or action, or its
 * vector is not a finite place. */
SLIP_API bool slip_world_push(SlipWorld *world, const SlipCommand *command);

SLIP_END_DECLS
