#include "sim/world/solids.h"

#include "sim/world/gaps.h"
#include "sim/world/surface.h"
#include "sim/world/tick.h"

typedef struct {
    SlipSolids *solids; /* only as room */
    uint32_t count;
    bool has_slopes;
    bool wants_hazards; /* or else what the mover heeds. It may get some of the other too */
    const SlipTerrain *terrain;
    SlipPoint origin;
    const SlipBody *chunk;
    double slabs_from; /* the y from which rows may be joined. Never in a chunk */
} Gathering;

/* The first and last columns and rows. */
typedef struct {
    int left, top, right, bottom;
} Cells;

static inline SlipSolid *add_solids(Gathering *gathering, uint32_t count)
{
    gathering->count += count;
    SLIP_ARRAY_RESERVE(*gathering->solids, gathering->count);
    return &gathering->solids->items[gathering->count - count];
}

static void gather_cell(Gathering *gathering, uint32_t shape_index, int column, int row)
{
    const SlipTerrain *terrain = gathering->terrain;
    SlipCellShape shape = terrain->shapes.items[shape_index];
    const SlipTerrainPiece *pieces = terrain->pieces.items + shape.first;
    SlipPoint corner = {gathering->origin.x + column, gathering->origin.y + row};
    SlipSolid *solids = add_solids(gathering, shape.count);
    for (uint32_t i = 0; i < shape.count; i++) {
        solids[i] =
            (SlipSolid){.piece = slip_piece_shift(pieces[i], corner), .chunk = gathering->chunk};
        gathering->has_slopes |= slip_piece_is_slanted(&pieces[i]);
    }
}

static void gather_object_piece(uint32_t number, void *data)
{
    Gathering *gathering = data;
    const SlipTerrainPiece *piece = &gathering->terrain->object_pieces.items[number];
    *add_solids(gathering, 1) = (SlipSolid){.piece = slip_piece_shift(*piece, gathering->origin),
                                            .chunk = gathering->chunk};
    gathering->has_slopes |= slip_piece_is_slanted(piece);
}

/* Most rows near a body are air or plain ground, and neither is looked at cell by cell. Ground
 * is one slab only under the body, which cannot be stuck in it. */
static void gather_block(Gathering *gathering, const SlipTerrainBlock *block, Cells cells)
{
    int block_left = block->x * SLIP_CELL_BLOCK_SIDE;
    int block_top = block->y * SLIP_CELL_BLOCK_SIDE;
    int left = MAX(cells.left - block_left, 0);
    int right = MIN(cells.right + 1 - block_left, SLIP_CELL_BLOCK_SIDE);
    int top = MAX(cells.top - block_top, 0);
    int bottom = MIN(cells.bottom + 1 - block_top, SLIP_CELL_BLOCK_SIDE);
    uint32_t columns = UINT32_MAX >> (SLIP_CELL_BLOCK_SIDE - (right - left)) << left;
    const uint32_t *wanted = gathering->wants_hazards ? block->hazardous : block->heeded;
    for (int row = top; row < bottom; row++) {
        if (!(wanted[row] & columns))
            continue;
        int y = block_top + row;
        if ((block->plain[row] & columns) == columns && y >= gathering->slabs_from) {
            SlipEdges slab = {block_left + left, y, block_left + right, y + 1};
            *add_solids(gathering, 1) =
                (SlipSolid){.piece = {.edges = slab, .collision = SLIP_COLLISION_SOLID}};
            continue;
        }
        for (uint32_t filled = wanted[row] & columns; filled; filled &= filled - 1) {
            int column = __builtin_ctz(filled);
            gather_cell(gathering, block->cells[row * SLIP_CELL_BLOCK_SIDE + column],
                        block_left + column, y);
        }
    }
}

/* `low` and `high` are the sides of cells, so the result fits an int. */
static int cell_within(double coordinate, double low, double high)
{
    coordinate = MAX(coordinate, low);
    return slip_cell_at(MIN(coordinate, high));
}

