#include "sim/world/mover.h"

#include "sim/world/solids.h"

/* All in tiles. A ledge that is lower than this, plus a tick's stride, is stepped onto. */
#define STEP_HEIGHT 0.01
#define CORNER_DODGE 0.3
#define FLOOR_GAP 0.1

/* A body goes across in strides of no more than its width, and of no more than this. */
#define LONGEST_STRIDE 0.25

static SlipEdges box_of(const SlipMover *mover)
{
    return slip_body_edges(mover->body);
}

static bool has_room(const SlipMover *mover, SlipPoint shift)
{
    return slip_solids_leave_room(mover->solids, mover->count,
                                  slip_edges_shift(box_of(mover), shift));
}

static bool shift_if_room(SlipMover *mover, SlipPoint shift)
{
    if (!has_room(mover, shift))
        return false;
    mover->body->center = slip_add(mover->body->center, shift);
    return true;
}

static bool stride_across(SlipMover *mover, double stride)
{
    SlipEdges box = box_of(mover);
    SlipEdges ahead = slip_edges_shift(box, (SlipPoint){stride, 0});
    double climb = 0;
    double duck = 0;
    double free_distance = fabs(stride);
    for (uint32_t i = 0; i < mover->count; i++) {
        const SlipSolid *solid = &mover->solids[i];
        if (!slip_solid_blocks(solid, ahead))
            continue;
        double gap =
            stride > 0 ? solid->piece.edges.left - box.right : box.left - solid->piece.edges.right;
        free_distance = CLAMP(gap, 0, free_distance);
        climb = MAX(climb, slip_piece_depth_from_above(&solid->piece, ahead));
        duck = MAX(duck, slip_piece_depth_from_below(&solid->piece, ahead));
    }
    if (climb == 0) {
        mover->body->center.x += stride;
        return true;
    }

    double give = fabs(stride) + STEP_HEIGHT;
    if ((climb <= give && shift_if_room(mover, (SlipPoint){stride, -climb})) ||
        (duck <= give && shift_if_room(mover, (SlipPoint){stride, duck})))
        return true;
    mover->body->center.x += stride > 0 ? free_distance : -free_distance;
    return false;
}

bool slip_mover_go_across(SlipMover *mover, double distance)
{
    double longest = MIN(2 * mover->body->half.x, LONGEST_STRIDE);
    double remaining = MIN(fabs(distance), 1e4 * longest);
    while (remaining > 0) {
        double stride = MIN(remaining, longest);
        if (!stride_across(mover, distance > 0 ? stride : -stride))
            return false;
        remaining -= stride;
    }
    return true;
}

static bool is_floor(const SlipMover *mover, const SlipSolid *solid)
{
    return !solid->ignored &&
           (slip_collision_is_wall(solid->piece.collision) ||
            (solid->piece.collision == SLIP_COLLISION_ONE_WAY && !mover->drops_through));
}

static double distance_across(const SlipSolid *solid, double x)
{
    return MAX(solid->piece.edges.left - x, x - solid->piece.edges.right);
}

/* The nearest floor within `*distance`, which becomes the distance to it. Of two at one height,
 * such as a quay and a deck, it is the one under the body's middle. */
static const SlipSolid *find_floor(const SlipMover *mover, double *distance)
{
    SlipEdges box = box_of(mover);
    double x = mover->body->center.x;
    const SlipSolid *floor = NULL;
    for (uint32_t i = 0; i < mover->count; i++) {
        const SlipSolid *solid = &mover->solids[i];
        if (!slip_piece_spans(&solid->piece, box) || !is_floor(mover, solid))
            continue;
        double gap = -slip_piece_depth_from_above(&solid->piece, box);
        if (gap < -SLIP_CONTACT || gap > *distance + SLIP_CONTACT)
            continue;
        if (!floor || gap < *distance - SLIP_CONTACT ||
            distance_across(solid, x) < distance_across(floor, x)) {
            floor = solid;
            *distance = gap;
        }
    }
    return floor;
}

static bool land_within(SlipMover *mover, double distance)
{
    SlipBody *body = mover->body;
    const SlipSolid *floor = find_floor(mover, &distance);
    body->grounded = floor != NULL;
    body->carrier = floor && floor->chunk ? floor->chunk->slot : SLIP_NO_SLOT;
    if (floor) {
        SlipEdges box = box_of(mover);
        body->center.y = slip_piece_top(&floor->piece, box.left, box.right) - body->half.y;
    }
    return body->grounded;
}

