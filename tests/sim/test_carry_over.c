/* A run that goes on in an edited level. */
#include "showcase.h"

static SlipWorld *carry_into(const SlipWorld *run, Scene edited)
{
    g_autoptr(SlipLevel) level = scene_level(edited);
    SlipWorld *world = slip_world_carry_over(run, level);
    g_assert_cmpuint(slip_world_tick(world), ==, slip_world_tick(run));
    return world;
}

static void test_the_player_goes_on_in_mid_jump(void)
{
    Scene scene = {.tiles = FLOOR,
                   .objects = PLAYER_AT(10) "coin 11,19; Checkpoint 12,19; coin 9,9"};
    g_autoptr(SlipWorld) run = scene_world(scene);
    run_ticks(run, 30, SLIP_INPUT_RIGHT);
    command(run, SLIP_ACTION_DAMAGE, player_of(run), 1, 0);
    run_ticks(run, 10, SLIP_INPUT_JUMP);

    scene.tiles = FLOOR "= 10,17 9x1";
    g_autoptr(SlipWorld) world = carry_into(run, scene);
    for (int tick = 0; tick < 14; tick++) {
        slip_world_step(run, SLIP_INPUT_JUMP);
        slip_world_step(world, SLIP_INPUT_JUMP);
        g_assert_cmpfloat(player_of(world).box.y, ==, player_of(run).box.y);
    }
    run_ticks(world, 60, 0);
    SlipStatus status = slip_world_status(world);
    assert_near(feet_of(player_of(world)), 17);
    g_assert_true(status.score == 10 && status.hit_points == 2 && status.checkpoint == 3);
    g_assert_cmpfloat(center_of(only(world, "coin")).x, ==, 9);
}

static void test_an_enemy_takes_new_fields_where_it_is_unless_it_was_moved(void)
{
    g_autoptr(SlipWorld) run = scene_world(
        (Scene){.tiles = FLOOR, .objects = "drill 20,19.5; drill 30,19.5", PINNED_AT(0, 0)});
    run_until(run, 2);
    g_autoptr(SlipWorld) world =
        carry_into(run, (Scene){.tiles = FLOOR, .objects = "drill 20,19.5 Speed=5; drill 35,19.5"});
    run_until(world, 3);
    assert_near(center_of(nth_of(world, "drill", 0)).x, 11);
    assert_near(center_of(nth_of(world, "drill", 1)).x, 33);
}

static void test_a_wave_keeps_its_time_and_its_dead(void)
{
    Scene scene = {
        .objects = "Wave 5,5 File=wave.json",
        .wave = "{'cells': [['scout', 'brute']], 'motion': {'kind': 'march', 'speed': 1}}",
        PINNED_AT(0, 0),
    };
    g_autoptr(SlipWorld) run = scene_world(scene);
    command(run, SLIP_ACTION_DESTROY, only(run, "scout"), 0, 0);
    run_until(run, 2);
    scene.wave =
        "{'cells': [['scout', 'brute', 'warden']], 'motion': {'kind': 'march', 'speed': 2}}";
    g_autoptr(SlipWorld) world = carry_into(run, scene);
    assert_near(center_of(only(world, "brute")).x, 12);
    g_assert_true(count_of(world, "scout") == 0 && count_of(world, "warden") == 1);
}

static void test_a_spawner_keeps_its_clock_and_what_it_has_out(void)
{
    g_autoptr(SlipWorld) run =
        scene_world((Scene){.objects = "Spawner 9,9 Entity=coin Interval=2", PINNED_AT(0, 0)});
    run_until(run, 2.25);
    g_autoptr(SlipWorld) world =
        carry_into(run, (Scene){.objects = "Spawner 9,9 Entity=coin Interval=0.5 MaxAlive=4"});
    g_assert_cmpint(count_of(world, "coin"), ==, 2);
    assert_event_ticks(world, 200, SLIP_EVENT_SPAWN, "coin", "150 180");
}

#define HULL "ChunkBoat 2,0 12x2 Tag=Boat Active=false Content=true Duplicate=3;"

