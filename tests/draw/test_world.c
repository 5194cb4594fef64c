/* A world as the play-test and slipway-play show it. */
#include "fixture.h"
#include "game/design.h"
#include "sdl/map_view.h"
#include "sdl/stage.h"
#include "suites.h"

#include <math.h>

#define COLORS 0xffffff
#define BLUE 0x0000ff
#define ROOMY "width='80' height='40' backgroundcolor='#0000ff'"

/* A layer whose only tiles, gids 6 and 7, are at (2, 3) and (3, 3). */
#define TWO_TILES(attributes) TILE_LAYER(attributes, RUN(2, 3, "6,7"))

static const SlipWorldOptions from_the_corner = {.pin_view = true};

static SlipWorld *open_example(const char *level, const SlipWorldOptions *options)
{
    g_autofree char *relative = g_strconcat("data/example/levels/", level, NULL);
    g_autofree char *path = slip_test_source_path(relative);
    return open_world(path, options);
}

static OwnedPixels draw_once(const SlipWorld *world)
{
    g_autoptr(SlipRenderer) renderer = slip_renderer_new(world);
    return copy_pixels(slip_renderer_draw(renderer, world));
}

static void step(SlipWorld *world, int ticks)
{
    for (int i = 0; i < ticks; i++)
        slip_world_step(world, 0);
}

static void assert_shows(SlipPixels frame, int x, int y, guint32 color)
{
    g_assert_cmphex(pixel_at(frame, x, y) & COLORS, ==, color & COLORS);
}

/* The box around all that is not the background. */
static SlipRect drawn_bounds(SlipPixels frame)
{
    SlipRect bounds = {0};
    for (int y = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.width; x++) {
            if ((slip_pixels_row(frame, y)[x] & COLORS) != BLUE)
                bounds = slip_rect_union(bounds, (SlipRect){x, y, 1, 1});
        }
    }
    return bounds;
}

static void assert_canvas_matches_play(const char *path, SlipPoint corner)
{
    g_autoptr(SlipWorld) world =
        open_world(path, &(SlipWorldOptions){.pin_view = true, .view = corner});
    step(world, 20);
    g_auto(OwnedPixels) played = draw_once(world);

    g_autoptr(SlipFiles) files = slip_files_new_disk();
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipMap) map = slip_map_load(files, path, problems, NULL);
    g_autoptr(SlipPictures) pictures = slip_pictures_new(files);
    g_autoptr(SlipMapView) view = slip_map_view_new(pictures, map);
    double tile = played.width / slip_world_view(world).width;
    SlipViewport viewport = {tile / map->tile_width, (int)(corner.x * tile),
                             (int)(corner.y * tile)};
    SlipColor night = {true, 0x1b, 0x1f, 0x2e, 255};
    SlipMapViewOptions options = {.time = 20.0 / SLIP_TICKS_PER_SECOND,
                                  .parallax = true,
                                  .backdrop = night,
                                  .surround = night};
    g_auto(OwnedPixels) edited = slip_pixels_new(played.width, played.height);
    slip_map_view_paint(view, viewport, &options, edited);

    /* SDL's blitter rounds a blend a little differently. */
    g_assert_cmpint(count_differences(played, edited, COLORS, 4), ==, 0);
}

static void test_the_canvas_and_the_play_test_show_the_same_picture(void)
{
    static const char content[] = SHEET_TILESET(ANIMATED_TILE) //
        "<imagelayer repeatx='1' parallaxx='0.5' offsety='90'><image "
        "source='sheet.png'/></imagelayer>"
        "<group opacity='0.6' tintcolor='#80ff40' offsetx='3'>" TWO_TILES("") "</group>" //
        TWO_TILES("offsety='30' parallaxy='1.25'")                                       //
        "<objectgroup><object gid='1' x='200' y='100' width='70' height='30' rotation='30'/>"
        "<object gid='2147483653' x='220' y='120'/></objectgroup>";
    g_autoptr(Fixture) fixture = fixture_new(ROOMY, content);
    assert_canvas_matches_play(fixture->path, (SlipPoint){1, 0.5});
}

static void test_the_canvas_and_the_play_test_agree_on_public_maps(void)
{
    const char *maps[] = {"mapeditor-tiled/examples/orthogonal-outside.tmx",

                          "mapeditor-tiled/examples/sticker-knight/map/sandbox.tmx",
                          "melonjs-examples/platformer/data/map/map2.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *path = slip_test_public_map(maps[i]);
        if (!path)
            return;
        assert_canvas_matches_play(path, (SlipPoint){2, 5});
    }
}

