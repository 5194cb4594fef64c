#include "scene.h"

#include <math.h>

#define RAFT_TILES "# 10,15 4x1; "
#define RAFT "Chunk 10,15 4x1 "
#define ON_THE_RAFT "PlayerStart 12,14.375; "

static void assert_chunk_at(SlipWorld *world, double seconds, double x, double y)
{
    run_until(world, seconds);
    assert_near(nth_of(world, "chunk", 0).box.x, x);
    assert_near(nth_of(world, "chunk", 0).box.y, y);
}

static SlipWorld *raft_world(const char *objects)
{
    return scene_world((Scene){.tiles = RAFT_TILES, .objects = objects});
}

static void test_its_tiles_leave_the_map_but_hazards_stay(void)
{
    g_autoptr(SlipLevel) level =
        scene_level((Scene){.tiles = "# 9,15 6x1; ^ 0,16 30x1", .objects = "Chunk 10,15 4x2"});
    g_assert_cmpint(slip_level_collision_at(level, (SlipPoint){10.5, 15.5}), ==,
                    SLIP_COLLISION_NONE);
    g_assert_cmpint(slip_level_collision_at(level, (SlipPoint){10.5, 16.5}), ==,
                    SLIP_COLLISION_HAZARD);
    g_assert_true(slip_level_tile(level, 1, 9, 15) && slip_level_tile(level, 1, 14, 15));
    g_assert_cmpuint(slip_level_tile(level, 1, 13, 15), ==, 0);
    g_assert_cmpuint(slip_level_chunk(level, 0)->tile_count, ==, 4);
}

static void test_layers_names_what_is_cut(void)
{
    g_autoptr(SlipLevel) level = scene_level(
        (Scene){.tiles = RAFT_TILES "^ 0,16 30x1", .objects = "Chunk 10,15 4x2 Layers=water"});
    g_assert_true(slip_level_tile(level, 1, 10, 15) && !slip_level_tile(level, 0, 10, 16));
}

static void test_without_a_path_it_stays_put_and_bears_the_player(void)
{
    g_autoptr(SlipWorld) world = raft_world(ON_THE_RAFT RAFT "Speed=3");
    assert_chunk_at(world, 2, 10, 15);
    g_assert_true(player_of(world).grounded);
    assert_near(feet_of(player_of(world)), 15);
}

static void test_an_inactive_one_is_out_of_the_level(void)
{
    g_autoptr(SlipWorld) world = raft_world(ON_THE_RAFT RAFT "Active=false Content=true");
    run_until(world, 0.5);
    g_assert_cmpint(count_of(world, "chunk"), ==, 0);
    g_assert_cmpfloat(feet_of(player_of(world)), >, 17);
}

static void test_it_goes_there_and_back_on_a_polyline(void)
{
    g_autoptr(SlipWorld) world =
        raft_world(RAFT "Path=2 Speed=2 Pause=1; Path 12,15.5 polyline=0,0/6,0/6,-2");
    assert_chunk_at(world, 1.5, 13, 15);
    assert_near(only(world, "chunk").velocity.x, 2);
    assert_chunk_at(world, 3.5, 16, 14);
    assert_chunk_at(world, 4.9, 16, 13);
    assert_chunk_at(world, 7, 14, 15);
    assert_chunk_at(world, 9.9, 10, 15);
    assert_chunk_at(world, 11.5, 13, 15);
}

static void test_it_goes_round_a_polygon_and_through_tiles(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = RAFT_TILES "# 15,0 1x30",
        .objects = RAFT "Path=2 Speed=1 Pause=0; Path 12,15.5 polygon=0,0/4,0/4,3",
    });
    assert_chunk_at(world, 6, 14, 17);
    assert_chunk_at(world, 9.5, 12, 16.5);
    assert_chunk_at(world, 13, 11, 15);
}

