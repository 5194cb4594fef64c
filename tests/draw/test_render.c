/* `slipway-cli render`, judged by Tiled's own tmxrasterizer. */
#include "fixture.h"

#define TOLERANCE 7 /* 3% of a channel */

static char *cli_path;

static bool has_rasterizer(void)
{
    g_autofree char *path = g_find_program_in_path("tmxrasterizer");
    if (!path)
        g_test_skip("Tiled is not installed");
    return path != NULL;
}

/* Up to four more arguments follow the level. */
static OwnedPixels render(const char *folder, const char *level, const char *const options[4])
{
    g_autofree char *out = g_build_filename(folder, "ours.png", NULL);
    g_autoptr(SlipRun) run = slip_test_run(cli_path, "render", level, out, options[0], options[1],
                                           options[2], options[3], NULL);
    if (run->status != 0)
        g_error("render failed: %s", run->err);
    return load_png(out);
}

/* With a `hidden` map, leaves out that map's object layers. */
static OwnedPixels rasterize(const char *folder, const char *level, const char *scale,
                             const SlipMap *hidden)
{
    g_autofree char *out = g_build_filename(folder, "theirs.png", NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "tmxrasterizer", "--no-smoothing", "--scale", scale, NULL);
    for (const SlipLayer *layer = hidden ? hidden->root : NULL; layer;
         layer = slip_layer_next(layer)) {
        if (layer->kind == SLIP_LAYER_OBJECTS)
            g_strv_builder_add_many(builder, "--hide-layer", layer->name, NULL);
    }
    g_strv_builder_add_many(builder, level, out, NULL);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_assert_true(g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                               NULL, NULL, NULL, NULL, NULL, NULL));
    return load_png(out);
}

static void assert_alike(SlipPixels ours, SlipPixels theirs, double most_different)
{
    double share = count_differences(ours, theirs, G_MAXUINT32, TOLERANCE) /
                   ((double)ours.width * ours.height);
    g_test_message("%d × %d, %.4f%% of pixels differ", ours.width, ours.height, 100 * share);
    g_assert_cmpfloat(share, <=, most_different);
}

static void test_public_map_looks_as_in_tiled(const void *name)
{
    g_autofree char *path = slip_test_public_map(name);
    if (!path || !has_rasterizer())
        return;
    g_autoptr(SlipFiles) files = slip_files_new_disk();
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipMap) map = slip_map_load(files, path, problems, NULL);
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    g_auto(OwnedPixels) ours = render(folder, path, (const char *[4]){"--no-objects"});
    g_auto(OwnedPixels) theirs = rasterize(folder, path, "1", map);

    /* This one cuts tiles out of an atlas, which Debian 12's Tiled does not know how to do. */
    assert_alike(ours, theirs, g_str_has_suffix(name, "/forest.tmx") ? 1 : 0.001);
}

#define FLIPPED_CELLS                                                                              \
    "1,2147483650,1073741825,3221225474,536870913,2684354562,1610612737,3758096386"
#define ALL_FLIPS(attributes) TILE_LAYER("width='4' height='2' " attributes, FLIPPED_CELLS)
#define LARGE_TILESET(attributes)                                                                  \
    "<tileset firstgid='1' name='large' tilewidth='24' tileheight='40' margin='3' "                \
    "spacing='2' " attributes "><tileoffset x='-5' y='9'/>"                                        \
    "<image source='sheet.png' trans='141428' width='64' height='64'/></tileset>"
#define OBJECTS                                                                                    \
    "<objectgroup offsetx='4' opacity='0.8' tintcolor='#ffc080'>"                                  \
    "<object gid='1' x='40' y='60'/><object gid='2147483650' x='50' y='45' width='48' "            \
    "height='80'/><object gid='536870913' x='100' y='90'/><object gid='2' x='90' y='20' "          \
    "rotation='90'/><object gid='1' x='5' y='99' visible='0'/></objectgroup>"

typedef struct {
    const char *name, *attributes, *content, *scale;
} Sample;

