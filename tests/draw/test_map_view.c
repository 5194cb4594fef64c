#include "fixture.h"
#include "sdl/map_view.h"
#include "suites.h"

#include <math.h>

#define SIDE 48 /* of the map, in cells */

static const SlipMapViewOptions plain = {0};

/* Two empty tile layers with ids 1 and 2, a layer with two tile objects, and gid 17 a tall tile. */
static Fixture *blank_fixture(void)
{
    static const char content[] = SHEET_TILESET(ANIMATED_TILE) //
        "<tileset firstgid='17' name='tall' tilewidth='32' tileheight='64'>"
        "<image source='sheet.png' width='64' height='64'/></tileset>"
        "<layer id='1'><data encoding='csv'/></layer>"
        "<layer id='2' offsetx='-21' offsety='7.5'><data encoding='csv'/></layer>"
        "<objectgroup id='3' offsetx='40'><object id='1' gid='5' x='10' y='30' rotation='20'/>"
        "<object id='2' gid='17' x='90' y='90'/></objectgroup>";
    return fixture_new("width='48' height='48' infinite='1'", content);
}

static void fill_layer(SlipLayer *layer, SlipGid gid)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        slip_tile_grid_set(layer->tiles, i % SIDE, i / SIDE, gid);
}

static void test_there_are_no_seams_at_any_zoom(void)
{
    g_autoptr(Fixture) fixture = blank_fixture();
    fill_layer(slip_map_find_layer(fixture->map, 2), 6);
    g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
    const double zooms[] = {1.0 / 64, 1.0 / 32, 0.0437, 1.0 / 16, 0.1, 1.0 / 3, 0.7,
                            1,        1.1,      1.25,   1.5,      2.3, 17.77};
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++) {
        int side = (int)fmin(600 * zooms[i], 150);
        int start = (int)ceil(40 * zooms[i]);
        g_auto(OwnedPixels) target = slip_pixels_new(side, side);
        slip_map_view_paint(view, (SlipViewport){zooms[i], start, start}, &plain, target);
        for (int j = 0; j < side * side; j++)
            g_assert_cmphex(target.data[j] >> 24, ==, 0xff);
    }
}

static void test_enlarged_pixels_are_crisp_squares(void)
{
    g_autoptr(Fixture) fixture = blank_fixture();
    fill_layer(slip_map_find_layer(fixture->map, 1), 6);
    g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
    g_auto(OwnedPixels) target = slip_pixels_new(100, 100);
    slip_map_view_paint(view, (SlipViewport){3, 48 * 20, 48 * 20}, &plain, target);
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 100; x++)
            g_assert_cmphex(pixel_at(target, x, y), ==,
                            sheet_pixel(16 + x / 3 % 16, 16 + y / 3 % 16));
    }
}

static void edit_at_random(GRand *random, SlipMap *map, SlipMapView *view)
{
    if (g_rand_int_range(random, 0, 3) == 0) {
        SlipObject *object = slip_map_find_object(map, g_rand_int_range(random, 1, 3), NULL);
        object->x = g_rand_double_range(random, -50, 150);
        object->y = g_rand_double_range(random, -50, 150);
        object->visible = g_rand_int_range(random, 0, 4) > 0;
        slip_map_view_invalidate_objects(view);
        return;
    }
    SlipLayer *layer = slip_map_find_layer(map, g_rand_int_range(random, 1, 3));
    SlipRect cell = {g_rand_int_range(random, -4, 10), g_rand_int_range(random, -4, 10), 1, 1};
    const SlipGid gids[] = {0, 0, 1, 7, 17, 18 | SLIP_GID_FLIP_DIAGONAL};
    slip_tile_grid_set(layer->tiles, cell.x, cell.y,
                       gids[g_rand_int_range(random, 0, G_N_ELEMENTS(gids))]);
    slip_map_view_invalidate_cells(view, layer, cell);
}

