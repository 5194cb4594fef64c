/* Collision = ladder: its top bears as a one-way tile does. behaviours/climbing.c climbs it. */
#include "sim/world/surface.h"

/* Which piece is the top is found afresh, since any part of a ladder can come and go. */
static void gather(SlipWorld *world, SlipNearSolids *solids, SlipEdges area)
{
    for (uint32_t i = 0, count = solids->count; i < count; i++) {
        if (solids->items[i].piece.collision != SLIP_COLLISION_LADDER)
            continue;
        SlipSolid top = solids->items[i];
        SlipPoint next = slip_ladder_next_rung(&top.piece, area);
        if (next.y < area.top || slip_solids_at(*solids, next, SLIP_COLLISION_LADDER))
            continue;
        top.piece.collision = SLIP_COLLISION_ONE_WAY;
        slip_solids_add(world, solids, top);
    }
}

const SlipSurfaceRule slip_ladder_surface = {.gather = gather};
