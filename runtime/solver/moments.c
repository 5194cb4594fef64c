#include "solver/moments.h"

/* What the allocator adds to each block, about. */
#define BLOCK_OVERHEAD 16

struct SlipMoment {
    SlipMoment *parent;
    SlipSnapshot *snapshot;
    guint references;
    guint count;
    SlipInput inputs[];
};

static size_t moment_size(const SlipMoment *moment)
{
    return sizeof *moment + moment->count + BLOCK_OVERHEAD;
}

/* Rounded up to a power of two, which allows for the allocator's waste. */
static size_t snapshot_size(const SlipSnapshot *snapshot)
{
    return (size_t)1 << g_bit_storage(slip_snapshot_size(snapshot));
}

void slip_moments_init(SlipMoments *moments, const SlipWorld *start)
{
    *moments = (SlipMoments){.cached = g_ptr_array_new()};
    moments->root = slip_moments_add(moments, NULL, NULL, 0);
    moments->root->snapshot = slip_snapshot_new(start);
    moments->largest_snapshot = snapshot_size(moments->root->snapshot);
}

static void drop_snapshot(SlipMoments *moments, guint index)
{
    SlipMoment *moment = g_ptr_array_steal_index_fast(moments->cached, index);
    moments->snapshot_bytes -= snapshot_size(moment->snapshot);
    g_clear_pointer(&moment->snapshot, slip_snapshot_free);
    slip_moments_release(moments, moment);
}

void slip_moments_clear(SlipMoments *moments)
{
    while (moments->cached->len > 0)
        drop_snapshot(moments, 0);
    g_ptr_array_unref(moments->cached);
    slip_snapshot_free(moments->root->snapshot);
    slip_moments_release(moments, moments->root);
    g_assert(moments->moment_bytes == 0);
}

SlipMoment *slip_moments_add(SlipMoments *moments, SlipMoment *parent, const SlipInput *inputs,
                             guint count)
{
    SlipMoment *moment = g_malloc(sizeof *moment + count);
    moment->parent = parent ? slip_moment_ref(parent) : NULL;
    moment->snapshot = NULL;
    moment->references = 1;
    moment->count = count;
    if (count > 0)
        memcpy(moment->inputs, inputs, count);
    moments->moment_bytes += moment_size(moment);
    return moment;
}

SlipMoment *slip_moment_ref(SlipMoment *moment)
{
    moment->references++;
    return moment;
}

void slip_moments_release(SlipMoments *moments, SlipMoment *moment)
{
    while (moment && --moment->references == 0) {
        SlipMoment *parent = moment->parent;
        moments->moment_bytes -= moment_size(moment);
        g_free(moment);
        moment = parent;
    }
}

void slip_moments_cache(SlipMoments *moments, SlipMoment *moment, SlipSnapshot *snapshot)
{
    if (moment->snapshot) {
        slip_snapshot_free(snapshot);
        return;
    }
    moment->snapshot = snapshot;
    moments->snapshot_bytes += snapshot_size(snapshot);
    moments->largest_snapshot = MAX(moments->largest_snapshot, snapshot_size(snapshot));
    g_ptr_array_add(moments->cached, slip_moment_ref(moment));
}

/* Dropping the oldest would leave long stretches with none. Dropping at random thins them evenly.
 * Of two, one that nothing leads on from goes first. */
void slip_moments_trim(SlipMoments *moments, size_t bytes, SlipRandom *random)
{
    GPtrArray *cached = moments->cached;
    while (moments->snapshot_bytes > bytes) {
        guint first = slip_random_between(random, 0, (int)cached->len - 1);
        guint second = slip_random_between(random, 0, (int)cached->len - 1);
        const SlipMoment *a = cached->pdata[first];
        const SlipMoment *b = cached->pdata[second];
        drop_snapshot(moments, a->references <= b->references ? first : second);
    }
}

static void collect_inputs(const SlipMoment *from, const SlipMoment *to, GByteArray *inputs)
{
    guint end = 0;
    for (const SlipMoment *moment = to; moment != from; moment = moment->parent)
        end += moment->count;
    g_byte_array_set_size(inputs, end);
    for (const SlipMoment *moment = to; end > 0; moment = moment->parent) {
        end -= moment->count;
        memcpy(inputs->data + end, moment->inputs, moment->count);
    }
}

const SlipSnapshot *slip_moment_approach(const SlipMoment *moment, GByteArray *inputs)
{
    const SlipMoment *base = moment;
    while (!base->snapshot)
        base = base->parent;
    collect_inputs(base, moment, inputs);
    return base->snapshot;
}

GByteArray *slip_moment_inputs(const SlipMoment *moment)
{
    GByteArray *inputs = g_byte_array_new();
    collect_inputs(NULL, moment, inputs);
    return inputs;
}
