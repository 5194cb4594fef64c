/* A runner's abilities: air jumps, wall jumps and the dash. Each is an expression, which is worked
 * out when the player tries it, so that a variable can give or take it at any time. */
#pragma once

#include "sim/world/behaviour.h"
#include "sim/world/mover.h"

/* Its record has them as `abilities`. */
#define SLIP_ABILITY_FIELDS(Record)                                                                \
    {                                                                                              \
        .key = "airJumps",                                                                         \
        .kind = SLIP_FIELD_EXPRESSION,                                                             \
        .offset = offsetof(Record, abilities.air_jumps),                                           \
        .preset = "0",                                                                             \
        .max = 1000,                                                                               \
        .label = N_("Air jumps"),                                                                  \
        .help = N_("How many more times it can jump before it lands"),                             \
    },                                                                                             \
        {                                                                                          \
            .key = "wallJump",                                                                     \
            .kind = SLIP_FIELD_EXPRESSION,                                                         \
            .offset = offsetof(Record, abilities.wall_jump),                                       \
            .preset = "false",                                                                     \
            .max = 1,                                                                              \
            .label = N_("Wall jump"),                                                              \
            .help = N_("Whether it slides down walls, and can jump off them"),                     \
        },                                                                                         \
    {                                                                                              \
        .key = "dash", .kind = SLIP_FIELD_EXPRESSION, .offset = offsetof(Record, abilities.dash),  \
        .preset = "0", .max = SLIP_LONGEST_DASH, .unit = SLIP_UNIT_TILES, .label = N_("Dash"),     \
        .help = N_("How far the dash key throws it the way that it faces"),                        \
    }

#define SLIP_LONGEST_DASH 100

/* On the ground, a ladder or a spring, in water and after a stomp, it has them all again. */
static inline void slip_abilities_refill(SlipPlayer *player)
{
    player->air_jumps = 0;
    player->has_dashed = false;
    player->kicked_until = 0;
}

/* air_jump.c: uses one up, if the key has just been pressed and one is left. */
bool slip_air_jump(SlipWorld *world, const SlipBody *body, const SlipAbilities *abilities);

/* wall_jump.c. The first kicks a body that is beside a wall away from it at `speed`. For a moment
 * after that it cannot steer. The second brakes the fall of one that presses against a wall. */
bool slip_wall_jump(const SlipMover *mover, const SlipAbilities *abilities, double speed);
void slip_wall_slide(const SlipMover *mover, const SlipAbilities *abilities);

static inline bool slip_is_kicking_off(const SlipWorld *world)
{
    return world->state->tick < world->state->player.kicked_until;
}

/* dash.c. The first comes before the move: it starts or ends a dash as the buttons say, and returns
 * whether one is under way. The velocity across is then that of the dash. The second comes after
 * the move. `speed` is that of running. */
bool slip_dash_begin(SlipWorld *world, SlipBody *body, const SlipAbilities *abilities,
                     double speed);
void slip_dash_end(const SlipMover *mover, double speed);
