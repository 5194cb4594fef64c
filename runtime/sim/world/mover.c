/* The start of a move: gathering the terrain, and being carried, pushed or lifted out of it. */
#include "sim/world/mover_private.h"
#include "sim/world/surface.h"

/* Shapes are drawn to a few decimals, so a slope that is meant to be at the limit may be past it.
 */
#define SLOPE_SLACK 1.001

static void ignore_chunk(SlipMover *mover, const SlipBody *chunk, bool ignored)
{
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        if (mover->solids.items[i].chunk == chunk)
            mover->solids.items[i].ignored = ignored;
    }
}

/* Moves the body on behalf of a chunk, which is no obstacle to that. */
static void shove(SlipMover *mover, const SlipBody *chunk, SlipPoint shift)
{
    ignore_chunk(mover, chunk, true);
    slip_mover_go_across(mover, shift.x);
    slip_mover_lift(mover, -shift.y);
    ignore_chunk(mover, chunk, false);
}

/* Sideways out of a steep face that has closed in by `closing`, and is `depth` deep up or down. */
static double way_across(double depth, double slope, SlipPoint closing)
{
    bool came_in = depth <= fabs(closing.x * slope) + fabs(closing.y) + 2 * SLIP_CONTACT;
    return came_in ? depth / slope : 0;
}

/* The way out of a solid that has closed in by `closing`. Zero if it did not come from outside. */
static SlipPoint way_out(const SlipMover *mover, const SlipSolid *solid, SlipPoint closing)
{
    const SlipTerrainPiece *piece = &solid->piece;
    SlipEdges box = slip_body_edges(mover->body);
    double up = slip_piece_depth_from_above(piece, box);
    double down = slip_piece_depth_from_below(piece, box);
    double slack = 2 * SLIP_CONTACT;
    bool is_cliff = slip_mover_top_is_steep(mover, piece, box);
    bool overhangs = slip_mover_bottom_is_steep(mover, piece, box);
    if (!is_cliff && up <= fabs(closing.x * piece->top_slope) - closing.y + slack &&
        slip_mover_is_floor(mover, solid))
        return (SlipPoint){0, -up};
    if (!slip_collision_is_wall(piece->collision))
        return (SlipPoint){0, 0};

    double left = box.right - piece->edges.left;
    double right = piece->edges.right - box.left;
    if (right <= closing.x + slack)
        return (SlipPoint){right, 0};
    if (left <= -closing.x + slack)
        return (SlipPoint){-left, 0};
    if (!overhangs && down <= fabs(closing.x * piece->bottom_slope) + closing.y + slack)
        return (SlipPoint){0, down};

    double across = is_cliff ? way_across(up, piece->top_slope, closing) : 0;
    if (across == 0 && overhangs)
        across = -way_across(down, piece->bottom_slope, closing);
    return (SlipPoint){across, 0};
}

static void meet_chunks(SlipMover *mover)
{
    SlipBody *body = mover->body;
    SlipPoint start = body->center;
    uint32_t first = 0; /* the level's own terrain comes before it */
    while (first < mover->solids.count && !mover->solids.items[first].chunk)
        first++;
    for (uint32_t i = first; body->carrier != SLIP_NO_SLOT && i < mover->solids.count; i++) {
        const SlipBody *chunk = mover->solids.items[i].chunk;
        if (chunk && chunk->slot == body->carrier) {
            shove(mover, chunk, slip_subtract(chunk->center, chunk->previous));
            break;
        }
    }

    for (uint32_t i = first; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (!solid->chunk || !slip_piece_overlaps(&solid->piece, slip_body_edges(mover->body)))
            continue;
        SlipPoint closing =
            slip_subtract(slip_subtract(solid->chunk->center, solid->chunk->previous),
                          slip_subtract(body->center, start));
        shove(mover, solid->chunk, way_out(mover, solid, closing));
    }

    for (uint32_t i = first; i < mover->solids.count; i++) {
        if (mover->solids.items[i].chunk &&
            slip_solid_blocks(&mover->solids.items[i], slip_body_edges(mover->body))) {
            mover->crushed |= body->maker != SLIP_MAKER_PLAYER ||
                              mover->solids.items[i].chunk->category != SLIP_CATEGORY_OBSTACLE;
            ignore_chunk(mover, mover->solids.items[i].chunk, true);
        }
    }
}

