#include "game/formulas.h"
#include "scene.h"

#include <math.h>

#define HULL_TILES "# 2,1 12x3; "
#define HULL "ChunkBoat 2,0 12x4 Tag=Boat Active=false Content=true Duplicate="
#define SPAWNER "BoatSpawner 44,27 Layouts=layouts.xml "

static const char LAYOUTS[] =
    "<BoatLayouts><Layout name='A' tag='Boat'/><Layout name='B' tag='Boat'/>"
    "<Layout name='C' tag='Boat'/></BoatLayouts>";

static const char RIDERS[] = "<BoatLayouts><Layout name='Crew' tag='Boat'>"
                             "<Entity type='drill' x='2' y='-3.5'/>"
                             "<Entity type='coin' x='6' y='-6'/>"
                             "<Entity type='spinner' x='6' y='-9' radius='1.5'/>"
                             "</Layout></BoatLayouts>";

static SlipWorld *run_case(double view_x, double seconds)
{
    g_autoptr(SlipLevel) level = open_level("tests/cases/boats/level.tmx", 0);
    SlipWorldOptions options = {.pin_view = true, .view = {view_x, 7.5}};
    SlipWorld *world = slip_world_new(level, &options);
    run_until(world, seconds);
    return world;
}

/* "44 Empty, 62 Drills", oldest first. */
static void assert_boats(const SlipWorld *world, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < count_of(world, "boat"); i++) {
        SlipEntity boat = nth_of(world, "boat", i);
        assert_near(boat.box.x, round(boat.box.x));
        g_string_append_printf(found, "%s%ld %s", i > 0 ? ", " : "", lround(boat.box.x),
                               boat.layout);
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void test_riders_start_where_the_layout_puts_them(void)
{
    g_autoptr(SlipWorld) world = run_case(30, 0);
    assert_boats(world, "44 Empty, 62 Drills");
    SlipEntity boat = nth_of(world, "boat", 1);
    g_assert_true(boat.box.y == 23 && boat.box.width == 12 && boat.box.height == 4);

    SlipEntity first = nth_of(world, "drill", 0);
    SlipEntity second = nth_of(world, "drill", 1);
    g_assert_true(center_of(first).x == 64 && center_of(first).y == 23.5 && first.left);
    g_assert_true(center_of(second).x == 71 && center_of(second).y == 22.5 && !second.left);
    g_assert_cmpuint(first.parent.id, ==, boat.handle.id);
    g_assert_cmpuint(first.object_id, ==, 2);
}

static void test_a_boat_keeps_the_layout_it_was_born_with(void)
{
    g_autoptr(SlipWorld) world = run_case(30, 10);
    assert_boats(world, "29 Empty, 47 Drills, 65 Drills");
    SlipPoolInfo drills = pool_of(world, "drill", "boats");
    g_assert_true(drills.size == 10 && drills.live == 4 && drills.peak == 4);
    g_assert_cmpuint(pool_of(world, "drill", "level").peak, ==, 0);
}

static void test_a_boat_met_later_carries_something_else(void)
{
    g_autoptr(SlipWorld) world = run_case(2, 20);
    assert_boats(world, "14 Empty, 32 Empty");
}

static void test_an_hour_brings_no_drift(void)
{
    g_autoptr(SlipWorld) world = run_case(30, 3600);
    assert_boats(world, "26 Drills, 44 Drills, 62 Drills");
    g_assert_true(nth_of(world, "boat", 0).box.x == 26);
    g_assert_cmpint(count_of(world, "drill"), ==, 6);
    for (size_t i = 0; i < slip_world_pool_count(world); i++)
        g_assert_cmpuint(slip_world_pool(world, i).overflows, ==, 0);
}

static void test_exactly_the_boats_on_the_battlefield_exist(void)
{
    static const double speeds[] = {-3.7, -0.5, 0, 2.25};
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        g_autofree char *objects =
            g_strdup_printf(HULL "9; " SPAWNER "Spacing=13.5 Speed=%g", speeds[i]);
        g_autoptr(SlipWorld) world = scene_world((Scene){
            .tiles = HULL_TILES,
            .objects = objects,
            .layouts = LAYOUTS,
            .options = {.pin_view = true, .view = {10, -200}, .view_speed = 3},
        });
        for (int tick = 0; tick < 1500; tick++, slip_world_step(world, 0)) {
            double left = 6 + 3 * (tick / 60.0);
            int expected = 0;
            for (int n = 0; n < 40; n++) {
                double x = 44 + n * 13.5 + speeds[i] * (tick / 60.0);
                expected += x < left + 48 && x + 12 > left;
            }
            g_assert_cmpint(count_of(world, "boat"), ==, expected);
        }
    }
}

static void test_width_decides_when_a_boat_leaves(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = HULL_TILES,
        .objects = HULL "4; " SPAWNER "Spacing=100 Speed=-1 Width=5",
        .layouts = LAYOUTS,
        PINNED_AT(44, 7),
    });
    g_assert_cmpuint(run_to_event(world, 900, 0, SLIP_EVENT_DESPAWN, "boat").tick, ==, 9 * 60);
}