static void test_a_boat_takes_its_new_speed_and_keeps_its_crew(void)
{
    Scene scene = {
        .tiles = "# 2,0 12x2",
        .objects = HULL "BoatSpawner 80,22 Speed=-1 Spacing=99 Layouts=layouts.xml;" PLAYER_AT(82),
        .layouts = "<BoatLayouts><Layout name='A' tag='Boat'><Entity type='coin' x='2' y='-3'/>"
                   "<Entity type='scout' x='9' y='-6'/></Layout></BoatLayouts>",
    };
    g_autoptr(SlipWorld) run = scene_world(scene);
    run_until(run, 10);
    scene.objects =
        HULL "BoatSpawner 80,22 Speed=-1.5 Spacing=99 Layouts=layouts.xml;" PLAYER_AT(82);
    g_autoptr(SlipWorld) world = carry_into(run, scene);
    assert_near(center_of(player_of(world)).x, 72);
    assert_near(center_of(only(world, "scout")).x, 65 + 9);
    run_until(world, 11);
    assert_near(only(world, "boat").box.x, 63.5);
    assert_near(center_of(player_of(world)).x, 70.5);
    g_assert_true(count_of(world, "coin") == 0 && count_of(world, "scout") == 1);

    scene.layouts = "<BoatLayouts><Layout name='A' tag='Boat'><Entity type='brute' x='9' y='-6'/>"
                    "</Layout></BoatLayouts>";
    g_autoptr(SlipWorld) refitted = carry_into(world, scene);
    g_assert_true(count_of(refitted, "brute") == 1 && count_of(refitted, "scout") == 0);
}

static void assert_same_scene(const SlipWorld *a, const SlipWorld *b)
{
    g_assert_cmpuint(slip_world_entity_count(a), ==, slip_world_entity_count(b));
    for (size_t i = 0; i < slip_world_entity_count(a); i++) {
        SlipEntity first = slip_world_entity(a, i);
        SlipEntity second = slip_world_entity(b, i);
        g_assert_cmpstr(first.type, ==, second.type);
        assert_near(first.box.x, second.box.x);
        assert_near(first.box.y, second.box.y);
        g_assert_cmpint(first.hit_points, ==, second.hit_points);
    }
}

static void test_an_edit_elsewhere_changes_nothing_in_sight(const void *mode)
{
    Scene scene = showcase(mode, NULL);
    g_autoptr(SlipWorld) run = scene_world(scene);
    g_autofree char *tiles = g_strconcat(scene.tiles, "; # 199,0", NULL);
    scene.tiles = tiles;
    g_autoptr(SlipLevel) edited = scene_level(scene);
    for (int round = 0; round < 100; round++) {
        g_autoptr(SlipWorld) world = slip_world_carry_over(run, edited);
        assert_same_scene(world, run);
        wander(world, 37);
        wander(run, 37);
        assert_same_scene(world, run);
    }
}

static void test_any_run_goes_on_in_any_level(const void *mode)
{
    const Scene others[] = {
        {0},
        {.objects = "coin 1,1; coin 2,2; coin 3,3; drill 4,4; PlayerStart 5,5"},
        showcase("Mode=shooter", "{'pools': {'scout': {'size': 1, 'overflow': 'recycle'}, 'gull': "
                                 "{'size': 0, 'overflow': 'skip'}}, 'boats': {'drill': {'size': 1, "
                                 "'overflow': 'recycle'}}}"),
        showcase("Mode=platformer", "{}"),
    };
    g_autoptr(SlipWorld) run = scene_world(showcase(mode, NULL));
    for (size_t round = 0; round < 6 * G_N_ELEMENTS(others); round++) {
        wander(run, 131);
        g_autoptr(SlipWorld) world = carry_into(run, others[round % G_N_ELEMENTS(others)]);
        wander(world, 120);

        uint32_t live = 0;
        for (size_t i = 0; i < slip_world_pool_count(world); i++)
            live += slip_world_pool(world, i).live;
        g_assert_cmpuint(live, ==, slip_world_entity_count(world));
    }
}

void add_carry_over_tests(void)
{
    SLIP_ADD_TEST("/carry_over", the_player_goes_on_in_mid_jump);
    SLIP_ADD_TEST("/carry_over", an_enemy_takes_new_fields_where_it_is_unless_it_was_moved);
    SLIP_ADD_TEST("/carry_over", a_wave_keeps_its_time_and_its_dead);
    SLIP_ADD_TEST("/carry_over", a_spawner_keeps_its_clock_and_what_it_has_out);
    SLIP_ADD_TEST("/carry_over", a_boat_takes_its_new_speed_and_keeps_its_crew);
    ADD_TEST_IN_BOTH_MODES("/carry_over", an_edit_elsewhere_changes_nothing_in_sight);
    ADD_TEST_WITH_SURFACES("/carry_over", an_edit_elsewhere_changes_nothing_in_sight);
    ADD_TEST_IN_BOTH_MODES("/carry_over", any_run_goes_on_in_any_level);
    ADD_TEST_WITH_SURFACES("/carry_over", any_run_goes_on_in_any_level);
    ADD_TEST_WITH_LOGIC("/carry_over", an_edit_elsewhere_changes_nothing_in_sight);
    ADD_TEST_WITH_LOGIC("/carry_over", any_run_goes_on_in_any_level);
}
