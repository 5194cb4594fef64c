/* Goes for the player within its range, on foot or through the air. */
#include "sim/behaviours/behaviour.h"
#include "sim/world/mover.h"
#include "sim/world/tick.h"

/* How far the mover has to look beyond the step, for corners to go round. */
#define LOOK_AHEAD 0.6

typedef struct {
    double speed, range, gravity, max_slope, fire_interval;
    bool flies, passes_walls, stops_at_edges, aims;
} Chaser;

static const SlipField FIELDS[] = {
    SLIP_SPEED_FIELD(Chaser, "3"),
    {
        .key = "range",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Chaser, range),
        .preset = "8",
        .max = 10000,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Range"),
        .help = N_("How near the player has to be before it moves or fires"),
    },
    {
        .key = "flies",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(Chaser, flies),
        .label = N_("Flies"),
        .help = N_("Whether it comes through the air, or on foot"),
    },
    SLIP_PASSES_WALLS_FIELD(Chaser),
    {
        .key = "stopsAtEdges",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(Chaser, stops_at_edges),
        .preset = "true",
        .label = N_("Stops at edges"),
        .help = N_("Whether it waits where the floor ends, or walks off"),
    },
    SLIP_GRAVITY_FIELD(Chaser),
    SLIP_MAX_SLOPE_FIELD(Chaser),
    SLIP_FIRE_INTERVAL_FIELD(Chaser),
    SLIP_AIMS_FIELD(Chaser),
};

/* These two return whether a chunk has crushed it. */
static bool fly(SlipWorld *world, SlipBody *body, const Chaser *chaser, SlipPoint toward)
{
    double stride = MIN(chaser->speed * SLIP_TICK_SECONDS, slip_length(toward));
    body->velocity = slip_with_length(toward, stride * SLIP_TICKS_PER_SECOND);
    body->grounded = false;
    body->carrier = SLIP_NO_SLOT;
    if (chaser->passes_walls) {
        body->in_water = false;
        slip_body_drift(world, body, chaser);
        return false;
    }
    if (stride == 0 && slip_body_is_undisturbed(world, body))
        return false;
    double reach = stride + LOOK_AHEAD;
    SlipMover mover = chaser->flies ? slip_mover_begin_flight(world, body, reach, chaser->max_slope)
                                    : slip_mover_begin(world, body, reach, chaser->max_slope);
    slip_mover_slide(&mover, slip_with_length(toward, mover.pace * stride));
    return mover.crushed;
}

static bool walk(SlipWorld *world, SlipBody *body, const Chaser *chaser, double toward)
{
    double longest = chaser->speed * SLIP_TICK_SECONDS;
    SlipMover mover = slip_mover_begin(
        world, body, 2 * longest + slip_fall_reach(body, chaser->gravity), chaser->max_slope);
    double stride = mover.pace * CLAMP(toward, -longest, longest);
    if (chaser->stops_at_edges && !(body->grounded && slip_mover_has_floor_ahead(&mover, stride)))
        stride = 0;
    bool is_free = slip_mover_go_across(&mover, stride);
    slip_mover_fall(&mover, chaser->gravity, stride);
    body->velocity.x = is_free ? stride / mover.pace * SLIP_TICKS_PER_SECOND : 0;
    return mover.crushed;
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    const Chaser *chaser = fields;
    const SlipBody *player = slip_player_body(world);
    SlipPoint toward = player ? slip_subtract(player->center, body->center) : (SlipPoint){0, 0};
    bool is_roused = player && slip_length(toward) <= chaser->range;
    if (!is_roused)
        toward = (SlipPoint){0, 0};
    if (fabs(toward.x) > SLIP_CONTACT)
        body->left = toward.x < 0;

    bool is_on_foot = !chaser->flies && !world->level->traits->is_overhead;
    if (is_on_foot ? walk(world, body, chaser, toward.x) : fly(world, body, chaser, toward))
        slip_body_hurt(world, body, SLIP_CRUSH_DAMAGE);
    if (body->destroyed)
        return;
    bool moves = is_on_foot ? body->velocity.x != 0 : !slip_is_zero(body->velocity);
    slip_body_set_pose(world, body, moves ? SLIP_POSE_WALK : SLIP_POSE_IDLE);
    if (is_roused)
        slip_body_fire_ahead(world, body, chaser->fire_interval, chaser->aims);
}

static bool fires(const void *fields)
{
    return ((const Chaser *)fields)->fire_interval > 0;
}

const SlipBehaviour slip_chaser_behaviour = {
    .schema =
        {
            .name = "chaser",
            .label = N_("Chaser"),
            .help = N_("Goes for the player within its range, on foot or through the air"),
            SLIP_SCHEMA_OF(Chaser, FIELDS),
        },
    .step = step,
    .fires = fires,
};
