#include "game.h"

#define HERO OBJECTS("Things", BOX("name='hero'", 20, 30, 10, 10))
#define SKY "4444444444"
#define FULL(row) row row row row row row

static SlipStartKind start_kind(const SlipAdoption *adoption, guint level)
{
    return ((const SlipAdoptedLevel *)adoption->levels->pdata[level])->start_kind;
}

static void test_names_give_roles(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Collisions", FLAT) TILES("Spikes", AIR AIR AIR AIR ".....2...." AIR)
                  HERO OBJECTS("Gems", BOX("", 60, 10, 10, 10)) OBJECTS(
                      "More", BOX("type='Exit'", 90, 30, 10, 20) BOX("type='Bat'", 70, 0, 10, 10)
                                  BOX("type='Gizmo'", 40, 0, 10, 10)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, LAYER, "Collisions", "solid");
    assert_role(adoption, LAYER, "Spikes", "hazard");
    assert_role(adoption, LAYER, "Gems", "coin");
    assert_role(adoption, NAME, "hero", "start");
    assert_role(adoption, CLASS, "Exit", "goal");
    assert_role(adoption, CLASS, "Bat", "flyer");
    assert_role(adoption, CLASS, "Gizmo", "unset");
    g_assert_false(find_term(adoption, SLIP_TERM_CLASS, "Gizmo")->is_covered);
    g_assert_true(find_term(adoption, SLIP_TERM_LAYER, "Things")->is_covered);
    g_assert_cmpuint(find_term(adoption, SLIP_TERM_LAYER, "Collisions")->tile_count, ==, 10);
    g_assert_cmpint(start_kind(adoption, 0), ==, SLIP_START_OWN);
    assert_stands_at(folder, 0, 2.5, 5);
}

static void test_a_name_that_the_game_has_for_its_own_ends_is_ignored(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", TILE(0, PROPERTY("friction", "0.4")),
              TILES("Collisions", FLAT) TILES("Water", AIR AIR AIR AIR ".....22..." AIR)
                  HERO OBJECTS("More", BOX("type='Ladder'", 80, 20, 10, 30)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, PROPERTY, "friction", "ignored");
    assert_role(adoption, LAYER, "Water", "water");
    assert_role(adoption, CLASS, "Ladder", "ladder");
    g_autofree char *path = g_build_filename(folder, "slipway.json", NULL);
    g_autofree char *text = slip_test_read(path);
    slip_assert_contains(text, "\"friction\"");
}

static void test_tiles_say_which_of_a_layer_collide(void)
{
    const char *const marks[] = {TILE(0, PROPERTY("collides", "true")),
                                 TILE(0, PROPERTY("Collision", "true")),
                                 TILE(0, OBJECTS("", BOX("", 0, 0, 10, 10)))};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autoptr(SlipScratch) folder = slip_scratch_new();
        write_map(folder, "a.tmx", marks[i],
                  TILES("Background", FULL("1111111111"))
                      TILES("Ground", AIR AIR AIR AIR "..2......."
                                                      "1111111111") HERO);
        g_autoptr(SlipAdoption) adoption = adopt(folder);
        assert_role(adoption, LAYER, "Ground", "unset");
        assert_role(adoption, LAYER, "Background", "scenery");
        assert_stands_at(folder, 0, 2.5, 5);
    }
}

static void test_a_layer_that_shows_solid_shapes_stays_a_picture(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Ground", FLAT) HERO OBJECTS(
                  "Solid", BOX("", 0, 54, 100, 6) BOX("type='platform'", 60, 20, 30, 20)
                               BOX("type='rope'", 20, 40, 10, 14)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, LAYER, "Ground", "unset");
    assert_role(adoption, CLASS, "platform", "one-way");
    assert_role(adoption, CLASS, "rope", "scenery");
    assert_stands_at(folder, 0, 2.5, 5.4);
}

static void test_the_ground_is_what_the_start_stands_on(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Tile Layer 1", FULL("3333333333"))
                  TILES("Tile Layer 2", AIR AIR AIR AIR "1111..1111"
                                                        "1111..1111")
                      TILES("Tile Layer 3", AIR "....222222"
                                                "2222222222"
                                                "2222222222" AIR AIR) HERO);
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, LAYER, "Tile Layer 1", "unset");
    assert_role(adoption, LAYER, "Tile Layer 2", "solid");
    assert_role(adoption, LAYER, "Tile Layer 3", "unset");
    assert_stands_at(folder, 0, 2.5, 4);
}

