/* A runner's air jumps, wall jumps and dash. */
#include "scene.h"

#include <math.h>

#define JUMP SLIP_INPUT_JUMP
#define DASH SLIP_INPUT_DASH
#define LEFT SLIP_INPUT_LEFT
#define RIGHT SLIP_INPUT_RIGHT

#define ABLE(fields) .entities = "{'types': {'player': {'behaviour': {" fields "}}}}"

/* Presses the key for 25 ticks at a time, and returns how high the feet got. */
static double jump_again_and_again(SlipWorld *world, int times)
{
    double ground = feet_of(player_of(world)), top = ground;
    for (int tick = 0; tick < 26 * times; tick++) {
        slip_world_step(world, tick % 26 == 0 ? 0 : JUMP);
        top = MIN(top, feet_of(player_of(world)));
    }
    run_ticks(world, 120, 0);
    return ground - top;
}

static void test_air_jumps_are_counted_and_come_back_on_landing(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR, .objects = PLAYER_AT(10), ABLE("'airJumps': 2")});
    g_assert_cmpfloat_with_epsilon(jump_again_and_again(world, 4), 3 * 3.5, 0.1);
    g_assert_cmpfloat_with_epsilon(jump_again_and_again(world, 2), 2 * 3.5, 0.1);
}

static void test_an_ability_can_be_found(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR,
                            .objects = PLAYER_AT(10) "coin 14,19 OnCollect=boots=1",
                            ABLE("'airJumps': 'boots', 'dash': 'boots * 5'")});
    g_assert_true(slip_level_has_dash(slip_world_level(world)));
    g_assert_cmpfloat_with_epsilon(jump_again_and_again(world, 2), 3.5, 0.1);
    run_ticks(world, 30, DASH);
    assert_near(center_of(player_of(world)).x, 10);

    run_ticks(world, 40, RIGHT);
    run_ticks(world, 20, 0);
    g_assert_cmpfloat_with_epsilon(jump_again_and_again(world, 3), 7, 0.1);
    double before = center_of(player_of(world)).x;
    run_ticks(world, 30, DASH);
    assert_near(center_of(player_of(world)).x, before + 5);
}

static void test_a_runner_has_none_by_default(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR "# 11,0 1x20", .objects = PLAYER_AT(10.625)});
    g_assert_false(slip_level_has_dash(slip_world_level(world)));
    g_assert_cmpfloat_with_epsilon(jump_again_and_again(world, 3), 3.5, 0.1);
}

static void test_wall_jumps_climb_a_shaft(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = FLOOR "# 8,0 1x20; # 12,0 1x20",
                                                     .objects = PLAYER_AT(10),
                                                     ABLE("'wallJump': true")});
    for (int hop = 0; hop < 4; hop++) {
        SlipInput way = hop % 2 ? LEFT : RIGHT;
        run_ticks(world, 1, way);
        run_ticks(world, 22, way | JUMP);
    }
    g_assert_cmpfloat(feet_of(player_of(world)), <, 20 - 4 * 3.3);

    /* It slides down the wall that it presses against, and is kicked off it whatever is held. */
    run_ticks(world, 30, LEFT);
    g_assert_cmpfloat(player_of(world).velocity.y, <, 6);
    run_ticks(world, 8, LEFT | JUMP);
    assert_near(player_of(world).velocity.x, 8);
    g_assert_false(player_of(world).left);
}

static void test_a_slope_is_no_wall_to_jump_off(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = FLOOR "/ 11,19; / 12,18; # 12,19",
                                                     .objects = "PlayerStart 11.2,17",
                                                     ABLE("'wallJump': true")});
    for (int tick = 0; tick < 40 && !player_of(world).grounded; tick++)
        g_assert_cmpint(run_counting(world, 1, tick % 2 ? JUMP : 0, SLIP_EVENT_JUMP, NULL), ==, 0);
}

static void test_a_dash_is_level_and_as_long_as_it_says_and_once_in_the_air(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR, .objects = "PlayerStart 30,2", ABLE("'dash': 4.1")});
    run_ticks(world, 3, 0);
    double height = player_of(world).box.y;
    run_ticks(world, 11, DASH);
    assert_near(player_of(world).box.y, height);
    for (int tick = 0; tick < 40; tick++)
        slip_world_step(world, tick % 2 ? DASH : 0);
    g_assert_false(player_of(world).grounded);
    assert_near(center_of(player_of(world)).x, 34.1);

    run_ticks(world, 60, 0);
    slip_world_step(world, LEFT | DASH);
    run_ticks(world, 60, DASH);
    assert_near(center_of(player_of(world)).x, 30);
}

static void test_a_dash_crosses_a_gap_and_ends_at_a_wall(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = "# 0,20 11x1; # 17,20 20x1; # 20,15 1x5",
                            .objects = PLAYER_AT(10),
                            ABLE("'dash': 30")});
    run_ticks(world, 2, 0);
    run_ticks(world, 30, DASH);
    assert_near(center_of(player_of(world)).x, 19.625);
    assert_near(feet_of(player_of(world)), 20);
    run_ticks(world, 10, LEFT);
    g_assert_cmpfloat(center_of(player_of(world)).x, <, 19);
}

static void test_a_rewind_and_a_live_edit_go_on_in_mid_dash(void)
{
    Scene scene = {.tiles = FLOOR, .objects = PLAYER_AT(10), ABLE("'dash': 6")};
    g_autoptr(SlipWorld) run = scene_world(scene);
    run_ticks(run, 5, DASH);
    g_autoptr(SlipWorld) copy = slip_world_copy(run);
    scene.tiles = FLOOR "# 3,3";
    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, edited);
    run_ticks(copy, 30, 0);
    run_ticks(world, 30, 0);
    assert_near(center_of(player_of(copy)).x, 16);
    assert_near(center_of(player_of(world)).x, 16);
}

void add_ability_tests(void)
{
    SLIP_ADD_TEST("/abilities", air_jumps_are_counted_and_come_back_on_landing);
    SLIP_ADD_TEST("/abilities", an_ability_can_be_found);
    SLIP_ADD_TEST("/abilities", a_runner_has_none_by_default);
    SLIP_ADD_TEST("/abilities", wall_jumps_climb_a_shaft);
    SLIP_ADD_TEST("/abilities", a_slope_is_no_wall_to_jump_off);
    SLIP_ADD_TEST("/abilities", a_dash_is_level_and_as_long_as_it_says_and_once_in_the_air);
    SLIP_ADD_TEST("/abilities", a_dash_crosses_a_gap_and_ends_at_a_wall);
    SLIP_ADD_TEST("/abilities", a_rewind_and_a_live_edit_go_on_in_mid_dash);
}
