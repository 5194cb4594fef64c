#include "fixture.h"
#include "map/image_size.h"
#include "sdl/font.h"
#include "sdl/thumbnails.h"
#include "suites.h"

static Fixture *sheet_fixture(void)
{
    return fixture_new("width='1' height='1'", SHEET_TILESET(""));
}

static const SlipTileset *first_tileset(const Fixture *fixture)
{
    return g_array_index(fixture->map->tilesets, SlipTilesetLink, 0).tileset;
}

static void test_a_color_key_clears_its_pixels_alone(void)
{
    g_autoptr(Fixture) fixture = sheet_fixture();
    SlipImage plain = first_tileset(fixture)->image;
    SlipImage keyed = plain;
    keyed.transparent = (SlipColor){true, 4, 8, 200, 255};

    SlipPixels pixels = slip_picture_pixels(slip_pictures_get(fixture->pictures, &keyed, NULL));
    g_assert_cmphex(pixel_at(pixels, 1, 2), ==, 0);
    g_assert_cmphex(pixel_at(pixels, 2, 1), ==, sheet_pixel(2, 1));
    pixels = slip_picture_pixels(slip_pictures_get(fixture->pictures, &plain, NULL));
    g_assert_cmphex(pixel_at(pixels, 1, 2), ==, sheet_pixel(1, 2));
}

static void test_an_embedded_image_needs_no_file(void)
{
    g_autoptr(Fixture) fixture = sheet_fixture();
    g_autoptr(GBytes) bytes =
        slip_files_read(fixture->files, first_tileset(fixture)->image.path, NULL);
    SlipPicture *picture =
        slip_pictures_get(fixture->pictures, &(SlipImage){.embedded = bytes}, NULL);
    g_assert_cmphex(pixel_at(slip_picture_pixels(picture), 63, 5), ==, sheet_pixel(63, 5));
}

static void test_an_image_past_the_limit_is_refused_by_its_header(void)
{
    /* No pixels follow, so only a look at the header can give this answer. */
    static const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\x01\0\0\0\x01";
    g_autoptr(Fixture) fixture = sheet_fixture();
    g_autoptr(GBytes) bytes = g_bytes_new_static(header, sizeof header);
    g_autoptr(GError) error = NULL;
    g_assert_null(slip_pictures_get(fixture->pictures, &(SlipImage){.embedded = bytes}, &error));
    g_assert_error(error, SLIP_ERROR, SLIP_ERROR_LIMIT);
    slip_assert_contains(error->message, "16384");
}