static void test_a_layer_may_be_the_ground_of_one_level_only(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    const char *with_shapes = TILES("Art", FLAT) OBJECTS("Solid", BOX("", 0, 54, 100, 6)) HERO;
    write_map(folder, "1.tmx", "", with_shapes);
    write_map(folder, "11.tmx", "", with_shapes);
    write_map(folder, "12.tmx", "", with_shapes);
    write_map(folder, "2.tmx", "", TILES("Art", FLAT) HERO);
    write_map(folder, "22.tmx", "", with_shapes);
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, LAYER, "Art (2.tmx)", "solid");
    assert_stands_at(folder, 1, 2.5, 5);
    assert_stands_at(folder, 4, 2.5, 5.4);
}

static void test_shapes_collide_and_tiles_of_the_same_name_do_not(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("wall", FULL("1111111111")) OBJECTS("wall", BOX("", 0, 54, 100, 6)) HERO);
    slip_adoption_free(adopt(folder));
    assert_stands_at(folder, 0, 2.5, 5.4);
}

static void test_a_tile_that_fills_the_air_is_not_solid(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("World", SKY SKY SKY SKY "4444411444"
                                             "1111111111") HERO);
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, TILE, "art: 3", "scenery");
    assert_stands_at(folder, 0, 2.5, 5);
}

static void test_what_would_fill_the_level_is_not_solid(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "", TILES("Tiles", FLAT) OBJECTS("Bounds", BOX("", 0, 0, 100, 60)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, LAYER, "Bounds", "unset");
    assert_stands_at(folder, 0, 1.5, 5);
}

static void test_a_collision_layer_may_have_a_tile_for_the_air(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "", TILES("Collision", SKY SKY SKY SKY SKY "1111111111") HERO);
    slip_adoption_free(adopt(folder));
    assert_stands_at(folder, 0, 2.5, 5);
}

static void test_the_only_ground_is_solid_though_the_start_is_in_it(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Ground", AIR "11111....."
                                  "11111....."
                                  "11111....."
                                  "11111....."
                                  "1111111111") HERO);
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, LAYER, "Ground", "solid");
    assert_stands_at(folder, 0, 2.5, 1);
}

static void test_the_ground_beside_a_slope_says_which_way_it_goes(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              HERO OBJECTS("Solid", BOX("", 0, 50, 100, 10) BOX("", 50, 30, 20, 20)
                                        BOX("type='slope a'", 30, 30, 20, 20)
                                            BOX("type='slope b'", 70, 30, 20, 20)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, CLASS, "slope a", "slope-up");
    assert_role(adoption, CLASS, "slope b", "slope-down");
}

static void test_a_level_with_no_start_begins_on_safe_ground(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    /* The pocket at the left is sealed, and the floor beside it is spiked. */
    write_map(folder, "a.tmx", "",
              TILES("Walls", "1111111111"
                             "1111.....1"
                             "1111.....1"
                             "1..1.....1"
                             "1..1.....1"
                             "1111111111") TILES("Lava", AIR AIR AIR AIR "....22...." AIR));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    g_assert_cmpint(start_kind(adoption, 0), ==, SLIP_START_PLACED);
    assert_stands_at(folder, 0, 7.5, 5);
}

static void test_a_start_that_is_a_tile_is_found(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "<tile id='4' type='Player'/>",
              TILES("Level", AIR AIR AIR AIR ".......5.."
                                             "1111111111"));
    slip_adoption_free(adopt(folder));
    assert_stands_at(folder, 0, 7.5, 5);
}

static void test_a_start_in_the_properties_of_a_map_is_found(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              "<properties><property name='startX' value='65'/><property name='startY' "
              "value='40'/></properties>" TILES("Ground", FLAT));
    slip_adoption_free(adopt(folder));
    assert_stands_at(folder, 0, 6.5, 5);
}

static void test_a_start_that_fails_gives_way_to_one_that_works(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "1.tmx", "",
              TILES("Solid", FLAT) OBJECTS("Things", BOX("type='spawn'", 20, 30, 10, 10)));
    write_map(folder, "2.tmx", "",
              TILES("Solid", AIR AIR AIR AIR AIR ".....11111")
                  OBJECTS("Things",
                          BOX("type='spawn'", 0, 30, 10, 10) BOX("type='spawn'", 80, 30, 10, 10)));
    write_map(folder, "3.tmx", "",
              TILES("Solid", "11111....."
                             "11111....."
                             "11111....."
                             "11111....."
                             "11111....."
                             "1111111111") OBJECTS("Things", BOX("type='spawn'", 10, 20, 10, 10)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    g_assert_cmpint(start_kind(adoption, 0), ==, SLIP_START_OWN);
    assert_stands_at(folder, 1, 8.5, 5);
    assert_stands_at(folder, 2, 5.5, 5);
}

static void test_the_player_is_a_better_start_than_a_spawn(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Solid", FLAT) OBJECTS("Start", BOX("type='spawn'", 70, 30, 10, 10)) HERO);
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, CLASS, "spawn", "unset");
    assert_stands_at(folder, 0, 2.5, 5);
}

