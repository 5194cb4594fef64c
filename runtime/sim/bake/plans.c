/* The baked form of the plans in plan/plans.h. The ranges are those that a design allows, or wider.
 */
#include "base/limit.h"
#include "game/bounds.h"
#include "sim/bake/transfer.h"

#define PLACE SLIP_BAKED_PLACE_LIMIT
#define ANY SLIP_BAKED_NUMBER_LIMIT

static void transfer_origin(SlipTransfer *transfer, SlipPlanOrigin *origin)
{
    slip_transfer_word(transfer, &origin->id);
    slip_transfer_point(transfer, &origin->point, SLIP_FARTHEST);
}

static void transfer_gate(SlipTransfer *transfer, uint32_t *gate)
{
    slip_transfer_below(transfer, gate, (uint64_t)transfer->level->gates.count + 1);
}

/* The kits come before all that use one. */
static void transfer_entity_kit(SlipTransfer *transfer, uint32_t *kit)
{
    slip_transfer_below(transfer, kit, transfer->level->kits.count);
    slip_transfer_require(transfer, !transfer->failed &&
                                        slip_kit(transfer->level, *kit)->type_index != SLIP_NONE);
}

static void transfer_seconds(SlipTransfer *transfer, double *seconds)
{
    slip_transfer_number(transfer, seconds, 0, SLIP_MAX_SECONDS);
}

static void transfer_value(SlipTransfer *transfer, SlipValue *value)
{
    slip_transfer_name(transfer, &value->key);
    slip_transfer_bool(transfer, &value->is_text);
    slip_transfer_text(transfer, &value->text);
    slip_transfer_number(transfer, &value->number, -DBL_MAX, DBL_MAX);
}

static void transfer_drop(SlipTransfer *transfer, SlipDropPlan *drop)
{
    slip_transfer_integer(transfer, &drop->type, 0, (int64_t)transfer->level->types.count - 1);
    slip_transfer_number(transfer, &drop->chance, 0, 1);
}

static void transfer_type(SlipTransfer *transfer, SlipTypePlan *type)
{
    slip_transfer_name(transfer, &type->name);
    slip_transfer_name(transfer, &type->behaviour);
    SLIP_TRANSFER_SPAN(transfer, &type->drops, drops);
}

static void transfer_rule(SlipTransfer *transfer, SlipRulePlan *rule)
{
    slip_transfer_expression_id(transfer, &rule->when);
    slip_transfer_below(transfer, &rule->state, SLIP_MAX_STATES);
}

static void transfer_state(SlipTransfer *transfer, SlipStatePlan *state)
{
    transfer_type(transfer, &state->form);
    slip_transfer_wide(transfer, &state->name_hash);
    SLIP_TRANSFER_SPAN(transfer, &state->rules, rules);
    slip_transfer_script(transfer, &state->on_enter);
    slip_transfer_bool(transfer, &state->gives_shield);
    slip_transfer_bool(transfer, &state->gives_lifetime);
    slip_transfer_bool(transfer, &state->gives_facing);
}

/* The kits of one entity all have the same span. */
static void transfer_kit_states(SlipTransfer *transfer, SlipKit *kit)
{
    const SlipLevel *level = transfer->level;
    slip_transfer_below(transfer, &kit->states.count, MIN(SLIP_MAX_STATES, level->kits.count) + 1);
    if (transfer->failed || kit->states.count == 0)
        return;
    slip_transfer_below(transfer, &kit->states.first, level->kits.count - kit->states.count + 1);
    slip_transfer_below(transfer, &kit->state, level->states.count);
}

