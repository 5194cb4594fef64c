/* Going in any direction with no weight: up to walls, along them, and round their corners. */
#include "sim/world/mover_private.h"

/* The walls that one move can turn along. */
#define MOST_TURNS 3

/* How far ahead it feels for a corner, and the most that it steps aside for one, in tiles. */
#define FEELER 0.01
#define CORNER_REACH 0.5

/* One side of a piece, as a box meets it. They overlap when the box is deep in every one. */
typedef struct {
    SlipPoint inward; /* a step adds its dot product with this to the depth */
    double depth;
} Face;

typedef struct {
    Face items[6];
    int count;
} Faces;

static bool is_wall(const SlipSolid *solid)
{
    return !solid->ignored && slip_collision_is_wall(solid->piece.collision);
}

static Faces faces_of(const SlipTerrainPiece *piece, SlipEdges box)
{
    Faces faces = {{
                       {{1, 0}, box.right - piece->edges.left},
                       {{-1, 0}, piece->edges.right - box.left},
                       {{0, 1}, box.bottom - piece->edges.top},
                       {{0, -1}, piece->edges.bottom - box.top},
                   },
                   4};
    if (piece->top_slope != 0) {
        double drop = slip_piece_to_peak(piece, box.left, box.right) * fabs(piece->top_slope);
        faces.items[faces.count++] = (Face){{-piece->top_slope, 1}, faces.items[2].depth - drop};
    }
    if (piece->bottom_slope != 0) {
        double rise = slip_piece_to_tip(piece, box.left, box.right) * fabs(piece->bottom_slope);
        faces.items[faces.count++] = (Face){{piece->bottom_slope, -1}, faces.items[3].depth - rise};
    }
    return faces;
}

/* The share of a step at which the box touches the piece, or 1 if it never gets into it. */
static double share_before(const Faces *faces, SlipPoint step)
{
    double touches = 0, enters = 0, leaves = 1;
    for (int i = 0; i < faces->count; i++) {
        double depth = faces->items[i].depth;
        double rate = slip_dot(faces->items[i].inward, step);
        if (depth <= SLIP_CONTACT) {
            if (depth + rate <= SLIP_CONTACT)
                return 1;
            touches = MAX(touches, -depth / rate);
            enters = MAX(enters, (SLIP_CONTACT - depth) / rate);
        } else if (rate < 0) {
            leaves = MIN(leaves, (SLIP_CONTACT - depth) / rate);
        }
    }
    return enters < leaves ? touches : 1;
}

static double free_share(const SlipMover *mover, SlipEdges box, SlipPoint step)
{
    SlipEdges swept = slip_edges_join(box, slip_edges_shift(box, step));
    double share = 1;
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        if (!slip_edges_touch(mover->solids.items[i].piece.edges, swept) ||
            !is_wall(&mover->solids.items[i]))
            continue;
        Faces faces = faces_of(&mover->solids.items[i].piece, box);
        double own = share_before(&faces, step);
        share = MIN(share, own);
    }
    return share;
}

/* What is outside the map may stay there, but goes no farther out. */
static SlipPoint within_map(const SlipMover *mover, SlipPoint step)
{
    const SlipLevel *level = mover->world->level;
    if (!level->traits->is_overhead)
        return step;
    SlipEdges box = slip_body_edges(mover->body);
    SlipEdges room = slip_edges_join(level->bounds, box);
    return (SlipPoint){CLAMP(step.x, room.left - box.left, room.right - box.right),
                       CLAMP(step.y, room.top - box.top, room.bottom - box.bottom)};
}

/* Returns what is left of the step. */
static SlipPoint go_straight(SlipMover *mover, SlipPoint step)
{
    step = within_map(mover, step);
    double share = free_share(mover, slip_body_edges(mover->body), step);
    mover->body->center = slip_add(mover->body->center, slip_scale(step, share));
    return slip_scale(step, 1 - share);
}

static bool touches(const Faces *faces)
{
    for (int i = 0; i < faces->count; i++) {
        if (faces->items[i].depth < -SLIP_CONTACT)
            return false;
    }
    return true;
}

/* The rest of a step, turned along a face that the body touches. At a seam between two pieces some
 * such faces lead nowhere, so it takes the one that gets it farthest toward `wanted`. */
