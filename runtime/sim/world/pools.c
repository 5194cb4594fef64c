/* Pools: which slot an entity gets, and what happens when there is none. */
#include "base/limit.h"
#include "sim/world/world.h"

static void enqueue(SlipWorld *world, SlipSlotQueue *queue, uint32_t index)
{
    SlipSlot *slot = slip_slot(world, index);
    slot->older = queue->newest;
    slot->newer = SLIP_NO_SLOT;
    if (queue->newest == SLIP_NO_SLOT)
        queue->oldest = index;
    else
        slip_slot(world, queue->newest)->newer = index;
    queue->newest = index;
}

static void dequeue(SlipWorld *world, SlipSlotQueue *queue, uint32_t index)
{
    const SlipSlot *slot = slip_slot(world, index);
    if (slot->older == SLIP_NO_SLOT)
        queue->oldest = slot->newer;
    else
        slip_slot(world, slot->older)->newer = slot->newer;
    if (slot->newer == SLIP_NO_SLOT)
        queue->newest = slot->older;
    else
        slip_slot(world, slot->newer)->older = slot->older;
}

static void add_slot(SlipWorld *world, uint32_t index)
{
    SlipPool *pool = &world->pools[index];
    uint32_t used = world->memory.count;
    SlipSlot slot = {
        .pool = index,
        .number = pool->capacity++,
        .body = SLIP_NO_SLOT,
        .memory = used,
    };
    SLIP_ARRAY_ADD(world->slots, slot);
    SLIP_ARRAY_RESIZE(world->memory, used + slip_pool_plan(world->level, index)->memory_size);
    enqueue(world, &pool->free, world->slots.count - 1);
}

void slip_pools_fill(SlipWorld *world)
{
    const SlipSlotQueue empty = {SLIP_NO_SLOT, SLIP_NO_SLOT};
    for (uint32_t i = 0; i < world->level->pools.count; i++) {
        world->pools[i] = (SlipPool){.free = empty, .taken = empty};
        while (world->pools[i].capacity < slip_pool_plan(world->level, i)->size)
            add_slot(world, i);
    }
}

void slip_pool_count_overflow(SlipWorld *world, uint32_t pool, SlipPoint place)
{
    const SlipPoolPlan *plan = slip_pool_plan(world->level, pool);
    SlipEvent event = {
        .tick = world->state->tick,
        .kind = SLIP_EVENT_OVERFLOW,
        .type = plan->type,
        .type_index = plan->type_index,
        .pool = (int)pool,
        .slot = SLIP_NONE,
        .place = place,
    };
    world->pools[pool].overflows++;
    SLIP_ARRAY_ADD(world->events, event);
}

static void follow_overflow_rule(SlipWorld *world, uint32_t index)
{
    uint32_t oldest = world->pools[index].taken.oldest;
    switch (slip_pool_plan(world->level, index)->overflow) {
    case SLIP_OVERFLOW_GROW:
        if (world->slots.count < SLIP_LIMIT_POOLED_ENTITIES) {
            add_slot(world, index);
            slip_world_reserve(world);
        }
        break;
    case SLIP_OVERFLOW_RECYCLE:
        if (oldest != SLIP_NO_SLOT)
            slip_body_despawn(world, slip_body_in(world, oldest));
        break;
    case SLIP_OVERFLOW_SKIP:
        break;
    }
}

uint32_t slip_pool_take(SlipWorld *world, uint32_t pool, SlipPoint place)
{
    SlipPool *state = &world->pools[pool];
    if (state->free.oldest == SLIP_NO_SLOT) {
        slip_pool_count_overflow(world, pool, place);
        follow_overflow_rule(world, pool);
    }
    uint32_t slot = state->free.oldest;
    if (slot == SLIP_NO_SLOT)
        return SLIP_NO_SLOT;

    dequeue(world, &state->free, slot);
    enqueue(world, &state->taken, slot);
    state->live++;
    state->peak = MAX(state->peak, state->live);
    return slot;
}

void slip_pool_give_back(SlipWorld *world, uint32_t slot)
{
    SlipPool *pool = &world->pools[slip_slot(world, slot)->pool];
    slip_slot(world, slot)->body = SLIP_NO_SLOT;
    dequeue(world, &pool->taken, slot);
    enqueue(world, &pool->free, slot);
    pool->live--;
}

void slip_pool_set_aside(SlipWorld *world, uint32_t slot)
{
    slip_slot(world, slot)->body = SLIP_NO_SLOT;
    dequeue(world, &world->pools[slip_slot(world, slot)->pool].taken, slot);
}

void slip_pool_resume(SlipWorld *world, uint32_t slot)
{
    enqueue(world, &world->pools[slip_slot(world, slot)->pool].taken, slot);
}

size_t slip_world_pool_count(const SlipWorld *world)
{
    return world->level->pools.count;
}

SlipPoolInfo slip_world_pool(const SlipWorld *world, size_t index)
{
    if (index >= slip_world_pool_count(world))
        return (SlipPoolInfo){0};
    const SlipPoolPlan *plan = slip_pool_plan(world->level, index);
    const SlipPool *pool = &world->pools[index];
    return (SlipPoolInfo){
        .type = plan->type,
        .owner = plan->is_for_boats ? "boats" : "level",
        .object_id = plan->object_id,
        .overflow = plan->overflow,
        .size = plan->size,
        .capacity = pool->capacity,
        .live = pool->live,
        .peak = pool->peak,
        .overflows = pool->overflows,
        .bytes = pool->capacity * (sizeof(SlipBody) + sizeof(SlipSlot) + plan->memory_size),
    };
}
