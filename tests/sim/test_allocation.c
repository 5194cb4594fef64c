/* Counts every allocation in the process, GLib's included, by standing in for the C library's. */
#include "showcase.h"

#include <stdlib.h>

void *libc_malloc(size_t size) __asm__("__libc_malloc");
void *libc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *libc_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *libc_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");

SLIP_API void *counted_malloc(size_t size) __asm__("malloc");
SLIP_API void *counted_calloc(size_t count, size_t size) __asm__("calloc");
SLIP_API void *counted_realloc(void *block, size_t size) __asm__("realloc");
SLIP_API int counted_memalign(void **block, size_t alignment,
                              size_t size) __asm__("posix_memalign");

static _Thread_local unsigned long allocations;

void *counted_malloc(size_t size)
{
    allocations++;
    return libc_malloc(size);
}

void *counted_calloc(size_t count, size_t size)
{
    allocations++;
    return libc_calloc(count, size);
}

void *counted_realloc(void *block, size_t size)
{
    allocations++;
    return libc_realloc(block, size);
}

int counted_memalign(void **block, size_t alignment, size_t size)
{
    allocations++;
    *block = libc_memalign(alignment, size);
    return *block == NULL;
}

static uint32_t count_slots(const SlipWorld *world)
{
    uint32_t slots = 0;
    for (size_t i = 0; i < slip_world_pool_count(world); i++)
        slots += slip_world_pool(world, i).capacity;
    return slots;
}

static void assert_allocates_only_to_grow(SlipWorld *world)
{
    for (uint32_t tick = 0; tick < 10000; tick++) {
        uint32_t slots = count_slots(world);
        unsigned long before = allocations;
        if (tick % 100 == 0)
            command_spawn(world, "explosion", slip_world_view(world).x + 25, 20);
        slip_world_step(world, wandering_input(1, tick));
        slip_world_hash(world);
        if (count_slots(world) == slots)
            g_assert_cmpuint(allocations - before, ==, 0);
    }
}

static void test_a_tick_allocates_nothing_unless_a_pool_grows(const void *mode)
{
    g_autoptr(SlipWorld) world = scene_world(showcase(mode, NULL));
    assert_allocates_only_to_grow(world);
}

static void test_nor_does_it_in_the_example_levels(void)
{
    g_autofree char *path = slip_test_source_path("data/example");
    g_autoptr(SlipGame) game = slip_game_open(path, NULL);
    for (size_t i = 0; i < slip_game_level_count(game); i++) {
        g_autoptr(SlipLevel) level = open_level("data/example", i);
        g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
        assert_allocates_only_to_grow(world);
    }
}

static void test_a_pool_that_grows_is_seen_to_allocate(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.objects = "Spawner 5,5 Entity=coin Interval=0.02"});
    unsigned long before = allocations;
    run_until(world, 20);
    g_assert_cmpuint(allocations, >, before);
}

static void test_a_snapshot_is_updated_and_restored_in_place(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = FLOOR, .objects = PLAYER_AT(5)});
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    unsigned long before = allocations;
    run_ticks(world, 30, SLIP_INPUT_RIGHT);
    slip_snapshot_update(snapshot, world);
    slip_world_restore(world, snapshot);
    g_assert_cmpuint(allocations, ==, before);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST_IN_BOTH_MODES("/allocation", a_tick_allocates_nothing_unless_a_pool_grows);
    ADD_TEST_WITH_SURFACES("/allocation", a_tick_allocates_nothing_unless_a_pool_grows);
    ADD_TEST_WITH_LOGIC("/allocation", a_tick_allocates_nothing_unless_a_pool_grows);
    SLIP_ADD_TEST("/allocation", nor_does_it_in_the_example_levels);
    SLIP_ADD_TEST("/allocation", a_pool_that_grows_is_seen_to_allocate);
    SLIP_ADD_TEST("/allocation", a_snapshot_is_updated_and_restored_in_place);
    return g_test_run();
}
