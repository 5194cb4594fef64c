/* What was broken stays broken through an edit, if it is still a part that can go. */
#include "sim/world/carry_over.h"

#include "sim/world/gaps.h"

/* The same copy of a chunk in the edited level, or NULL. */
static const SlipBody *find_counterpart(const SlipCarrying *carrying, const SlipBody *old)
{
    const SlipWorld *run = carrying->run;
    const SlipWorld *world = carrying->world;
    int chunk = carrying->chunks.in_edited[slip_body_kit(run, old)->chunk];
    for (uint32_t i = 0; i < world->state->body_count; i++) {
        const SlipBody *body = slip_body_at(world, i);
        if (body->maker != old->maker || body->gone || slip_body_kit(world, body)->chunk != chunk)
            continue;
        if (old->maker == SLIP_MAKER_PLATFORM) {
            if (slip_platform_plan(world->level, body->source)->phase ==
                slip_platform_plan(run->level, old->source)->phase)
                return body;
            continue;
        }
        const SlipBerth *berth = &world->berths[body->source], *was = &run->berths[old->source];
        if (berth->number == was->number &&
            (int)berth->fleet == carrying->fleets.in_edited[was->fleet])
            return body;
    }
    return NULL;
}

/* Whether a part has a piece with a certain surface. */
typedef struct {
    const SlipTerrain *terrain;
    SlipPart part;
    uint32_t surface;
    bool is_found;
} Search;

static void look_at(const SlipTerrainPiece *piece, void *data)
{
    Search *search = data;
    if (piece->surface != search->surface)
        return;
    SlipPart part = slip_piece_part(search->terrain, piece);
    search->is_found |= part.x == search->part.x && part.y == search->part.y;
}

/* 0 if the part has none that breaks in this way. */
static uint32_t find_surface(const SlipTerrain *terrain, SlipPart part, SlipBreaks breaks)
{
    for (uint32_t i = 1; i < terrain->surfaces.count; i++) {
        const SlipSurfacePlan *surface = &terrain->surfaces.items[i];
        if (surface->source != part.source || surface->values.breaks != breaks)
            continue;
        if (terrain->sources.items[part.source].is_object)
            return i;
        SlipPoint corner = slip_add((SlipPoint){part.x, part.y}, surface->anchor);
        Search search = {terrain, part, i, false};
        slip_terrain_visit(terrain, slip_edges_around(corner, (SlipPoint){0.5, 0.5}), look_at,
                           &search);
        if (search.is_found)
            return i;
    }
    return 0;
}

static void carry_gap(const SlipCarrying *carrying, const SlipGap *from)
{
    const SlipWorld *run = carrying->run;
    const SlipBody *old = from->chunk.id != 0 ? slip_body_find(run, from->chunk) : NULL;
    const SlipBody *chunk = old ? find_counterpart(carrying, old) : NULL;
    if (from->chunk.id != 0 && !chunk)
        return;

    SlipGap gap = {.chunk = chunk ? slip_body_handle(chunk) : (SlipHandle){0},
                   .source = SLIP_WHOLE_CHUNK};
    SlipGap *to = &gap;
    SLIP_GAP_FIELDS(SLIP_CARRY_FIELD)
    if (from->source != SLIP_WHOLE_CHUNK) {
        const SlipTerrain *terrain = slip_terrain_of(carrying->world, chunk);
        gap.source = slip_terrain_find_source(
            terrain, slip_terrain_of(run, old)->sources.items[from->source]);
        if (gap.source == SLIP_NONE)
            return;
        gap.surface = find_surface(terrain, (SlipPart){gap.source, gap.x, gap.y},
                                   slip_gap_surface(run, from)->breaks);
        if (gap.surface == 0)
            return;
    }
    slip_gaps_put(carrying->world, gap);
}

void slip_carry_gaps(const SlipCarrying *carrying)
{
    for (uint32_t i = 0; i < carrying->run->gaps.count; i++)
        carry_gap(carrying, &carrying->run->gaps.items[i]);
}
