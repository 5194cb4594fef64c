/* Ladders and water. */
#include "surfaces.h"

#define TILES                                                                                      \
    .tilesets = TILESET_OF(TILE_WITH(0, PROPERTY(Collision, "ladder"))                             \
                               TILE_WITH(1, PROPERTY(Collision, "water")))

/* From the floor, up through a hole in another whose top is at y = 10. */
#define LADDER FLOOR "# 0,10 30x1; 100 10,10 1x10;"

/* Its surface is at y = 20, and its bed at y = 28. */
#define POOL "# 0,20 10x10; # 40,20 9x10; # 0,28 40x2; 101 10,20 30x8;"

static void test_up_climbs_and_no_key_hangs(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILES, .tiles = LADDER, .objects = PLAYER_AT(10.5)});
    run_ticks(world, 60, SLIP_INPUT_UP);
    assert_near(feet_of(player_of(world)), 15);
    uint32_t pose_age = player_of(world).pose_age;
    run_ticks(world, 60, 0);
    assert_near(feet_of(player_of(world)), 15);
    g_assert_cmpint(player_of(world).pose, ==, SLIP_POSE_CLIMB);
    g_assert_cmpuint(player_of(world).pose_age, ==, pose_age);

    run_ticks(world, 24, SLIP_INPUT_DOWN);
    assert_near(feet_of(player_of(world)), 17);
    run_ticks(world, 60, SLIP_INPUT_DOWN);
    assert_near(feet_of(player_of(world)), 20);
    g_assert_cmpint(player_of(world).pose, ==, SLIP_POSE_IDLE);
}

static void test_climb_speed_is_the_players(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILES, .tiles = LADDER, .objects = "player 10.5,19.375 ClimbSpeed=2"});
    run_ticks(world, 60, SLIP_INPUT_UP);
    assert_near(feet_of(player_of(world)), 18);
}

static void test_the_top_bears_and_down_takes_hold_there(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILES, .tiles = LADDER, .objects = PLAYER_AT(11.2)});
    assert_near(highest_feet(world, "player", 150, SLIP_INPUT_UP), 10);
    run_ticks(world, 30, 0);
    g_assert_true(player_of(world).grounded);
    assert_near(feet_of(player_of(world)), 10);
    run_ticks(world, 36, SLIP_INPUT_DOWN);
    assert_near(feet_of(player_of(world)), 13);
}

static void test_walkers_cross_the_top_and_fall_past_the_rungs(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        TILES, .tiles = LADDER, .objects = "drill 13,9.5; drill 10.5,13 Speed=0", PINNED_AT(0, 0)});
    run_ticks(world, 180, 0);
    assert_near(feet_of(nth_of(world, "drill", 0)), 10);
    g_assert_cmpfloat(center_of(nth_of(world, "drill", 0)).x, <, 9);
    assert_near(feet_of(nth_of(world, "drill", 1)), 20);
}

static void test_jump_lets_go_even_with_up_held(void)
{
    static const SlipInput held[] = {0, SLIP_INPUT_UP, SLIP_INPUT_DOWN};
    for (size_t i = 0; i < G_N_ELEMENTS(held); i++) {
        g_autoptr(SlipWorld) world =
            scene_world((Scene){TILES, .tiles = LADDER, .objects = PLAYER_AT(10.5)});
        run_ticks(world, 36, SLIP_INPUT_UP);
        double highest = highest_feet(world, "player", 60, SLIP_INPUT_JUMP | held[i]);
        g_assert_cmpfloat_with_epsilon(highest, held[i] == SLIP_INPUT_DOWN ? 17 : 13.5, 0.01);
        if (held[i] != SLIP_INPUT_UP)
            assert_near(feet_of(player_of(world)), 20);
    }
}

static void test_stepping_off_the_side_is_a_fall(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILES, .tiles = LADDER, .objects = PLAYER_AT(10.5)});
    run_ticks(world, 60, SLIP_INPUT_UP);
    run_ticks(world, 60, SLIP_INPUT_RIGHT);
    assert_near(feet_of(player_of(world)), 20);
}

static void test_a_ladder_that_stands_on_a_ledge_ends_there(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR "= 0,12 30x1; = 0,16 30x1",
        .objects = "PlayerStart 10.5,11.375",
        .layers = SHAPES("ladder", "<object id='100' x='160' y='192' width='16' height='64'/>")});
    run_ticks(world, 120, SLIP_INPUT_DOWN);
    assert_near(feet_of(player_of(world)), 16);
}

