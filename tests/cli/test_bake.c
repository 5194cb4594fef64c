/* What `bake` writes is all that the core needs, and nothing private. */
#include "walk.h"

#include <gio/gio.h>
#include <slipway/core.h>

static SlipLevel *load_baked(const SlipScratch *scratch, GBytes **block)
{
    g_autofree char *path = g_build_filename(scratch, "a.slipbake", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    *block = g_file_load_bytes(file, NULL, NULL, NULL);
    SlipLevel *level =
        slip_level_load_baked(g_bytes_get_data(*block, NULL), g_bytes_get_size(*block), NULL, NULL);
    g_assert_nonnull(level);
    return level;
}

static bool holds(GBytes *block, const char *text)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(block, &size);
    for (size_t i = 0; i + strlen(text) <= size; i++) {
        if (memcmp(bytes + i, text, strlen(text)) == 0)
            return true;
    }
    return false;
}

static void test_it_plays_as_run_does_and_holds_its_files(void)
{
    g_autoptr(SlipScratch) scratch = copy_cases();
    g_free(cli_output(scratch, "bake boats a.slipbake --level 1"));
    g_autoptr(GBytes) block = NULL;
    g_autoptr(SlipLevel) level = load_baked(scratch, &block);
    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    for (int tick = 0; tick < 600; tick++)
        slip_world_step(world, 0);
    g_autoptr(cJSON) run = cli_json(scratch, "run boats");
    g_assert_cmphex(slip_world_hash(world), ==, g_ascii_strtoull(text_of(run, "hash"), NULL, 16));

    g_assert_cmpstr(slip_level_asset(level, 0)->path, ==, "tiles.png");
    for (int i = 0; i < slip_level_asset_count(level); i++) {
        const SlipAsset *asset = slip_level_asset(level, i);
        g_assert_cmpuint(asset->size, >, 8);
        g_assert_cmpint(asset->is_image, ==, memcmp((const char *)asset->bytes + 1, "PNG", 3) == 0);
    }
    g_assert_false(holds(block, scratch));
}

static void test_a_file_that_a_pack_would_leave_out_is_left_out(void)
{
    g_autoptr(SlipScratch) scratch = walk_project();
    g_free(slip_scratch_write(scratch, "diary.txt", "the secret"));
    edit_file(scratch, "game/one.tmx", "<tileset ",
              "<properties><property name='Music' type='file' "
              "value='../diary.txt'/></properties><tileset ");
    assert_ends_with(scratch, "bake game a.slipbake", 0,
                     "diary.txt: warning: This file was left out");
    g_autoptr(GBytes) block = NULL;
    g_autoptr(SlipLevel) level = load_baked(scratch, &block);
    g_assert_cmpuint(slip_level_asset(level, slip_level_music(level))->size, ==, 0);
    g_assert_false(holds(block, "the secret"));
}

static void test_it_writes_only_a_baked_level_of_a_sound_one(void)
{
    g_autoptr(SlipScratch) scratch = copy_cases();
    assert_ends_with(scratch, "bake boats boats/level.tmx", 2, "must end in .slipbake");
    assert_ends_with(scratch, "bake boats a.slipbake --level 2", 1, "There is no level 2");
    edit_file(scratch, "boats/level.tmx", "layouts.xml", "gone.xml");
    assert_ends_with(scratch, "bake boats a.slipbake", 1, "gone.xml");
}

void add_bake_tests(void)
{
    SLIP_ADD_TEST("/bake", it_plays_as_run_does_and_holds_its_files);
    SLIP_ADD_TEST("/bake", a_file_that_a_pack_would_leave_out_is_left_out);
    SLIP_ADD_TEST("/bake", it_writes_only_a_baked_level_of_a_sound_one);
}
