/* Falls, and is pushed by the player. What makes it solid is its category: see world/obstacles.c.
 */
#include "sim/behaviours/behaviour.h"
#include "sim/world/mover.h"
#include "sim/world/tick.h"

/* How far the mover has to look beyond the step, for corners to go round. */
#define LOOK_AHEAD 0.6

/* Seen from the side, a player this close is against it: on a slope it gets no closer. In tiles. */
#define PUSHING_GAP 0.1

/* And less of the player than this against it is only its toes. */
#define LEAST_OVERLAP 0.05

/* A floor that is farther below it than this is the bottom of a hole. */
#define HOLE_DEPTH 0.25

/* A landing slower than this, in tiles a second, makes no sound. */
#define HARD_LANDING 6.0

typedef struct {
    double speed, gravity;
} Crate;

static const SlipField FIELDS[] = {
    {
        .key = "speed",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(Crate, speed),
        .preset = "4",
        .max = 1000,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .label = N_("Speed"),
        .help = N_("How fast it moves while it is pushed. At 0 it is too heavy"),
    },
    SLIP_GRAVITY_FIELD(Crate),
};

static double push_along(double effort, double toward, double speed)
{
    return effort * toward > 0 ? CLAMP(effort, -speed, speed) : 0;
}

/* The velocity that the player gives it, along one axis. Neither has moved yet in this tick. */
static SlipPoint push_on(const SlipWorld *world, const SlipBody *body, const SlipBody *player,
                         const Crate *crate)
{
    SlipPoint push = {0, 0};
    const SlipKit *kit = player ? slip_body_kit(world, player) : NULL;
    if (!kit || !kit->behaviour->effort)
        return push;

    SlipPoint toward = slip_subtract(body->previous, player->previous);
    SlipPoint overlap = {body->half.x + player->half.x - fabs(toward.x),
                         body->half.y + player->half.y - fabs(toward.y)};
    bool has_weight = world->level->traits->has_gravity;
    double least = has_weight ? LEAST_OVERLAP : SLIP_PUSHING_OVERLAP;
    double gap = has_weight ? PUSHING_GAP : SLIP_CONTACT;
    if (fabs(overlap.x) <= gap && overlap.y > least)
        push.x = push_along(kit->behaviour->effort(player, kit->fields).x, toward.x, crate->speed);
    else if (fabs(overlap.y) <= gap && overlap.x > least)
        push.y = push_along(kit->behaviour->effort(player, kit->fields).y, toward.y, crate->speed);
    return slip_scale(push, slip_body_pace(body));
}

static bool is_over_hole(const SlipMover *mover, SlipEdges box)
{
    box.bottom += HOLE_DEPTH;
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (!solid->ignored && slip_collision_bears_weight(solid->piece.collision) &&
            slip_piece_overlaps(&solid->piece, box))
            return false;
    }
    return true;
}

/* A hole that is only as wide as it is takes it at one exact spot, which its last `stride` may have
 * passed over. */
static void back_into_hole(SlipMover *mover, double stride)
{
    SlipEdges box = slip_body_edges(mover->body);
    for (uint32_t i = 0; stride != 0 && i < mover->solids.count; i++) {
        SlipEdges rim = mover->solids.items[i].piece.edges;
        double back = stride > 0 ? rim.left - box.right : rim.right - box.left;
        if (back * stride < 0 && fabs(back) < fabs(stride) &&
            is_over_hole(mover, slip_edges_shift(box, (SlipPoint){back, 0}))) {
            mover->body->center.x += back;
            return;
        }
    }
}

/* It has no way into the player from above, and waits on its head. */
static void rest_on_head(SlipBody *body, const SlipBody *player)
{
    SlipEdges box = slip_body_edges(body);
    SlipTerrainPiece head = {.edges = slip_body_edges(player)};
    if (body->previous.y + body->half.y <= head.edges.top + SLIP_CONTACT &&
        box.bottom > head.edges.top && slip_piece_spans(&head, box)) {
        body->center.y = head.edges.top - body->half.y;
        body->velocity.y = 0;
        body->grounded = false;
        body->carrier = SLIP_NO_SLOT;
    }
}

static bool was_on_boat(const SlipWorld *world, const SlipBody *body)
{
    return body->carrier != SLIP_NO_SLOT &&
           slip_pool_plan(world->level, slip_slot(world, body->carrier)->pool)->is_for_boats;
}

/* Off the battlefield there are no boats. So there a crate that is new, or has lost its boat, does
 * not fall. It keeps that boat's pace, and is on its deck when the boat is built again. */
static bool is_adrift(const SlipWorld *world, const SlipBody *body)
{
    return (slip_body_age(world, body) == 1 || was_on_boat(world, body) ||
            (!body->grounded && body->velocity.y == 0)) &&
           body->maker != SLIP_MAKER_RIDER && slip_obstacle_is_far(world, body);
}

