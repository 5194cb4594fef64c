/* What appears and disappears as the battlefield moves: spawners, placed entities and culling. */
#include "scene.h"

static void assert_spawn_ticks(const char *objects, const char *expected)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.objects = objects, PINNED_AT(0, 0)});
    assert_event_ticks(world, 300, SLIP_EVENT_SPAWN, "coin", expected);
}

static void test_delay_then_interval_count_times(void)
{
    assert_spawn_ticks("Spawner 9,9 Entity=coin Interval=2", "0 120 240");
    assert_spawn_ticks("Spawner 9,9 Entity=Coin Interval=0.5 Delay=1.25 Count=3", "75 105 135");
    assert_spawn_ticks("Spawner 9,9 Entity=coin Interval=0.1 Delay=0.1 Count=3", "6 12 18");
}

static void test_an_interval_between_ticks_adds_up(void)
{
    assert_spawn_ticks("Spawner 9,9 Entity=coin Interval=0.025 Count=5", "0 2 3 5 6");
}

static void test_max_alive_holds_it_back(void)
{
    assert_spawn_ticks("Spawner 9,9 Entity=coin Interval=1 MaxAlive=2 Lifetime=2.5",
                       "0 60 180 240");
}

static void test_it_runs_only_in_the_battlefield(void)
{
    assert_spawn_ticks("Spawner 43.9,26.4 Entity=coin Count=1", "0");
    assert_spawn_ticks("Spawner 44.1,9 Entity=coin; Spawner 9,26.6 Entity=coin", "");

    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "Spawner 64,9 Entity=coin Delay=0.5 Interval=1",
        .options = {.pin_view = true, .view_speed = 20},
    });
    assert_event_ticks(world, 400, SLIP_EVENT_SPAWN, "coin", "90 150");
}

static void test_other_properties_pass_to_what_it_spawns(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = "Spawner 9,19.5 Entity=drill Count=1 left=False SPEED=3 HitPoints=4",
        PINNED_AT(0, 0),
    });
    run_until(world, 2);
    SlipEntity drill = only(world, "drill");
    assert_near(center_of(drill).x, 15);
    g_assert_true(!drill.left && drill.hit_points == 4 && drill.object_id == 1);
}

static void test_a_trigger_starts_its_clock(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects =
            "Spawner 9,9 Entity=coin Delay=1 Count=1; Trigger 5,0 1x20 Target=1;" PLAYER_AT(2),
    });
    assert_event_ticks(world, 200, SLIP_EVENT_SPAWN, "coin", "");
    command(world, SLIP_ACTION_MOVE, player_of(world), 3, 0);
    assert_event_ticks(world, 200, SLIP_EVENT_SPAWN, "coin", "262");
}

static void test_a_placed_entity_appears_as_the_battlefield_reaches_it(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .settings = "ViewWidth=20 ViewHeight=10 Margin=2",
        .objects = "COIN 32.5,5.25; coin 30,14; Dragon 5,5",
        .options = {.pin_view = true, .view_speed = 10},
    });
    g_assert_cmpuint(slip_world_entity_count(world), ==, 0);
    SlipEvent spawn = run_to_event(world, 99, 0, SLIP_EVENT_SPAWN, "coin");
    g_assert_cmpuint(spawn.tick, ==, 60);
    g_assert_true(center_of(only(world, "coin")).x == 32.5 && spawn.place.y == 5.25);
    g_assert_cmpuint(run_to_event(world, 200, 0, SLIP_EVENT_DESPAWN, "coin").tick, ==, 211);
}

static void travel(SlipWorld *world, double distance)
{
    command(world, SLIP_ACTION_MOVE, player_of(world), distance, 0);
    run_ticks(world, 60, 0);
}

static void test_a_placed_entity_comes_back_unless_killed_or_collected(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(20) "coin 20,19; coin 25,10; brute 30,10 HitPoints=1; scout 32,10",
    });
    command(world, SLIP_ACTION_DAMAGE, only(world, "brute"), 1, 0);
    slip_world_step(world, 0);
    travel(world, 100);
    g_assert_cmpuint(slip_world_entity_count(world), ==, 1);
    travel(world, -100);
    g_assert_cmpfloat(center_of(only(world, "coin")).x, ==, 25);
    g_assert_true(count_of(world, "scout") == 1 && count_of(world, "brute") == 0);
}

