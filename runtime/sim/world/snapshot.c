/* Snapshots: the fixed state, the lists and the live bodies, end to end. */
#include "sim/world/arrival.h"

#define LENGTH_MEMBER(type, name, hash) uint32_t name;

struct SlipSnapshot {
    SlipHash layout;
    struct {
        SLIP_STATE_LISTS(LENGTH_MEMBER)
    } lengths;
    SLIP_ARRAY(uint8_t) bytes;
};

/* Two levels with one hash can still differ in the code that their games registered. */
static SlipHash layout_of(const SlipWorld *world)
{
    const SlipLevel *level = world->level;
    SlipHash hash = level->hash;
    slip_hash_integer(&hash, level->kits.count);
    slip_hash_integer(&hash, (uint64_t)level->conditions.count << 32 | level->messages.count);
    slip_hash_integer(&hash, level->extensions->actions.count);
    for (uint32_t i = 0; i < level->variables.count; i++)
        hash = hash * SLIP_GOLDEN_RATIO + level->variables.items[i].name_hash;
    for (uint32_t i = 0; level->extensions->behaviours.count > 0 && i < level->pools.count; i++)
        slip_hash_integer(&hash, slip_pool_plan(level, i)->memory_size);
    return hash;
}

/* Of the bodies from `first` to the end of their block. */
static size_t run_size(const SlipWorld *world, uint32_t first)
{
    return MIN(world->state->body_count - first, SLIP_BODIES_PER_BLOCK) * sizeof(SlipBody);
}

SlipSnapshot *slip_snapshot_new(const SlipWorld *world)
{
    SlipSnapshot *snapshot = slip_allocate(1, sizeof *snapshot);
    slip_snapshot_update(snapshot, world);
    return snapshot;
}

void slip_snapshot_free(SlipSnapshot *snapshot)
{
    if (!snapshot)
        return;
    free(snapshot->bytes.items);
    free(snapshot);
}

#define ADD_LIST_SIZE(type, name, hash) size += world->name.count * sizeof(type);

static size_t state_size(const SlipWorld *world)
{
    size_t size = world->fixed_size + world->state->body_count * sizeof(SlipBody);
    SLIP_STATE_LISTS(ADD_LIST_SIZE)
    return size;
}

static void write_part(SlipSnapshot *snapshot, const void *part, size_t size)
{
    if (size > 0)
        memcpy(snapshot->bytes.items + snapshot->bytes.count, part, size);
    snapshot->bytes.count += size;
}

#define WRITE_LIST(type, name, hash)                                                               \
    snapshot->lengths.name = world->name.count;                                                    \
    write_part(snapshot, world->name.items, world->name.count * sizeof(type));

void slip_snapshot_update(SlipSnapshot *snapshot, const SlipWorld *world)
{
    snapshot->layout = layout_of(world);
    snapshot->bytes.count = 0;
    SLIP_ARRAY_RESERVE(snapshot->bytes, state_size(world));
    write_part(snapshot, world->state, world->fixed_size);
    SLIP_STATE_LISTS(WRITE_LIST)
    for (uint32_t i = 0; i < world->state->body_count; i += SLIP_BODIES_PER_BLOCK)
        write_part(snapshot, slip_body_at(world, i), run_size(world, i));
}

uint32_t slip_snapshot_tick(const SlipSnapshot *snapshot)
{
    return ((const SlipState *)(const void *)snapshot->bytes.items)->tick;
}

size_t slip_snapshot_size(const SlipSnapshot *snapshot)
{
    return snapshot->bytes.count;
}

static void read_part(const uint8_t **cursor, void *part, size_t size)
{
    if (size > 0)
        memcpy(part, *cursor, size);
    *cursor += size;
}

#define READ_LIST(type, name, hash)                                                                \
    SLIP_ARRAY_RESIZE(world->name, snapshot->lengths.name);                                        \
    read_part(&cursor, world->name.items, world->name.count * sizeof(type));

bool slip_world_restore(SlipWorld *world, const SlipSnapshot *snapshot)
{
    if (snapshot->layout != layout_of(world))
        return false;

    const uint8_t *cursor = snapshot->bytes.items;
    read_part(&cursor, world->state, world->fixed_size);
    SLIP_STATE_LISTS(READ_LIST)
    slip_world_reserve(world);
    for (uint32_t i = 0; i < world->state->body_count; i += SLIP_BODIES_PER_BLOCK)
        read_part(&cursor, slip_body_at(world, i), run_size(world, i));
    world->events.count = 0;
    world->played.count = 0;
    world->judged.is_current = false;
    return true;
}

SlipWorld *slip_world_copy(const SlipWorld *world)
{
    SlipSnapshot *snapshot = slip_snapshot_new(world);
    SlipWorld *copy = slip_world_allocate(world->level, NULL);
    copy->arrival = slip_arrival_copy(world->arrival);
    slip_world_restore(copy, snapshot);
    slip_snapshot_free(snapshot);
    return copy;
}
