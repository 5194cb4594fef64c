#include "sim/world/solids.h"

#include "sim/world/mover.h"
#include "sim/world/tick.h"

/* A shot's path is tested in stretches this long, in tiles. */
#define SHOT_STRIDE 0.25

typedef struct {
    GArray *solids; /* its length is the room in it */
    guint count;
    const SlipTerrain *terrain;
    SlipPoint origin;
    const SlipBody *chunk;
} Gathering;

static void gather_cell(Gathering *gathering, guint shape_index, int column, int row)
{
    const SlipTerrain *terrain = gathering->terrain;
    SlipCellShape shape = g_array_index(terrain->shapes, SlipCellShape, shape_index);
    if (gathering->count + shape.count > gathering->solids->len)
        g_array_set_size(gathering->solids, gathering->count + shape.count);

    SlipPoint corner = {gathering->origin.x + column, gathering->origin.y + row};
    for (guint i = 0; i < shape.count; i++) {
        SlipSolid *solid = &g_array_index(gathering->solids, SlipSolid, gathering->count++);
        const SlipTerrainPiece *piece =
            &g_array_index(terrain->pieces, SlipTerrainPiece, shape.first + i);
        solid->piece = *piece;
        solid->piece.edges = slip_edges_shift(piece->edges, corner);
        solid->chunk = gathering->chunk;
        solid->ignored = false;
    }
}

static void gather_block(Gathering *gathering, const SlipTerrainBlock *block, SlipRect cells)
{
    int block_left = block->x * SLIP_BLOCK_SIDE;
    int block_top = block->y * SLIP_BLOCK_SIDE;
    int left = MAX(cells.x - block_left, 0);
    int right = MIN(cells.x + cells.width - block_left, SLIP_BLOCK_SIDE);
    int bottom = MIN(cells.y + cells.height, block_top + SLIP_BLOCK_SIDE);
    for (int row = MAX(cells.y, block_top); row < bottom; row++) {
        const SlipGid *shapes = block->cells + (row - block_top) * SLIP_BLOCK_SIDE;
        for (int column = left; column < right; column++) {
            if (shapes[column])
                gather_cell(gathering, shapes[column], block_left + column, row);
        }
    }
}

/* `low` and `high` are the sides of cells, so the result fits an int. */
static int cell_within(double coordinate, double low, double high)
{
    coordinate = MAX(coordinate, low);
    coordinate = MIN(coordinate, high);
    int whole = (int)coordinate;
    return whole - (whole > coordinate);
}

static void gather_terrain(Gathering *gathering, SlipEdges area)
{
    const SlipEdges *bounds = &gathering->terrain->bounds;
    area = slip_edges_shift(area, slip_scale(gathering->origin, -1));
    if (!slip_edges_overlap(area, *bounds))
        return;

    int left = cell_within(area.left, bounds->left, bounds->right);
    int top = cell_within(area.top, bounds->top, bounds->bottom);
    int right = cell_within(area.right, bounds->left, bounds->right);
    int bottom = cell_within(area.bottom, bounds->top, bounds->bottom);
    SlipRect cells = {left, top, right - left + 1, bottom - top + 1};
    for (int y = slip_block_of(top); y <= slip_block_of(bottom); y++) {
        for (int x = slip_block_of(left); x <= slip_block_of(right); x++) {
            const SlipTerrainBlock *block = slip_terrain_block(gathering->terrain, x, y);
            if (block->cells)
                gather_block(gathering, block, cells);
        }
    }
}

static void gather_chunk(const SlipWorld *world, Gathering *gathering, const SlipBody *chunk,
                         SlipEdges area)
{
    gathering->terrain = slip_chunk_plan(world->level, slip_body_kit(world, chunk)->chunk)->terrain;
    gathering->origin = slip_subtract(chunk->center, chunk->half);
    gathering->chunk = chunk;
    gather_terrain(gathering, area);
}

SlipSolid *slip_solids_gather(SlipWorld *world, const SlipBody *body, SlipEdges area, guint *count)
{
    Gathering gathering = {.solids = world->solids, .terrain = world->level->terrain};
    if (body->maker == SLIP_MAKER_RIDER) {
        gather_chunk(world, &gathering, slip_rider_boat(world, body), area);
    } else {
        gather_terrain(&gathering, area);
        for (guint i = 0; i < world->near_chunks->len; i++)
            gather_chunk(world, &gathering, world->near_chunks->pdata[i], area);
    }
    *count = gathering.count;
    return &g_array_index(world->solids, SlipSolid, 0);
}

double slip_body_free_share(SlipWorld *world, const SlipBody *body, SlipPoint step)
{
    SlipEdges box = slip_body_edges(body);
    guint count = 0;
    const SlipSolid *solids =
        slip_solids_gather(world, body, slip_edges_join(box, slip_edges_shift(box, step)), &count);
    if (count == 0)
        return 1;

    int64_t strides = slip_floor(MIN(slip_length(step) / SHOT_STRIDE, 1e4)) + 1;
    SlipPoint stride = slip_scale(step, 1.0 / (double)strides);
    for (int64_t i = 0; i < strides; i++) {
        SlipEdges next = slip_edges_shift(box, stride);
        if (!slip_solids_leave_room(solids, count, slip_edges_join(box, next)))
            return (double)i / (double)strides;
        box = next;
    }
    return 1;
}

bool slip_body_touches_hazard(SlipWorld *world, const SlipBody *body)
{
    SlipEdges box = slip_body_edges(body);
    guint count = 0;
    const SlipSolid *solids = slip_solids_gather(world, body, box, &count);
    for (guint i = 0; i < count; i++) {
        if (solids[i].piece.collision == SLIP_COLLISION_HAZARD &&
            slip_solid_overlaps(&solids[i], box))
            return true;
    }
    return false;
}

bool slip_body_resize(SlipWorld *world, SlipBody *body, SlipPoint half)
{
    SlipPoint growth = slip_subtract(half, body->half);
    double on_feet = body->grounded ? -growth.y : 0;
    double reach = 2 * (fabs(growth.x) + fabs(growth.y));
    guint count = 0;
    const SlipSolid *solids =
        slip_solids_gather(world, body, slip_edges_grow(slip_body_edges(body), reach), &count);

    /* In place if it can; else up from a floor, up a slope, or down from a ceiling. */
    const double rises[] = {on_feet, -growth.y, -growth.y - growth.x, growth.y};
    const double shifts[] = {0, -growth.x, growth.x};
    for (size_t i = 0; i < G_N_ELEMENTS(rises); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(shifts); j++) {
            SlipPoint center = slip_add(body->center, (SlipPoint){shifts[j], rises[i]});
            if (growth.x > 0 &&
                !slip_solids_leave_room(solids, count, slip_edges_around(center, half)))
                continue;
            body->center = center;
            body->half = half;
            return true;
        }
    }
    return false;
}