static void test_any_tile_size_plays_in_the_same_view(void)
{
    const struct {
        int tile, pixels;
    } sizes[] = {{4, 16}, {8, 16}, {16, 16}, {24, 24}, {32, 32}, {70, 32}, {256, 32}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        int tile = sizes[i].tile;
        g_autofree char *attributes =
            g_strdup_printf(ROOMY " tilewidth='%d' tileheight='%d'", tile, tile);
        g_autofree char *content = g_strdup_printf(
            SHEET_TILESET("") "<objectgroup><object gid='6' x='%d' y='%d' width='%d' height='%d'/>"
                              "</objectgroup>",
            39 * tile, 22 * tile, tile, tile);
        g_autoptr(Fixture) fixture = fixture_new(attributes, content);
        g_autoptr(SlipWorld) world = open_world(fixture->path, &from_the_corner);
        g_auto(OwnedPixels) frame = draw_once(world);

        int pixels = sizes[i].pixels;
        g_assert_cmpint(frame.width, ==, 40 * pixels);
        g_assert_cmpint(frame.height, ==, 45 * pixels / 2);
        SlipRect expected = {39 * pixels, 21 * pixels, pixels, pixels};
        SlipRect drawn = drawn_bounds(frame);
        g_assert_cmpmem(&drawn, sizeof drawn, &expected, sizeof expected);
    }
}

static void test_a_chunk_takes_its_tiles_along_and_leaves_none_behind(void)
{
    static const char content[] = SHEET_TILESET("") TWO_TILES("") //
        "<objectgroup><object id='1' type='Chunk' x='32' y='48' width='32' height='16'><properties>"
        "<property name='Path' type='object' value='2'/><property name='Speed' value='6'/>"
        "</properties></object><object id='2' x='48' y='56'><polyline points='0,0 0,200'/></object>"
        "</objectgroup>";
    g_autoptr(Fixture) fixture = fixture_new(ROOMY, content);
    g_autoptr(SlipWorld) world = open_world(fixture->path, &from_the_corner);
    step(world, 60);
    int top = (int)lround(slip_world_entity(world, 0).box.y * 16);
    g_assert_cmpint(top, >, 100);

    g_auto(OwnedPixels) frame = draw_once(world);
    assert_shows(frame, 32, 48, BLUE);
    assert_shows(frame, 32, top, sheet_pixel(16, 16));
    assert_shows(frame, 63, top + 15, sheet_pixel(47, 31));
}

/* A project whose type “beetle” is drawn from the sheet, in a map with this content. */
static Fixture *beetle_fixture(const char *content)
{
    Fixture *fixture = fixture_new(ROOMY, content);
    g_free(slip_scratch_write(fixture->folder, "slipway.json",
                              "{\"levels\": [\"map.tmx\"], \"entities\": \"entities.json\"}"));
    g_free(slip_scratch_write(
        fixture->folder, "entities.json",
        "{\"types\": {\"beetle\": {\"category\": \"enemy\", \"hitPoints\": 5,"
        " \"sprite\": {\"image\": \"sheet.png\", \"frameWidth\": 16, \"frameHeight\": 16},"
        " \"animations\": {\"idle\": {\"frames\": [5, 10], \"rate\": 2, \"loop\": true}}}}}"));
    return fixture;
}

static void test_an_entity_is_drawn_from_its_types_animation(void)
{
    /* Placed as a tile of its own sheet, which must not show. */
    g_autoptr(Fixture) fixture = beetle_fixture(
        SHEET_TILESET("") "<objectgroup><object type='beetle' gid='1' x='92' y='124' width='32' "
                          "height='32'/></objectgroup>");
    g_autoptr(SlipWorld) world = open_world(fixture->path, &from_the_corner);
    g_autoptr(SlipRenderer) renderer = slip_renderer_new(world);

    const int corners[] = {16, 32, 16};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        SlipPixels frame = slip_renderer_draw(renderer, world);
        SlipRect drawn = drawn_bounds(frame);
        g_assert_cmpint(drawn.width, ==, 16);
        int x = corners[i] + (slip_world_entity(world, 0).left ? 15 : 0);
        assert_shows(frame, drawn.x, drawn.y, sheet_pixel(x, corners[i]));
        step(world, 31);
    }
}

#define BEETLE_ON_TILE                                                                             \
    "<objectgroup><object type='beetle' x='40' y='56'><point/></object></objectgroup>"

static void test_a_layer_above_the_objects_is_foreground(void)
{
    g_autoptr(Fixture) behind =
        beetle_fixture(SHEET_TILESET("") TWO_TILES("offsetx='-16'") BEETLE_ON_TILE);
    g_autoptr(SlipWorld) first = open_world(behind->path, &from_the_corner);
    g_auto(OwnedPixels) uncovered = draw_once(first);
    g_assert_cmphex(pixel_at(uncovered, 32, 48) & COLORS, !=, sheet_pixel(32, 16) & COLORS);

    g_autoptr(Fixture) before =
        beetle_fixture(SHEET_TILESET("") BEETLE_ON_TILE TWO_TILES("offsetx='-16'"));
    g_autoptr(SlipWorld) second = open_world(before->path, &from_the_corner);
    g_auto(OwnedPixels) covered = draw_once(second);
    assert_shows(covered, 32, 48, sheet_pixel(32, 16));
}