/* Something placed on the line of the ground, or against a wall, starts partly inside it. */
static void settle(SlipMover *mover)
{
    SlipEdges box = slip_body_edges(mover->body);
    SlipPoint half = mover->body->half;
    SlipEdges depth = {0};
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        double from_above = slip_piece_depth_from_above(&solid->piece, box);
        bool is_ledge = slip_mover_is_floor(mover, solid) && from_above <= half.y + SLIP_CONTACT;
        if (!slip_piece_overlaps(&solid->piece, box) ||
            !(is_ledge || slip_collision_is_wall(solid->piece.collision)))
            continue;
        SlipEdges own = {box.right - solid->piece.edges.left, from_above,
                         solid->piece.edges.right - box.left,
                         slip_piece_depth_from_below(&solid->piece, box)};
        depth = (SlipEdges){MAX(depth.left, own.left), MAX(depth.top, own.top),
                            MAX(depth.right, own.right), MAX(depth.bottom, own.bottom)};
    }

    const SlipPoint ways[] = {
        {0, -depth.top}, {-depth.left, 0}, {depth.right, 0}, {0, depth.bottom}};
    for (size_t i = 0; i < SLIP_COUNT_OF(ways); i++) {
        if (slip_length(ways[i]) <= 2 * MAX(half.x, half.y) &&
            slip_mover_shift_if_room(mover, ways[i]))
            return;
    }
}

/* Something placed on a chunk stood on it before the chunk's first move. */
static bool board_chunk(SlipMover *mover)
{
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (!solid->chunk || !slip_mover_is_floor(mover, solid))
            continue;
        SlipPoint step = slip_subtract(solid->chunk->center, solid->chunk->previous);
        SlipEdges carried = slip_edges_shift(slip_body_edges(mover->body), step);
        if (slip_piece_spans(&solid->piece, carried) &&
            fabs(slip_piece_depth_from_above(&solid->piece, carried)) <= SLIP_CONTACT) {
            mover->body->carrier = solid->chunk->slot;
            return true;
        }
    }
    return false;
}

/* Among slopes a body goes farther, and feels for a floor that is farther below its front. */
static void gather(SlipMover *mover, double reach, double max_slope)
{
    SlipEdges box = slip_body_edges(mover->body);
    mover->solids = slip_solids_gather(mover->world, mover->body, slip_edges_grow(box, reach));
    if (!mover->solids.has_slopes)
        return;

    SlipPoint limit = slip_world_direction(mover->world, max_slope / 360);
    mover->steepest = SLOPE_SLACK * limit.y / limit.x;
    reach = (reach + box.right - box.left) * MAX(mover->steepest, 1) + 2 * SLIP_SEAM_HEIGHT;
    mover->solids = slip_solids_gather(mover->world, mover->body, slip_edges_grow(box, reach));
}

void slip_body_settle(SlipWorld *world, SlipBody *body)
{
    SlipMover mover = {.world = world, .body = body};
    gather(&mover, 2 * MAX(body->half.x, body->half.y), SLIP_DEFAULT_MAX_SLOPE);
    settle(&mover);
    body->previous = body->center;
}

static inline SlipMover begin(SlipWorld *world, SlipBody *body, double reach, double max_slope)
{
    const SlipLevel *level = world->level;
    SlipMover mover = {.world = world,
                       .body = body,
                       .floor = &level->terrain->surfaces.items[0].values,
                       .grip = 1,
                       .pace = 1};
    bool is_new = slip_body_age(world, body) == 1;
    bool meets_chunks = world->near_chunks.count > 0 && body->maker != SLIP_MAKER_RIDER;
    if (is_new)
        reach += 2 * MAX(body->half.x, body->half.y);
    if (meets_chunks)
        reach += 2 * world->chunk_stride;

    gather(&mover, reach + 2 * level->belt_stride, max_slope);
    if (is_new && !(meets_chunks && board_chunk(&mover)))
        settle(&mover);
    if (meets_chunks)
        meet_chunks(&mover);

    /* It can always move out of what it is already in. */
    SlipEdges box = slip_body_edges(body);
    for (uint32_t i = 0; i < mover.solids.count; i++)
        mover.solids.items[i].ignored |= slip_piece_overlaps(&mover.solids.items[i].piece, box);
    return mover;
}

SlipMover slip_mover_begin(SlipWorld *world, SlipBody *body, double reach, double max_slope)
{
    SlipMover mover = begin(world, body, reach, max_slope);
    if (world->level->has_surfaces)
        slip_surfaces_begin(&mover);
    return mover;
}

SlipMover slip_mover_begin_flight(SlipWorld *world, SlipBody *body, double reach, double max_slope)
{
    body->in_water = false;
    return begin(world, body, reach, max_slope);
}
