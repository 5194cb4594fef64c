#include "gui/panels/fixture.h"

#include "core/edit/layers.h"
#include "pack/pack.h"
#include "pack/source.h"
#include "publish/proof.h"

#include <glib/gstdio.h>

#define LONGEST_WALK 600 /* ticks */

/* Walking right wins either level. */
static void prove(SlipFixture *fixture, size_t index)
{
    g_autoptr(SlipGame) game = slip_game_open(fixture->folder, NULL);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, index, NULL);
    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    g_autoptr(SlipReplay) replay = slip_replay_new(world);
    for (int i = 0; i < LONGEST_WALK && slip_world_outcome(world) != SLIP_OUTCOME_WON; i++)
        slip_replay_record(replay, world, SLIP_INPUT_RIGHT);
    g_assert_true(slip_proof_store(level, replay, false, NULL));
}

static bool is_marked(GtkWidget *row, const char *name)
{
    GtkWidget *mark = gtk_widget_get_last_child(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row)));
    g_autofree char *other = gtk_test_accessible_check_property(
        GTK_ACCESSIBLE(mark), GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    return gtk_widget_get_mapped(mark) && !other;
}

static GtkWidget *open_export(void)
{
    slip_gui_key("ctrl+e");
    return slip_fixture_dialog("Export Level Pack");
}

/* Returns the pack's path. */
static char *export(SlipFixture *fixture, GtkWidget *dialog, const char *outcome)
{
    g_autofree char *typed = slip_fixture_path(fixture, "out");
    slip_gui_click_on(dialog, "Export…");
    slip_desk_choose_file(fixture->desk, typed);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(dialog, outcome));
    return g_strconcat(typed, SLIP_PACK_EXTENSION, NULL);
}

static void test_the_level_list_shows_which_proofs_still_win(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    GtkWidget *one = slip_fixture_list_row(panel, "one");
    GtkWidget *two = slip_fixture_list_row(panel, "two");
    SLIP_GUI_WAIT_UNTIL(is_marked(one, "Not Proven") && is_marked(two, "Not Proven"));
    prove(fixture, 0);
    prove(fixture, 1);
    SLIP_GUI_WAIT_UNTIL(is_marked(one, "Proven") && is_marked(two, "Proven"));

    slip_edit_remove_layer(slip_desk_document(fixture->desk), SLIP_FIXTURE_GROUND);
    SLIP_GUI_WAIT_UNTIL(is_marked(one, "No Longer Proven"));
    g_assert_true(is_marked(two, "Proven"));
    slip_gui_settle();
    slip_gui_screenshot("panels-proofs");

    slip_gui_key("ctrl+z");
    SLIP_GUI_WAIT_UNTIL(is_marked(one, "Proven"));
}

static void test_a_proof_follows_its_level_to_a_new_name(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    prove(fixture, 0);
    slip_fixture_choose(slip_gui_find(panel, "Level Menu"), "Rename…");
    slip_fixture_answer("first");
    GtkWidget *row = slip_fixture_list_row(panel, "first");
    SLIP_GUI_WAIT_UNTIL(is_marked(row, "Proven"));
}

static void test_a_pack_has_the_credits_order_and_unsaved_work(SlipFixture *fixture)
{
    prove(fixture, 0);
    slip_edit_rename_layer(slip_desk_document(fixture->desk), SLIP_FIXTURE_SKY, "Unsaved");
    GtkWidget *dialog = open_export();
    const char *const credits[] = {"<Sea> & Sky", "Me", "1.2", "CC0"};
    for (size_t i = 0; i < G_N_ELEMENTS(credits); i++) {
        slip_gui_key("ctrl+a");
        slip_gui_type(credits[i]);
        slip_gui_key("Tab");
    }
    slip_fixture_drag_row(dialog, "two", "one", 0.1);
    SLIP_GUI_WAIT_UNTIL(
        slip_gui_find(dialog, "1 level is not proven. Win it in a play-test to prove it."));

    g_autofree char *path = export(fixture, dialog, "“out.slippack” has 2 levels.");
    g_assert_nonnull(slip_gui_find(dialog, "two.tmx"));
    g_assert_null(slip_gui_find(dialog, "one.tmx"));
    slip_desk_answer(fixture->desk, "Close");

    g_autoptr(SlipProject) pack = NULL;
    g_autoptr(SlipFiles) files = slip_pack_open(path, &pack, NULL);
    g_assert_cmpstrv(
        ((const char *[]){pack->title, pack->author, pack->release, pack->license, NULL}),
        ((const char *[]){"<Sea> & Sky", "Me", "1.2", "CC0", NULL}));
    g_autofree char *second = slip_project_level_path(pack, files, 1);
    g_autoptr(GBytes) bytes = slip_files_read(files, second, NULL);
    g_autofree char *text = slip_test_text(bytes);
    slip_assert_contains(text, "Unsaved");
    g_autoptr(SlipChain) chain = slip_chain_new(files, pack);
    g_assert_cmpint(slip_proof_check_path(chain, second).state, ==, SLIP_PROOF_PROVEN);

    /* The project keeps the credits, and its own order. */
    g_autoptr(SlipSource) project = slip_source_open(fixture->folder, NULL);
    g_assert_cmpstr(project->project->release, ==, "1.2");
    g_assert_cmpstr(project->project->levels->pdata[0], ==, "levels/one.tmx");
}

