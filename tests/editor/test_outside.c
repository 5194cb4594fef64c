/* Files that change, move or go outside the editor. */
#include "studio.h"

#include "core/edit/tilesets.h"

#include <glib/gstdio.h>

#define LEVEL "levels/one.tmx"

static void note_change(const SlipChange *change, void *kinds)
{
    *(guint *)kinds |= change->kinds;
}

static void expect_reload(const Studio *studio, const char *name)
{
    WAIT_UNTIL(studio->news->len > 0)
    slip_assert_contains(studio->news->str, name);
    g_string_truncate(studio->news, 0);
}

static void expect_trouble(const Studio *studio, const char *part)
{
    WAIT_UNTIL(slip_document_troubled_file(studio->document))
    assert_trouble(studio, part);
}

static void paint_outside(const Studio *studio, const char *picture)
{
    g_autoptr(Studio) other = studio_open(studio, LEVEL, NULL);
    paint(other, 0, 0, picture);
    save(other);
}

static void move(const Studio *studio, const char *from, const char *to)
{
    g_autofree char *old = studio_path(studio, from);
    g_autofree char *new = studio_path(studio, to);
    g_autofree char *canonical = g_canonicalize_filename(new, NULL);
    g_assert_no_errno(g_rename(old, canonical));
}

static void test_a_level_that_changes_outside_is_reloaded(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint_outside(studio, "45");
    expect_reload(studio, "one.tmx");
    assert_tiles(studio, 0, 0, "45");
    paint_outside(studio, "67");
    expect_reload(studio, "one.tmx");
    assert_tiles(studio, 0, 0, "67");
}

static void test_unsaved_work_makes_a_change_a_question_until_it_is_undone(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "1");
    paint_outside(studio, "45");
    expect_trouble(studio, "“one.tmx” changed on disk");
    assert_tiles(studio, 0, 0, "1.");
    slip_document_undo(studio->document);
    expect_reload(studio, "one.tmx");
    assert_tiles(studio, 0, 0, "45");
}

static void test_a_level_that_breaks_outside_stays_as_it_was(void)
{
    g_autoptr(Studio) studio = studio_new();

    studio_write(studio, LEVEL, "<<<<<<< HEAD");
    expect_trouble(studio, "“one.tmx” changed on disk, but cannot be read");
    paint(studio, 0, 0, "1");
    g_assert_false(slip_document_save(studio->document, NULL));
}

static void test_a_tileset_that_breaks_outside_does_not_stop_a_level_from_being_saved(void)
{
    g_autoptr(Studio) studio = studio_new();

    studio_write(studio, "art/harbour.tsx", "<<<<<<< HEAD");
    expect_trouble(studio, "“harbour.tsx” changed on disk, but cannot be read");
    paint(studio, 0, 0, "12");
    g_assert_true(slip_document_save(studio->document, NULL));
    g_autofree char *level = studio_read(studio, LEVEL);
    g_autofree char *tileset = studio_read(studio, "art/harbour.tsx");
    slip_assert_contains(level, "1,2,");
    g_assert_cmpstr(tileset, ==, "<<<<<<< HEAD");
}

static void test_tilesets_and_images_reload_under_unsaved_work_and_our_own_save_is_no_news(void)
{
    g_autoptr(Studio) studio = studio_new();
    int tile_count = slip_map_tile(map_of(studio), ISLANDS).tileset->tile_count;
    guint kinds = 0;

    slip_document_listen(studio->document, note_change, &kinds);
    paint(studio, 0, 0, "1");
    save(studio);
    paint(studio, 1, 0, "2");
    move(studio, "art/sky.png", "art/islands.png");
    expect_reload(studio, "islands.png");
    g_assert_true(kinds & SLIP_CHANGED_IMAGES);
    g_assert_cmpint(slip_map_tile(map_of(studio), ISLANDS).tileset->tile_count, !=, tile_count);

    g_autoptr(Studio) other = studio_open(studio, LEVEL, NULL);
    slip_edit_rename_wang_set(other->document, 0, 0, "Pier");
    save(other);
    expect_reload(studio, "harbour.tsx");
    const SlipWangSet *set = slip_map_tile(map_of(studio), 1).tileset->wang_sets->pdata[0];
    g_assert_cmpstr(set->name, ==, "Pier");
    assert_tiles(studio, 0, 0, "12");
    slip_document_jump(studio->document, 0);
    assert_tiles(studio, 0, 0, "..");
}

