#include "sim/world/carry_over.h"

#include "sim/world/arrival.h"
#include "sim/world/conditions.h"
#include "sim/world/events.h"
#include "sim/world/states.h"
#include "sim/world/variables.h"

// clang-format off
#define PAIRED_TABLES(TABLE)                                                                       \
    TABLE(gates) TABLE(zones) TABLE(placements) TABLE(spawners) TABLE(chunks) TABLE(fleets)        \
    TABLE(waves)
// clang-format on

/* A table whose items start with a SlipPlanOrigin. */
typedef struct {
    const void *items;
    uint32_t count;
} Origins;

typedef struct {
    uint32_t id, index;
} Entry;

static int compare_ids(const void *a, const void *b)
{
    uint32_t first = ((const Entry *)a)->id;
    uint32_t second = ((const Entry *)b)->id;
    return (first > second) - (first < second);
}

static Entry entry_of(Origins origins, size_t size, uint32_t index)
{
    const SlipPlanOrigin *origin = (const void *)((const char *)origins.items + index * size);
    return (Entry){origin->id, index};
}

/* For each of `from`, its index in `to`. The caller frees them. */
static int *find_counterparts(Origins from, Origins to, size_t size)
{
    Entry *sorted = slip_allocate(to.count, sizeof *sorted);
    for (uint32_t i = 0; i < to.count; i++)
        sorted[i] = entry_of(to, size, i);
    qsort(sorted, to.count, sizeof *sorted, compare_ids);

    int *indexes = slip_allocate(from.count, sizeof *indexes);
    for (uint32_t i = 0; i < from.count; i++) {
        Entry wanted = entry_of(from, size, i);
        const Entry *found = bsearch(&wanted, sorted, to.count, sizeof *sorted, compare_ids);
        indexes[i] = found ? (int)found->index : SLIP_NONE;
    }
    free(sorted);
    return indexes;
}

static SlipPairing pair_up(Origins run, Origins edited, size_t size)
{
    return (SlipPairing){find_counterparts(run, edited, size),
                         find_counterparts(edited, run, size)};
}

#define PAIR_UP(table)                                                                             \
    .table =                                                                                       \
        pair_up((Origins){old->table.items, old->table.count},                                     \
                (Origins){edited->table.items, edited->table.count}, sizeof *old->table.items),

static SlipCarrying begin_carrying(const SlipWorld *run, SlipWorld *world)
{
    const SlipLevel *old = run->level;
    const SlipLevel *edited = world->level;
    return (SlipCarrying){.run = run, .world = world, PAIRED_TABLES(PAIR_UP)};
}

#define FREE_PAIRING(table)                                                                        \
    free(carrying->table.in_edited);                                                               \
    free(carrying->table.in_run);

static void end_carrying(SlipCarrying *carrying)
{
    PAIRED_TABLES(FREE_PAIRING)
    free(carrying->footings.items);
}

static void carry_state(SlipState *to, const SlipState *from)
{
    SLIP_STATE_FIELDS(SLIP_CARRY_FIELD)
}

static void carry_checkpoint(const SlipCarrying *carrying)
{
    int old = carrying->run->state->checkpoint;
    int zone = old == SLIP_NONE ? SLIP_NONE : carrying->zones.in_edited[old];
    if (zone != SLIP_NONE && slip_zone_plan(carrying->world->level, zone)->traits.restarts)
        carrying->world->state->checkpoint = zone;
}

#define OPEN_WHAT_WAS_THERE(table)                                                                 \
    for (uint32_t i = 0; i < world->level->table.count; i++) {                                     \
        if (carrying->table.in_run[i] != SLIP_NONE)                                                \
            slip_gate_set_tick(world, world->level->table.items[i].gate, 0);                       \
    }