/* No tint has alpha, by which Tiled 1.8 wrongly darkens the tiles that are wholly opaque. */
static const Sample samples[] = {
    {"flips", "width='4' height='2'", SHEET_TILESET("") ALL_FLIPS(""), "1"},
    {"enlarged", "width='4' height='2'", SHEET_TILESET("") ALL_FLIPS(""), "3"},
    {"right-down", "width='4' height='2'", LARGE_TILESET("") ALL_FLIPS(""), "1"},
    {"right-up", "width='4' height='2' renderorder='right-up'", LARGE_TILESET("") ALL_FLIPS(""),
     "1"},
    {"left-down", "width='4' height='2' renderorder='left-down'", LARGE_TILESET("") ALL_FLIPS(""),
     "1"},
    {"left-up", "width='4' height='2' renderorder='left-up'", LARGE_TILESET("") ALL_FLIPS(""), "1"},
    {"offsets-and-tints", "width='4' height='2' backgroundcolor='#ff0000'",
     SHEET_TILESET("") ALL_FLIPS("offsetx='-7.3' offsety='2.6' parallaxx='0.5'") //
     "<group offsety='-9' opacity='0.7' tintcolor='#80ffc0'>"                    //
     ALL_FLIPS("offsetx='20' tintcolor='#ff80ff'") "</group>" ALL_FLIPS("offsety='40' visible='0'"),
     "1"},
    {"image-layers", "width='12' height='9'",
     "<imagelayer repeatx='1' offsetx='10' offsety='-20'><image source='sheet.png'/></imagelayer>"
     "<imagelayer repeaty='1' offsetx='30' opacity='0.5'><image source='sheet.png'/></imagelayer>"
     "<imagelayer offsetx='170' offsety='120'><image source='sheet.png'/></imagelayer>",
     "1"},
    {"image-larger-than-the-map", "width='2' height='1'",
     "<imagelayer offsetx='5'><image source='sheet.png'/></imagelayer>", "1"},
    {"infinite", "width='4' height='4' infinite='1'",
     SHEET_TILESET("") "<layer width='4' height='4'><data encoding='csv'><chunk x='-20' y='17' "
                       "width='2' height='1'>3,4</chunk><chunk x='1' y='40' width='1' "
                       "height='1'>5</chunk></data></layer>",
     "1"},
    {"tile-objects", "width='10' height='8'", LARGE_TILESET("") OBJECTS, "1"},
    {"aligned-tile-objects", "width='10' height='8'",
     LARGE_TILESET("objectalignment='top'") OBJECTS, "1"},
};

static void test_sample_looks_as_in_tiled(const void *data)
{
    const Sample *sample = data;
    if (!has_rasterizer())
        return;
    g_autoptr(Fixture) fixture = fixture_new(sample->attributes, sample->content);
    g_auto(OwnedPixels) ours =
        render(fixture->folder, fixture->path, (const char *[4]){"--scale", sample->scale});
    g_auto(OwnedPixels) theirs = rasterize(fixture->folder, fixture->path, sample->scale, NULL);
    assert_alike(ours, theirs, 0);
}

static void test_a_time_shows_what_is_in_motion_then(void)
{
    static const char content[] = SHEET_TILESET("") //
        TILE_LAYER("width='8' height='1'",
                   "6,0,0,0,0,0,0,0") "<objectgroup><object id='1' type='Chunk' x='0' y='0' "
                                      "width='16' height='16'><properties>"
                                      "<property name='Path' type='object' value='2'/><property "
                                      "name='Speed' value='2'/>"
                                      "<property name='Pause' value='0'/></properties></object>"
                                      "<object id='2' x='8' y='8'><polyline points='0,0 "
                                      "112,0'/></object></objectgroup>";
    g_autoptr(Fixture) fixture = fixture_new("width='8' height='1'", content);
    g_auto(OwnedPixels) later =
        render(fixture->folder, fixture->path, (const char *[4]){"--time", "1.5", "--view", "0,0"});
    g_assert_cmpint(later.width, ==, 8 * 16);
    g_assert_cmphex(pixel_at(later, 0, 0), ==, 0);
    g_assert_cmphex(pixel_at(later, 48, 0), ==, sheet_pixel(16, 16));
}