static void test_a_repainted_image_or_an_edited_tileset_leaves_the_map_unread(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *path = studio_path(studio, "art/islands.png");
    g_autoptr(GByteArray) repainted = g_bytes_unref_to_array(slip_read_disk(path, NULL));
    guint kinds = 0;

    slip_document_listen(studio->document, note_change, &kinds);
    g_byte_array_append(repainted, (const guint8 *)"!", 1);
    g_assert_true(g_file_set_contents(path, (char *)repainted->data, repainted->len, NULL));
    slip_store_check_disk(studio->store);
    g_assert_cmphex(kinds & (SLIP_CHANGED_IMAGES | SLIP_CHANGED_MAP), ==, SLIP_CHANGED_IMAGES);

    g_autoptr(Studio) other = studio_open(studio, LEVEL, NULL);
    slip_edit_rename_wang_set(other->document, 0, 0, "Pier");
    save(other);
    slip_store_check_disk(studio->store);
    g_assert_cmphex(kinds & (SLIP_CHANGED_TILESETS | SLIP_CHANGED_MAP), ==, SLIP_CHANGED_TILESETS);
}

static void test_the_sound_of_a_types_action_is_watched(void)
{
    g_autoptr(Studio) first = studio_new();
    studio_write(first, "inner/cry.wav", "one");
    studio_write(first, "inner/slipway.json",
                 "{\"entities\": \"entities.json\", \"levels\": [\"a.tmx\"]}");
    studio_write(first, "inner/entities.json",
                 "{\"types\": {\"crab\": {\"onHit\": \"sound \\\"cry.wav\\\"\"}}}");
    g_autoptr(Studio) studio = studio_open(
        first, "inner/a.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'/>");

    studio_write(studio, "inner/cry.wav", "another");
    expect_reload(studio, "cry.wav");
}

static void test_a_warning_comes_and_goes_with_a_tileset_that_changes_outside(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *sound = studio_read(studio, "art/islands.tsx");
    g_autoptr(GString) flawed = g_string_new(sound);
    g_string_replace(flawed, "columns=\"", "columns=\"1", 1);

    studio_write(studio, "art/islands.tsx", flawed->str);
    slip_store_check_disk(studio->store);
    g_assert_cmpuint(slip_document_load_problems(studio->document)->len, ==, 1);
    studio_write(studio, "art/islands.tsx", sound);
    slip_store_check_disk(studio->store);
    g_assert_cmpuint(slip_document_load_problems(studio->document)->len, ==, 0);
}

static void test_a_template_reloads_under_unsaved_work(void)
{
    g_autoptr(Studio) first = studio_new();
    studio_write(first, "t.tx", "<template><object name='before'/></template>");
    g_autoptr(Studio) studio = studio_open(
        first, "t.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<objectgroup id='1'><object id='1' template='t.tx' x='0' y='0'/></objectgroup></map>");

    guint32 goal = place(studio, "Goal", 3, 3);
    studio_write(first, "t.tx", "<template><object name='after'/></template>");
    expect_reload(studio, "t.tx");
    g_assert_cmpstr(object_of(studio, 1)->name, ==, "after");
    g_assert_nonnull(object_of(studio, goal));
}

static void test_a_side_file_that_only_the_game_reads_is_watched_too(void)
{
    g_autoptr(Studio) studio = studio_copy("tests/cases/boats", "level.tmx");
    static const char *const files[] = {"layouts.xml", "pools.json", "slipway.json"};
    guint kinds = 0;

    slip_document_listen(studio->document, note_change, &kinds);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        kinds = 0;
        studio_write(studio, files[i], "changed");
        WAIT_UNTIL(kinds & SLIP_CHANGED_FILES)
    }
}

static void test_any_file_that_goes_is_unsaved_until_it_is_back(void)
{
    static const char *const files[] = {"level.tmx", "layouts.xml", "pools.json", "slipway.json"};
    g_autoptr(Studio) studio = studio_copy("tests/cases/boats", "level.tmx");
    g_autofree char *problems = problems_of(studio);

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        move(studio, files[i], "elsewhere");
        expect_trouble(studio, files[i]);
        g_autoptr(GPtrArray) at_stake = slip_documents_work_at_stake(&studio->document, 1);
        g_assert_cmpuint(at_stake->len, ==, 1);
        g_autofree char *problems_now = problems_of(studio);
        g_assert_cmpuint(strlen(problems_now) > 0, ==, strlen(problems) > 0);

        move(studio, "elsewhere", files[i]);
        WAIT_UNTIL(!slip_document_is_modified(studio->document))
        move(studio, files[i], "elsewhere");
        save(studio);
        g_assert_true(studio_has_file(studio, files[i]));
    }
}

