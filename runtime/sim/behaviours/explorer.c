/* The player of a top-down level. */
#include "sim/behaviours/pilot.h"
#include "sim/world/mover.h"
#include "sim/world/tick.h"

/* How far the mover has to look beyond the step, for corners to go round. */
#define LOOK_AHEAD 0.6

typedef struct {
    SlipPilotFields pilot;
    double speed, acceleration;
} Explorer;

static const SlipField FIELDS[] = {
    SLIP_SPEED_FIELD(Explorer, "7"),
    {
        .key = "acceleration",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Explorer, acceleration),
        .preset = "140",
        .min = 1,
        .max = 10000,
        .unit = SLIP_UNIT_TILES_PER_SECOND_SQUARED,
        .label = N_("Acceleration"),
        .help = N_("How quickly it starts, stops and turns"),
    },
    SLIP_PILOT_FIELDS,
};

static SlipPoint effort(const SlipBody *body, const void *fields)
{
    const Explorer *explorer = fields;
    return slip_with_length(slip_pilot_steering(body), explorer->speed);
}

static SlipPoint approach(SlipPoint velocity, SlipPoint wanted, double change)
{
    SlipPoint gap = slip_subtract(wanted, velocity);
    return slip_length(gap) <= change ? wanted : slip_add(velocity, slip_with_length(gap, change));
}

static SlipPose pose_of(SlipPoint facing, bool walks)
{
    if (facing.x != 0)
        return walks ? SLIP_POSE_WALK : SLIP_POSE_IDLE;
    if (facing.y < 0)
        return walks ? SLIP_POSE_WALK_UP : SLIP_POSE_IDLE_UP;
    return walks ? SLIP_POSE_WALK_DOWN : SLIP_POSE_IDLE_DOWN;
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Explorer *explorer = fields;
    if (body->maker != SLIP_MAKER_PLAYER)
        return;

    SlipPoint *facing = &world->state->player.facing;
    SlipPoint steering = slip_pilot_steering(body);
    if (!slip_is_zero(steering))
        *facing = slip_with_length(steering, 1);
    if (slip_is_zero(*facing))
        facing->x = body->left ? -1 : 1;
    if (steering.x != 0)
        body->left = steering.x < 0;

    double fastest = MAX(slip_length(body->velocity), explorer->speed);
    SlipMover mover = slip_mover_begin(world, body, fastest * SLIP_TICK_SECONDS + LOOK_AHEAD,
                                       SLIP_DEFAULT_MAX_SLOPE);
    body->velocity = approach(body->velocity, effort(body, fields),
                              mover.grip * explorer->acceleration * SLIP_TICK_SECONDS);
    slip_mover_slide(&mover, slip_scale(body->velocity, mover.pace * SLIP_TICK_SECONDS));

    slip_body_set_pose(world, body, pose_of(*facing, !slip_is_zero(steering)));
    if (mover.crushed)
        slip_body_hurt(world, body, SLIP_CRUSH_DAMAGE);
    slip_pilot_use_weapons(world, body, *facing);
}

const SlipBehaviour slip_explorer_behaviour = {
    .schema =
        {
            .name = "explorer",
            .label = N_("Explorer"),
            .help =
                N_("The player of a top-down level: walks eight ways, and fires the way it faces"),
            SLIP_SCHEMA_OF(Explorer, FIELDS),
        },
    .step = step,
    .effort = effort,
    .is_piloted = true,
    .flies = true,
    .walks_eight_ways = true,
};
