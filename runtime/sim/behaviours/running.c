#include "sim/behaviours/running.h"

#include "sim/behaviours/abilities.h"
#include "sim/behaviours/climbing.h"
#include "sim/behaviours/swimming.h"
#include "sim/world/mover.h"
#include "sim/world/tick.h"

/* How far the mover has to look beyond the step, for corners to dodge. */
#define LOOK_AHEAD 0.5

/* A landing slower than this, in tiles a second, makes no sound. */
#define HARD_LANDING 4.0

static double rising_gravity(const SlipRunner *runner)
{
    return 2 * runner->jump_height / (runner->jump_time * runner->jump_time);
}

static double gravity_on(const SlipBody *body, const SlipRunner *runner)
{
    return rising_gravity(runner) * (body->velocity.y < 0 ? 1 : runner->fall_gravity);
}

static void leap(SlipBody *body, const SlipRunner *runner, double height)
{
    body->velocity.y = -sqrt(2 * rising_gravity(runner) * height);
}

void slip_runner_bounce(SlipWorld *world, SlipBody *body)
{
    const SlipRunner *runner = slip_body_kit(world, body)->fields;
    bool is_jumping = body->buttons & SLIP_INPUT_JUMP;
    leap(body, runner, is_jumping ? runner->jump_height : runner->bounce_height);
    world->state->player.rising = is_jumping;
    world->state->player.carried.y = 0;
    slip_abilities_refill(&world->state->player);
}

SlipPoint slip_runner_effort(const SlipBody *body, const void *fields)
{
    const SlipRunner *runner = fields;
    return (SlipPoint){body->grounded ? slip_pilot_steering(body).x * runner->speed : 0, 0};
}

static double next_speed(const SlipBody *body, const SlipRunner *runner, double grip)
{
    double acceleration = body->grounded ? grip * runner->acceleration : runner->air_acceleration;
    return slip_approach(body->velocity.x, slip_pilot_steering(body).x * runner->speed,
                         acceleration * SLIP_TICK_SECONDS);
}

/* Returns whether it has made a stroke. Letting go of the key cuts none short. */
static bool swim(const SlipMover *mover, const SlipRunner *runner)
{
    SlipWorld *world = mover->world;
    SlipBody *body = mover->body;
    SlipPlayer *player = &world->state->player;
    if (body->in_water && !body->grounded)
        player->carried = (SlipPoint){0, 0};
    bool presses = slip_pilot_pressed(world, body) & SLIP_INPUT_JUMP;
    bool drops = (body->buttons & SLIP_INPUT_DOWN) && slip_mover_stands_on_one_way(mover);
    double height = presses && !drops ? slip_stroke_height(mover, runner->jump_height) : 0;
    if (height == 0)
        return false;
    leap(body, runner, height);
    player->rising = false;
    player->can_jump_until = 0;
    player->wants_jump_until = 0;
    slip_body_emit(world, body, SLIP_EVENT_JUMP);
    return true;
}

static void take_off(const SlipMover *mover, const SlipRunner *runner)
{
    SlipPlayer *player = &mover->world->state->player;
    leap(mover->body, runner, runner->jump_height);
    player->rising = true;
    player->wants_jump_until = 0;
    slip_body_emit(mover->world, mover->body, SLIP_EVENT_JUMP);
}

/* Returns whether it has just jumped. */
static bool jump(SlipMover *mover, const SlipRunner *runner)
{
    SlipWorld *world = mover->world;
    SlipBody *body = mover->body;
    SlipPlayer *player = &world->state->player;
    uint32_t tick = world->state->tick;
    if (world->level->has_surfaces && swim(mover, runner))
        return true;
    if (body->grounded)
        player->can_jump_until = tick + slip_ticks(runner->edge_grace) + 1;
    if (slip_pilot_pressed(world, body) & SLIP_INPUT_JUMP)
        player->wants_jump_until = tick + slip_ticks(runner->landing_grace) + 1;

    if (tick < player->can_jump_until && tick < player->wants_jump_until) {
        player->can_jump_until = 0;
        player->wants_jump_until = 0;
        mover->drops_through =
            (body->buttons & SLIP_INPUT_DOWN) && slip_mover_stands_on_one_way(mover);
        if (!mover->drops_through) {
            take_off(mover, runner);
            return true;
        }
    } else if (tick < player->wants_jump_until &&
               (slip_wall_jump(mover, &runner->abilities, runner->speed) ||
                slip_air_jump(world, body, &runner->abilities))) {
        take_off(mover, runner);
        return true;
    } else if (player->rising && !(body->buttons & SLIP_INPUT_JUMP)) {
        double own = body->velocity.y - player->carried.y;
        if (own < 0)
            body->velocity.y = own * runner->jump_cut + player->carried.y;
        player->rising = false;
    }
    return false;
}

/* In the air it keeps the speed of the chunk or conveyor that it left, so a jump on a deck lands on
 * that spot. The map's sides are walls. */
static double go_across(SlipMover *mover, bool was_carried)
{
    SlipBody *body = mover->body;
    SlipPlayer *player = &mover->world->state->player;
    SlipEdges map = mover->world->level->bounds;
    SlipEdges box = slip_body_edges(body);
    double wanted = (body->velocity.x + (was_carried ? 0 : player->carried.x)) * mover->pace *
                    SLIP_TICK_SECONDS;
    double stride = MAX(MIN(wanted, map.right - box.right), map.left - box.left);
    if (!slip_mover_run_across(mover, stride) || stride != wanted) {
        body->velocity.x = 0;
        player->carried.x = 0;
    }
    return stride;
}

