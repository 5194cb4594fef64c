#include "sim/world/arrival.h"
#include "sim/world/behaviour.h"
#include "sim/world/states.h"
#include "sim/world/tick.h"
#include "sim/world/variables.h"

#include <string.h>

/* A tick holds the bodies that it began with and those that it spawns. Each slot can give one of
 * each, and about this many events. The rest is slack for small levels. */
#define BODIES_PER_SLOT 2
#define EVENTS_PER_SLOT 4
#define SPARE_ROOM 64
#define SOLIDS_RESERVED 1024
#define GAPS_RESERVED 1024

/* Hands out the next part of the fixed state, or only measures it while `world->state` is NULL. */
static void *carve(SlipWorld *world, size_t count, size_t size)
{
    size_t offset = world->fixed_size;
    world->fixed_size += slip_aligned_size(count * size);
    return world->state ? (char *)world->state + offset : NULL;
}

static void lay_out_state(SlipWorld *world)
{
    world->fixed_size = 0;
    carve(world, 1, sizeof(SlipState));
#define CARVE_TABLE(type, name, hash, length) world->name = carve(world, length, sizeof(type));
    SLIP_STATE_TABLES(CARVE_TABLE, world->level)
}

static void start_state(SlipWorld *world, const SlipWorldOptions *options)
{
    const SlipLevel *level = world->level;
    SlipState *state = world->state;
    if (options)
        state->options = *options;
    state->tick = state->options.start_tick;
    state->random = state->options.seed;
    state->checkpoint = SLIP_NONE;
    state->player.item = SLIP_NONE;
    if (level->player_type != SLIP_NONE)
        state->lives = slip_pilot_fields(slip_kit(level, level->player.kit))->lives;

    slip_variables_start(world);
    for (uint32_t i = 0; i < level->members.count; i++)
        world->member_slots[i] = SLIP_NO_SLOT;
    for (uint32_t i = 0; i < level->berth_count; i++)
        world->berths[i].slot = SLIP_NO_SLOT;
    for (uint32_t gate = 1; gate <= level->gates.count; gate++)
        slip_gate_set_tick(world, gate,
                           level->gates.items[gate - 1].awaits_trigger ? SLIP_NEVER : 0);
    world->truths[SLIP_ALWAYS] = SLIP_TRUTH_HOLDS;
}

/* Each body starts on a pair of cache lines. */
static void add_body_block(SlipWorld *world)
{
    SlipBody *block = slip_allocate_aligned(SLIP_BODIES_PER_BLOCK, sizeof *block);
    SLIP_ARRAY_ADD(world->body_blocks, block);
}

void slip_world_reserve(SlipWorld *world)
{
    uint32_t slots = world->slots.count + SPARE_ROOM;
    uint32_t bodies = MAX(BODIES_PER_SLOT * slots, world->state->body_count + 1);
    while (world->body_blocks.count * SLIP_BODIES_PER_BLOCK < bodies)
        add_body_block(world);

    SLIP_ARRAY_RESERVE(world->events, EVENTS_PER_SLOT * slots);
    SLIP_ARRAY_RESERVE(world->near_chunks, slots);
    SLIP_ARRAY_RESERVE(world->meetings, slots);
    SLIP_ARRAY_RESERVE(world->seekers, slots);
    slip_pairs_reserve(&world->pairs, slots);
    SLIP_ARRAY_RESERVE(world->scorches, slots);
    slip_grid_reserve(world->grid, slots);

    const SlipLevel *level = world->level;
    if (level->conditions.count > 0)
        SLIP_ARRAY_RESERVE(world->hidden,
                           MIN(slots, level->placements.count + level->members.count));
    if (level->scripts.count > 0)
        SLIP_ARRAY_RESERVE(world->firings, MIN(EVENTS_PER_SLOT * (slots + level->triggers.count),
                                               SLIP_LIMIT_EVENTS));
}

static void make_scratch_space(SlipWorld *world)
{
    const SlipLevel *level = world->level;
    SLIP_ARRAY_RESERVE(world->solids, SOLIDS_RESERVED);
    SLIP_ARRAY_RESERVE(world->gaps, level->has_surfaces ? GAPS_RESERVED : 0U);
    world->grid = slip_grid_new();
    world->found =
        slip_allocate(level->placements.count + level->spawners.count + level->platforms.count +
                          level->waves.count + level->zones.count,
                      sizeof *world->found);
    SLIP_ARRAY_RESERVE(world->played, level->sounds.count);
    world->judged.variables = slip_allocate(level->variables.count, sizeof(double));
    world->judged.selves = slip_allocate(level->conditions.count + 1, sizeof(SlipBody *));
    world->first_gone = SLIP_NO_SLOT;
    slip_collisions_prepare(world);
}

SlipWorld *slip_world_allocate(SlipLevel *level, const SlipWorldOptions *options)
{
    SlipWorld *world = slip_allocate(1, sizeof(SlipWorld));
    world->level = slip_level_ref(level);
    lay_out_state(world);
    world->state = slip_allocate(world->fixed_size, 1);
    lay_out_state(world);
    start_state(world, options);

    SLIP_ARRAY_RESERVE(world->absentees, level->placements_with_states);
    SLIP_ARRAY_RESERVE(world->commands, SLIP_MAX_COMMANDS);
    make_scratch_space(world);
    slip_pools_fill(world);
    slip_world_reserve(world);
    return world;
}

