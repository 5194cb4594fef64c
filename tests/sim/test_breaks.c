/* Terrain that breaks, and comes back. */
#include "surfaces.h"

#define BREAKS(cause) PROPERTY(Breaks, cause)
#define IS_THERE(x, y) (collision_in(world, x, y) != SLIP_COLLISION_NONE)

static void test_a_tile_breaks_its_delay_after_the_player_stands_on_it(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILE_100(BREAKS("stand")), .tiles = "100 0,20 30x1; # 0,25 30x1",
                            .objects = PLAYER_AT(5.5) "drill 20,19.5"});
    run_ticks(world, 30, 0);
    g_assert_true(IS_THERE(5, 20));
    run_ticks(world, 1, 0);
    g_assert_false(IS_THERE(5, 20));
    g_assert_cmpuint(slip_world_tile(world, 1, 5, 20), ==, 0);
    run_ticks(world, 120, 0);
    assert_near(feet_of(player_of(world)), 25);
    assert_near(feet_of(only(world, "drill")), 20);
    for (int x = 0; x < 30; x++)
        g_assert_cmpint(IS_THERE(x, 20), ==, x != 5);
}

static void test_an_object_and_a_large_tile_break_whole(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .width = 3,
        .height = 30,
        .objects = "PlayerStart 1.5,1",
        .layers = "<group id='100'>" PROPERTIES(PROPERTY(Collision, "solid") BREAKS(
            "stand")) "<layer id='101' width='3' height='1' offsety='128'><data "
                      "encoding='csv'>7,0,7</data></layer><objectgroup id='102'><object id='100' "
                      "y='48'><polygon points='0,0 32,0 90,30 "
                      "0,30'/></object></objectgroup></group>"});
    g_assert_true(IS_THERE(3, 4) && IS_THERE(0, 8));
    run_to_event(world, 60, 0, SLIP_EVENT_LAND, "player");
    run_ticks(world, 31, 0);
    g_assert_false(IS_THERE(3, 4));
    run_to_event(world, 60, 0, SLIP_EVENT_LAND, "player");
    run_ticks(world, 31, 0);
    g_assert_false(IS_THERE(0, 8) || IS_THERE(1, 6));
    g_assert_true(IS_THERE(2, 6));
}

static void test_a_bump_breaks_what_the_head_hits_and_ends_the_jump(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILE_100(BREAKS("bump")), .tiles = "100 0,20 30x1; 100 3,16 5x2",
                            .objects = PLAYER_AT(5.5)});
    run_ticks(world, 2, 0);
    assert_near(highest_feet(world, "player", 60, SLIP_INPUT_JUMP), 19.25);
    g_assert_false(IS_THERE(5, 17));
    g_assert_true(IS_THERE(4, 17) && IS_THERE(6, 17) && IS_THERE(5, 16) && IS_THERE(5, 20));
}

static void test_each_shot_of_the_player_breaks_one_tile(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){TILE_100(BREAKS("shot")), .tiles = FLOOR "100 9,15 3x5; # 11,19; 100 12,19",
                .objects = PLAYER_AT(5)});
    run_ticks(world, 1, SLIP_INPUT_FIRE);
    run_ticks(world, 60, 0);
    g_assert_false(IS_THERE(9, 19));
    g_assert_true(IS_THERE(10, 19) && IS_THERE(9, 18));
    run_ticks(world, 120, SLIP_INPUT_FIRE);
    g_assert_false(IS_THERE(10, 19));
    g_assert_true(IS_THERE(12, 19));
}

static void test_a_blast_breaks_what_it_reaches_and_an_enemys_shot_nothing(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILE_100(BREAKS("shot")), .tiles = "100 0,20 30x1", PINNED_AT(0, 0)});
    command_spawn(world, "scout-shot", 5.5, 18);
    command_spawn(world, "explosion", 20.5, 19.5);
    run_ticks(world, 60, 0);
    g_assert_true(IS_THERE(5, 20) && IS_THERE(12, 20));
    g_assert_false(IS_THERE(19, 20) || IS_THERE(20, 20) || IS_THERE(21, 20));
}

