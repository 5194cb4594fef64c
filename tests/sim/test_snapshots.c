#include "showcase.h"

#define THREADS 4

static void assert_same_pools(const SlipWorld *a, const SlipWorld *b)
{
    for (size_t i = 0; i < slip_world_pool_count(a); i++) {
        SlipPoolInfo first = slip_world_pool(a, i);
        SlipPoolInfo second = slip_world_pool(b, i);
        g_assert_true(first.capacity == second.capacity && first.live == second.live);
        g_assert_true(first.peak == second.peak && first.overflows == second.overflows);
    }
    for (size_t i = 0; i < slip_world_entity_count(a); i++)
        g_assert_cmpint(slip_world_entity(a, i).slot, ==, slip_world_entity(b, i).slot);
}

static void test_restoring_and_stepping_equals_playing_through(const void *mode)
{
    g_autoptr(SlipWorld) straight = scene_world(showcase(mode, NULL));
    g_autoptr(SlipWorld) rewound = slip_world_copy(straight);
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(rewound);
    for (uint32_t round = 0; round < 60; round++) {
        /* A detour with other input, on which the pools grow otherwise. */
        slip_snapshot_update(snapshot, rewound);
        for (uint32_t tick = 0; tick < 90; tick++)
            slip_world_step(rewound, wandering_input(round, tick) | SLIP_INPUT_FIRE);
        g_assert_true(slip_world_restore(rewound, snapshot));
        g_assert_cmpuint(slip_snapshot_tick(snapshot), ==, slip_world_tick(straight));
        g_assert_cmpuint(wander(rewound, 67), ==, wander(straight, 67));
        assert_same_pools(rewound, straight);
    }
    g_assert_cmpuint(pool_of(straight, "gull", "level").capacity, >, 1);
}

static void test_a_snapshot_of_grown_pools_fits_a_new_world(const void *mode)
{
    g_autoptr(SlipWorld) world = scene_world(showcase(mode, NULL));
    for (int i = 0; i < 2000; i++) {
        command_spawn(world, "health", 10 + i * 0.01, 6);
        run_ticks(world, i % 50 == 49, 0);
    }
    command_spawn(world, "bomb", 10, 10);
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    g_autoptr(SlipLevel) reloaded = scene_level(showcase(mode, NULL));
    g_autoptr(SlipWorld) other = slip_world_new(reloaded, NULL);
    g_assert_true(slip_world_restore(other, snapshot));
    g_assert_cmpint(count_of(other, "health"), ==, 2000);
    g_assert_cmpuint(wander(other, 60), ==, wander(world, 60));
    assert_same_pools(other, world);
}

static void test_a_snapshot_of_another_level_is_refused(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.objects = "coin 5,5"});
    g_autoptr(SlipWorld) other = scene_world((Scene){.objects = "coin 5,6"});
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(other);
    uint64_t before = slip_world_hash(world);
    g_assert_false(slip_world_restore(world, snapshot));
    g_assert_cmpuint(slip_world_hash(world), ==, before);
}

static void test_the_hash_follows_play_and_not_pool_sizes(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.objects = "brute 5,5"});
    g_autoptr(SlipWorld) roomy =
        scene_world((Scene){.objects = "brute 5,5", .pools = "{'pools': {'coin': {'size': 99}}}"});
    g_assert_cmpuint(wander(world, 5), ==, wander(roomy, 5));

    static const SlipAction actions[] = {SLIP_ACTION_DAMAGE, SLIP_ACTION_DESPAWN, SLIP_ACTION_MOVE,
                                         SLIP_ACTION_SET_VELOCITY};
    slip_world_step(roomy, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(SlipWorld) changed = slip_world_copy(world);
        command(changed, actions[i], only(changed, "brute"), 1, 0);
        slip_world_step(changed, 0);
        g_assert_cmpuint(slip_world_hash(changed), !=, slip_world_hash(roomy));
    }
}

typedef struct {
    SlipLevel *level;
    uint64_t seed, digest;
} Job;

static void *run_job(void *data)
{
    Job *job = data;
    g_autoptr(SlipWorld) world = slip_world_new(job->level, &(SlipWorldOptions){.seed = job->seed});
    job->digest = wander(world, 3000);
    return NULL;
}

static void test_worlds_on_threads_share_a_level(const void *mode)
{
    g_autoptr(SlipLevel) level = scene_level(showcase(mode, NULL));
    Job jobs[THREADS];
    GThread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (Job){level, i, 0};
        threads[i] = g_thread_new("world", run_job, &jobs[i]);
    }
    for (int i = 0; i < THREADS; i++)
        g_thread_join(threads[i]);

    for (int i = 0; i < THREADS; i++) {
        Job alone = {level, i, 0};
        run_job(&alone);
        g_assert_cmpuint(jobs[i].digest, ==, alone.digest);
        g_assert_cmpuint(jobs[i].digest, !=, jobs[(i + 1) % THREADS].digest);
    }
}

static void test_the_state_of_each_example_level_fits_256_kib(void)
{
    g_autofree char *path = slip_test_source_path("data/example");
    g_autoptr(SlipGame) game = slip_game_open(path, NULL);
    g_assert_cmpuint(slip_game_level_count(game), >, 0);
    for (size_t i = 0; i < slip_game_level_count(game); i++) {
        g_autoptr(SlipLevel) level = open_level("data/example", i);
        g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.invincible = true});
        g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
        for (int second = 0; second < 60; second++) {
            wander(world, SLIP_TICKS_PER_SECOND);
            slip_snapshot_update(snapshot, world);
            g_assert_cmpuint(slip_snapshot_size(snapshot), <=, 256 << 10);
        }
    }
}

void add_snapshot_tests(void)
{
    ADD_TEST_IN_BOTH_MODES("/snapshots", restoring_and_stepping_equals_playing_through);
    ADD_TEST_WITH_SURFACES("/snapshots", restoring_and_stepping_equals_playing_through);
    ADD_TEST_WITH_LOGIC("/snapshots", restoring_and_stepping_equals_playing_through);
    ADD_TEST_IN_BOTH_MODES("/snapshots", a_snapshot_of_grown_pools_fits_a_new_world);
    SLIP_ADD_TEST("/snapshots", a_snapshot_of_another_level_is_refused);
    SLIP_ADD_TEST("/snapshots", the_hash_follows_play_and_not_pool_sizes);
    ADD_TEST_IN_BOTH_MODES("/snapshots", worlds_on_threads_share_a_level);
    SLIP_ADD_TEST("/snapshots", the_state_of_each_example_level_fits_256_kib);
}
