/* What a level's Mode means. Everything else reads these traits, and never the mode itself. */
#pragma once

#include <slipway/types.h>

typedef struct {
    const char *player_type; /* the entity type that a PlayerStart spawns */
    bool has_gravity;        /* the player needs ground, and what is thrown falls */

    /* The view moves at the level's scroll speed, and the player and the enemies fly along in it.
     * Otherwise it follows the player. */
    bool scrolls;

    bool always_shows_missiles; /* the HUD counts them even when there are none */
} SlipModeTraits;

/* What has no collision is then the floor, and everything stands on it. */
static inline bool slip_mode_is_seen_from_above(const SlipModeTraits *mode)
{
    return !mode->has_gravity && !mode->scrolls;
}

/* NULL for a number that is no mode. */
const SlipModeTraits *slip_mode_traits(SlipMode mode);

/* The first mode in which things fall, or in which they do not. */
SlipMode slip_mode_with_gravity(bool has_gravity);
