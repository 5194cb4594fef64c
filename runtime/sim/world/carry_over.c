#include "sim/world/carry_over.h"

static void index_plans(GHashTable *indexes, const SlipLevel *level)
{
    /* Each of these plans starts with its object. */
    GArray *const lists[] = {level->placements, level->spawners, level->fleets, level->waves,
                             level->zones};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        size_t size = g_array_get_element_size(lists[list]);
        for (guint i = 0; i < lists[list]->len; i++) {
            void *placed = G_STRUCT_MEMBER(void *, lists[list]->data, i *size);
            g_hash_table_insert(indexes, placed, GUINT_TO_POINTER(i));
        }
    }
}

static const SlipPlaced *find_counterpart(const SlipPlaced *placed, const SlipWorld *in)
{
    const SlipPlaced *other = slip_design_find(in->level->design, placed->object->id);
    return other && other->class_id == placed->class_id ? other : NULL;
}

int slip_carried_index(const SlipCarrying *carrying, const SlipPlaced *placed, const SlipWorld *in)
{
    void *index = NULL;
    bool is_known =
        g_hash_table_lookup_extended(carrying->indexes, find_counterpart(placed, in), NULL, &index);
    return is_known ? GPOINTER_TO_INT(index) : SLIP_NONE;
}

static void carry_state(SlipState *to, const SlipState *from)
{
    SLIP_STATE_FIELDS(SLIP_CARRY_FIELD)
}

static void carry_zones(const SlipCarrying *carrying)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    for (guint i = 0; i < world->level->zones->len; i++) {
        const SlipZonePlan *zone = slip_zone_plan(world->level, i);
        int old = slip_carried_index(carrying, zone->placed, run);
        if (old != SLIP_NONE && old == run->state->checkpoint)
            world->state->checkpoint = (int)i;

        const SlipPlaced *target = zone->placed->target;
        const SlipPlaced *old_target = target ? find_counterpart(target, run) : NULL;
        if (old_target)
            slip_gate_set_tick(world, zone->gate,
                               slip_gate_tick(run, slip_compiled_gate(run->level, old_target)));
    }
}

static void carry_spawner(const SlipCarrying *carrying, guint index)
{
    const SlipPlaced *placed = slip_spawner_plan(carrying->world->level, index)->placed;
    int old_index = slip_carried_index(carrying, placed, carrying->run);
    if (old_index == SLIP_NONE || carrying->run->spawners[old_index].clock == 0)
        return;

    const SlipSpawner *from = &carrying->run->spawners[old_index];
    SlipSpawner *to = &carrying->world->spawners[index];
    SLIP_SPAWNER_FIELDS(SLIP_CARRY_FIELD)

    /* The beats that are past are counted afresh, so a shorter Interval brings no burst. */
    const SlipSpawnerFields *fields = &placed->fields.spawner;
    double past = (slip_seconds(from->clock - 1) - fields->delay) / fields->interval + 1e-9;
    to->beats = past < 0 ? 0 : (uint32_t)slip_floor(past) + 1;
}

static void carry_wave_fields(SlipWave *to, const SlipWave *from)
{
    SLIP_WAVE_FIELDS(SLIP_CARRY_FIELD)
}

static void carry_wave(const SlipCarrying *carrying, guint index)
{
    SlipWorld *world = carrying->world;
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    int old_index = slip_carried_index(carrying, plan->placed, carrying->run);
    if (old_index == SLIP_NONE)
        return;

    const SlipWavePlan *old = slip_wave_plan(carrying->run->level, old_index);
    SlipWave *wave = &world->waves[index];
    SlipPoint moved = slip_subtract(plan->placed->point, old->placed->point);
    carry_wave_fields(wave, &carrying->run->waves[old_index]);
    wave->point = slip_add(wave->point, moved);
    wave->in_view = slip_add(wave->in_view, moved);
    if (plan->member_count != old->member_count)
        wave->started_with = MAX(plan->member_count, 1);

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

static bool was_killed(const SlipWorld *run, const SlipWavePlan *old, guint cell)
{
    int member = slip_wave_member_in(run->level, old, cell);
    return member != SLIP_NONE && run->member_slots[member] == SLIP_NO_SLOT;
}

/* Fills the cells that are new, or hold another type now. */
static void resume_wave(const SlipCarrying *carrying, guint index)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    int old = slip_carried_index(carrying, plan->placed, run);
    if (old == SLIP_NONE || run->waves[old].phase != SLIP_WAVE_RUNNING)
        return;

    for (uint32_t i = plan->first_member; i < plan->first_member + plan->member_count; i++) {
        guint cell = slip_member_plan(world->level, i)->cell;
        if (world->member_slots[i] == SLIP_NO_SLOT &&
            !was_killed(run, slip_wave_plan(run->level, old), cell))
            slip_member_spawn(world, i);
    }
    SlipWave *wave = &world->waves[index];
    wave->started_with = MAX(wave->started_with, wave->alive);
    wave->phase = SLIP_WAVE_RUNNING;
}

/* What is new or was moved appears at once. What had expired or wandered off waits, as ever. */
static void resume_placement(const SlipCarrying *carrying, guint index)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    const SlipPlaced *placed = slip_placement_plan(world->level, index)->placed;
    int old = slip_carried_index(carrying, placed, run);
    SlipEdges area = slip_area_index_get(world->level->placement_areas, index);
    if (old != SLIP_NONE && run->placements[old] == SLIP_PLACEMENT_GONE) {
        slip_placement_retire(world, index, true);
        return;
    }

    bool had_left = old != SLIP_NONE && run->placements[old] == SLIP_PLACEMENT_WAITING &&
                    slip_is_zero(slip_subtract(slip_placement_plan(run->level, old)->placed->point,
                                               placed->point));
    if (!had_left && slip_edges_touch(area, slip_battlefield_edges(world)))
        slip_placement_spawn(world, index);
}

/* A level that had no PlayerStart may have one now. */
static void ensure_player(SlipWorld *world)
{
    const SlipState *state = world->state;
    if (state->player.handle.id != 0 || state->options.pin_view ||
        state->outcome == SLIP_OUTCOME_LOST || !(world->level->start || state->options.has_start))
        return;
    SlipPoint point = slip_player_restart_point(world);
    if (slip_player_spawn(world, point))
        slip_view_center_on(world, point);
}

SlipWorld *slip_world_carry_over(const SlipWorld *run, SlipLevel *edited)
{
    g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
    index_plans(indexes, run->level);
    index_plans(indexes, edited);
    SlipWorld *world = slip_world_allocate(edited, &run->state->options);
    SlipCarrying carrying = {run, world, indexes};

    carry_state(world->state, run->state);
    carry_zones(&carrying);
    for (guint i = 0; i < edited->spawners->len; i++)
        carry_spawner(&carrying, i);
    for (guint i = 0; i < edited->waves->len; i++)
        carry_wave(&carrying, i);

    slip_platforms_spawn(world);
    slip_carry_bodies(&carrying);
    ensure_player(world);
    for (guint i = 0; i < edited->placements->len; i++)
        resume_placement(&carrying, i);
    for (guint i = 0; i < edited->waves->len; i++)
        resume_wave(&carrying, i);
    slip_waves_wake(world, NULL);
    slip_platforms_move(world);
    slip_boats_run(world);
    slip_carry_footing(&carrying);

    slip_bodies_close_up(world);
    world->events.count = 0;
    return world;
}
