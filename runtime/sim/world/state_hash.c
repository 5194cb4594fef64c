/* The state hash: the fields of state.h, each in the way that it declares. */
#include "sim/world/states.h"
#include "sim/world/variables.h"

/* The ways to hash a value of some type. */
// clang-format off
#define HASH_INTO(hash, type, value)                                                               \
    _Generic((type){0},                                                                            \
             double: slip_hash_number,                                                             \
             SlipPoint: slip_hash_point,                                                           \
             SlipEdges: slip_hash_edges,                                                           \
             default: slip_hash_integer)(hash, value)
// clang-format on
#define HASH_VALUE(type, value) HASH_INTO(hash, type, value)
#define HASH_HANDLE_ID(type, value) slip_hash_integer(hash, (value).id)
#define HASH_SLOT_ID(type, value) slip_hash_integer(hash, id_in_slot(world, value))
#define HASH_KIT_NAME(type, value) hash_kit_name(hash, world->level, (int)(value))
#define HASH_RECORD(type, value) hash_##type(hash, world, &(value))
#define HASH_CATEGORIES(type, value) hash_categories(hash, value)
#define HASH_LENGTH HASH_VALUE
#define HASH_STORAGE(type, value) (void)0

#define HASH_IF_SET(type, value)                                                                   \
    do {                                                                                           \
        SlipHash own = 0;                                                                          \
        SlipHash of_zero = 0;                                                                      \
        HASH_INTO(&own, type, value);                                                              \
        HASH_INTO(&of_zero, type, (type){0});                                                      \
        if (own != of_zero)                                                                        \
            hash_named(hash, #value, own);                                                         \
    } while (false)

#define HASH_FIELD(type, name, how, carry) HASH_##how(type, it->name);

#define HASH_TABLE(type, name, how, length)                                                        \
    for (uint32_t i = 0; i < (length); i++)                                                        \
        HASH_##how(type, world->name[i]);

#define HASH_LIST(type, name, how)                                                                 \
    for (uint32_t i = 0; i < world->name.count; i++)                                               \
        HASH_##how(type, world->name.items[i]);

#define DEFINE_RECORD_HASH(type, FIELDS)                                                           \
    static void hash_##type(SlipHash *hash, const SlipWorld *world, const type *it)                \
    {                                                                                              \
        FIELDS(HASH_FIELD)                                                                         \
    }

static inline void hash_named(SlipHash *hash, const char *name, SlipHash value)
{
    for (; *name; name++)
        slip_hash_integer(hash, (unsigned char)*name);
    slip_hash_integer(hash, value);
}

static void hash_kit_name(SlipHash *hash, const SlipLevel *level, int kit)
{
    if (kit != SLIP_NONE)
        slip_hash_integer(hash, slip_kit(level, kit)->name_hash);
}

static void hash_categories(SlipHash *hash, const SlipCategoryCounts counts)
{
    for (int category = 0; category < SLIP_CATEGORY_COUNT; category++) {
        if (category <= SLIP_CATEGORY_CHUNK || counts[category] != 0)
            slip_hash_integer(hash, counts[category]);
    }
}

static uint32_t id_in_slot(const SlipWorld *world, uint32_t slot)
{
    bool is_taken = slot != SLIP_NO_SLOT && slip_slot(world, slot)->body != SLIP_NO_SLOT;
    return is_taken ? slip_body_in(world, slot)->id : 0;
}

DEFINE_RECORD_HASH(SlipWorldOptions, SLIP_OPTION_FIELDS)
DEFINE_RECORD_HASH(SlipTween, SLIP_TWEEN_FIELDS)
DEFINE_RECORD_HASH(SlipPlayer, SLIP_PLAYER_FIELDS)
DEFINE_RECORD_HASH(SlipState, SLIP_STATE_FIELDS)
DEFINE_RECORD_HASH(SlipSpawner, SLIP_SPAWNER_FIELDS)
DEFINE_RECORD_HASH(SlipBerth, SLIP_BERTH_FIELDS)
DEFINE_RECORD_HASH(SlipWave, SLIP_WAVE_FIELDS)
DEFINE_RECORD_HASH(SlipFiring, SLIP_FIRING_FIELDS)
DEFINE_RECORD_HASH(SlipCommand, SLIP_COMMAND_FIELDS)
DEFINE_RECORD_HASH(SlipGap, SLIP_GAP_FIELDS)
DEFINE_RECORD_HASH(SlipBodyState, SLIP_BODY_STATE_FIELDS)
DEFINE_RECORD_HASH(SlipAbsentee, SLIP_ABSENTEE_FIELDS)
DEFINE_RECORD_HASH(SlipScorch, SLIP_SCORCH_FIELDS)

static void hash_SlipBody(SlipHash *hash, const SlipWorld *world, const SlipBody *it)
{
    SLIP_BODY_FIELDS(HASH_FIELD, HASH_FIELD, HASH_FIELD)

    const SlipKit *kit = slip_body_kit(world, it);
    if (slip_kit_has_states(kit))
        slip_hash_integer(hash, slip_state_plan(world->level, kit->state)->name_hash);
    if (slip_kit_needs_body_state(kit))
        hash_SlipBodyState(hash, world, slip_body_state(world, it));

    const SlipCustomBehaviour *custom = kit->custom;
    const uint8_t *memory = custom ? slip_body_memory(world, it) : NULL;
    for (size_t i = 0; memory && i < custom->state_size; i++)
        slip_hash_integer(hash, memory[i]);
}

static void hash_world(SlipHash *hash, const SlipWorld *world)
{
    hash_SlipState(hash, world, world->state);
    SLIP_STATE_TABLES(HASH_TABLE, world->level)
    slip_variables_hash(hash, world);
    SLIP_STATE_LISTS(HASH_LIST)
    for (uint32_t i = 0; i < world->state->body_count; i++)
        hash_SlipBody(hash, world, slip_body_at(world, i));
}

uint64_t slip_world_hash(const SlipWorld *world)
{
    SlipHash hash = 0;
    hash_world(&hash, world);
    return hash;
}