static void transfer_kit(SlipTransfer *transfer, SlipKit *kit)
{
    const SlipLevel *level = transfer->level;
    slip_transfer_optional(transfer, &kit->type_index, level->types.count);
    slip_transfer_optional(transfer, &kit->ammunition, level->types.count);
    slip_transfer_optional(transfer, &kit->companion, level->types.count);
    slip_transfer_optional(transfer, &kit->linked, level->types.count);
    slip_transfer_optional(transfer, &kit->chunk, level->chunks.count);

    bool is_chunk = kit->chunk != SLIP_NONE;
    double least = is_chunk ? 0 : SLIP_MIN_SIZE / 2;
    double most = is_chunk ? PLACE : SLIP_MAX_SIZE / 2;
    slip_transfer_number(transfer, &kit->half.x, least, most);
    slip_transfer_number(transfer, &kit->half.y, least, most);
    slip_transfer_word(transfer, &kit->lifetime);
    slip_transfer_integer(transfer, &kit->hit_points, is_chunk ? 0 : 1, SLIP_MAX_COUNT);
    slip_transfer_integer(transfer, &kit->damage, 0, SLIP_MAX_COUNT);
    slip_transfer_integer(transfer, &kit->score, -SLIP_MAX_COUNT, SLIP_MAX_COUNT);
    slip_transfer_below(transfer, &kit->category, SLIP_CATEGORY_COUNT);
    slip_transfer_bool(transfer, &kit->left);
    slip_transfer_bool(transfer, &kit->has_own_behaviour);
    SLIP_TRANSFER_SPAN(transfer, &kit->values, values);
    for (SlipReaction reaction = 0; reaction < SLIP_REACTION_COUNT; reaction++)
        slip_transfer_script(transfer, &kit->reactions[reaction]);
    slip_transfer_wide(transfer, &kit->name_hash);
    slip_transfer_wide(transfer, &kit->hash);
    slip_transfer_integer(transfer, &kit->shield, 0, SLIP_MAX_COUNT);
    slip_transfer_bool(transfer, &kit->invulnerable);
    slip_transfer_bool(transfer, &kit->has_health_bar);
    transfer_kit_states(transfer, kit);
}

static void transfer_pool(SlipTransfer *transfer, SlipPoolPlan *pool)
{
    slip_transfer_optional(transfer, &pool->type_index, transfer->level->types.count);
    slip_transfer_bool(transfer, &pool->is_for_boats);
    slip_transfer_word(transfer, &pool->object_id);
    slip_transfer_below(transfer, &pool->size, SLIP_LIMIT_POOLED_ENTITIES + 1);
    slip_transfer_below(transfer, &pool->overflow, SLIP_OVERFLOW_RECYCLE + 1);
}

static void transfer_gate_plan(SlipTransfer *transfer, SlipGatePlan *gate)
{
    transfer_origin(transfer, &gate->origin);
    slip_transfer_bool(transfer, &gate->awaits_trigger);
    slip_transfer_condition(transfer, &gate->runs);
}

static void transfer_zone(SlipTransfer *transfer, SlipZonePlan *zone)
{
    transfer_origin(transfer, &zone->origin);
    slip_transfer_bool(transfer, &zone->traits.wins);
    slip_transfer_bool(transfer, &zone->traits.restarts);
    slip_transfer_bool(transfer, &zone->traits.opens_gate);
    slip_transfer_bool(transfer, &zone->traits.confines_view);
    slip_transfer_text(transfer, &zone->class_name);
    slip_transfer_edges(transfer, &zone->box, PLACE);
    slip_transfer_edges(transfer, &zone->area, PLACE);
    transfer_gate(transfer, &zone->gate);
    slip_transfer_condition(transfer, &zone->when);
    slip_transfer_text(transfer, &zone->next);
    slip_transfer_text(transfer, &zone->entry);
}

static void transfer_entry(SlipTransfer *transfer, SlipEntryPlan *entry)
{
    transfer_origin(transfer, &entry->origin);
    slip_transfer_name(transfer, &entry->name);
    slip_transfer_condition(transfer, &entry->when);
}

static void transfer_path(SlipTransfer *transfer, SlipPathPlan *path)
{
    SLIP_TRANSFER_SPAN(transfer, &path->route, waypoints);
    slip_transfer_bool(transfer, &path->loops);
}

