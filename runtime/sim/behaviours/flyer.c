/* Flies straight or weaving, through tiles, and fires at the player. */
#include "sim/behaviours/behaviour.h"

typedef struct {
    double speed, descent, weave, period, fire_interval;
    bool left;
} Flyer;

static const SlipField FIELDS[] = {
    SLIP_SPEED_FIELD(Flyer, "0"),
    SLIP_LEFT_FIELD(Flyer, "true"),
    {
        .key = "descent",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Flyer, descent),
        .min = -1000,
        .max = 1000,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .label = N_("Descent"),
        .help = N_("How fast it comes down. Below 0 it climbs"),
    },
    {
        .key = "weave",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Flyer, weave),
        .max = 100,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Weave"),
        .help = N_("How far it swings to each side of its course"),
    },
    {
        .key = "period",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Flyer, period),
        .preset = "2",
        .min = 0.05,
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Period"),
        .help = N_("How long one swing there and back takes"),
    },
    SLIP_FIRE_INTERVAL_FIELD(Flyer),
};

static void start(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Flyer *flyer = fields;
    body->velocity = (SlipPoint){body->left ? -flyer->speed : flyer->speed, flyer->descent};
}

static void retune(SlipWorld *world, SlipBody *body, const void *before, const void *fields)
{
    start(world, body, fields);
}

static double swing_at(SlipWorld *world, const Flyer *flyer, uint32_t age)
{
    return flyer->weave * slip_world_direction(world, slip_seconds(age) / flyer->period).y;
}

/* One that hovers bobs up and down. */
static void weave(SlipWorld *world, SlipBody *body, const Flyer *flyer)
{
    uint32_t age = slip_body_age(world, body);
    SlipPoint course = slip_is_zero(body->velocity) ? (SlipPoint){1, 0} : body->velocity;
    SlipPoint sideways = {-course.y, course.x};
    double swing = swing_at(world, flyer, age) - swing_at(world, flyer, age - 1);
    body->center = slip_add(body->center, slip_with_length(sideways, swing));
}

/* The fight with a boss would be over, and not won, once it had flown away. */
static void turn_at_view_edge(const SlipWorld *world, SlipBody *body)
{
    SlipEdges box = slip_body_edges(body);
    SlipEdges view = slip_edges_of(slip_world_view(world));
    if ((body->velocity.x < 0 && box.left <= view.left) ||
        (body->velocity.x > 0 && box.right >= view.right)) {
        body->velocity.x = -body->velocity.x;
        body->left = body->velocity.x < 0;
    }
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Flyer *flyer = fields;
    if (slip_body_kit(world, body)->has_health_bar)
        turn_at_view_edge(world, body);
    slip_body_drift(world, body, fields);
    if (flyer->weave > 0)
        weave(world, body, flyer);
    if (flyer->fire_interval > 0 && slip_body_kit(world, body)->ammunition != SLIP_NONE)
        slip_body_fire_every(world, body, flyer->fire_interval,
                             slip_body_toward_player(world, body));
}

static SlipPoint course_of(const void *fields)
{
    const Flyer *flyer = fields;
    return (SlipPoint){flyer->left ? -flyer->speed : flyer->speed, flyer->descent};
}

static bool fires(const void *fields)
{
    return ((const Flyer *)fields)->fire_interval > 0;
}

const SlipBehaviour slip_flyer_behaviour = {
    .schema =
        {
            .name = "flyer",
            .label = N_("Flyer"),
            .help = N_("Flies straight or weaving, and fires at the player"),
            SLIP_SCHEMA_OF(Flyer, FIELDS),
        },
    .start = start,
    .step = step,
    .retune = retune,
    .course = course_of,
    .fires = fires,
};