static void test_an_error_stops_the_export_unless_its_level_is_left_out(SlipFixture *fixture)
{
    g_free(slip_scratch_write(fixture->folder, "levels/two.tmx", "<map"));
    GtkWidget *dialog = open_export();
    g_autofree char *path = export(fixture, dialog, "Export Stopped");
    g_assert_nonnull(slip_gui_find(dialog, "two.tmx:1"));
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    slip_gui_screenshot("panels-export-stopped");
    slip_desk_answer(fixture->desk, "Close");

    dialog = open_export();
    slip_gui_click_on(dialog, "Include two");
    slip_gui_click_on(dialog, "Include one");
    g_assert_false(gtk_widget_is_sensitive(slip_gui_find(dialog, "Export…")));
    slip_gui_click_on(dialog, "Include one");
    g_free(export(fixture, dialog, "“out.slippack” has 1 level."));
    g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
}

static bool is_ticked(GtkWidget *dialog, const char *name)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(slip_gui_find(dialog, name)));
}

static void test_an_unticked_level_stays_unticked(SlipFixture *fixture)
{
    GtkWidget *dialog = open_export();
    slip_gui_click_on(dialog, "two");
    slip_gui_click_on(dialog, "Include two");
    slip_gui_key("alt+Up");
    SLIP_GUI_WAIT_UNTIL(
        gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(slip_fixture_list_row(dialog, "two"))) == 0);
    slip_gui_key("alt+Down");
    SLIP_GUI_WAIT_UNTIL(
        gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(slip_fixture_list_row(dialog, "two"))) == 1);
    slip_gui_settle();
    slip_gui_screenshot("panels-export");
    g_free(export(fixture, dialog, "“out.slippack” has 1 level."));
    slip_desk_answer(fixture->desk, "Close");

    dialog = open_export();
    g_assert_true(is_ticked(dialog, "Include one"));
    g_assert_false(is_ticked(dialog, "Include two"));
    slip_gui_click_on(dialog, "Include two");
    slip_desk_answer(fixture->desk, "Cancel");
    g_assert_true(is_ticked(open_export(), "Include two"));
}

static void test_the_outcome_names_a_file_that_was_left_out(SlipFixture *fixture)
{
    g_free(slip_scratch_write(fixture->folder, ".env", "secret"));
    g_free(slip_scratch_write(fixture->folder, "levels/two.tmx",
                              "<map orientation='orthogonal' width='1' height='1' tilewidth='1' "
                              "tileheight='1'><properties><property name='A' type='file' "
                              "value='../.env'/></properties></map>"));
    GtkWidget *dialog = open_export();
    g_free(export(fixture, dialog, "Pack Exported"));
    g_assert_nonnull(slip_gui_find(dialog, "“.env” was left out of the pack. It is hidden: its "
                                           "name, or its folder’s, starts with a dot."));
    slip_gui_settle();
    slip_gui_screenshot("panels-export-left-out");
}

static void test_a_level_with_no_project_is_exported_alone(SlipFixture *fixture)
{
    g_autofree char *project = slip_fixture_path(fixture, SLIP_PROJECT_FILE_NAME);
    g_assert_no_errno(g_remove(project));
    slip_gui_click_on(NULL, "Discard It");
    g_free(export(fixture, open_export(), "“out.slippack” has 1 level."));
    g_assert_false(g_file_test(project, G_FILE_TEST_EXISTS));
}

static void test_a_pack_is_unpacked_into_a_project_that_opens(SlipFixture *fixture)
{
    prove(fixture, 1);
    g_autofree char *pack = export(fixture, open_export(), "Pack Exported");
    slip_desk_answer(fixture->desk, "Close");

    slip_desk_open(fixture->desk, pack);
    GtkWidget *dialog = slip_fixture_dialog("Unpack Level Pack");
    slip_gui_type("levels");
    slip_gui_key("Return");
    slip_assert_contains(slip_fixture_refusal(dialog), "empty");
    slip_gui_screenshot("panels-unpack-refused");

    slip_gui_key("ctrl+a");
    slip_gui_type("fresh");
    slip_gui_key("Return");
    slip_desk_await_window(fixture->desk);
    g_autofree char *project = slip_fixture_path(fixture, "fresh/" SLIP_PROJECT_FILE_NAME);
    g_assert_cmpstr(slip_context_project_path(fixture->context), ==, project);
    GtkWidget *row = slip_fixture_list_row(slip_fixture_panel("SlipLevelsPanel"), "two");
    SLIP_GUI_WAIT_UNTIL(is_marked(row, "Proven"));
}

static void test_a_damaged_pack_is_refused_when_it_is_opened(SlipFixture *fixture)
{
    g_autofree char *pack = slip_scratch_write(fixture->folder, "bad.slippack", "not a zip");
    slip_desk_open(fixture->desk, pack);
    g_assert_nonnull(
        slip_gui_find(slip_desk_await_dialog(fixture->desk), "Could Not Open the Pack"));
    slip_desk_answer(fixture->desk, "Close");
}

void slip_add_pack_tests(void)
{
    SLIP_ADD_PANEL_TEST("/packs", the_level_list_shows_which_proofs_still_win);
    SLIP_ADD_PANEL_TEST("/packs", a_proof_follows_its_level_to_a_new_name);
    SLIP_ADD_PANEL_TEST("/packs", a_pack_has_the_credits_order_and_unsaved_work);
    SLIP_ADD_PANEL_TEST("/packs", an_error_stops_the_export_unless_its_level_is_left_out);
    SLIP_ADD_PANEL_TEST("/packs", an_unticked_level_stays_unticked);
    SLIP_ADD_PANEL_TEST("/packs", the_outcome_names_a_file_that_was_left_out);
    SLIP_ADD_PANEL_TEST("/packs", a_level_with_no_project_is_exported_alone);
    SLIP_ADD_PANEL_TEST("/packs", a_pack_is_unpacked_into_a_project_that_opens);
    SLIP_ADD_PANEL_TEST("/packs", a_damaged_pack_is_refused_when_it_is_opened);
}