static void test_copies_spread_along_the_path(void)
{
    g_autoptr(SlipWorld) world =
        raft_world(RAFT "Path=2 Duplicate=3 Pause=0; Path 12,15.5 polygon=0,0/4,0/4,3");
    g_assert_cmpint(count_of(world, "chunk"), ==, 3);
    assert_near(nth_of(world, "chunk", 1).box.x, 14);
    assert_near(nth_of(world, "chunk", 2).box.y, 17.4);
}

static void test_one_far_away_keeps_time(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = "# 150,15 4x1",
        .objects = "Chunk 150,15 4x1 Path=2 Speed=2 Pause=0; Path 152,15.5 polyline=0,0/10,0",
        PINNED_AT(0, 0),
    });
    assert_chunk_at(world, 7, 156, 15);
    assert_near(only(world, "chunk").velocity.x, -2);
}

static void test_it_waits_for_its_trigger(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = RAFT_TILES FLOOR,
        .objects =
            RAFT "Path=2 Speed=2; Path 12,15.5 polyline=0,0/9,0; " PLAYER_AT(2) "Trigger "
                                                                                "5,0 1x20 Target=1",
    });
    assert_chunk_at(world, 2, 10, 15);
    command(world, SLIP_ACTION_MOVE, player_of(world), 3, 0);
    run_ticks(world, 61, 0);
    assert_near(only(world, "chunk").box.x, 12);
}

static void assert_carried(SlipWorld *world, const char *rider, const char *carrier)
{
    double along = only(world, rider).box.x - nth_of(world, carrier, 0).box.x;
    double above = feet_of(only(world, rider)) - nth_of(world, carrier, 0).box.y;
    for (int tick = 0; tick < 600; tick++) {
        slip_world_step(world, 0);
        SlipEntity entity = only(world, rider);
        g_assert_true(entity.grounded);
        assert_near(entity.box.x - nth_of(world, carrier, 0).box.x, along);
        assert_near(feet_of(entity) - nth_of(world, carrier, 0).box.y, above);
    }
}

static void test_it_carries_with_no_sliding_or_jitter(void)
{
    static const char *const courses[] = {"7,0", "0,-9", "0,9", "6,-5", "-6,5/3,-8"};
    static const char *const speeds[] = {"0.7", "4", "13"};
    for (size_t i = 0; i < G_N_ELEMENTS(courses) * G_N_ELEMENTS(speeds) * 2; i++) {
        g_autofree char *objects = g_strdup_printf(
            RAFT "Path=2 Pause=0.2 Speed=%s; Path 12,15.5 polyline=0,0/%s; " ON_THE_RAFT,
            speeds[i / 2 % G_N_ELEMENTS(speeds)], courses[i / 2 / G_N_ELEMENTS(speeds)]);
        g_autoptr(SlipWorld) world =
            scene_world((Scene){.tiles = i % 2 ? "= 10,15 4x1" : RAFT_TILES, .objects = objects});
        g_test_message("%s", objects);
        assert_carried(world, "player", "chunk");
    }
}

static void test_it_carries_enemies_too(void)
{
    g_autoptr(SlipWorld) world =
        raft_world(RAFT "Path=2 Speed=3; Path 12,15.5 polyline=0,0/8,-4; drill 12,14.5 Speed=0; ");
    assert_carried(world, "drill", "chunk");
}

static SlipWorld *boat_world(void)
{
    return scene_world((Scene){
        .tiles = "# 2,0 12x2",
        .objects = "ChunkBoat 2,0 12x2 Tag=Boat Active=false Content=true Duplicate=2;"
                   "BoatSpawner 80,22 Speed=-2.7 Spacing=500;" PLAYER_AT(86),
    });
}

static void test_a_boat_carries_the_player(void)
{
    g_autoptr(SlipWorld) world = boat_world();
    assert_carried(world, "player", "boat");
}

static void test_a_jump_on_deck_lands_on_the_same_spot(void)
{
    g_autoptr(SlipWorld) world = boat_world();
    run_ticks(world, 10, 0);
    double along = player_of(world).box.x - only(world, "boat").box.x;
    run_to_event(world, 90, SLIP_INPUT_JUMP, SLIP_EVENT_LAND, "player");
    assert_near(player_of(world).box.x - only(world, "boat").box.x, along);
}

