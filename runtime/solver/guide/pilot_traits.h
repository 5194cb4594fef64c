/* What the search knows of how the level's player moves. */
#pragma once

#include "solver/guide/kits.h"

#include <glib.h>

typedef struct {
    /* One of these holds. */
    bool falls;        /* it runs and jumps */
    bool flies;        /* it is a ship */
    bool walks_freely; /* it is seen from above */

    double speed; /* tiles a second */
    double height;
    double jump_height, jump_time;
    double jump_length; /* of a full jump at full speed, on the flat */
    double range;       /* of its shots; 0 if it has no gun */
    int lives, hit_points, damage;
    SlipPoint line_of_fire; /* of a ship: a unit vector */
    bool can_shrink;        /* the level has something that makes it smaller */

    /* Its abilities, which it may have to find. */
    int air_jumps;
    bool jumps_off_walls;
    double dash;
} SlipPilotTraits;

static inline SlipPoint slip_line_of_fire(SlipPoint scroll)
{
    return slip_is_zero(scroll) ? (SlipPoint){0, -1} : slip_with_length(scroll, 1);
}

/* With one of the player's kits, and no abilities. */
SlipPilotTraits slip_pilot_traits(const SlipLevel *level, uint32_t kit);

typedef enum {
    SLIP_ABILITY_AIR_JUMPS,
    SLIP_ABILITY_WALL_JUMP,
    SLIP_ABILITY_DASH,
    SLIP_ABILITY_COUNT,
} SlipAbility;

/* The key of its field. */
const char *slip_ability_key(SlipAbility ability);

/* SLIP_NO_EXPRESSION if the kit has no such field. */
SlipExpressionId slip_ability_expression(const SlipKit *kit, SlipAbility ability);

void slip_pilot_give(SlipPilotTraits *pilot, SlipAbility ability, double value);
