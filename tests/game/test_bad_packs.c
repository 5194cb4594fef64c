/* Packs come from strangers. */
#include "suites.h"

#include "base/limit.h"
#include "pack/pack.h"
#include "pack/source.h"
#include "pack/zip_writer.h"
#include "sim/sim.h"
#include "sketch.h"

#include <sys/stat.h>

#define MANIFEST "{\"version\": 1, \"rulesVersion\": 1, \"levels\": [\"level.tmx\"]}"

/* Places in a header of the zip's central directory. */
#define CRC_OFFSET 16
#define SIZE_OFFSET 24
#define ATTRIBUTES_OFFSET 38
#define NAME_OFFSET 46

/* From pairs of name and text that end with NULL. */
G_GNUC_NULL_TERMINATED
static GByteArray *make_zip(const char *name, ...)
{
    g_autoptr(GHashTable) contents = slip_files_contents_new();
    va_list arguments;
    va_start(arguments, name);
    for (; name; name = va_arg(arguments, const char *)) {
        const char *text = va_arg(arguments, const char *);
        g_hash_table_insert(contents, g_strdup(name), g_bytes_new(text, strlen(text)));
    }
    va_end(arguments);
    return g_bytes_unref_to_array(slip_zip_write(contents, NULL));
}

/* Changes a number for every entry whose name starts with `prefix`. */
static void forge(GByteArray *zip, const char *prefix, size_t offset, guint32 value)
{
    guint32 stored = GUINT32_TO_LE(value);
    for (size_t at = 0; at + NAME_OFFSET + strlen(prefix) <= zip->len; at++) {
        if (memcmp(zip->data + at, "PK\1\2", 4) == 0 &&
            memcmp(zip->data + at + NAME_OFFSET, prefix, strlen(prefix)) == 0)
            memcpy(zip->data + at + offset, &stored, sizeof stored);
    }
}

static char *save_zip(const SlipScratch *scratch, const GByteArray *zip)
{
    char *path = g_build_filename(scratch, "game.slippack", NULL);
    g_assert_true(g_file_set_contents_full(path, (const char *)zip->data, zip->len,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
    return path;
}

static SlipSource *open_zip(const SlipScratch *scratch, const GByteArray *zip, GError **error)
{
    g_autofree char *path = save_zip(scratch, zip);
    return slip_source_open(path, error);
}

static void assert_refused(const GByteArray *zip, const char *message)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autoptr(GError) error = NULL;
    g_assert_null(open_zip(scratch, zip, &error));
    slip_assert_contains(error->message, "game.slippack");
    slip_assert_contains(error->message, message);
}

static void test_names_that_lead_out_are_refused(void)
{
    static const char *const names[] = {"../a", "a/../../b", "/a", "..\\a", "\\a", "C:/a", ".."};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GByteArray) zip = make_zip("manifest.json", MANIFEST, names[i], "text", NULL);
        assert_refused(zip, "leads out of the pack");
    }
}

static void test_two_names_for_one_file_are_refused(void)
{
    g_autoptr(GByteArray) zip = make_zip("manifest.json", MANIFEST, "a/b", "1", "a/./b", "2", NULL);
    assert_refused(zip, "twice");
}

static void test_a_link_is_refused(void)
{
    g_autoptr(GByteArray) zip = make_zip("manifest.json", MANIFEST, "link", "../secret", NULL);
    forge(zip, "link", ATTRIBUTES_OFFSET, (guint32)(S_IFLNK | 0777) << 16);
    assert_refused(zip, "“link” is a link");
}

static void test_a_damaged_entry_is_refused_before_play(void)
{
    g_autoptr(GByteArray) zip = make_zip("manifest.json", MANIFEST, "music.ogg", "sound", NULL);
    forge(zip, "music.ogg", CRC_OFFSET, 1);
    assert_refused(zip, "“music.ogg” in this pack is damaged");
}

static void test_an_entry_that_swells_past_its_size_is_refused(void)
{
    g_autofree char *filling = g_strnfill(SLIP_MEBIBYTE, '0');
    g_autoptr(GByteArray) zip = make_zip("manifest.json", MANIFEST, "big", filling, NULL);
    forge(zip, "big", SIZE_OFFSET, 100);
    assert_refused(zip, "“big” in this pack is damaged");
}

static void test_sizes_past_the_limits_are_refused_unread(void)
{
    g_autoptr(GByteArray) zip = make_zip("b1", "", "b2", "", "b3", "", "b4", "", "b5", "", "b6", "",
                                         "b7", "", "b8", "", "b9", "", NULL);
    forge(zip, "b", SIZE_OFFSET, SLIP_LIMIT_FILE_BYTES);
    assert_refused(zip, "limit of 2048 MiB");
    forge(zip, "b1", SIZE_OFFSET, SLIP_LIMIT_FILE_BYTES + 1);
    assert_refused(zip, "limit of 256 MiB");
}

static void test_what_is_not_a_whole_pack_is_refused(void)
{
    g_autoptr(GByteArray) other = make_zip("readme.txt", "Hello", NULL);
    assert_refused(other, "no manifest.json");

    g_autoptr(GByteArray) zip = make_zip("manifest.json", MANIFEST, NULL);
    g_byte_array_set_size(zip, zip->len - 30);
    assert_refused(zip, "not a pack, or it is damaged");
}

static void test_a_pack_from_the_future_is_refused(void)
{
    g_autoptr(GByteArray) format = make_zip("manifest.json", "{\"version\": 99}", NULL);
    assert_refused(format, "newer Slipway");

    g_autoptr(GByteArray) rules =
        make_zip("manifest.json", "{\"rulesVersion\": 99, \"levels\": []}", NULL);
    assert_refused(rules, "version 99 of the rules");
}

