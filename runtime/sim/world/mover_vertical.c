/* Going up or down: landing, sliding along what is steep, and feeling for the floor. */
#include "sim/world/mover_private.h"
#include "sim/world/path.h"
#include "sim/world/surface.h"

/* In tiles. */
#define CORNER_DODGE 0.3
#define FLOOR_GAP 0.1

/* Of two floors at one height, the body rests on one that it can stand on. Of two such, as a quay
 * and a deck are, it is the one under its middle. */
static bool is_better_floor(const SlipMover *mover, const SlipSolid *solid, const SlipSolid *other)
{
    SlipEdges box = slip_body_edges(mover->body);
    bool is_steep = slip_mover_top_is_steep(mover, &solid->piece, box);
    if (is_steep != slip_mover_top_is_steep(mover, &other->piece, box))
        return !is_steep;
    double x = mover->body->center.x;
    return slip_solid_distance_across(solid, x) < slip_solid_distance_across(other, x);
}

/* The nearest floor within `*distance`, which becomes the distance to it. */
static const SlipSolid *find_floor(const SlipMover *mover, double *distance)
{
    SlipEdges box = slip_body_edges(mover->body);
    const SlipSolid *floor = NULL;
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (!slip_piece_spans(&solid->piece, box) || !slip_mover_is_floor(mover, solid))
            continue;
        double gap = -slip_piece_depth_from_above(&solid->piece, box);
        if (gap < -SLIP_CONTACT || gap > *distance + SLIP_CONTACT)
            continue;
        if (!floor || gap < *distance - SLIP_CONTACT || is_better_floor(mover, solid, floor)) {
            floor = solid;
            *distance = gap;
        }
    }
    return floor;
}

/* Likewise. */
static const SlipSolid *find_ceiling(const SlipMover *mover, double *distance)
{
    SlipEdges box = slip_body_edges(mover->body);
    const SlipSolid *ceiling = NULL;
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (!slip_piece_spans(&solid->piece, box) || solid->ignored ||
            !slip_collision_is_wall(solid->piece.collision))
            continue;
        double gap = -slip_piece_depth_from_below(&solid->piece, box);
        if (gap >= -SLIP_CONTACT && gap < *distance) {
            ceiling = solid;
            *distance = gap;
        }
    }
    return ceiling;
}

void slip_mover_lift(SlipMover *mover, double distance)
{
    double length = fabs(distance);
    if (distance > 0)
        find_ceiling(mover, &length);
    else if (distance < 0)
        find_floor(mover, &length);
    mover->body->center.y += distance > 0 ? -length : length;
}

static bool is_steep_floor(const SlipMover *mover, const SlipSolid *floor)
{
    return slip_mover_top_is_steep(mover, &floor->piece, slip_body_edges(mover->body));
}

/* With no floor it is in the air. */
static void stand_on(SlipBody *body, const SlipSolid *floor)
{
    body->grounded = floor != NULL;
    body->carrier = floor && floor->chunk ? floor->chunk->slot : SLIP_NO_SLOT;
    if (floor) {
        SlipEdges box = slip_body_edges(body);
        body->center.y = slip_piece_top(&floor->piece, box.left, box.right) - body->half.y;
    }
}

/* What is left of a move down, or up, that runs along a slope. */
static SlipPoint along_slope(double slope, double down)
{
    double across = down * slope / (1 + slope * slope);
    return (SlipPoint){across, across * slope};
}

/* A body that is wedged between steep sides stands there, so that it can jump out. */
static bool slide_down(SlipMover *mover, double slope, double distance)
{
    SlipPoint slide = along_slope(slope, distance);
    double start = mover->body->center.x;
    bool is_wedged = !slip_mover_go_across(mover, slide.x);

    /* Halfway between the two sides it sinks deeper, and does not rattle from one to the other. */
    if (is_wedged)
        slip_mover_shift_if_room(mover, (SlipPoint){(start - mover->body->center.x) / 2, 0});
    const SlipSolid *floor = find_floor(mover, &slide.y);
    bool lands = floor && (is_wedged || !is_steep_floor(mover, floor));
    mover->body->center.y += slide.y;
    stand_on(mover->body, lands ? floor : NULL);
    return !lands;
}

static bool go_up(SlipMover *mover, double distance)
{
    double gap = distance;
    const SlipSolid *ceiling = find_ceiling(mover, &gap);
    stand_on(mover->body, NULL);
    mover->body->center.y -= gap;
    if (!ceiling)
        return true;
    mover->bumped = true;
    if (!slip_mover_bottom_is_steep(mover, &ceiling->piece, slip_body_edges(mover->body)))
        return false;

    SlipPoint slide = along_slope(ceiling->piece.bottom_slope, gap - distance);
    bool is_free = slip_mover_go_across(mover, slide.x);
    slip_mover_lift(mover, -slide.y);
    return is_free;
}

bool slip_mover_go_down(SlipMover *mover, double distance)
{
    if (distance < 0)
        return go_up(mover, -distance);

    double gap = distance;
    const SlipSolid *floor = find_floor(mover, &gap);
    if (floor && is_steep_floor(mover, floor)) {
        mover->body->center.y += gap;
        return slide_down(mover, floor->piece.top_slope, MAX(distance - gap, 0));
    }
    stand_on(mover->body, floor);
    if (!floor)
        mover->body->center.y += distance;
    return !floor;
}

