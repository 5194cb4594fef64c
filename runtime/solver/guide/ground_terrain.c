/* Puts the level's tiles and shapes into the ground's grid. */
#include "solver/guide/ground.h"

/* A ladder or a door counts in a cell only if it reaches this far into it. */
#define LEAST_OVERLAP 0.2

typedef struct {
    SlipGround *ground;
    const SlipTerrain *terrain;
    const SlipPilotTraits *pilot;
    SlipPatch **patches; /* for each of the terrain's sources, once it has one */
    guint cell;
    SlipPoint center;
} Survey;

static SlipPatch *patch_for(Survey *survey, const SlipSurfacePlan *surface)
{
    if (surface->when == SLIP_ALWAYS)
        return NULL;
    SlipPatch **patch = &survey->patches[surface->source];
    if (!*patch)
        *patch =
            slip_ground_add_patch(survey->ground, survey->terrain->sources.items[surface->source],
                                  (SlipRequirement){.when = surface->when});
    return *patch;
}

/* An upright door or a hatch that is thinner than a cell fills the one that its middle is in. */
static bool is_thin_wall(const SlipTerrainPiece *piece, SlipPoint center)
{
    SlipBox box = slip_box_of(piece->edges);
    SlipPoint offset = slip_subtract(slip_box_middle(box), center);
    if (slip_piece_is_slanted(piece))
        return false;
    if (box.width < 1 && box.height >= 1)
        return offset.x > -0.5 && offset.x <= 0.5 && fabs(offset.y) < box.height / 2;
    return box.height < 1 && offset.y > -0.5 && offset.y <= 0 && fabs(offset.x) < box.width / 2;
}

static SlipGroundFlags wall_flag(const SlipSurface *surface)
{
    switch (surface->breaks) {
    case SLIP_BREAKS_STAND:
        return SLIP_GROUND_CRUMBLES;
    case SLIP_BREAKS_BUMP:
        return SLIP_GROUND_BUMPED;
    case SLIP_BREAKS_SHOT:
        return SLIP_GROUND_SHOT;
    default:
        return SLIP_GROUND_SOLID;
    }
}

static SlipGroundFlags feel(const Survey *survey, const SlipTerrainPiece *piece,
                            const SlipSurfacePlan *surface)
{
    SlipPoint center = survey->center;
    bool holds_upper = slip_piece_holds(piece, (SlipPoint){center.x, center.y - 0.05});
    bool holds_lower = slip_piece_holds(piece, (SlipPoint){center.x, center.y + 0.4});
    SlipPoint half = {0.5 - LEAST_OVERLAP, 0.5 - LEAST_OVERLAP};
    bool is_near = slip_piece_overlaps(piece, slip_edges_around(center, half));
    switch (piece->collision) {
    case SLIP_COLLISION_HAZARD:
        if (!holds_upper && !holds_lower && !is_thin_wall(piece, center))
            return 0;
        return surface->values.damage >= survey->pilot->hit_points && surface->values.damage > 1
                   ? SLIP_GROUND_HAZARD | SLIP_GROUND_TRAP
                   : SLIP_GROUND_HAZARD;
    case SLIP_COLLISION_LADDER:
        return is_near || is_thin_wall(piece, center) ? SLIP_GROUND_LADDER : 0;
    case SLIP_COLLISION_WATER:
        return holds_upper || holds_lower ? SLIP_GROUND_WATER : 0;
    case SLIP_COLLISION_SOLID:
        if (holds_upper || is_thin_wall(piece, center) ||
            (is_near && survey->pilot->walks_freely && surface->source != SLIP_NONE))
            return wall_flag(&surface->values);
        break;
    default:
        break;
    }
    /* A player stands within the cell of a slope or a low step. */
    return holds_lower && slip_collision_is_wall(piece->collision) ? SLIP_GROUND_FOOTING : 0;
}