static void test_a_boat_without_a_copy_waits_and_counts_once(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = HULL_TILES,
        .objects = HULL "1; " SPAWNER "Spacing=18 Speed=-2",
        .layouts = LAYOUTS,
        PINNED_AT(30, 7),
    });
    run_until(world, 2);
    assert_boats(world, "40 A");
    g_assert_cmpuint(pool_of(world, "boat", "boats").overflows, ==, 1);

    /* The first leaves, and in the same tick the lowest of the two that wait takes its copy. */
    run_until(world, 15);
    assert_boats(world, "32 A");
    g_assert_cmpuint(pool_of(world, "boat", "boats").overflows, ==, 3);
    g_assert_cmpuint(pool_of(world, "boat", "boats").capacity, ==, 1);
}

static void assert_layouts(const char *ranges, const char *expected)
{
    g_autofree char *objects = g_strconcat(HULL "4; " SPAWNER "Spacing=13 Speed=0;", ranges, NULL);
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = HULL_TILES, .objects = objects, .layouts = LAYOUTS, PINNED_AT(30, 7)});
    assert_boats(world, expected);
}

#define RANGE "BoatLayoutRange "

static void test_the_range_that_holds_a_boat_gives_its_layout(void)
{
    assert_layouts("", "44 A, 57 A, 70 A");
    assert_layouts(RANGE "57,0 13x1 Layout=B;" RANGE "0,0 57x1 Layout=C;" RANGE "70,0 9x1 Layout=A",
                   "44 C, 57 B, 70 A");
    assert_layouts(RANGE "0,0 99x1 Layout=B;" RANGE "50,0 10x1 Layout=c", "44 B, 57 C, 70 B");
    assert_layouts(RANGE "50,0 10x1 Layout=C;" RANGE "0,0 99x1 Layout=B", "44 B, 57 B, 70 B");
    assert_layouts(RANGE "80,0 9x1 Layout=C;" RANGE "0,0 40x1 Layout=B", "44 B, 57 B, 70 C");
}

static void test_a_range_can_belong_to_one_spawner(void)
{
    assert_layouts("BoatSpawner 31,9 Layouts=layouts.xml Spacing=99 Speed=0;" RANGE
                   "0,0 99x1 Layout=B Spawner=3",
                   "44 A, 57 A, 70 A, 31 B");
}

static void test_the_tag_picks_the_hull(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = HULL_TILES "# 20,0 5x2",
        .objects =
            HULL "4; ChunkBoat 20,0 5x2 Tag=Skiff Active=false Content=true Duplicate=2;" SPAWNER
                 "Spacing=18 Speed=0;" RANGE "0,0 50x1 Layout=Big;" RANGE "50,0 50x1 Layout=Small",
        .layouts = "<BoatLayouts><Layout name='Big' tag='boat'/><Layout name='Small' tag='Skiff'/>"
                   "</BoatLayouts>",
        PINNED_AT(30, 7),
    });
    assert_boats(world, "44 Big, 62 Small");
    SlipBox skiff = nth_of(world, "boat", 1).box;
    g_assert_true(skiff.width == 5 && skiff.y == 25 && skiff.height == 2);
    g_assert_cmpfloat(nth_of(world, "boat", 0).box.width, ==, 12);
}

static SlipWorld *crewed_world(const char *tiles)
{
    return scene_world((Scene){
        .tiles = tiles,
        .objects = HULL "4; " SPAWNER "Spacing=200 Speed=-1.3",
        .layouts = RIDERS,
        PINNED_AT(20, 7),
    });
}

static void test_a_drill_heeds_only_its_boat(void)
{
    /* The boat sails through a wall, and along a quay that is level with its deck. */
    g_autoptr(SlipWorld) world = crewed_world(HULL_TILES "# 40,20 1x4; # 0,24 100x1");
    double nearest = 12;
    double farthest = 0;
    for (int tick = 0; tick < 900; tick++) {
        slip_world_step(world, 0);
        SlipEntity drill = only(world, "drill");
        nearest = MIN(nearest, drill.box.x - only(world, "boat").box.x);
        farthest = MAX(farthest, drill.box.x - only(world, "boat").box.x);
        assert_near(feet_of(drill), 24);
    }
    g_assert_true(nearest > -1e-6 && nearest < 0.05 && farthest > 10.95 && farthest < 11 + 1e-6);
}

static void test_riders_move_with_their_boat_and_leave_with_it(void)
{
    g_autoptr(SlipWorld) world = crewed_world(HULL_TILES);
    while (count_of(world, "boat") > 0) {
        double x = only(world, "boat").box.x;
        SlipPoint spinner = center_of(only(world, "spinner"));
        assert_near(center_of(only(world, "coin")).x, x + 6);
        assert_near(hypot(spinner.x - (x + 6), spinner.y - 18), 1.5);
        g_assert_cmpint(count_of(world, "drill"), ==, 1);
        slip_world_step(world, 0);
    }
    g_assert_cmpint(count_of(world, "drill") + count_of(world, "coin"), ==, 0);
    g_assert_cmpuint(pool_of(world, "spinner", "boats").live, ==, 0);
}

