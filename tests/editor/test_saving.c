/* Saving writes what changed, and loses nothing when it fails. */
#include "studio.h"

#include "core/edit/tilesets.h"
#include "sim/sim.h"

#include <glib/gstdio.h>

/* An atomic save makes a new file, which has another inode. */
static guint64 inode_of(const Studio *studio, const char *relative)
{
    g_autofree char *path = studio_path(studio, relative);
    GStatBuf status;

    g_assert_no_errno(g_stat(path, &status));
    return status.st_ino;
}

static void save_as(Studio *studio, const char *relative)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = studio_path(studio, relative);

    slip_document_save_as(studio->document, path, &error);
    g_assert_no_error(error);
}

static void test_untouched_files_are_not_written(void)
{
    static const char *const files[] = {"level.tmx", "layouts.xml", "pools.json", "slipway.json"};
    g_autoptr(Studio) studio = studio_copy("tests/cases/boats", "level.tmx");
    guint64 inodes[G_N_ELEMENTS(files)];

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        inodes[i] = inode_of(studio, files[i]);
    paint(studio, 50, 5, "1");
    slip_document_undo(studio->document);
    save(studio);
    g_assert_cmpuint(inode_of(studio, files[0]), ==, inodes[0]);

    slip_document_redo(studio->document);
    save(studio);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        g_assert_true((inode_of(studio, files[i]) == inodes[i]) == (i > 0));
}

static void test_save_as_keeps_references_and_the_history(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *original = studio_read(studio, "levels/one.tmx");
    guint32 wave = place(studio, "Wave", 9, 9);

    paint(studio, 0, 0, "12");
    save_as(studio, "a/b/two.tmj");
    slip_document_undo(studio->document);
    select_object(studio, wave);
    set_row(studio, "field:Delay", "2");
    save(studio);

    g_autoptr(Studio) reopened = studio_open(studio, "a/b/two.tmj", NULL);
    g_autofree char *left_behind = studio_read(studio, "levels/one.tmx");
    g_assert_cmpint(map_of(reopened)->format, ==, SLIP_FORMAT_JSON);
    g_assert_cmpuint(slip_document_load_problems(reopened->document)->len, ==, 0);
    g_assert_cmpstr(property_of(reopened, wave, "File"), ==, "../../waves/one.json");
    g_assert_cmpint(count_cells(tiles_of(reopened)), ==, 0);
    g_assert_cmpstr(left_behind, ==, original);

    g_autoptr(SlipInspection) inspection = slip_inspect(studio->editor, SLIP_SUBJECT_OBJECTS);
    g_assert_cmpstr(slip_inspection_find(inspection, "field:File")->value, ==,
                    "../../waves/one.json");
}

static void test_save_as_also_moves_a_file_field_that_was_typed_as_text(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) typed = studio_open(
        studio, "typed.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<properties><property name='Pools' value='pools.json'/></properties>"
        "<objectgroup id='1'><object id='1' type='Wave' x='0' y='0'><properties>"
        "<property name='file' value='wave.json'/></properties></object></objectgroup></map>");
    g_autofree char *path = studio_path(studio, "levels/typed.tmx");

    g_assert_true(slip_document_save_as(typed->document, path, NULL));
    g_autoptr(Studio) reopened = studio_open(studio, "levels/typed.tmx", NULL);
    g_assert_cmpstr(property_of(reopened, 1, "File"), ==, "../wave.json");
    g_assert_cmpstr(slip_properties_find(map_of(reopened)->properties, "Pools")->value, ==,
                    "../pools.json");
}

static void test_a_failed_save_names_the_file_and_can_be_tried_again(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *original = studio_read(studio, "levels/one.tmx");
    g_autofree char *obstacle = studio_path(studio, "waves");
    g_autoptr(GError) error = NULL;

    place(studio, "Wave", 9, 9);
    g_autofree char *work = work_of(studio);
    studio_write(studio, "waves", "a file where the folder should go");
    g_assert_false(slip_document_save(studio->document, &error));
    slip_assert_contains(error->message, "waves/one.json");

    g_autofree char *on_disk = studio_read(studio, "levels/one.tmx");
    g_autofree char *work_after = work_of(studio);
    g_assert_cmpstr(on_disk, ==, original);
    g_assert_cmpstr(work_after, ==, work);
    g_assert_no_errno(g_unlink(obstacle));
    save(studio);
    g_assert_true(studio_has_file(studio, "waves/one.json"));
}