static void test_every_known_format_is_measured(void)
{
#define SAMPLE(text)                                                                               \
    {                                                                                              \
        (text), sizeof(text) - 1                                                                   \
    }
    static const struct {
        const char *data;
        size_t length;
    } samples[] = {
        SAMPLE("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x02\0\0\0\x03"),
        SAMPLE("\xff\xd8\xff\xc4\0\x04..\xff\xff\xc2\0\x11\x08\0\x03\x01\x02"),
        SAMPLE("GIF89a\x02\x01\x03\0"),
        SAMPLE("BM............\x28\0\0\0\x02\x01\0\0\xfd\xff\xff\xff"),
        SAMPLE("BM............\x0c\0\0\0\x02\x01\x03\0"),
        SAMPLE("RIFF....WEBPVP8X........\x01\x01\0\x02\0\0"),
        SAMPLE("RIFF....WEBPVP8L.....\x01\x81\0\0"),
        SAMPLE("RIFF....WEBPVP8 ..........\x02\x01\x03\0"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(samples[i].data, samples[i].length);
        int width, height;
        g_assert_true(slip_image_measure(bytes, "/sample", &width, &height, NULL));
        g_assert_cmpint(width, ==, 258);
        g_assert_cmpint(height, ==, 3);

        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(bytes, 0, 7);
        g_assert_false(slip_image_measure(cut, "/sample", &width, &height, NULL));
    }
}

static void test_an_unreadable_image_names_its_file_every_time(void)
{
    g_autoptr(Fixture) fixture = sheet_fixture();
    g_autofree char *path = slip_scratch_write(fixture->folder, "notes.png", "not a picture");
    for (int attempt = 0; attempt < 2; attempt++) {
        g_autoptr(GError) error = NULL;
        int width, height;
        g_assert_false(slip_pictures_measure(fixture->pictures, path, &width, &height, &error));
        slip_assert_contains(error->message, "notes.png");
    }
}

static void test_a_forgotten_image_is_read_again(void)
{
    g_autoptr(Fixture) fixture = sheet_fixture();
    const char *path = first_tileset(fixture)->image.path;
    g_assert_cmpint(slip_pictures_describe(fixture->pictures, path)->width, ==, 64);

    g_auto(OwnedPixels) smaller = slip_pixels_new(5, 5);
    save_png(fixture->folder, "sheet.png", smaller);
    g_assert_cmpint(slip_pictures_describe(fixture->pictures, path)->width, ==, 64);
    slip_pictures_forget(fixture->pictures, path);
    g_assert_cmpint(slip_pictures_describe(fixture->pictures, path)->width, ==, 5);
}

static void test_blending_is_exact_to_the_nearest_level(void)
{
    for (guint32 alpha = 0; alpha < 256; alpha++) {
        for (guint32 under = 0; under < 256; under += 15) {
            guint32 blend = slip_pixel_over(alpha << 24 | 0xc8c8c8, 0xff000000 | under * 0x010101);
            guint32 level = (200 * alpha + under * (255 - alpha) + 127) / 255;
            g_assert_cmphex(blend, ==, 0xff000000 | level * 0x010101);
        }
    }
}

static void test_shrinking_takes_no_color_from_clear_pixels(void)
{
    guint32 pair[] = {0xffff0000, 0x0000ff00};
    guint32 average;
    slip_pixels_shrink((SlipPixels){pair, 2, 1, sizeof pair}, (SlipPixels){&average, 1, 1, 4});
    g_assert_cmphex(average, ==, 0x7fff0000);
}

static void test_a_thumbnail_is_centred_and_keeps_its_proportions(void)
{
    g_autoptr(Fixture) fixture = sheet_fixture();
    g_auto(OwnedPixels) target = slip_pixels_new(48, 32);
    slip_thumbnail_tile(fixture->pictures, first_tileset(fixture), 5, 0, 0, target);
    g_assert_cmphex(pixel_at(target, 7, 0), ==, 0);
    g_assert_cmphex(pixel_at(target, 8, 0), ==, sheet_pixel(16, 16));
    g_assert_cmphex(pixel_at(target, 39, 31), ==, sheet_pixel(31, 31));
    g_assert_cmphex(pixel_at(target, 40, 31), ==, 0);

    slip_pixels_clear(target, (SlipColor){0});
    slip_thumbnail_stamp(fixture->pictures, fixture->map, (SlipGid[]){1, 0, 4}, 3, 1, target);
    g_assert_cmphex(pixel_at(target, 0, 8), ==, sheet_pixel(0, 0));
    g_assert_cmphex(pixel_at(target, 20, 10), ==, 0);
    g_assert_cmphex(pixel_at(target, 47, 23), ==, sheet_pixel(63, 15));
}

static void test_a_minimap_shows_the_map_and_nothing_beside_it(void)
{
    g_autoptr(Fixture) fixture =
        fixture_new("width='2' height='1' backgroundcolor='#0000ff'",
                    SHEET_TILESET("") TILE_LAYER("width='2' height='1' offsety='8'", "1,0"));
    g_auto(OwnedPixels) target = slip_pixels_new(32, 32);
    slip_thumbnail_map(fixture->pictures, fixture->map, target);
    g_assert_cmphex(pixel_at(target, 0, 7), ==, 0);
    g_assert_cmphex(pixel_at(target, 0, 8), ==, 0xff0000ff);
    g_assert_cmphex(pixel_at(target, 0, 16), ==, sheet_pixel(0, 0));
    g_assert_cmphex(pixel_at(target, 0, 24), ==, 0);
}

static OwnedPixels write_text(const char *text)
{
    SlipPainter painter = {.target = slip_pixels_new(32, 16), .zoom = 1};
    slip_font_draw(&painter, text, (SlipPoint){1, 4}, 1, SLIP_NO_TINT);
    return painter.target;
}

static void test_the_font_tells_apart_every_latin_1_letter(void)
{
    const char *letters = "AÀÁÂÃÄÅÆCÇEÈÉÊËIÌÍÎÏDÐNÑOÒÓÔÕÖØUÙÚÛÜYÝÞ?";
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (const char *at = letters; *at; at = g_utf8_next_char(at)) {
        g_autofree char *letter = g_utf8_substring(at, 0, 1);
        OwnedPixels pixels = write_text(letter);
        g_assert_true(
            g_hash_table_add(seen, g_bytes_new_take(pixels.data, pixels.stride * pixels.height)));
    }
    g_assert_true(slip_font_covers("Größe, Łódź, ¿qué?"));
    g_assert_false(slip_font_covers("ゲーム"));
}

static void test_a_row_blends_as_its_pixels_do(void)
{
    const guint32 alphas[] = {0, 0, 0, 255, 255, 255, 255, 255, 1, 127, 128, 254};
    for (int count = 0; count < 200; count++) {
        guint32 source[200], row[200], expected[200];
        for (int x = 0; x < 200; x++) {
            guint32 alpha = alphas[g_test_rand_int_range(0, G_N_ELEMENTS(alphas))];
            source[x] = alpha << 24 | (guint32)g_test_rand_int() >> 8;
            row[x] = g_test_rand_int();
            expected[x] = x < count ? slip_pixel_over(source[x], row[x]) : row[x];
        }
        slip_pixels_row_over(source, row, count);
        g_assert_cmpmem(row, sizeof row, expected, sizeof expected);
    }
}

void add_picture_tests(void)
{
    SLIP_ADD_TEST("/pictures", a_row_blends_as_its_pixels_do);
    SLIP_ADD_TEST("/pictures", a_color_key_clears_its_pixels_alone);
    SLIP_ADD_TEST("/pictures", an_embedded_image_needs_no_file);
    SLIP_ADD_TEST("/pictures", an_image_past_the_limit_is_refused_by_its_header);
    SLIP_ADD_TEST("/pictures", every_known_format_is_measured);
    SLIP_ADD_TEST("/pictures", an_unreadable_image_names_its_file_every_time);
    SLIP_ADD_TEST("/pictures", a_forgotten_image_is_read_again);
    SLIP_ADD_TEST("/pictures", blending_is_exact_to_the_nearest_level);
    SLIP_ADD_TEST("/pictures", shrinking_takes_no_color_from_clear_pixels);
    SLIP_ADD_TEST("/pictures", a_thumbnail_is_centred_and_keeps_its_proportions);
    SLIP_ADD_TEST("/pictures", a_minimap_shows_the_map_and_nothing_beside_it);
    SLIP_ADD_TEST("/pictures", the_font_tells_apart_every_latin_1_letter);
}
