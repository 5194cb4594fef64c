/* What a level's Mode means. Everything else reads these traits, and never the mode itself. */
#pragma once

#include <slipway/types.h>

typedef struct {
    const char *player_type; /* the entity type that a PlayerStart spawns */
    bool has_gravity;        /* the player needs ground, and what is thrown falls */

    /* The view moves at the level's scroll speed, and the player and the enemies fly along in it.
     * Otherwise it follows the player. */
    bool scrolls;

    /* The map is seen from above: what has no collision is the floor, and everything stands on it.
     * Its edges are walls. */
    bool is_overhead;

    bool always_shows_missiles; /* the HUD counts them even when there are none */
} SlipModeTraits;

/* NULL for a number that is no mode. */
const SlipModeTraits *slip_mode_traits(SlipMode mode);

/* The first mode that has these traits, of which no mode has both. */
SlipMode slip_mode_for(bool has_gravity, bool is_overhead);
