/* The life of a body, from its pool and back. */
#include "sim/world/arrival.h"
#include "sim/world/behaviour.h"
#include "sim/world/states.h"
#include "sim/world/tick.h"

void slip_body_emit(SlipWorld *world, const SlipBody *body, SlipEventKind kind)
{
    const SlipKit *kit = slip_body_kit(world, body);
    const SlipSlot *slot = slip_slot(world, body->slot);
    SlipEvent event = {
        .tick = world->state->tick,
        .kind = kind,
        .id = body->id,
        .type = kit->name,
        .type_index = kit->type_index,
        .pool = (int)slot->pool,
        .slot = (int)slot->number,
        .place = body->center,
        .state = kit->state_name,
    };
    SLIP_ARRAY_ADD(world->events, event);
}

static inline SlipBody *append_body(SlipWorld *world, uint32_t slot)
{
    SlipState *state = world->state;
    /* Only a pool that is recycled many times over in one tick gets this far. */
    if (state->body_count == world->body_blocks.count * SLIP_BODIES_PER_BLOCK)
        slip_world_reserve(world);
    slip_slot(world, slot)->body = state->body_count;
    return slip_body_at(world, state->body_count++);
}

static inline void count_body(SlipWorld *world, const SlipBody *body, int change)
{
    const SlipKit *kit = slip_body_kit(world, body);
    world->state->category_counts[body->category] += change;
    world->state->aiming_count += kit->behaviour->aim ? change : 0;
    world->state->stateful_count += slip_kit_has_states(kit) ? change : 0;
}

static inline void mark_gone(SlipWorld *world, SlipBody *body)
{
    body->gone = true;
    count_body(world, body, -1);
    world->first_gone = MIN(world->first_gone, slip_slot(world, body->slot)->body);
}

SlipBody *slip_body_spawn(SlipWorld *world, const SlipSpawn *spawn)
{
    SlipState *state = world->state;
    uint32_t slot = slip_pool_take(world, spawn->pool, spawn->center);
    if (slot == SLIP_NO_SLOT)
        return NULL;

    const SlipKit *kit = slip_kit(world->level, spawn->kit);
    SlipBody *body = append_body(world, slot);
    *body = (SlipBody){
        .center = spawn->center,
        .half = kit->half,
        .kit = spawn->kit,
        .born = state->tick,
        .category = spawn->thrown ? SLIP_CATEGORY_PLAYER_SHOT : kit->category,
        .maker = spawn->maker,
        .left = kit->left,
        .velocity = spawn->aim,
        .id = ++state->spawn_count,
        .slot = slot,
        .source = spawn->source,
        .carrier = SLIP_NO_SLOT,
        .pose_tick = state->tick,
        .hit_points = kit->hit_points,
    };
    count_body(world, body, 1);
    if (slip_kit_needs_body_state(kit))
        slip_body_state_start(world, body);
    slip_body_emit(world, body, SLIP_EVENT_SPAWN);
    if (kit->behaviour->start)
        kit->behaviour->start(world, body, kit->fields);
    body->previous = body->center;
    return body;
}

SlipSpawn slip_shot_from(const SlipBody *gunner, int type, SlipPoint aim)
{
    SlipPoint muzzle = {aim.x * gunner->half.x, aim.y * gunner->half.y};
    SlipSpawn shot = slip_spawn_of(type, slip_add(gunner->center, muzzle));
    shot.aim = aim;
    return shot;
}

SlipBody *slip_body_fire(SlipWorld *world, const SlipBody *gunner, const SlipSpawn *shot)
{
    SlipBody *body = slip_body_spawn(world, shot);
    if (body)
        slip_body_emit(world, gunner, SLIP_EVENT_FIRE);
    return body;
}

void slip_body_retire(SlipWorld *world, const SlipBody *body)
{
    switch ((SlipMaker)body->maker) {
    case SLIP_MAKER_PLACEMENT:
        slip_placement_retire(world, body->source, body->destroyed);
        if (!body->destroyed && slip_kit_has_states(slip_body_kit(world, body)))
            slip_absentee_leave(world, body);
        break;
    case SLIP_MAKER_SPAWNER:
        world->spawners[body->source].alive--;
        break;
    case SLIP_MAKER_WAVE_SHOT:
        world->waves[body->source].shots--;
        break;
    case SLIP_MAKER_MEMBER:
        slip_wave_lose_member(world, body->source);
        break;
    default:
        break;
    }
}

void slip_body_despawn(SlipWorld *world, SlipBody *body)
{
    if (body->gone)
        return;
    if (!body->destroyed)
        slip_body_retire(world, body);
    slip_body_emit(world, body, SLIP_EVENT_DESPAWN);
    mark_gone(world, body);
    slip_pool_give_back(world, body->slot);
}

void slip_body_take_out(SlipWorld *world, SlipBody *body)
{
    mark_gone(world, body);
    slip_pool_set_aside(world, body->slot);
}

SlipBody *slip_body_put_back(SlipWorld *world, const SlipBody *copy)
{
    SlipBody back = *copy;
    SlipBody *body = append_body(world, back.slot);
    *body = back;
    slip_pool_resume(world, body->slot);
    count_body(world, body, 1);
    return body;
}

void slip_bodies_close_up(SlipWorld *world)
{
    uint32_t kept = world->first_gone;
    if (kept == SLIP_NO_SLOT)
        return;
    for (uint32_t i = kept + 1; i < world->state->body_count; i++) {
        const SlipBody *body = slip_body_at(world, i);
        if (body->gone)
            continue;
        slip_slot(world, body->slot)->body = kept;
        *slip_body_at(world, kept++) = *body;
    }
    world->state->body_count = kept;
    world->first_gone = SLIP_NO_SLOT;
}

void slip_body_teleport(SlipBody *body, SlipPoint center)
{
    if (body->maker == SLIP_MAKER_RIDER)
        body->local = slip_add(body->local, slip_subtract(center, body->center));
    body->center = center;
    body->previous = center;
    body->in_water = false;
    body->carrier = SLIP_NO_SLOT;
}

void *slip_body_memory(const SlipWorld *world, const SlipBody *body)
{
    if (slip_body_kit(world, body)->custom->state_size == 0)
        return NULL;
    return world->memory.items + slip_slot(world, body->slot)->memory;
}

uint32_t slip_body_object_id(const SlipWorld *world, const SlipBody *body)
{
    const SlipLevel *level = world->level;
    switch ((SlipMaker)body->maker) {
    case SLIP_MAKER_PLACEMENT:
        return slip_placement_plan(level, body->source)->origin.id;
    case SLIP_MAKER_SPAWNER:
        return slip_spawner_plan(level, body->source)->origin.id;
    case SLIP_MAKER_WAVE_SHOT:
        return slip_wave_plan(level, body->source)->origin.id;
    case SLIP_MAKER_PLAYER:
        return slip_world_start(world).id;
    case SLIP_MAKER_PLATFORM:
        return slip_chunk_plan(level, slip_platform_plan(level, body->source)->chunk)->origin.id;
    case SLIP_MAKER_BOAT:
    case SLIP_MAKER_RIDER:
        return slip_fleet_plan(level, world->berths[body->source].fleet)->origin.id;
    case SLIP_MAKER_MEMBER:
        return slip_wave_plan(level, slip_member_plan(level, body->source)->wave)->origin.id;
    default:
        return 0;
    }
}
