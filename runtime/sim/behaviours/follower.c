/* Follows a path as a chunk does: there and back along a polyline, or round a polygon. */
#include "sim/behaviours/behaviour.h"
#include "sim/world/tick.h"

/* The ends that it can pass in one tick, however short the path. */
#define MOST_LEGS 4

typedef struct {
    uint32_t path;
    double speed, pause, fire_interval;
    bool aims;
} Follower;

static const SlipField FIELDS[] = {
    {
        .key = "path",
        .kind = SLIP_FIELD_OBJECT,
        .offset = offsetof(Follower, path),
        .label = N_("Path"),
        .help = N_("A polyline to follow there and back, or a polygon to go round"),
    },
    SLIP_SPEED_FIELD(Follower, "2"),
    {
        .key = "pause",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Follower, pause),
        .max = 3600,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Pause"),
        .help = N_("How long it rests on the path"),
    },
    SLIP_FIRE_INTERVAL_FIELD(Follower),
    SLIP_AIMS_FIELD(Follower),
};

static SlipPoint point_at(SlipPolyline route, double distance)
{
    double length = slip_polyline_length(route);
    return slip_polyline_at(route, distance <= length ? distance : 2 * length - distance);
}

/* The distance is added up, and not worked out from the clock, so that its speed can change. */
static void advance(SlipBody *body, const Follower *follower, double length, bool loops)
{
    double *distance = &body->local.x, *rest = &body->local.y;
    double time = SLIP_TICK_SECONDS;
    *distance = slip_wrap(*distance, loops ? length : 2 * length);
    for (int leg = 0; leg < MOST_LEGS; leg++) {
        double rested = MIN(*rest, time);
        *rest -= rested;
        time -= rested;

        double end = *distance < length ? length : 2 * length;
        double reached = *distance + follower->speed * time;
        if (reached < end || follower->speed == 0) {
            *distance = reached;
            return;
        }
        time = (reached - end) / follower->speed;
        *distance = end == length && !loops ? length : 0;
        *rest = follower->pause;
    }
}

/* One that is off its path, after another state or a game's command, first goes back to it. */
static void follow(const SlipLevel *level, SlipBody *body, const Follower *follower,
                   const SlipPathPlan *path)
{
    SlipPolyline route = slip_level_polyline(level, path->route);
    SlipPoint astray = slip_subtract(point_at(route, body->local.x), body->center);
    double stride = follower->speed * SLIP_TICK_SECONDS;
    if (slip_length(astray) > stride + SLIP_CONTACT) {
        body->center = slip_add(body->center, slip_with_length(astray, stride));
        return;
    }
    if (route.count == 1)
        return;
    advance(body, follower, slip_polyline_length(route), path->loops);
    body->center = point_at(route, body->local.x);
}

static void start(SlipWorld *world, SlipBody *body, const void *fields)
{
    body->velocity = (SlipPoint){0, 0};
    body->grounded = false;
    body->carrier = SLIP_NO_SLOT;
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Follower *follower = fields;
    const SlipPathPlan *path = slip_body_path(world, body);
    if (path) {
        SlipPoint before = body->center;
        follow(world->level, body, follower, path);
        body->velocity = slip_scale(slip_subtract(body->center, before), SLIP_TICKS_PER_SECOND);
        if (fabs(body->velocity.x) > SLIP_CONTACT)
            body->left = body->velocity.x < 0;
        slip_body_set_pose(world, body,
                           slip_is_zero(body->velocity) ? SLIP_POSE_IDLE : SLIP_POSE_WALK);
    }
    slip_body_fire_ahead(world, body, follower->fire_interval, follower->aims);
}

static bool fires(const void *fields)
{
    return ((const Follower *)fields)->fire_interval > 0;
}

const SlipBehaviour slip_follower_behaviour = {
    .schema =
        {
            .name = "follower",
            .label = N_("Follower"),
            .help = N_("Follows a path, through walls too"),
            SLIP_SCHEMA_OF(Follower, FIELDS),
        },
    .start = start,
    .step = step,
    .fires = fires,
};