static void test_a_hit_makes_an_entity_flash(void)
{
    g_autoptr(Fixture) fixture = beetle_fixture(BEETLE_ON_TILE);
    g_autoptr(SlipWorld) world = open_world(fixture->path, &from_the_corner);
    g_auto(OwnedPixels) before = draw_once(world);
    g_assert_cmpuint(pixel_at(before, 40, 56) >> 8 & 0xff, <, 130);

    SlipCommand hit = {
        .action = SLIP_ACTION_DAMAGE, .categories = SLIP_ALL_CATEGORIES, .amount = 1};
    slip_world_push(world, &hit);
    step(world, 1);
    g_auto(OwnedPixels) after = draw_once(world);
    g_assert_cmpuint(pixel_at(after, 40, 56) >> 8 & 0xff, >, 220);
}

static void test_motion_goes_over_the_edit_view_as_the_overview_has_it(void)
{
    g_autoptr(SlipWorld) world = open_example("harbour.tmx", &from_the_corner);
    step(world, 300);
    const SlipDesign *design = slip_level_design(slip_world_level(world));
    g_autoptr(SlipPictures) pictures = slip_pictures_new(design->files);
    g_autoptr(SlipMapView) view = slip_map_view_new(pictures, design->map);
    g_autoptr(SlipStage) stage = slip_stage_new(slip_world_level(world), pictures);
    g_auto(OwnedPixels) motion = slip_pixels_new(1200, 400);
    g_auto(OwnedPixels) overview = slip_pixels_new(1200, 400);
    SlipPainter painter = slip_map_view_painter(view, (SlipViewport){1, 30, 10}, motion);
    slip_stage_paint_motion(stage, world, &painter);
    painter.target = overview;
    slip_stage_paint_overview(stage, world, &painter);

    int clear = 0, ghostly = 0, solid = 0, alike = 0;
    for (int i = 0; i < motion.width * motion.height; i++) {
        guint32 alpha = motion.data[i] >> 24;
        clear += alpha == 0;
        ghostly += alpha == 128;
        solid += alpha == 255;
        alike += alpha == 255 && motion.data[i] == overview.data[i];
    }
    g_assert_cmpint(clear, >, motion.width * motion.height * 3 / 4);
    g_assert_cmpint(ghostly, >, 1000);
    /* The rest is behind the water and the quay. */
    g_assert_cmpint(alike, >, MAX(solid / 2, 1000));
}

static void test_pictures_are_loaded_before_the_first_frame(void)
{
    g_autoptr(Fixture) fixture =
        beetle_fixture(SHEET_TILESET("") TWO_TILES("offsety='50'") BEETLE_ON_TILE);
    g_autoptr(SlipWorld) world = open_world(fixture->path, &from_the_corner);
    g_auto(OwnedPixels) expected = draw_once(world);

    g_autoptr(SlipRenderer) renderer = slip_renderer_new(world);
    g_free(slip_scratch_write(fixture->folder, "sheet.png", "gone"));
    g_assert_cmpint(count_differences(slip_renderer_draw(renderer, world), expected, COLORS, 0), ==,
                    0);
}

static SlipInput busy_input(int tick)
{
    return SLIP_INPUT_RIGHT | SLIP_INPUT_FIRE |
           (tick % 40 < 20 ? SLIP_INPUT_JUMP : SLIP_INPUT_ITEM);
}

static void test_drawing_and_sound_cannot_change_the_state(void)
{
    const char *levels[] = {"harbour.tmx", "skerries.tmx"};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(SlipWorld) shown = open_example(levels[i], NULL);
        g_autoptr(SlipWorld) unseen = slip_world_copy(shown);
        g_autoptr(SlipRenderer) renderer = slip_renderer_new(shown);
        SlipAudio *audio = slip_audio_new(shown);
        for (int tick = 0; tick < 900; tick++) {
            slip_world_step(shown, busy_input(tick));
            slip_world_step(unseen, busy_input(tick));
            slip_audio_play_events(audio, shown);
            if (tick % 15 == 0)
                slip_renderer_draw(renderer, shown);
            g_assert_cmphex(slip_world_hash(shown), ==, slip_world_hash(unseen));
        }
        slip_audio_free(audio);
    }
}

