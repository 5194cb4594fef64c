/* Dropping kits, and keeping one's own. */
#include "core/document/level_files.h"
#include "core/edit/input.h"
#include "core/edit/names.h"
#include "core/kits/kit_file.h"
#include "pack/pack.h"
#include "wiring.h"

#define READY_MADE 9

static guint count_objects(const Studio *studio)
{
    guint count = 0;
    SLIP_FOR_EACH_LAYER (layer, map_of(studio))
        count += layer->objects ? layer->objects->len : 0;
    return count;
}

static void save_kit(Studio *studio, const char *name)
{
    g_autoptr(GError) error = NULL;
    slip_editor_save_kit(studio->editor, name, &error);
    g_assert_no_error(error);
}

static void test_a_kit_brings_its_art_in_one_step_and_undo_takes_it_away(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio = stage_open(project, TILE, TILE);

    drop_kit(studio, "Switch", 10, 19.5);
    g_assert_cmpuint(steps_of(studio), ==, 1);
    g_assert_false(studio_has_file(studio, "kits"));
    slip_document_undo(studio->document);
    g_assert_false(slip_document_is_modified(studio->document));
    save(studio);
    g_assert_false(studio_has_file(studio, "kits"));

    slip_document_redo(studio->document);
    save(studio);
    g_assert_true(studio_has_file(studio, "kits/art/latch.wav"));
    g_assert_false(studio_has_file(studio, "kits/art/warp.wav"));
    g_autoptr(Studio) reopened = studio_open(studio, "levels/stage.tmx", NULL);
    g_autofree char *problems = problems_of(reopened);
    g_assert_cmpstr(problems, ==, "");
}

static void test_unsaved_art_comes_back_with_its_level(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) stopped = stage_open(project, TILE, TILE);
    drop_kit(stopped, "Warp pair", 10, 19.5);
    slip_store_flush_drafts(stopped->store);
    slip_store_leave_drafts(stopped->store);

    g_autoptr(Studio) studio = studio_open(project, "levels/stage.tmx", NULL);
    g_autofree char *problems = problems_of(studio);
    g_assert_cmpstr(problems, ==, "");
    save(studio);
    g_assert_true(studio_has_file(studio, "kits/art/warp-1.png"));
    g_assert_true(studio_has_file(studio, "kits/art/warp.wav"));
}

static void test_art_that_the_project_has_is_not_replaced(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autofree char *mine = studio_path(project, "art/sun.png");
    g_free(slip_scratch_copy(project->scratch, "game/kits/art/spring.png", mine));
    g_autoptr(Studio) studio = stage_open(project, TILE, TILE);
    drop_kit(studio, "Spring", 10, 19.5);
    save(studio);

    g_autofree char *spring = studio_path(project, "kits/art/spring.png");
    g_autoptr(GBytes) kept = slip_read_disk(spring, NULL), original = slip_read_disk(mine, NULL);
    g_assert_true(g_bytes_equal(kept, original));
}

static void test_a_pack_carries_what_kits_need(void)
{
    static const char *const names[] = {"kits/art/kits.tsx", "kits/art/gate.png",
                                        "kits/art/latch.wav", "builtin/sprites/iron-crab.png"};
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = stage_open(folder, TILE, TILE);
    drop_kit(studio, "Boss arena", 20, 19.5);

    g_autoptr(SlipFiles) files = slip_document_freeze(studio->document);
    g_autoptr(SlipProject) project = slip_document_project(studio->document);
    g_autoptr(GError) error = NULL;
    slip_replace_text((char **)&project->levels->pdata[0], "levels/stage.tmx");
    g_autoptr(SlipPackContents) pack =
        slip_pack_gather(files, project, slip_behaviour_schemas(), NULL, &error);
    g_assert_no_error(error);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_true(g_hash_table_contains(pack->files, names[i]));
}

static void test_each_drop_has_its_own_variables_and_names(void)
{
    g_autoptr(Studio) studio = studio_new();
    drop_kit(studio, "Switch", 10, 5);
    drop_kit(studio, "Switch", 10, 15);
    drop_kit(studio, "Warp pair", 30, 5);
    drop_kit(studio, "Warp pair", 30, 15);

    assert_wires(studio, "Switch", "Switch -switch_on-> Gate");
    assert_wires(studio, "Switch 2", "Switch 2 -switch_on_2-> Gate 2");
    assert_wires(studio, "Warp A 2", "Warp A 2 -warp-> Warp B 2; Warp B 2 -warp-> Warp A 2");
    g_assert_cmpuint(map_of(studio)->tilesets->len, ==, 3);
}

static void test_parts_go_with_their_whole(void)
{
    g_autoptr(Studio) studio = studio_new();
    drop_kit(studio, "Switch", 10.5, 5.5);
    slip_editor_select_none(studio->editor);

    drag(studio, 7.5, 5.5, 7.5, 15.5);
    g_assert_cmpuint(state_of(studio)->objects->len, ==, 1);
    g_assert_cmpfloat(object_of(studio, 1)->y, ==, 16 * TILE);

    slip_editor_duplicate(studio->editor);
    g_assert_cmpuint(count_objects(studio), ==, 7);
    g_assert_cmpuint(slip_document_whole_of(studio->document, 5), ==, id_of(studio, "Switch 2"));
    slip_editor_delete(studio->editor);
    g_assert_cmpuint(count_objects(studio), ==, 4);
}

