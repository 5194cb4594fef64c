#include "solver/guide/pilot_traits.h"

#include "sim/world/behaviour.h"

/* Keeps the search's arithmetic finite for a player that cannot move. */
#define SLOWEST 0.1

/* In tiles. What is farther may be out of view. */
#define LONGEST_RANGE 18.0

#define MOST_AIR_JUMPS 20

static double number_of(const SlipKit *kit, const char *key)
{
    return fmax(slip_kit_number(kit, key, 0), SLOWEST);
}

static bool shrinks_player(const SlipLevel *level, uint32_t index)
{
    const SlipKit *kit = slip_kit(level, index);
    return kit->behaviour->player_scale && kit->behaviour->player_scale(kit->fields) < 1;
}

static bool has_shrinker(const SlipLevel *level)
{
    for (guint i = 0; i < level->placements.count; i++) {
        if (shrinks_player(level, slip_placement_plan(level, i)->kit))
            return true;
    }
    for (guint i = 0; i < level->spawners.count; i++) {
        if (shrinks_player(level, slip_spawner_plan(level, i)->kit))
            return true;
    }
    return false;
}

static void add_gun(SlipPilotTraits *traits, const SlipKit *shot)
{
    double speed = shot->behaviour->flight_speed ? shot->behaviour->flight_speed(shot->fields) : 0;
    traits->range = CLAMP(speed * slip_seconds(shot->lifetime), 1, LONGEST_RANGE);
    traits->damage = MAX(shot->damage, 1);
}

SlipPilotTraits slip_pilot_traits(const SlipLevel *level, uint32_t kit)
{
    const SlipKit *own = slip_kit(level, kit);
    SlipPilotTraits traits = {
        .falls = !own->behaviour->flies,
        .flies = own->behaviour->flies && !own->behaviour->walks_eight_ways,
        .walks_freely = own->behaviour->walks_eight_ways,
        .speed = number_of(own, "speed"),
        .height = 2 * own->half.y,
        .jump_height = number_of(own, "jumpHeight"),
        .jump_time = number_of(own, "jumpTime"),
        .lives = slip_pilot_fields(own)->lives,
        .hit_points = MAX(own->hit_points, 1),
        .damage = MAX(own->damage, 1),
        .line_of_fire = slip_line_of_fire(level->scroll),
        .can_shrink = has_shrinker(level),
    };
    traits.jump_length = 2 * traits.speed * traits.jump_time;
    if (own->ammunition != SLIP_NONE)
        add_gun(&traits, slip_kit(level, own->ammunition));
    return traits;
}

const char *slip_ability_key(SlipAbility ability)
{
    static const char *const keys[SLIP_ABILITY_COUNT] = {"airJumps", "wallJump", "dash"};
    return keys[ability];
}

SlipExpressionId slip_ability_expression(const SlipKit *kit, SlipAbility ability)
{
    if (!kit->behaviour->abilities)
        return SLIP_NO_EXPRESSION;
    const SlipAbilities *all = kit->behaviour->abilities(kit->fields);
    const SlipExpressionField fields[SLIP_ABILITY_COUNT] = {all->air_jumps, all->wall_jump,
                                                            all->dash};
    return fields[ability].compiled;
}

void slip_pilot_give(SlipPilotTraits *pilot, SlipAbility ability, double value)
{
    if (ability == SLIP_ABILITY_AIR_JUMPS)
        pilot->air_jumps = (int)CLAMP(value, 0, MOST_AIR_JUMPS);
    else if (ability == SLIP_ABILITY_WALL_JUMP)
        pilot->jumps_off_walls = value != 0;
    else
        pilot->dash = CLAMP(value, 0, G_MAXUINT8);
}
