/* Friction, Conveyor, Bounce and Damage, and where they are read from. */
#include "surfaces.h"

#include "game/classes.h"
#include "sim/plan/surface.h"

static void test_the_plain_surface_is_the_tables_default(void)
{
    SlipSurface surface;
    slip_record_init(&slip_collision_schema, &surface);
    g_assert_true(slip_surfaces_equal(&surface, &SLIP_PLAIN_SURFACE));
}

static void test_friction_multiplies_acceleration(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        TILE_100(PROPERTY(Friction, "0.1")), .tiles = "100 0,20 200x1", .objects = PLAYER_AT(5)});
    run_ticks(world, 1, 0);
    run_ticks(world, 20, SLIP_INPUT_RIGHT);
    assert_near(player_of(world).velocity.x, 3);
    run_ticks(world, 10, 0);
    assert_near(player_of(world).velocity.x, 1.5);
}

static void test_a_conveyor_carries_what_stands_on_it_up_to_a_wall(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILE_100(PROPERTY(Conveyor, "-3")), .tiles = "100 0,20 200x1; # 4,19",
                            .objects = PLAYER_AT(10) "drill 25,19.5 Speed=1"});
    run_ticks(world, 30, 0);
    double player = center_of(player_of(world)).x, walker = center_of(only(world, "drill")).x;
    run_ticks(world, 60, 0);
    assert_near(center_of(player_of(world)).x - player, -3);
    assert_near(center_of(only(world, "drill")).x - walker, -4);
    run_ticks(world, 60, 0);
    assert_near(player_of(world).box.x, 5);
}

static void test_a_jump_on_a_conveyor_keeps_its_speed(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        TILE_100(PROPERTY(Conveyor, "3")), .tiles = "100 0,20 200x1", .objects = PLAYER_AT(10)});
    run_ticks(world, 1, 0);
    run_ticks(world, 60, SLIP_INPUT_JUMP);
    assert_near(center_of(player_of(world)).x, 13);
}

static void test_a_conveyor_on_a_chunk_adds_to_its_speed(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){TILE_100(PROPERTY(Conveyor, "3")), .tiles = "100 8,20 10x1",
                .objects = "Path 13,20 polyline=0,0/40,0; Chunk 8,20 10x1 Path=1;" PLAYER_AT(10)});
    run_ticks(world, 2, 0);
    double start = center_of(player_of(world)).x;
    run_ticks(world, 60, 0);
    assert_near(center_of(player_of(world)).x - start, 5);
}

static void test_a_conveyor_keeps_its_load_on_a_slope(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "PlayerStart 2,8",
        .layers =
            SHAPES("solid", "<object id='100' y='160'>" PROPERTIES(PROPERTY(
                                Conveyor, "9")) "<polygon points='0,0 300,250 0,250'/></object>")});
    run_to_event(world, 60, 0, SLIP_EVENT_LAND, "player");
    for (int tick = 0; tick < 60; tick++) {
        slip_world_step(world, 0);
        g_assert_true(player_of(world).grounded);
    }
    assert_near(center_of(player_of(world)).x, 11);
}

static void test_bounce_throws_exactly_so_high_whatever_is_held(void)
{
    static const SlipInput keys[] = {0, SLIP_INPUT_JUMP, SLIP_INPUT_DOWN};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(SlipWorld) world =
            scene_world((Scene){TILE_100(PROPERTY(Bounce, "6.3")), .tiles = "100 0,20 200x1",
                                .objects = "PlayerStart 5,17"});
        assert_near(highest_feet(world, "player", 200, keys[i]), 13.7);

        double highest = INFINITY;
        for (int tick = 0; tick < 200; tick++)
            highest = fmin(highest, highest_feet(world, "player", 1, tick % 2 ? keys[i] : 0));
        assert_near(highest, 13.7);
    }
}

static void test_bounce_throws_what_steps_on_it(void)
{
    Scene scene = {TILE_100(PROPERTY(Bounce, "2")), .tiles = FLOOR "100 8,20; 100 22,20",
                   .objects = PLAYER_AT(5) "drill 25,19.5"};
    g_autoptr(SlipWorld) world = scene_world(scene);
    assert_near(highest_feet(world, "player", 60, SLIP_INPUT_RIGHT), 18);
    assert_near(highest_feet(world, "drill", 90, 0), 18);
}

static void test_bounce_is_as_high_under_water(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){TILE_100(PROPERTY(Bounce, "5")), .tiles = "100 0,20 200x1", .objects = PLAYER_AT(5),
                .layers = SHAPES("water", "<object id='100' width='320' height='320'/>")});
    assert_near(highest_feet(world, "player", 200, 0), 15);
}

static void test_the_worst_hazard_takes_its_damage(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILE_100(PROPERTY(Collision, "hazard") PROPERTY(Damage, "2")),
                            .tiles = FLOOR "^ 4,19; 100 5,19", .objects = PLAYER_AT(5)});
    run_ticks(world, 5, 0);
    g_assert_cmpint(player_of(world).hit_points, ==, 1);
}