static void test_a_door_that_the_player_starts_in_is_no_goal(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Solid", FLAT) HERO OBJECTS("More", BOX("type='door'", 20, 30, 10, 20)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, CLASS, "door", "unset");
    assert_stands_at(folder, 0, 2.5, 5);
}

static void test_a_door_in_the_midst_of_a_level_is_no_way_in(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "1.tmx", "",
              TILES("Solid", FLAT) TILES("Doors", AIR AIR AIR AIR ".....2...." AIR));
    write_map(folder, "2.tmx", "",
              TILES("Solid", FLAT) OBJECTS("More", BOX("type='door'", 50, 20, 10, 30)
                                                       BOX("type='door'", 90, 20, 10, 30)));
    write_map(folder, "3.tmx", "",
              TILES("Solid", FLAT) OBJECTS("More", BOX("type='door'", 50, 20, 10, 30)
                                                       BOX("type='door'", 20, 20, 10, 30)));
    slip_adoption_free(adopt(folder));
    assert_stands_at(folder, 0, 1.5, 5);
    assert_stands_at(folder, 1, 9.5, 5);
    assert_stands_at(folder, 2, 2.5, 5);
}

static void test_a_level_with_a_gate_begins_before_it(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Walls", "....2....."
                             "....2....."
                             "....2....."
                             "....2....."
                             "....2....."
                             "1111111111") OBJECTS("Paths", BOX("name='door'", 40, 0, 10, 50)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, NAME, "door", "unset");
    assert_stands_at(folder, 0, 1.5, 5);
}

static void test_the_ground_is_what_the_enemies_stand_on(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              OBJECTS("Layer 1", BOX("type='brick'", 0, 50, 40, 10))
                  OBJECTS("Layer 2", BOX("", 50, 20, 50, 40))
                      OBJECTS("Layer 3",
                              BOX("type='frog'", 50, 10, 10, 10) BOX("type='frog'", 70, 10, 10, 10)
                                  BOX("type='frog'", 90, 10, 10, 10)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, LAYER, "Layer 2", "solid");
}

static void test_painted_tiles_are_entities_where_their_name_is_plain(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "<tile id='4' type='Flag'/>",
              TILES("Ground", AIR AIR AIR AIR ".........5"
                                              "1111111111")
                  HERO TILES("Coins", AIR ".....222.." AIR AIR AIR AIR)
                      TILES("EnemyTurn", AIR AIR AIR AIR "..3....3.." AIR)
                          TILES("Exit", "4444444444" AIR AIR AIR AIR AIR));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, LAYER, "Ground", "solid");
    assert_role(adoption, LAYER, "Coins", "coin");
    assert_role(adoption, CLASS, "Flag", "goal");
    assert_role(adoption, LAYER, "EnemyTurn", "unset");
    assert_role(adoption, LAYER, "Exit", "unset");
    assert_stands_at(folder, 0, 2.5, 5);
}

static void test_what_lies_inside_blocks_is_no_coin(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Solid", AIR ".....1...." AIR AIR AIR "1111111111")
                  HERO OBJECTS("Coins", BOX("", 50, 10, 10, 10)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, LAYER, "Coins", "unset");
}

static void test_what_leads_to_another_level_is_a_goal(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Solid", FLAT)
                  HERO OBJECTS("More", "<object type='Zap' x='90' y='40'>" PROPERTY(
                                           "to", "maps/b.json") "</object>"));
    write_map(folder, "b.tmx", "", TILES("Solid", FLAT) HERO);
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, CLASS, "Zap", "goal");
}

static void test_numbered_names_are_one_term(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Solid", FLAT) HERO OBJECTS(
                  "More", BOX("name='gem1'", 50, 0, 5, 5) BOX("name='gem2'", 60, 0, 5, 5)
                              BOX("name='Gem10'", 70, 0, 5, 5) BOX("name='coin1'", 50, 9, 5, 5)
                                  BOX("name='coin2'", 60, 9, 5, 5) BOX("name='coin3'", 70, 9, 5, 5)
                                      BOX("name='coin sign'", 80, 9, 5, 5)));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, NAME, "gem*", "coin");
    assert_role(adoption, NAME, "coin2", "coin");
    assert_role(adoption, NAME, "coin sign", "unset");
}

static void test_names_that_slipway_uses_too_do_no_harm(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(
        folder, "a.tmx", "",
        "<properties><property name='music' value='theme'/><property name='mode' "
        "value='hard'/></properties>" TILES("Solid", FLAT) HERO OBJECTS(
            "More",
            "<object type='Trigger' x='50' y='0'>" PROPERTY(
                "target",
                "gate") "</object>"
                        "<object type='Wave' x='50' y='0'/><object type='bullet' x='50' y='0'/>"
                        "<object type='Bee' x='80' y='5'>" PROPERTY("speed", "fast") "</object>"));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    assert_role(adoption, PROPERTY, "music", "ignored");
    assert_role(adoption, CLASS, "Trigger", "nothing");
    assert_role(adoption, CLASS, "Wave", "nothing");
    assert_role(adoption, CLASS, "bullet", "nothing");
    assert_stands_at(folder, 0, 2.5, 5);
}