static void test_a_rewound_world_looks_as_it_did(void)
{
    g_autoptr(SlipWorld) world = open_example("skerries.tmx", NULL);
    g_autoptr(SlipRenderer) renderer = slip_renderer_new(world);
    for (int tick = 0; tick < 400; tick++)
        slip_world_step(world, busy_input(tick));
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    g_auto(OwnedPixels) then = copy_pixels(slip_renderer_draw(renderer, world));

    step(world, 50);
    g_assert_cmpint(count_differences(slip_renderer_draw(renderer, world), then, COLORS, 0), >, 0);
    slip_world_restore(world, snapshot);
    g_assert_cmpint(count_differences(slip_renderer_draw(renderer, world), then, COLORS, 0), ==, 0);
}

static void test_the_hud_shows_health_and_a_banner_shows_the_outcome(void)
{
    /* The player stands on the lower edge of the view, clear of the HUD and the banner. */
    static const char content[] = SHEET_TILESET("")  //
        SOLID_LAYER(RUN(2, 39, "1,1,1,1,1,1,1,1,1")) //
        "<objectgroup><object type='PlayerStart' x='40' y='610'><point/></object>"
        "<object type='Goal' x='128' y='560' width='32' height='64'/></objectgroup>";
    g_autoptr(Fixture) fixture = fixture_new(ROOMY, content);
    g_autoptr(SlipWorld) world = open_world(fixture->path, NULL);
    g_autoptr(SlipRenderer) renderer = slip_renderer_new(world);
    SlipRect hud = {0, 0, 640, 30};
    g_auto(OwnedPixels) healthy =
        copy_pixels(slip_pixels_crop(slip_renderer_draw(renderer, world), hud));

    SlipCommand hit = {
        .action = SLIP_ACTION_DAMAGE, .categories = SLIP_ALL_CATEGORIES, .amount = 1};
    slip_world_push(world, &hit);
    step(world, 1);
    SlipPixels frame = slip_renderer_draw(renderer, world);
    g_assert_cmpint(count_differences(slip_pixels_crop(frame, hud), healthy, COLORS, 0), >, 20);
    assert_shows(frame, 0, 140, BLUE);

    for (int tick = 0; tick < 180; tick++)
        slip_world_step(world, SLIP_INPUT_RIGHT);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_WON);
    g_assert_cmphex(pixel_at(slip_renderer_draw(renderer, world), 0, 140) & COLORS, !=, BLUE);

    slip_renderer_set_hud(renderer, false);
    g_assert_cmpint(drawn_bounds(slip_renderer_draw(renderer, world)).y, >, 300);
}

static void test_a_game_can_show_a_banner_of_its_own(void)
{
    g_autoptr(Fixture) fixture = fixture_new(ROOMY, "");
    g_autoptr(SlipWorld) world = open_world(fixture->path, NULL);
    g_autoptr(SlipRenderer) renderer = slip_renderer_new(world);
    g_auto(OwnedPixels) plain = copy_pixels(slip_renderer_draw(renderer, world));

    slip_renderer_set_banner(renderer, "Paused", NULL);
    g_auto(OwnedPixels) titled = copy_pixels(slip_renderer_draw(renderer, world));
    g_assert_cmpint(count_differences(titled, plain, COLORS, 0), >, 100);
    slip_renderer_set_banner(renderer, "Paused", "Press P");
    g_assert_cmpint(count_differences(slip_renderer_draw(renderer, world), titled, COLORS, 0), >,
                    20);
    slip_renderer_set_banner(renderer, NULL, NULL);
    g_assert_cmpint(count_differences(slip_renderer_draw(renderer, world), plain, COLORS, 0), ==,
                    0);
}

void add_world_tests(void)
{
    SLIP_ADD_TEST("/world", the_canvas_and_the_play_test_show_the_same_picture);
    SLIP_ADD_TEST("/world", the_canvas_and_the_play_test_agree_on_public_maps);
    SLIP_ADD_TEST("/world", any_tile_size_plays_in_the_same_view);
    SLIP_ADD_TEST("/world", a_chunk_takes_its_tiles_along_and_leaves_none_behind);
    SLIP_ADD_TEST("/world", an_entity_is_drawn_from_its_types_animation);
    SLIP_ADD_TEST("/world", a_layer_above_the_objects_is_foreground);
    SLIP_ADD_TEST("/world", a_hit_makes_an_entity_flash);
    SLIP_ADD_TEST("/world", motion_goes_over_the_edit_view_as_the_overview_has_it);
    SLIP_ADD_TEST("/world", pictures_are_loaded_before_the_first_frame);
    SLIP_ADD_TEST("/world", drawing_and_sound_cannot_change_the_state);
    SLIP_ADD_TEST("/world", a_rewound_world_looks_as_it_did);
    SLIP_ADD_TEST("/world", the_hud_shows_health_and_a_banner_shows_the_outcome);
    SLIP_ADD_TEST("/world", a_game_can_show_a_banner_of_its_own);
}
