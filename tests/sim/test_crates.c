/* Crates, as they are seen from the side. */
#include "scene.h"

#include "sim/draw/drawing.h"

#include <math.h>

#define BOATS                                                                                      \
    "ChunkBoat 2,0 12x4 Tag=Boat Active=false Content=true Duplicate=8; "                          \
    "BoatSpawner 20,23 Layouts=layouts.xml Spacing=400 "
#define HULL_TILES "# 2,1 12x3; "
#define LAYOUT(riders) "<BoatLayouts><Layout name='A' tag='Boat'>" riders "</Layout></BoatLayouts>"

static SlipBox crate_box(const SlipWorld *world, int index)
{
    return nth_of(world, "crate", index).box;
}

static void test_it_falls_and_bears_crates_enemies_and_the_player(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = FLOOR,
                .objects = "crate 10.5,12; crate 10.5,15; PlayerStart 10.5,9; crate 20.5,19.5; "
                           "drill 20.5,15"});
    run_ticks(world, 120, 0);
    assert_near(crate_box(world, 0).y, 18);
    assert_near(crate_box(world, 1).y, 19);
    assert_near(feet_of(player_of(world)), 18);
    assert_near(feet_of(only(world, "drill")), 19);
    g_assert_true(player_of(world).grounded);
    g_assert_cmpint(slip_world_status(world).hit_points, ==, 3);
}

static void test_it_is_pushed_smoothly_with_its_load_up_to_a_wall(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR "# 25,15 1x5", .objects = PLAYER_AT(8) "crate 10.5,18.5; crate 10.6,19.5"});
    run_ticks(world, 30, SLIP_INPUT_RIGHT);
    for (int tick = 0; tick < 60; tick++) {
        double before = crate_box(world, 1).x;
        slip_world_step(world, SLIP_INPUT_RIGHT);
        assert_near(crate_box(world, 1).x - before, 4.0 / 60);
        g_assert_cmpint(player_of(world).pose, ==, SLIP_POSE_WALK);
    }
    g_assert_cmpfloat_with_epsilon(crate_box(world, 0).x, crate_box(world, 1).x, 0.2);
    run_ticks(world, 200, SLIP_INPUT_RIGHT);
    assert_near(crate_box(world, 1).x, 24);
    assert_near(crate_box(world, 0).y, 18);
}

static void test_one_crate_stops_another_and_so_does_the_side_of_the_map(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR, .objects = PLAYER_AT(8) "crate 10.5,19.5; crate 13.5,19.5; crate 5,19.5"});
    run_ticks(world, 120, SLIP_INPUT_RIGHT);
    assert_near(crate_box(world, 0).x, 12);
    assert_near(crate_box(world, 1).x, 13);
    run_ticks(world, 200, SLIP_INPUT_LEFT);
    assert_near(crate_box(world, 2).x, 0);
}

static void test_it_goes_over_a_hill(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR "/ 14,19; # 15,19 3x1; \\ 18,19",
                            .objects = PLAYER_AT(8) "crate 10.5,19.5"});
    run_ticks(world, 240, SLIP_INPUT_RIGHT);
    g_assert_cmpfloat(crate_box(world, 0).x, >, 22);
    assert_near(crate_box(world, 0).y, 19);
}

static void test_it_fills_a_hole_of_its_own_size(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = "# 0,20 15x1; # 16,20 40x1; # 0,21 60x1",
                            .objects = PLAYER_AT(8) "crate 10.53,19.5"});
    run_ticks(world, 180, SLIP_INPUT_RIGHT);
    assert_near(crate_box(world, 0).x, 15);
    assert_near(crate_box(world, 0).y, 20);
    g_assert_cmpfloat(player_of(world).box.x, >, 17);
}

static void test_it_stops_shots_and_turns_walkers(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = FLOOR, .objects = PLAYER_AT(8) "crate 12.5,19.5; drill 16,19.5"});
    run_ticks(world, 180, SLIP_INPUT_FIRE);
    g_assert_false(only(world, "drill").left);
    g_assert_cmpfloat(only(world, "drill").box.x, >, 13);
    assert_near(crate_box(world, 0).x, 12);
}

static void test_it_crushes_an_enemy_but_waits_on_the_players_head(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR, .objects = PLAYER_AT(8) "crate 8,10; crate 20,10; drill 20,19.5 speed=0"});
    run_ticks(world, 120, 0);
    g_assert_cmpint(count_of(world, "drill"), ==, 0);
    assert_near(crate_box(world, 0).y, 17.75);
    run_ticks(world, 60, SLIP_INPUT_LEFT);
    assert_near(crate_box(world, 0).y, 19);
    g_assert_cmpint(slip_world_status(world).hit_points, ==, 3);
}

