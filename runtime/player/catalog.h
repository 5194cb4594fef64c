/* What the level select shows of each level. Reading a level takes a while, so cards are filled in
 * one at a time. A catalog borrows its game. */
#pragma once

#include "sim/sim.h"

#include <slipway/sdl.h>

#define PLAYER_THUMBNAIL_WIDTH 320
#define PLAYER_THUMBNAIL_HEIGHT 180

typedef struct {
    char *name;
    bool is_filled;
    SlipPixels thumbnail; /* has no data until it is filled, nor when the level does not load */
    uint64_t hash;
} PlayerCard;

typedef struct {
    const SlipGame *game;
    PlayerCard *cards;
    size_t count;
} PlayerCatalog;

void player_catalog_init(PlayerCatalog *catalog, const SlipGame *game);
void player_catalog_clear(PlayerCatalog *catalog);

/* Adds a card for each level that the game has gained. */
void player_catalog_update(PlayerCatalog *catalog);

/* Fills the first empty card among `count` from `first`. False when none was left. */
bool player_catalog_fill(PlayerCatalog *catalog, size_t first, size_t count);
