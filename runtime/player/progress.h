/* Which levels of a game have been won, and how well: a file in slipway/progress among the user's
 * data.
 *
 * A game is known by its title and author, so a pack keeps its progress when it is moved or a new
 * release replaces it. A level is known by its path in the project. Progress borrows its game. */
#pragma once

#include "sim/sim.h"

typedef struct PlayerProgress PlayerProgress;

/* The shortest time and the highest score, which may come from different runs. */
typedef struct {
    int ticks, score;
} PlayerBest;

/* With nothing won, until it is loaded. */
PlayerProgress *player_progress_new(const SlipGame *game);
void player_progress_free(PlayerProgress *progress);

const char *player_progress_path(const PlayerProgress *progress);

/* Adds what the file holds. */
bool player_progress_load(PlayerProgress *progress, GError **error);

/* Keeps what another window has saved meanwhile, and refuses to replace a file that cannot be
 * read. */
bool player_progress_save(PlayerProgress *progress, GError **error);

bool player_progress_is_won(const PlayerProgress *progress, size_t level);

/* The first level is open, and so is any that is won or follows one that is. */
bool player_progress_is_open(const PlayerProgress *progress, size_t level);

/* False when the level was never won, or only when it played differently than with `hash`. */
bool player_progress_best(const PlayerProgress *progress, size_t level, uint64_t hash,
                          PlayerBest *best);

void player_progress_add_win(PlayerProgress *progress, size_t level, uint64_t hash, PlayerBest run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayerProgress, player_progress_free)
