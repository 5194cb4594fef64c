#include "scene.h"

#define CASE_SECONDS 9.25

static SlipWorld *coin_world(const char *lifetime, const char *rule)
{
    g_autofree char *objects =
        g_strconcat("Spawner 9,9 Entity=coin Interval=1 Lifetime=", lifetime, NULL);
    g_autofree char *pools = g_strdup_printf("{'pools': {'coin': {%s}}}", rule);
    return scene_world((Scene){.objects = objects, .pools = pools, PINNED_AT(0, 0)});
}

/* The slots that spawns take from now until `seconds`, as digits. */
static void assert_slots_taken(SlipWorld *world, double seconds, const char *expected)
{
    g_autoptr(GString) slots = g_string_new(NULL);
    for (; slip_world_tick(world) <= seconds * SLIP_TICKS_PER_SECOND; slip_world_step(world, 0)) {
        size_t count = 0;
        const SlipEvent *events = slip_world_events(world, &count);
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind == SLIP_EVENT_SPAWN)
                g_string_append_printf(slots, "%d", events[i].slot);
        }
    }
    g_assert_cmpstr(slots->str, ==, expected);
}

static void assert_counts(const SlipWorld *world, uint32_t peak, uint32_t overflows)
{
    g_assert_cmpuint(pool_of(world, "coin", "level").peak, ==, peak);
    g_assert_cmpuint(pool_of(world, "coin", "level").overflows, ==, overflows);
}

static void test_slots_are_first_in_first_out(void)
{
    g_autoptr(SlipWorld) world = coin_world("1.5", "'size': 3");
    assert_slots_taken(world, CASE_SECONDS, "0120120120");
    assert_counts(world, 2, 0);
}

static void test_a_slot_that_is_freed_first_is_taken_first(void)
{
    g_autoptr(SlipWorld) world = coin_world("0", "'size': 3");
    run_until(world, 2);
    command(world, SLIP_ACTION_DESPAWN, nth_of(world, "coin", 2), 0, 0);
    command(world, SLIP_ACTION_DESPAWN, nth_of(world, "coin", 0), 0, 0);
    slip_world_step(world, 0);
    assert_slots_taken(world, 4.5, "20");
}

static void test_grow_adds_a_slot(void)
{
    g_autoptr(SlipLevel) level = open_level("tests/cases/pool/level.tmx", 0);
    g_autoptr(SlipWorld) world = slip_world_new(level, &(SlipWorldOptions){.pin_view = true});
    assert_slots_taken(world, CASE_SECONDS, "0123401234");
    assert_counts(world, 5, 2);
    g_assert_cmpuint(pool_of(world, "coin", "level").size, ==, 3);
    g_assert_cmpuint(pool_of(world, "coin", "level").capacity, ==, 5);
}

static void test_skip_spawns_nothing(void)
{
    g_autoptr(SlipWorld) world = coin_world("4.5", "'size': 3, 'overflow': 'skip'");
    assert_slots_taken(world, CASE_SECONDS, "012012");
    assert_counts(world, 3, 4);
}

static void test_recycle_takes_the_oldest(void)
{
    g_autoptr(SlipWorld) world = coin_world("4.5", "'size': 3, 'overflow': 'Recycle'");
    assert_slots_taken(world, CASE_SECONDS, "0120120120");
    assert_counts(world, 3, 7);
    g_assert_cmpuint(nth_of(world, "coin", 0).handle.id, ==, 8);
}

static void test_size_zero_makes_nothing_in_advance(void)
{
    g_autoptr(SlipWorld) growing = coin_world("1.5", "'size': 0");
    g_autoptr(SlipWorld) recycling = coin_world("1.5", "'size': 0, 'overflow': 'recycle'");
    run_until(growing, CASE_SECONDS);
    run_until(recycling, CASE_SECONDS);
    assert_counts(growing, 2, 2);
    assert_counts(recycling, 0, 10);
}

static void test_an_overflow_is_an_event_with_a_place(void)
{
    g_autoptr(SlipWorld) world = coin_world("0", "'size': 2");
    SlipEvent overflow = run_to_event(world, 200, 0, SLIP_EVENT_OVERFLOW, "coin");
    g_assert_true(overflow.tick == 120 && overflow.place.x == 9 && overflow.place.y == 9);
    g_assert_cmpstr(slip_world_pool(world, overflow.pool).type, ==, "coin");
}

