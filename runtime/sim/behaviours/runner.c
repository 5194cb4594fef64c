/* The player of a platformer. running.c moves it. */
#include "sim/behaviours/abilities.h"
#include "sim/behaviours/running.h"

static const SlipField FIELDS[] = {
    SLIP_SPEED_FIELD(SlipRunner, "8"),
    {
        .key = "acceleration",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, acceleration),
        .preset = "90",
        .min = 1,
        .max = 10000,
        .unit = SLIP_UNIT_TILES_PER_SECOND_SQUARED,
        .label = N_("Acceleration"),
        .help = N_("How quickly it starts, stops and turns on the ground"),
    },
    {
        .key = "airAcceleration",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, air_acceleration),
        .preset = "60",
        .max = 10000,
        .unit = SLIP_UNIT_TILES_PER_SECOND_SQUARED,
        .label = N_("Air acceleration"),
        .help = N_("How quickly it steers in the air"),
    },
    SLIP_MAX_SLOPE_FIELD(SlipRunner),
    {
        .key = "jumpHeight",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, jump_height),
        .preset = "3.5",
        .min = 0.1,
        .max = 100,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Jump height"),
        .help = N_("How high it jumps while the key is held"),
    },
    {
        .key = "jumpTime",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, jump_time),
        .preset = "0.4",
        .min = 0.05,
        .max = 10,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Jump time"),
        .help = N_("How long a full jump takes to reach its top. With the height, it sets gravity"),
    },
    {
        .key = "jumpCut",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, jump_cut),
        .preset = "0.45",
        .max = 1,
        .label = N_("Jump cut"),
        .help = N_("The share of its upward speed that is left when the key is let go"),
    },
    {
        .key = "fallGravity",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, fall_gravity),
        .preset = "1.3",
        .min = 0.1,
        .max = 10,
        .label = N_("Fall gravity"),
        .help = N_("How many times stronger gravity is on the way down"),
    },
    {
        .key = "bounceHeight",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, bounce_height),
        .preset = "2",
        .max = 100,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Bounce height"),
        .help = N_("How high a stomp throws it. With the jump key held, it is a full jump"),
    },
    {
        .key = "edgeGrace",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, edge_grace),
        .preset = "0.1",
        .max = 1,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Edge grace"),
        .help = N_("How long after running off an edge it can still jump"),
    },
    {
        .key = "landingGrace",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, landing_grace),
        .preset = "0.1",
        .max = 1,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Landing grace"),
        .help = N_("How long before landing a press of the jump key still counts"),
    },
    {
        .key = "climbSpeed",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipRunner, climb_speed),
        .preset = "5",
        .max = 100,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .is_lenient = true,
        .label = N_("Climb speed"),
        .help = N_("How fast it moves on a ladder"),
    },
    SLIP_ABILITY_FIELDS(SlipRunner),
    SLIP_PILOT_FIELDS,
};

static const SlipAbilities *abilities_of(const void *fields)
{
    return &((const SlipRunner *)fields)->abilities;
}

const SlipBehaviour slip_runner_behaviour = {
    .schema =
        {
            .name = "runner",
            .label = N_("Runner"),
            .help = N_("The player of a platformer: runs, jumps, stomps and shoots"),
            SLIP_SCHEMA_OF(SlipRunner, FIELDS),
        },
    .step = slip_runner_step,
    .bounce = slip_runner_bounce,
    .effort = slip_runner_effort,
    .abilities = abilities_of,
    .is_piloted = true,
};
