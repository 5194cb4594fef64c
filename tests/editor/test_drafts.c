/* Recovery drafts. */
#include "studio.h"

#include "base/limit.h"
#include "core/document/level_files.h"
#include "core/edit/tilesets.h"
#include "core/files/draft.h"

#include <glib/gstdio.h>

#define LEVEL "levels/one.tmx"

static bool has_draft(const Studio *studio, const char *relative)
{
    g_autofree char *path = studio_path(studio, relative);
    return slip_test_has_draft(path);
}

static void write_in_drafts(const char *relative, const char *text)
{
    g_autofree char *root = slip_drafts_root();
    g_free(slip_scratch_write(root, relative, text));
}

static void write_sample(const Studio *studio, const char *sample, const char *relative)
{
    g_autofree char *sample_path = slip_test_source_path(sample);
    g_autofree char *original = slip_test_read(sample_path);
    g_autoptr(GString) text = g_string_new(original);
    g_autofree char *uri = g_filename_to_uri(studio->scratch, NULL, NULL);

    g_string_replace(text, "file:///home/designer", uri, 0);
    write_in_drafts(relative, text->str);
}

static char *name_of_version_1(const Studio *studio)
{
    g_autofree char *checksum =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, slip_document_path(studio->document), -1);
    return g_strconcat(checksum, ".json", NULL);
}

static void crash(const Studio *studio)
{
    slip_store_flush_drafts(studio->store);
    slip_store_leave_drafts(studio->store);
}

static void test_a_draft_follows_a_change_and_brings_all_the_work_back(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "123");
    place(studio, "Wave", 9, 9);
    slip_edit_rename_wang_set(studio->document, 1, 0, "Atolls");
    WAIT_UNTIL(has_draft(studio, LEVEL) && has_draft(studio, "art/islands.tsx"))
    g_assert_false(studio_has_file(studio, "waves"));
    slip_store_leave_drafts(studio->store);

    g_autoptr(Studio) recovered = studio_open(studio, LEVEL, NULL);
    g_autofree char *expected = work_of(studio);
    g_autofree char *actual = work_of(recovered);
    g_assert_cmpstr(actual, ==, expected);
    assert_trouble(recovered, "Unsaved work");
    save(recovered);
    g_assert_true(studio_has_file(studio, "waves/one.json"));
}

static void test_recovered_work_can_be_discarded(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "123");
    slip_edit_rename_wang_set(studio->document, 1, 0, "Atolls");
    crash(studio);
    g_autoptr(Studio) next = studio_open(studio, LEVEL, NULL);
    g_assert_true(slip_document_take_theirs(next->document, NULL));
    assert_tiles(next, 0, 0, "...");
    g_assert_false(slip_document_is_modified(next->document));
    WAIT_UNTIL(!has_draft(next, LEVEL) && !has_draft(next, "art/islands.tsx"))
}

static void test_the_draft_goes_with_a_save_an_undo_or_a_close(void)
{
    g_autoptr(Studio) first = studio_new();
    g_autofree char *map = studio_read(first, LEVEL);

    for (int way = 0; way < 3; way++) {
        g_autoptr(Studio) studio = studio_open_tab(first, "levels/two.tmx", map);
        paint(studio, way, 0, "1");
        slip_store_flush_drafts(studio->store);
        g_assert_true(has_draft(studio, "levels/two.tmx"));

        if (way == 0)
            save(studio);
        else if (way == 1)
            slip_document_undo(studio->document);
        else
            g_clear_pointer(&studio, studio_free);
        WAIT_UNTIL(!has_draft(first, "levels/two.tmx"))
    }
}