static void transfer_placement(SlipTransfer *transfer, SlipPlacementPlan *placement)
{
    transfer_origin(transfer, &placement->origin);
    transfer_entity_kit(transfer, &placement->kit);
    slip_transfer_condition(transfer, &placement->when);
    slip_transfer_below(transfer, &placement->path, (uint64_t)transfer->level->paths.count + 1);
    slip_transfer_optional(transfer, &placement->prop, transfer->level->entity_props.count);
}

static void transfer_spawner(SlipTransfer *transfer, SlipSpawnerPlan *spawner)
{
    transfer_origin(transfer, &spawner->origin);
    transfer_entity_kit(transfer, &spawner->kit);
    slip_transfer_below(transfer, &spawner->path, (uint64_t)transfer->level->paths.count + 1);
    transfer_gate(transfer, &spawner->gate);
    transfer_seconds(transfer, &spawner->delay);
    slip_transfer_number(transfer, &spawner->interval, SLIP_MIN_INTERVAL, SLIP_MAX_SECONDS);
    slip_transfer_word(transfer, &spawner->count);
    slip_transfer_word(transfer, &spawner->max_alive);
}

static void transfer_waypoint(SlipTransfer *transfer, SlipWaypoint *waypoint)
{
    slip_transfer_point(transfer, &waypoint->point, PLACE);
    slip_transfer_number(transfer, &waypoint->distance, 0, ANY);
}

static void transfer_layer(SlipTransfer *transfer, SlipLayerPlan *layer)
{
    slip_transfer_text(transfer, &layer->name);
    slip_transfer_word(transfer, &layer->info.id);
    slip_transfer_bool(transfer, &layer->info.visible);
    slip_transfer_number(transfer, &layer->info.opacity, -ANY, ANY);
    slip_transfer_point(transfer, &layer->info.offset, ANY);
    slip_transfer_point(transfer, &layer->info.parallax, ANY);
    slip_transfer_condition(transfer, &layer->when);
    slip_transfer_cells(transfer, &layer->tiles, UINT64_MAX);
}

static void transfer_chunk_tile(SlipTransfer *transfer, SlipChunkTile *tile)
{
    slip_transfer_word(transfer, &tile->layer_id);
    slip_transfer_integer(transfer, &tile->x, INT32_MIN, INT32_MAX);
    slip_transfer_integer(transfer, &tile->y, INT32_MIN, INT32_MAX);
    slip_transfer_word(transfer, &tile->gid);
}

static void transfer_chunk(SlipTransfer *transfer, SlipChunkPlan *chunk)
{
    transfer_origin(transfer, &chunk->origin);
    slip_transfer_box(transfer, &chunk->source, PLACE);
    SLIP_TRANSFER_SPAN(transfer, &chunk->tiles, chunk_tiles);
    slip_transfer_terrain(transfer, &chunk->terrain);
    slip_transfer_condition(transfer, &chunk->when);
    SLIP_TRANSFER_SPAN(transfer, &chunk->route, waypoints);
    slip_transfer_bool(transfer, &chunk->loops);
    slip_transfer_number(transfer, &chunk->speed, 0, SLIP_MAX_SPEED);
    transfer_seconds(transfer, &chunk->pause);
    slip_transfer_below(transfer, &chunk->kit, transfer->level->kits.count);
    slip_transfer_below(transfer, &chunk->pool, transfer->level->pools.count);
    transfer_gate(transfer, &chunk->gate);
}

static void transfer_chunk_index(SlipTransfer *transfer, uint32_t *chunk)
{
    slip_transfer_below(transfer, chunk, transfer->level->chunks.count);
}

static void transfer_platform(SlipTransfer *transfer, SlipPlatformPlan *platform)
{
    transfer_chunk_index(transfer, &platform->chunk);
    slip_transfer_number(transfer, &platform->phase, 0, 1);
}

static void transfer_rider(SlipTransfer *transfer, SlipRiderPlan *rider)
{
    transfer_entity_kit(transfer, &rider->kit);
    slip_transfer_below(transfer, &rider->pool, transfer->level->pools.count);
    slip_transfer_point(transfer, &rider->offset, PLACE);
}

