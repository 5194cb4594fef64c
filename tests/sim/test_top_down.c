/* The top-down mode: its explorer, and what other things do there. */
#include "scene.h"

#include <math.h>

#define TOP_DOWN .width = 60, .height = 60, .settings = "Mode=top-down"

#define LEFT SLIP_INPUT_LEFT
#define RIGHT SLIP_INPUT_RIGHT
#define UP SLIP_INPUT_UP
#define DOWN SLIP_INPUT_DOWN

static const struct {
    SlipInput keys;
    SlipPoint way;
} WAYS[] = {
    {RIGHT, {1, 0}}, {RIGHT | DOWN, {1, 1}}, {DOWN, {0, 1}}, {LEFT | DOWN, {-1, 1}},
    {LEFT, {-1, 0}}, {LEFT | UP, {-1, -1}},  {UP, {0, -1}},  {RIGHT | UP, {1, -1}},
};

static SlipPoint walk(SlipWorld *world, int ticks, SlipInput keys)
{
    for (int tick = 0; tick < ticks; tick++) {
        slip_world_step(world, keys);
        assert_clear_of_walls(world, player_of(world));
    }
    return center_of(player_of(world));
}

static void test_it_walks_eight_ways_at_one_speed_and_fires_the_way_it_faces(void)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){TOP_DOWN, .objects = "PlayerStart 30,30"});
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
        SlipPoint way = WAYS[i].way;
        double length = hypot(way.x, way.y);
        SlipPoint from = walk(world, 10, WAYS[i].keys);
        SlipPoint to = walk(world, 60, WAYS[i].keys);
        assert_near(to.x - from.x, 7 * way.x / length);
        assert_near(to.y - from.y, 7 * way.y / length);

        SlipPoint stopped = walk(world, 5, 0);
        assert_near(walk(world, 30, 0).y, stopped.y);
        slip_world_step(world, SLIP_INPUT_FIRE);
        assert_near(only(world, "bullet").velocity.x, 30 * way.x / length);
        assert_near(only(world, "bullet").velocity.y, 30 * way.y / length);
        g_assert_cmpstr(player_of(world).type, ==, "explorer");
    }
}

static void test_every_edge_of_the_map_is_a_wall(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){TOP_DOWN, .objects = "PlayerStart 50,30"});
    SlipPoint corner = walk(world, 500, RIGHT | DOWN);
    assert_near(corner.x, 59.625);
    assert_near(corner.y, 59.625);
    corner = walk(world, 800, LEFT | UP);
    assert_near(corner.x, 0.375);
    assert_near(corner.y, 0.375);
    g_assert_cmpint(slip_world_status(world).lives, ==, 3);
}

static void test_the_view_follows_both_ways(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){TOP_DOWN, .objects = "PlayerStart 22,15"});
    walk(world, 150, RIGHT | DOWN);
    SlipPoint player = walk(world, 120, 0);
    SlipBox view = slip_world_view(world);
    assert_near(view.x + view.width / 2, player.x);
    assert_near(view.y + view.height / 2, player.y);
}

static void test_it_slides_along_a_wall_with_no_catch_at_the_seams(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){TOP_DOWN, .tiles = "# 0,20 60x1; = 15,0 1x20", .objects = "PlayerStart 5,19.625"});
    SlipPoint from = walk(world, 10, RIGHT | DOWN);
    SlipPoint to = walk(world, 240, RIGHT | DOWN);
    assert_near(to.x - from.x, 4 * 7 / sqrt(2));
    assert_near(to.y, 19.625);
}

static void test_it_slides_along_slanted_walls(void)
{
    /* A diamond of a room, and a slant that is made of tiles. */
    Scene room = {TOP_DOWN, .objects = "PlayerStart 30,27",
                  .layers = SHAPES("solid", "<object id='100' x='480' y='320'><polyline "
                                            "points='0,0 80,160 0,320 -80,160 0,0'/></object>")};
    g_autoptr(SlipWorld) world = scene_world(room);
    SlipPoint end = walk(world, 600, RIGHT);
    g_assert_cmpfloat_with_epsilon(end.y, 30, 0.01);
    g_assert_cmpfloat_with_epsilon(end.x, 35 - 0.375 * 1.5, 0.01);
    end = walk(world, 600, UP);
    g_assert_cmpfloat_with_epsilon(end.x, 30, 0.01);

    g_autoptr(SlipWorld) tiled = scene_world(
        (Scene){TOP_DOWN, .objects = "PlayerStart 5,19.5",
                .tiles = "/ 10,19; / 11,18; / 12,17; / 13,16; # 11,19 3x1; # 12,18 2x1; # 13,17"});
    end = walk(tiled, 180, RIGHT);
    g_assert_true(end.y <= 16 - 0.375 && end.y > 15.5);
    g_assert_cmpfloat(end.x, >, 15);
}