static void test_a_stale_handle_finds_nothing(void)
{
    g_autoptr(SlipWorld) world = coin_world("0.5", "'size': 1");
    SlipEntity first = only(world, "coin");
    run_until(world, 1);
    g_assert_cmpuint(only(world, "coin").handle.index, ==, first.handle.index);
    g_assert_false(slip_world_find(world, first.handle, NULL));
    g_assert_false(slip_world_find(world, (SlipHandle){0}, NULL));
    g_assert_false(slip_world_find(world, (SlipHandle){G_MAXUINT32, 1}, NULL));

    command(world, SLIP_ACTION_DESPAWN, first, 0, 0);
    slip_world_step(world, 0);
    g_assert_cmpint(count_of(world, "coin"), ==, 1);
}

static void test_a_slot_is_reset_completely(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .entities = "{'types': {'explosion': {'hitPoints': 5}}}",
        .pools = "{'pools': {'explosion': {'size': 1, 'overflow': 'recycle'}}}",
        PINNED_AT(0, 0),
    });
    command_spawn(world, "explosion", 9, 9);
    run_ticks(world, 28, 0);
    command(world, SLIP_ACTION_DAMAGE, only(world, "explosion"), 2, 0);
    command(world, SLIP_ACTION_SET_VELOCITY, only(world, "explosion"), 3, 3);
    slip_world_step(world, 0);
    SlipEntity used = only(world, "explosion");
    g_assert_true(used.scale > 2 && used.flash > 0 && used.opacity < 1 && used.hit_points == 3);

    command_spawn(world, "explosion", 9, 9);
    slip_world_step(world, 0);
    SlipEntity fresh = only(world, "explosion");
    g_assert_cmpint(fresh.slot, ==, used.slot);
    g_assert_true(fresh.scale == 1 && fresh.box.width == 1 && fresh.flash == 0);
    g_assert_true(fresh.opacity == 1 && fresh.hit_points == 5 && fresh.velocity.x == 0);
    g_assert_true(fresh.age == 0 && fresh.pose_age == 0 && fresh.pose == SLIP_POSE_IDLE);
}

static uint32_t size_with(const char *pools, const char *type)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.pools = pools});
    g_assert_cmpuint(pool_of(world, type, "level").capacity, ==,
                     pool_of(world, type, "level").size);
    return pool_of(world, type, "level").size;
}

static void test_a_companion_is_as_large_unless_listed(void)
{
    g_assert_cmpuint(size_with("{'pools': {'bomb': {'size': 3}}}", "explosion"), ==, 3);
    g_assert_cmpuint(size_with("{'pools': {'bomb': {'size': 30}}}", "explosion"), ==, 30);
    g_assert_cmpuint(
        size_with("{'pools': {'bomb': {'size': 3}, 'explosion': {'size': 1}}}", "explosion"), ==,
        1);
}

static void test_a_level_overrides_the_project_which_overrides_the_type(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .settings = "Pools=other.json",
        .entities = "{'types': {'drill': {'poolSize': 7}, 'coin': {'poolSize': 7}}}",
        .pools = "{'pools': {'coin': {'size': 3}, 'health': {'size': 4}}}",
        .other = "{'pools': {'health': {'size': 5}}}",
    });
    g_assert_cmpuint(pool_of(world, "drill", "level").size, ==, 7);
    g_assert_cmpuint(pool_of(world, "coin", "level").size, ==, 3);
    g_assert_cmpuint(pool_of(world, "health", "level").size, ==, 5);
}

static void test_pools_past_the_limit_are_refused(void)
{
    g_autoptr(SlipGame) game = scene_game(
        (Scene){.pools = "{'pools': {'coin': {'size': 700000}, 'drill': {'size': 600000}}}"});
    g_autoptr(GError) error = NULL;
    g_assert_null(slip_game_load_level(game, 0, &error));
    slip_assert_contains(error->message, "limit");
}

void add_pool_tests(void)
{
    SLIP_ADD_TEST("/pools", slots_are_first_in_first_out);
    SLIP_ADD_TEST("/pools", a_slot_that_is_freed_first_is_taken_first);
    SLIP_ADD_TEST("/pools", grow_adds_a_slot);
    SLIP_ADD_TEST("/pools", skip_spawns_nothing);
    SLIP_ADD_TEST("/pools", recycle_takes_the_oldest);
    SLIP_ADD_TEST("/pools", size_zero_makes_nothing_in_advance);
    SLIP_ADD_TEST("/pools", an_overflow_is_an_event_with_a_place);
    SLIP_ADD_TEST("/pools", a_stale_handle_finds_nothing);
    SLIP_ADD_TEST("/pools", a_slot_is_reset_completely);
    SLIP_ADD_TEST("/pools", a_companion_is_as_large_unless_listed);
    SLIP_ADD_TEST("/pools", a_level_overrides_the_project_which_overrides_the_type);
    SLIP_ADD_TEST("/pools", pools_past_the_limit_are_refused);
}