static SlipSurface surface_in(const SlipWorld *world, double x, double y)
{
    return slip_world_surface_at(world, (SlipPoint){x, y});
}

static void test_the_nearest_value_wins(void)
{
    // clang-format off
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .width = 3, .height = 1,
        .tilesets = TILESET_OF(
            TILE_WITH(1, PROPERTY(Friction, "0.3") PROPERTY(Bounce, "high"))
            "<tile id='2'><objectgroup><object id='1' width='16' height='8'>"
            PROPERTIES(PROPERTY(Bounce, "9")) "</object><object id='2' y='8' width='16' height='8'/>"
            "</objectgroup></tile>"),
        .layers = "<group id='100'>"
            PROPERTIES(PROPERTY(Collision, "solid") PROPERTY(Friction, "0.1") PROPERTY(Bounce, "1"))
            "<layer id='101' width='3' height='1'>" PROPERTIES(PROPERTY(Bounce, "2"))
            "<data encoding='csv'>100,101,102</data></layer>"
            "<objectgroup id='102'><object id='100' gid='101' x='80' y='16' width='16' height='16'>"
            PROPERTIES(PROPERTY(Conveyor, "4")) "</object></objectgroup></group>"});
    // clang-format on
    assert_near(surface_in(world, 0.5, 0.5).friction, 0.1);
    assert_near(surface_in(world, 0.5, 0.5).bounce, 2);
    assert_near(surface_in(world, 1.5, 0.5).friction, 0.3);
    assert_near(surface_in(world, 1.5, 0.5).bounce, 2);
    assert_near(surface_in(world, 2.5, 0.2).bounce, 9);
    assert_near(surface_in(world, 2.5, 0.7).bounce, 2);
    assert_near(surface_in(world, 5.5, 0.5).friction, 0.3);
    assert_near(surface_in(world, 5.5, 0.5).bounce, 1);
    assert_near(surface_in(world, 5.5, 0.5).conveyor, 4);
}

static uint64_t hash_with(const char *properties)
{
    g_autofree char *tileset = g_strdup_printf(TILESET_OF(TILE_WITH(0, "%s")), properties);
    g_autoptr(SlipLevel) level = scene_level((Scene){.tilesets = tileset, .tiles = "100 3,3"});
    return slip_level_hash(level);
}

static void test_the_levels_hash_has_only_the_values_that_do_something(void)
{
    static const char *const idle[] = {PROPERTY(Friction, "1"), PROPERTY(Damage, "3"),
                                       PROPERTY(Regrow, "2"), PROPERTY(Bounce, "yes")};
    static const char *const active[] = {
        "",
        PROPERTY(Friction, "2"),
        PROPERTY(Conveyor, "2"),
        PROPERTY(Bounce, "2"),
        PROPERTY(Breaks, "shot"),
        PROPERTY(Breaks, "stand"),
        PROPERTY(Breaks, "stand") PROPERTY(BreakDelay, "2"),
        PROPERTY(Breaks, "stand") PROPERTY(Regrow, "2"),
        PROPERTY(Collision, "hazard"),
        PROPERTY(Collision, "hazard") PROPERTY(Damage, "2"),
    };
    uint64_t hashes[G_N_ELEMENTS(active)];
    for (size_t i = 0; i < G_N_ELEMENTS(active); i++) {
        hashes[i] = hash_with(active[i]);
        for (size_t j = 0; j < i; j++)
            g_assert_cmpuint(hashes[i], !=, hashes[j]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(idle); i++)
        g_assert_cmpuint(hash_with(idle[i]), ==, hashes[0]);
}

static void test_bounce_throws_crates_hoppers_and_chasers(void)
{
    static const char *const types[] = {"crate", "frog", "hound"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autofree char *objects = g_strconcat(types[i], " 15,18", NULL);
        g_autoptr(SlipWorld) world = scene_world(
            (Scene){TILE_100(PROPERTY(Bounce, "4")), .tiles = "100 0,20 200x1", .objects = objects,
                    .entities = "{'types': {'frog': {'behaviour': {'kind': 'hopper'}},"
                                " 'hound': {'behaviour': {'kind': 'chaser'}}}}",
                    PINNED_AT(0, 0)});
        assert_near(highest_feet(world, types[i], 120, 0), 16);
    }
}

static void test_a_bomb_slides_farther_on_ice(void)
{
    double reached[2] = {0};
    for (int is_ice = 0; is_ice < 2; is_ice++) {
        g_autoptr(SlipWorld) world = scene_world((Scene){TILE_100(PROPERTY(Friction, "0.1")),
                                                         .tiles = is_ice ? "100 0,20 200x1" : FLOOR,
                                                         .objects = PLAYER_AT(5) "bomb 5,19.5"});
        run_ticks(world, 5, 0);
        run_ticks(world, 58, SLIP_INPUT_ITEM);
        reached[is_ice] = center_of(only(world, "bomb")).x;
    }
    g_assert_cmpfloat(reached[1], >, reached[0] + 1);
}

/* How far the explorer goes to the right in its second second on a floor with this surface. */
static double way_from_above(const char *properties, SlipInput input)
{
    g_autofree char *tileset = g_strdup_printf(TILESET_OF(TILE_WITH(0, "%s")), properties);
    g_autoptr(SlipWorld) world = scene_world((Scene){.settings = "Mode=top-down",
                                                     .tilesets = tileset,
                                                     .tiles = "100 0,0 60x30",
                                                     .objects = "PlayerStart 9,9"});
    run_ticks(world, 60, input);
    double start = center_of(player_of(world)).x;
    run_ticks(world, 60, input);
    return center_of(player_of(world)).x - start;
}

static void test_from_above_the_floor_acts_on_what_is_over_it(void)
{
    const SlipInput right = SLIP_INPUT_RIGHT;
    assert_near(way_from_above(PROPERTY(Collision, "none"), right), 7);
    assert_near(way_from_above(PROPERTY(Collision, "water"), right), 3.5);
    assert_near(way_from_above(PROPERTY(Collision, "none") PROPERTY(Conveyor, "2"), 0), 2);
    assert_near(way_from_above(PROPERTY(Collision, "water") PROPERTY(Conveyor, "-2"), 0), -2);
    assert_near(way_from_above(PROPERTY(Collision, "none") PROPERTY(Friction, "0"), right), 0);
}

static void test_seen_from_above_a_conveyor_carries_no_chaser_that_flies(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.settings = "Mode=top-down",
                .objects = "chaser 10,10 flies=true; chaser 10,14; Belt 0,0 40x20 Conveyor=2",
                PINNED_AT(0, 0)});
    run_until(world, 1);
    assert_near(center_of(nth_of(world, "chaser", 0)).x, 10);
    assert_near(center_of(nth_of(world, "chaser", 1)).x, 12);
}

