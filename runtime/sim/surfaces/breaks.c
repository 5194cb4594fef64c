/* Breaks: what breaks a part. world/gaps.h keeps it away, and brings it back. */
#include "sim/world/gaps.h"
#include "sim/world/surface.h"
#include "sim/world/tick.h"

/* A shot's flight is retraced in steps this long, in tiles, to find what it hit first. */
#define RETRACING_STEP 0.0625

static bool breaks_by(const SlipWorld *world, const SlipSolid *solid, SlipBreaks cause)
{
    return slip_solid_surface(world, solid)->values.breaks == cause;
}

static void end(SlipMover *mover)
{
    SlipWorld *world = mover->world;
    if (mover->body->maker != SLIP_MAKER_PLAYER)
        return;
    SlipEdges box = slip_body_edges(mover->body);
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (breaks_by(world, solid, SLIP_BREAKS_STAND) && slip_mover_stands_on(mover, solid))
            slip_gaps_crumble(world, solid);
        if (mover->bumped && breaks_by(world, solid, SLIP_BREAKS_BUMP) &&
            slip_piece_spans(&solid->piece, box) &&
            fabs(slip_piece_depth_from_below(&solid->piece, box)) <= 2 * SLIP_CONTACT)
            slip_gaps_break(world, solid);
    }
}

/* Returns whether anything broke. */
static bool break_within(SlipWorld *world, SlipNearSolids solids, SlipEdges box)
{
    bool has_broken = false;
    for (uint32_t i = 0; i < solids.count; i++) {
        const SlipSolid *solid = &solids.items[i];
        if (breaks_by(world, solid, SLIP_BREAKS_SHOT) && slip_piece_overlaps(&solid->piece, box)) {
            slip_gaps_break(world, solid);
            has_broken = true;
        }
    }
    return has_broken;
}

static bool can_any_be_shot(const SlipWorld *world, SlipNearSolids solids)
{
    for (uint32_t i = 0; i < solids.count; i++) {
        if (breaks_by(world, &solids.items[i], SLIP_BREAKS_SHOT))
            return true;
    }
    return false;
}

/* One that a wall has stopped is up to a stride short of it. */
static void retrace(SlipWorld *world, SlipBody *shot)
{
    SlipPoint flight = slip_subtract(shot->center, shot->previous);
    if (shot->stopped)
        flight = slip_add(flight, slip_with_length(slip_shot_step(world, shot), SLIP_SHOT_STRIDE));
    SlipEdges box = slip_edges_around(shot->previous, shot->half);
    SlipNearSolids solids =
        slip_solids_gather(world, shot, slip_edges_join(box, slip_edges_shift(box, flight)));
    if (!can_any_be_shot(world, solids))
        return;

    int64_t steps = slip_floor(MIN(slip_length(flight) / RETRACING_STEP, SLIP_MOST_STRIDES)) + 1;
    SlipPoint step = slip_scale(flight, 1.0 / (double)steps);
    for (int64_t i = 0; i < steps; i++, box = slip_edges_shift(box, step)) {
        SlipEdges swept = slip_edges_join(box, slip_edges_shift(box, step));
        if (break_within(world, solids, swept)) {
            slip_body_spend(world, shot);
            return;
        }
        if (shot->stopped && !slip_solids_leave_room(solids, swept))
            return;
    }
}

/* A shot that has hit an enemy on its way is spent by now. */
static void tick(SlipWorld *world)
{
    const uint32_t *counts = world->state->category_counts;
    if (counts[SLIP_CATEGORY_PLAYER_SHOT] + counts[SLIP_CATEGORY_BLAST] == 0)
        return;
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        SlipBody *body = pass.body;
        if (!slip_body_interacts(body) || body->born == world->state->tick)
            continue;
        SlipEdges box = slip_body_edges(body);
        if (body->category == SLIP_CATEGORY_PLAYER_SHOT)
            retrace(world, body);
        else if (body->category == SLIP_CATEGORY_BLAST)
            break_within(world, slip_solids_gather(world, body, box), box);
    }
}

const SlipSurfaceRule slip_breaks_surface = {.end = end, .tick = tick};