static void test_regrow_waits_until_the_place_is_free(void)
{
    Scene scene = {TILE_100(BREAKS("stand") PROPERTY(BreakDelay, "0") PROPERTY(Regrow, "1")),
                   .tiles = FLOOR "100 5,19", .objects = "PlayerStart 5.5,18.375"};
    g_autoptr(SlipWorld) world = scene_world(scene);
    run_ticks(world, 20, 0);
    g_autoptr(SlipWorld) leaver = slip_world_copy(world);
    run_ticks(leaver, 40, SLIP_INPUT_RIGHT);
    g_assert_cmpint(collision_in(leaver, 5, 19), ==, SLIP_COLLISION_NONE);
    run_ticks(leaver, 1, SLIP_INPUT_RIGHT);
    g_assert_cmpint(collision_in(leaver, 5, 19), ==, SLIP_COLLISION_SOLID);

    run_ticks(world, 200, 0);
    while (player_of(world).box.x < 6) {
        g_assert_false(IS_THERE(5, 19));
        slip_world_step(world, SLIP_INPUT_RIGHT);
    }
    g_assert_true(IS_THERE(5, 19));
}

static void test_a_death_brings_back_only_what_broke_by_standing(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tilesets = TILESET_OF(TILE_WITH(0, BREAKS("stand")) TILE_WITH(1, BREAKS("shot"))),
                .tiles = "100 5,20; 101 8,19",
                .objects = PLAYER_AT(5.5)});
    run_ticks(world, 40, SLIP_INPUT_FIRE);
    g_assert_false(IS_THERE(5, 20) || IS_THERE(8, 19));
    run_to_event(world, 200, 0, SLIP_EVENT_SPAWN, "player");
    g_assert_true(IS_THERE(5, 20));
    g_assert_false(IS_THERE(8, 19));
}

static void test_each_copy_of_a_chunk_breaks_by_itself_and_stays_so_through_an_edit(void)
{
    Scene scene = {
        TILE_100(BREAKS("stand")), .tiles = "100 8,20 4x1; # 0,25 40x1",
        .objects =
            "Path 10,20 polyline=0,0/15,0; Chunk 8,20 4x1 Path=1 Duplicate=2;" PLAYER_AT(9.5)};
    g_autoptr(SlipWorld) run = scene_world(scene);
    run_ticks(run, 90, 0);
    scene.tiles = "100 8,20 4x1; # 0,25 41x1";
    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, edited);
    for (int copy = 0; copy < 2; copy++) {
        SlipBox box = nth_of(world, "chunk", copy).box;
        for (int x = 0; x < 4; x++) {
            SlipCollision collision =
                slip_world_collision_at(world, (SlipPoint){box.x + x + 0.5, box.y + 0.5});
            g_assert_cmpint(collision == SLIP_COLLISION_NONE, ==, copy == 0 && x == 1);
        }
    }
}

static void test_an_edit_keeps_a_tile_broken_unless_it_no_longer_breaks(void)
{
    Scene scene = {TILE_100(BREAKS("stand")), .tiles = "100 3,20 5x1; # 0,25 30x1",
                   .objects = PLAYER_AT(5)};
    g_autoptr(SlipWorld) run = scene_world(scene);
    run_ticks(run, 90, 0);
    scene.tiles = "100 3,20 5x1; # 0,25 30x1; # 4,20";
    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, edited);
    g_assert_false(IS_THERE(5, 20));
    g_assert_true(IS_THERE(4, 20));
    g_assert_cmpuint(slip_world_tile(world, 1, 4, 20), ==, 1);
}

static void note_tile(const SlipDrawItem *item, void *data)
{
    if (item->layer_id != 0 && item->box.y == 20 * 16)
        *(SlipDrawItem *)data = *item;
}

/* All zero if it is not drawn. */
static SlipDrawItem tile_in_row_20(const SlipWorld *world)
{
    SlipDrawItem item = {0};
    draw_for_test(world, note_tile, &item);
    return item;
}

