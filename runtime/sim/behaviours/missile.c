/* A shot that turns toward the nearest living target that it can reach. */
#include "sim/behaviours/behaviour.h"
#include "sim/world/tick.h"

typedef struct {
    double speed, turn_rate;
    bool passes_walls;
} Missile;

static const SlipField FIELDS[] = {
    SLIP_SPEED_FIELD(Missile, "18"),
    {
        .key = "turnRate",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Missile, turn_rate),
        .preset = "420",
        .max = 10800,
        .unit = SLIP_UNIT_DEGREES_PER_SECOND,
        .label = N_("Turn rate"),
        .help = N_("How sharply it turns"),
    },
    SLIP_PASSES_WALLS_FIELD(Missile),
};

static void start(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Missile *missile = fields;
    SlipPoint aim = slip_is_zero(body->velocity) ? (SlipPoint){0, -1} : body->velocity;
    body->velocity = slip_scale(aim, missile->speed);
}

static void retune(SlipWorld *world, SlipBody *body, const void *before, const void *fields)
{
    body->velocity = slip_with_length(body->velocity, 1);
    start(world, body, fields);
}

/* An enemy's missile hunts the player. Of two that are as near, it takes the older. */
static const SlipBody *find_target(const SlipWorld *world, const SlipBody *body)
{
    SlipCategory prey =
        body->category == SLIP_CATEGORY_PLAYER_SHOT ? SLIP_CATEGORY_ENEMY : SLIP_CATEGORY_PLAYER;
    const SlipBody *nearest = NULL;
    double least = DBL_MAX;
    for (uint32_t i = slip_first_actor(world); i < world->state->body_count; i++) {
        const SlipBody *other = slip_body_at(world, i);
        if (other->category != prey || !slip_body_interacts(other) ||
            !slip_body_is_within_fire(world, other))
            continue;
        SlipPoint gap = slip_subtract(other->center, body->center);
        if (slip_dot(gap, gap) < least) {
            least = slip_dot(gap, gap);
            nearest = other;
        }
    }
    return nearest;
}

static void aim(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Missile *missile = fields;
    const SlipBody *target = find_target(world, body);
    SlipPoint wanted = target ? slip_subtract(target->center, body->center) : (SlipPoint){0, 0};
    if (slip_is_zero(wanted))
        return;

    wanted = slip_with_length(wanted, 1);
    SlipPoint ahead = slip_with_length(body->velocity, 1);
    SlipPoint clockwise = {-ahead.y, ahead.x};
    SlipPoint turn = slip_direction(missile->turn_rate / 360 * SLIP_TICK_SECONDS);
    if (slip_dot(ahead, wanted) < turn.x) {
        double side = slip_dot(clockwise, wanted) < 0 ? -1 : 1;
        wanted = slip_add(slip_scale(ahead, turn.x), slip_scale(clockwise, side * turn.y));
    }
    body->velocity = slip_scale(wanted, missile->speed);
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Missile *missile = fields;
    body->left = body->velocity.x < 0;
    slip_shot_fly(world, body, missile->passes_walls);
}

static double flight_speed(const void *fields)
{
    return ((const Missile *)fields)->speed;
}

const SlipBehaviour slip_missile_behaviour = {
    .schema =
        {
            .name = "missile",
            .label = N_("Guided missile"),
            .help = N_("Turns toward the nearest living target"),
            SLIP_SCHEMA_OF(Missile, FIELDS),
        },
    .start = start,
    .aim = aim,
    .step = step,
    .retune = retune,
    .flight_speed = flight_speed,
};
