/* Placed entities and spawners: what appears as the battlefield reaches it. */
#include "sim/world/behaviour.h"
#include "sim/world/states.h"
#include "sim/world/tick.h"

/* What has a path appears at the start of that. */
static SlipPoint birthplace(const SlipLevel *level, SlipPlanOrigin origin, uint32_t path)
{
    const SlipPathPlan *plan = slip_path_plan(level, path);
    return plan ? slip_level_polyline(level, plan->route).points[0].point : origin.point;
}

static SlipBody *command_spawn(SlipWorld *world, uint32_t kit, SlipPoint point, SlipMaker maker,
                               uint32_t source)
{
    int type = slip_kit(world->level, kit)->type_index;
    SlipCommand command = {.action = SLIP_ACTION_SPAWN, .type = type, .vector = point};
    SlipSpawn details = {
        .kit = kit,
        .pool = (uint32_t)type,
        .center = point,
        .maker = maker,
        .source = source,
    };
    return slip_command_run(world, &command, &details);
}

SlipBody *slip_placement_spawn(SlipWorld *world, uint32_t placement)
{
    const SlipPlacementPlan *plan = slip_placement_plan(world->level, placement);
    if (world->placements[placement] != SLIP_PLACEMENT_WAITING)
        return NULL;

    /* Set first, since a custom behaviour may destroy the body as it starts. */
    world->placements[placement] = SLIP_PLACEMENT_LIVE;
    SlipBody *body = command_spawn(world, slip_placement_kit(world, placement),
                                   birthplace(world->level, plan->origin, plan->path),
                                   SLIP_MAKER_PLACEMENT, placement);
    if (!body)
        world->placements[placement] = SLIP_PLACEMENT_WAITING;
    return body;
}

void slip_placements_spawn(SlipWorld *world, SlipEdges area, const SlipEdges *before)
{
    uint32_t count =
        slip_area_index_find(world->level->placement_areas, area, before, world->found);
    for (uint32_t i = 0; i < count; i++) {
        if (slip_holds(world, slip_placement_plan(world->level, world->found[i])->when))
            slip_placement_spawn(world, world->found[i]);
    }
}

void slip_placement_retire(SlipWorld *world, uint32_t placement, bool for_good)
{
    world->placements[placement] = for_good ? SLIP_PLACEMENT_GONE : SLIP_PLACEMENT_WAITING;
}

static bool is_due(const SlipSpawner *spawner, const SlipSpawnerPlan *plan)
{
    if (plan->count > 0 && spawner->spawned >= plan->count)
        return false;
    return spawner->clock >=
           slip_ticks(slip_beat_time(plan->delay, plan->interval, spawner->beats));
}

SlipBody *slip_spawner_spawn(SlipWorld *world, uint32_t index)
{
    const SlipSpawnerPlan *plan = slip_spawner_plan(world->level, index);
    SlipBody *body =
        command_spawn(world, plan->kit, birthplace(world->level, plan->origin, plan->path),
                      SLIP_MAKER_SPAWNER, index);
    world->spawners[index].alive += body != NULL;
    return body;
}

static void run_spawner(SlipWorld *world, uint32_t index)
{
    const SlipSpawnerPlan *plan = slip_spawner_plan(world->level, index);
    SlipSpawner *spawner = &world->spawners[index];
    if (!slip_gate_is_open(world, plan->gate) || !slip_clock_runs(world, plan->gate))
        return;

    for (; is_due(spawner, plan); spawner->beats++) {
        if (plan->max_alive > 0 && spawner->alive >= plan->max_alive)
            continue;
        spawner->spawned++;
        slip_spawner_spawn(world, index);
    }
    spawner->clock++;
}

void slip_spawners_run(SlipWorld *world)
{
    uint32_t count = slip_area_index_find(world->level->spawner_areas,
                                          slip_battlefield_edges(world), NULL, world->found);
    for (uint32_t i = 0; i < count; i++)
        run_spawner(world, world->found[i]);
}

const SlipPathPlan *slip_body_path(const SlipWorld *world, const SlipBody *body)
{
    const SlipLevel *level = world->level;
    if (body->maker == SLIP_MAKER_PLACEMENT)
        return slip_path_plan(level, slip_placement_plan(level, body->source)->path);
    if (body->maker == SLIP_MAKER_SPAWNER)
        return slip_path_plan(level, slip_spawner_plan(level, body->source)->path);
    return NULL;
}

/* It would come back only when its place next enters the battlefield, which in a small map is
 * never. A boss that was led away would then leave its door shut for good. */
static bool would_be_missed(const SlipWorld *world, const SlipBody *body, SlipEdges battlefield)
{
    return body->maker == SLIP_MAKER_PLACEMENT &&
           slip_body_kit(world, body)->reactions[SLIP_REACTION_DESTROY] != SLIP_NO_SCRIPT &&
           slip_edges_touch(slip_body_edges(body), world->level->bounds) &&
           slip_edges_touch(slip_placement_area(world->level, body->source), battlefield);
}

bool slip_body_stays_away(const SlipWorld *world, const SlipBody *body, SlipEdges battlefield)
{
    if (body->maker == SLIP_MAKER_LOOSE && body->source == SLIP_SOURCE_WAITS &&
        (body->category == SLIP_CATEGORY_PICKUP || body->category == SLIP_CATEGORY_ENEMY))
        return slip_edges_touch(slip_body_edges(body), world->level->bounds);
    const SlipPathPlan *path = slip_body_path(world, body);
    return slip_body_kit(world, body)->behaviour->is_pushed ||
           would_be_missed(world, body, battlefield) ||
           (path && slip_edges_touch(slip_path_area(path, body->half), battlefield));
}