static void test_a_ladder_on_a_chunk_takes_its_climber_along(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        TILES, .tiles = "# 8,20 5x1; 100 10,14 1x6",
        .objects = "Path 10,17 polyline=0,0/40,-4; Chunk 8,14 5x7 Path=1;" PLAYER_AT(10.5)});
    run_ticks(world, 36, SLIP_INPUT_UP);
    run_ticks(world, 60, 0);
    assert_near(center_of(player_of(world)).x, only(world, "chunk").box.x + 2.5);
    assert_near(feet_of(player_of(world)), only(world, "chunk").box.y + 3);
    run_ticks(world, 120, SLIP_INPUT_UP);
    assert_near(center_of(player_of(world)).x, only(world, "chunk").box.x + 2.5);
    assert_near(feet_of(player_of(world)), only(world, "chunk").box.y);
}

static void test_a_climb_survives_a_rewind_and_an_edit(void)
{
    Scene scene = {TILES, .tiles = LADDER, .objects = PLAYER_AT(10.5)};
    g_autoptr(SlipWorld) world = scene_world(scene);
    run_ticks(world, 60, SLIP_INPUT_UP);
    g_autoptr(SlipWorld) copy = slip_world_copy(world);
    scene.tiles = LADDER "# 50,5";
    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) carried = slip_world_carry_over(world, edited);
    run_ticks(copy, 30, 0);
    run_ticks(carried, 30, 0);
    assert_near(feet_of(player_of(copy)), 15);
    assert_near(feet_of(player_of(carried)), 15);
}

static void test_things_sink_slowly_and_move_at_half_pace(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){TILES, .tiles = POOL, .objects = "PlayerStart 12,12; drill 35,21 Speed=4"});
    run_ticks(world, 60, 0);
    double feet = feet_of(player_of(world));
    double walkers = feet_of(only(world, "drill"));
    run_ticks(world, 30, 0);
    g_assert_cmpfloat_with_epsilon(feet_of(player_of(world)) - feet, 1.2, 0.1);
    g_assert_cmpfloat_with_epsilon(feet_of(only(world, "drill")) - walkers, 1.2, 0.1);
    g_assert_cmpfloat_with_epsilon(player_of(world).velocity.y, 2.4, 0.2);
    g_assert_cmpint(player_of(world).pose, ==, SLIP_POSE_SWIM);

    run_ticks(world, 100, SLIP_INPUT_RIGHT);
    SlipPoint player = center_of(player_of(world)), walker = center_of(only(world, "drill"));
    run_ticks(world, 60, SLIP_INPUT_RIGHT);
    assert_near(center_of(player_of(world)).x - player.x, 4);
    assert_near(center_of(only(world, "drill")).x - walker.x, -2);
}

static void test_each_press_is_a_stroke_and_one_at_the_surface_leaps_out(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILES, .tiles = POOL, .objects = "PlayerStart 39,27.375"});
    g_assert_cmpfloat_with_epsilon(highest_feet(world, "player", 120, SLIP_INPUT_JUMP), 26.5, 0.01);
    assert_near(feet_of(player_of(world)), 28);

    for (int press = 0; press < 12 && center_of(player_of(world)).x < 40; press++) {
        run_ticks(world, 24, SLIP_INPUT_RIGHT);
        run_ticks(world, 1, SLIP_INPUT_RIGHT | SLIP_INPUT_JUMP);
    }
    run_ticks(world, 60, 0);
    assert_near(feet_of(player_of(world)), 20);
}

static void test_water_slows_a_ship(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        TILES, .settings = "Mode=shooter", .tiles = "101 0,0 40x30", .objects = "PlayerStart 9,9"});
    run_ticks(world, 60, SLIP_INPUT_RIGHT);
    assert_near(center_of(player_of(world)).x, 9 + 7);
}

void add_ladder_tests(void)
{
    SLIP_ADD_TEST("/ladders", up_climbs_and_no_key_hangs);
    SLIP_ADD_TEST("/ladders", climb_speed_is_the_players);
    SLIP_ADD_TEST("/ladders", the_top_bears_and_down_takes_hold_there);
    SLIP_ADD_TEST("/ladders", walkers_cross_the_top_and_fall_past_the_rungs);
    SLIP_ADD_TEST("/ladders", jump_lets_go_even_with_up_held);
    SLIP_ADD_TEST("/ladders", stepping_off_the_side_is_a_fall);
    SLIP_ADD_TEST("/ladders", a_ladder_that_stands_on_a_ledge_ends_there);
    SLIP_ADD_TEST("/ladders", a_ladder_on_a_chunk_takes_its_climber_along);
    SLIP_ADD_TEST("/ladders", a_climb_survives_a_rewind_and_an_edit);
    SLIP_ADD_TEST("/ladders", things_sink_slowly_and_move_at_half_pace);
    SLIP_ADD_TEST("/ladders", each_press_is_a_stroke_and_one_at_the_surface_leaps_out);
    SLIP_ADD_TEST("/ladders", water_slows_a_ship);
}