static void test_each_spawner_has_its_own_pools(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = HULL_TILES,
        .objects =
            HULL "9; " SPAWNER "Spacing=18; BoatSpawner 44,15 Layouts=layouts.xml Spacing=18",
        .layouts = RIDERS,
        .pools = "{'boats': {'drill': {'size': 1, 'overflow': 'skip'}}}",
        PINNED_AT(30, 7),
    });
    g_assert_cmpint(count_of(world, "boat"), ==, 4);
    g_assert_cmpint(nth_of(world, "drill", 0).pool, !=, nth_of(world, "drill", 1).pool);
    g_assert_cmpint(count_of(world, "drill"), ==, 2);
    g_assert_cmpuint(pool_of(world, "drill", "boats").overflows, ==, 1);
}

static void test_a_boat_is_built_afresh_when_the_player_returns(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = HULL_TILES FLOOR,
        .objects = PLAYER_AT(30) HULL "4; " SPAWNER "Spacing=900 Speed=0",
        .layouts = RIDERS,
    });
    destroy_all(world, SLIP_CATEGORY_ENEMY);
    command(world, SLIP_ACTION_MOVE, player_of(world), 100, 0);
    run_ticks(world, 60, 0);
    g_assert_cmpint(count_of(world, "boat"), ==, 0);
    command(world, SLIP_ACTION_MOVE, player_of(world), -100, 0);
    run_ticks(world, 60, 0);
    g_assert_cmpint(count_of(world, "drill"), ==, 1);
}

static void test_a_moving_boat_trails_a_wake(void)
{
    g_autoptr(SlipWorld) world = crewed_world(HULL_TILES);
    SlipEvent wake = run_to_event(world, 60, 0, SLIP_EVENT_SPAWN, "wake");
    assert_near(wake.place.x, only(world, "boat").box.x + 12);
    run_until(world, 10);
    g_assert_cmpint(count_of(world, "wake"), ==, 3);
    g_assert_cmpfloat(center_of(nth_of(world, "wake", 0)).x, >, only(world, "boat").box.x + 12.5);
}

static void test_a_triggered_spawner_lies_moored(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = HULL_TILES FLOOR,
        .objects =
            PLAYER_AT(30) HULL "4; " SPAWNER "Spacing=90 Speed=-1; Trigger 33,0 1x20 Target=3",
        .layouts = LAYOUTS,
    });
    run_until(world, 2);
    assert_boats(world, "44 A");
    command(world, SLIP_ACTION_MOVE, player_of(world), 3, 0);
    run_ticks(world, 121, 0);
    assert_boats(world, "42 A");
}

static void test_the_formula_places_boats_that_do_not_exist(void)
{
    g_autoptr(SlipLevel) level = open_level("tests/cases/boats/level.tmx", 0);
    const SlipPlaced *spawner = slip_design_find(slip_level_design(level), 2);
    assert_near(slip_boat_x(spawner, 7, 10), 44 + 7 * 18 - 15);
    SlipBoatNumbers numbers = slip_boats_between(spawner, 56, 98, 0);
    g_assert_true(numbers.first == 1 && numbers.last == 2);
    g_assert_cmpstr(slip_boat_range_at(spawner, 50)->fields.range.layout, ==, "Drills");
}

void add_boat_tests(void)
{
    SLIP_ADD_TEST("/boats", riders_start_where_the_layout_puts_them);
    SLIP_ADD_TEST("/boats", a_boat_keeps_the_layout_it_was_born_with);
    SLIP_ADD_TEST("/boats", a_boat_met_later_carries_something_else);
    SLIP_ADD_TEST("/boats", an_hour_brings_no_drift);
    SLIP_ADD_TEST("/boats", exactly_the_boats_on_the_battlefield_exist);
    SLIP_ADD_TEST("/boats", width_decides_when_a_boat_leaves);
    SLIP_ADD_TEST("/boats", a_boat_without_a_copy_waits_and_counts_once);
    SLIP_ADD_TEST("/boats", the_range_that_holds_a_boat_gives_its_layout);
    SLIP_ADD_TEST("/boats", a_range_can_belong_to_one_spawner);
    SLIP_ADD_TEST("/boats", the_tag_picks_the_hull);
    SLIP_ADD_TEST("/boats", a_drill_heeds_only_its_boat);
    SLIP_ADD_TEST("/boats", riders_move_with_their_boat_and_leave_with_it);
    SLIP_ADD_TEST("/boats", each_spawner_has_its_own_pools);
    SLIP_ADD_TEST("/boats", a_boat_is_built_afresh_when_the_player_returns);
    SLIP_ADD_TEST("/boats", a_moving_boat_trails_a_wake);
    SLIP_ADD_TEST("/boats", a_triggered_spawner_lies_moored);
    SLIP_ADD_TEST("/boats", the_formula_places_boats_that_do_not_exist);
}
