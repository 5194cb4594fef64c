/* Circles the point where it was placed. */
#include "sim/behaviours/behaviour.h"

typedef struct {
    double radius, period, angle;
    bool left;
} Orbit;

static const SlipField FIELDS[] = {
    {
        .key = "radius",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Orbit, radius),
        .preset = "2",
        .max = 100,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Radius"),
        .help = N_("How far from its point it circles"),
    },
    {
        .key = "period",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Orbit, period),
        .preset = "3",
        .min = 0.05,
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Period"),
        .help = N_("How long one turn takes"),
    },
    {
        .key = "angle",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Orbit, angle),
        .min = -360,
        .max = 360,
        .label = N_("Angle"),
        .help = N_("Where it starts, in degrees clockwise from the right"),
    },
    {
        .key = "left",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(Orbit, left),
        .preset = "true",
        .label = N_("Left"),
        .help = N_("Whether it passes over the top to the left, which is anticlockwise"),
    },
};

static double turns_at(const Orbit *orbit, uint32_t age)
{
    double turns = slip_seconds(age) / orbit->period;
    return orbit->angle / 360 + (orbit->left ? -turns : turns);
}

static SlipPoint offset_at(SlipWorld *world, const Orbit *orbit, uint32_t age)
{
    return slip_scale(slip_world_direction(world, turns_at(orbit, age)), orbit->radius);
}

static SlipPoint start_offset(const void *fields)
{
    const Orbit *orbit = fields;
    return slip_scale(slip_direction(turns_at(orbit, 0)), orbit->radius);
}

static void start(SlipWorld *world, SlipBody *body, const void *fields)
{
    body->center = slip_add(body->center, start_offset(fields));
}

/* It goes on from the same angle round the same point, so its age becomes one with that angle. */
static void retune(SlipWorld *world, SlipBody *body, const void *before, const void *fields)
{
    const Orbit *orbit = fields;
    uint32_t age = slip_body_age(world, body);
    SlipPoint point = slip_subtract(body->center, offset_at(world, before, age));
    double turns = (turns_at(before, age) - turns_at(orbit, 0)) * (orbit->left ? -1 : 1);
    age = MAX(slip_ticks((turns - floor(turns)) * orbit->period), 1);
    body->born = world->state->tick - age;
    body->center = slip_add(point, offset_at(world, orbit, age));
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    uint32_t age = slip_body_age(world, body);
    SlipPoint shift =
        slip_subtract(offset_at(world, fields, age), offset_at(world, fields, age - 1));
    body->center = slip_add(body->center, shift);
    body->velocity = slip_scale(shift, SLIP_TICKS_PER_SECOND);
}

static double roam(const void *fields)
{
    const Orbit *orbit = fields;
    return orbit->radius;
}

const SlipBehaviour slip_orbit_behaviour = {
    .schema =
        {
            .name = "orbit",
            .label = N_("Orbit"),
            .help = N_("Circles the point where it was placed"),
            SLIP_SCHEMA_OF(Orbit, FIELDS),
        },
    .start = start,
    .step = step,
    .retune = retune,
    .roam = roam,
    .start_offset = start_offset,
};
