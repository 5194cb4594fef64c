/* A game: a list of levels, opened from a pack, a project folder or a single level.
 *
 * Strings are borrowed from the game. Levels count from 0. */
#pragma once

#include <slipway/error.h>

SLIP_BEGIN_DECLS

typedef struct SlipGame SlipGame;
typedef struct SlipLevel SlipLevel;

/* A level's path gives a game of that level alone, with the entity types and pools of the nearest
 * slipway.json above it. */
SLIP_FULL_API SlipGame *slip_game_open(const char *path, SlipError **error);
SLIP_FULL_API void slip_game_free(SlipGame *game);

SLIP_FULL_API const char *slip_game_title(const SlipGame *game);
SLIP_FULL_API size_t slip_game_level_count(const SlipGame *game);

/* The level's file name, without folder or extension. */
SLIP_FULL_API const char *slip_game_level_name(const SlipGame *game, size_t index);

/* Reads a level with all that it refers to. The level may outlive the game. */
SLIP_FULL_API SlipLevel *slip_game_load_level(const SlipGame *game, size_t index,
                                              SlipError **error);

SLIP_END_DECLS
