/* Jumps along, and turns at walls and edges. */
#include "sim/behaviours/behaviour.h"
#include "sim/world/mover.h"
#include "sim/world/tick.h"

/* It jumps down a step of this height, in tiles, but no deeper one. */
#define LONGEST_DROP 1.25

typedef struct {
    double interval, speed, jump_height, gravity, fire_interval;
    bool left, turns_at_edges, aims;
} Hopper;

static const SlipField FIELDS[] = {
    {
        .key = "interval",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Hopper, interval),
        .preset = "1",
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Interval"),
        .help = N_("The time from one jump to the next, if it has landed by then"),
    },
    SLIP_SPEED_FIELD(Hopper, "4"),
    {
        .key = "jumpHeight",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Hopper, jump_height),
        .preset = "1.5",
        .min = 0.1,
        .max = 100,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Jump height"),
        .help = N_("How high it jumps"),
    },
    SLIP_LEFT_FIELD(Hopper, "true"),
    {
        .key = "turnsAtEdges",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(Hopper, turns_at_edges),
        .preset = "true",
        .label = N_("Turns at edges"),
        .help = N_("Whether it turns back from a jump that would end in a pit"),
    },
    SLIP_GRAVITY_FIELD(Hopper),
    SLIP_FIRE_INTERVAL_FIELD(Hopper),
    SLIP_AIMS_FIELD(Hopper),
};

static double leap_speed(const Hopper *hopper)
{
    return sqrt(2 * hopper->gravity * hopper->jump_height);
}

/* Seconds, on level ground. */
static double flight_time(const Hopper *hopper)
{
    return hopper->gravity > 0 ? 2 * leap_speed(hopper) / hopper->gravity : 0;
}

static uint32_t since_hop(const SlipWorld *world, const SlipBody *body)
{
    return slip_body_age(world, body) - body->dive_tick;
}

static void hop(SlipWorld *world, SlipBody *body)
{
    body->dive_tick = slip_body_age(world, body);
    slip_body_emit(world, body, SLIP_EVENT_JUMP);
}

/* Whether there is something under its middle where a jump would end. */
static bool can_land(SlipWorld *world, const SlipBody *body, const Hopper *hopper, double speed)
{
    double x = body->center.x + speed * flight_time(hopper);
    double feet = slip_body_edges(body).bottom;
    SlipEdges spot = {x - 2 * SLIP_CONTACT, feet - hopper->jump_height, x + 2 * SLIP_CONTACT,
                      feet + LONGEST_DROP};
    SlipNearSolids solids = slip_solids_gather(world, body, spot);
    for (uint32_t i = 0; i < solids.count; i++) {
        const SlipTerrainPiece *piece = &solids.items[i].piece;
        if (slip_collision_bears_weight(piece->collision) && slip_piece_overlaps(piece, spot))
            return true;
    }
    return false;
}

/* With a pit on both sides it jumps on the spot. */
static double choose_speed(SlipWorld *world, SlipBody *body, const Hopper *hopper)
{
    double speed = body->left ? -hopper->speed : hopper->speed;
    if (!hopper->turns_at_edges || can_land(world, body, hopper, speed))
        return speed;
    if (!can_land(world, body, hopper, -speed))
        return 0;
    body->left = !body->left;
    return -speed;
}

/* In the air it keeps the speed of the chunk that it left, unless it is that chunk's rider. */
static void take_off(SlipWorld *world, SlipBody *body, const Hopper *hopper)
{
    const SlipBody *carrier =
        body->maker == SLIP_MAKER_RIDER ? NULL : slip_body_carrier(world, body);
    body->velocity.x = choose_speed(world, body, hopper) + (carrier ? carrier->velocity.x : 0);
    body->velocity.y = -leap_speed(hopper);
    body->carrier = SLIP_NO_SLOT;
    hop(world, body);
}

/* It presses on against a wall as it rises, which gets it up a step. */
static void jump_along(SlipWorld *world, SlipBody *body, const Hopper *hopper)
{
    if (body->grounded && since_hop(world, body) >= slip_ticks(hopper->interval))
        take_off(world, body, hopper);

    double stride = body->velocity.x * SLIP_TICK_SECONDS;
    double reach = 2 * fabs(stride) + slip_fall_reach(body, hopper->gravity);
    SlipMover mover = slip_mover_begin(world, body, reach, SLIP_DEFAULT_MAX_SLOPE);
    if (!slip_mover_go_across(&mover, mover.pace * stride) && body->velocity.y >= 0) {
        body->left = stride > 0;
        body->velocity.x = 0;
    }
    slip_mover_fall(&mover, hopper->gravity, 0);
    if (body->grounded)
        body->velocity.x = 0;

    SlipPose in_air = body->velocity.y < 0 ? SLIP_POSE_JUMP : SLIP_POSE_FALL;
    slip_body_set_pose(world, body, body->grounded ? SLIP_POSE_IDLE : in_air);
    if (mover.crushed)
        slip_body_hurt(world, body, SLIP_CRUSH_DAMAGE);
}

/* Seen from above, a jump is a spurt that takes as long. */
static void spurt_along(SlipWorld *world, SlipBody *body, const Hopper *hopper)
{
    bool is_in_air =
        body->dive_tick > 0 && since_hop(world, body) < slip_ticks(flight_time(hopper));
    if (!is_in_air && since_hop(world, body) >= slip_ticks(hopper->interval)) {
        hop(world, body);
        is_in_air = true;
    }
    slip_body_set_pose(world, body, is_in_air ? SLIP_POSE_JUMP : SLIP_POSE_IDLE);
    slip_body_patrol(world, body, is_in_air ? hopper->speed * SLIP_TICK_SECONDS : 0);
}

static void start(SlipWorld *world, SlipBody *body, const void *fields)
{
    body->velocity = (SlipPoint){0, 0};
    body->dive_tick = 0;
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Hopper *hopper = fields;
    if (world->level->traits->is_overhead)
        spurt_along(world, body, hopper);
    else
        jump_along(world, body, hopper);
    slip_body_fire_ahead(world, body, hopper->fire_interval, hopper->aims);
}

static bool fires(const void *fields)
{
    return ((const Hopper *)fields)->fire_interval > 0;
}

const SlipBehaviour slip_hopper_behaviour = {
    .schema =
        {
            .name = "hopper",
            .label = N_("Hopper"),
            .help = N_("Jumps along, and turns at walls and edges"),
            SLIP_SCHEMA_OF(Hopper, FIELDS),
        },
    .start = start,
    .step = step,
    .fires = fires,
    .walks = true,
};