static void test_it_pushes_without_harm(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR "# 10,18 2x2",
        .objects = "Chunk 10,18 2x2 Path=2 Speed=3; Path 11,19 polyline=0,0/9,0;" PLAYER_AT(14),
    });
    g_assert_cmpint(run_counting(world, 120, 0, SLIP_EVENT_HIT, "player"), ==, 0);
    assert_near(player_of(world).box.x, 18);
}

static void assert_crushes(const char *tiles, const char *objects, const char *victim)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = tiles, .objects = objects});
    SlipEvent hit = run_to_event(world, 240, 0, SLIP_EVENT_HIT, victim);
    g_assert_cmpuint(hit.tick, >, 30);
    run_ticks(world, 10, 0);
    g_assert_cmpint(
        slip_level_collision_at(slip_world_level(world), center_of(only(world, victim))), ==,
        SLIP_COLLISION_NONE);
}

static void test_it_crushes_against_floors_ceilings_and_walls(void)
{
    const char *press = FLOOR RAFT_TILES;
    assert_crushes(press, RAFT "Path=2 Speed=3; Path 12,15.5 polyline=0,0/0,5;" PLAYER_AT(12),
                   "player");
    assert_crushes(press,
                   RAFT "Path=2 Speed=3; Path 12,15.5 polyline=0,0/0,5; drill 12,19.5 Speed=0",
                   "drill");
    assert_crushes(RAFT_TILES "# 0,10 30x1",
                   RAFT "Path=2 Speed=3; Path 12,15.5 polyline=0,0/0,-6;" ON_THE_RAFT, "player");
    assert_crushes(FLOOR "# 10,18 2x2; # 17,0 1x20",
                   "Chunk 10,18 2x2 Path=2 Speed=3; Path 11,19 polyline=0,0/9,0;" PLAYER_AT(14),
                   "player");
}

static void test_it_stops_and_crushes_a_ship(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .settings = "Mode=shooter",
        .tiles = RAFT_TILES FLOOR,
        .objects = RAFT "Path=2 Speed=1; Path 12,15.5 polyline=0,0/0,5; PlayerStart 12,19",
    });
    run_ticks(world, 60, SLIP_INPUT_UP);
    assert_near(player_of(world).box.y, 17);
    g_assert_cmpuint(run_to_event(world, 240, 0, SLIP_EVENT_HIT, "ship").tick, ==, 181);
}

void add_chunk_tests(void)
{
    SLIP_ADD_TEST("/chunks", its_tiles_leave_the_map_but_hazards_stay);
    SLIP_ADD_TEST("/chunks", layers_names_what_is_cut);
    SLIP_ADD_TEST("/chunks", without_a_path_it_stays_put_and_bears_the_player);
    SLIP_ADD_TEST("/chunks", an_inactive_one_is_out_of_the_level);
    SLIP_ADD_TEST("/chunks", it_goes_there_and_back_on_a_polyline);
    SLIP_ADD_TEST("/chunks", it_goes_round_a_polygon_and_through_tiles);
    SLIP_ADD_TEST("/chunks", copies_spread_along_the_path);
    SLIP_ADD_TEST("/chunks", one_far_away_keeps_time);
    SLIP_ADD_TEST("/chunks", it_waits_for_its_trigger);
    SLIP_ADD_TEST("/chunks", it_carries_with_no_sliding_or_jitter);
    SLIP_ADD_TEST("/chunks", it_carries_enemies_too);
    SLIP_ADD_TEST("/chunks", a_boat_carries_the_player);
    SLIP_ADD_TEST("/chunks", a_jump_on_deck_lands_on_the_same_spot);
    SLIP_ADD_TEST("/chunks", it_pushes_without_harm);
    SLIP_ADD_TEST("/chunks", it_crushes_against_floors_ceilings_and_walls);
    SLIP_ADD_TEST("/chunks", it_stops_and_crushes_a_ship);
}