static void test_in_water_each_body_reports_how_fast_it_really_goes(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects =
            PLAYER_AT(5) "crate 6,19.5; chaser 25,19 range=50; chaser 30,12 range=50 flies=true; "
                         "drill 35,19; hopper 20,19; Pond 0,5 60x15 Collision=water"});
    run_ticks(world, 30, SLIP_INPUT_RIGHT);
    assert_near(only(world, "crate").velocity.x, 2);
    for (int tick = 0; tick < 90; tick++) {
        SlipEntity before[] = {player_of(world),           only(world, "crate"),
                               nth_of(world, "chaser", 0), nth_of(world, "chaser", 1),
                               only(world, "drill"),       only(world, "hopper")};
        run_ticks(world, 1, SLIP_INPUT_RIGHT);
        for (size_t i = 0; i < G_N_ELEMENTS(before); i++) {
            SlipEntity now = entity_of(world, before[i].handle);
            if (now.grounded == before[i].grounded)
                assert_near(now.velocity.x, (now.box.x - before[i].box.x) * SLIP_TICKS_PER_SECOND);
        }
    }
}

void add_surface_tests(void)
{
    SLIP_ADD_TEST("/surfaces", the_plain_surface_is_the_tables_default);
    SLIP_ADD_TEST("/surfaces", friction_multiplies_acceleration);
    SLIP_ADD_TEST("/surfaces", a_conveyor_carries_what_stands_on_it_up_to_a_wall);
    SLIP_ADD_TEST("/surfaces", a_jump_on_a_conveyor_keeps_its_speed);
    SLIP_ADD_TEST("/surfaces", a_conveyor_on_a_chunk_adds_to_its_speed);
    SLIP_ADD_TEST("/surfaces", a_conveyor_keeps_its_load_on_a_slope);
    SLIP_ADD_TEST("/surfaces", bounce_throws_exactly_so_high_whatever_is_held);
    SLIP_ADD_TEST("/surfaces", bounce_throws_what_steps_on_it);
    SLIP_ADD_TEST("/surfaces", bounce_is_as_high_under_water);
    SLIP_ADD_TEST("/surfaces", the_worst_hazard_takes_its_damage);
    SLIP_ADD_TEST("/surfaces", the_nearest_value_wins);
    SLIP_ADD_TEST("/surfaces", the_levels_hash_has_only_the_values_that_do_something);
    SLIP_ADD_TEST("/surfaces", bounce_throws_crates_hoppers_and_chasers);
    SLIP_ADD_TEST("/surfaces", a_bomb_slides_farther_on_ice);
    SLIP_ADD_TEST("/surfaces", from_above_the_floor_acts_on_what_is_over_it);
    SLIP_ADD_TEST("/surfaces", seen_from_above_a_conveyor_carries_no_chaser_that_flies);
    SLIP_ADD_TEST("/surfaces", in_water_each_body_reports_how_fast_it_really_goes);
}
