/* Moves a run into an edited version of its level. The ids of map objects tie the two together.
 *
 * Boats and chunks need no carrying, since the clock places them. Shots, drops and whatever
 * spawners had out are left behind. */
#include "sim/world/tick.h"

typedef struct {
    const SlipWorld *run;
    SlipWorld *world;
    GHashTable *old_indexes; /* an object's id → its index among the run's plans of its kind */
} Carrying;

static void note_index(const Carrying *carrying, const SlipPlaced *placed, guint index)
{
    g_hash_table_insert(carrying->old_indexes, GUINT_TO_POINTER(placed->object->id),
                        GUINT_TO_POINTER(index));
}

static void index_old_plans(const Carrying *carrying)
{
    const SlipLevel *old = carrying->run->level;
    for (guint i = 0; i < old->placements->len; i++)
        note_index(carrying, slip_placement_plan(old, i)->placed, i);
    for (guint i = 0; i < old->spawners->len; i++)
        note_index(carrying, slip_spawner_plan(old, i)->placed, i);
    for (guint i = 0; i < old->waves->len; i++)
        note_index(carrying, slip_wave_plan(old, i)->placed, i);
    for (guint i = 0; i < old->zones->len; i++)
        note_index(carrying, slip_zone_plan(old, i)->placed, i);
}

/* The same object before the edit, or NULL if it is new or was of another class. */
static const SlipPlaced *find_old(const Carrying *carrying, const SlipPlaced *placed)
{
    const SlipPlaced *old = slip_design_find(carrying->run->level->design, placed->object->id);
    return old && old->class_id == placed->class_id ? old : NULL;
}

static int find_old_index(const Carrying *carrying, const SlipPlaced *placed)
{
    void *index = NULL;
    bool is_known = find_old(carrying, placed) &&
                    g_hash_table_lookup_extended(
                        carrying->old_indexes, GUINT_TO_POINTER(placed->object->id), NULL, &index);
    return is_known ? GPOINTER_TO_INT(index) : SLIP_NONE;
}

static bool has_stayed_put(const Carrying *carrying, const SlipPlaced *placed)
{
    const SlipPlaced *old = find_old(carrying, placed);
    return old && slip_is_zero(slip_subtract(old->point, placed->point));
}

static void carry_motion(const Carrying *carrying, SlipBody *body, const SlipBody *old)
{
    const SlipKit *old_kit = slip_body_kit(carrying->run, old);
    const SlipKit *kit = slip_body_kit(carrying->world, body);
    if (kit->name_hash != old_kit->name_hash || body->destroyed)
        return;
    slip_body_teleport(body, old->center);
    body->velocity = old->velocity;
    body->left = old->left;
    body->grounded = old->grounded;
    body->hit_points = MAX(kit->hit_points - (old_kit->hit_points - old->hit_points), 1);
}

static void carry_zones(const Carrying *carrying)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    for (guint i = 0; i < world->level->zones->len; i++) {
        const SlipZonePlan *zone = slip_zone_plan(world->level, i);
        int old = find_old_index(carrying, zone->placed);
        if (old != SLIP_NONE && old == run->state->checkpoint)
            world->state->checkpoint = (int)i;

        const SlipPlaced *target = zone->placed->target;
        const SlipPlaced *old_target = target ? find_old(carrying, target) : NULL;
        if (old_target)
            world->gate_ticks[zone->gate] =
                run->gate_ticks[slip_compiled_gate(run->level, old_target)];
    }
}

static void carry_player(const Carrying *carrying)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    const SlipBody *old = slip_player_body(run);
    if (run->state->options.pin_view || run->state->outcome == SLIP_OUTCOME_LOST)
        return;
    if (!old) {
        SlipPoint point = slip_player_restart_point(world);
        if ((world->level->start || run->state->options.has_start) &&
            slip_player_spawn(world, point))
            slip_view_center_on(world, point);
        return;
    }

    SlipBody *body = slip_player_spawn(world, old->center);
    if (!body)
        return;
    SlipPlayer *player = &world->state->player;
    *player = run->state->player;
    player->handle = slip_body_handle(body);
    if (player->item != SLIP_NONE)
        player->item = slip_level_find_type(world->level, slip_kit(run->level, player->item)->name);
    carry_motion(carrying, body, old);
    body->half = slip_scale(body->half, old->half.x / slip_body_kit(run, old)->half.x);
}