static void test_opening_one_level_finds_the_drafts_of_the_whole_project(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *map = studio_read(studio, LEVEL);
    g_autoptr(Studio) two = studio_open_tab(studio, "levels/two.tmx", map);
    g_autoptr(Studio) three = studio_open_tab(studio, "levels/three.tmx", map);

    paint(two, 0, 0, "2");
    slip_edit_rename_wang_set(three->document, 1, 0, "Atolls");
    crash(studio);

    g_autoptr(Studio) next = studio_open(studio, LEVEL, NULL);
    GPtrArray *others = (GPtrArray *)slip_document_other_drafts(next->document);
    g_assert_cmpuint(others->len, ==, 2);
    g_assert_true(g_ptr_array_find_with_equal_func(others, slip_document_path(two->document),
                                                   g_str_equal, NULL));
    g_autoptr(Studio) next_two = studio_open_tab(next, "levels/two.tmx", NULL);
    G_GNUC_UNUSED g_autoptr(Studio) next_three = studio_open_tab(next, "levels/three.tmx", NULL);
    assert_tiles(next_two, 0, 0, "2");
    const SlipWangSet *set = slip_map_tile(map_of(next), ISLANDS).tileset->wang_sets->pdata[0];
    g_assert_cmpstr(set->name, ==, "Atolls");
}

static void test_a_second_editor_leaves_the_drafts_of_the_first_alone(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "1");
    slip_store_flush_drafts(studio->store);
    Studio *second = studio_open(studio, LEVEL, NULL);
    assert_tiles(second, 0, 0, ".");
    paint(second, 0, 0, "2");
    slip_store_flush_drafts(second->store);
    studio_free(second);

    slip_store_leave_drafts(studio->store);
    g_autoptr(Studio) next = studio_open(studio, LEVEL, NULL);
    assert_tiles(next, 0, 0, "1");
}

static void test_two_stopped_editors_drafts_of_one_level_both_come_back(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) second = studio_open(studio, LEVEL, NULL);
    SlipGid sum = 0;

    paint(studio, 0, 0, "1");
    paint(second, 0, 0, "2");
    crash(studio);
    crash(second);
    for (int i = 0; i < 2; i++) {
        g_autoptr(Studio) next = studio_open(studio, LEVEL, NULL);
        sum += slip_tile_grid_get(tiles_of(next), 0, 0);
    }
    g_assert_cmpuint(sum, ==, 3);
}

static void test_a_draft_past_the_limit_on_files_comes_back(void)
{
    g_autoptr(Studio) studio = studio_copy("tests/cases/wave", "level.tmx");
    g_autofree char *path = studio_path(studio, "wave.json");
    gsize size = SLIP_LIMIT_FILE_BYTES + 1;
    g_autoptr(GBytes) huge = g_bytes_new_take(g_strnfill(size, ' '), size);
    g_autoptr(GError) error = NULL;

    slip_edit_set_file(studio->document, path, huge);
    crash(studio);
    g_autoptr(Studio) next = studio_open(studio, "level.tmx", NULL);
    g_autoptr(SlipFiles) files = slip_document_files(next->document);
    g_autoptr(GBytes) recovered = slip_files_read(files, path, NULL);
    g_assert_true(g_bytes_equal(recovered, huge));

    /* It could not be opened again, so it does not take the good file's place. */
    g_assert_false(slip_document_save(next->document, &error));
    g_assert_error(error, SLIP_ERROR, SLIP_ERROR_LIMIT);
}

static void test_drafts_follow_a_project_that_was_renamed(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *folder = studio_path(studio, NULL);
    g_autofree char *renamed = g_strconcat(folder, "-2", NULL);

    paint(studio, 0, 0, "123");
    g_assert_no_errno(g_rename(folder, renamed));
    slip_store_check_disk(studio->store);
    crash(studio);
    g_autoptr(Studio) next = studio_open(studio, "../game-2/" LEVEL, NULL);
    assert_tiles(next, 0, 0, "123");
    save(next);
    g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
}

static void test_the_last_copy_of_a_deleted_file_is_drafted(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "123");
    save(studio);
    g_assert_no_errno(g_unlink(slip_document_path(studio->document)));
    g_autofree char *tileset = studio_path(studio, "art/harbour.tsx");
    g_assert_no_errno(g_unlink(tileset));
    WAIT_UNTIL(has_draft(studio, LEVEL) && has_draft(studio, "art/harbour.tsx"))
    slip_store_leave_drafts(studio->store);
    g_autoptr(Studio) next = studio_open(studio, LEVEL, NULL);
    g_assert_nonnull(slip_map_tile(map_of(next), 1).tileset);
    assert_tiles(next, 0, 0, "123");
}