/* Its top may be anywhere in the cell, as that of a plank, a half tile or a line is. */
static bool bears_weight(const SlipTerrainPiece *piece, SlipPoint center)
{
    SlipEdges column = {center.x - 0.01, center.y - 0.5, center.x + 0.01, center.y + 0.49};
    double top = slip_piece_top(piece, column.left, column.right);
    return slip_collision_bears_weight(piece->collision) && slip_piece_spans(piece, column) &&
           ((top >= column.top && top <= column.bottom) || slip_piece_overlaps(piece, column));
}

static bool is_open(const SlipGround *ground, guint cell)
{
    return cell != SLIP_NO_CELL && !(ground->cells[cell] & SLIP_GROUND_SOLID);
}

/* A flight from a spring ends as a jump from higher up would, and can be steered on the way. The
 * rows above the survey's cell are known by now. */
static void add_updraft(const Survey *survey, SlipPatch *patch, double top, double bounce)
{
    SlipGround *ground = survey->ground;
    const SlipPilotTraits *pilot = survey->pilot;
    double highest = ceil(top - bounce) + floor(pilot->jump_height);
    guint cell = survey->cell;
    do {
        double left = MAX(bounce - (top - slip_ground_center(ground, cell).y), 0);
        double time = (sqrt(bounce) - sqrt(left)) / sqrt(pilot->jump_height) * pilot->jump_time;
        slip_ground_mark(ground, patch, cell, SLIP_GROUND_UPDRAFT);
        for (SlipWay way = SLIP_WAY_LEFT; way <= SLIP_WAY_RIGHT; way++) {
            guint beside = slip_ground_step(ground, cell, way);
            for (int i = 1; i <= time * pilot->speed && is_open(ground, beside); i++) {
                slip_ground_mark(ground, patch, beside, SLIP_GROUND_UPDRAFT);
                beside = slip_ground_step(ground, beside, way);
            }
        }
        cell = slip_ground_step(ground, cell, SLIP_WAY_UP);
    } while (is_open(ground, cell) && slip_ground_center(ground, cell).y + 1 > highest);
}

static void add_piece(const SlipTerrainPiece *piece, void *data)
{
    Survey *survey = data;
    SlipGround *ground = survey->ground;
    const SlipSurfacePlan *surface = slip_piece_surface(survey->terrain, piece);
    SlipPatch *patch = patch_for(survey, surface);
    SlipGroundFlags flags = feel(survey, piece, surface);
    bool bears = bears_weight(piece, survey->center);
    slip_ground_mark(ground, patch, survey->cell, flags);
    if (bears || flags & SLIP_GROUND_LADDER)
        slip_ground_mark(ground, patch, slip_ground_step(ground, survey->cell, SLIP_WAY_UP),
                         SLIP_GROUND_FOOTING);
    if (flags & SLIP_GROUND_LADDER && survey->pilot->falls && survey->pilot->height > 1)
        slip_ground_mark(ground, patch, slip_ground_step(ground, survey->cell, SLIP_WAY_DOWN),
                         SLIP_GROUND_LADDER); /* from where the head reaches it */
    if (bears && surface->values.bounce > 0 && survey->pilot->falls)
        add_updraft(survey, patch, slip_piece_top(piece, survey->center.x, survey->center.x),
                    surface->values.bounce);
}

void slip_ground_add_terrain(SlipGround *ground, const SlipLevel *level,
                             const SlipPilotTraits *pilot)
{
    g_autofree SlipPatch **patches = g_new0(SlipPatch *, level->terrain->sources.count);
    Survey survey = {ground, level->terrain, pilot, patches, .cell = 0};
    for (; survey.cell < slip_ground_count(ground); survey.cell++) {
        survey.center = slip_ground_center(ground, survey.cell);
        slip_terrain_visit(level->terrain,
                           slip_edges_around(survey.center, (SlipPoint){0.499, 0.499}), add_piece,
                           &survey);
    }
}