static void carry_placements(const Carrying *carrying)
{
    const SlipWorld *run = carrying->run;
    SlipWorld *world = carrying->world;
    g_autofree const SlipBody **live = g_new0(const SlipBody *, run->level->placements->len);
    for (uint32_t i = 0; i < run->state->body_count; i++) {
        const SlipBody *body = slip_body_at(run, i);
        if (body->maker == SLIP_MAKER_PLACEMENT)
            live[body->source] = body;
    }

    for (guint i = 0; i < world->level->placements->len; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(world->level, i);
        int old = find_old_index(carrying, plan->placed);
        if (old == SLIP_NONE)
            continue;
        if (run->placements[old] == SLIP_PLACEMENT_GONE) {
            slip_placement_retire(world, i, true);
        } else if (live[old] && has_stayed_put(carrying, plan->placed) &&
                   slip_kit(world->level, plan->kit)->roam == 0) {
            SlipBody *body = slip_placement_spawn(world, i);
            if (body)
                carry_motion(carrying, body, live[old]);
        }
    }
}

static void carry_spawners(const Carrying *carrying)
{
    SlipWorld *world = carrying->world;
    for (guint i = 0; i < world->level->spawners->len; i++) {
        const SlipPlaced *placed = slip_spawner_plan(world->level, i)->placed;
        int index = find_old_index(carrying, placed);
        if (index == SLIP_NONE || carrying->run->spawners[index].clock == 0)
            continue;

        /* The beats that are past are counted afresh, so a shorter Interval brings no burst. */
        const SlipSpawner *old = &carrying->run->spawners[index];
        const SlipSpawnerFields *fields = &placed->fields.spawner;
        double past = (slip_seconds(old->clock - 1) - fields->delay) / fields->interval;
        world->spawners[i] = (SlipSpawner){
            .clock = old->clock - 1,
            .beats = past < 0 ? 0 : (uint32_t)slip_floor(past + 1e-6) + 1,
            .spawned = old->spawned,
        };
    }
}

static bool was_killed(const SlipWorld *run, const SlipWavePlan *old, guint cell)
{
    for (uint32_t member = old->first_member; member < old->first_member + old->member_count;
         member++) {
        if (slip_member_plan(run->level, member)->cell == cell)
            return run->member_slots[member] == SLIP_NO_SLOT;
    }
    return false;
}

static void carry_wave(const Carrying *carrying, guint index, guint old_index)
{
    SlipWorld *world = carrying->world;
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    const SlipWavePlan *old = slip_wave_plan(carrying->run->level, old_index);
    SlipWave *wave = &world->waves[index];
    SlipPoint moved = slip_subtract(plan->placed->point, old->placed->point);
    *wave = carrying->run->waves[old_index];
    wave->point = slip_add(wave->point, moved);
    wave->in_view = slip_add(wave->in_view, moved);
    wave->alive = 0;
    wave->shots = 0;

    if (wave->phase == SLIP_WAVE_CLEARED)
        world->state->waves_cleared++;
    else if (wave->phase != SLIP_WAVE_DORMANT)
        slip_wave_add_awake(world, index);
    if (wave->phase != SLIP_WAVE_RUNNING)
        return;

    /* While its members come back, a recycling pool must not be able to clear it. */
    wave->phase = SLIP_WAVE_DELAYED;
    wave->started_with = MAX(plan->member_count, 1);
    for (uint32_t i = plan->first_member; i < plan->first_member + plan->member_count; i++) {
        if (!was_killed(carrying->run, old, slip_member_plan(world->level, i)->cell))
            slip_member_spawn(world, i);
    }
    wave->phase = SLIP_WAVE_RUNNING;
}

SlipWorld *slip_world_carry_over(const SlipWorld *run, SlipLevel *edited)
{
    g_autoptr(GHashTable) old_indexes = g_hash_table_new(NULL, NULL);
    SlipWorld *world = slip_world_allocate(edited, &run->state->options);
    Carrying carrying = {run, world, old_indexes};
    index_old_plans(&carrying);

    const SlipState *old = run->state;
    SlipState *state = world->state;
    state->tick = old->tick;
    state->random = old->random;
    state->spawn_count = old->spawn_count;
    state->view = old->view;
    state->lead = old->lead;
    state->outcome = old->outcome;
    state->outcome_tick = old->outcome_tick;
    state->score = old->score;
    state->lives = old->lives;

    carry_zones(&carrying);
    slip_platforms_spawn(world);
    carry_player(&carrying);
    carry_placements(&carrying);
    carry_spawners(&carrying);
    for (guint i = 0; i < edited->waves->len; i++) {
        int old_index = find_old_index(&carrying, slip_wave_plan(edited, i)->placed);
        if (old_index != SLIP_NONE)
            carry_wave(&carrying, i, (guint)old_index);
    }
    slip_world_populate(world);
    g_array_set_size(world->events, 0);
    return world;
}