static bool go_up(SlipMover *mover, double distance)
{
    SlipEdges box = box_of(mover);
    double free_distance = distance;
    for (uint32_t i = 0; i < mover->count; i++) {
        const SlipSolid *solid = &mover->solids[i];
        if (!slip_piece_spans(&solid->piece, box) || solid->ignored ||
            !slip_collision_is_wall(solid->piece.collision))
            continue;
        double gap = -slip_piece_depth_from_below(&solid->piece, box);
        if (gap >= -SLIP_CONTACT)
            free_distance = MIN(free_distance, gap);
    }
    mover->body->center.y -= free_distance;
    return free_distance == distance;
}

bool slip_mover_go_down(SlipMover *mover, double distance)
{
    if (distance < 0) {
        mover->body->grounded = false;
        mover->body->carrier = SLIP_NO_SLOT;
        return go_up(mover, -distance);
    }
    if (land_within(mover, distance))
        return false;
    mover->body->center.y += distance;
    return true;
}

double slip_fall_reach(const SlipBody *body, double gravity)
{
    return (fabs(body->velocity.y) + gravity * SLIP_TICK_SECONDS) * SLIP_TICK_SECONDS + FLOOR_GAP;
}

void slip_mover_fall(SlipMover *mover, double gravity, double stride)
{
    SlipBody *body = mover->body;
    double before = body->velocity.y;
    if (body->grounded && before >= 0 && land_within(mover, fabs(stride) + STEP_HEIGHT)) {
        body->velocity.y = 0;
        return;
    }

    /* The mean of the two speeds is exact under steady gravity, so a jump is as high as it says. */
    double after = MIN(before + gravity * SLIP_TICK_SECONDS, SLIP_TOP_FALL_SPEED);
    bool is_free = slip_mover_go_down(mover, (before + after) / 2 * SLIP_TICK_SECONDS);
    body->velocity.y = is_free ? after : 0;
}

void slip_mover_dodge_corner(SlipMover *mover, double rise)
{
    SlipEdges box = box_of(mover);
    SlipEdges above = slip_edges_shift(box, (SlipPoint){0, -rise});
    for (uint32_t i = 0; i < mover->count; i++) {
        const SlipSolid *solid = &mover->solids[i];
        if (!slip_solid_blocks(solid, above))
            continue;
        double leftward = solid->piece.edges.left - box.right;
        double rightward = solid->piece.edges.right - box.left;
        double dodge = -leftward < rightward ? leftward : rightward;
        if (fabs(dodge) <= CORNER_DODGE && has_room(mover, (SlipPoint){dodge, -rise}) &&
            shift_if_room(mover, (SlipPoint){dodge, 0}))
            return;
    }
}

bool slip_mover_has_floor_at(const SlipMover *mover, double x)
{
    SlipEdges box = box_of(mover);
    SlipEdges span = slip_edges_join(box, (SlipEdges){x, box.top, x, box.bottom});
    double drop = DBL_MAX;
    bool is_on_slope = false;
    for (uint32_t i = 0; i < mover->count; i++) {
        const SlipSolid *solid = &mover->solids[i];
        if (!is_floor(mover, solid) || solid->piece.edges.bottom < box.bottom - SLIP_CONTACT)
            continue;
        is_on_slope |= slip_piece_is_slope(&solid->piece) && slip_piece_spans(&solid->piece, span);
        if (distance_across(solid, x) <= SLIP_CONTACT)
            drop = MIN(drop, slip_piece_top(&solid->piece, x, x) - box.bottom);
    }

    /* On a slope a box rests on its upper corner, with the other one in the air. */
    return drop <= FLOOR_GAP + (is_on_slope ? span.right - span.left : 0);
}

bool slip_mover_stands_on_one_way(const SlipMover *mover)
{
    SlipMover dropping = *mover;
    dropping.drops_through = true;
    double distance = 0;
    return find_floor(mover, &distance) && !find_floor(&dropping, &distance);
}

static void ignore_chunk(SlipMover *mover, const SlipBody *chunk, bool ignored)
{
    for (uint32_t i = 0; i < mover->count; i++) {
        if (mover->solids[i].chunk == chunk)
            mover->solids[i].ignored = ignored;
    }
}

/* Moves the body on behalf of a chunk, which is no obstacle to that. */
static void shove(SlipMover *mover, const SlipBody *chunk, SlipPoint shift)
{
    ignore_chunk(mover, chunk, true);
    slip_mover_go_across(mover, shift.x);
    if (shift.y < 0) {
        go_up(mover, -shift.y);
    } else if (shift.y > 0) {
        find_floor(mover, &shift.y);
        mover->body->center.y += shift.y;
    }
    ignore_chunk(mover, chunk, false);
}