static void test_a_kept_view_paints_what_a_new_one_would(void)
{
    g_autoptr(Fixture) fixture = blank_fixture();
    g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_auto(OwnedPixels) kept = slip_pixels_new(200, 150);
    g_auto(OwnedPixels) fresh = slip_pixels_new(200, 150);
    SlipViewport viewport = {1, 0, 0};
    SlipMapViewOptions options = {0};

    for (int step = 0; step < 400; step++) {
        edit_at_random(random, fixture->map, view);
        if (step % 5 == 0) {
            viewport.x = g_rand_int_range(random, -100, 50);
            viewport.y = g_rand_int_range(random, -100, 50);
        }
        if (step % 7 == 0)
            options.time = g_rand_double_range(random, 0, 2);
        if (step % 50 == 0)
            viewport.zoom = g_rand_double_range(random, 0.3, 2);
        options.current_layer = step / 130;

        double next_change = slip_map_view_paint(view, viewport, &options, kept);
        g_autoptr(SlipMapView) new_view = slip_map_view_new(fixture->pictures, fixture->map);
        g_assert_cmpfloat(slip_map_view_paint(new_view, viewport, &options, fresh), ==,
                          next_change);
        g_assert_cmpint(count_differences(kept, fresh, G_MAXUINT32, 0), ==, 0);
    }
}

static void test_an_edit_repaints_only_what_is_near_it(void)
{
    g_autoptr(Fixture) fixture = blank_fixture();
    SlipLayer *layer = slip_map_find_layer(fixture->map, 1);
    g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
    g_auto(OwnedPixels) target = slip_pixels_new(400, 400);
    slip_map_view_paint(view, (SlipViewport){1, 0, 0}, &plain, target);

    /* The view is told of one cell alone, so wherever else the fill shows was repainted. */
    fill_layer(layer, 6);
    slip_map_view_invalidate_cells(view, layer, (SlipRect){20, 20, 1, 1});
    slip_map_view_invalidate_objects(view);
    slip_map_view_paint(view, (SlipViewport){1, 1, 0}, &plain, target);
    g_assert_cmphex(pixel_at(target, 319, 320), ==, sheet_pixel(16, 16));
    g_assert_cmphex(pixel_at(target, 200, 200), ==, 0);
    g_assert_cmphex(pixel_at(target, 0, 0), ==, 0);
}

static void test_only_an_animation_in_view_asks_for_another_paint(void)
{
    g_autoptr(Fixture) fixture = blank_fixture();
    slip_tile_grid_set(slip_map_find_layer(fixture->map, 1)->tiles, 30, 30, 1);
    g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
    g_auto(OwnedPixels) target = slip_pixels_new(100, 100);
    g_assert_true(isinf(slip_map_view_paint(view, (SlipViewport){1, 0, 0}, &plain, target)));
    g_assert_cmpfloat(slip_map_view_paint(view, (SlipViewport){1, 450, 450}, &plain, target), ==,
                      0.1);
}

static void test_all_but_the_current_layer_is_dimmed(void)
{
    g_autoptr(Fixture) fixture = blank_fixture();
    slip_tile_grid_set(slip_map_find_layer(fixture->map, 1)->tiles, 0, 0, 6);
    g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
    g_auto(OwnedPixels) target = slip_pixels_new(8, 8);
    SlipViewport viewport = {1, 0, 0};
    slip_map_view_paint(view, viewport, &(SlipMapViewOptions){.current_layer = 1}, target);
    g_assert_cmphex(pixel_at(target, 0, 0), ==, sheet_pixel(16, 16));
    slip_map_view_paint(view, viewport, &(SlipMapViewOptions){.current_layer = 2}, target);
    g_assert_cmpuint(pixel_at(target, 0, 0) >> 24, ==, 77);
}

static void test_a_layer_blends_by_its_mode(void)
{
    /* The sheet's red is 64 in the upper layer, on 192 in the lower. */
    const struct {
        const char *mode;
        guint32 red;
    } cases[] = {{"normal", 64},    {"add", 255},       {"multiply", 48},    {"screen", 208},
                 {"overlay", 161},  {"darken", 64},     {"lighten", 192},    {"color-dodge", 255},
                 {"color-burn", 4}, {"hard-light", 96}, {"soft-light", 168}, {"difference", 128},
                 {"exclusion", 160}};
    g_auto(OwnedPixels) target = slip_pixels_new(1, 1);
    g_autoptr(Fixture) fixture = fixture_new(
        "width='1' height='1'", SHEET_TILESET("") TILE_LAYER("width='1' height='1'", "4")
                                    TILE_LAYER("id='7' width='1' height='1'", "2"));
    SlipLayer *upper = slip_map_find_layer(fixture->map, 7);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_free(upper->blend_mode);
        upper->blend_mode = g_strdup(cases[i].mode);
        g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
        slip_map_view_paint(view, (SlipViewport){1, 0, 0}, &plain, target);
        g_assert_cmpuint(pixel_at(target, 0, 0) >> 16 & 0xff, ==, cases[i].red);
    }
}