double slip_fall_reach(const SlipBody *body, double gravity)
{
    return (fabs(body->velocity.y) + gravity * SLIP_TICK_SECONDS) * SLIP_TICK_SECONDS + FLOOR_GAP;
}

static bool keep_footing(SlipMover *mover, double stride)
{
    double distance = slip_mover_give(mover, stride);
    const SlipSolid *floor = find_floor(mover, &distance);
    stand_on(mover->body, floor && !is_steep_floor(mover, floor) ? floor : NULL);
    return mover->body->grounded;
}

bool slip_mover_run_across(SlipMover *mover, double distance)
{
    SlipBody *body = mover->body;
    if (fabs(distance) < slip_fast_step(body).x || !body->grounded || body->velocity.y < 0)
        return slip_mover_go_across(mover, distance);
    return slip_mover_follow_ground(mover, distance);
}

bool slip_mover_follow_ground(SlipMover *mover, double distance)
{
    SlipBody *body = mover->body;
    bool is_afoot = body->grounded && body->velocity.y >= 0;
    double remaining = MIN(fabs(distance), SLIP_MOST_STRIDES * SLIP_LONGEST_STRIDE);
    while (remaining > 0) {
        double stride = MIN(remaining, SLIP_LONGEST_STRIDE);
        if (!slip_mover_go_across(mover, distance > 0 ? stride : -stride))
            return false;
        double drop = slip_mover_give(mover, stride);
        const SlipSolid *floor = is_afoot ? find_floor(mover, &drop) : NULL;
        if (floor && !is_steep_floor(mover, floor))
            body->center.y += drop;
        slip_path_add_corner(mover->world, body);
        remaining -= stride;
    }
    return true;
}

static void fall(SlipMover *mover, double gravity, double stride)
{
    SlipBody *body = mover->body;
    double before = body->velocity.y;
    if (body->grounded && before >= 0 && keep_footing(mover, stride)) {
        body->velocity.y = 0;
        return;
    }

    /* The mean of the two speeds is exact under steady gravity, so a jump is as high as it says. */
    double time = mover->pace * SLIP_TICK_SECONDS;
    double after = MIN(before + gravity * time, SLIP_TOP_FALL_SPEED);
    bool is_free = slip_mover_go_down(mover, (before + after) / 2 * time);
    body->velocity.y = is_free ? after : 0;
}

void slip_mover_fall(SlipMover *mover, double gravity, double stride)
{
    fall(mover, gravity, stride);
    if (!mover->world->level->has_surfaces)
        return;
    if (mover->rising_gravity == 0)
        mover->rising_gravity = gravity;
    slip_surfaces_end(mover);
}

void slip_mover_dodge_corner(SlipMover *mover, double rise)
{
    SlipEdges box = slip_body_edges(mover->body);
    SlipEdges above = slip_edges_shift(box, (SlipPoint){0, -rise});
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (!slip_solid_blocks(solid, above) ||
            slip_mover_bottom_is_steep(mover, &solid->piece, above))
            continue;
        double leftward = solid->piece.edges.left - box.right;
        double rightward = solid->piece.edges.right - box.left;
        double dodge = -leftward < rightward ? leftward : rightward;
        SlipEdges path = slip_edges_join(box, slip_edges_shift(box, (SlipPoint){dodge, 0}));
        if (fabs(dodge) <= CORNER_DODGE && slip_mover_has_room(mover, (SlipPoint){dodge, -rise}) &&
            slip_solids_leave_room(mover->solids, path)) {
            mover->body->center.x += dodge;
            return;
        }
    }
}

/* How far below the body's feet the ground is at `x`. A steep slope counts only at their height. */
static double drop_at(const SlipMover *mover, double x, double climb)
{
    double feet = slip_body_edges(mover->body).bottom;
    double drop = DBL_MAX;
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (slip_solid_distance_across(solid, x) > SLIP_CONTACT ||
            !slip_mover_is_floor(mover, solid) ||
            slip_piece_bottom(&solid->piece, x, x) < feet - climb)
            continue;
        double own = slip_piece_top(&solid->piece, x, x) - feet;
        if (own <= FLOOR_GAP || fabs(solid->piece.top_slope) <= mover->steepest)
            drop = MIN(drop, own);
    }
    return drop;
}

bool slip_mover_has_floor_ahead(const SlipMover *mover, double stride)
{
    const SlipBody *body = mover->body;
    double front = signbit(stride) ? -body->half.x : body->half.x;
    double x = body->center.x + (front + stride);
    if (!mover->solids.has_slopes)
        return drop_at(mover, x, SLIP_CONTACT) <= FLOOR_GAP;

    /* Going down a slope its front is in the air, above ground that must go on without a break. */
    double give = slip_mover_give(mover, stride);
    double beneath = drop_at(mover, body->center.x + front, give);
    double expected = CLAMP(beneath, 0, 2 * body->half.x * mover->steepest + give);
    return drop_at(mover, x, give) <= MAX(expected + give, FLOOR_GAP);
}

bool slip_mover_stands_on_one_way(const SlipMover *mover)
{
    SlipMover dropping = *mover;
    dropping.drops_through = true;
    double distance = 0;
    return find_floor(mover, &distance) && !find_floor(&dropping, &distance);
}
