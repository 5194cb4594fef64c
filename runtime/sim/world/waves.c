/* When a wave starts, fires, dives and is cleared. formation.c has where its members are. */
#include "sim/world/behaviour.h"
#include "sim/world/events.h"
#include "sim/world/tick.h"

void slip_wave_add_awake(SlipWorld *world, uint32_t index)
{
    uint32_t place = world->state->awake_wave_count++;
    for (; place > 0 && world->awake_waves[place - 1] > index; place--)
        world->awake_waves[place] = world->awake_waves[place - 1];
    world->awake_waves[place] = index;
}

static void enter_phase(const SlipWorld *world, SlipWave *wave, SlipWavePhase phase)
{
    wave->phase = phase;
    wave->since = world->state->tick;
}

void slip_waves_wake(SlipWorld *world, SlipEdges area, const SlipEdges *before)
{
    uint32_t count = slip_area_index_find(world->level->wave_areas, area, before, world->found);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = world->found[i];
        SlipWave *wave = &world->waves[index];
        if (wave->phase != SLIP_WAVE_DORMANT)
            continue;
        wave->point = slip_wave_plan(world->level, index)->origin.point;
        enter_phase(world, wave, SLIP_WAVE_WAITING);
        slip_wave_add_awake(world, index);
    }
}

static void clear_if_empty(SlipWorld *world, uint32_t index)
{
    SlipWave *wave = &world->waves[index];
    if (wave->phase != SLIP_WAVE_RUNNING || wave->alive > 0)
        return;
    enter_phase(world, wave, SLIP_WAVE_CLEARED);
    world->state->waves_cleared++;

    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    SlipPoint middle = slip_box_middle(slip_box_of(plan->grid));
    slip_actions_queue(world, plan->on_clear, NULL,
                       slip_add(slip_add(wave->point, wave->offset), middle));
}

void slip_wave_lose_member(SlipWorld *world, uint32_t member)
{
    uint32_t index = slip_member_plan(world->level, member)->wave;
    world->member_slots[member] = SLIP_NO_SLOT;
    world->waves[index].alive--;
    clear_if_empty(world, index);
}

SlipBody *slip_member_spawn(SlipWorld *world, uint32_t member)
{
    const SlipMemberPlan *plan = slip_member_plan(world->level, member);
    SlipSpawn spawn = slip_spawn_of((int)plan->kit, slip_member_cell(world, member));
    spawn.maker = SLIP_MAKER_MEMBER;
    spawn.source = member;
    SlipBody *body = slip_body_spawn(world, &spawn);
    if (!body)
        return NULL;

    world->waves[plan->wave].alive++;
    if (!body->destroyed)
        world->member_slots[member] = body->slot;
    slip_body_teleport(body, spawn.center);
    return body;
}

static void start(SlipWorld *world, uint32_t index)
{
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    const SlipState *state = world->state;
    SlipWave *wave = &world->waves[index];
    for (uint32_t i = 0; i < plan->members.count; i++) {
        SlipBody *body = slip_member_spawn(world, plan->members.first + i);
        if (body && state->tick != state->options.start_tick)
            body->fades_in = slip_edges_overlap(slip_body_edges(body), slip_view_edges(world));
    }
    wave->started_with = wave->alive;
    wave->last_shot = state->tick;
    wave->last_dive = state->tick;
    enter_phase(world, wave, SLIP_WAVE_RUNNING);
}

typedef bool (*MemberTest)(const SlipWorld *world, const SlipBody *body);

static bool is_armed(const SlipWorld *world, const SlipBody *body)
{
    return slip_body_kit(world, body)->ammunition != SLIP_NONE;
}

static bool is_in_grid(const SlipWorld *world, const SlipBody *body)
{
    return !body->diving;
}

static bool is_diving(const SlipWorld *world, const SlipBody *body)
{
    return body->diving;
}

static SlipBody *find_member(const SlipWorld *world, uint32_t member, MemberTest is_fit)
{
    uint32_t slot = world->member_slots[member];
    SlipBody *body = slot == SLIP_NO_SLOT ? NULL : slip_body_in(world, slot);
    return body && is_fit(world, body) ? body : NULL;
}

