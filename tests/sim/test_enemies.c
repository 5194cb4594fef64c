/* Followers, chasers and hoppers. */
#include "scene.h"

#include <math.h>

static void test_a_follower_keeps_step_with_a_chunk(void)
{
    static const char *const paths[] = {
        "10.5,10.5 polyline=0,0/5,0/5,3.3",
        "11,11 polygon=0,0/5,0/5,3.3",
        "20,5 polyline=0,0/0.0625,0",
        "20,5 polyline=0,0/0,0",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *objects =
            g_strdup_printf("Path %s; Chunk 10,10 1x1 Path=1 Speed=3.1 Pause=0.31; "
                            "follower 10.5,10.5 path=1 speed=3.1 pause=0.31",
                            paths[i]);
        g_autoptr(SlipWorld) world =
            scene_world((Scene){.tiles = "# 10,10", .objects = objects, PINNED_AT(0, 0)});
        for (int tick = 0; tick < 900; tick++) {
            assert_near(only(world, "follower").box.x, only(world, "chunk").box.x);
            assert_near(only(world, "follower").box.y, only(world, "chunk").box.y);
            slip_world_step(world, 0);
        }
    }
}

static void test_a_follower_comes_back_from_beyond_the_battlefield(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.objects = "Path 10,10 polyline=0,0/100,0; follower 10,10 path=1 speed=50; "
                           "Spawner 10,10 Entity=follower Count=1 Delay=1 path=1 speed=10",
                PINNED_AT(0, 0)});
    run_until(world, 3.5);
    assert_near(center_of(nth_of(world, "follower", 0)).x, 35);
    assert_near(center_of(nth_of(world, "follower", 1)).x, 35);
    g_assert_true(nth_of(world, "follower", 0).left);
}

static void test_states_change_a_followers_speed_and_bring_it_back_to_its_path(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.objects = "Path 10,10 polyline=0,0/25,0; boss 10,10 path=1",
                            .entities = "{'types': {'boss': {'behaviour': 'flyer', 'states': {"
                                        "'calm': {'behaviour': {'kind': 'follower'}, 'next': "
                                        "[{'when': 'time >= 1', 'state': 'angry'}]},"
                                        "'angry': {'behaviour': {'kind': 'follower', 'speed': 5}, "
                                        "'next': [{'when': 'time >= 2', 'state': 'dive'}]},"
                                        "'dive': {'behaviour': {'descent': 4}, 'next': [{'when': "
                                        "'time >= 3', 'state': 'back'}]},"
                                        "'back': {'behaviour': {'kind': 'follower'}}}}}}",
                            PINNED_AT(0, 0)});
    run_until(world, 2);
    assert_near(center_of(only(world, "boss")).x, 17);
    run_until(world, 4);
    assert_near(center_of(only(world, "boss")).y, 12);
    run_until(world, 6);
    assert_near(center_of(only(world, "boss")).y, 10);
    g_assert_cmpfloat_with_epsilon(center_of(only(world, "boss")).x, 19, 0.05);
}

static void test_a_followers_path_is_part_of_the_levels_hash(void)
{
    g_autoptr(SlipLevel) one =
        scene_level((Scene){.objects = "Path 10,10 polyline=0,0/5,0; follower 10,10 path=1"});
    g_autoptr(SlipLevel) other =
        scene_level((Scene){.objects = "Path 10,10 polyline=0,0/6,0; follower 10,10 path=1"});
    g_assert_cmphex(slip_level_hash(one), !=, slip_level_hash(other));
}

static void test_a_follower_with_a_wrong_path_stays_put(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.objects = "follower 10,10 path=9; follower 12,10 path=north", PINNED_AT(0, 0)});
    run_until(world, 1);
    assert_near(center_of(nth_of(world, "follower", 0)).x, 10);
    assert_near(center_of(nth_of(world, "follower", 1)).x, 12);
}

static void test_a_chaser_waits_until_the_player_is_in_range(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR, .objects = PLAYER_AT(10) "chaser 20,15 range=6"});
    run_ticks(world, 60, 0);
    assert_near(center_of(only(world, "chaser")).x, 20);
    assert_near(feet_of(only(world, "chaser")), 20);

    command(world, SLIP_ACTION_MOVE, player_of(world), 5, 0);
    run_ticks(world, 60, 0);
    assert_near(center_of(only(world, "chaser")).x, 17);
    g_assert_true(only(world, "chaser").left);
    run_to_event(world, 60, 0, SLIP_EVENT_HIT, "player");
}

static void test_a_chaser_stops_at_an_edge_unless_told_not_to(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = FLOOR "# 14,16 4x1",
                .objects = PLAYER_AT(10) "chaser 16,15.5; chaser 16,15.5 stopsAtEdges=false"});
    run_ticks(world, 90, 0);
    g_assert_cmpfloat_with_epsilon(nth_of(world, "chaser", 0).box.x, 14, 0.06);
    assert_near(feet_of(nth_of(world, "chaser", 1)), 20);
}

