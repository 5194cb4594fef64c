/* Running and jumping, and what each kind of tile does. */
#include "scene.h"

#include <math.h>

#define RIGHT SLIP_INPUT_RIGHT
#define JUMP SLIP_INPUT_JUMP

static SlipWorld *standing_among(const char *tiles, const char *entities)
{
    SlipWorld *world =
        scene_world((Scene){.tiles = tiles, .objects = PLAYER_AT(10), .entities = entities});
    run_ticks(world, 2, 0);
    return world;
}

/* How far above the floor the feet get, with the key held for some ticks. */
static double jump_height(SlipWorld *world, int held)
{
    double highest = 0;
    for (int tick = 0; tick < 120; tick++) {
        slip_world_step(world, tick < held ? JUMP : 0);
        highest = MAX(highest, 20 - feet_of(player_of(world)));
    }
    return highest;
}

static double distance_in_a_second(SlipWorld *world, SlipInput input)
{
    run_ticks(world, 30, input);
    double start = player_of(world).box.x;
    run_ticks(world, 60, input);
    return player_of(world).box.x - start;
}

static void test_it_runs_at_8_and_jumps_3_and_a_half(void)
{
    g_autoptr(SlipWorld) world = standing_among(FLOOR, NULL);
    assert_near(jump_height(world, 120), 3.5);
    assert_near(distance_in_a_second(world, RIGHT), 8);
    assert_near(distance_in_a_second(world, SLIP_INPUT_LEFT), -8);
    g_assert_true(player_of(world).left && player_of(world).pose == SLIP_POSE_WALK);
    assert_near(distance_in_a_second(world, 0), 0);
}

static void test_its_tuning_is_fields(void)
{
    g_autoptr(SlipWorld) world = standing_among(
        FLOOR, "{'types': {'player': {'behaviour': {'speed': 21, 'jumpHeight': 6}}}}");
    assert_near(jump_height(world, 120), 6);
    assert_near(distance_in_a_second(world, RIGHT), 21);
}

static void test_a_shorter_press_is_a_lower_jump(void)
{
    g_autoptr(SlipWorld) world = standing_among(FLOOR, NULL);
    double tap = jump_height(world, 1);
    double press = jump_height(world, 10);
    g_assert_true(tap > 0.5 && tap < 1.25 && press > 2 && press < 3);
}

static void test_a_held_key_jumps_once_and_never_in_the_air(void)
{
    g_autoptr(SlipWorld) world = standing_among(FLOOR, NULL);
    g_assert_cmpint(run_counting(world, 200, JUMP, SLIP_EVENT_JUMP, "player"), ==, 1);
    slip_world_step(world, 0);
    g_assert_cmpint(run_counting(world, 2, JUMP, SLIP_EVENT_JUMP, "player"), ==, 1);
    slip_world_step(world, 0);
    g_assert_cmpint(run_counting(world, 5, JUMP, SLIP_EVENT_JUMP, "player"), ==, 0);
}

static bool jumps_after_edge(int ticks)
{
    g_autoptr(SlipWorld) world = standing_among("# 0,20 12x1", NULL);
    while (player_of(world).grounded)
        slip_world_step(world, RIGHT);
    run_ticks(world, ticks, RIGHT);
    return run_counting(world, 1, JUMP, SLIP_EVENT_JUMP, "player") == 1;
}

static bool jumps_before_landing(int ticks)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR, .objects = "PlayerStart 9,12"});
    g_autoptr(SlipWorld) trial = slip_world_copy(world);
    int landing = (int)run_to_event(trial, 99, 0, SLIP_EVENT_LAND, "player").tick;
    run_ticks(world, landing - ticks, 0);
    return run_counting(world, 30, JUMP, SLIP_EVENT_JUMP, "player") == 1;
}

static void test_there_is_grace_after_an_edge_and_before_a_landing(void)
{
    g_assert_true(jumps_after_edge(5));
    g_assert_false(jumps_after_edge(6));
    g_assert_true(jumps_before_landing(6));
    g_assert_false(jumps_before_landing(7));
}