static void transfer_layout(SlipTransfer *transfer, SlipLayoutPlan *layout)
{
    slip_transfer_text(transfer, &layout->name);
    SLIP_TRANSFER_SPAN(transfer, &layout->hulls, hulls);
    SLIP_TRANSFER_SPAN(transfer, &layout->riders, riders);
}

static void transfer_range(SlipTransfer *transfer, SlipRangePlan *range)
{
    slip_transfer_number(transfer, &range->left, -PLACE, PLACE);
    slip_transfer_number(transfer, &range->right, -PLACE, PLACE);
    slip_transfer_word(transfer, &range->layout);
    slip_transfer_condition(transfer, &range->when);
}

static void transfer_fleet(SlipTransfer *transfer, SlipFleetPlan *fleet)
{
    transfer_origin(transfer, &fleet->origin);
    slip_transfer_number(transfer, &fleet->row.x, -SLIP_FARTHEST, SLIP_FARTHEST);
    slip_transfer_number(transfer, &fleet->row.spacing, SLIP_MIN_SIZE, SLIP_MAX_DISTANCE);
    slip_transfer_number(transfer, &fleet->row.speed, -SLIP_MAX_SPEED, SLIP_MAX_SPEED);
    slip_transfer_number(transfer, &fleet->row.boat_width, 0, PLACE);
    slip_transfer_bool(transfer, &fleet->row.has_banks);
    slip_transfer_number(transfer, &fleet->row.left_bank, -PLACE, PLACE);
    slip_transfer_number(transfer, &fleet->row.right_bank, fleet->row.left_bank, PLACE);
    SLIP_TRANSFER_SPAN(transfer, &fleet->layouts, layouts);
    SLIP_TRANSFER_SPAN(transfer, &fleet->ranges, ranges);
    transfer_gate(transfer, &fleet->gate);
    slip_transfer_condition(transfer, &fleet->when);
    slip_transfer_wide(transfer, &fleet->hash);
}

static void transfer_member(SlipTransfer *transfer, SlipMemberPlan *member)
{
    slip_transfer_below(transfer, &member->wave, transfer->level->waves.count);
    slip_transfer_below(transfer, &member->kit, transfer->level->types.count);
    slip_transfer_word(transfer, &member->cell);
    slip_transfer_point(transfer, &member->offset, PLACE);
}

static void transfer_motion(SlipTransfer *transfer, SlipWaveMotion *motion)
{
    slip_transfer_below(transfer, &motion->kind, SLIP_MOTION_COUNT);
    slip_transfer_number(transfer, &motion->width, -SLIP_MAX_DISTANCE, SLIP_MAX_DISTANCE);
    slip_transfer_number(transfer, &motion->drop, -SLIP_MAX_DISTANCE, SLIP_MAX_DISTANCE);
    slip_transfer_number(transfer, &motion->period,
                         motion->kind == SLIP_MOTION_SWAY ? SLIP_MIN_INTERVAL : 0,
                         SLIP_MAX_SECONDS);
    slip_transfer_number(transfer, &motion->speed, 0, SLIP_MAX_SPEED);
    slip_transfer_number(transfer, &motion->speed_up, 0, SLIP_MAX_SPEED);
}

static void transfer_wave(SlipTransfer *transfer, SlipWavePlan *wave)
{
    transfer_origin(transfer, &wave->origin);
    slip_transfer_edges(transfer, &wave->grid, PLACE);
    slip_transfer_edges(transfer, &wave->sweep, PLACE);
    transfer_gate(transfer, &wave->gate);
    slip_transfer_condition(transfer, &wave->when);
    slip_transfer_script(transfer, &wave->on_clear);
    slip_transfer_optional(transfer, &wave->after, transfer->level->waves.count);
    transfer_seconds(transfer, &wave->delay);
    SLIP_TRANSFER_SPAN(transfer, &wave->members, members);
    transfer_motion(transfer, &wave->motion);
    transfer_seconds(transfer, &wave->fire_interval);
    slip_transfer_word(transfer, &wave->max_shots);
    SLIP_TRANSFER_SPAN(transfer, &wave->dive, waypoints);
    slip_transfer_number(transfer, &wave->dive_out, 0, ANY);
    transfer_seconds(transfer, &wave->dive_interval);
    slip_transfer_number(transfer, &wave->dive_speed, 0, SLIP_MAX_SPEED);
    slip_transfer_bool(transfer, &wave->dive_leans_left);
}

