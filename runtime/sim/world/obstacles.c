/* Obstacles: the entities that are solid. To the mover each is a chunk of one piece. So they join
 * the near chunks, and like those they move before whatever they may carry or push. */
#include "sim/world/behaviour.h"
#include "sim/world/conditions.h"
#include "sim/world/gaps.h"
#include "sim/world/tick.h"

/* How far around it a crate may meet a chunk in one tick, in tiles. */
#define CHUNK_REACH 2.0

static bool is_obstacle(const SlipBody *body)
{
    return body->category == SLIP_CATEGORY_OBSTACLE && !body->gone;
}

bool slip_obstacle_is_far(const SlipWorld *world, const SlipBody *body)
{
    return !slip_edges_touch(slip_body_edges(body), slip_battlefield_edges(world));
}

/* What has come to rest out of reach costs nothing more. */
static bool is_asleep(const SlipWorld *world, const SlipBody *body)
{
    return body->carrier == SLIP_NO_SLOT && slip_is_zero(body->velocity) &&
           slip_body_kit(world, body)->behaviour->is_pushed && slip_body_age(world, body) > 1 &&
           body->maker != SLIP_MAKER_RIDER && slip_obstacle_is_far(world, body);
}

static SlipExtent extent_of(const SlipBody *body)
{
    return slip_extent_of(slip_edges_grow(slip_body_edges(body), SLIP_CONTACT));
}

void slip_obstacles_list(SlipWorld *world)
{
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (!is_obstacle(pass.body) || is_asleep(world, pass.body))
            continue;
        SlipEdges around = slip_edges_grow(slip_body_edges(pass.body), CHUNK_REACH);
        if (!slip_edges_contain(world->near_area, around))
            slip_platforms_move_in(world, around);
    }
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (!is_obstacle(pass.body))
            continue;
        SlipNearChunk near = {.extent = extent_of(pass.body), .body = pass.body};
        SLIP_ARRAY_ADD(world->near_chunks, near);
        world->obstacle_count++;
    }
}

/* The index of the obstacle that is under a body and has yet to move, or SLIP_NO_SLOT. */
static uint32_t find_waiting_base(const SlipWorld *world, const SlipBody *body)
{
    bool is_in_air = !body->grounded && world->level->traits->has_gravity;
    if (body->carrier == SLIP_NO_SLOT && !is_in_air)
        return SLIP_NO_SLOT;
    SlipExtent extent = extent_of(body);
    for (uint32_t i = slip_first_obstacle(world); i < world->near_chunks.count; i++) {
        const SlipNearChunk *near = &world->near_chunks.items[i];
        if (near->has_moved || !slip_extents_touch(near->extent, extent))
            continue;
        if (is_in_air ? near->body->center.y > body->center.y : near->body->slot == body->carrier)
            return i;
    }
    return SLIP_NO_SLOT;
}

/* A stack moves from the bottom up. */
static void move_obstacle(SlipWorld *world, uint32_t index)
{
    SlipBody *body = world->near_chunks.items[index].body;
    world->near_chunks.items[index].has_moved = true;
    if (body->gone || body->born == world->state->tick || is_asleep(world, body))
        return;

    uint32_t base = find_waiting_base(world, body);
    if (base != SLIP_NO_SLOT)
        move_obstacle(world, base);
    slip_body_move(world, body);
    SlipPoint step = slip_subtract(body->center, body->previous);
    world->near_chunks.items[index].extent = extent_of(body);
    world->chunk_stride = MAX(world->chunk_stride, fabs(step.x) + fabs(step.y));
}

void slip_obstacles_move(SlipWorld *world)
{
    slip_obstacles_list(world);
    for (uint32_t i = slip_first_obstacle(world); i < world->near_chunks.count; i++) {
        if (!world->near_chunks.items[i].has_moved)
            move_obstacle(world, i);
    }
}

bool slip_obstacle_has_room(const SlipWorld *world, const SlipBody *obstacle)
{
    SlipEdges box = slip_edges_grow(slip_body_edges(obstacle), -SLIP_CONTACT);
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        if (pass.body->id != obstacle->id && slip_body_takes_room(world, pass.body) &&
            slip_edges_overlap(box, slip_body_edges(pass.body)))
            return false;
    }
    return true;
}

/* So that they are put back too. */
static void recall_hidden_crates(SlipWorld *world)
{
    for (uint32_t i = world->hidden.count; i-- > 0;) {
        const SlipBody *body = &world->hidden.items[i];
        if (body->maker == SLIP_MAKER_PLACEMENT && slip_body_kit(world, body)->behaviour->is_pushed)
            slip_hidden_recall(world, body->source);
    }
}

void slip_crates_restore(SlipWorld *world)
{
    recall_hidden_crates(world);
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
        SlipBody *body = pass.body;
        if (!slip_body_kit(world, body)->behaviour->is_pushed || !slip_body_interacts(body))
            continue;
        /* Its spawner makes it again. */
        if (body->maker == SLIP_MAKER_SPAWNER && world->spawners[body->source].spawned > 0)
            world->spawners[body->source].spawned--;
        if (body->maker == SLIP_MAKER_SPAWNER || body->maker == SLIP_MAKER_PLACEMENT)
            slip_body_despawn(world, body);
    }

    const SlipLevel *level = world->level;
    for (uint32_t i = 0; i < level->placements.count; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(level, i);
        if (slip_kit(level, plan->kit)->behaviour->is_pushed && slip_holds(world, plan->when))
            slip_placement_spawn(world, i);
    }
}