static void test_a_failed_save_as_stays_with_the_old_file(void)
{
    static const char *const names[] = {"slipway.json/two.tmx", "two.png", "two.tsx",
                                        "slipway.json"};
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "12");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = studio_path(studio, names[i]);
        g_assert_false(slip_document_save_as(studio->document, path, NULL));
    }
    g_assert_true(g_str_has_suffix(slip_document_path(studio->document), "levels/one.tmx"));
    g_assert_true(slip_document_is_modified(studio->document));
}

static void test_saving_never_overwrites_an_outside_change_unasked(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) other = studio_open(studio, "levels/one.tmx", NULL);
    g_autoptr(GError) error = NULL;

    paint(other, 0, 0, "7");
    save(other);
    paint(studio, 1, 0, "8");
    g_assert_false(slip_document_save(studio->document, &error));
    g_assert_error(error, SLIP_SAVE_ERROR, SLIP_SAVE_ERROR_CONFLICT);

    slip_document_keep_mine(studio->document);
    save(studio);
    slip_store_check_disk(other->store);
    assert_tiles(other, 0, 0, ".8");
}

static void test_a_level_that_was_deleted_outside_is_saved_again(void)
{
    g_autoptr(Studio) studio = studio_new();

    g_assert_no_errno(g_unlink(slip_document_path(studio->document)));
    save(studio);
    g_assert_true(studio_has_file(studio, "levels/one.tmx"));
}

static void test_a_tileset_that_is_undone_after_a_save_is_saved_back(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_edit_rename_wang_set(studio->document, 1, 0, "Atolls");
    save(studio);
    slip_document_undo(studio->document);
    save(studio);
    g_autofree char *text = studio_read(studio, "art/islands.tsx");
    g_assert_null(strstr(text, "Atolls"));
}

static void test_a_level_with_a_missing_tileset_opens_and_keeps_its_tiles(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autofree char *tileset = studio_path(studio, "art/harbour.tsx");

    paint(studio, 0, 0, "12");
    save(studio);
    g_assert_no_errno(g_unlink(tileset));
    g_autoptr(Studio) damaged = studio_open(studio, "levels/one.tmx", NULL);
    g_assert_cmpuint(slip_document_load_problems(damaged->document)->len, ==, 1);
    click(damaged, 2.5, 0.5);
    save(damaged);
    g_autofree char *text = studio_read(studio, "levels/one.tmx");
    slip_assert_contains(text, "../art/harbour.tsx");
    slip_assert_contains(text, "1,2,1001,");
}

static void test_a_public_map_is_painted_given_a_start_and_played(void)
{
    g_autofree char *folder = slip_test_public_map("melonjs-examples/platformer");
    if (!folder)
        return;

    g_autoptr(Studio) studio = studio_copy(folder, "data/map/map1.tmx");
    g_assert_true(slip_inspector_set(studio->editor, SLIP_SUBJECT_LAYER, "field:Collision", "solid",
                                     false, NULL));
    click(studio, 2.5 * map_of(studio)->tile_width / TILE,
          2.5 * map_of(studio)->tile_height / TILE);
    place(studio, "PlayerStart", 9, 2);
    save(studio);

    g_autoptr(SlipGame) game = slip_game_open(slip_document_path(studio->document), NULL);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);
    g_assert_cmpint(slip_level_collision_at(level, (SlipPoint){2.5, 2.5}), ==,
                    SLIP_COLLISION_SOLID);
}

void add_saving_tests(void)
{
    SLIP_ADD_TEST("/saving", untouched_files_are_not_written);
    SLIP_ADD_TEST("/saving", save_as_keeps_references_and_the_history);
    SLIP_ADD_TEST("/saving", save_as_also_moves_a_file_field_that_was_typed_as_text);
    SLIP_ADD_TEST("/saving", a_failed_save_names_the_file_and_can_be_tried_again);
    SLIP_ADD_TEST("/saving", a_failed_save_as_stays_with_the_old_file);
    SLIP_ADD_TEST("/saving", saving_never_overwrites_an_outside_change_unasked);
    SLIP_ADD_TEST("/saving", a_level_that_was_deleted_outside_is_saved_again);
    SLIP_ADD_TEST("/saving", a_tileset_that_is_undone_after_a_save_is_saved_back);
    SLIP_ADD_TEST("/saving", a_level_with_a_missing_tileset_opens_and_keeps_its_tiles);
    SLIP_ADD_TEST("/saving", a_public_map_is_painted_given_a_start_and_played);
}