static void test_a_stack_rides_a_lift_in_view_and_out(void)
{
    static const char *const objects[] = {
        "Chunk 10,15 4x1 Path=2; Path 12,15.5 polyline=0,0/4,-3; crate 12,13.5; crate 12,14.5; "
        "PlayerStart 12,12.375",
        "Chunk 10,15 4x1 Path=2; Path 12,15.5 polyline=0,0/4,-3; crate 12,13.5; crate 12,14.5; "
        "PlayerStart 150,19.375",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++) {
        g_autoptr(SlipWorld) world =
            scene_world((Scene){.tiles = FLOOR "# 10,15 4x1", .objects = objects[i]});
        for (int tick = 0; tick < 400; tick++) {
            slip_world_step(world, 0);
            SlipBox lift = only(world, "chunk").box;
            assert_near(crate_box(world, 0).x, lift.x + 1.5);
            assert_near(crate_box(world, 0).y, lift.y - 2);
            assert_near(crate_box(world, 1).y, lift.y - 1);
            assert_near(feet_of(player_of(world)), i == 0 ? lift.y - 2 : 20);
        }
    }
}

static void test_it_is_still_on_its_boat_when_that_comes_back_into_view(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = HULL_TILES "# 0,10 200x1",
        .objects = BOATS "Speed=1; crate 25,19.5; PlayerStart 25,9.375",
        .layouts = LAYOUT(""),
    });
    run_ticks(world, 420, SLIP_INPUT_RIGHT);
    g_assert_cmpint(count_of(world, "boat"), ==, 0);
    run_ticks(world, 360, SLIP_INPUT_LEFT);
    assert_near(crate_box(world, 0).x, only(world, "boat").box.x + 4.5);
    assert_near(crate_box(world, 0).y, 19);
}

static void test_a_rider_can_be_pushed_ashore(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = HULL_TILES "# 32,20 168x1",
        .objects = BOATS "Speed=0; " PLAYER_AT(24),
        .layouts =
            LAYOUT("<Entity type='crate' x='7' y='-3.5'/><Entity type='coin' x='1' y='-9'/>"),
    });
    run_ticks(world, 900, SLIP_INPUT_RIGHT);
    g_assert_cmpint(count_of(world, "boat") + count_of(world, "coin"), ==, 0);
    g_assert_cmpfloat(crate_box(world, 0).x, >, 80);
    assert_near(crate_box(world, 0).y, 19);
}

static void test_it_stays_where_it_was_left_until_a_death(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = FLOOR,
                .objects = PLAYER_AT(12) "crate 10.5,19.5; Spawner 3,19.5 Entity=crate Count=1"});
    run_ticks(world, 60, SLIP_INPUT_LEFT);
    SlipEntity pushed = nth_of(world, "crate", 0);
    g_assert_cmpfloat(pushed.box.x, <, 8);
    run_ticks(world, 900, SLIP_INPUT_RIGHT);
    g_assert_false(is_in_view(world, pushed));
    assert_near(entity_of(world, pushed.handle).box.x, pushed.box.x);

    command(world, SLIP_ACTION_DESTROY, player_of(world), 0, 0);
    run_ticks(world, 120, 0);
    g_assert_cmpint(count_of(world, "crate"), ==, 2);
    assert_near(crate_box(world, 0).x, 10);
    assert_near(crate_box(world, 1).x, 2.5);
}

static void test_one_that_is_lost_in_a_pit_is_back_after_a_death(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = "# 0,20 15x1", .objects = PLAYER_AT(8) "crate 10.5,19.5"});
    run_to_event(world, 300, SLIP_INPUT_RIGHT, SLIP_EVENT_DESPAWN, "crate");
    run_ticks(world, 90, 0);
    g_assert_cmpint(slip_world_status(world).lives, ==, 2);
    assert_near(crate_box(world, 0).x, 10);
}

static void test_it_stays_where_it_was_pushed_through_a_live_edit(void)
{
    Scene scene = {.tiles = FLOOR, .objects = PLAYER_AT(8) "crate 10.5,19.5"};
    g_autoptr(SlipWorld) run = scene_world(scene);
    run_ticks(run, 60, SLIP_INPUT_RIGHT);
    scene.tiles = FLOOR "# 3,3";
    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, edited);
    run_ticks(run, 30, SLIP_INPUT_RIGHT);
    run_ticks(world, 30, SLIP_INPUT_RIGHT);
    g_assert_cmpfloat(crate_box(world, 0).x, ==, crate_box(run, 0).x);
}

