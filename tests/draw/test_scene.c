/* What the scene decides, seen in the pieces that it hands out. */
#include "fixture.h"
#include "game/classes.h"
#include "scene/scene.h"
#include "scene/tile_look.h"
#include "sdl/painter.h"
#include "suites.h"

#include <math.h>

#define assert_box(box, left, top, across, down)                                                   \
    g_assert_true((box).x == (left) && (box).y == (top) && (box).width == (across) &&              \
                  (box).height == (down))

#define TALL_TILESET(attributes)                                                                   \
    "<tileset firstgid='1' name='tall' tilewidth='32' tileheight='64' " attributes ">"             \
    "<tileoffset x='2' y='-4'/><image source='sheet.png' width='64' height='64'/></tileset>"

static void collect(const SlipPiece *piece, void *pieces)
{
    g_array_append_val(pieces, *piece);
}

static GArray *shoot(const Fixture *fixture, SlipShot *shot)
{
    GArray *pieces = g_array_new(false, false, sizeof(SlipPiece));
    if (shot->area.width == 0)
        shot->area = (SlipBox){-100, -100, 400, 400};
    if (shot->zoom == 0)
        shot->zoom = 1;
    shot->draw = collect;
    shot->data = pieces;
    shot->next_change = INFINITY;
    g_autoptr(SlipScene) scene = slip_scene_new(fixture->map, NULL, NULL);
    slip_scene_draw(scene, shot);
    return pieces;
}

static SlipPiece piece_at(const GArray *pieces, guint index)
{
    g_assert_cmpuint(index, <, pieces->len);
    return g_array_index(pieces, SlipPiece, index);
}

static void test_groups_add_offsets_multiply_opacity_and_hide(void)
{
    g_autoptr(Fixture) fixture = fixture_new(
        "width='1' height='1'",
        SHEET_TILESET("") "<group offsetx='5' opacity='0.5' tintcolor='#ff8000'>" TILE_LAYER(
            "width='1' height='1' offsetx='2' opacity='0.4'",
            "1") "</group><group visible='0'>" TILE_LAYER("width='1' height='1'", "2") "</group>");
    g_autoptr(GArray) pieces = shoot(fixture, &(SlipShot){0});
    g_assert_cmpuint(pieces->len, ==, 1);
    assert_box(piece_at(pieces, 0).box, 7, 0, 16, 16);
    g_assert_cmphex(slip_pixel_of(piece_at(pieces, 0).tint), ==, 0x33ff8000);
}

static void test_parallax_follows_the_views_centre_from_the_origin(void)
{
    g_autoptr(Fixture) fixture = fixture_new(
        "width='1' height='1' parallaxoriginx='20'",
        SHEET_TILESET("") TILE_LAYER("width='1' height='1' parallaxx='0.25' parallaxy='2'", "1"));
    g_autoptr(GArray) moved = shoot(fixture, &(SlipShot){.view_centre = &(SlipPoint){100, 30}});
    assert_box(piece_at(moved, 0).box, 60, -30, 16, 16);
    g_autoptr(GArray) still = shoot(fixture, &(SlipShot){0});
    assert_box(piece_at(still, 0).box, 0, 0, 16, 16);
}

static void test_a_tall_tile_is_seen_from_beyond_its_cell(void)
{
    g_autoptr(Fixture) fixture = fixture_new(
        "width='1' height='1'", TALL_TILESET("") TILE_LAYER("width='1' height='1'", "1"));
    g_autoptr(GArray) pieces = shoot(fixture, &(SlipShot){.area = {33, -52, 1, 1}});
    assert_box(piece_at(pieces, 0).box, 2, -52, 32, 64);
}

static void test_a_tile_can_be_fitted_to_the_grid(void)
{
    g_autoptr(Fixture) fixture = fixture_new(
        "width='1' height='1'", TALL_TILESET("tilerendersize='grid' fillmode='preserve-aspect-fit'")
                                    TILE_LAYER("width='1' height='1'", "1"));
    g_autoptr(GArray) pieces = shoot(fixture, &(SlipShot){0});
    assert_box(piece_at(pieces, 0).box, 4.5, -1, 8, 16);
}

static void test_an_animation_says_when_it_next_changes(void)
{
    g_autoptr(Fixture) fixture =
        fixture_new("width='1' height='1'",
                    SHEET_TILESET(ANIMATED_TILE) TILE_LAYER("width='1' height='1'", "1"));
    SlipShot shot = {.time = 400};
    for (int frame = 0; frame < 50; frame++) {
        double time = shot.time;
        g_autoptr(GArray) pieces = shoot(fixture, &shot);
        g_assert_cmpint(piece_at(pieces, 0).part.x, ==, frame % 2 ? 32 : 16);
        g_assert_cmpfloat_with_epsilon(shot.next_change - time, frame % 2 ? 0.3 : 0.1, 1e-9);
        shot.time = shot.next_change;
    }
}

