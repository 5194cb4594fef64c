/* The members of a level that follow from its plans: pointers, counts and indexes of areas. */
#include "sim/plan/level.h"

static void derive_names(SlipLevel *level)
{
    for (uint32_t i = 0; i < level->pools.count; i++) {
        SlipPoolPlan *pool = &level->pools.items[i];
        if (pool->type_index != SLIP_NONE)
            pool->type = slip_level_text(level, level->types.items[pool->type_index].name);
        else
            pool->type = slip_chunk_type_name(pool->is_for_boats);
    }
    for (uint32_t i = 0; i < level->kits.count; i++) {
        SlipKit *kit = &level->kits.items[i];
        uint32_t pool = kit->chunk == SLIP_NONE ? (uint32_t)kit->type_index
                                                : slip_chunk_plan(level, kit->chunk)->pool;
        kit->name = slip_pool_plan(level, pool)->type;
    }
    for (uint32_t i = 0; i < level->layers.count; i++)
        level->layers.items[i].info.name = slip_level_text(level, level->layers.items[i].name);
}

static void derive_states(SlipLevel *level)
{
    for (uint32_t i = 0; i < level->kits.count; i++) {
        SlipKit *kit = &level->kits.items[i];
        if (slip_kit_has_states(kit))
            kit->state_name = slip_level_text(level, slip_kit_form(level, kit)->name);
    }
    for (uint32_t i = 0; i < level->placements.count; i++)
        level->placements_with_states +=
            slip_kit_has_states(slip_kit(level, slip_placement_plan(level, i)->kit));
}

static void derive_chunk_looks(SlipLevel *level)
{
    for (uint32_t i = 0; i < level->chunks.count; i++) {
        SlipChunkPlan *chunk = &level->chunks.items[i];
        chunk->look = (SlipChunkTiles){
            .object_id = chunk->origin.id,
            .source = chunk->source,
            .tiles = chunk->tiles.count > 0 ? &level->chunk_tiles.items[chunk->tiles.first] : NULL,
            .tile_count = chunk->tiles.count,
        };
    }
}

static void note_surfaces(SlipLevel *level, const SlipTerrain *terrain)
{
    level->has_surfaces |= terrain->has_surfaces;
    for (uint32_t i = 0; i < terrain->surfaces.count; i++) {
        double stride = fabs(terrain->surfaces.items[i].values.conveyor) * SLIP_TICK_SECONDS;
        level->belt_stride = MAX(level->belt_stride, stride);
    }
}

static void derive_surfaces(SlipLevel *level)
{
    note_surfaces(level, level->terrain);
    for (uint32_t i = 0; i < level->chunks.count; i++) {
        note_surfaces(level, slip_chunk_plan(level, i)->terrain);
        SlipEdges hazards = slip_chunk_plan(level, i)->terrain->hazard_bounds;
        level->has_hazardous_chunks |= hazards.left <= hazards.right;
        level->has_conditional_chunks |= slip_chunk_plan(level, i)->when != SLIP_ALWAYS;
    }
    level->has_surfaces |= level->has_conditional_chunks;
}

static void derive_berths(SlipLevel *level)
{
    for (uint32_t i = 0; i < level->fleets.count; i++) {
        SlipFleetPlan *fleet = &level->fleets.items[i];
        fleet->first_berth = level->berth_count;
        fleet->berth_count = (uint32_t)slip_row_berths(level, &fleet->row);
        level->berth_count += fleet->berth_count;
    }
}

static void derive_triggers(SlipLevel *level)
{
    for (uint32_t i = 0; i < level->zones.count; i++)
        level->zones.items[i].trigger = SLIP_NONE;
    for (uint32_t i = 0; i < level->triggers.count; i++) {
        const SlipTriggerPlan *trigger = slip_trigger_plan(level, i);
        level->zones.items[trigger->zone].trigger = (int)i;
        level->has_use_triggers |= trigger->scripts[SLIP_TRIGGER_USE] != SLIP_NO_SCRIPT;
        if (trigger->by != SLIP_NONE)
            level->has_entity_triggers = level->types.items[trigger->by].sets_off_triggers = true;
    }
}

static uint64_t inputs_of(const SlipLevel *level, SlipExpressionId expression)
{
    if (expression == SLIP_NO_EXPRESSION)
        return 0;
    const SlipExpressionPlan *plan = &level->expressions.items[expression - 1];
    uint64_t inputs = plan->readings;
    for (uint32_t i = 0; i < plan->instructions.count; i++) {
        const SlipInstruction *step = &level->instructions.items[plan->instructions.first + i];
        if (step->operand == SLIP_OPERAND_VARIABLE)
            inputs |= slip_variable_input(step->index);
    }
    return inputs;
}

