/* Choosing in the player's menus, with the game's own buttons or with the mouse. */
#pragma once

#include "player/player.h"

/* One tick of a menu. `pressed` holds the buttons that have just gone down: directions move, jump
 * chooses, and the item button goes back. */
void player_navigate(Player *player, SlipInput pressed);

/* Acts on the chosen item, as Enter does. */
void player_choose(Player *player);

/* The mouse, in the units of widgets.h. */
void player_point(Player *player, SlipPoint point, bool clicks);