static void test_tile_objects_are_sorted_from_the_top_unless_by_index(void)
{
#define LOW_THEN_HIGH "<object gid='1' x='0' y='40'/><object gid='2' x='0' y='20'/></objectgroup>"
    g_autoptr(Fixture) fixture = fixture_new(
        "width='1' height='1'", SHEET_TILESET("") "<objectgroup>" LOW_THEN_HIGH
                                                  "<objectgroup draworder='index'>" LOW_THEN_HIGH);
    g_autoptr(GArray) pieces = shoot(fixture, &(SlipShot){0});
    const double tops[] = {4, 24, 24, 4};
    for (guint i = 0; i < G_N_ELEMENTS(tops); i++)
        g_assert_cmpfloat(piece_at(pieces, i).box.y, ==, tops[i]);
}

static void test_what_is_missing_shows_as_a_placeholder(void)
{
    g_autoptr(Fixture) fixture =
        fixture_new("width='1' height='1'",
                    "<tileset firstgid='1' source='gone.tsx'/>" TILE_LAYER(
                        "width='1' height='1'",
                        "3") "<objectgroup><object gid='2' x='0' y='40' width='30' height='20'/>"
                             "</objectgroup><imagelayer><image source='gone.png'/></imagelayer>");
    g_autoptr(GArray) pieces = shoot(fixture, &(SlipShot){0});
    g_assert_null(piece_at(pieces, 0).image);
    assert_box(piece_at(pieces, 0).box, 0, 0, 16, 16);
    g_assert_null(piece_at(pieces, 1).image);
    assert_box(piece_at(pieces, 1).box, 0, 20, 30, 20);
    assert_box(piece_at(pieces, 2).box, 0, 0, 32, 32);
}

static void test_zoomed_far_out_there_is_one_piece_for_each_pixel(void)
{
    g_autoptr(Fixture) fixture = fixture_new(
        "width='1' height='1'", SHEET_TILESET("") TILE_LAYER("width='1' height='1'", "1"));
    SlipLayer *layer = slip_layer_next(fixture->map->root);
    for (int i = 0; i < 200 * 200; i++)
        slip_tile_grid_set(layer->tiles, i % 200, i / 200, 1);

    g_autoptr(GArray) pieces =
        shoot(fixture, &(SlipShot){.area = {0, 0, 3200, 3200}, .zoom = 20.0 / 3200});
    g_assert_cmpuint(pieces->len, ==, 20 * 20);
}

#define FITTED_OBJECT(attributes)                                                                  \
    TALL_TILESET("fillmode='preserve-aspect-fit'")                                                 \
    "<objectgroup><object id='1' x='100' y='200' width='64' height='32' " attributes               \
    "/></objectgroup>"

static SlipPiece piece_of_object(const Fixture *fixture)
{
    return slip_tile_object_piece(fixture->map, slip_map_find_object(fixture->map, 1, NULL));
}

/* The figures are worked out from CellRenderer::render() in Tiled's source. */
static void test_a_fitted_picture_stays_in_the_middle_of_its_turned_room(void)
{
    g_autoptr(Fixture) upright = fixture_new("width='1' height='1'", FITTED_OBJECT("gid='1'"));
    assert_box(piece_of_object(upright).box, 125, 166, 16, 32);
    g_autoptr(Fixture) diagonal =
        fixture_new("width='1' height='1'", FITTED_OBJECT("gid='536870913'"));
    assert_box(piece_of_object(diagonal).box, 101, 158, 32, 16);
}

static void test_a_point_of_a_picture_is_where_it_is_painted(void)
{
    for (SlipGid flips = 0; flips < 8; flips++) {
        g_autofree char *content = g_strdup_printf(
            TALL_TILESET("") "<objectgroup><object id='1' gid='%u' x='60' y='90' width='96' "
                             "height='128' rotation='70'/></objectgroup>",
            1 | flips << 29);
        g_autoptr(Fixture) fixture = fixture_new("width='1' height='1'", content);
        g_auto(OwnedPixels) target = slip_pixels_new(256, 256);
        SlipPiece piece = piece_of_object(fixture);
        slip_painter_draw(
            &(SlipPainter){.pictures = fixture->pictures, .target = target, .zoom = 1}, &piece);

        SlipPoint at = slip_piece_point(&piece, (SlipPoint){5.5, 41.5});
        g_assert_cmphex(pixel_at(target, (int)at.x, (int)at.y), ==, sheet_pixel(5, 41));
    }
}

static void test_a_tile_that_repeats_fills_a_tall_object_with_copies(void)
{
    g_autoptr(Fixture) fixture = fixture_new(
        "width='1' height='1'",
        SHEET_TILESET(
            "<tile id='0'><properties><property name='RepeatY' type='bool' value='true'/>"
            "</properties></tile>") "<objectgroup draworder='index'>"
                                    "<object id='1' gid='1' y='96' width='32' height='96'/>"
                                    "<object id='2' gid='2' y='96' width='32' height='96'/>"
                                    "</objectgroup>");
    g_autoptr(GArray) pieces = shoot(fixture, &(SlipShot){0});
    g_assert_cmpuint(pieces->len, ==, 4);
    for (guint i = 0; i < 3; i++)
        assert_box(piece_at(pieces, i).box, 0, 32 * i, 32, 32);
    assert_box(piece_at(pieces, 3).box, 0, 0, 32, 96);
}