/* `area` counts from the terrain's own origin, and overlaps its bounds. */
static void gather_terrain(Gathering *gathering, const SlipEdges *area)
{
    if (gathering->terrain->object_areas)
        slip_area_index_visit(gathering->terrain->object_areas, *area, gather_object_piece,
                              gathering);

    const SlipEdges *bounds = &gathering->terrain->bounds;
    int left = cell_within(area->left, bounds->left, bounds->right);
    int top = cell_within(area->top, bounds->top, bounds->bottom);
    int right = cell_within(area->right, bounds->left, bounds->right);
    int bottom = cell_within(area->bottom, bounds->top, bounds->bottom);
    Cells cells = {left, top, right, bottom};
    for (int y = slip_cell_block_of(top); y <= slip_cell_block_of(bottom); y++) {
        for (int x = slip_cell_block_of(left); x <= slip_cell_block_of(right); x++) {
            const SlipTerrainBlock *block = slip_terrain_block(gathering->terrain, x, y);
            if (block->cells)
                gather_block(gathering, block, cells);
        }
    }
}

static void gather_chunk(const SlipWorld *world, Gathering *gathering, const SlipBody *chunk,
                         SlipEdges area)
{
    const SlipTerrain *terrain = slip_chunk_terrain(world, chunk);
    SlipPoint origin = slip_subtract(chunk->center, chunk->half);
    SlipEdges local = slip_edges_shift(area, slip_scale(origin, -1));
    if (!slip_edges_overlap(local, terrain->bounds))
        return;
    gathering->terrain = terrain;
    gathering->origin = origin;
    gathering->chunk = chunk;
    gathering->slabs_from = INFINITY;
    gather_terrain(gathering, &local);
}

/* An obstacle takes no notice of those on top of it, which move after it. */
__attribute__((noinline)) static void gather_obstacles(const SlipWorld *world, Gathering *gathering,
                                                       const SlipBody *body, SlipEdges area)
{
    SlipExtent extent = slip_extent_of(area);
    bool bears = body->category == SLIP_CATEGORY_OBSTACLE && world->level->traits->has_gravity;
    double top = bears ? body->previous.y - body->half.y + SLIP_CONTACT : -INFINITY;
    for (uint32_t i = slip_first_obstacle(world); i < world->near_chunks.count; i++) {
        const SlipBody *other = world->near_chunks.items[i].body;
        if (!slip_extents_touch(world->near_chunks.items[i].extent, extent) ||
            other->slot == body->slot || !slip_body_interacts(other) ||
            other->previous.y + other->half.y <= top)
            continue;
        *add_solids(gathering, 1) = (SlipSolid){
            .piece = {.edges = slip_body_edges(other), .collision = SLIP_COLLISION_SOLID},
            .chunk = other};
    }
}

static void gather_near_chunks(const SlipWorld *world, Gathering *gathering, const SlipEdges *area)
{
    SlipExtent extent = slip_extent_of(*area);
    for (uint32_t i = 0, end = slip_first_obstacle(world); i < end; i++) {
        const SlipNearChunk *near = &world->near_chunks.items[i];
        if (slip_extents_touch(near->extent, extent))
            gather_chunk(world, gathering, near->body, *area);
    }
}

static inline SlipNearSolids gather(SlipWorld *world, const SlipBody *body, SlipEdges area,
                                    bool wants_hazards)
{
    Gathering gathering = {.solids = &world->solids,
                           .wants_hazards = wants_hazards,
                           .terrain = world->level->terrain,
                           .slabs_from = body->center.y + body->half.y - SLIP_CONTACT};
    if (body->maker == SLIP_MAKER_RIDER) {
        gather_chunk(world, &gathering, slip_rider_boat(world, body), area);
    } else {
        if (slip_edges_overlap(area, gathering.terrain->bounds))
            gather_terrain(&gathering, &area);
        if (world->near_chunks.count > 0)
            gather_near_chunks(world, &gathering, &area);
    }
    if (world->obstacle_count > 0)
        gather_obstacles(world, &gathering, body, area);
    return (SlipNearSolids){world->solids.items, gathering.count, gathering.has_slopes};
}

SlipNearSolids slip_solids_gather_as_built(SlipWorld *world, const SlipBody *body, SlipEdges area)
{
    return gather(world, body, area, false);
}

