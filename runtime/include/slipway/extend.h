/* A game's own behaviours, collision responses and actions.
 *
 * Register them before loading a level: each level keeps the ones that its game had then. The
 * callbacks run inside the tick, on whichever thread steps the world. For snapshots and replays to
 * hold they must keep all that changes in the world, and treat `data` as read-only. They may read
 * the world, push commands and call the functions at the end of this file. */
#pragma once

#include <slipway/command.h>

SLIP_BEGIN_DECLS

#define SLIP_MAX_BEHAVIOUR_STATE 256 /* bytes */

/* `state` is the entity's own: zeroed at its spawn, copied by snapshots and hashed byte by byte,
 * so it holds no pointers. */
typedef void (*SlipBehaviourFunc)(SlipWorld *world, SlipHandle entity, void *state, void *data);
typedef void (*SlipResponseFunc)(SlipWorld *world, SlipHandle first, SlipHandle second, void *data);
typedef void (*SlipActionFunc)(SlipWorld *world, SlipHandle entity, const SlipCommand *command,
                               void *data);

typedef struct SlipCustomBehaviour {
    const char *name; /* as declared under "behaviours" in entities.json */
    size_t state_size;
    SlipBehaviourFunc start; /* at the spawn; may be NULL */
    SlipBehaviourFunc step;  /* every later tick, after which the entity moves by its velocity */
    void *data;
} SlipCustomBehaviour;

/* Returns false when the name is taken, `step` is NULL or the state is too large. */
SLIP_FULL_API bool slip_game_add_behaviour(SlipGame *game, const SlipCustomBehaviour *behaviour);

/* Replaces what happens in each tick that entities of two categories overlap. `respond` receives
 * them in the order given here. With NULL they pass through each other. */
SLIP_FULL_API void slip_game_set_response(SlipGame *game, SlipCategory first, SlipCategory second,
                                          SlipResponseFunc respond, void *data);

/* Returns the number that a SLIP_ACTION_CALL command names it by. */
SLIP_FULL_API int slip_game_add_action(SlipGame *game, SlipActionFunc act, void *data);

/* The same three for a program that has no SlipGame: see <slipway/core.h>. */
typedef struct SlipExtensions SlipExtensions;

SLIP_API SlipExtensions *slip_extensions_new(void);
SLIP_API void slip_extensions_free(SlipExtensions *extensions);
SLIP_API bool slip_extensions_add_behaviour(SlipExtensions *extensions,
                                            const SlipCustomBehaviour *behaviour);
SLIP_API void slip_extensions_set_response(SlipExtensions *extensions, SlipCategory first,
                                           SlipCategory second, SlipResponseFunc respond,
                                           void *data);
SLIP_API int slip_extensions_add_action(SlipExtensions *extensions, SlipActionFunc act, void *data);

/* A field of the entity's behaviour, as its type, its object or its spawner set it. A boolean is
 * 0 or 1, and a choice is its index. A stale handle or an unknown key gives 0, or NULL. */
SLIP_API double slip_entity_number(const SlipWorld *world, SlipHandle entity, const char *key);
SLIP_API const char *slip_entity_text(const SlipWorld *world, SlipHandle entity, const char *key);

/* These act at once, and do nothing with a stale handle. */
SLIP_API void slip_entity_set_center(SlipWorld *world, SlipHandle entity, SlipPoint center);
SLIP_API void slip_entity_set_velocity(SlipWorld *world, SlipHandle entity, SlipPoint velocity);
SLIP_API void slip_entity_set_look(SlipWorld *world, SlipHandle entity, SlipPose pose, bool left);
SLIP_API void slip_entity_damage(SlipWorld *world, SlipHandle entity, int amount);

/* From the world's seeded generator: at least 0, and below 1. */
SLIP_API double slip_world_random(SlipWorld *world);

/* The unit vector at an angle, in turns clockwise from the right. Unlike libm's sine and cosine,
 * it is the same on every machine. */
SLIP_API SlipPoint slip_direction(double turns);

SLIP_END_DECLS