/* A lift that sinks takes nothing from a jump. */
static void take_floor_velocity(const SlipMover *mover)
{
    SlipPoint velocity = slip_mover_floor_velocity(mover);
    mover->world->state->player.carried = (SlipPoint){velocity.x, MIN(velocity.y, 0)};
}

/* No key changes how high it goes. */
static void take_bounce(const SlipMover *mover)
{
    SlipPlayer *player = &mover->world->state->player;
    player->carried = (SlipPoint){mover->bounce_drift, 0};
    player->rising = false;
    player->climbing = false;
    player->can_jump_until = 0;
    player->wants_jump_until = 0;
    slip_body_emit(mover->world, mover->body, SLIP_EVENT_JUMP);
}

static void come_down(SlipMover *mover, const SlipRunner *runner, double stride)
{
    SlipWorld *world = mover->world;
    SlipBody *body = mover->body;
    SlipPlayer *player = &world->state->player;
    double speed = body->velocity.y;
    if (speed < 0)
        slip_mover_dodge_corner(mover, -speed * SLIP_TICK_SECONDS);
    slip_mover_fall(mover, gravity_on(body, runner), stride);
    if (!body->grounded)
        return;

    take_floor_velocity(mover);
    player->rising = false;
    if (speed >= HARD_LANDING)
        slip_body_emit(world, body, SLIP_EVENT_LAND);
}

static SlipPose pose_of(const SlipWorld *world, const SlipBody *body)
{
    if (body->grounded)
        return body->velocity.x != 0 ? SLIP_POSE_WALK : SLIP_POSE_IDLE;
    if (world->state->player.climbing)
        return SLIP_POSE_CLIMB;
    if (body->in_water)
        return SLIP_POSE_SWIM;
    return body->velocity.y < 0 ? SLIP_POSE_JUMP : SLIP_POSE_FALL;
}

static SlipMover begin_move(SlipWorld *world, SlipBody *body, const SlipRunner *runner)
{
    SlipPoint carried = world->state->player.carried;
    double fastest = fabs(next_speed(body, runner, 1)) + fabs(carried.x) + fabs(carried.y) +
                     2 * runner->jump_height / runner->jump_time;
    if (world->level->has_surfaces)
        fastest += fabs(body->velocity.x) + runner->speed + runner->climb_speed;
    double reach =
        2 * fastest * SLIP_TICK_SECONDS + slip_fall_reach(body, gravity_on(body, runner));
    SlipMover mover = slip_mover_begin(world, body, reach + LOOK_AHEAD, runner->max_slope);
    mover.rising_gravity = rising_gravity(runner);
    return mover;
}

static void run_and_jump(SlipMover *mover, const SlipRunner *runner, bool was_carried)
{
    SlipBody *body = mover->body;
    double pushing = mover->world->pushing;
    if (pushing != 0)
        body->velocity.x = pushing / mover->pace;
    else if (!slip_is_kicking_off(mover->world))
        body->velocity.x = next_speed(body, runner, mover->grip);
    slip_wall_slide(mover, &runner->abilities);
    bool has_jumped = jump(mover, runner);
    come_down(mover, runner, go_across(mover, was_carried || mover->floor->conveyor != 0));

    /* A lift's speed counts from the next tick, since the lift has carried it through this one. */
    if (has_jumped && body->velocity.y < 0 && !mover->bounced)
        body->velocity.y += mover->world->state->player.carried.y;
}

/* It keeps to the ground while there is any, and otherwise to its height. */
static void dash(SlipMover *mover, const SlipRunner *runner, bool was_carried)
{
    SlipBody *body = mover->body;
    if (body->grounded)
        mover->world->state->player.can_jump_until =
            mover->world->state->tick + slip_ticks(runner->edge_grace) + 1;
    slip_mover_fall(mover, 0, go_across(mover, was_carried || mover->floor->conveyor != 0));
    slip_dash_end(mover, runner->speed);
}

void slip_runner_step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const SlipRunner *runner = fields;
    if (body->maker != SLIP_MAKER_PLAYER)
        return;

    double steering = slip_pilot_steering(body).x;
    if (steering != 0 && !slip_is_kicking_off(world))
        body->left = steering < 0;
    bool dashes = slip_dash_begin(world, body, &runner->abilities, runner->speed);
    bool was_carried = body->carrier != SLIP_NO_SLOT;
    SlipMover mover = begin_move(world, body, runner);
    if (dashes)
        dash(&mover, runner, was_carried);
    else if (world->level->has_surfaces && slip_climb(&mover, runner->climb_speed))
        take_floor_velocity(&mover);
    else
        run_and_jump(&mover, runner, was_carried);
    if (mover.bounced)
        take_bounce(&mover);
    if (body->grounded || body->in_water || mover.bounced || world->state->player.climbing)
        slip_abilities_refill(&world->state->player);

    slip_body_set_pose(world, body, pose_of(world, body));
    if (mover.crushed)
        slip_body_hurt(world, body, SLIP_CRUSH_DAMAGE);
    slip_pilot_use_weapons(world, body, (SlipPoint){body->left ? -1 : 1, 0});
}
