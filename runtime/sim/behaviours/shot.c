/* Flies straight until it hits something. */
#include "sim/behaviours/behaviour.h"
#include "sim/world/mover.h"

typedef struct {
    double speed;
    int direction;
    bool passes_walls;
} Shot;

static const SlipChoice DIRECTION_CHOICES[] = {
    {"down", N_("Down")}, {"up", N_("Up")}, {"left", N_("Left")}, {"right", N_("Right")}, {0},
};

static const SlipPoint DIRECTIONS[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};

static const SlipField FIELDS[] = {
    SLIP_SPEED_FIELD(Shot, "12"),
    {
        .key = "direction",
        .kind = SLIP_FIELD_CHOICE,
        .offset = offsetof(Shot, direction),
        .preset = "down",
        .choices = DIRECTION_CHOICES,
        .label = N_("Direction"),
        .help = N_("Which way it flies when it is placed or spawned, and not fired"),
    },
    SLIP_PASSES_WALLS_FIELD(Shot),
};

static void start(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Shot *shot = fields;
    SlipPoint aim = slip_is_zero(body->velocity) ? DIRECTIONS[shot->direction] : body->velocity;
    body->velocity = slip_scale(aim, shot->speed);
    body->left = aim.x < 0;
}

/* It keeps its aim, unless it is given another direction. */
static void retune(SlipWorld *world, SlipBody *body, const void *before, const void *fields)
{
    bool turns = ((const Shot *)fields)->direction != ((const Shot *)before)->direction;
    body->velocity = slip_with_length(body->velocity, turns ? 0 : 1);
    start(world, body, fields);
}

void slip_shot_fly(SlipWorld *world, SlipBody *body, bool passes_walls)
{
    SlipPoint flight = slip_shot_step(world, body);
    double share = passes_walls ? 1 : slip_body_free_share(world, body, flight);
    body->center = slip_add(body->center, slip_scale(flight, share));
    if (share < 1) {
        body->stopped = true;
        world->state->has_wrecks = true;
    }
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Shot *shot = fields;
    slip_shot_fly(world, body, shot->passes_walls);
}

static double flight_speed(const void *fields)
{
    return ((const Shot *)fields)->speed;
}

const SlipBehaviour slip_shot_behaviour = {
    .schema =
        {
            .name = "shot",
            .label = N_("Shot"),
            .help = N_("Flies straight until it hits something"),
            SLIP_SCHEMA_OF(Shot, FIELDS),
        },
    .start = start,
    .step = step,
    .retune = retune,
    .flight_speed = flight_speed,
};
