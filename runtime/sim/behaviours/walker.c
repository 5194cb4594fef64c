/* Walks, and turns at walls and edges. */
#include "sim/behaviours/behaviour.h"
#include "sim/world/mover.h"
#include "sim/world/tick.h"

typedef struct {
    double speed, gravity, max_slope, fire_interval;
    bool left, turns_at_edges;
} Walker;

static const SlipField FIELDS[] = {
    SLIP_SPEED_FIELD(Walker, "2"),
    SLIP_LEFT_FIELD(Walker, "true"),
    {
        .key = "turnsAtEdges",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(Walker, turns_at_edges),
        .preset = "true",
        .label = N_("Turns at edges"),
        .help = N_("Whether it turns back where the floor ends, or walks off"),
    },
    SLIP_GRAVITY_FIELD(Walker),
    SLIP_MAX_SLOPE_FIELD(Walker),
    SLIP_FIRE_INTERVAL_FIELD(Walker),
};

static double heading(const SlipBody *body)
{
    return body->left ? -1 : 1;
}

static void start(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Walker *walker = fields;
    body->velocity = (SlipPoint){0, 0};
    body->pose = walker->speed > 0 ? SLIP_POSE_WALK : SLIP_POSE_IDLE;
}

static void retune(SlipWorld *world, SlipBody *body, const void *before, const void *fields)
{
    const Walker *walker = fields;
    slip_body_set_pose(world, body, walker->speed > 0 ? SLIP_POSE_WALK : SLIP_POSE_IDLE);
}

static bool walk_on(SlipMover *mover, const Walker *walker, double stride)
{
    stride *= heading(mover->body);
    if (walker->turns_at_edges && !slip_mover_has_floor_ahead(mover, stride))
        return false;
    return slip_mover_go_across(mover, stride);
}

/* With no room either way it stands still, and does not shiver from side to side. */
static void walk(SlipMover *mover, const Walker *walker, double stride)
{
    SlipBody *body = mover->body;
    if (walk_on(mover, walker, stride))
        return;
    body->left = !body->left;
    if (!walk_on(mover, walker, stride))
        body->left = !body->left;
}

/* Returns whether a chunk has crushed it. */
static bool move(SlipWorld *world, SlipBody *body, const Walker *walker, double stride)
{
    double reach = 2 * stride + slip_fall_reach(body, walker->gravity);
    SlipMover mover = slip_mover_begin(world, body, reach, walker->max_slope);
    stride *= mover.pace;

    if (!body->grounded)
        slip_mover_fall(&mover, walker->gravity, 0);
    if (body->grounded) {
        walk(&mover, walker, stride);
        slip_mover_fall(&mover, walker->gravity, stride);
    } else if (!walker->turns_at_edges && !slip_mover_go_across(&mover, heading(body) * stride)) {
        body->left = !body->left;
    }
    return mover.crushed;
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Walker *walker = fields;
    double stride = walker->speed * SLIP_TICK_SECONDS;
    if (slip_body_walk_level(world, body, heading(body) * stride)) {
        body->velocity.x = heading(body) * walker->speed;
    } else if (world->level->traits->is_overhead) {
        slip_body_patrol(world, body, stride);
    } else {
        bool is_crushed = move(world, body, walker, stride);
        body->velocity.x = body->grounded ? heading(body) * walker->speed : 0;
        if (is_crushed)
            slip_body_hurt(world, body, SLIP_CRUSH_DAMAGE);
    }
    slip_body_fire_every(world, body, walker->fire_interval, (SlipPoint){heading(body), 0});
}

static bool fires(const void *fields)
{
    return ((const Walker *)fields)->fire_interval > 0;
}

const SlipBehaviour slip_walker_behaviour = {
    .schema =
        {
            .name = "walker",
            .label = N_("Walker"),
            .help = N_("Walks, and turns at walls and edges"),
            SLIP_SCHEMA_OF(Walker, FIELDS),
        },
    .start = start,
    .step = step,
    .retune = retune,
    .fires = fires,
    .walks = true,
};