/* How far across a chunk or another crate takes a body in this tick. */
static double carried_by(const SlipWorld *world, const SlipBody *body)
{
    const SlipBody *carrier = slip_body_carrier(world, body);
    return carrier ? carrier->center.x - carrier->previous.x : 0;
}

/* How far it has to go to stay ahead of a player who walks at `push`. */
static double stride_before(const SlipWorld *world, const SlipBody *body, const SlipBody *player,
                            double push)
{
    double apart = body->previous.x + carried_by(world, body) -
                   (player->previous.x + carried_by(world, player));
    double gap = fabs(apart) - body->half.x - player->half.x;
    double length = fabs(push) * SLIP_TICK_SECONDS;
    return (push > 0 ? 1 : -1) * CLAMP(length - gap, 0, length);
}

/* Returns how far it went across its floor. */
static double move_with_weight(SlipWorld *world, SlipBody *body, const Crate *crate, double push)
{
    if (body->grounded)
        body->velocity.y = 0;
    bool drifts = is_adrift(world, body);
    double gravity = drifts ? 0 : crate->gravity;
    double speed = body->velocity.y;
    bool was_grounded = body->grounded;
    double start = body->previous.x + carried_by(world, body);
    double reach = 2 * fabs(push) + slip_fall_reach(body, gravity) + HOLE_DEPTH;
    SlipMover mover = slip_mover_begin(world, body, reach, SLIP_DEFAULT_MAX_SLOPE);

    SlipEdges box = slip_body_edges(body);
    SlipEdges room = slip_edges_join(world->level->bounds, box);
    double before = body->center.x;
    slip_mover_go_across(&mover, CLAMP(push, room.left - box.left, room.right - box.right));
    double pushed = body->center.x - before;
    if (body->grounded)
        back_into_hole(&mover, body->center.x - start);
    slip_mover_fall(&mover, gravity, push);

    if (drifts && !(was_grounded && body->grounded))
        body->center.x += body->velocity.x * mover.pace * SLIP_TICK_SECONDS;
    if (body->grounded && speed >= HARD_LANDING)
        slip_body_emit(world, body, SLIP_EVENT_LAND);
    return pushed;
}

static SlipPoint velocity_of_last_move(const SlipBody *body)
{
    return slip_scale(slip_subtract(body->center, body->previous),
                      SLIP_TICKS_PER_SECOND / slip_body_pace(body));
}

static void step_with_weight(SlipWorld *world, SlipBody *body, const Crate *crate, double push)
{
    const SlipBody *player = slip_player_body(world);
    bool is_pushed = player && push != 0 && body->grounded;
    double stride = is_pushed ? stride_before(world, body, player, push) : 0;
    double pushed = move_with_weight(world, body, crate, stride);
    if (is_pushed && fabs(pushed - stride) <= SLIP_CONTACT)
        world->pushing = push;
    if (player)
        rest_on_head(body, player);

    /* What jumps off it takes this speed along. A new one has only been lifted out of the ground.
     */
    SlipPoint moved = velocity_of_last_move(body);
    if (slip_body_age(world, body) > 1)
        body->velocity = (SlipPoint){moved.x, body->grounded ? moved.y : body->velocity.y};
}

static void step_without_weight(SlipWorld *world, SlipBody *body, SlipPoint push)
{
    SlipPoint stride = slip_scale(push, SLIP_TICK_SECONDS);
    if (!slip_is_zero(stride) || !slip_body_is_undisturbed(world, body)) {
        SlipMover mover =
            slip_mover_begin(world, body, slip_length(stride) + LOOK_AHEAD, SLIP_DEFAULT_MAX_SLOPE);
        slip_mover_slide(&mover, stride);
    }
    body->velocity = velocity_of_last_move(body);
}

/* Below the map, or drifting away beside it. */
static bool is_lost(const SlipWorld *world, const SlipBody *body)
{
    SlipEdges box = slip_body_edges(body);
    SlipEdges map = world->level->bounds;
    return box.top > map.bottom || ((box.right < map.left || box.left > map.right) &&
                                    !body->grounded && slip_obstacle_is_far(world, body));
}

static void step(SlipWorld *world, SlipBody *body, const void *fields)
{
    SlipPoint push = push_on(world, body, slip_player_body(world), fields);
    if (world->level->traits->has_gravity)
        step_with_weight(world, body, fields, push.x);
    else
        step_without_weight(world, body, push);

    /* A rider heeds only its boat, and this one may be on its way ashore. */
    if (body->maker == SLIP_MAKER_RIDER && !slip_is_zero(push)) {
        body->maker = SLIP_MAKER_LOOSE;
        body->source = 0;
    }
    if (is_lost(world, body))
        slip_body_leave(world, body);
}

const SlipBehaviour slip_crate_behaviour = {
    .schema =
        {
            .name = "crate",
            .label = N_("Crate"),
            .help = N_("Falls, and is pushed by the player"),
            SLIP_SCHEMA_OF(Crate, FIELDS),
        },
    .step = step,
    .walks = true,
    .is_pushed = true,
};