static void test_a_selection_is_saved_as_a_kit_dropped_and_deleted(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(GError) error = NULL;
    drop_kit(studio, "Key and door", 10.5, 8.5);
    save_kit(studio, "../My <door>");
    g_assert_false(slip_editor_save_kit(studio->editor, "../my <DOOR>", &error));
    slip_assert_contains(error->message, "already a kit");

    /* Its level was never saved, and the other has larger tiles. */
    slip_document_undo(studio->document);
    g_autoptr(Studio) other = stage_open(studio, 2 * TILE, 2 * TILE);
    drop_kit(other, "../My <door>", 10.5, 19.5);
    assert_wires(other, "Key", "Key -has_key-> Door");
    g_assert_cmpfloat(object_of(other, id_of(other, "Door"))->height, ==, 4 * 2 * TILE);
    g_autofree char *problems = problems_of(other);
    g_assert_cmpstr(problems, ==, "");

    g_autofree char *path = studio_path(studio, "kits/my-door.tmx");
    SlipBox key = slip_document_find_kit(other->document, path)->icon;
    g_assert_cmpfloat(key.x + key.width / 2, ==, 0.5 * 2 * TILE);
    g_autoptr(GBytes) bytes = slip_kit_delete(other->document, path, NULL);
    g_assert_cmpuint(slip_document_kits(other->document)->len, ==, READY_MADE);
    g_assert_true(slip_kit_write(other->document, path, bytes, NULL));
    g_assert_nonnull(slip_document_find_kit(other->document, path)->map);
}

static void test_a_kit_of_tiles_is_painted_up_to_the_edge(void)
{
    g_autoptr(Studio) studio = studio_new();
    paint(studio, 5, 5, "123 4.6");
    select_cells(studio, 5, 5, 3, 2);
    save_kit(studio, "Arch");

    drop_kit(studio, "Arch", 0.5, 1.5);
    slip_editor_set_layer(studio->editor, GROUND);
    assert_tiles(studio, -1, 0, ".23. ..6.");
}

static void test_a_kit_of_version_1_still_drops(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autofree char *sample = slip_test_source_path("tests/editor/samples/kit-1.tmx");
    g_free(slip_scratch_copy(project->scratch, "game/kits/toll.tmx", sample));
    g_autoptr(Studio) studio = stage_open(project, TILE, TILE);

    drop_kit(studio, "Toll gate", 10, 19.5);
    drop_kit(studio, "Toll gate", 20, 19.5);
    g_assert_cmpstr(script_of(studio, "Booth 2", "OnUse"), ==, "coins -= 5; paid_2 = 1");
    g_assert_cmpfloat(object_of(studio, id_of(studio, "Bar"))->x, ==, 11 * TILE);
}

static void test_a_damaged_kit_says_what_is_wrong(void)
{
#define KIT(version, rest)                                                                         \
    "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>\n"         \
    "<properties><property name='KitVersion' value='" version "'/></properties>" rest "</map>"
#define POINT "<objectgroup id='1'><object id='1'/></objectgroup>"
    static const char *const cases[][2] = {
        {"<map\n<", "bad.tmx:"},
        {KIT("2", POINT), "bad.tmx:2: This kit was made by a later version"},
        {KIT("one", POINT), "needs the property “KitVersion”"},
        {KIT("1", ""), "holds no objects or tiles"},
        {KIT("1", "<tileset firstgid='1' source='gone.tsx'/>" POINT), "gone.tsx"},
    };
    g_autoptr(Studio) project = studio_new();

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        studio_write(project, "kits/bad.tmx", cases[i][0]);
        g_autoptr(Studio) studio = stage_open(project, TILE, TILE);
        drop_kit(studio, "bad", 10, 10);
        assert_notice(studio, cases[i][1]);
        g_assert_cmpuint(steps_of(studio), ==, 0);
    }
}

void add_kit_tests(void)
{
    SLIP_ADD_TEST("/kits", a_kit_brings_its_art_in_one_step_and_undo_takes_it_away);
    SLIP_ADD_TEST("/kits", unsaved_art_comes_back_with_its_level);
    SLIP_ADD_TEST("/kits", art_that_the_project_has_is_not_replaced);
    SLIP_ADD_TEST("/kits", a_pack_carries_what_kits_need);
    SLIP_ADD_TEST("/kits", each_drop_has_its_own_variables_and_names);
    SLIP_ADD_TEST("/kits", parts_go_with_their_whole);
    SLIP_ADD_TEST("/kits", a_selection_is_saved_as_a_kit_dropped_and_deleted);
    SLIP_ADD_TEST("/kits", a_kit_of_tiles_is_painted_up_to_the_edge);
    SLIP_ADD_TEST("/kits", a_kit_of_version_1_still_drops);
    SLIP_ADD_TEST("/kits", a_damaged_kit_says_what_is_wrong);
}