static void test_walls_ceilings_and_the_sides_of_the_map_stop_it(void)
{
    g_autoptr(SlipWorld) world = standing_among(
        FLOOR "# 14,17 1x3; # 0,16 14x1", "{'types': {'player': {'behaviour': {'speed': 300}}}}");
    assert_near(jump_height(world, 120), 3 - 1.25);
    run_ticks(world, 90, SLIP_INPUT_LEFT);
    assert_near(player_of(world).box.x, 0);
    run_ticks(world, 90, RIGHT);
    assert_near(player_of(world).box.x, 14 - 0.75);
}

static void test_it_is_eased_round_a_corner_overhead(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR "# 9,17", .objects = PLAYER_AT(10.2)});
    slip_world_step(world, 0);
    assert_near(jump_height(world, 120), 3.5);
}

static void test_a_one_way_tile_bears_it_only_from_above(void)
{
    g_autoptr(SlipWorld) world = standing_among(FLOOR "= 5,17 10x1; = 12,19", NULL);
    assert_near(jump_height(world, 60), 3.5);
    assert_near(feet_of(player_of(world)), 17);
    run_ticks(world, 60, SLIP_INPUT_DOWN | JUMP);
    assert_near(feet_of(player_of(world)), 20);
    assert_near(distance_in_a_second(world, RIGHT), 8);
}

static void assert_keeps_its_feet_on_the_hill(const char *tiles)
{
    g_autoptr(SlipWorld) world = standing_among(tiles, NULL);
    for (int tick = 0; tick < 200; tick++) {
        slip_world_step(world, tick < 100 ? RIGHT : SLIP_INPUT_LEFT);
        SlipBox box = player_of(world).box;
        double rise = MIN(box.x + box.width - 12, 18 - box.x);
        g_assert_true(player_of(world).grounded);
        assert_near(box.y + box.height, 20 - CLAMP(rise, 0, 2));
        g_assert_true(tick != 99 || box.x > 22);
    }
}

static void test_it_runs_up_and_down_slopes_and_flips_mirror_them(void)
{
    assert_keeps_its_feet_on_the_hill(
        FLOOR "/ 12,19; / 13,18; # 13,19 4x1; # 14,18 2x1; \\ 16,18; \\ 17,19");
    assert_keeps_its_feet_on_the_hill(
        FLOOR "/ 12,19; / 13,18; # 13,19 4x1; # 14,18 2x1; f 16,18; f 17,19");
}

static void test_an_upside_down_slope_is_a_ceiling(void)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){.tiles = "c 5,5"});
    g_assert_cmpint(slip_level_collision_at(level, (SlipPoint){5.7, 5.4}), !=, SLIP_COLLISION_NONE);
    g_assert_cmpint(slip_level_collision_at(level, (SlipPoint){5.7, 5.9}), ==, SLIP_COLLISION_NONE);
}

static double resting_height(const char *tile)
{
    g_autofree char *tiles = g_strconcat(FLOOR, tile, " 9,17 2x1", NULL);
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = tiles, .objects = "PlayerStart 10,9"});
    run_until(world, 2);
    return feet_of(player_of(world));
}

static void test_a_tile_overrides_its_layer_and_rectangles_are_its_shape(void)
{
    assert_near(resting_height("#"), 17);
    assert_near(resting_height("o"), 20);
    assert_near(resting_height("h"), 17.5);
    assert_near(resting_height("v"), 17);
}

static bool is_solid_at(const SlipLevel *level, double x, double y)
{
    return slip_level_collision_at(level, (SlipPoint){x, y}) == SLIP_COLLISION_SOLID;
}

static void test_a_tile_larger_than_its_cell_collides_as_its_whole_picture(void)
{
    /* A picture stands on the bottom-left corner of its cell. */
    g_autoptr(SlipLevel) level = scene_level((Scene){.tiles = "B 5,9; d 15,9"});
    g_assert_true(is_solid_at(level, 5.1, 9.9) && is_solid_at(level, 6.9, 7.1));
    g_assert_false(is_solid_at(level, 4.9, 9) || is_solid_at(level, 7.1, 9));
    g_assert_false(is_solid_at(level, 6, 6.9) || is_solid_at(level, 6, 10.1));

    g_assert_true(is_solid_at(level, 15.1, 9.9) && is_solid_at(level, 17.9, 8.1));
    g_assert_false(is_solid_at(level, 18.1, 9) || is_solid_at(level, 16, 7.9));

    assert_near(resting_height("B"), 15);
}

