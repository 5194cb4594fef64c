/* Boat spawners that have Water. */
#include "scene.h"

#include <math.h>

/* Its Water reaches from x = 20 to 50. */
#define RIVER(spawner)                                                                             \
    "Pond 20,26 30x4; ChunkBoat 2,0 8x4 Tag=Boat Active=false Content=true Duplicate=9; "          \
    "BoatSpawner 24,27 Layouts=layouts.xml Spacing=12 Water=1 " spawner

static const char CREW[] = "<BoatLayouts><Layout name='Crew' tag='Boat'>"
                           "<Entity type='coin' x='1' y='-6'/><Entity type='coin' x='7' y='-6'/>"
                           "</Layout></BoatLayouts>";

static Scene river(const char *objects)
{
    return (Scene){.tiles = "# 2,1 8x3", .objects = objects, .layouts = CREW, PINNED_AT(15, 7)};
}

static int riders_due(SlipEntity boat)
{
    return (boat.box.x + 1 >= 20 && boat.box.x + 1 <= 50) +
           (boat.box.x + 7 >= 20 && boat.box.x + 7 <= 50);
}

static void assert_all_afloat(const SlipWorld *world)
{
    int due = 0;
    g_assert_cmpint(count_of(world, "boat"), >=, 3);
    for (int i = 0; i < count_of(world, "boat"); i++) {
        SlipEntity boat = nth_of(world, "boat", i);
        double afloat = MIN(boat.box.x + 8, 50) - MAX(boat.box.x, 20);
        g_assert_cmpfloat(afloat, >, 0);
        assert_near(boat.opacity, afloat / 8);
        due += riders_due(boat);
    }
    /* One may be a tick late in leaving. */
    g_assert_cmpint(count_of(world, "coin") - due, >=, 0);
    g_assert_cmpint(count_of(world, "coin") - due, <=, 1);
    for (int i = 0; i < count_of(world, "coin"); i++)
        g_assert_cmpfloat(fabs(center_of(nth_of(world, "coin", i)).x - 35), <, 15.2);
}

static void test_boats_and_riders_exist_only_between_the_banks(void)
{
    const char *const rivers[] = {RIVER("Speed=-7"), RIVER("Speed=7"), RIVER("Speed=-7 Width=20"),
                                  RIVER("Speed=7 Width=20")};
    for (size_t i = 0; i < G_N_ELEMENTS(rivers); i++) {
        g_autoptr(SlipWorld) world = scene_world(river(rivers[i]));
        for (int tick = 0; tick < 600; tick++) {
            run_ticks(world, 1, 0);
            assert_all_afloat(world);
        }
    }
}

static void test_riders_that_came_on_late_outlast_an_edit(void)
{
    g_autoptr(SlipWorld) run = scene_world(river(RIVER("Speed=-7 Spacing=3")));
    run_ticks(run, 200, 0);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, slip_world_level(run));
    g_assert_cmpint(count_of(world, "coin"), ==, count_of(run, "coin"));
    for (int i = 0; i < count_of(run, "coin"); i++)
        assert_near(nth_of(world, "coin", i).box.x, nth_of(run, "coin", i).box.x);
}

static void test_a_boat_sets_the_player_down_on_the_bank(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = "# 2,1 8x3; # 0,24 20x6",
        .objects = RIVER("Speed=-4; PlayerStart 31,23"),
        .layouts = "<BoatLayouts><Layout name='Empty' tag='Boat'/></BoatLayouts>",
    });
    run_ticks(world, 240, 0);
    g_assert_cmpint(slip_world_status(world).lives, ==, 3);
    g_assert_cmpfloat(player_of(world).box.x, <, 20);
    assert_near(feet_of(player_of(world)), 24);
}

static void test_what_is_left_on_a_boat_falls_when_it_goes(void)
{
    Scene scene = river(RIVER("Speed=-4; crate 31,23; drill 29,23 speed=0"));
    scene.layouts = "<BoatLayouts><Layout name='Empty' tag='Boat'/></BoatLayouts>";
    scene.tiles = "# 2,1 8x3; # 0,28 20x2";
    g_autoptr(SlipWorld) world = scene_world(scene);
    run_ticks(world, 170, 0);
    assert_near(feet_of(only(world, "crate")), 24);
    assert_near(feet_of(only(world, "drill")), 24);
    run_ticks(world, 50, 0);
    assert_near(feet_of(only(world, "crate")), 28);
    assert_near(feet_of(only(world, "drill")), 28);
}

static void test_water_is_part_of_the_levels_hash(void)
{
    g_autoptr(SlipLevel) with = scene_level(river(RIVER("")));
    g_autoptr(SlipLevel) dangling = scene_level(river(RIVER("Water=77")));
    g_autoptr(SlipLevel) without = scene_level(river(RIVER("Water=0")));
    g_assert_cmphex(slip_level_hash(with), !=, slip_level_hash(without));
    g_assert_cmphex(slip_level_hash(dangling), ==, slip_level_hash(without));
}

void add_bank_tests(void)
{
    SLIP_ADD_TEST("/banks", boats_and_riders_exist_only_between_the_banks);
    SLIP_ADD_TEST("/banks", riders_that_came_on_late_outlast_an_edit);
    SLIP_ADD_TEST("/banks", a_boat_sets_the_player_down_on_the_bank);
    SLIP_ADD_TEST("/banks", what_is_left_on_a_boat_falls_when_it_goes);
    SLIP_ADD_TEST("/banks", water_is_part_of_the_levels_hash);
}