static void test_references_that_leave_the_pack_read_nothing(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *beside = slip_scratch_write(scratch, "pools.json", "{}");
    const char *const references[] = {"../pools.json", beside};

    for (size_t i = 0; i < G_N_ELEMENTS(references); i++) {
        g_autofree char *map = g_strdup_printf(
            "<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>"
            "<properties>" PROPERTY("Pools", "%s") "</properties></map>",
            references[i]);
        g_autoptr(GByteArray) zip = make_zip("manifest.json", MANIFEST, "level.tmx", map, NULL);
        g_autoptr(SlipSource) source = open_zip(scratch, zip, NULL);
        g_autofree char *level = slip_source_level_path(source, 1, NULL);
        g_autoptr(SlipDesign) design =
            slip_design_load(source->files, source->project, level, slip_behaviour_schemas(), NULL);

        g_autofree char *problems = list_problems(design->problems);
        slip_assert_contains(problems, "level.tmx: error: ");
        slip_assert_contains(problems, "outside the pack");
        g_assert_null(design->level_pools);
        g_assert_null(slip_files_read(source->files, beside, NULL));
    }
}

#define MAP_WITH(properties)                                                                       \
    "<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>"             \
    "<properties>" properties "</properties></map>"
#define FILE_PROPERTY(name, value) "<property name='" name "' type='file' value='" value "'/>"

static bool unpack(const SlipScratch *scratch, const GByteArray *zip, GError **error)
{
    g_autofree char *path = save_zip(scratch, zip);
    g_autofree char *folder = g_build_filename(scratch, "project", NULL);
    return slip_pack_unpack(path, folder, slip_behaviour_schemas(), error);
}

static bool exists_in(const SlipScratch *scratch, const char *name)
{
    g_autofree char *path = g_build_filename(scratch, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void test_a_refused_pack_unpacks_nothing(void)
{
    static const char *const rows[][4] = {
        {"../escaped", "text", MAP_WITH(""), "leads out of the pack"},
        {"a", "", MAP_WITH(PROPERTY("Music", "../mine.txt")), "outside the pack"},
        {"a", "",
         "<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>"
         "<imagelayer><image source='../mine.txt'/></imagelayer></map>",
         "outside the pack"},
        {"a", "",
         "<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>"
         "<tileset firstgid='1' source='../mine.txt'/></map>",
         "outside the pack"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(SlipScratch) scratch = slip_scratch_new();
        g_free(slip_scratch_write(scratch, "mine.txt", "mine"));
        g_autoptr(GByteArray) zip = make_zip("manifest.json", MANIFEST, rows[i][0], rows[i][1],
                                             "level.tmx", rows[i][2], NULL);
        g_autoptr(GError) error = NULL;
        g_assert_false(unpack(scratch, zip, &error));
        slip_assert_contains(error->message, rows[i][3]);
        g_assert_false(exists_in(scratch, "project") || exists_in(scratch, "escaped"));
    }
}

/* Slipway has no use for another game's file properties, but an export takes their files along. */
static void test_an_unpacked_project_cannot_export_the_users_files(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_free(slip_scratch_write(scratch, "mine.txt", "mine"));
    g_autoptr(GByteArray) zip = make_zip("manifest.json", MANIFEST, "level.tmx",
                                         MAP_WITH(FILE_PROPERTY("Script", "../mine.txt")), NULL);
    g_assert_true(unpack(scratch, zip, NULL));

    g_autofree char *folder = g_build_filename(scratch, "project", NULL);
    g_autoptr(SlipSource) source = slip_source_open(folder, NULL);
    g_autoptr(SlipPackContents) contents =
        slip_pack_gather(source->files, source->project, slip_behaviour_schemas(), NULL, NULL);
    g_assert_true(g_hash_table_contains(contents->files, "level.tmx"));
    g_assert_false(g_hash_table_contains(contents->files, "outside/mine.txt"));
}

static void test_unpacking_makes_no_hidden_files_and_no_second_project(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autoptr(GByteArray) zip = make_zip(
        "manifest.json", MANIFEST, ".git/config", "", "a/slipway.json", "", "unused", "",
        "level.tmx",
        MAP_WITH(FILE_PROPERTY("A", ".git/config") FILE_PROPERTY("B", "a/slipway.json")), NULL);
    g_assert_true(unpack(scratch, zip, NULL));

    g_assert_true(exists_in(scratch, "project/_.git/config"));
    g_assert_true(exists_in(scratch, "project/a/_slipway.json"));
    g_assert_false(exists_in(scratch, "project/.git") || exists_in(scratch, "project/unused"));
}

void add_bad_pack_tests(void)
{
    SLIP_ADD_TEST("/pack", names_that_lead_out_are_refused);
    SLIP_ADD_TEST("/pack", two_names_for_one_file_are_refused);
    SLIP_ADD_TEST("/pack", a_link_is_refused);
    SLIP_ADD_TEST("/pack", a_damaged_entry_is_refused_before_play);
    SLIP_ADD_TEST("/pack", an_entry_that_swells_past_its_size_is_refused);
    SLIP_ADD_TEST("/pack", sizes_past_the_limits_are_refused_unread);
    SLIP_ADD_TEST("/pack", what_is_not_a_whole_pack_is_refused);
    SLIP_ADD_TEST("/pack", a_pack_from_the_future_is_refused);
    SLIP_ADD_TEST("/pack", references_that_leave_the_pack_read_nothing);
    SLIP_ADD_TEST("/pack", a_refused_pack_unpacks_nothing);
    SLIP_ADD_TEST("/pack", an_unpacked_project_cannot_export_the_users_files);
    SLIP_ADD_TEST("/pack", unpacking_makes_no_hidden_files_and_no_second_project);
}
