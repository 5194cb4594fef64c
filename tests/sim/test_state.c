/* Every field that state.h declares is changed in turn, and the hash has to show it. */
#include "showcase.h"
#include "sim/world/states.h"

typedef struct {
    SlipWorld *world;
    SlipSnapshot *snapshot;
    uint64_t hash;
    int changes_seen;
    GString *storage; /* the names of what is not hashed */
} Trial;

/* Expects a change that was just made to show in the hash or not, and a snapshot to undo it. */
static void judge(Trial *trial, const char *name, bool is_hashed)
{
    bool shows = slip_world_hash(trial->world) != trial->hash;
    if (shows != is_hashed)
        g_test_fail_printf("a change to %s %s the hash", name, shows ? "reaches" : "misses");
    trial->changes_seen += shows;
    g_assert_true(slip_world_restore(trial->world, trial->snapshot));
    g_assert_cmphex(slip_world_hash(trial->world), ==, trial->hash);
}

static void change_bytes(Trial *trial, const char *name, void *field, size_t size, bool is_hashed)
{
    for (uint8_t *byte = field; byte < (uint8_t *)field + size; byte++) {
        uint8_t before = *byte;
        *byte ^= 1;
        judge(trial, name, is_hashed);
        g_assert_cmpuint(*byte, ==, before);
    }
}

static uint32_t other_slot(const SlipWorld *world, uint32_t slot)
{
    return slip_body_at(world, slip_body_at(world, 0)->slot == slot)->slot;
}

#define CHANGE(value, is_hashed) change_bytes(trial, #value, &(value), sizeof(value), is_hashed)

#define CHANGE_VALUE(type, value) CHANGE(value, true);
#define CHANGE_CATEGORIES CHANGE_VALUE
#define CHANGE_IF_SET CHANGE_VALUE
#define CHANGE_STORAGE(type, value) g_string_append(trial->storage, #type " ");
#define CHANGE_SLOT_ID(type, value)                                                                \
    (value) = other_slot(trial->world, value);                                                     \
    judge(trial, #value, true);
#define CHANGE_HANDLE_ID(type, value)                                                              \
    CHANGE((value).id, true);                                                                      \
    CHANGE((value).index, false);
#define CHANGE_LENGTH(type, value)                                                                 \
    (value)--;                                                                                     \
    judge(trial, #value, true);
#define CHANGE_KIT_NAME CHANGE_LENGTH
#define CHANGE_RECORD(type, value) change_##type(trial, &(value));

#define CHANGE_FIELD(type, name, hash, carry) CHANGE_##hash(type, it->name)
#define CHANGE_FLAG(type, name, hash, carry)                                                       \
    it->name = !it->name;                                                                          \
    judge(trial, #name, true);
#define CHANGE_TABLE(type, name, hash, length)                                                     \
    if ((length) > 0) {                                                                            \
        CHANGE_##hash(type, world->name[0])                                                        \
    }
#define CHANGE_LIST(type, name, hash)                                                              \
    if (world->name.count > 0) {                                                                   \
        CHANGE_##hash(type, world->name.items[0])                                                  \
    }

#define DEFINE_RECORD_CHANGE(type, FIELDS)                                                         \
    static void change_##type(Trial *trial, __typeof__(type) *it)                                  \
    {                                                                                              \
        FIELDS(CHANGE_FIELD)                                                                       \
    }

DEFINE_RECORD_CHANGE(SlipWorldOptions, SLIP_OPTION_FIELDS)
DEFINE_RECORD_CHANGE(SlipTween, SLIP_TWEEN_FIELDS)
DEFINE_RECORD_CHANGE(SlipPlayer, SLIP_PLAYER_FIELDS)
DEFINE_RECORD_CHANGE(SlipState, SLIP_STATE_FIELDS)
DEFINE_RECORD_CHANGE(SlipSpawner, SLIP_SPAWNER_FIELDS)
DEFINE_RECORD_CHANGE(SlipFiring, SLIP_FIRING_FIELDS)
DEFINE_RECORD_CHANGE(SlipBerth, SLIP_BERTH_FIELDS)
DEFINE_RECORD_CHANGE(SlipWave, SLIP_WAVE_FIELDS)
DEFINE_RECORD_CHANGE(SlipCommand, SLIP_COMMAND_FIELDS)
DEFINE_RECORD_CHANGE(SlipGap, SLIP_GAP_FIELDS)
DEFINE_RECORD_CHANGE(SlipBodyState, SLIP_BODY_STATE_FIELDS)
DEFINE_RECORD_CHANGE(SlipAbsentee, SLIP_ABSENTEE_FIELDS)
DEFINE_RECORD_CHANGE(SlipScorch, SLIP_SCORCH_FIELDS)

static void change_SlipBody(Trial *trial, SlipBody *it)
{
    SLIP_BODY_FIELDS(CHANGE_FIELD, CHANGE_FLAG, CHANGE_FIELD)
}

/* With an item in hand, and something in each list. */
static SlipWorld *busy_world(void)
{
    SlipWorld *world = scene_world(showcase("Mode=platformer logic", NULL));
    run_ticks(world, 30, 0);
    world->state->player.item = slip_level_find_type(world->level, "bomb");
    command_spawn(world, "coin", 1, 1);
    SLIP_ARRAY_ADD(world->firings, ((SlipFiring){.script = 1}));
    g_assert_cmpuint(world->hidden.count, >, 0);
    SlipScorch scorch = {{1, 2}, 3};
    SLIP_ARRAY_ADD(world->scorches, scorch);
    SLIP_ARRAY_ADD(world->gaps, (SlipGap){.x = 1});
    return world;
}

static void test_each_field_is_hashed_and_restored(void)
{
    g_autoptr(SlipWorld) world = busy_world();
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    g_autoptr(GString) storage = g_string_new(NULL);
    Trial *trial = &(Trial){world, snapshot, slip_world_hash(world), 0, storage};
    change_SlipState(trial, world->state);
    change_SlipBody(trial, slip_body_at(world, world->state->body_count - 1));
    SLIP_STATE_TABLES(CHANGE_TABLE, world->level)
    SLIP_STATE_LISTS(CHANGE_LIST)
    g_assert_cmpint(trial->changes_seen, >, 500);
    g_assert_cmpstr(storage->str, ==, "uint32_t SlipPool double uint8_t SlipSlot uint8_t ");
}

static void test_so_is_each_of_an_entity_with_states(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "lamp 5,5; lamp 150,5",
        .entities = "{'types': {'lamp': {'states': {'off': {}, 'on': {}}}}}",
    });
    g_assert_true(slip_placement_enter_state(world, 1, "on"));
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    Trial *trial = &(Trial){world, snapshot, slip_world_hash(world), 0, NULL};
    SlipBody *lamp = slip_body_at(world, 0);
    change_SlipBodyState(trial, slip_body_state(world, lamp));
    change_SlipAbsentee(trial, &world->absentees.items[0]);
    lamp->kit = slip_kit_in_state(world->level, lamp->kit, "on");
    judge(trial, "its state", true);
}

void add_state_tests(void)
{
    SLIP_ADD_TEST("/state", so_is_each_of_an_entity_with_states);
    SLIP_ADD_TEST("/state", each_field_is_hashed_and_restored);
}