static bool are_within_reach(const SlipWorldOptions *options)
{
    return slip_is_within_reach(options->view) && slip_is_within_reach(options->start) &&
           fabs(options->view_speed) <= SLIP_FARTHEST && options->start_tick <= INT32_MAX;
}

SlipWorld *slip_world_new(SlipLevel *level, const SlipWorldOptions *options)
{
    return slip_world_new_at(level, options, NULL);
}

SlipWorld *slip_world_new_at(SlipLevel *level, const SlipWorldOptions *options,
                             const SlipArrival *arrival)
{
    if (options && !are_within_reach(options))
        return NULL;
    SlipWorld *world = slip_world_allocate(level, options);
    slip_world_arrive(world, arrival);
    const SlipWorldOptions *chosen = &world->state->options;
    slip_platforms_spawn(world);
    if (chosen->pin_view) {
        world->state->view = chosen->view;
    } else {
        SlipPoint start = slip_player_restart_point(world);
        slip_view_center_on(world, start);
        if (level->has_start || chosen->has_start)
            slip_player_spawn(world, start);
    }
    slip_world_populate(world);
    return world;
}

void slip_world_free(SlipWorld *world)
{
    if (!world)
        return;
#define FREE_LIST(type, name, hash) free(world->name.items);
    SLIP_STATE_LISTS(FREE_LIST)
    for (uint32_t i = 0; i < world->body_blocks.count; i++)
        slip_free_aligned(world->body_blocks.items[i]);
    free(world->body_blocks.items);
    free(world->events.items);
    free(world->near_chunks.items);
    free(world->solids.items);
    free(world->meetings.items);
    slip_grid_free(world->grid);
    free(world->seekers.items);
    slip_pairs_release(&world->pairs);
    free(world->found);
    slip_arrival_free(world->arrival);
    free(world->played.items);
    free(world->judged.variables);
    free((void *)world->judged.selves);
    free(world->state);
    slip_level_unref(world->level);
    free(world);
}

double slip_world_random(SlipWorld *world)
{
    world->state->random += SLIP_GOLDEN_RATIO;
    return (double)(slip_scramble(world->state->random) >> 11) * 0x1p-53;
}

uint32_t slip_world_pick(SlipWorld *world, uint32_t count)
{
    return (uint32_t)(slip_world_random(world) * count);
}

void slip_world_end(SlipWorld *world, SlipOutcome outcome, const SlipBody *witness)
{
    if (world->state->outcome != SLIP_OUTCOME_PLAYING)
        return;
    world->state->outcome = outcome;
    world->state->outcome_tick = world->state->tick;
    if (witness)
        slip_body_emit(world, witness,
                       outcome == SLIP_OUTCOME_WON ? SLIP_EVENT_WIN : SLIP_EVENT_LOSE);
}

SlipLevel *slip_world_level(const SlipWorld *world)
{
    return world->level;
}

const SlipWorldOptions *slip_world_options(const SlipWorld *world)
{
    return &world->state->options;
}

uint32_t slip_world_tick(const SlipWorld *world)
{
    return world->state->tick;
}

SlipOutcome slip_world_outcome(const SlipWorld *world)
{
    return world->state->outcome;
}

SlipStatus slip_world_status(const SlipWorld *world)
{
    const SlipLevel *level = world->level;
    const SlipState *state = world->state;
    const SlipBody *player = slip_player_body(world);
    SlipStatus status = {
        .has_player = state->player.handle.id != 0,
        .score = state->score,
        .lives = state->lives,
        .hit_points = player ? player->hit_points : 0,
        .shield = player ? slip_body_shield(world, player) : 0,
        .missiles = state->player.missiles,
        .item = SLIP_NONE,
        .waves_cleared = state->waves_cleared,
        .wave_count = (int)level->waves.count,
    };
    if (status.has_player)
        status.max_hit_points = slip_kit(level, level->player.kit)->hit_points;
    if (state->player.item != SLIP_NONE)
        status.item = slip_kit(level, state->player.item)->type_index;
    if (state->checkpoint != SLIP_NONE)
        status.checkpoint = slip_zone_plan(level, state->checkpoint)->origin.id;
    if (state->outcome != SLIP_OUTCOME_PLAYING)
        status.outcome_age = state->tick - state->outcome_tick;
    return status;
}

SlipBox slip_world_view(const SlipWorld *world)
{
    SlipPoint size = world->level->view_size;
    return (SlipBox){world->state->view.x, world->state->view.y, size.x, size.y};
}

SlipBox slip_world_battlefield(const SlipWorld *world)
{
    return slip_box_of(slip_battlefield_edges(world));
}

const SlipEvent *slip_world_events(const SlipWorld *world, size_t *count)
{
    *count = world->events.count;
    return world->events.items;
}

const char *slip_outcome_name(SlipOutcome outcome)
{
    static const char *const names[] = {
        [SLIP_OUTCOME_PLAYING] = "playing",
        [SLIP_OUTCOME_WON] = "won",
        [SLIP_OUTCOME_LOST] = "lost",
    };
    if (outcome >= SLIP_COUNT_OF(names))
        return NULL;
    return names[outcome];
}

SlipPoint slip_world_direction(SlipWorld *world, double turns)
{
    uint64_t bits;
    memcpy(&bits, &turns, sizeof bits);
    SlipKnownDirection *known =
        &world->directions[bits * SLIP_GOLDEN_RATIO >> (64 - SLIP_KNOWN_DIRECTION_BITS)];
    if (known->turns != bits || slip_is_zero(known->direction))
        *known = (SlipKnownDirection){bits, slip_direction(turns)};
    return known->direction;
}
