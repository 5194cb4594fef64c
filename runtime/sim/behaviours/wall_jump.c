/* wallJump: sliding down a wall, and jumping off it. */
#include "sim/behaviours/abilities.h"
#include "sim/behaviours/pilot.h"
#include "sim/world/variables.h"

/* A wall counts from this far off, in tiles, so a player may steer away just before jumping. */
#define WALL_REACH 0.25

/* What meets only this share of its height, at its head and its feet, is no wall to it. */
#define END_SHARE 0.25

#define KICK_TICKS 9

/* Tiles a second. */
#define SLIDING_SPEED 5.0

/* A slope that it could walk up is no wall. */
static bool has_wall(const SlipMover *mover, double side, double reach)
{
    const SlipBody *body = mover->body;
    SlipPoint half = {body->half.x, body->half.y * (1 - END_SHARE)};
    SlipEdges beside =
        slip_edges_around(slip_add(body->center, (SlipPoint){side * reach, 0}), half);
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        double slope = fabs(solid->piece.top_slope);
        if (slip_solid_blocks(solid, beside) &&
            (slope == 0 || slope > mover->steepest ||
             !slip_piece_spans(&solid->piece, slip_body_edges(body))))
            return true;
    }
    return false;
}

static bool is_able(const SlipMover *mover, const SlipAbilities *abilities)
{
    return slip_evaluate(mover->world, abilities->wall_jump.compiled, mover->body) != 0;
}

bool slip_wall_jump(const SlipMover *mover, const SlipAbilities *abilities, double speed)
{
    SlipBody *body = mover->body;
    SlipState *state = mover->world->state;
    if (!is_able(mover, abilities))
        return false;
    double side = body->left ? -1 : 1;
    if (!has_wall(mover, side, WALL_REACH))
        side = -side;
    if (!has_wall(mover, side, WALL_REACH))
        return false;

    body->velocity.x = -side * speed;
    body->left = side > 0;
    state->player.carried = (SlipPoint){0, 0};
    state->player.kicked_until = state->tick + KICK_TICKS;
    return true;
}

void slip_wall_slide(const SlipMover *mover, const SlipAbilities *abilities)
{
    SlipBody *body = mover->body;
    double side = slip_pilot_steering(body).x;
    if (body->velocity.y > SLIDING_SPEED && side != 0 && is_able(mover, abilities) &&
        has_wall(mover, side, WALL_REACH / 2))
        body->velocity.y = SLIDING_SPEED;
}