static void test_recovered_work_conflicts_with_a_level_that_changed_since(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) other = studio_open(studio, LEVEL, NULL);

    paint(studio, 0, 0, "123");
    crash(studio);
    paint(other, 0, 0, "9");
    save(other);
    g_autoptr(Studio) next = studio_open(studio, LEVEL, NULL);
    assert_trouble(next, "“one.tmx” changed on disk");
    g_assert_false(slip_document_save(next->document, NULL));
}

static void test_the_sample_of_each_version_is_still_read(void)
{
    for (int version = 1; version <= 2; version++) {
        g_autoptr(Studio) studio = studio_new();
        g_autofree char *name = name_of_version_1(studio);

        if (version == 1)
            write_sample(studio, "tests/editor/samples/draft-1.json", name);
        else
            write_sample(studio, "tests/editor/samples/draft-2.draft", "stopped/sample.draft");
        Studio *recovered = studio_open(studio, LEVEL, NULL);
        assert_tiles(recovered, 0, 0, "12 .3");
        studio_free(recovered);

        g_autoptr(Studio) after_discarding = studio_open(studio, LEVEL, NULL);
        g_assert_false(slip_document_is_modified(after_discarding->document));
    }
}

static void test_a_draft_that_cannot_be_read_is_reported_and_kept(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *root = slip_drafts_root();
    g_autofree char *old = name_of_version_1(studio);
    const struct {
        const char *name, *text, *complaint, *suffix;
    } drafts[] = {
        {old, "{\"version\": 1, \"files\": [{\"uri\": 3}]}", "needs “uri”", ".unread"},
        {old, "{\"version\": 1, \"fil", ".json:1", ".unread"},
        {"stopped/a.draft", "{\"version\": 2}\n<map/>", "needs “uri”", ".unread"},
        {"stopped/a.draft", "", "a.draft", ".unread"},
        {"stopped/a.draft", "{\"version\": 3}\n<map/>", "later version", ""},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(drafts); i++) {
        write_in_drafts(drafts[i].name, drafts[i].text);
        g_autoptr(Studio) next = studio_open(studio, LEVEL, NULL);
        slip_assert_contains(next->news->str, drafts[i].complaint);
        g_autofree char *aside = g_strconcat(root, "/", drafts[i].name, drafts[i].suffix, NULL);
        g_autofree char *kept = slip_test_read(aside);
        g_assert_cmpstr(kept, ==, drafts[i].text);
        g_unlink(aside);
    }
}

static void test_a_draft_that_cannot_be_written_is_reported(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "1");
    slip_store_flush_drafts(studio->store);
    g_autofree char *obstacle = slip_test_find_draft(slip_document_path(studio->document));
    g_assert_no_errno(g_unlink(obstacle));
    g_assert_no_errno(g_mkdir(obstacle, 0700));
    paint(studio, 0, 0, "2");
    slip_store_flush_drafts(studio->store);
    slip_assert_contains(studio->news->str, "No recovery draft");
    g_assert_no_errno(g_rmdir(obstacle));
}

void add_draft_tests(void)
{
    SLIP_ADD_TEST("/drafts", a_draft_follows_a_change_and_brings_all_the_work_back);
    SLIP_ADD_TEST("/drafts", recovered_work_can_be_discarded);
    SLIP_ADD_TEST("/drafts", the_draft_goes_with_a_save_an_undo_or_a_close);
    SLIP_ADD_TEST("/drafts", opening_one_level_finds_the_drafts_of_the_whole_project);
    SLIP_ADD_TEST("/drafts", a_second_editor_leaves_the_drafts_of_the_first_alone);
    SLIP_ADD_TEST("/drafts", two_stopped_editors_drafts_of_one_level_both_come_back);
    SLIP_ADD_TEST("/drafts", a_draft_past_the_limit_on_files_comes_back);
    SLIP_ADD_TEST("/drafts", drafts_follow_a_project_that_was_renamed);
    SLIP_ADD_TEST("/drafts", the_last_copy_of_a_deleted_file_is_drafted);
    SLIP_ADD_TEST("/drafts", recovered_work_conflicts_with_a_level_that_changed_since);
    SLIP_ADD_TEST("/drafts", the_sample_of_each_version_is_still_read);
    SLIP_ADD_TEST("/drafts", a_draft_that_cannot_be_read_is_reported_and_kept);
    SLIP_ADD_TEST("/drafts", a_draft_that_cannot_be_written_is_reported);
}
