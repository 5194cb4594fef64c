/* The stride that most walkers take in most ticks: along a level floor of tiles, with nothing in
 * the way. A few of the terrain's bit masks tell that, with no pieces gathered. */
#include "sim/world/mover_private.h"
#include "sim/world/tick.h"

/* Within this of a surface, a body is sure to touch it without overlapping. */
#define SURE_CONTACT (SLIP_CONTACT / 2)

#define WITHIN_BLOCK (SLIP_CELL_BLOCK_SIDE - 1)

/* How far down some cells of a row their floor is. NAN unless each holds just one plain, flat
 * piece, which bears weight from side to side, and all at one height. */
static double floor_depth(const SlipTerrain *terrain, const SlipTerrainBlock *block, int row,
                          uint32_t columns)
{
    if ((block->plain[row] & columns) == columns)
        return 0;
    double depth = NAN;
    for (; columns; columns &= columns - 1) {
        uint32_t cell = block->cells[slip_cell_place(__builtin_ctz(columns), row)];
        SlipCellShape shape = terrain->shapes.items[cell];
        if (shape.count != 1)
            return NAN;
        const SlipTerrainPiece *piece = &terrain->pieces.items[shape.first];
        if (!slip_collision_bears_weight(piece->collision) || piece->surface != 0 ||
            slip_piece_is_slanted(piece) || piece->edges.left > 0 || piece->edges.right < 1 ||
            (!isnan(depth) && piece->edges.top != depth))
            return NAN;
        depth = piece->edges.top;
    }
    return depth;
}

/* The y of a level floor of tiles, in the row of the box's bottom, above which nothing stops it.
 * NAN if there is none, or if the box lies across two blocks. The box counts from the terrain's
 * `origin`, and the answer does not. */
static double level_floor(const SlipTerrain *terrain, SlipPoint origin, SlipEdges box)
{
    const SlipEdges *bounds = &terrain->cell_bounds;
    double feet = box.bottom + SURE_CONTACT;
    if (!(box.left >= bounds->left && box.right < bounds->right && feet >= bounds->top &&
          feet < bounds->bottom))
        return NAN;
    int left = slip_cell_at(box.left), right = slip_cell_at(box.right);
    int floor_row = slip_cell_at(feet);
    int head_row = slip_cell_at(MAX(box.top + SURE_CONTACT, bounds->top));
    int x = slip_cell_block_of(left);
    const SlipTerrainBlock *block = slip_terrain_block(terrain, x, slip_cell_block_of(floor_row));
    if (slip_cell_block_of(right) != x || !block->cells)
        return NAN;

    uint32_t columns = (2U << (right & WITHIN_BLOCK)) - (1U << (left & WITHIN_BLOCK));
    double depth = floor_depth(terrain, block, floor_row & WITHIN_BLOCK, columns);
    for (int row = floor_row - 1; row >= head_row; row--) {
        if ((row & WITHIN_BLOCK) == WITHIN_BLOCK)
            block = slip_terrain_block(terrain, x, slip_cell_block_of(row));
        if (block->heeded[row & WITHIN_BLOCK] & columns)
            return NAN;
    }
    return depth + (origin.y + floor_row);
}

static void note_object(uint32_t number, void *found)
{
    *(bool *)found = true;
}

static bool touches_object(const SlipTerrain *terrain, SlipEdges area)
{
    bool found = false;
    slip_area_index_visit(terrain->object_areas, slip_edges_grow(area, SLIP_SEAM_HEIGHT),
                          note_object, &found);
    return found;
}

static bool touches_chunk(const SlipWorld *world, SlipEdges area)
{
    SlipExtent extent = slip_extent_of(slip_edges_grow(area, SLIP_SEAM_HEIGHT));
    for (uint32_t i = 0; i < world->near_chunks.count; i++) {
        if (slip_extents_touch(world->near_chunks.items[i].extent, extent))
            return true;
    }
    return false;
}

bool slip_body_walk_level(SlipWorld *world, SlipBody *body, double stride)
{
    SlipPoint half = body->half;
    if (!body->grounded || body->velocity.y != 0 || slip_body_age(world, body) == 1 ||
        fabs(stride) > MIN(MIN(half.x, half.y), SLIP_LONGEST_STRIDE))
        return false;

    SlipEdges way = slip_body_edges(body);
    way.left += MIN(stride, 0);
    way.right += MAX(stride, 0);
    const SlipTerrain *terrain = world->level->terrain;
    SlipPoint origin = {0, 0};
    uint32_t carrier = SLIP_NO_SLOT;
    if (body->maker == SLIP_MAKER_RIDER) {
        if (world->obstacle_count > 0)
            return false;
        const SlipBody *boat = slip_rider_boat(world, body);
        terrain = slip_chunk_terrain(world, boat);
        origin = slip_subtract(boat->center, boat->half);
        carrier = boat->slot;
    } else if (body->carrier != SLIP_NO_SLOT ||
               (world->near_chunks.count > 0 && touches_chunk(world, way))) {
        return false;
    }

    SlipEdges local = slip_edges_shift(way, slip_scale(origin, -1));
    double floor = level_floor(terrain, origin, local);
    if (!(fabs(floor - way.bottom) <= SURE_CONTACT) ||
        (terrain->object_areas && touches_object(terrain, local)))
        return false;
    body->center = (SlipPoint){body->center.x + stride, floor - half.y};
    body->carrier = carrier;
    return true;
}