static void test_one_that_expired_waits_for_its_place_to_enter_again(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR, .objects = PLAYER_AT(20) "coin 25,10 Lifetime=1.5"});
    g_assert_cmpuint(run_to_event(world, 99, 0, SLIP_EVENT_DESPAWN, "coin").tick, ==, 90);
    travel(world, 5);
    g_assert_cmpint(count_of(world, "coin"), ==, 0);
    travel(world, 100);
    travel(world, -100);
    g_assert_cmpint(count_of(world, "coin"), ==, 1);
}

static void test_culling_leaves_no_explosion_drops_or_score(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "scout 5,5 Speed=10; scout 9,9 Lifetime=0.5",
        .entities = "{'types': {'scout': {'companion': 'explosion',"
                    " 'drops': [{'type': 'coin', 'chance': 1}]}}}",
        PINNED_AT(0, 0),
    });
    for (int tick = 0; tick < 90; tick++) {
        slip_world_step(world, 0);
        g_assert_cmpint(count_events(world, SLIP_EVENT_SPAWN, NULL), ==, 0);
        g_assert_cmpint(count_events(world, SLIP_EVENT_DESTROY, NULL), ==, 0);
    }
    g_assert_cmpuint(pool_of(world, "scout", "level").live, ==, 0);
    g_assert_cmpint(slip_world_status(world).score, ==, 0);
}

static void test_the_view_scrolls_before_the_cull(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .settings = "Mode=shooter ScrollX=60",
        .objects = "coin 6,9",
        PINNED_AT(10, 0),
    });
    g_assert_cmpint(count_of(world, "coin"), ==, 1);
    slip_world_step(world, 0);
    g_assert_cmpint(count_of(world, "coin"), ==, 0);
}

static void test_the_cull_frees_a_slot_for_the_same_tick(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "Spawner 9,9 Entity=coin Interval=1 Lifetime=1",
        .pools = "{'pools': {'coin': {'size': 1}}}",
        PINNED_AT(0, 0),
    });
    g_assert_cmpint(run_counting(world, 300, 0, SLIP_EVENT_OVERFLOW, "coin"), ==, 0);
}

static void test_a_spinner_circles_its_point_even_at_the_edge(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.objects = "spinner 44,9 Radius=3 Period=4", PINNED_AT(0, 0)});
    assert_near(center_of(only(world, "spinner")).x, 47);
    run_until(world, 1);
    assert_near(center_of(only(world, "spinner")).y, 6);
    run_until(world, 10);
    assert_near(center_of(only(world, "spinner")).x, 41);
}

void add_spawner_tests(void)
{
    SLIP_ADD_TEST("/spawning", delay_then_interval_count_times);
    SLIP_ADD_TEST("/spawning", an_interval_between_ticks_adds_up);
    SLIP_ADD_TEST("/spawning", max_alive_holds_it_back);
    SLIP_ADD_TEST("/spawning", it_runs_only_in_the_battlefield);
    SLIP_ADD_TEST("/spawning", other_properties_pass_to_what_it_spawns);
    SLIP_ADD_TEST("/spawning", a_trigger_starts_its_clock);
    SLIP_ADD_TEST("/spawning", a_placed_entity_appears_as_the_battlefield_reaches_it);
    SLIP_ADD_TEST("/spawning", a_placed_entity_comes_back_unless_killed_or_collected);
    SLIP_ADD_TEST("/spawning", one_that_expired_waits_for_its_place_to_enter_again);
    SLIP_ADD_TEST("/spawning", culling_leaves_no_explosion_drops_or_score);
    SLIP_ADD_TEST("/spawning", the_view_scrolls_before_the_cull);
    SLIP_ADD_TEST("/spawning", the_cull_frees_a_slot_for_the_same_tick);
    SLIP_ADD_TEST("/spawning", a_spinner_circles_its_point_even_at_the_edge);
}