/* A ladder's top is known by what is just above it, so that is gathered too. */
SlipNearSolids slip_solids_gather_with_surfaces(SlipWorld *world, const SlipBody *body,
                                                SlipEdges area)
{
    area.top -= 2 * SLIP_SEAM_HEIGHT;
    SlipNearSolids all = gather(world, body, area, false);
    SlipNearSolids solids = {all.items, 0, all.has_slopes};
    for (uint32_t i = 0; i < all.count; i++) {
        if (all.items[i].piece.surface != 0 && !slip_solid_is_there(world, &all.items[i]))
            continue;
        if (solids.count != i)
            solids.items[solids.count] = all.items[i];
        solids.count++;
    }
    slip_surfaces_gather(world, &solids, area);
    return solids;
}

void slip_solids_add(SlipWorld *world, SlipNearSolids *solids, SlipSolid solid)
{
    SLIP_ARRAY_RESERVE(world->solids, solids->count + 1);
    solids->items = world->solids.items;
    solids->items[solids->count++] = solid;
}

bool slip_solids_at(SlipNearSolids solids, SlipPoint point, SlipCollision collision)
{
    for (uint32_t i = 0; i < solids.count; i++) {
        const SlipTerrainPiece *piece = &solids.items[i].piece;
        if (piece->collision == collision && slip_piece_holds(piece, point))
            return true;
    }
    return false;
}

double slip_body_free_share(SlipWorld *world, const SlipBody *body, SlipPoint step)
{
    SlipEdges box = slip_body_edges(body);
    SlipNearSolids solids =
        slip_solids_gather(world, body, slip_edges_join(box, slip_edges_shift(box, step)));
    if (solids.count == 0)
        return 1;

    int64_t strides = slip_floor(MIN(slip_length(step) / SLIP_SHOT_STRIDE, SLIP_MOST_STRIDES)) + 1;
    SlipPoint stride = slip_scale(step, 1.0 / (double)strides);
    for (int64_t i = 0; i < strides; i++) {
        SlipEdges next = slip_edges_shift(box, stride);
        if (!slip_solids_leave_room(solids, slip_edges_join(box, next)))
            return (double)i / (double)strides;
        box = next;
    }
    return 1;
}

/* The player asks in every tick, and is mostly far above the water. */
static bool may_meet_hazard(const SlipWorld *world, SlipEdges box)
{
    return world->level->has_hazardous_chunks ||
           slip_edges_touch(box, world->level->terrain->hazard_bounds);
}

int slip_body_harm_from_terrain(SlipWorld *world, const SlipBody *body)
{
    SlipEdges box = slip_body_edges(body);
    if (!may_meet_hazard(world, box))
        return 0;
    SlipNearSolids solids = gather(world, body, box, true);
    int harm = 0;
    for (uint32_t i = 0; i < solids.count; i++) {
        const SlipSolid *solid = &solids.items[i];
        if (slip_piece_overlaps(&solid->piece, box) && slip_solid_is_there(world, solid)) {
            int own = slip_surfaces_harm(world, solid);
            harm = MAX(harm, own);
        }
    }
    return harm;
}

bool slip_body_resize(SlipWorld *world, SlipBody *body, SlipPoint half)
{
    SlipPoint growth = slip_subtract(half, body->half);
    double on_feet = body->grounded ? -growth.y : 0;
    double reach = 2 * (fabs(growth.x) + fabs(growth.y));
    SlipNearSolids solids =
        slip_solids_gather(world, body, slip_edges_grow(slip_body_edges(body), reach));

    /* In place if it can; else up from a floor, up a slope, or down from a ceiling. */
    const double rises[] = {on_feet, -growth.y, -growth.y - growth.x, growth.y};
    const double shifts[] = {0, -growth.x, growth.x};
    for (size_t i = 0; i < SLIP_COUNT_OF(rises); i++) {
        for (size_t j = 0; j < SLIP_COUNT_OF(shifts); j++) {
            SlipPoint center = slip_add(body->center, (SlipPoint){shifts[j], rises[i]});
            if ((growth.x > 0 || growth.y > 0) &&
                !slip_solids_leave_room(solids, slip_edges_around(center, half)))
                continue;
            body->center = center;
            body->half = half;
            return true;
        }
    }
    return false;
}
