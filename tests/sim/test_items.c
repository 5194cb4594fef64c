#include "scene.h"

static SlipWorld *item_world(const char *mode, const char *tiles, const char *objects)
{
    g_autofree char *all = g_strconcat(PLAYER_AT(10), objects, NULL);
    SlipWorld *world = scene_world((Scene){.settings = mode, .tiles = tiles, .objects = all});
    run_to_event(world, 1, 0, SLIP_EVENT_COLLECT, NULL);
    return world;
}

static void assert_scale_after(SlipWorld *world, int ticks, double scale)
{
    SlipEntity before = player_of(world);
    run_ticks(world, ticks, 0);
    SlipEntity after = player_of(world);
    assert_near(after.scale, scale);
    assert_near(after.box.width, before.box.width / before.scale * scale);
    assert_near(after.box.height, before.box.height / before.scale * scale);
    assert_clear_of_walls(world, after);
}

static void test_a_mushroom_grows_holds_and_shrinks(const void *mode)
{
    g_autoptr(SlipWorld) world =
        item_world(mode, FLOOR, "mushroom 10,19 Scale=3 GrowTime=1 HoldTime=2 ShrinkTime=0.5");
    for (int tick = 1; tick <= 60; tick++)
        assert_scale_after(world, 1, 1 + tick / 30.0);
    assert_scale_after(world, 120, 3);
    assert_scale_after(world, 15, 2);
    assert_scale_after(world, 15, 1);
    assert_scale_after(world, 300, 1);
}

static void test_a_giant_crushes_enemies_while_it_lasts(const void *mode)
{
    g_autoptr(SlipWorld) world = item_world(mode, FLOOR, "mushroom 10,19 HoldTime=1; brute 14,19");
    run_to_event(world, 60, SLIP_INPUT_RIGHT, SLIP_EVENT_DESTROY, "brute");
    g_assert_cmpint(player_of(world).hit_points, ==, 3);

    run_until(world, 3);
    command_spawn(world, "scout", center_of(player_of(world)).x, center_of(player_of(world)).y);
    slip_world_step(world, 0);
    g_assert_true(player_of(world).hit_points == 2 && !only(world, "scout").destroyed);
}

static void test_a_giant_never_grows_into_a_wall(const void *mode)
{
    g_autoptr(SlipWorld) world = item_world(mode, FLOOR "# 0,17 14x1", "mushroom 10,19 Scale=4");
    for (int tick = 0; tick < 60; tick++, slip_world_step(world, 0))
        assert_clear_of_walls(world, player_of(world));
    g_assert_cmpfloat_with_epsilon(player_of(world).box.height, 1.96, 0.05);

    /* In the open it catches up. */
    run_ticks(world, 90, SLIP_INPUT_RIGHT);
    assert_scale_after(world, 1, 4);
}

static void test_a_storm_cloud_shrinks_the_player_until_there_is_room(void)
{
    g_autoptr(SlipWorld) world =
        item_world(NULL, FLOOR "# 14,18 10x1", "storm-cloud 10,19 HoldTime=2");
    assert_scale_after(world, 30, 0.5);
    run_ticks(world, 60, SLIP_INPUT_RIGHT);
    run_until(world, 5);
    g_assert_true(player_of(world).box.x > 15 && player_of(world).box.height <= 1 + 1e-6);
    run_ticks(world, 90, SLIP_INPUT_RIGHT);
    assert_scale_after(world, 1, 1);
}

static void test_a_small_player_crushes_nothing(const void *mode)
{
    g_autoptr(SlipWorld) world = item_world(mode, FLOOR, "storm-cloud 10,19; scout 14,19.5");
    run_to_event(world, 60, SLIP_INPUT_RIGHT, SLIP_EVENT_HIT, player_of(world).type);
}

static void test_a_second_item_starts_from_the_present_size(void)
{
    g_autoptr(SlipWorld) world = item_world(NULL, FLOOR, "mushroom 10,19");
    assert_scale_after(world, 60, 2);
    command_spawn(world, "storm-cloud", 10, 19);
    assert_scale_after(world, 16, 1.25);
}

static void test_a_bomb_is_carried_thrown_and_leaves_an_explosion(const void *mode)
{
    g_autoptr(SlipWorld) world = item_world(mode, FLOOR, "bomb 10,19 Fuse=0.75");
    run_until(world, 2);
    g_assert_cmpint(slip_world_status(world).item, ==,
                    slip_level_find_type(slip_world_level(world), "bomb"));
    g_assert_cmpuint(slip_world_entity_count(world), ==, 1);

    run_to_event(world, 1, SLIP_INPUT_ITEM, SLIP_EVENT_SPAWN, "bomb");
    g_assert_cmpint(slip_world_status(world).item, ==, SLIP_NONE);
    g_assert_cmpuint(run_to_event(world, 99, 0, SLIP_EVENT_SPAWN, "explosion").tick, ==, 121 + 45);
    g_assert_cmpint(count_of(world, "bomb") + count_of(world, "missile"), ==, 0);

    run_ticks(world, 6, 0);
    assert_near(only(world, "explosion").box.width, 3);
    run_ticks(world, 24, 0);
    assert_near(only(world, "explosion").opacity, 0.5);
    run_ticks(world, 6, 0);
    g_assert_true(count_of(world, "explosion") == 0 && player_of(world).hit_points == 3);
}

static void test_a_bomb_goes_off_on_an_enemy(const void *mode)
{
    g_autoptr(SlipWorld) world = item_world(mode, FLOOR, "bomb 10,19; warden 15,18; warden 10,13");
    slip_world_step(world, SLIP_INPUT_ITEM);
    g_assert_cmpuint(run_to_event(world, 99, 0, SLIP_EVENT_DESTROY, "warden").tick, <, 45);
}

static void test_a_second_bomb_is_left_lying(void)
{
    g_autoptr(SlipWorld) world = item_world(NULL, FLOOR, "bomb 10,19; bomb 10,19");
    run_until(world, 3);
    g_assert_cmpint(only(world, "bomb").category, ==, SLIP_CATEGORY_PICKUP);
}

void add_item_tests(void)
{
    ADD_TEST_IN_BOTH_MODES("/items", a_mushroom_grows_holds_and_shrinks);
    ADD_TEST_IN_BOTH_MODES("/items", a_giant_crushes_enemies_while_it_lasts);
    ADD_TEST_IN_BOTH_MODES("/items", a_giant_never_grows_into_a_wall);
    SLIP_ADD_TEST("/items", a_storm_cloud_shrinks_the_player_until_there_is_room);
    ADD_TEST_IN_BOTH_MODES("/items", a_small_player_crushes_nothing);
    SLIP_ADD_TEST("/items", a_second_item_starts_from_the_present_size);
    ADD_TEST_IN_BOTH_MODES("/items", a_bomb_is_carried_thrown_and_leaves_an_explosion);
    ADD_TEST_IN_BOTH_MODES("/items", a_bomb_goes_off_on_an_enemy);
    SLIP_ADD_TEST("/items", a_second_bomb_is_left_lying);
}