static void transfer_settings(SlipTransfer *transfer, SlipLevel *level)
{
    slip_transfer_wide(transfer, &level->hash);
    slip_transfer_word(transfer, &level->mode);
    slip_transfer_require(transfer, slip_mode_traits(level->mode) != NULL);
    slip_transfer_edges(transfer, &level->bounds, PLACE);
    slip_transfer_number(transfer, &level->view_size.x, 1, SLIP_MAX_SIZE);
    slip_transfer_number(transfer, &level->view_size.y, 1, SLIP_MAX_SIZE);
    slip_transfer_number(transfer, &level->margin, 0, SLIP_MAX_SIZE);
    slip_transfer_point(transfer, &level->scroll, SLIP_MAX_SPEED);
    slip_transfer_bool(transfer, &level->has_start);
    transfer_origin(transfer, &level->start);
    slip_transfer_optional(transfer, &level->player_type, level->types.count);
    slip_transfer_optional(transfer, &level->wake_type, level->types.count);
}

void slip_transfer_plans(SlipTransfer *transfer)
{
    SlipLevel *level = transfer->level;
    slip_transfer_bytes(transfer, level->texts.items, level->texts.count);
    slip_transfer_require(transfer, level->texts.count > 0 &&
                                        level->texts.items[level->texts.count - 1] == '\0');
    slip_transfer_expressions(transfer);
    transfer_settings(transfer, level);
    slip_transfer_terrain(transfer, &level->terrain);
    SLIP_TRANSFER_EACH(transfer, level->values, transfer_value);
    SLIP_TRANSFER_EACH(transfer, level->drops, transfer_drop);
    SLIP_TRANSFER_EACH(transfer, level->types, transfer_type);
    SLIP_TRANSFER_EACH(transfer, level->rules, transfer_rule);
    SLIP_TRANSFER_EACH(transfer, level->states, transfer_state);
    SLIP_TRANSFER_EACH(transfer, level->kits, transfer_kit);
    if (level->player_type != SLIP_NONE)
        transfer_placement(transfer, &level->player);
    SLIP_TRANSFER_EACH(transfer, level->pools, transfer_pool);
    SLIP_TRANSFER_EACH(transfer, level->gates, transfer_gate_plan);
    SLIP_TRANSFER_EACH(transfer, level->zones, transfer_zone);
    SLIP_TRANSFER_EACH(transfer, level->entries, transfer_entry);
    SLIP_TRANSFER_EACH(transfer, level->paths, transfer_path);
    SLIP_TRANSFER_EACH(transfer, level->placements, transfer_placement);
    SLIP_TRANSFER_EACH(transfer, level->spawners, transfer_spawner);
    SLIP_TRANSFER_EACH(transfer, level->waypoints, transfer_waypoint);
    SLIP_TRANSFER_EACH(transfer, level->layers, transfer_layer);
    SLIP_TRANSFER_EACH(transfer, level->chunk_tiles, transfer_chunk_tile);
    SLIP_TRANSFER_EACH(transfer, level->chunks, transfer_chunk);
    SLIP_TRANSFER_EACH(transfer, level->platforms, transfer_platform);
    SLIP_TRANSFER_EACH(transfer, level->hulls, transfer_chunk_index);
    SLIP_TRANSFER_EACH(transfer, level->riders, transfer_rider);
    SLIP_TRANSFER_EACH(transfer, level->layouts, transfer_layout);
    SLIP_TRANSFER_EACH(transfer, level->ranges, transfer_range);
    SLIP_TRANSFER_EACH(transfer, level->fleets, transfer_fleet);
    SLIP_TRANSFER_EACH(transfer, level->members, transfer_member);
    SLIP_TRANSFER_EACH(transfer, level->waves, transfer_wave);
    slip_transfer_logic(transfer);
}
