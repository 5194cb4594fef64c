/* What the scene decides, seen in the pieces that it hands out. */
#include "fixture.h"
#include "scene/scene.h"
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

void add_scene_tests(void)
{
    SLIP_ADD_TEST("/scene", groups_add_offsets_multiply_opacity_and_hide);
    SLIP_ADD_TEST("/scene", parallax_follows_the_views_centre_from_the_origin);
    SLIP_ADD_TEST("/scene", a_tall_tile_is_seen_from_beyond_its_cell);
    SLIP_ADD_TEST("/scene", a_tile_can_be_fitted_to_the_grid);
    SLIP_ADD_TEST("/scene", an_animation_says_when_it_next_changes);
    SLIP_ADD_TEST("/scene", tile_objects_are_sorted_from_the_top_unless_by_index);
    SLIP_ADD_TEST("/scene", what_is_missing_shows_as_a_placeholder);
    SLIP_ADD_TEST("/scene", zoomed_far_out_there_is_one_piece_for_each_pixel);
}