static void test_it_slips_into_a_doorway_that_its_middle_is_in(void)
{
    g_autoptr(SlipLevel) level = scene_level(
        (Scene){TOP_DOWN, .tiles = "# 20,0 1x20; # 20,21 1x20; # 0,10 10x1; # 11,10 9x1"});
    for (int i = -3; i <= 13; i++) {
        double across = i / 10.0;
        bool fits = i >= 0 && i <= 10;
        SlipWorldOptions east = {.has_start = true, .start = {18, 20 + across}};
        g_autoptr(SlipWorld) world = slip_world_new(level, &east);
        g_assert_cmpint(walk(world, 60, RIGHT).x > 22, ==, fits);

        SlipWorldOptions north = {.has_start = true, .start = {10 + across, 13}};
        g_autoptr(SlipWorld) other = slip_world_new(level, &north);
        g_assert_cmpint(walk(other, 60, UP).y < 9, ==, fits);
    }
}

static void test_a_wanderer_never_gets_into_a_wall(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .width = 12,
        .height = 12,
        .settings = "Mode=top-down",
        .tiles = "# 2,2; / 4,3; \\ 5,3; c 8,2; # 8,8 2x1; h 2,6",
        .objects = "PlayerStart 6,6; crate 7.5,5.5; crate 4.5,6.5",
        .layers = SHAPES("solid", "<object id='100' x='40' y='130' width='50' height='30' "
                                  "rotation='20'><ellipse/></object>"),
    });
    for (uint32_t tick = 0; tick < 6000; tick++) {
        walk(world, 1, WAYS[(tick / 17 * 2654435761U >> 20) % G_N_ELEMENTS(WAYS)].keys);
        assert_clear_of_walls(world, nth_of(world, "crate", 0));
        assert_clear_of_walls(world, nth_of(world, "crate", 1));
    }
}

static void test_a_walker_patrols_and_nothing_falls(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){TOP_DOWN, .tiles = "# 10,0 1x30",
                .objects = "PlayerStart 20,5; drill 5,10; crate 15,10; hopper 5,13; chaser 5,16"});
    double least = 5, most = 5, hopped = 5;
    for (int tick = 0; tick < 600; tick++) {
        slip_world_step(world, 0);
        least = MIN(least, center_of(only(world, "drill")).x);
        most = MAX(most, center_of(only(world, "drill")).x);
        hopped = MAX(hopped, center_of(only(world, "hopper")).x);
    }
    g_assert_true(least >= 0.5 && least < 0.6 && most <= 9.5 && most > 9.4);
    g_assert_true(hopped <= 9.5 && hopped > 9.4);
    assert_near(center_of(only(world, "drill")).y, 10);
    assert_near(center_of(only(world, "crate")).y, 10);
    assert_near(center_of(only(world, "hopper")).y, 13);
    assert_near(center_of(only(world, "chaser")).y, 16);
}

static void test_a_crate_is_pushed_four_ways_up_to_a_wall(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i += 2) {
        SlipPoint way = WAYS[i].way;
        g_autoptr(SlipWorld) world = scene_world((Scene){
            .width = 11,
            .height = 11,
            .settings = "Mode=top-down",
            .tiles = "# 0,5; # 5,0",
            .objects = "crate 5.5,5.5",
            .options = {.has_start = true, .start = {5.5 - 2 * way.x, 5.5 - 2 * way.y}},
        });
        walk(world, 180, WAYS[i].keys);
        double room = way.x + way.y > 0 ? 5 : 4;
        assert_near(center_of(only(world, "crate")).x, 5.5 + room * way.x);
        assert_near(center_of(only(world, "crate")).y, 5.5 + room * way.y);
    }
}

static void test_a_crate_slips_into_a_doorway_as_wide_as_itself(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TOP_DOWN, .tiles = "# 20,0 1x20; # 20,21 1x20",
                            .objects = "PlayerStart 15,20.85; crate 17,20.85"});
    walk(world, 180, RIGHT);
    g_assert_cmpfloat(only(world, "crate").box.x, >, 22);
    assert_near(only(world, "crate").box.y, 20);
}

void add_top_down_tests(void)
{
    SLIP_ADD_TEST("/top-down", it_walks_eight_ways_at_one_speed_and_fires_the_way_it_faces);
    SLIP_ADD_TEST("/top-down", every_edge_of_the_map_is_a_wall);
    SLIP_ADD_TEST("/top-down", the_view_follows_both_ways);
    SLIP_ADD_TEST("/top-down", it_slides_along_a_wall_with_no_catch_at_the_seams);
    SLIP_ADD_TEST("/top-down", it_slides_along_slanted_walls);
    SLIP_ADD_TEST("/top-down", it_slips_into_a_doorway_that_its_middle_is_in);
    SLIP_ADD_TEST("/top-down", a_wanderer_never_gets_into_a_wall);
    SLIP_ADD_TEST("/top-down", a_walker_patrols_and_nothing_falls);
    SLIP_ADD_TEST("/top-down", a_crate_is_pushed_four_ways_up_to_a_wall);
    SLIP_ADD_TEST("/top-down", a_crate_slips_into_a_doorway_as_wide_as_itself);
}