static void test_maps_seen_from_above_have_no_gravity(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_map(folder, "a.tmx", "",
              TILES("Ground", FULL("1111111111")) TILES("Walls", FULL("2........2")) HERO);
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    g_assert_cmpint(adoption->mode, ==, SLIP_MODE_SHOOTER);
    assert_role(adoption, LAYER, "Ground", "unset");
    assert_role(adoption, LAYER, "Walls", "solid");
    assert_stands_at(folder, 0, 2.5, 4);
}

static SlipPoint view_for(int width, int height)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    g_autofree char *text =
        g_strdup_printf("<map orientation='orthogonal' width='%d' height='%d' tilewidth='10' "
                        "tileheight='10'>" OBJECTS("Solid", BOX("", 0, 50, 100, 10)) "</map>",
                        width, height);
    g_free(slip_scratch_write(folder, "a.tmx", text));
    g_autoptr(SlipAdoption) adoption = adopt(folder);
    return adoption->view;
}

static void test_the_view_fits_inside_the_rooms(void)
{
    static const struct {
        int width, height;
        SlipPoint view;
    } cases[] = {{20, 15, {20, 15}}, {200, 9, {16, 9}}, {15, 100, {15, 12}}, {90, 60, {40, 22.5}}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SlipPoint view = view_for(cases[i].width, cases[i].height);
        g_assert_cmpfloat(view.x, ==, cases[i].view.x);
        g_assert_cmpfloat(view.y, ==, cases[i].view.y);
    }
}

void add_guess_tests(void)
{
    SLIP_ADD_TEST("/guesses", names_give_roles);
    SLIP_ADD_TEST("/guesses", a_name_that_the_game_has_for_its_own_ends_is_ignored);
    SLIP_ADD_TEST("/guesses", tiles_say_which_of_a_layer_collide);
    SLIP_ADD_TEST("/guesses", a_layer_that_shows_solid_shapes_stays_a_picture);
    SLIP_ADD_TEST("/guesses", the_ground_is_what_the_start_stands_on);
    SLIP_ADD_TEST("/guesses", a_layer_may_be_the_ground_of_one_level_only);
    SLIP_ADD_TEST("/guesses", shapes_collide_and_tiles_of_the_same_name_do_not);
    SLIP_ADD_TEST("/guesses", a_tile_that_fills_the_air_is_not_solid);
    SLIP_ADD_TEST("/guesses", what_would_fill_the_level_is_not_solid);
    SLIP_ADD_TEST("/guesses", a_collision_layer_may_have_a_tile_for_the_air);
    SLIP_ADD_TEST("/guesses", the_only_ground_is_solid_though_the_start_is_in_it);
    SLIP_ADD_TEST("/guesses", the_ground_beside_a_slope_says_which_way_it_goes);
    SLIP_ADD_TEST("/guesses", a_level_with_no_start_begins_on_safe_ground);
    SLIP_ADD_TEST("/guesses", a_start_that_is_a_tile_is_found);
    SLIP_ADD_TEST("/guesses", a_start_in_the_properties_of_a_map_is_found);
    SLIP_ADD_TEST("/guesses", a_start_that_fails_gives_way_to_one_that_works);
    SLIP_ADD_TEST("/guesses", the_player_is_a_better_start_than_a_spawn);
    SLIP_ADD_TEST("/guesses", a_door_that_the_player_starts_in_is_no_goal);
    SLIP_ADD_TEST("/guesses", a_door_in_the_midst_of_a_level_is_no_way_in);
    SLIP_ADD_TEST("/guesses", a_level_with_a_gate_begins_before_it);
    SLIP_ADD_TEST("/guesses", the_ground_is_what_the_enemies_stand_on);
    SLIP_ADD_TEST("/guesses", painted_tiles_are_entities_where_their_name_is_plain);
    SLIP_ADD_TEST("/guesses", what_lies_inside_blocks_is_no_coin);
    SLIP_ADD_TEST("/guesses", what_leads_to_another_level_is_a_goal);
    SLIP_ADD_TEST("/guesses", numbered_names_are_one_term);
    SLIP_ADD_TEST("/guesses", names_that_slipway_uses_too_do_no_harm);
    SLIP_ADD_TEST("/guesses", maps_seen_from_above_have_no_gravity);
    SLIP_ADD_TEST("/guesses", the_view_fits_inside_the_rooms);
}
