/* Snapshots: the fixed state, the lists and the live bodies, end to end. */
#include "sim/world/world.h"

struct SlipSnapshot {
    SlipHash layout;
    guint list_lengths[SLIP_LIST_COUNT];
    GByteArray *bytes;
};

/* Two levels with one hash can still differ in the code that their games registered. */
static SlipHash layout_of(const SlipWorld *world)
{
    const SlipLevel *level = world->level;
    SlipHash hash = level->hash;
    slip_hash_integer(&hash, level->kits->len);
    slip_hash_integer(&hash, level->extensions.actions->len);
    for (guint i = 0; level->extensions.behaviours->len > 0 && i < level->pools->len; i++)
        slip_hash_integer(&hash, slip_pool_plan(level, i)->memory_size);
    return hash;
}

static size_t list_size(GArray *list)
{
    return (size_t)list->len * g_array_get_element_size(list);
}

/* Of the bodies from `first` to the end of their block. */
static size_t run_size(const SlipWorld *world, uint32_t first)
{
    return MIN(world->state->body_count - first, SLIP_BODIES_PER_BLOCK) * sizeof(SlipBody);
}

SlipSnapshot *slip_snapshot_new(const SlipWorld *world)
{
    SlipSnapshot *snapshot = g_new0(SlipSnapshot, 1);
    snapshot->bytes = g_byte_array_new();
    slip_snapshot_update(snapshot, world);
    return snapshot;
}

void slip_snapshot_free(SlipSnapshot *snapshot)
{
    if (!snapshot)
        return;
    g_byte_array_unref(snapshot->bytes);
    g_free(snapshot);
}

void slip_snapshot_update(SlipSnapshot *snapshot, const SlipWorld *world)
{
    GByteArray *bytes = g_byte_array_set_size(snapshot->bytes, 0);
    snapshot->layout = layout_of(world);
    g_byte_array_append(bytes, (const guint8 *)world->state, world->fixed_size);
    for (int i = 0; i < SLIP_LIST_COUNT; i++) {
        GArray *list = world->lists[i];
        snapshot->list_lengths[i] = list->len;
        g_byte_array_append(bytes, (const guint8 *)list->data, list_size(list));
    }
    for (uint32_t i = 0; i < world->state->body_count; i += SLIP_BODIES_PER_BLOCK)
        g_byte_array_append(bytes, (const guint8 *)slip_body_at(world, i), run_size(world, i));
}

uint32_t slip_snapshot_tick(const SlipSnapshot *snapshot)
{
    return ((const SlipState *)(const void *)snapshot->bytes->data)->tick;
}

size_t slip_snapshot_size(const SlipSnapshot *snapshot)
{
    return snapshot->bytes->len;
}

static void read_part(const guint8 **cursor, void *part, size_t size)
{
    if (size > 0)
        memcpy(part, *cursor, size);
    *cursor += size;
}

bool slip_world_restore(SlipWorld *world, const SlipSnapshot *snapshot)
{
    if (snapshot->layout != layout_of(world))
        return false;

    const guint8 *cursor = snapshot->bytes->data;
    read_part(&cursor, world->state, world->fixed_size);
    for (int i = 0; i < SLIP_LIST_COUNT; i++) {
        GArray *list = g_array_set_size(world->lists[i], snapshot->list_lengths[i]);
        read_part(&cursor, list->data, list_size(list));
    }
    slip_world_reserve(world);
    for (uint32_t i = 0; i < world->state->body_count; i += SLIP_BODIES_PER_BLOCK)
        read_part(&cursor, slip_body_at(world, i), run_size(world, i));
    g_array_set_size(world->events, 0);
    return true;
}

SlipWorld *slip_world_copy(const SlipWorld *world)
{
    SlipSnapshot *snapshot = slip_snapshot_new(world);
    SlipWorld *copy = slip_world_allocate(world->level, NULL);
    slip_world_restore(copy, snapshot);
    slip_snapshot_free(snapshot);
    return copy;
}
