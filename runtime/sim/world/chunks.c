/* Chunks on their paths. Like boats, they are placed from the clock and never accumulate. */
#include "sim/world/tick.h"

/* Chunks this far outside the battlefield still hold up what straddles its edge. */
#define NEAR_DISTANCE 8.0

/* A round trip of a polyline is out, a pause, back and a pause. That of a polygon is a lap and a
 * pause. */
static SlipPoint platform_center(const SlipWorld *world, const SlipPlatformPlan *platform)
{
    const SlipChunkPlan *chunk = slip_chunk_plan(world->level, platform->chunk);
    const SlipChunkFields *fields = &chunk->placed->fields.chunk;
    if (!chunk->route)
        return slip_box_center(chunk->tiles.source);

    double length = slip_route_length(chunk->route);
    double leg = length + fields->pause * fabs(fields->speed);
    double round_trip = chunk->placed->path_loops ? leg : 2 * leg;
    if (length == 0)
        return slip_route_at(chunk->route, 0);

    double traveled = fields->speed * slip_seconds(slip_gate_age(world, chunk->gate));
    double distance = slip_wrap(traveled + platform->phase * round_trip, round_trip);
    return slip_route_at(chunk->route, distance < leg ? distance : length - (distance - leg));
}

void slip_platforms_spawn(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    for (guint i = 0; i < level->platforms->len; i++) {
        const SlipPlatformPlan *platform = slip_platform_plan(level, i);
        const SlipChunkPlan *chunk = slip_chunk_plan(level, platform->chunk);
        SlipSpawn spawn = {
            .kit = chunk->kit,
            .pool = chunk->pool,
            .center = platform_center(world, platform),
            .maker = SLIP_MAKER_PLATFORM,
            .source = i,
        };
        world->platform_slots[i] = slip_body_spawn(world, &spawn)->slot;
    }
}

void slip_chunk_move(SlipWorld *world, SlipBody *chunk, SlipPoint center)
{
    SlipPoint step = slip_subtract(center, chunk->previous);
    chunk->center = center;
    chunk->velocity = slip_scale(step, SLIP_TICKS_PER_SECOND);

    SlipEdges near = slip_edges_grow(slip_battlefield_edges(world), NEAR_DISTANCE);
    if (slip_edges_touch(slip_body_edges(chunk), near)) {
        g_ptr_array_add(world->near_chunks, chunk);
        world->chunk_stride = MAX(world->chunk_stride, fabs(step.x) + fabs(step.y));
    }
}

void slip_platforms_move(SlipWorld *world)
{
    for (guint i = 0; i < world->level->platforms->len; i++) {
        SlipPoint center = platform_center(world, slip_platform_plan(world->level, i));
        slip_chunk_move(world, slip_body_in(world, world->platform_slots[i]), center);
    }
}
