/* Terrain that has a When. */
#include "surfaces.h"

#define ROOM .width = 4, .height = 4, .tiles = "# 0,3 4x1"
#define START "PlayerStart 1.5,2.375;"
#define SHUT(collision) PROPERTIES(PROPERTY(Collision, collision) PROPERTY(When, "shut"))
#define COLUMN                                                                                     \
    "<layer id='101' width='4' height='4'><data encoding='csv'>0,1,0,0,0,1,0,0,0,1,0,0,0,0,0,0"    \
    "</data></layer>"

/* It takes a tick, at whose end the conditions know of it. */
static void set(SlipWorld *world, const char *name, double value)
{
    g_assert_true(slip_world_set_variable(world, name, value));
    slip_world_step(world, 0);
}

static void count_item(const SlipDrawItem *item, void *count)
{
    ++*(int *)count;
}

static int count_drawn(const SlipWorld *world)
{
    int count = 0;
    draw_for_test(world, count_item, &count);
    return count;
}

static void test_a_door_stops_the_player_until_its_condition_fails(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR, .objects = PLAYER_AT(5) "Wall 9,10 1x10 Collision=solid When=1-open"});
    run_ticks(world, 60, SLIP_INPUT_RIGHT);
    assert_near(center_of(player_of(world)).x, 8.625);
    set(world, "open", 1);
    g_assert_cmpint(collision_in(world, 9, 15), ==, SLIP_COLLISION_NONE);
    run_ticks(world, 30, SLIP_INPUT_RIGHT);
    g_assert_cmpfloat(player_of(world).box.x, >, 10);
}

/* The player stands in the lowest of three cells, one above another. */
static void assert_waits(Scene scene, bool waits_whole)
{
    g_autoptr(SlipWorld) run = scene_world(scene);
    int drawn = count_drawn(run);
    g_assert_cmpint(collision_in(run, 1, 0), ==, SLIP_COLLISION_NONE);
    run_ticks(run, 30, 0);
    set(run, "shut", 1);
    run_ticks(run, 30, 0);

    g_autoptr(SlipLevel) reloaded = scene_level(scene);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, reloaded);
    g_assert_cmpint(collision_in(world, 1, 0) == SLIP_COLLISION_NONE, ==, waits_whole);
    g_assert_cmpint(count_drawn(world), ==, drawn + !waits_whole);
    while (player_of(world).box.x < 2) {
        g_assert_cmpint(collision_in(world, 1, 2), ==, SLIP_COLLISION_NONE);
        slip_world_step(world, SLIP_INPUT_RIGHT);
    }
    g_assert_cmpint(collision_in(world, 1, 0), ==, SLIP_COLLISION_SOLID);
    g_assert_cmpint(collision_in(world, 1, 2), ==, SLIP_COLLISION_SOLID);
    g_assert_cmpint(count_drawn(world), >, drawn + !waits_whole);
    g_assert_cmpint(player_of(world).hit_points, ==, 3);
}

static void test_a_tile_object_waits_for_its_place_and_is_not_drawn_till_then(void)
{
    assert_waits((Scene){ROOM, .objects = START,
                         .layers =
                             "<objectgroup id='100'><object id='100' gid='1' x='16' y='48' "
                             "width='16' height='48'>" SHUT("solid") "</object></objectgroup>"},
                 true);
}

static void test_a_layer_in_a_group_waits_tile_by_tile(void)
{
    assert_waits((Scene){ROOM, .objects = START,
                         .layers = "<group id='100'>" SHUT("solid") COLUMN "</group>"},
                 false);
}

static void test_a_chunk_waits_whole_and_is_no_entity_till_then(void)
{
    Scene scene = {.width = 4,
                   .height = 4,
                   .tiles = "# 0,3 4x1; # 1,0 1x3",
                   .objects = START "Chunk 1,0 1x3 When=shut"};
    assert_waits(scene, true);
    g_autoptr(SlipWorld) world = scene_world(scene);
    g_assert_cmpint(count_of(world, "chunk"), ==, 0);
    g_assert_cmpint(count_of(world, "player"), ==, 1);
}

static void test_a_hazard_comes_at_once(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        ROOM, .objects = START, .layers = "<group id='100'>" SHUT("hazard") COLUMN "</group>"});
    run_ticks(world, 30, 0);
    g_assert_cmpint(player_of(world).hit_points, ==, 3);
    g_assert_cmpuint(slip_world_tile(world, 2, 1, 2), ==, 0);
    set(world, "shut", 1);
    run_ticks(world, 1, 0);
    g_assert_cmpint(player_of(world).hit_points, ==, 2);
    g_assert_cmpuint(slip_world_tile(world, 2, 1, 2), ==, 1);
}

static void test_a_walker_falls_when_its_floor_goes(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = FLOOR,
                PINNED_AT(0, 0),
                .objects = "drill 20,9.5; Bridge 0,10 40x1 Collision=one-way When=1-open"});
    run_ticks(world, 60, 0);
    assert_near(feet_of(only(world, "drill")), 10);
    set(world, "open", 1);
    run_ticks(world, 60, 0);
    assert_near(feet_of(only(world, "drill")), 20);
}

static void test_the_condition_is_in_the_levels_hash(void)
{
    static const char *const objects[][2] = {
        {"Wall 9,10 1x10 Collision=solid When=a", "Wall 9,10 1x10 Collision=solid When=1-a"},
        {"Chunk 0,20 2x2 When=a", "Chunk 0,20 2x2 When=1-a"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++) {
        g_autoptr(SlipLevel) first = scene_level((Scene){.tiles = FLOOR, .objects = objects[i][0]});
        g_autoptr(SlipLevel) second =
            scene_level((Scene){.tiles = FLOOR, .objects = objects[i][1]});
        g_assert_cmphex(slip_level_hash(first), !=, slip_level_hash(second));
    }
}

void add_door_tests(void)
{
    SLIP_ADD_TEST("/doors", a_door_stops_the_player_until_its_condition_fails);
    SLIP_ADD_TEST("/doors", a_tile_object_waits_for_its_place_and_is_not_drawn_till_then);
    SLIP_ADD_TEST("/doors", a_layer_in_a_group_waits_tile_by_tile);
    SLIP_ADD_TEST("/doors", a_chunk_waits_whole_and_is_no_entity_till_then);
    SLIP_ADD_TEST("/doors", a_hazard_comes_at_once);
    SLIP_ADD_TEST("/doors", a_walker_falls_when_its_floor_goes);
    SLIP_ADD_TEST("/doors", the_condition_is_in_the_levels_hash);
}