static SlipPoint along_wall(const SlipMover *mover, SlipPoint rest, SlipPoint wanted)
{
    SlipEdges box = slip_body_edges(mover->body);
    SlipPoint best = {0, 0};
    double most = SLIP_CONTACT * slip_length(wanted);
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        Faces faces = faces_of(&mover->solids.items[i].piece, box);
        if (!is_wall(&mover->solids.items[i]) || !touches(&faces))
            continue;
        for (const Face *face = faces.items; face < faces.items + faces.count; face++) {
            double into = slip_dot(face->inward, rest) / slip_dot(face->inward, face->inward);
            if (face->depth > SLIP_CONTACT || into <= 0)
                continue;
            SlipPoint along =
                within_map(mover, slip_subtract(rest, slip_scale(face->inward, into)));
            double gain = free_share(mover, box, along) * slip_dot(along, wanted);
            if (gain > most) {
                most = gain;
                best = along;
            }
        }
    }
    return best;
}

/* How far to one `side` the body has to go for its way `ahead` to be free. INFINITY when that is
 * too far, or there is no room. Both are unit vectors along an axis. */
static double way_round(const SlipMover *mover, SlipPoint ahead, SlipPoint side)
{
    SlipEdges box = slip_body_edges(mover->body);
    SlipEdges feeler = slip_edges_shift(box, slip_scale(ahead, FEELER));
    double reach = MIN(fabs(slip_dot(mover->body->half, side)), CORNER_REACH);
    double distance = 0;
    for (uint32_t i = 0; i < mover->solids.count; i++) {
        const SlipSolid *solid = &mover->solids.items[i];
        if (!slip_solid_blocks(solid, feeler))
            continue;
        if (solid->chunk && solid->chunk->category == SLIP_CATEGORY_OBSTACLE)
            reach = MIN(reach, SLIP_PUSHING_OVERLAP);
        Faces faces = faces_of(&solid->piece, box);
        for (int j = 0; j < 4; j++) {
            if (slip_dot(faces.items[j].inward, side) < 0)
                distance = MAX(distance, faces.items[j].depth);
        }
    }
    SlipPoint aside = slip_scale(side, distance);
    bool is_free = distance > 0 && distance <= reach + SLIP_CONTACT &&
                   slip_dot(within_map(mover, aside), side) >= distance - SLIP_CONTACT &&
                   free_share(mover, box, aside) == 1 &&
                   slip_solids_leave_room(mover->solids, slip_edges_shift(feeler, aside));
    return is_free ? distance : INFINITY;
}

/* A body that heads straight for a wall, but whose middle is past its corner, steps aside. */
static void round_corner(SlipMover *mover, SlipPoint rest)
{
    SlipPoint ahead = slip_with_length(rest, 1);
    SlipPoint left = {ahead.y, -ahead.x}, right = {-ahead.y, ahead.x};
    double leftward = way_round(mover, ahead, left);
    double rightward = way_round(mover, ahead, right);
    double distance = MIN(leftward, rightward);
    if (isinf(distance))
        return;
    double length = slip_length(rest);
    go_straight(mover, slip_scale(leftward < rightward ? left : right, MIN(distance, length)));
    if (length > distance)
        go_straight(mover, slip_scale(ahead, length - distance));
}

bool slip_mover_go_straight(SlipMover *mover, SlipPoint step)
{
    bool stays_in_map = slip_is_zero(slip_subtract(within_map(mover, step), step));
    return slip_is_zero(go_straight(mover, step)) && stays_in_map;
}

void slip_mover_slide(SlipMover *mover, SlipPoint step)
{
    SlipPoint rest = go_straight(mover, step);
    for (int turn = 0; turn < MOST_TURNS && !slip_is_zero(rest); turn++) {
        SlipPoint along = along_wall(mover, rest, step);
        if (slip_is_zero(along)) {
            if (turn == 0 && (step.x == 0 || step.y == 0))
                round_corner(mover, rest);
            return;
        }
        rest = go_straight(mover, along);
    }
}

bool slip_body_is_undisturbed(SlipWorld *world, const SlipBody *body)
{
    SlipEdges inside = slip_edges_grow(slip_body_edges(body), -SLIP_CONTACT / 2);
    return body->carrier == SLIP_NO_SLOT && !body->in_water && slip_body_age(world, body) != 1 &&
           slip_solids_gather_as_built(world, body, inside).count == 0;
}