/* After the expressions. */
static void derive_logic(SlipLevel *level)
{
    level->has_logic =
        level->conditions.count > 0 || level->scripts.count > 0 || level->triggers.count > 0;
    for (uint32_t i = 0; i < level->conditions.count; i++) {
        SlipConditionPlan *condition = &level->conditions.items[i];
        condition->inputs = SLIP_INPUTS_ANY | (condition->is_own ? SLIP_INPUTS_OWN : 0) |
                            inputs_of(level, condition->expression);
        level->has_own_conditions |= condition->is_own;
    }
    for (uint32_t i = 0; i < level->actions.count; i++) {
        const SlipActionPlan *action = &level->actions.items[i];
        if (slip_argument_kind(action->verb, 0) == SLIP_ARGUMENT_MESSAGE)
            level->most_said_phrases =
                MAX(level->most_said_phrases, level->messages.items[action->arguments[0]].count);
    }
    derive_triggers(level);
}

static SlipEdges area_along(SlipPolyline route, SlipPoint half)
{
    SlipEdges area = slip_edges_around(route.points[0].point, half);
    for (uint32_t i = 1; i < route.count; i++)
        area = slip_edges_join(area, slip_edges_around(route.points[i].point, half));
    return area;
}

static void derive_paths(SlipLevel *level)
{
    for (uint32_t i = 0; i < level->paths.count; i++) {
        SlipPathPlan *path = &level->paths.items[i];
        path->bounds = area_along(slip_level_polyline(level, path->route), (SlipPoint){0, 0});
    }
}

static SlipEdges spawner_area(const SlipLevel *level, uint32_t index)
{
    return slip_edges_around(slip_spawner_plan(level, index)->origin.point, (SlipPoint){0, 0});
}

/* All that its chunk can ever cover. */
static SlipEdges platform_area(const SlipLevel *level, uint32_t index)
{
    const SlipChunkPlan *chunk = slip_chunk_plan(level, slip_platform_plan(level, index)->chunk);
    SlipPolyline route = slip_level_polyline(level, chunk->route);
    if (route.count == 0)
        return slip_edges_of(chunk->source);
    return area_along(route, (SlipPoint){chunk->source.width / 2, chunk->source.height / 2});
}

static SlipEdges wave_area(const SlipLevel *level, uint32_t index)
{
    const SlipWavePlan *wave = slip_wave_plan(level, index);
    return slip_edges_shift(wave->grid, wave->origin.point);
}

static SlipEdges zone_area(const SlipLevel *level, uint32_t index)
{
    return slip_zone_plan(level, index)->area;
}

static SlipAreaIndex *index_areas(const SlipLevel *level, uint32_t count,
                                  SlipEdges (*area_of)(const SlipLevel *level, uint32_t index))
{
    SlipAreaIndex *index = slip_area_index_new();
    for (uint32_t i = 0; i < count; i++)
        slip_area_index_add(index, area_of(level, i));
    slip_area_index_finish(index);
    return index;
}

static void derive_readings(SlipLevel *level)
{
    for (uint32_t i = 0; i < level->expressions.count; i++) {
        SlipExpressionPlan *plan = &level->expressions.items[i];
        for (uint32_t j = 0; j < plan->instructions.count; j++) {
            const SlipInstruction *step = &level->instructions.items[plan->instructions.first + j];
            plan->readings |= step->operand == SLIP_OPERAND_READING ? 1U << step->index : 0;
        }
    }
}

void slip_level_derive(SlipLevel *level)
{
    derive_readings(level);
    level->traits = slip_mode_traits(level->mode);
    for (uint32_t i = 0; i < level->zones.count; i++) {
        level->has_goal |= slip_zone_plan(level, i)->traits.wins;
        level->has_camera_zones |= slip_zone_plan(level, i)->traits.confines_view;
    }
    derive_names(level);
    derive_states(level);
    derive_chunk_looks(level);
    derive_surfaces(level);
    derive_berths(level);
    derive_logic(level);
    derive_paths(level);
    level->placement_areas = index_areas(level, level->placements.count, slip_placement_area);
    level->spawner_areas = index_areas(level, level->spawners.count, spawner_area);
    level->platform_areas = index_areas(level, level->platforms.count, platform_area);
    level->wave_areas = index_areas(level, level->waves.count, wave_area);
    level->zone_areas = index_areas(level, level->zones.count, zone_area);
}
