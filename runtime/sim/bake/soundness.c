/* What the tick takes for granted about how a level's plans fit together. The compiler makes it so,
 * and a baked block has to be checked for it. */
#include "base/limit.h"
#include "sim/bake/transfer.h"
#include "sim/behaviours/binding.h"

/* A path that loops ends this close to its start, in tiles. */
#define LOOP_SLACK 1e-3

/* An entity's kits are its type's states, in their order, and its rules lead among them. */
static bool states_agree(const SlipLevel *level, const SlipKit *kit)
{
    if (kit->type_index == SLIP_NONE)
        return !slip_kit_has_states(kit);
    const SlipKit *plain = slip_kit(level, kit->type_index);
    if (kit->states.count != plain->states.count)
        return false;

    bool is_among_them = !slip_kit_has_states(kit);
    for (uint32_t i = 0; i < kit->states.count; i++) {
        const SlipKit *other = slip_kit(level, kit->states.first + i);
        if (other->type_index != kit->type_index || other->states.first != kit->states.first ||
            other->hit_points != kit->hit_points ||
            other->state != slip_kit(level, plain->states.first + i)->state)
            return false;
        is_among_them |= other->state == kit->state;
    }
    SlipSpan rules =
        slip_kit_has_states(kit) ? slip_state_plan(level, kit->state)->rules : (SlipSpan){0};
    for (uint32_t i = 0; i < rules.count; i++) {
        if (level->rules.items[rules.first + i].state >= kit->states.count)
            return false;
    }
    return is_among_them;
}

static bool kits_agree(const SlipLevel *level)
{
    uint32_t type_count = level->types.count;
    if (level->kits.count < type_count || level->pools.count < type_count ||
        level->sprites.count != (uint64_t)type_count + level->states.count)
        return false;
    for (uint32_t i = 0; i < type_count; i++) {
        if (slip_kit(level, i)->type_index != (int)i ||
            slip_pool_plan(level, i)->type_index != (int)i)
            return false;
    }
    for (uint32_t i = 0; i < level->kits.count; i++) {
        const SlipKit *kit = slip_kit(level, i);
        bool is_chunk = kit->chunk != SLIP_NONE;
        if (is_chunk != (kit->type_index == SLIP_NONE) ||
            is_chunk != (kit->category == SLIP_CATEGORY_CHUNK) || !states_agree(level, kit) ||
            !slip_kit_values_are_sound(level, kit))
            return false;
    }
    return true;
}

static bool is_measured_right(SlipPolyline line)
{
    for (uint32_t i = 1; i < line.count; i++) {
        const SlipWaypoint *from = &line.points[i - 1];
        const SlipWaypoint *to = &line.points[i];
        if (to->distance <= from->distance ||
            to->distance != from->distance + slip_length(slip_subtract(to->point, from->point)))
            return false;
    }
    return line.count == 0 || line.points[0].distance == 0;
}

static bool is_closed(SlipPolyline line)
{
    return line.count == 0 || slip_length(slip_subtract(line.points[line.count - 1].point,
                                                        line.points[0].point)) < LOOP_SLACK;
}

static bool paths_agree(const SlipLevel *level)
{
    for (uint32_t i = 0; i < level->paths.count; i++) {
        const SlipPathPlan *path = &level->paths.items[i];
        SlipPolyline route = slip_level_polyline(level, path->route);
        if (route.count == 0 || !is_measured_right(route) || (path->loops && !is_closed(route)))
            return false;
    }
    return true;
}

static bool chunks_agree(const SlipLevel *level)
{
    for (uint32_t i = 0; i < level->chunks.count; i++) {
        const SlipChunkPlan *chunk = slip_chunk_plan(level, i);
        const SlipPoolPlan *pool = slip_pool_plan(level, chunk->pool);
        SlipPolyline route = slip_level_polyline(level, chunk->route);
        if (slip_kit(level, chunk->kit)->chunk != (int)i || pool->type_index != SLIP_NONE ||
            pool->overflow != SLIP_OVERFLOW_SKIP || !is_measured_right(route) ||
            (chunk->loops && !is_closed(route)))
            return false;
    }
    return true;
}

/* Every platform has to get a slot, because the first bodies are the platforms. */
static bool pools_suffice(const SlipLevel *level)
{
    uint32_t *needs = slip_allocate(level->pools.count, sizeof *needs);
    for (uint32_t i = 0; i < level->platforms.count; i++)
        needs[slip_chunk_plan(level, slip_platform_plan(level, i)->chunk)->pool]++;

    bool suffice = true;
    uint64_t total = 0;
    for (uint32_t i = 0; i < level->pools.count; i++) {
        suffice = suffice && needs[i] <= slip_pool_plan(level, i)->size;
        total += slip_pool_plan(level, i)->size;
    }
    free(needs);
    return suffice && total <= SLIP_LIMIT_POOLED_ENTITIES;
}

static bool fleets_agree(const SlipLevel *level)
{
    for (uint32_t i = 0; i < level->riders.count; i++) {
        const SlipRiderPlan *rider = &level->riders.items[i];
        if (slip_pool_plan(level, rider->pool)->type_index !=
            slip_kit(level, rider->kit)->type_index)
            return false;
    }
    double berths = 0;
    for (uint32_t i = 0; i < level->fleets.count; i++) {
        const SlipFleetPlan *fleet = slip_fleet_plan(level, i);
        berths += floor(slip_row_berths(level, &fleet->row));
        if (fleet->layouts.count == 0)
            return false;
        for (uint32_t j = 0; j < fleet->ranges.count; j++) {
            if (level->ranges.items[fleet->ranges.first + j].layout >= fleet->layouts.count)
                return false;
        }
    }
    return berths <= SLIP_LIMIT_POOLED_ENTITIES;
}

static bool waves_agree(const SlipLevel *level)
{
    for (uint32_t i = 0; i < level->waves.count; i++) {
        const SlipWavePlan *wave = slip_wave_plan(level, i);
        SlipPolyline dive = slip_level_polyline(level, wave->dive);
        if (!is_measured_right(dive) ||
            (dive.count > 0 && wave->dive_out >= slip_polyline_length(dive)))
            return false;
        for (uint32_t j = 0; j < wave->members.count; j++) {
            if (slip_member_plan(level, wave->members.first + j)->wave != i)
                return false;
        }
    }
    return true;
}

bool slip_plans_agree(const SlipLevel *level)
{
    return kits_agree(level) && paths_agree(level) && chunks_agree(level) && pools_suffice(level) &&
           fleets_agree(level) && waves_agree(level);
}