static void test_a_tile_shakes_and_fades_and_is_then_not_drawn(void)
{
    static const char *const objects[] = {PLAYER_AT(5.5), PLAYER_AT(5.5) "Chunk 4,19 3x2"};
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++) {
        g_autoptr(SlipWorld) world = scene_world(
            (Scene){TILE_100(BREAKS("stand")), .tiles = "100 5,20; # 5,25", .objects = objects[i]});
        assert_near(tile_in_row_20(world).box.x, 80);
        run_ticks(world, 16, 0);
        assert_near(fabs(tile_in_row_20(world).box.x - 80), 1);
        g_assert_cmpint(tile_in_row_20(world).tint.alpha, ==, 191);
        run_ticks(world, 15, 0);
        g_assert_cmpuint(tile_in_row_20(world).layer_id, ==, 0);
    }
}

static void test_from_above_a_shot_breaks_a_wall_and_a_push_does_not(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tilesets = TILESET_OF(TILE_WITH(0, BREAKS("shot")) TILE_WITH(1, BREAKS("bump"))),
                .settings = "Mode=top-down",
                .tiles = "100 5,8 9x1; 101 5,5 9x1",
                .objects = "PlayerStart 9.5,12"});
    run_ticks(world, 120, SLIP_INPUT_UP | SLIP_INPUT_FIRE);
    g_assert_false(IS_THERE(9, 8));
    g_assert_true(IS_THERE(8, 8) && IS_THERE(9, 5));
    assert_near(player_of(world).box.y, 6);
}

static void test_a_crate_keeps_a_tile_from_regrowing(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){TILE_100(BREAKS("shot") PROPERTY(Regrow, "1")),
                            .tiles = FLOOR "100 9,19", .objects = PLAYER_AT(5) "crate 9.5,18.5"});
    run_ticks(world, 1, SLIP_INPUT_FIRE);
    run_ticks(world, 200, 0);
    assert_near(feet_of(only(world, "crate")), 20);
    g_assert_false(IS_THERE(9, 19));
}

static void test_a_boat_breaks_by_itself_and_the_next_in_its_hull_is_whole(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        TILE_100(BREAKS("shot")), .tiles = "100 2,0 8x1",
        .objects = "ChunkBoat 2,0 8x1 Tag=Boat Active=false Content=true Duplicate=1;"
                   "BoatSpawner 16,21 Layouts=layouts.xml Speed=-8 Spacing=64",
        .layouts = "<BoatLayouts><Layout name='A' tag='Boat'/></BoatLayouts>", PINNED_AT(0, 0)});
    command_spawn(world, "explosion", 18, 20);
    run_ticks(world, 60, 0);
    g_assert_false(IS_THERE(10, 20));
    g_assert_cmpint(count_of(world, "boat"), ==, 1);
    run_ticks(world, 8 * 60, 0);
    for (int x = 8; x < 16; x++)
        g_assert_true(IS_THERE(x, 20));
}

void add_break_tests(void)
{
    SLIP_ADD_TEST("/breaks", a_tile_breaks_its_delay_after_the_player_stands_on_it);
    SLIP_ADD_TEST("/breaks", an_object_and_a_large_tile_break_whole);
    SLIP_ADD_TEST("/breaks", a_bump_breaks_what_the_head_hits_and_ends_the_jump);
    SLIP_ADD_TEST("/breaks", each_shot_of_the_player_breaks_one_tile);
    SLIP_ADD_TEST("/breaks", a_blast_breaks_what_it_reaches_and_an_enemys_shot_nothing);
    SLIP_ADD_TEST("/breaks", regrow_waits_until_the_place_is_free);
    SLIP_ADD_TEST("/breaks", a_death_brings_back_only_what_broke_by_standing);
    SLIP_ADD_TEST("/breaks", each_copy_of_a_chunk_breaks_by_itself_and_stays_so_through_an_edit);
    SLIP_ADD_TEST("/breaks", an_edit_keeps_a_tile_broken_unless_it_no_longer_breaks);
    SLIP_ADD_TEST("/breaks", a_tile_shakes_and_fades_and_is_then_not_drawn);
    SLIP_ADD_TEST("/breaks", from_above_a_shot_breaks_a_wall_and_a_push_does_not);
    SLIP_ADD_TEST("/breaks", a_crate_keeps_a_tile_from_regrowing);
    SLIP_ADD_TEST("/breaks", a_boat_breaks_by_itself_and_the_next_in_its_hull_is_whole);
}
