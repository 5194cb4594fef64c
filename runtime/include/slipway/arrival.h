/* From level to level. An *arrival* says how a run begins: at which of the level's PlayerStarts,
 * and with which values of variables. A level that is won gives the arrival for the next.
 *
 * Wherever an arrival is passed, NULL is the plain one: the first start, and each variable's own
 * start. Names match in any letter case. */
#pragma once

#include <slipway/replay.h>

SLIP_BEGIN_DECLS

typedef struct SlipArrival SlipArrival;

/* `entry` is the name of a PlayerStart. NULL and "" stand for the first. */
SLIP_API SlipArrival *slip_arrival_new(const char *entry);
SLIP_API SlipArrival *slip_arrival_copy(const SlipArrival *arrival); /* NULL for NULL */
SLIP_API void slip_arrival_free(SlipArrival *arrival);

SLIP_API void slip_arrival_set_entry(SlipArrival *arrival, const char *entry);
SLIP_API void slip_arrival_set(SlipArrival *arrival, const char *variable, double value);

/* Names are borrowed from the arrival. Past the last variable they are NULL, and values are 0. */
SLIP_API const char *slip_arrival_entry(const SlipArrival *arrival);
SLIP_API size_t slip_arrival_variable_count(const SlipArrival *arrival);
SLIP_API const char *slip_arrival_variable_name(const SlipArrival *arrival, size_t index);
SLIP_API double slip_arrival_variable_value(const SlipArrival *arrival, size_t index);

/* A level's PlayerStarts, in the order of its map. The name of one that has none is "". */
SLIP_API size_t slip_level_entry_count(const SlipLevel *level);
SLIP_API const char *slip_level_entry_name(const SlipLevel *level, size_t index);
SLIP_API int slip_level_find_entry(const SlipLevel *level, const char *name); /* or SLIP_NONE */

/* slip_world_new() with an arrival, which it copies. An entry that the level lacks counts as its
 * first, and a variable that it lacks is passed over. */
SLIP_API SlipWorld *slip_world_new_at(SlipLevel *level, const SlipWorldOptions *options,
                                      const SlipArrival *arrival);

/* What a world, or a replay's, was made with. A snapshot does not change it. Either may be NULL. */
SLIP_API const SlipArrival *slip_world_arrival(const SlipWorld *world);
SLIP_API const SlipArrival *slip_replay_arrival(const SlipReplay *replay);

/* The level that the goal which won the run leads to, as slipway.json would list it. It is "" for
 * the next in the list, and until the run is won. */
SLIP_API const char *slip_world_next(const SlipWorld *world);

/* The arrival for that level, which the caller frees: the goal's Entry, and the variables that are
 * kept. Ask for it in the tick of the win, since the world goes on. */
SLIP_API SlipArrival *slip_world_departure(const SlipWorld *world);

/* The level of the game that follows `won`, a run of its level `index`, or SLIP_NONE at the end of
 * the game. One that the project does not list is added to the game's levels, after those that it
 * does, so no other thread may use the game meanwhile. */
SLIP_FULL_API int slip_game_next_level(SlipGame *game, size_t index, const SlipWorld *won);

SLIP_END_DECLS
