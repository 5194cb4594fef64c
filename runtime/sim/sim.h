/* What Slipway's own programs need of the simulation beyond its public API. */
#pragma once

#include "base/files.h"
#include "base/problems.h"
#include "game/project.h"
#include "schema/fields.h"

#include <slipway/slipway.h>

typedef struct SlipDesign SlipDesign;

/* slip_game_open() for a level or project folder that is read through `files`. */
SlipGame *slip_game_open_files(SlipFiles *files, const char *path, GError **error);
SlipFiles *slip_game_files(const SlipGame *game);
const SlipProject *slip_game_project(const SlipGame *game);
const char *slip_game_level_path(const SlipGame *game, size_t index);

/* The index of the level at `path`. One that the game lacks is added at its end. */
size_t slip_game_ensure_level(SlipGame *game, const char *path);

/* How many of its levels, from the first, it was opened with. */
size_t slip_game_listed_count(const SlipGame *game);

/* Compiles a design that loaded without errors, and takes it over, also on failure. */
SlipLevel *slip_level_new(SlipDesign *design, GError **error);

/* The map in it is whole: the tiles of chunks are still in their layers. An entity's `type_index`
 * is an index into its types. */
const SlipDesign *slip_level_design(const SlipLevel *level);

/* The schemas of the built-in behaviours, ending with NULL. */
const SlipSchema *const *slip_behaviour_schemas(void);

/* A replay file's contents. */
SlipReplay *slip_replay_parse(GBytes *bytes, const char *path, GError **error);
GBytes *slip_replay_print(const SlipReplay *replay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipArrival, slip_arrival_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipGame, slip_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipLevel, slip_level_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipWorld, slip_world_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipSnapshot, slip_snapshot_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipReplay, slip_replay_free)
