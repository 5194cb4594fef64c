#include "sim/world/gaps.h"

#include "sim/world/behaviour.h"
#include "sim/world/tick.h"

/* Gaps are kept in the order of this. */
static bool comes_before(const SlipGap *gap, SlipHandle chunk, SlipPart part)
{
    if (gap->chunk.id != chunk.id)
        return gap->chunk.id < chunk.id;
    if (gap->source != part.source)
        return gap->source < part.source;
    return gap->y != part.y ? gap->y < part.y : gap->x < part.x;
}

/* Where a part's gap is in the list, or would be. */
static uint32_t place_of(const SlipWorld *world, SlipHandle chunk, SlipPart part, bool *is_listed)
{
    uint32_t low = 0;
    for (uint32_t high = world->gaps.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (comes_before(&world->gaps.items[middle], chunk, part))
            low = middle + 1;
        else
            high = middle;
    }
    const SlipGap *gap = low < world->gaps.count ? &world->gaps.items[low] : NULL;
    *is_listed = gap && gap->chunk.id == chunk.id && gap->source == part.source &&
                 gap->x == part.x && gap->y == part.y;
    return low;
}

static SlipGap *find(const SlipWorld *world, SlipHandle chunk, SlipPart part)
{
    bool is_listed;
    uint32_t place = place_of(world, chunk, part, &is_listed);
    return is_listed ? &world->gaps.items[place] : NULL;
}

const SlipGap *slip_gap_find(const SlipWorld *world, SlipHandle chunk, SlipPart part)
{
    return find(world, chunk, part);
}

void slip_gaps_put(SlipWorld *world, SlipGap gap)
{
    bool is_listed;
    uint32_t place = place_of(world, gap.chunk, (SlipPart){gap.source, gap.x, gap.y}, &is_listed);
    if (!is_listed) {
        SLIP_ARRAY_ADD(world->gaps, gap);
        SlipGap *rest = &world->gaps.items[place];
        memmove(rest + 1, rest, (world->gaps.count - 1 - place) * sizeof *rest);
    }
    world->gaps.items[place] = gap;
}

static SlipHandle handle_of(const SlipBody *chunk)
{
    return chunk ? slip_body_handle(chunk) : (SlipHandle){0};
}

static SlipTerrainPiece local_piece(const SlipSolid *solid)
{
    const SlipBody *chunk = solid->chunk;
    return chunk ? slip_piece_shift(solid->piece, slip_subtract(chunk->half, chunk->center))
                 : solid->piece;
}

static SlipPart part_of(const SlipWorld *world, const SlipSolid *solid)
{
    SlipTerrainPiece piece = local_piece(solid);
    return slip_piece_part(slip_terrain_of(world, solid->chunk), &piece);
}

static SlipGap *gap_of(const SlipWorld *world, const SlipSolid *solid)
{
    return find(world, handle_of(solid->chunk), part_of(world, solid));
}

bool slip_piece_is_there(const SlipWorld *world, const SlipBody *chunk,
                         const SlipTerrainPiece *piece)
{
    if (piece->surface == 0)
        return true;
    const SlipTerrain *terrain = slip_terrain_of(world, chunk);
    const SlipSurfacePlan *surface = slip_piece_surface(terrain, piece);
    return surface->source == SLIP_NONE ||
           (slip_holds(world, surface->when) &&
            !slip_gap_is_open(find(world, handle_of(chunk), slip_piece_part(terrain, piece))));
}

bool slip_solid_is_there(const SlipWorld *world, const SlipSolid *solid)
{
    SlipTerrainPiece piece = local_piece(solid);
    return slip_piece_is_there(world, solid->chunk, &piece);
}

static const SlipChunkPlan *plan_of(const SlipWorld *world, const SlipBody *chunk)
{
    return slip_chunk_plan(world->level, slip_body_kit(world, chunk)->chunk);
}

bool slip_platform_is_away(const SlipWorld *world, const SlipBody *body)
{
    if (body->maker != SLIP_MAKER_PLATFORM || plan_of(world, body)->when == SLIP_ALWAYS)
        return false;
    return !slip_holds(world, plan_of(world, body)->when) ||
           find(world, handle_of(body), (SlipPart){.source = SLIP_WHOLE_CHUNK});
}

static void put_for(SlipWorld *world, const SlipSolid *solid, SlipGapPhase phase)
{
    SlipPart part = part_of(world, solid);
    slip_gaps_put(world, (SlipGap){.chunk = handle_of(solid->chunk),
                                   .source = part.source,
                                   .x = part.x,
                                   .y = part.y,
                                   .surface = solid->piece.surface,
                                   .phase = phase,
                                   .since = world->state->tick});
}

void slip_gaps_break(SlipWorld *world, const SlipSolid *solid)
{
    put_for(world, solid, SLIP_GAP_BROKEN);
}

void slip_gaps_crumble(SlipWorld *world, const SlipSolid *solid)
{
    if (!gap_of(world, solid))
        put_for(world, solid, SLIP_GAP_CRUMBLING);
}

const SlipSurface *slip_gap_surface(const SlipWorld *world, const SlipGap *gap)
{
    const SlipBody *chunk = gap->chunk.id != 0 ? slip_body_find(world, gap->chunk) : NULL;
    if (gap->chunk.id != 0 && !chunk)
        return NULL;
    return &slip_terrain_of(world, chunk)->surfaces.items[gap->surface].values;
}