/* A random one of the living members that pass a test, or NULL. */
static SlipBody *pick_member(SlipWorld *world, const SlipWavePlan *plan, MemberTest is_fit)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < plan->members.count; i++)
        count += find_member(world, plan->members.first + i, is_fit) != NULL;
    if (count == 0)
        return NULL;

    uint32_t to_skip = slip_world_pick(world, count);
    for (uint32_t member = plan->members.first;; member++) {
        SlipBody *body = find_member(world, member, is_fit);
        if (body && to_skip-- == 0)
            return body;
    }
}

static void fire_if_due(SlipWorld *world, uint32_t index)
{
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    SlipWave *wave = &world->waves[index];
    if (world->state->tick - wave->last_shot < slip_ticks(plan->fire_interval) ||
        wave->shots >= plan->max_shots)
        return;
    const SlipBody *gunner = pick_member(world, plan, is_armed);
    if (!gunner)
        return;

    int ammunition = slip_body_kit(world, gunner)->ammunition;
    SlipSpawn shot = slip_shot_from(gunner, ammunition, (SlipPoint){0, 1});
    shot.maker = SLIP_MAKER_WAVE_SHOT;
    shot.source = index;
    wave->last_shot = world->state->tick;
    if (slip_body_fire(world, gunner, &shot))
        wave->shots++;
}

static void dive_if_due(SlipWorld *world, uint32_t index)
{
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    SlipWave *wave = &world->waves[index];
    uint32_t tick = world->state->tick;
    if (plan->dive.count == 0 || tick - wave->last_dive < slip_ticks(plan->dive_interval))
        return;
    SlipBody *diver = pick_member(world, plan, is_in_grid);
    if (!diver)
        return;

    const SlipBody *player = slip_player_body(world);
    wave->last_dive = tick;
    diver->diving = true;
    diver->dive_tick = tick;
    diver->local = wave->offset;
    diver->mirrored = player && (player->center.x < diver->center.x) != plan->dive_leans_left;
}

static bool may_start(const SlipWorld *world, const SlipWavePlan *plan)
{
    return slip_gate_is_open(world, plan->gate) &&
           (plan->after == SLIP_NONE || world->waves[plan->after].phase == SLIP_WAVE_CLEARED);
}

/* All that it counts from is a tick later, so it goes on from where it stopped. */
static void lose_tick(SlipWorld *world, const SlipWavePlan *plan, SlipWave *wave)
{
    if (wave->phase != SLIP_WAVE_DELAYED && wave->phase != SLIP_WAVE_RUNNING)
        return;
    wave->since++;
    wave->last_shot++;
    wave->last_dive++;
    for (uint32_t i = 0; i < plan->members.count; i++) {
        SlipBody *diver = find_member(world, plan->members.first + i, is_diving);
        if (diver)
            diver->dive_tick++;
    }
}

static void run_wave(SlipWorld *world, uint32_t index)
{
    const SlipWavePlan *plan = slip_wave_plan(world->level, index);
    SlipWave *wave = &world->waves[index];
    slip_wave_keep_in_view(world, index);
    if (!slip_clock_runs(world, plan->gate)) {
        lose_tick(world, plan, wave);
        return;
    }

    if (wave->phase == SLIP_WAVE_WAITING && may_start(world, plan))
        enter_phase(world, wave, SLIP_WAVE_DELAYED);
    if (wave->phase == SLIP_WAVE_DELAYED &&
        world->state->tick - wave->since >= slip_ticks(plan->delay))
        start(world, index);
    clear_if_empty(world, index);

    if (wave->phase == SLIP_WAVE_RUNNING && world->state->tick != wave->since) {
        slip_wave_advance(world, index);
        fire_if_due(world, index);
        dive_if_due(world, index);
    }
}

void slip_waves_run(SlipWorld *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->state->awake_wave_count; i++) {
        uint32_t index = world->awake_waves[i];
        run_wave(world, index);
        if (world->waves[index].phase != SLIP_WAVE_CLEARED)
            world->awake_waves[kept++] = index;
    }
    world->state->awake_wave_count = kept;
}
