/* Puts a player in a window, and gives it the keyboard, the controllers, the mouse and the time. */
#pragma once

#include "player/player.h"

typedef struct PlayerLoop PlayerLoop;

/* Opens the window, and borrows the player. */
PlayerLoop *player_loop_new(Player *player, GError **error);
void player_loop_free(PlayerLoop *loop);

/* Takes the waiting events, runs the ticks that are due at `now`, in microseconds, and shows what
 * changed. False when nothing did. */
bool player_loop_turn(PlayerLoop *loop, int64_t now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayerLoop, player_loop_free)