/* What has only begun to crumble never went, so nothing can be in its place. */
void slip_gaps_mend_floors(SlipWorld *world)
{
    for (uint32_t i = 0; i < world->gaps.count; i++) {
        SlipGap *gap = &world->gaps.items[i];
        const SlipSurface *surface = slip_gap_surface(world, gap);
        if (surface && surface->breaks == SLIP_BREAKS_STAND)
            gap->phase = gap->phase == SLIP_GAP_CRUMBLING ? SLIP_GAP_CLOSED : SLIP_GAP_DUE;
    }
}

/* Returns whether any is due. A boat that has sailed takes its gaps with it. */
static bool run_clocks(SlipWorld *world)
{
    uint32_t tick = world->state->tick;
    bool is_any_due = false;
    for (uint32_t i = 0; i < world->gaps.count; i++) {
        SlipGap *gap = &world->gaps.items[i];
        const SlipSurface *surface = slip_gap_surface(world, gap);
        if (!surface)
            gap->phase = SLIP_GAP_CLOSED;
        if (gap->phase == SLIP_GAP_CRUMBLING &&
            tick - gap->since >= slip_ticks(surface->break_delay)) {
            gap->phase = SLIP_GAP_BROKEN;
            gap->since = tick;
        } else if (gap->phase == SLIP_GAP_WAITING ||
                   (gap->phase == SLIP_GAP_BROKEN && surface->regrow > 0 &&
                    tick - gap->since >= slip_ticks(surface->regrow))) {
            gap->phase = SLIP_GAP_DUE;
        }
        is_any_due |= gap->phase == SLIP_GAP_DUE;
    }
    return is_any_due;
}

/* Shots and what lies about, such as a coin in a brick, keep nothing away. */
bool slip_body_takes_room(const SlipWorld *world, const SlipBody *body)
{
    return slip_body_interacts(body) &&
           (body->category == SLIP_CATEGORY_PLAYER || body->category == SLIP_CATEGORY_ENEMY ||
            body->category == SLIP_CATEGORY_OBSTACLE ||
            slip_body_kit(world, body)->behaviour->walks);
}

static bool has_come(const SlipWorld *world, SlipConditionId condition)
{
    return slip_has_turned(world, condition) && slip_holds(world, condition);
}

/* Only a wall waits for its condition: spikes that come out must hurt. */
static void keep_place_free(SlipWorld *world, const SlipBody *body, bool have_conditions_turned)
{
    SlipEdges box = slip_body_edges(body);
    SlipNearSolids solids = slip_solids_gather_as_built(world, body, box);
    for (uint32_t i = 0; i < solids.count; i++) {
        const SlipSolid *solid = &solids.items[i];
        const SlipSurfacePlan *surface = slip_solid_surface(world, solid);
        if (surface->source == SLIP_NONE || !slip_piece_overlaps(&solid->piece, box))
            continue;
        SlipGap *gap = gap_of(world, solid);
        bool is_wall = slip_collision_is_wall(solid->piece.collision);
        if (gap && gap->phase == SLIP_GAP_DUE)
            gap->phase = SLIP_GAP_WAITING;
        else if (have_conditions_turned && is_wall && has_come(world, surface->when) &&
                 (!gap || gap->phase != SLIP_GAP_BROKEN))
            put_for(world, solid, SLIP_GAP_WAITING);
    }
}

static bool is_anything_in(const SlipWorld *world, SlipBody platform)
{
    slip_platform_place(world, &platform);
    SlipPoint back = slip_subtract(platform.half, platform.center);
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (slip_body_takes_room(world, pass.body) &&
            slip_terrain_overlaps(slip_chunk_terrain(world, &platform),
                                  slip_edges_shift(slip_body_edges(pass.body), back),
                                  slip_collision_is_wall))
            return true;
    }
    return false;
}

static void keep_platforms_away(SlipWorld *world)
{
    for (uint32_t i = 0; i < world->level->platforms.count; i++) {
        const SlipBody *platform = slip_body_at(world, i);
        SlipGap gap = {
            .chunk = handle_of(platform), .source = SLIP_WHOLE_CHUNK, .phase = SLIP_GAP_WAITING};
        if ((has_come(world, plan_of(world, platform)->when) ||
             find(world, gap.chunk, (SlipPart){.source = gap.source})) &&
            is_anything_in(world, *platform))
            slip_gaps_put(world, gap);
    }
}

static void drop_closed(SlipWorld *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->gaps.count; i++) {
        SlipGapPhase phase = world->gaps.items[i].phase;
        if (phase != SLIP_GAP_DUE && phase != SLIP_GAP_CLOSED)
            world->gaps.items[kept++] = world->gaps.items[i];
    }
    world->gaps.count = kept;
}

void slip_gaps_update(SlipWorld *world, bool have_conditions_turned)
{
    if (run_clocks(world) || have_conditions_turned) {
        for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
            if (slip_body_takes_room(world, pass.body))
                keep_place_free(world, pass.body, have_conditions_turned);
        }
        if (world->level->has_conditional_chunks)
            keep_platforms_away(world);
    }
    drop_closed(world);
}