static void test_a_belt_on_a_boat_carries_it_into_a_hole(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = "# 2,2 12x2; # 10,1 4x1",
        .layers = SHAPES("solid", "<object id='100' x='32' y='16' width='112' height='16'>"
                                  "<properties><property name='Conveyor' value='2.1'/></properties>"
                                  "</object>"),
        .objects = BOATS "Speed=1; crate 23,19.5",
        .layouts = LAYOUT(""),
        PINNED_AT(0, 0),
    });
    run_until(world, 1);
    g_assert_cmpfloat_with_epsilon(crate_box(world, 0).x, 22.5 + 1 + 2.1, 0.04);
    run_until(world, 4);
    assert_near(crate_box(world, 0).x, only(world, "boat").box.x + 7);
    assert_near(crate_box(world, 0).y, 20);
}

static void test_one_that_is_left_on_a_plate_holds_it_from_afar(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(12) "crate 10.5,19.5; coin 100,19.5 When=open; "
                                 "Trigger 6,19.5 2x0.5 By=crate OnEnter=open=1 OnExit=open=0"});
    run_ticks(world, 60, SLIP_INPUT_LEFT);
    run_to_event(world, 900, SLIP_INPUT_RIGHT, SLIP_EVENT_COLLECT, "coin");
}

static void test_one_with_a_condition_waits_until_its_place_is_free(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR, .objects = PLAYER_AT(10) "crate 10,19.5 When=time>1"});
    run_until(world, 2);
    g_assert_cmpint(count_of(world, "crate"), ==, 0);
    run_ticks(world, 20, SLIP_INPUT_RIGHT);
    assert_near(crate_box(world, 0).x, 9.5);
    assert_near(crate_box(world, 0).y, 19);
}

static void test_a_wanderer_gets_no_crate_into_a_wall_or_into_another(void)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){
        .width = 24,
        .tiles = "# 0,21 24x1; # 0,20 6x1; # 7,20 17x1; / 15,19; # 16,19; \\ 17,19; = 9,17 4x1",
        .objects = "player 9,19 airJumps=1 dash=4 wallJump=true; crate 11,19.5; crate 11.3,18.5; "
                   "crate 10.5,16.5; crate 3,19.5; crate 20,19.5; crate 13,10"});
    for (uint32_t seed = 0; seed < 8; seed++) {
        g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
        for (uint32_t tick = 0; tick < 1500; tick++) {
            uint32_t bits = (seed * 977 + tick / 21) * 2654435761U;
            slip_world_step(world, (bits >> 13 & 1 ? SLIP_INPUT_LEFT : SLIP_INPUT_RIGHT) |
                                       (bits >> 20 & (SLIP_INPUT_JUMP | SLIP_INPUT_DASH)));
            for (size_t i = 0; i < slip_world_entity_count(world); i++) {
                SlipEntity entity = slip_world_entity(world, i);
                assert_clear_of_walls(world, entity);
                for (size_t j = 0; j < i; j++)
                    g_assert_false(slip_boxes_overlap(slip_box_with_margin(entity.box, -0.01),
                                                      slip_world_entity(world, j).box));
            }
        }
        g_assert_cmpint(count_of(world, "crate"), ==, 6);
    }
}

void add_crate_tests(void)
{
    SLIP_ADD_TEST("/crates", it_falls_and_bears_crates_enemies_and_the_player);
    SLIP_ADD_TEST("/crates", it_is_pushed_smoothly_with_its_load_up_to_a_wall);
    SLIP_ADD_TEST("/crates", one_crate_stops_another_and_so_does_the_side_of_the_map);
    SLIP_ADD_TEST("/crates", it_goes_over_a_hill);
    SLIP_ADD_TEST("/crates", it_fills_a_hole_of_its_own_size);
    SLIP_ADD_TEST("/crates", it_stops_shots_and_turns_walkers);
    SLIP_ADD_TEST("/crates", it_crushes_an_enemy_but_waits_on_the_players_head);
    SLIP_ADD_TEST("/crates", a_stack_rides_a_lift_in_view_and_out);
    SLIP_ADD_TEST("/crates", it_is_still_on_its_boat_when_that_comes_back_into_view);
    SLIP_ADD_TEST("/crates", a_rider_can_be_pushed_ashore);
    SLIP_ADD_TEST("/crates", a_wanderer_gets_no_crate_into_a_wall_or_into_another);
    SLIP_ADD_TEST("/crates", one_that_is_left_on_a_plate_holds_it_from_afar);
    SLIP_ADD_TEST("/crates", one_with_a_condition_waits_until_its_place_is_free);
    SLIP_ADD_TEST("/crates", a_belt_on_a_boat_carries_it_into_a_hole);
    SLIP_ADD_TEST("/crates", it_stays_where_it_was_left_until_a_death);
    SLIP_ADD_TEST("/crates", one_that_is_lost_in_a_pit_is_back_after_a_death);
    SLIP_ADD_TEST("/crates", it_stays_where_it_was_pushed_through_a_live_edit);
}
