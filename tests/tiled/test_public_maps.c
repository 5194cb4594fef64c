/* Real maps from many sources, with Tiled itself as the judge. */

#include "support/support.h"
#include "tiled/tiled.h"

#include <glib/gstdio.h>

static SlipMap *load(const char *path)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(GError) error = NULL;
    SlipMap *map = slip_map_load(disk, path, problems, &error);

    g_assert_no_error(error);
    slip_problems_require_no_errors(problems, &error);
    g_assert_no_error(error);
    return map;
}

/* Returns the new file's path. */
static char *convert(const char *path, const SlipScratch *scratch, const char *name,
                     SlipFormat format)
{
    g_autoptr(SlipMap) map = load(path);
    char *target = g_build_filename(scratch, name, NULL);
    g_autoptr(GBytes) bytes = slip_map_write(map, target, format);

    g_assert_true(slip_file_save(target, bytes, NULL));
    return target;
}

/* Compares line by line, so that a failure does not print two whole maps. */
static void assert_same_lines(const char *expected, const char *found)
{
    while (*expected || *found) {
        g_autofree char *expected_line = g_strndup(expected, strcspn(expected, "\n") + 1);
        g_autofree char *found_line = g_strndup(found, strcspn(found, "\n") + 1);

        g_assert_cmpstr(found_line, ==, expected_line);
        expected += strlen(expected_line);
        found += strlen(found_line);
    }
}

static void assert_same_files(const char *expected_path, const char *found_path)
{
    g_autofree char *expected = slip_test_read(expected_path), *found = slip_test_read(found_path);

    assert_same_lines(expected, found);
}

static SlipFormat format_of(const char *path)
{
    SlipFormat format = SLIP_FORMAT_XML;

    g_assert_true(slip_format_for_path(path, &format));
    return format;
}

static void check_second_save(const char *path, const SlipScratch *scratch)
{
    g_autofree char *first = convert(path, scratch, "first", format_of(path));
    g_autofree char *second = convert(first, scratch, "second", format_of(path));

    assert_same_files(first, second);
}

/* The map as TMX, without the two things that JSON has no way to say. */
static char *meaning_of(const char *path, const SlipScratch *scratch)
{
    g_autoptr(SlipMap) map = load(path);
    g_autofree char *target = g_build_filename(scratch, "meaning.tmx", NULL);

    g_clear_pointer(&map->origin.version, g_free);
    for (SlipLayer *layer = map->root; layer; layer = slip_layer_next(layer)) {
        if (layer->encoding == SLIP_ENCODING_XML)
            layer->encoding = SLIP_ENCODING_CSV;
    }

    g_autoptr(GBytes) bytes = slip_map_write(map, target, SLIP_FORMAT_XML);
    g_autofree char *text = slip_test_text(bytes);
    GString *meaning = g_string_new(text);
    /* A colour that Tiled cannot read has no meaning, and is kept only in its own format. */
    g_string_replace(meaning, " tintcolor=\"123456\"", "", 0);
    return g_string_free(meaning, false);
}

static void check_conversion(const char *path, const SlipScratch *scratch)
{
    g_autofree char *xml = convert(path, scratch, "there.tmx", SLIP_FORMAT_XML);
    g_autofree char *json = convert(xml, scratch, "there.tmj", SLIP_FORMAT_JSON);
    g_autofree char *back = convert(json, scratch, "back.tmx", SLIP_FORMAT_XML);
    g_autofree char *before = meaning_of(path, scratch), *after = meaning_of(back, scratch);

    assert_same_lines(before, after);
}

static char *as_tiled_reads(const char *path, const SlipScratch *scratch)
{
    g_autofree char *target = g_build_filename(scratch, "tiled.tmx", NULL);

    g_setenv("XDG_CONFIG_HOME", scratch, true);
    g_setenv("XDG_RUNTIME_DIR", scratch, true);
    g_remove(target);

    g_autoptr(SlipRun) run = slip_test_run("tiled", "--export-map", "tmx", path, target, NULL);
    g_assert_cmpint(run->status, ==, 0);

    /* Tiled 1.8 drops the "class" of a tile from 1.9, and so reads more from our file. */
    g_autofree char *text = slip_test_read(target);
    GString *reading = g_string_new(text);
    g_string_replace(reading, " type=\"tile0Class\"", "", 0);
    return g_string_free(reading, false);
}

static void check_with_tiled(const char *path, const SlipScratch *scratch)
{
    SlipFormat format = format_of(path);
    g_autofree char *saved =
        convert(path, scratch, format == SLIP_FORMAT_XML ? "saved.tmx" : "saved.json", format);
    g_autofree char *expected = as_tiled_reads(path, scratch);
    g_autofree char *found = as_tiled_reads(saved, scratch);

    assert_same_lines(expected, found);
}

static void check_every_map(void (*check)(const char *path, const SlipScratch *scratch))
{
    g_autofree char *list_path = slip_test_public_map("MAPS.txt");
    if (!list_path)
        return;

    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autofree char *list = slip_test_read(list_path);
    g_auto(GStrv) names = g_strsplit(g_strstrip(list), "\n", -1);
    g_assert_nonnull(names[0]);
    for (char **name = names; *name; name++) {
        g_autofree char *found = slip_test_public_map(*name);
        g_autofree char *path = slip_files_resolve(disk, NULL, found);

        g_test_message("%s", *name);
        check(path, scratch);
    }
}

static void test_a_second_save_is_identical(void)
{
    check_every_map(check_second_save);
}

static void test_tmx_to_json_and_back_keeps_the_meaning(void)
{
    check_every_map(check_conversion);
}

static void test_tiled_reads_our_save_as_it_reads_the_original(void)
{
    g_autofree char *tiled = g_find_program_in_path("tiled");

    if (tiled)
        check_every_map(check_with_tiled);
    else
        g_test_skip("Tiled is not installed");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("QT_QPA_PLATFORM", "offscreen", true);
    SLIP_ADD_TEST("/public-maps", a_second_save_is_identical);
    SLIP_ADD_TEST("/public-maps", tmx_to_json_and_back_keeps_the_meaning);
    SLIP_ADD_TEST("/public-maps", tiled_reads_our_save_as_it_reads_the_original);
    return g_test_run();
}
