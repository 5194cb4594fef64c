/* The library's questions about the terrain of a world as it is now. */
#include "sim/world/gaps.h"
#include "sim/world/tick.h"

typedef struct {
    const SlipWorld *world;
    const SlipBody *chunk;
    SlipPoint point; /* from the origin of that terrain */
    SlipSurface found;
} Probe;

/* A floor that is seen from above has no collision, and hides none. */
static void probe_piece(const SlipTerrainPiece *piece, void *data)
{
    Probe *probe = data;
    if (!slip_piece_holds(piece, probe->point) ||
        !slip_piece_is_there(probe->world, probe->chunk, piece) ||
        (piece->collision == SLIP_COLLISION_NONE && probe->found.collision != SLIP_COLLISION_NONE))
        return;
    probe->found = slip_piece_surface(slip_terrain_of(probe->world, probe->chunk), piece)->values;
    probe->found.collision = piece->collision;
}

static void probe_terrain(Probe *probe, const SlipBody *chunk, SlipPoint point)
{
    probe->chunk = chunk;
    probe->point = point;
    slip_terrain_visit(slip_terrain_of(probe->world, chunk),
                       slip_edges_around(point, (SlipPoint){0, 0}), probe_piece, probe);
}

SlipSurface slip_world_surface_at(const SlipWorld *world, SlipPoint point)
{
    Probe probe = {.world = world, .found = SLIP_PLAIN_SURFACE};
    if (!slip_is_within_reach(point))
        return probe.found;
    probe_terrain(&probe, NULL, point);

    uint32_t count = world->level->chunks.count > 0 ? world->state->body_count : 0;
    for (uint32_t i = 0; i < count; i++) {
        SlipBody chunk = *slip_body_at(world, i);
        if (!slip_body_is_chunk(&chunk) || chunk.gone || slip_platform_is_away(world, &chunk))
            continue;
        if (chunk.maker == SLIP_MAKER_PLATFORM)
            slip_platform_place(world, &chunk);
        probe_terrain(&probe, &chunk,
                      slip_subtract(point, slip_subtract(chunk.center, chunk.half)));
    }
    return probe.found;
}

SlipCollision slip_world_collision_at(const SlipWorld *world, SlipPoint point)
{
    return slip_world_surface_at(world, point).collision;
}

uint32_t slip_world_tile(const SlipWorld *world, size_t layer, int x, int y)
{
    const SlipLevel *level = world->level;
    uint32_t gid = slip_level_tile(level, layer, x, y);
    if (gid == 0 || !slip_holds(world, level->layers.items[layer].when))
        return 0;
    SlipPartSource source = {.id = level->layers.items[layer].info.id};
    SlipPart part = {slip_terrain_find_source(level->terrain, source), x, y};
    return slip_gap_is_open(slip_gap_find(world, (SlipHandle){0}, part)) ? 0 : gid;
}