/* The way out of a solid that has closed in by `closing`. Zero if it did not come from outside. */
static SlipPoint way_out(const SlipSolid *solid, SlipEdges box, SlipPoint closing)
{
    double give = 2 * SLIP_CONTACT + (slip_piece_is_slope(&solid->piece) ? fabs(closing.x) : 0);
    double up = slip_piece_depth_from_above(&solid->piece, box);
    double down = slip_piece_depth_from_below(&solid->piece, box);
    double left = box.right - solid->piece.edges.left;
    double right = solid->piece.edges.right - box.left;
    if (up <= give - closing.y && solid->piece.collision != SLIP_COLLISION_HAZARD)
        return (SlipPoint){0, -up};
    if (!slip_collision_is_wall(solid->piece.collision))
        return (SlipPoint){0, 0};
    if (right <= closing.x + 2 * SLIP_CONTACT)
        return (SlipPoint){right, 0};
    if (left <= -closing.x + 2 * SLIP_CONTACT)
        return (SlipPoint){-left, 0};
    return (SlipPoint){0, down <= give + closing.y ? down : 0};
}

static void meet_chunks(SlipMover *mover)
{
    SlipBody *body = mover->body;
    SlipPoint start = body->center;
    for (uint32_t i = 0; body->carrier != SLIP_NO_SLOT && i < mover->count; i++) {
        const SlipBody *chunk = mover->solids[i].chunk;
        if (chunk && chunk->slot == body->carrier) {
            shove(mover, chunk, slip_subtract(chunk->center, chunk->previous));
            break;
        }
    }

    for (uint32_t i = 0; i < mover->count; i++) {
        const SlipSolid *solid = &mover->solids[i];
        if (!solid->chunk || !slip_piece_overlaps(&solid->piece, box_of(mover)))
            continue;
        SlipPoint closing =
            slip_subtract(slip_subtract(solid->chunk->center, solid->chunk->previous),
                          slip_subtract(body->center, start));
        shove(mover, solid->chunk, way_out(solid, box_of(mover), closing));
    }

    for (uint32_t i = 0; i < mover->count; i++) {
        if (mover->solids[i].chunk && slip_solid_blocks(&mover->solids[i], box_of(mover))) {
            mover->crushed = true;
            ignore_chunk(mover, mover->solids[i].chunk, true);
        }
    }
}

/* Something placed on the line of the ground, or against a wall, starts partly inside it. */
static void settle(SlipMover *mover)
{
    SlipEdges box = box_of(mover);
    SlipPoint half = mover->body->half;
    SlipEdges depth = {0};
    for (uint32_t i = 0; i < mover->count; i++) {
        const SlipSolid *solid = &mover->solids[i];
        double from_above = slip_piece_depth_from_above(&solid->piece, box);
        bool is_ledge = is_floor(mover, solid) && from_above <= half.y + SLIP_CONTACT;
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
        if (slip_length(ways[i]) <= 2 * MAX(half.x, half.y) && shift_if_room(mover, ways[i]))
            return;
    }
}

/* Something placed on a chunk stood on it before the chunk's first move. */
static bool board_chunk(SlipMover *mover)
{
    for (uint32_t i = 0; i < mover->count; i++) {
        const SlipSolid *solid = &mover->solids[i];
        if (!solid->chunk || !is_floor(mover, solid))
            continue;
        SlipPoint step = slip_subtract(solid->chunk->center, solid->chunk->previous);
        SlipEdges carried = slip_edges_shift(box_of(mover), step);
        if (slip_piece_spans(&solid->piece, carried) &&
            fabs(slip_piece_depth_from_above(&solid->piece, carried)) <= SLIP_CONTACT) {
            mover->body->carrier = solid->chunk->slot;
            return true;
        }
    }
    return false;
}

SlipMover slip_mover_begin(SlipWorld *world, SlipBody *body, double reach)
{
    SlipMover mover = {.world = world, .body = body};
    bool is_new = slip_body_age(world, body) == 1;
    bool meets_chunks = world->near_chunks.count > 0 && body->maker != SLIP_MAKER_RIDER;
    if (is_new)
        reach += 2 * MAX(body->half.x, body->half.y);
    if (meets_chunks)
        reach += 2 * world->chunk_stride;

    SlipEdges area = slip_edges_grow(slip_body_edges(body), reach);
    mover.solids = slip_solids_gather(world, body, area, &mover.count);
    if (is_new && !(meets_chunks && board_chunk(&mover)))
        settle(&mover);
    if (meets_chunks)
        meet_chunks(&mover);

    /* It can always move out of what it is already in. */
    SlipEdges box = slip_body_edges(body);
    for (uint32_t i = 0; i < mover.count; i++)
        mover.solids[i].ignored |= slip_piece_overlaps(&mover.solids[i].piece, box);
    return mover;
}