/* What was under way goes on, even if a trigger now holds it back. */
static void carry_gates(const SlipCarrying *carrying)
{
    SlipWorld *world = carrying->world;
    OPEN_WHAT_WAS_THERE(spawners)
    OPEN_WHAT_WAS_THERE(chunks)
    OPEN_WHAT_WAS_THERE(fleets)
    OPEN_WHAT_WAS_THERE(waves)
    for (uint32_t i = 0; i < world->level->gates.count; i++) {
        if (carrying->gates.in_run[i] != SLIP_NONE)
            world->gate_ticks[i] = carrying->run->gate_ticks[carrying->gates.in_run[i]];
        if (!world->level->gates.items[i].awaits_trigger)
            slip_gate_open(world, i + 1);
    }
}

/* An edit is no way into a trigger, nor a second chance at one that fires once. */
static void carry_triggers(const SlipCarrying *carrying)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    for (uint32_t i = 0; i < world->level->triggers.count; i++) {
        int zone = carrying->zones.in_run[slip_trigger_plan(world->level, i)->zone];
        int old = zone == SLIP_NONE ? SLIP_NONE : slip_zone_plan(run->level, zone)->trigger;
        if (old != SLIP_NONE)
            world->triggers[i] = run->triggers[old];
    }
}

static void carry_spawner(const SlipCarrying *carrying, uint32_t index)
{
    int old_index = carrying->spawners.in_run[index];
    if (old_index == SLIP_NONE || carrying->run->spawners[old_index].clock == 0)
        return;

    const SlipSpawner *from = &carrying->run->spawners[old_index];
    SlipSpawner *to = &carrying->world->spawners[index];
    SLIP_SPAWNER_FIELDS(SLIP_CARRY_FIELD)

    /* The beats that are past are counted afresh, so a shorter Interval brings no burst. */
    const SlipSpawnerPlan *plan = slip_spawner_plan(carrying->world->level, index);
    double past = (slip_seconds(from->clock - 1) - plan->delay) / plan->interval + 1e-9;
    to->beats = past < 0 ? 0 : (uint32_t)slip_floor(past) + 1;
}

static void carry_wave_fields(SlipWave *to, const SlipWave *from)
{
    SLIP_WAVE_FIELDS(SLIP_CARRY_FIELD)
}

static void carry_wave(const SlipCarrying *carrying, uint32_t index)
{
    SlipWorld *world = carrying->world;
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    int old_index = carrying->waves.in_run[index];
    if (old_index == SLIP_NONE)
        return;

    const SlipWavePlan *old = slip_wave_plan(carrying->run->level, old_index);
    SlipWave *wave = &world->waves[index];
    SlipPoint moved = slip_subtract(plan->origin.point, old->origin.point);
    carry_wave_fields(wave, &carrying->run->waves[old_index]);
    wave->point = slip_add(wave->point, moved);
    wave->in_view = slip_add(wave->in_view, moved);
    if (plan->members.count != old->members.count)
        wave->started_with = MAX(plan->members.count, 1);

    if (wave->phase == SLIP_WAVE_CLEARED)
        world->state->waves_cleared++;
    else if (wave->phase != SLIP_WAVE_DORMANT)
        slip_wave_add_awake(world, index);

    /* While its members come back, a recycling pool must not be able to clear it. */
    if (wave->phase == SLIP_WAVE_RUNNING) {
        slip_wave_place(world, index);
        wave->phase = SLIP_WAVE_DELAYED;
    }
}

static bool was_killed(const SlipWorld *run, const SlipWavePlan *old, uint32_t cell)
{
    int member = slip_wave_member_in(run->level, old, cell);
    return member != SLIP_NONE && run->member_slots[member] == SLIP_NO_SLOT;
}

/* Fills the cells that are new, or hold another type now. */
static void resume_wave(const SlipCarrying *carrying, uint32_t index)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    int old = carrying->waves.in_run[index];
    if (old == SLIP_NONE || run->waves[old].phase != SLIP_WAVE_RUNNING)
        return;

    for (uint32_t i = plan->members.first; i < plan->members.first + plan->members.count; i++) {
        uint32_t cell = slip_member_plan(world->level, i)->cell;
        if (world->member_slots[i] == SLIP_NO_SLOT &&
            !was_killed(run, slip_wave_plan(run->level, old), cell))
            slip_member_spawn(world, i);
    }
    SlipWave *wave = &world->waves[index];
    wave->started_with = MAX(wave->started_with, wave->alive);
    wave->phase = SLIP_WAVE_RUNNING;
}