static void test_the_backdrop_ends_where_the_map_does(void)
{
    g_autoptr(Fixture) fixture = fixture_new("width='1' height='1'", "");
    g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
    g_auto(OwnedPixels) target = slip_pixels_new(40, 40);
    SlipMapViewOptions options = {.backdrop = {true, 1, 2, 3, 255},
                                  .surround = {true, 4, 5, 6, 255}};
    slip_map_view_paint(view, (SlipViewport){2, -1, -1}, &options, target);
    g_assert_cmphex(pixel_at(target, 0, 0), ==, 0xff040506);
    g_assert_cmphex(pixel_at(target, 32, 32), ==, 0xff010203);
    g_assert_cmphex(pixel_at(target, 33, 32), ==, 0xff040506);
}

static void test_a_stamps_preview_is_what_painting_it_gives(void)
{
    g_autoptr(Fixture) fixture = blank_fixture();
    SlipLayer *layer = slip_map_find_layer(fixture->map, 2);
    g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
    const SlipGid gids[] = {17, 0, 7 | SLIP_GID_FLIP_X};
    SlipRect cells = {20, 20, 3, 1};
    SlipViewport viewport = {1.5, 400, 380};

    g_auto(OwnedPixels) preview = slip_pixels_new(200, 200);
    slip_map_view_paint_stamp(view, viewport, layer, cells, gids, 1, preview);
    g_assert_cmphex(pixel_at(preview, 60, 100), !=, 0);

    g_auto(OwnedPixels) painted = slip_pixels_new(200, 200);
    slip_tile_grid_set_row(layer->tiles, cells.x, cells.y, cells.width, gids);
    slip_map_view_paint(view, viewport, &plain, painted);
    g_assert_cmpint(count_differences(preview, painted, G_MAXUINT32, 0), ==, 0);
}

static void test_wild_numbers_in_a_map_are_drawn_safely(void)
{
    static const char content[] = SHEET_TILESET("") //
        "<layer width='1' height='1' offsetx='1e9'><data encoding='csv'>1</data></layer>"
        "<layer width='1' height='1' parallaxx='-1e9'><data encoding='csv'>1</data></layer>"
        "<imagelayer repeatx='1' offsetx='-1e9'><image source='sheet.png'/></imagelayer>"
        "<objectgroup><object gid='1' x='-5e8' y='5e8' width='1e9' height='1e9'/>"
        "<object gid='1' x='9' y='9' width='-4' height='1e-300' rotation='1e9'/></objectgroup>";
    g_autoptr(Fixture) fixture = fixture_new("width='1' height='1'", content);
    g_autoptr(SlipMapView) view = slip_map_view_new(fixture->pictures, fixture->map);
    g_auto(OwnedPixels) target = slip_pixels_new(70, 70);
    slip_map_view_paint(view, (SlipViewport){1, 0, 0}, &(SlipMapViewOptions){.parallax = true},
                        target);
    g_assert_cmphex(pixel_at(target, 69, 69) >> 24, ==, 0xff);
}

void add_map_view_tests(void)
{
    SLIP_ADD_TEST("/map-view", there_are_no_seams_at_any_zoom);
    SLIP_ADD_TEST("/map-view", enlarged_pixels_are_crisp_squares);
    SLIP_ADD_TEST("/map-view", a_kept_view_paints_what_a_new_one_would);
    SLIP_ADD_TEST("/map-view", an_edit_repaints_only_what_is_near_it);
    SLIP_ADD_TEST("/map-view", only_an_animation_in_view_asks_for_another_paint);
    SLIP_ADD_TEST("/map-view", all_but_the_current_layer_is_dimmed);
    SLIP_ADD_TEST("/map-view", a_layer_blends_by_its_mode);
    SLIP_ADD_TEST("/map-view", the_backdrop_ends_where_the_map_does);
    SLIP_ADD_TEST("/map-view", a_stamps_preview_is_what_painting_it_gives);
    SLIP_ADD_TEST("/map-view", wild_numbers_in_a_map_are_drawn_safely);
}