static void test_a_chaser_that_flies_comes_straight_and_heeds_walls(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = FLOOR "# 7,0 1x20",
                .objects = PLAYER_AT(10) "chaser 13,15.375 flies=true; chaser 5,19.375 flies=true; "
                                         "chaser 5,19.375 flies=true passesWalls=true"});
    run_ticks(world, 60, 0);
    assert_near(center_of(nth_of(world, "chaser", 0)).x, 13 - 3 * 0.6);
    assert_near(center_of(nth_of(world, "chaser", 0)).y, 15.375 + 3 * 0.8);
    assert_near(center_of(nth_of(world, "chaser", 1)).x, 6.5);
    assert_near(center_of(nth_of(world, "chaser", 2)).x, 8);
}

static void test_a_chaser_goes_round_a_pillar_from_above(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.settings = "Mode=top-down",
                                                     .tiles = "# 12,12",
                                                     .objects = "PlayerStart 10,9; chaser 14,14"});
    run_to_event(world, 240, 0, SLIP_EVENT_HIT, "explorer");
}

static void test_a_hopper_jumps_along_at_every_interval(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = FLOOR, .objects = "hopper 30,19.5 interval=1.5", PINNED_AT(0, 0)});
    assert_event_ticks(world, 290, SLIP_EVENT_JUMP, "hopper", "90 180 270");
    run_until(world, 5.5);
    g_assert_cmpfloat_with_epsilon(center_of(only(world, "hopper")).x, 30 - 3 * 2.07, 0.1);

    double top = 20;
    for (int tick = 0; tick < 90; tick++) {
        slip_world_step(world, 0);
        top = MIN(top, feet_of(only(world, "hopper")));
    }
    g_assert_cmpfloat_with_epsilon(top, 18.5, 0.01);
}

static void test_a_hopper_takes_a_step_and_turns_at_a_wall_and_a_pit(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = "# 10,20 12x1; # 10,19 4x1; # 9,10 1x11",
                            .objects = "hopper 18,19.5",
                            PINNED_AT(0, 0)});
    double least = 18, most = 0;
    for (int tick = 0; tick < 1500; tick++) {
        slip_world_step(world, 0);
        least = MIN(least, only(world, "hopper").box.x);
        most = tick > 400 ? MAX(most, only(world, "hopper").box.x) : 0;
    }
    assert_near(least, 10);
    g_assert_true(most > 19 && most < 22);
}

static void test_each_fires_ahead_or_at_the_player(void)
{
    static const char *const types[] = {"follower", "chaser", "hopper"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autofree char *objects = g_strdup_printf(
            PLAYER_AT(10) "%s 7,15.375 speed=0 flies=true gravity=0 left=false "
                          "ammunition=scout-shot fireInterval=0.5; %s 13,15.375 speed=0 flies=true "
                          "gravity=0 ammunition=scout-shot fireInterval=0.5 aims=true",
            types[i], types[i]);
        g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = FLOOR, .objects = objects});
        run_ticks(world, 30, 0);
        assert_near(nth_of(world, "scout-shot", 0).velocity.x, 10);
        assert_near(nth_of(world, "scout-shot", 1).velocity.x, -6);
        assert_near(nth_of(world, "scout-shot", 1).velocity.y, 8);
    }
}

void add_enemy_tests(void)
{
    SLIP_ADD_TEST("/enemies", a_follower_keeps_step_with_a_chunk);
    SLIP_ADD_TEST("/enemies", states_change_a_followers_speed_and_bring_it_back_to_its_path);
    SLIP_ADD_TEST("/enemies", a_follower_comes_back_from_beyond_the_battlefield);
    SLIP_ADD_TEST("/enemies", a_followers_path_is_part_of_the_levels_hash);
    SLIP_ADD_TEST("/enemies", a_follower_with_a_wrong_path_stays_put);
    SLIP_ADD_TEST("/enemies", a_chaser_waits_until_the_player_is_in_range);
    SLIP_ADD_TEST("/enemies", a_chaser_stops_at_an_edge_unless_told_not_to);
    SLIP_ADD_TEST("/enemies", a_chaser_that_flies_comes_straight_and_heeds_walls);
    SLIP_ADD_TEST("/enemies", a_chaser_goes_round_a_pillar_from_above);
    SLIP_ADD_TEST("/enemies", a_hopper_jumps_along_at_every_interval);
    SLIP_ADD_TEST("/enemies", a_hopper_takes_a_step_and_turns_at_a_wall_and_a_pit);
    SLIP_ADD_TEST("/enemies", each_fires_ahead_or_at_the_player);
}
