/* dash: a level rush of a set length, which a wall or a jump cuts short. */
#include "sim/behaviours/abilities.h"
#include "sim/behaviours/pilot.h"
#include "sim/world/variables.h"

/* It is this many times as fast as running, and at least this many tiles a second. */
#define TIMES_RUNNING 3
#define LEAST_SPEED 24.0

/* From the end of one to the start of the next. */
#define REST_TICKS 18

static void start(SlipWorld *world, const SlipBody *body, const SlipAbilities *abilities)
{
    SlipPlayer *player = &world->state->player;
    double length = slip_evaluate(world, abilities->dash.compiled, body);
    if (length <= 0 || player->has_dashed || world->state->tick < player->dash_rests_until)
        return;
    player->dash_left = (body->left ? -1 : 1) * MIN(length, SLIP_LONGEST_DASH);
    player->has_dashed = true;
    player->rising = false;
    player->climbing = false;
    player->kicked_until = 0;
    player->wants_jump_until = 0;
    player->carried.y = 0;
}

static void stop(SlipWorld *world, SlipBody *body, double speed)
{
    world->state->player.dash_left = 0;
    world->state->player.dash_rests_until = world->state->tick + REST_TICKS;
    body->velocity.x = slip_pilot_steering(body).x * speed;
}

bool slip_dash_begin(SlipWorld *world, SlipBody *body, const SlipAbilities *abilities, double speed)
{
    SlipPlayer *player = &world->state->player;
    SlipInput pressed = slip_pilot_pressed(world, body);
    if (player->dash_left == 0 && (pressed & SLIP_INPUT_DASH))
        start(world, body, abilities);
    else if (player->dash_left != 0 && (pressed & SLIP_INPUT_JUMP))
        stop(world, body, speed);
    if (player->dash_left == 0)
        return false;

    double fastest = MAX(TIMES_RUNNING * speed, LEAST_SPEED);
    body->velocity =
        (SlipPoint){CLAMP(player->dash_left * SLIP_TICKS_PER_SECOND, -fastest, fastest), 0};
    body->left = player->dash_left < 0;
    return true;
}

void slip_dash_end(const SlipMover *mover, double speed)
{
    SlipBody *body = mover->body;
    SlipPlayer *player = &mover->world->state->player;
    player->dash_left -= body->velocity.x * mover->pace * SLIP_TICK_SECONDS;
    if (body->velocity.x == 0 || mover->bounced || fabs(player->dash_left) <= SLIP_CONTACT)
        stop(mover->world, body, speed);
}
