#include "fixture.h"

#include <SDL_image.h>

guint32 sheet_pixel(int x, int y)
{
    return 0xff000000 | x * 4 << 16 | y * 4 << 8 | ((x + y) % 2 ? 200 : 40);
}

void save_png(const char *folder, const char *name, SlipPixels pixels)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels.data, pixels.width, pixels.height, 32, pixels.stride, SDL_PIXELFORMAT_ARGB8888);
    g_assert_cmpint(IMG_SavePNG(surface, path), ==, 0);
    SDL_FreeSurface(surface);
}

OwnedPixels load_png(const char *path)
{
    SDL_Surface *stored = IMG_Load(path);
    g_assert_nonnull(stored);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(stored);
    OwnedPixels pixels = copy_pixels(slip_picture_pixels(picture));
    SDL_FreeSurface(picture);
    for (int i = 0; i < pixels.width * pixels.height; i++) {
        if (pixels.data[i] < 0xff000000)
            pixels.data[i] = slip_pixel_over(pixels.data[i], 0);
    }
    return pixels;
}

static int number_in(const char *attributes, const char *key)
{
    return (int)g_ascii_strtoll(strstr(attributes, key) + strlen(key), NULL, 10);
}

/* Spells out a RUN() as all the cells of the map that has these attributes. */
static gboolean spell_out_run(const GMatchInfo *match, GString *text, void *attributes)
{
    g_autofree char *x = g_match_info_fetch(match, 1);
    g_autofree char *y = g_match_info_fetch(match, 2);
    g_autofree char *run = g_match_info_fetch(match, 3);
    g_auto(GStrv) gids = g_strsplit(run, ",", -1);
    int width = number_in(attributes, "width='");
    int first = number_in(y, "") * width + number_in(x, "");
    int end = first + (int)g_strv_length(gids);
    for (int i = 0; i < width * number_in(attributes, "height='"); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "," : "",
                               i >= first && i < end ? gids[i - first] : "0");
    return false;
}

Fixture *fixture_new(const char *attributes, const char *content)
{
    Fixture *fixture = g_new0(Fixture, 1);
    fixture->folder = slip_scratch_new();
    g_auto(OwnedPixels) sheet = slip_pixels_new(64, 64);
    for (int i = 0; i < 64 * 64; i++)
        sheet.data[i] = sheet_pixel(i % 64, i / 64);
    save_png(fixture->folder, "sheet.png", sheet);

    g_autoptr(GRegex) run = g_regex_new("<run (\\d+) (\\d+) ([\\d,]+)>", 0, 0, NULL);
    g_autofree char *layers =
        g_regex_replace_eval(run, content, -1, 0, 0, spell_out_run, (void *)attributes, NULL);
    g_autofree char *text = g_strdup_printf(
        "<map version='1.8' orientation='orthogonal' %s %s>%s</map>", attributes,
        strstr(attributes, "tilewidth") ? "" : "tilewidth='16' tileheight='16'", layers);
    fixture->path = slip_scratch_write(fixture->folder, "map.tmx", text);
    fixture->files = slip_files_new_disk();
    fixture->pictures = slip_pictures_new(fixture->files);

    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(GError) error = NULL;
    fixture->map = slip_map_load(fixture->files, fixture->path, problems, &error);
    g_assert_no_error(error);
    return fixture;
}

void fixture_free(Fixture *fixture)
{
    slip_map_free(fixture->map);
    slip_pictures_unref(fixture->pictures);
    slip_files_unref(fixture->files);
    g_free(fixture->path);
    slip_scratch_free(fixture->folder);
    g_free(fixture);
}

SlipWorld *open_world(const char *path, const SlipWorldOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipGame) game = slip_game_open(path, &error);
    g_assert_no_error(error);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, &error);
    g_assert_no_error(error);
    return slip_world_new(level, options);
}

guint32 pixel_at(SlipPixels pixels, int x, int y)
{
    g_assert_true(slip_rect_contains((SlipRect){0, 0, pixels.width, pixels.height}, x, y));
    return slip_pixels_row(pixels, y)[x];
}

static bool differ(guint32 a, guint32 b, int tolerance)
{
    for (int shift = 0; shift < 32; shift += 8) {
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > tolerance)
            return true;
    }
    return false;
}

int count_differences(SlipPixels a, SlipPixels b, guint32 mask, int tolerance)
{
    g_assert_cmpint(a.width, ==, b.width);
    g_assert_cmpint(a.height, ==, b.height);
    int count = 0;
    for (int y = 0; y < a.height; y++) {
        const guint32 *first = slip_pixels_row(a, y);
        const guint32 *second = slip_pixels_row(b, y);
        if (memcmp(first, second, a.width * sizeof *first) == 0)
            continue;
        for (int x = 0; x < a.width; x++)
            count += first[x] != second[x] && differ(first[x] & mask, second[x] & mask, tolerance);
    }
    return count;
}

OwnedPixels copy_pixels(SlipPixels pixels)
{
    OwnedPixels copy = slip_pixels_new(pixels.width, pixels.height);
    slip_pixels_copy(pixels, copy, 0, 0);
    return copy;
}

void owned_pixels_clear(OwnedPixels *pixels)
{
    g_free(pixels->data);
}
