/* Chunks on their paths. Like boats, they are placed from the clock and never accumulate, so
 * those that are far from the battlefield need no tick at all: they are placed when asked for. */
#include "sim/world/tick.h"

#include "sim/world/gaps.h"

#include <assert.h>

/* Chunks this far outside the battlefield still hold up what straddles its edge. */
#define NEAR_DISTANCE 8.0

/* A round trip of a polyline is out, a pause, back and a pause. That of a polygon is a lap and a
 * pause. */
static SlipPoint platform_center(const SlipLevel *level, const SlipChunkPlan *chunk, double phase,
                                 uint32_t age)
{
    SlipPolyline route = slip_level_polyline(level, chunk->route);
    if (route.count == 0)
        return slip_box_middle(chunk->source);

    double length = slip_polyline_length(route);
    double leg = length + chunk->pause * fabs(chunk->speed);
    double round_trip = chunk->loops ? leg : 2 * leg;
    if (length == 0)
        return slip_polyline_at(route, 0);

    double traveled = chunk->speed * slip_seconds(age);
    double distance = slip_wrap(traveled + phase * round_trip, round_trip);
    return slip_polyline_at(route, distance < leg ? distance : length - (distance - leg));
}

static void move_to(SlipBody *chunk, SlipPoint center)
{
    chunk->center = center;
    chunk->velocity = slip_scale(slip_subtract(center, chunk->previous), SLIP_TICKS_PER_SECOND);
}

static void note_if_in(SlipWorld *world, SlipBody *chunk, SlipEdges area)
{
    if (!slip_edges_touch(slip_body_edges(chunk), area) ||
        (world->level->has_conditional_chunks && slip_platform_is_away(world, chunk)))
        return;
    SlipPoint step = slip_subtract(chunk->center, chunk->previous);
    SlipEdges terrain = slip_edges_shift(slip_chunk_terrain(world, chunk)->bounds,
                                         slip_subtract(chunk->center, chunk->half));
    SlipNearChunk near = {slip_extent_of(slip_edges_grow(terrain, SLIP_CONTACT)), chunk, true};
    SLIP_ARRAY_ADD(world->near_chunks, near);
    world->chunk_stride = MAX(world->chunk_stride, fabs(step.x) + fabs(step.y));
}

void slip_chunk_move(SlipWorld *world, SlipBody *chunk, SlipPoint center)
{
    move_to(chunk, center);
    note_if_in(world, chunk, world->near_area);
}

void slip_platform_place(const SlipWorld *world, SlipBody *body)
{
    const SlipPlatformPlan *platform = slip_platform_plan(world->level, body->source);
    const SlipChunkPlan *chunk = slip_chunk_plan(world->level, platform->chunk);
    uint32_t age = slip_gate_age(world, chunk->gate);
    uint32_t before = age > 0 && slip_clock_runs(world, chunk->gate) ? age - 1 : age;
    body->previous = platform_center(world->level, chunk, platform->phase, before);
    move_to(body, platform_center(world->level, chunk, platform->phase, age));
}

void slip_platforms_spawn(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    assert(world->state->body_count == 0);
    for (uint32_t i = 0; i < level->platforms.count; i++) {
        const SlipPlatformPlan *platform = slip_platform_plan(level, i);
        const SlipChunkPlan *chunk = slip_chunk_plan(level, platform->chunk);
        SlipSpawn spawn = {
            .kit = chunk->kit,
            .pool = chunk->pool,
            .center = platform_center(world->level, chunk, platform->phase,
                                      slip_gate_age(world, chunk->gate)),
            .maker = SLIP_MAKER_PLATFORM,
            .source = i,
        };
        slip_body_spawn(world, &spawn);
    }
}

void slip_platforms_move(SlipWorld *world)
{
    world->near_area = slip_edges_grow(slip_battlefield_edges(world), NEAR_DISTANCE);
    world->near_chunks.count = 0;
    world->obstacle_count = 0;
    world->pushing = 0;
    world->chunk_stride = 0;

    uint32_t count =
        slip_area_index_find(world->level->platform_areas, world->near_area, NULL, world->found);
    for (uint32_t i = 0; i < count; i++) {
        SlipBody *body = slip_body_at(world, world->found[i]);
        slip_platform_place(world, body);
        note_if_in(world, body, world->near_area);
    }
}

static bool is_noted(const SlipWorld *world, const SlipBody *chunk)
{
    for (uint32_t i = 0; i < world->near_chunks.count; i++) {
        if (world->near_chunks.items[i].body == chunk)
            return true;
    }
    return false;
}

void slip_platforms_move_in(SlipWorld *world, SlipEdges area)
{
    uint32_t count = slip_area_index_find(world->level->platform_areas, area, NULL, world->found);
    for (uint32_t i = 0; i < count; i++) {
        SlipBody *body = slip_body_at(world, world->found[i]);
        if (!is_noted(world, body)) {
            slip_platform_place(world, body);
            note_if_in(world, body, area);
        }
    }
}
