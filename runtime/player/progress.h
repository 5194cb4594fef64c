/* Which levels of a game have been won and how well, how each was entered, and where the game goes
 * on: a file in slipway/progress among the user's data.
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
PlayerProgress *player_progress_new(SlipGame *game);
void player_progress_free(PlayerProgress *progress);

const char *player_progress_path(const PlayerProgress *progress);

/* Adds what the file holds. The game gains the levels off its list that the player has found. */
bool player_progress_load(PlayerProgress *progress, GError **error);

/* Keeps what another window has saved meanwhile, and refuses to replace a file that cannot be
 * read. */
bool player_progress_save(PlayerProgress *progress, GError **error);

bool player_progress_is_won(const PlayerProgress *progress, size_t level);

/* The first level is open, and so is any that is won, or that a win has led to. */
bool player_progress_is_open(const PlayerProgress *progress, size_t level);

/* False when the level was never won, or only when it played differently than with `hash`. */
bool player_progress_best(const PlayerProgress *progress, size_t level, uint64_t hash,
                          PlayerBest *best);

/* How a level begins when it is chosen: as it was last entered. It is borrowed, and may be NULL. */
const SlipArrival *player_progress_arrival(const PlayerProgress *progress, size_t level);

/* A level, and how it begins. */
typedef struct {
    size_t level;
    const SlipArrival *arrival; /* borrowed, or NULL */
} PlayerStop;

/* Where the game goes on: where the player's way through it has led, or else at the first open
 * level that is not won, or else at its very start. */
PlayerStop player_progress_resume(const PlayerProgress *progress);

/* Notes a run of a level that was won in its latest tick. To play an old level again is a side
 * trip, which takes nothing from the way through the game. */
void player_progress_add_win(PlayerProgress *progress, size_t level, const SlipWorld *won);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayerProgress, player_progress_free)
