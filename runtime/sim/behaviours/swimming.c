#include "sim/behaviours/swimming.h"

/* In tiles. */
#define STROKE_HEIGHT 1.5

/* A swimmer whose head is no deeper than this is at the surface. */
#define SURFACE_DEPTH 0.4

static bool is_water(const SlipMover *mover, double y)
{
    return slip_solids_at(mover->solids, (SlipPoint){mover->body->center.x, y},
                          SLIP_COLLISION_WATER);
}

/* One who bobs at the surface, with only the legs in, can leap too. One who wades just jumps. */
double slip_stroke_height(const SlipMover *mover, double jump_height)
{
    const SlipBody *body = mover->body;
    SlipEdges box = slip_body_edges(body);
    if (!body->in_water && (body->grounded || !is_water(mover, box.bottom)))
        return 0;

    SlipEdges above = {box.left, box.top - SURFACE_DEPTH, box.right, box.top};
    bool is_at_surface = !body->in_water || (!is_water(mover, above.top) &&
                                             slip_solids_leave_room(mover->solids, above));
    return is_at_surface ? MAX(jump_height, STROKE_HEIGHT) : STROKE_HEIGHT;
}
