/* Puts a player in a window, and gives it the keyboard, the controllers, the mouse and the time. */
#pragma once

#include "player/player.h"

/* Returns once the user quits. Fails when there can be no window. */
bool player_run(Player *player, GError **error);
