/* The state hash: the fields of state.h, each in the way that it declares. Platforms are left out,
 * because they follow from the clock and the gates. */
#include "sim/world/world.h"

/* The ways to hash a value of some type, which is a member of the record `it`. */
// clang-format off
#define HASH_VALUE(type, value)                                                                    \
    _Generic((type){0},                                                                            \
             double: slip_hash_number,                                                             \
             SlipPoint: slip_hash_point,                                                           \
             default: slip_hash_integer)(hash, value)
// clang-format on
#define HASH_HANDLE_ID(type, value) slip_hash_integer(hash, (value).id)
#define HASH_KIT_NAME(type, value) hash_kit_name(hash, level, (int)(value))
#define HASH_WHILE_DIVING(type, value) (it->diving ? HASH_VALUE(type, value) : (void)0)
#define HASH_WHILE_USED(type, value)                                                               \
    (it->phase != SLIP_BERTH_EMPTY ? HASH_VALUE(type, value) : (void)0)
#define HASH_RECORD(type, value) hash_##type(hash, level, &(value))
#define HASH_LENGTH(type, value) (void)0
#define HASH_NOTHING(type, value) (void)0

#define HASH_FIELD(type, name, how, carry) HASH_##how(type, it->name);

#define HASH_TABLE(type, name, how, length)                                                        \
    for (uint32_t i = 0; i < (length); i++)                                                        \
        HASH_##how(type, world->name[i]);

#define HASH_LIST(type, name, how)                                                                 \
    for (uint32_t i = 0; i < world->name.count; i++)                                               \
        HASH_##how(type, world->name.items[i]);

#define DEFINE_RECORD_HASH(type, FIELDS)                                                           \
    static void hash_##type(SlipHash *hash, const SlipLevel *level, const type *it)                \
    {                                                                                              \
        FIELDS(HASH_FIELD)                                                                         \
    }

static void hash_kit_name(SlipHash *hash, const SlipLevel *level, int kit)
{
    if (kit != SLIP_NONE)
        slip_hash_integer(hash, slip_kit(level, kit)->name_hash);
}

DEFINE_RECORD_HASH(SlipTween, SLIP_TWEEN_FIELDS)
DEFINE_RECORD_HASH(SlipPlayer, SLIP_PLAYER_FIELDS)
DEFINE_RECORD_HASH(SlipState, SLIP_STATE_FIELDS)
DEFINE_RECORD_HASH(SlipSpawner, SLIP_SPAWNER_FIELDS)
DEFINE_RECORD_HASH(SlipBerth, SLIP_BERTH_FIELDS)
DEFINE_RECORD_HASH(SlipWave, SLIP_WAVE_FIELDS)
DEFINE_RECORD_HASH(SlipCommand, SLIP_COMMAND_FIELDS)
DEFINE_RECORD_HASH(SlipScorch, SLIP_SCORCH_FIELDS)

static void hash_body(SlipHash *hash, const SlipWorld *world, const SlipBody *it)
{
    const SlipLevel *level = world->level;
    SLIP_BODY_FIELDS(HASH_FIELD, HASH_FIELD, HASH_FIELD)

    const SlipCustomBehaviour *custom = slip_body_kit(world, it)->custom;
    const uint8_t *memory = custom ? slip_body_memory(world, it) : NULL;
    for (size_t i = 0; memory && i < custom->state_size; i++)
        slip_hash_integer(hash, memory[i]);
}

static void hash_world(SlipHash *hash, const SlipWorld *world)
{
    const SlipLevel *level = world->level;
    hash_SlipState(hash, level, world->state);
    SLIP_STATE_TABLES(HASH_TABLE, level)
    SLIP_STATE_LISTS(HASH_LIST)
    for (uint32_t i = slip_first_actor(world); i < world->state->body_count; i++)
        hash_body(hash, world, slip_body_at(world, i));
}

uint64_t slip_world_hash(const SlipWorld *world)
{
    SlipHash hash = 0;
    hash_world(&hash, world);
    return hash;
}