static void test_a_renamed_project_is_not_made_again_and_can_be_followed(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *map = studio_read(studio, LEVEL);
    g_autoptr(Studio) two = studio_open_tab(studio, "levels/two.tmx", map);
    g_autofree char *old = studio_path(studio, NULL);
    g_autofree char *new = g_strconcat(old, "-2", NULL);
    g_autoptr(GError) error = NULL;

    paint(two, 0, 0, "12");
    place(studio, "Wave", 9, 9);
    slip_edit_rename_wang_set(studio->document, 1, 0, "Atolls");
    g_autofree char *work = work_of(studio);
    g_assert_no_errno(g_rename(old, new));
    g_assert_false(slip_document_save(studio->document, &error));
    g_assert_error(error, SLIP_SAVE_ERROR, SLIP_SAVE_ERROR_FOLDER_GONE);
    slip_assert_contains(error->message, "“game”");

    g_assert_false(slip_store_follow_folder(studio->store, old, studio->scratch, NULL));
    g_assert_true(slip_store_follow_folder(studio->store, old, new, NULL));
    g_autofree char *work_after = work_of(studio);
    g_assert_cmpstr(work_after, ==, work);
    save(studio);
    save(two);
    g_assert_false(g_file_test(old, G_FILE_TEST_EXISTS));

    g_assert_no_errno(g_rename(new, old));
    g_autoptr(Studio) reopened = studio_open(studio, "levels/two.tmx", NULL);
    assert_tiles(reopened, 0, 0, "12");
    g_assert_true(studio_has_file(studio, "waves/one.json"));
}

static void test_a_folder_that_has_gone_is_made_again_only_when_asked(void)
{
    g_autoptr(Studio) studio = studio_new();

    move(studio, "levels", "maps");
    g_assert_false(slip_document_save(studio->document, NULL));
    g_assert_false(studio_has_file(studio, "levels"));
    slip_document_keep_mine(studio->document);
    save(studio);
    g_assert_true(studio_has_file(studio, LEVEL));
}

static void test_save_as_is_a_way_out_of_any_conflict(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) other = studio_open(studio, LEVEL, NULL);
    g_autofree char *path = studio_path(studio, "levels/mine.tmx");

    paint(studio, 0, 0, "1");
    slip_edit_rename_wang_set(studio->document, 1, 0, "Mine");
    paint(other, 0, 0, "2");
    slip_edit_rename_wang_set(other->document, 1, 0, "Theirs");
    save(other);
    g_assert_true(slip_document_save_as(studio->document, path, NULL));
    g_autofree char *tileset = studio_read(studio, "art/islands.tsx");
    slip_assert_contains(tileset, "Theirs");
    assert_trouble(studio, "“islands.tsx” changed on disk");

    g_assert_true(slip_document_take_theirs(studio->document, NULL));
    g_assert_false(slip_document_is_modified(studio->document));
    assert_tiles(studio, 0, 0, "1");
}

void add_outside_tests(void)
{
    SLIP_ADD_TEST("/outside", a_level_that_changes_outside_is_reloaded);
    SLIP_ADD_TEST("/outside", unsaved_work_makes_a_change_a_question_until_it_is_undone);
    SLIP_ADD_TEST("/outside", a_level_that_breaks_outside_stays_as_it_was);
    SLIP_ADD_TEST("/outside",
                  tilesets_and_images_reload_under_unsaved_work_and_our_own_save_is_no_news);
    SLIP_ADD_TEST("/outside", a_tileset_that_breaks_outside_does_not_stop_a_level_from_being_saved);
    SLIP_ADD_TEST("/outside", a_repainted_image_or_an_edited_tileset_leaves_the_map_unread);
    SLIP_ADD_TEST("/outside", the_sound_of_a_types_action_is_watched);
    SLIP_ADD_TEST("/outside", a_warning_comes_and_goes_with_a_tileset_that_changes_outside);
    SLIP_ADD_TEST("/outside", a_template_reloads_under_unsaved_work);
    SLIP_ADD_TEST("/outside", a_side_file_that_only_the_game_reads_is_watched_too);
    SLIP_ADD_TEST("/outside", any_file_that_goes_is_unsaved_until_it_is_back);
    SLIP_ADD_TEST("/outside", a_renamed_project_is_not_made_again_and_can_be_followed);
    SLIP_ADD_TEST("/outside", a_folder_that_has_gone_is_made_again_only_when_asked);
    SLIP_ADD_TEST("/outside", save_as_is_a_way_out_of_any_conflict);
}