/* What is new or was moved appears at once. What had expired or wandered off waits, as ever. */
static void resume_placement(const SlipCarrying *carrying, uint32_t index)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    SlipPoint point = slip_placement_plan(world->level, index)->origin.point;
    int old = carrying->placements.in_run[index];
    SlipEdges area = slip_placement_area(world->level, index);
    if (old != SLIP_NONE && run->placements[old] == SLIP_PLACEMENT_GONE) {
        slip_placement_retire(world, index, true);
        return;
    }

    bool had_left =
        old != SLIP_NONE && run->placements[old] == SLIP_PLACEMENT_WAITING &&
        slip_holds(run, slip_placement_plan(run->level, old)->when) &&
        slip_is_zero(slip_subtract(slip_placement_plan(run->level, old)->origin.point, point));
    if (!had_left && slip_holds(world, slip_placement_plan(world->level, index)->when) &&
        slip_edges_touch(area, slip_battlefield_edges(world)))
        slip_placement_spawn(world, index);
}

/* A player whose wreck has just gone restarts in the next tick, with its time of safety. */
static void carry_restart(const SlipWorld *run, SlipWorld *world)
{
    SlipHandle handle = run->state->player.handle;
    if (handle.id != 0 && !slip_body_find(run, handle))
        world->state->player.handle = (SlipHandle){SLIP_NO_SLOT, handle.id};
}

/* A level that had no PlayerStart may have one now. */
static void ensure_player(SlipWorld *world)
{
    const SlipState *state = world->state;
    if (state->player.handle.id != 0 || state->options.pin_view ||
        state->outcome == SLIP_OUTCOME_LOST ||
        !(world->level->has_start || state->options.has_start))
        return;
    SlipPoint point = slip_player_restart_point(world);
    if (slip_player_spawn(world, point))
        slip_view_center_on(world, point);
}

SlipWorld *slip_world_carry_over(const SlipWorld *run, SlipLevel *edited)
{
    SlipWorld *world = slip_world_allocate(edited, &run->state->options);
    SlipCarrying carrying = begin_carrying(run, world);

    carry_state(world->state, run->state);
    slip_variables_carry_over(world, run);
    slip_journey_carry_over(world, run);
    carry_checkpoint(&carrying);
    slip_conditions_update(world);
    slip_clocks_start(world);
    carry_gates(&carrying);
    carry_triggers(&carrying);
    slip_message_carry_over(world, run);
    for (uint32_t i = 0; i < edited->spawners.count; i++)
        carry_spawner(&carrying, i);
    for (uint32_t i = 0; i < edited->waves.count; i++)
        carry_wave(&carrying, i);

    slip_absentees_carry_over(world, run, carrying.placements.in_edited);
    slip_platforms_spawn(world);
    slip_carry_bodies(&carrying);
    carry_restart(run, world);
    ensure_player(world);
    slip_conditions_update(world);
    for (uint32_t i = 0; i < edited->placements.count; i++)
        resume_placement(&carrying, i);
    for (uint32_t i = 0; i < edited->waves.count; i++)
        resume_wave(&carrying, i);
    slip_waves_wake(world, slip_battlefield_edges(world), NULL);
    slip_platforms_move(world);
    slip_boats_run(world);
    slip_obstacles_list(world);
    slip_carry_footing(&carrying);
    slip_carry_gaps(&carrying);
    end_carrying(&carrying);
    slip_firings_keep_on_enter(world);
    slip_presence_hide(world);

    slip_bodies_close_up(world);
    world->events.count = 0;
    return world;
}