static void test_a_hazard_tile_hurts_and_does_not_block(void)
{
    g_autoptr(SlipWorld) world = standing_among(FLOOR "^ 14,19", NULL);
    run_to_event(world, 60, RIGHT, SLIP_EVENT_HIT, "player");
    g_assert_cmpfloat_with_epsilon(player_of(world).box.x + 0.75, 14.07, 0.07);
    assert_near(distance_in_a_second(world, RIGHT), 8);
    g_assert_cmpint(slip_world_status(world).hit_points, ==, 2);
}

static void test_a_start_on_the_line_of_the_ground_stands_on_it(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR, .objects = "PlayerStart 10,20; drill 20,20"});
    run_ticks(world, 5, 0);
    assert_near(feet_of(player_of(world)), 20);
    assert_near(feet_of(only(world, "drill")), 20);
}

static void assert_patrols(const char *tiles, double left, double right)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = tiles, .objects = "drill 10,19.5", PINNED_AT(0, 0)});
    double least = 99;
    double most = 0;
    for (int tick = 0; tick < 900; tick++) {
        slip_world_step(world, 0);
        least = MIN(least, only(world, "drill").box.x);
        most = MAX(most, only(world, "drill").box.x + 1);
    }
    g_assert_cmpfloat_with_epsilon(least, left, 0.04);
    g_assert_cmpfloat_with_epsilon(most, right, 0.04);
}

static void test_a_drill_turns_at_walls_and_edges(void)
{
    assert_patrols("# 7,20 8x1", 7, 15);
    assert_patrols("= 7,20 8x1", 7, 15);
    assert_patrols(FLOOR "# 5,19; # 12,19", 6, 12);
    assert_patrols("# 8,20 9x1; / 12,19; # 13,19 2x1", 8, 15);
}

/* However it is steered through a cave of every kind of tile, it is never inside one. */
static void test_it_never_enters_a_wall(void)
{
    for (uint32_t seed = 0; seed < 8; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) tiles = g_string_new("# 0,29 60x1; ");
        for (int i = 0; i < 200; i++)
            g_string_append_printf(tiles, "%c %d,%d; ", "##/\\chv="[g_rand_int_range(random, 0, 8)],
                                   4 + i % 56, g_rand_int_range(random, 12, 29));
        g_autoptr(SlipWorld) world = scene_world((Scene){
            .width = 60,
            .settings = seed % 2 ? "Mode=shooter" : NULL,
            .tiles = tiles->str,
            .objects = "PlayerStart 2,20; Spawner 2,28 Entity=mushroom Interval=12",
        });
        for (uint32_t tick = 0; tick < 3000; tick++) {
            slip_world_step(world, wandering_input(seed, tick));
            assert_clear_of_walls(world, player_of(world));
        }
    }
}

void add_platformer_tests(void)
{
    SLIP_ADD_TEST("/platformer", it_runs_at_8_and_jumps_3_and_a_half);
    SLIP_ADD_TEST("/platformer", its_tuning_is_fields);
    SLIP_ADD_TEST("/platformer", a_shorter_press_is_a_lower_jump);
    SLIP_ADD_TEST("/platformer", a_held_key_jumps_once_and_never_in_the_air);
    SLIP_ADD_TEST("/platformer", there_is_grace_after_an_edge_and_before_a_landing);
    SLIP_ADD_TEST("/platformer", walls_ceilings_and_the_sides_of_the_map_stop_it);
    SLIP_ADD_TEST("/platformer", it_is_eased_round_a_corner_overhead);
    SLIP_ADD_TEST("/platformer", a_one_way_tile_bears_it_only_from_above);
    SLIP_ADD_TEST("/platformer", it_runs_up_and_down_slopes_and_flips_mirror_them);
    SLIP_ADD_TEST("/platformer", an_upside_down_slope_is_a_ceiling);
    SLIP_ADD_TEST("/platformer", a_tile_overrides_its_layer_and_rectangles_are_its_shape);
    SLIP_ADD_TEST("/platformer", a_tile_larger_than_its_cell_collides_as_its_whole_picture);
    SLIP_ADD_TEST("/platformer", a_hazard_tile_hurts_and_does_not_block);
    SLIP_ADD_TEST("/platformer", a_start_on_the_line_of_the_ground_stands_on_it);
    SLIP_ADD_TEST("/platformer", a_drill_turns_at_walls_and_edges);
    SLIP_ADD_TEST("/platformer", it_never_enters_a_wall);
}
