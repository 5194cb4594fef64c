/* What each of the player's screens offers. */
#pragma once

#include "player/player.h"

#define PLAYER_MOST_ITEMS 6

/* One of `choose`, `volume` and `toggle` is set. The last two point into the player's settings. */
typedef struct {
    const char *label; /* translated */
    void (*choose)(Player *player);
    int *volume;
    bool *toggle;
} PlayerItem;

typedef struct {
    PlayerItem items[PLAYER_MOST_ITEMS];
    int count;
} PlayerMenu;

/* Of the top page. Play has no items, and nor has the level select, whose cards take their place.
 */
PlayerMenu player_menu(Player *player);