static void test_an_entity_is_where_its_tile_shows(void)
{
    g_autoptr(Fixture) fixture =
        fixture_new("width='20' height='20'", FITTED_OBJECT("gid='1' type='coin'"));
    SlipLayer *layer;
    const SlipObject *coin = slip_map_find_object(fixture->map, 1, &layer);
    SlipBox tiles = slip_object_tile_box(fixture->map, layer, coin);
    assert_box(tiles, 125 / 16.0, 166 / 16.0, 1, 2);
}

/* Small tiles and tall ones, flipped, clear in places, and some that share a place in the cache. */
static Fixture *jumble_fixture(void)
{
    g_autoptr(GString) content =
        g_string_new(TALL_TILESET("") "<tileset firstgid='1025' tilewidth='16' tileheight='16'>"
                                      "<image source='sheet.png' trans='0c0c28'/></tileset>");
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int layer = 0; layer < 3; layer++) {
        g_string_append_printf(content, "<layer offsetx='%d' opacity='%s'><data encoding='csv'>",
                               layer * 5, layer == 2 ? "0.5" : "1");
        for (int i = 0; i < 40 * 40; i++) {
            guint first = g_rand_int_range(dice, 0, 100) == 0 ? 1 : 1025;
            guint flips = g_rand_boolean(dice) ? g_rand_int(dice) & 0xe0000000 : 0;
            guint gid = (first + g_rand_int_range(dice, 0, 3)) | flips;
            g_string_append_printf(content, "%u,", g_rand_boolean(dice) ? gid : 0);
        }
        g_string_append(content, "</data></layer>");
    }
    return fixture_new("width='40' height='40'", content->str);
}

static void test_tiles_that_are_drawn_together_look_as_they_do_one_by_one(void)
{
    static const double zooms[] = {0.04, 0.125, 0.17, 0.3, 0.45, 1};
    g_autoptr(Fixture) fixture = jumble_fixture();
    g_autoptr(SlipScene) scene = slip_scene_new(fixture->map, NULL, NULL);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(zooms); i++) {
        g_auto(OwnedPixels) together = slip_pixels_new(70, 70);
        g_auto(OwnedPixels) singly = slip_pixels_new(70, 70);
        SlipPainter painter = {
            fixture->pictures, together, zooms[i / 2], {3, 1}, .smooth = i % 2,
        };
        SlipShot shot = slip_painter_shot(&painter, 0);
        slip_scene_draw(scene, &shot);
        painter.target = singly;
        shot.draw_copies = NULL;
        slip_scene_draw(scene, &shot);
        g_assert_cmpint(count_differences(together, singly, ~0U, 0), ==, 0);
    }
}

static void test_a_tile_shows_however_far_its_offset_takes_it(void)
{
    g_autoptr(Fixture) fixture = fixture_new(
        "width='2' height='2'",
        SHEET_TILESET("<tileoffset x='400000000' y='-400000000'/>") TILE_LAYER("", "0,0,0,2"));
    g_autoptr(SlipScene) scene = slip_scene_new(fixture->map, NULL, NULL);
    g_auto(OwnedPixels) target = slip_pixels_new(32, 32);
    SlipPainter painter = {fixture->pictures, target, 1, .corner = {4e8, -4e8}};
    SlipShot shot = slip_painter_shot(&painter, 0);
    slip_scene_draw(scene, &shot);
    g_assert_cmphex(pixel_at(target, 19, 21), ==, sheet_pixel(19, 5));
}

void add_scene_tests(void)
{
    SLIP_ADD_TEST("/scene", a_tile_shows_however_far_its_offset_takes_it);
    SLIP_ADD_TEST("/scene", tiles_that_are_drawn_together_look_as_they_do_one_by_one);
    SLIP_ADD_TEST("/scene", a_fitted_picture_stays_in_the_middle_of_its_turned_room);
    SLIP_ADD_TEST("/scene", a_point_of_a_picture_is_where_it_is_painted);
    SLIP_ADD_TEST("/scene", a_tile_that_repeats_fills_a_tall_object_with_copies);
    SLIP_ADD_TEST("/scene", an_entity_is_where_its_tile_shows);
    SLIP_ADD_TEST("/scene", groups_add_offsets_multiply_opacity_and_hide);
    SLIP_ADD_TEST("/scene", parallax_follows_the_views_centre_from_the_origin);
    SLIP_ADD_TEST("/scene", a_tall_tile_is_seen_from_beyond_its_cell);
    SLIP_ADD_TEST("/scene", a_tile_can_be_fitted_to_the_grid);
    SLIP_ADD_TEST("/scene", an_animation_says_when_it_next_changes);
    SLIP_ADD_TEST("/scene", tile_objects_are_sorted_from_the_top_unless_by_index);
    SLIP_ADD_TEST("/scene", what_is_missing_shows_as_a_placeholder);
    SLIP_ADD_TEST("/scene", zoomed_far_out_there_is_one_piece_for_each_pixel);
}
