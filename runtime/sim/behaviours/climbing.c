#include "sim/behaviours/climbing.h"

#include "sim/behaviours/pilot.h"
#include "sim/world/surface.h"

/* The pieces of ladder that a box is on. */
typedef struct {
    bool is_found;
    SlipEdges edges; /* of them all */
    const SlipBody *chunk;
} Ladder;

static Ladder find_ladder(const SlipMover *mover, SlipEdges box)
{
    Ladder ladder = {0};
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (solid->piece.collision != SLIP_COLLISION_LADDER ||
            !slip_piece_overlaps(&solid->piece, box))
            continue;
        SlipEdges edges = solid->piece.edges;
        edges.top = slip_piece_top(&solid->piece, box.left, box.right);
        ladder = (Ladder){true, ladder.is_found ? slip_edges_join(ladder.edges, edges) : edges,
                          solid->chunk};
    }
    return ladder;
}

/* What is just beyond the head, or the feet, counts on the way there. */
static Ladder ladder_ahead(const SlipMover *mover, double down)
{
    SlipEdges box = slip_body_edges(mover->body);
    if (down > 0)
        box = (SlipEdges){box.left, box.bottom, box.right, box.bottom + down};
    else
        box.top += down;
    return find_ladder(mover, box);
}

/* Down takes no hold at a ladder's foot, and Up none on its top. */
static bool takes_hold(const SlipMover *mover, bool is_on_ladder, double steering)
{
    if (steering <= 0 || !mover->body->grounded)
        return steering != 0 && is_on_ladder;
    return ladder_ahead(mover, SLIP_SEAM_HEIGHT).is_found && slip_mover_stands_on_one_way(mover);
}

/* On its way up or down it slides onto the ladder, so that it fits through the hole that one leads
 * to. */
static double way_onto(const Ladder *ladder, const SlipBody *body)
{
    double middle = (ladder->edges.left + ladder->edges.right) / 2;
    double play = MAX(ladder->edges.right - middle - body->half.x, 0);
    return CLAMP(body->center.x, middle - play, middle + play) - body->center.x;
}

/* Returns whether it now stands on something: the ladder's top, or the floor at its foot. */
static bool go_along(SlipMover *mover, double down)
{
    SlipBody *body = mover->body;
    Ladder ladder = ladder_ahead(mover, down > 0 ? down : down - SLIP_SEAM_HEIGHT);
    double to_top = ladder.is_found ? ladder.edges.top - slip_body_edges(body).bottom : -INFINITY;
    mover->drops_through = down > 0 && ladder.is_found;
    bool is_free = slip_mover_go_down(mover, down < 0 ? MAX(down, to_top) : down);
    if (!is_free || down > 0 || to_top < down - SLIP_CONTACT)
        return body->grounded;

    /* The top was no floor to it while it was below that. */
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        SlipSolid *solid = &mover->solids.items[i];
        solid->ignored &= slip_piece_overlaps(&solid->piece, slip_body_edges(body));
    }
    slip_mover_go_down(mover, 0);
    return body->grounded;
}

static void move(SlipMover *mover, const Ladder *ladder, SlipPoint steering, double speed)
{
    SlipBody *body = mover->body;
    SlipEdges map = mover->world->level->bounds;
    SlipPoint start = body->center;
    double stride = speed * SLIP_TICK_SECONDS;
    double across = steering.x * stride;
    if (steering.x == 0 && steering.y != 0)
        across = slip_approach(0, way_onto(ladder, body), stride);
    SlipEdges box = slip_body_edges(body);
    slip_mover_go_across(mover, MAX(MIN(across, map.right - box.right), map.left - box.left));

    body->grounded = false;
    if (steering.y != 0 && go_along(mover, steering.y * stride))
        mover->world->state->player.climbing = false;
    body->velocity =
        slip_scale(slip_subtract(body->center, start), SLIP_TICKS_PER_SECOND / mover->pace);
    if (body->grounded)
        body->velocity.y = 0;
    else
        body->carrier = ladder->chunk ? ladder->chunk->slot : SLIP_NO_SLOT;

    /* While it hangs, its animation stands still. */
    if (body->pose == SLIP_POSE_CLIMB && slip_is_zero(body->velocity))
        body->pose_tick++;
    slip_surfaces_end(mover);
}

static void let_go(SlipWorld *world, SlipBody *body)
{
    SlipPlayer *player = &world->state->player;
    player->climbing = false;
    player->let_go = true;
    body->velocity.y = 0;
    player->can_jump_until = body->buttons & SLIP_INPUT_DOWN ? 0 : world->state->tick + 1;
}

bool slip_climb(SlipMover *mover, double speed)
{
    SlipWorld *world = mover->world;
    SlipBody *body = mover->body;
    SlipPlayer *player = &world->state->player;
    SlipPoint steering = slip_pilot_steering(body);
    Ladder ladder = find_ladder(mover, slip_body_edges(body));
    bool jumps = slip_pilot_pressed(world, body) & SLIP_INPUT_JUMP;

    if (steering.y == 0 || !ladder.is_found || body->grounded)
        player->let_go = false;
    if (jumps && player->climbing)
        let_go(world, body);
    else if (jumps)
        player->let_go = ladder.is_found && steering.y != 0;
    else if (player->climbing)
        player->climbing = ladder.is_found;
    else
        player->climbing = !player->let_go && takes_hold(mover, ladder.is_found, steering.y);
    if (!player->climbing)
        return false;

    if (!ladder.is_found)
        ladder = ladder_ahead(mover, SLIP_SEAM_HEIGHT);
    move(mover, &ladder, steering, speed);
    player->rising = false;
    player->can_jump_until = 0;
    player->wants_jump_until = 0;
    return true;
}
