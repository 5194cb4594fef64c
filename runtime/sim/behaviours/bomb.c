/* Lies still until it is picked up. Thrown, it counts as a shot, and leaves its companion. */
#include "sim/behaviours/behaviour.h"
#include "sim/world/mover.h"
#include "sim/world/tick.h"

/* The share of its speed that it keeps when it bounces. */
#define BOUNCE 0.3

/* Tiles a second, squared. */
#define ROLLING_FRICTION 40.0

typedef struct {
    double speed, lift, gravity, fuse;
} Bomb;

static const SlipField FIELDS[] = {
    SLIP_SPEED_FIELD(Bomb, "11"),
    {
        .key = "lift",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Bomb, lift),
        .preset = "11",
        .max = 1000,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .label = N_("Lift"),
        .help = N_("How fast it rises as it is thrown"),
    },
    {
        .key = "gravity",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Bomb, gravity),
        .preset = "40",
        .max = 10000,
        .unit = SLIP_UNIT_TILES_PER_SECOND_SQUARED,
        .label = N_("Gravity"),
        .help = N_("How quickly it falls"),
    },
    {
        .key = "fuse",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Bomb, fuse),
        .preset = "1",
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Fuse"),
        .help = N_("How long after the throw it goes off, unless it hits an enemy first"),
    },
};

static bool is_thrown(const SlipBody *body)
{
    return body->category != SLIP_CATEGORY_PICKUP;
}

static bool has_weight(const SlipWorld *world)
{
    return world->level->traits->has_gravity;
}

static void start(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Bomb *bomb = fields;
    body->velocity = slip_scale(body->velocity, bomb->speed);
    if (is_thrown(body) && has_weight(world))
        body->velocity.y -= bomb->lift;
}

static void tumble(SlipWorld *world, SlipBody *body, const Bomb *bomb)
{
    double stride = body->velocity.x * SLIP_TICK_SECONDS;
    double reach = 2 * fabs(stride) + slip_fall_reach(body, bomb->gravity);
    SlipMover mover = slip_mover_begin(world, body, reach, SLIP_DEFAULT_MAX_SLOPE);
    stride *= mover.pace;
    if (!slip_mover_go_across(&mover, stride))
        body->velocity.x *= -BOUNCE;
    slip_mover_fall(&mover, bomb->gravity, stride);
    if (body->grounded)
        body->velocity.x = slip_approach(
            body->velocity.x, 0, mover.floor->friction * ROLLING_FRICTION * SLIP_TICK_SECONDS);
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Bomb *bomb = fields;
    if (!is_thrown(body)) {
        slip_body_drift(world, body, fields);
        return;
    }
    if (has_weight(world))
        tumble(world, body, bomb);
    else
        slip_shot_fly(world, body, false);
    if (slip_body_age(world, body) >= slip_ticks(bomb->fuse))
        slip_body_spend(world, body);
}

static bool collect(SlipWorld *world, const SlipBody *body, SlipBody *player)
{
    int *item = &world->state->player.item;
    if (*item != SLIP_NONE)
        return false;
    *item = (int)body->kit;
    return true;
}

const SlipBehaviour slip_bomb_behaviour = {
    .schema =
        {
            .name = "bomb",
            .label = N_("Bomb"),
            .help = N_("Is picked up, thrown with the item key, and leaves its companion"),
            SLIP_SCHEMA_OF(Bomb, FIELDS),
        },
    .start = start,
    .step = step,
    .collect = collect,
};
