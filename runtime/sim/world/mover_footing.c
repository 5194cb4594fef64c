/* What a body has under it. */
#include "sim/world/mover_private.h"

bool slip_mover_stands_on(const SlipMover *mover, const SlipSolid *solid)
{
    SlipEdges box = slip_body_edges(mover->body);
    return mover->body->grounded && slip_mover_is_floor(mover, solid) &&
           slip_piece_spans(&solid->piece, box) &&
           fabs(slip_piece_depth_from_above(&solid->piece, box)) <= 2 * SLIP_CONTACT;
}

/* Of several, it is the last that was gathered: that of a chunk, or of the top layer. */
static const SlipSolid *find_floor_from_above(const SlipMover *mover)
{
    const SlipSolid *floor = NULL;
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        const SlipSurface *surface = &slip_solid_surface(mover->world, solid)->values;
        if ((surface->friction != 1 || surface->conveyor != 0) &&
            slip_piece_holds(&solid->piece, mover->body->center))
            floor = solid;
    }
    return floor;
}

/* Where plain ground and a surface lie in one place, the surface is what the designer meant. */
static const SlipSolid *find_floor_underfoot(const SlipMover *mover)
{
    double x = mover->body->center.x;
    double least = INFINITY;
    const SlipSolid *floor = NULL;
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        double distance = MAX(slip_solid_distance_across(solid, x), 0);
        if (slip_mover_stands_on(mover, solid) &&
            (distance < least || (distance == least && solid->piece.surface != 0))) {
            floor = solid;
            least = distance;
        }
    }
    return floor;
}

static bool is_all_plain(SlipNearSolids solids)
{
    for (uint32_t i = 0; i < solids.count; i++) {
        if (solids.items[i].piece.surface != 0)
            return false;
    }
    return true;
}

const SlipSurface *slip_mover_find_surface(const SlipMover *mover)
{
    const SlipLevel *level = mover->world->level;
    const SlipSolid *floor = NULL;
    if (!is_all_plain(mover->solids))
        floor =
            level->traits->is_overhead ? find_floor_from_above(mover) : find_floor_underfoot(mover);
    return floor ? &slip_solid_surface(mover->world, floor)->values
                 : &level->terrain->surfaces.items[0].values;
}

SlipPoint slip_mover_floor_velocity(const SlipMover *mover)
{
    uint32_t carrier = mover->body->carrier;
    SlipPoint velocity = {0, 0};
    if (carrier != SLIP_NO_SLOT) {
        const SlipBody *body = slip_body_in(mover->world, carrier);
        velocity = slip_scale(body->velocity, slip_body_pace(body));
    }
    velocity.x += mover->floor->conveyor;
    return velocity;
}