static void test_boats_outside_the_battlefield_are_ghosts_on_their_formula(void)
{
    static const char content[] = SHEET_TILESET("") TILE_LAYER("", RUN(0, 0, "6")) //
        "<objectgroup><object type='ChunkBoat' x='0' y='0' width='16' height='16'><properties>"
        "<property name='Tag' value='Boat'/><property name='Duplicate' value='9'/>"
        "<property name='Content' value='true'/><property name='Active' value='false'/>"
        "</properties></object><object type='BoatSpawner' x='160' y='48'><properties>"
        "<property name='Speed' value='-1.5'/><property name='Spacing' value='30'/>"
        "</properties><point/></object></objectgroup>";
    g_autoptr(Fixture) fixture = fixture_new("width='120' height='3'", content);
    g_auto(OwnedPixels) later =
        render(fixture->folder, fixture->path, (const char *[4]){"--time", "2", "--view", "0,0"});

    /* Boat n is at 10 + 30 n - 1.5 × 2, and the battlefield ends at 44. */
    const guint32 alphas[] = {255, 255, 128, 128};
    for (int n = 0; n < 4; n++) {
        int left = (7 + 30 * n) * 16;
        g_assert_cmpuint(pixel_at(later, left, 32) >> 24, ==, alphas[n]);
        g_assert_cmpuint(pixel_at(later, left - 1, 32) >> 24, ==, 0);
    }
}

static void test_a_missing_tileset_is_drawn_as_a_placeholder_and_reported(void)
{
    g_autoptr(Fixture) fixture = fixture_new(
        "width='1' height='1'",
        "<tileset firstgid='1' source='gone.tsx'/>" TILE_LAYER("width='1' height='1'", "1"));
    g_autofree char *out = g_build_filename(fixture->folder, "out.png", NULL);
    g_autoptr(SlipRun) run = slip_test_run(cli_path, "render", fixture->path, out, NULL);
    g_assert_cmpint(run->status, ==, 1);
    slip_assert_contains(run->err, "gone.tsx");
    g_auto(OwnedPixels) picture = load_png(out);
    g_assert_cmphex(pixel_at(picture, 8, 8), !=, 0);
}

static void test_a_picture_that_cannot_be_made_is_refused(void)
{
    g_autoptr(Fixture) fixture = fixture_new("width='100' height='100'", "");
    g_autofree char *out = g_build_filename(fixture->folder, "out.png", NULL);
    const struct {
        const char *option;
        int status;
    } cases[] = {{"--scale=0", 2}, {"--scale=-1", 2}, {"--scale=1,5", 2}, {"--scale=nan", 2},
                 {"--time=-1", 2}, {"--view=3", 2},   {"--scale=1000", 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SlipRun) run =
            slip_test_run(cli_path, "render", fixture->path, out, cases[i].option, NULL);
        g_assert_cmpint(run->status, ==, cases[i].status);
        g_assert_cmpstr(run->err, !=, "");
        g_assert_false(g_file_test(out, G_FILE_TEST_EXISTS));
    }
}

/* With no public maps, one name, so that their test is seen to be skipped. */
static GStrv list_public_maps(void)
{
    g_autofree char *path = slip_test_source_path("../shared/maps/MAPS.txt");
    g_autofree char *list = NULL;
    return g_strsplit(g_file_get_contents(path, &list, NULL, NULL) ? g_strstrip(list) : "all", "\n",
                      -1);
}

static void add_public_map_tests(GStrv maps)
{
    for (; *maps; maps++) {
        g_autofree char *name = g_strconcat("/render/looks_as_in_tiled/public/", *maps, NULL);
        g_test_add_data_func(name, *maps, test_public_map_looks_as_in_tiled);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("QT_QPA_PLATFORM", "offscreen", true);
    g_auto(GStrv) maps = list_public_maps();
    cli_path = slip_test_build_path("runtime/cli/slipway-cli");

    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *name = g_strconcat("/render/looks_as_in_tiled/", samples[i].name, NULL);
        g_test_add_data_func(name, &samples[i], test_sample_looks_as_in_tiled);
    }
    add_public_map_tests(maps);
    SLIP_ADD_TEST("/render", a_time_shows_what_is_in_motion_then);
    SLIP_ADD_TEST("/render", boats_outside_the_battlefield_are_ghosts_on_their_formula);
    SLIP_ADD_TEST("/render", a_missing_tileset_is_drawn_as_a_placeholder_and_reported);
    SLIP_ADD_TEST("/render", a_picture_that_cannot_be_made_is_refused);
    int status = g_test_run();
    g_free(cli_path);
    return status;
}
