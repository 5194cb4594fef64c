#include "gui/panels/fixture.h"

#include "core/edit/layers.h"

/* The levels that slipway.json on disk lists. */
static void assert_levels(SlipFixture *fixture, const char *expected)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autofree char *path = slip_fixture_path(fixture, SLIP_PROJECT_FILE_NAME);
    g_autoptr(SlipProject) project = slip_project_load(disk, path, NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < project->levels->len; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? " " : "", (char *)project->levels->pdata[i]);
    g_string_replace(names, "levels/", "", 0);
    g_string_replace(names, ".tmx", "", 0);
    g_assert_cmpstr(names->str, ==, expected);
}

static void assert_open(SlipFixture *fixture, const char *file)
{
    g_autofree char *name =
        g_path_get_basename(slip_document_path(slip_desk_document(fixture->desk)));
    g_assert_cmpstr(name, ==, file);
}

static void test_a_click_opens_a_level(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    slip_gui_click(slip_fixture_list_row(panel, "two"));
    assert_open(fixture, "two.tmx");

    slip_gui_key("ctrl+w");
    g_assert_true(
        gtk_list_box_row_is_selected(GTK_LIST_BOX_ROW(slip_fixture_list_row(panel, "one"))));
}

static void test_levels_are_added_and_duplicated(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    slip_edit_rename_layer(slip_desk_document(fixture->desk), SLIP_FIXTURE_SKY, "Unsaved");
    slip_fixture_choose(slip_gui_find(panel, "Level Menu"), "Duplicate…");
    slip_gui_key("Return");
    g_assert_nonnull(
        slip_gui_find(fixture->window, "The copy is of the level as it was last saved"));
    assert_levels(fixture, "one one-copy two");
    assert_open(fixture, "one-copy.tmx");
    g_assert_nonnull(
        slip_document_object(slip_desk_document(fixture->desk), SLIP_FIXTURE_TRIGGER, NULL));

    slip_gui_click_on(panel, "Add Level");
    slip_fixture_answer("R&D");
    assert_levels(fixture, "one one-copy two R&D");
    assert_open(fixture, "R&D.tmx");
    g_assert_nonnull(slip_gui_find(panel, "R&D"));
}

static void test_a_name_that_is_taken_is_refused_in_the_prompt(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    slip_fixture_choose(slip_gui_find(panel, "Level Menu"), "Rename…");
    slip_fixture_answer("two");
    GtkWidget *entry = slip_gui_find_type(panel, GTK_TYPE_ENTRY);
    g_assert_true(gtk_widget_has_css_class(entry, "error"));
    slip_gui_screenshot("panels-prompt");

    slip_gui_key("Escape");
    g_assert_null(slip_gui_find_type(panel, GTK_TYPE_POPOVER));
    assert_levels(fixture, "one two");
}

static void test_a_renamed_level_keeps_its_unsaved_work(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    slip_edit_rename_layer(slip_desk_document(fixture->desk), SLIP_FIXTURE_SKY, "Unsaved");
    slip_fixture_choose(slip_gui_find(panel, "Level Menu"), "Rename…");
    slip_fixture_answer("first");
    assert_levels(fixture, "first two");
    assert_open(fixture, "first.tmx");

    slip_gui_key("ctrl+s");
    g_autofree char *text = slip_test_read(slip_document_path(slip_desk_document(fixture->desk)));
    slip_assert_contains(text, "Unsaved");
}

static void test_levels_are_reordered(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    slip_gui_click_on(panel, "Move Level Later");
    assert_levels(fixture, "two one");
    slip_fixture_drag_row(panel, "two", "one", 0.9);
    assert_levels(fixture, "one two");
    assert_open(fixture, "one.tmx");
}

static void test_a_removed_level_keeps_its_file_and_comes_back(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    g_autofree char *file = slip_fixture_path(fixture, "levels/two.tmx");
    slip_gui_click_at(slip_fixture_list_row(panel, "two"), 60, 10, SLIP_GUI_RIGHT);
    slip_gui_click_on(panel, "Remove from Project");
    assert_levels(fixture, "one");
    g_assert_true(g_file_test(file, G_FILE_TEST_EXISTS));

    slip_gui_click_on(slip_gui_find(fixture->window, "AdwToastWidget"), "Undo");
    assert_levels(fixture, "one two");
}

static void test_keys_act_on_the_level_that_was_clicked(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    slip_gui_click(slip_fixture_list_row(panel, "two"));
    slip_gui_key("F2");
    slip_fixture_answer("last");
    assert_levels(fixture, "one last");

    slip_gui_click(slip_fixture_list_row(panel, "one"));
    slip_fixture_select(fixture, SLIP_FIXTURE_GOAL, 0);
    slip_gui_key("Delete");
    assert_levels(fixture, "last");
    g_assert_false(slip_document_is_modified(slip_desk_document(fixture->desk)));
}

static void assert_delete_spares_the_goal(SlipFixture *fixture)
{
    slip_fixture_select(fixture, SLIP_FIXTURE_GOAL, 0);
    slip_gui_key("Delete");
    slip_gui_key("BackSpace");
    g_assert_nonnull(
        slip_document_object(slip_desk_document(fixture->desk), SLIP_FIXTURE_GOAL, NULL));
}

static void test_delete_in_a_list_never_reaches_the_canvas(SlipFixture *fixture)
{
    /* The last level cannot be removed, so its row has no use for the key. */
    GtkWidget *levels = slip_fixture_panel("SlipLevelsPanel");
    g_free(slip_scratch_write(fixture->folder, SLIP_PROJECT_FILE_NAME,
                              "{\"levels\": [\"levels/one.tmx\"]}"));
    SLIP_GUI_WAIT_UNTIL(!slip_gui_find(levels, "two"));
    slip_gui_click(slip_fixture_list_row(levels, "one"));
    assert_delete_spares_the_goal(fixture);

    slip_gui_click_on(fixture->window, "Objects");
    gtk_widget_grab_focus(
        slip_gui_find_type(slip_fixture_panel("SlipPalettePanel"), GTK_TYPE_FLOW_BOX_CHILD));
    assert_delete_spares_the_goal(fixture);

    slip_edit_rename_layer(slip_desk_document(fixture->desk), SLIP_FIXTURE_SKY, "Night");
    slip_gui_click_on(fixture->window, "History");
    slip_gui_click_on(fixture->window, "As opened");
    assert_delete_spares_the_goal(fixture);
}

static void test_the_selection_and_the_focus_stay_with_a_level_that_moves(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    slip_gui_click(slip_fixture_list_row(panel, "one"));
    slip_gui_key("Down");
    assert_open(fixture, "one.tmx");
    g_free(
        slip_scratch_write(fixture->folder, SLIP_PROJECT_FILE_NAME,
                           "{\"levels\": [\"new.tmx\", \"levels/one.tmx\", \"levels/two.tmx\"]}"));
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "new"));

    GtkWidget *row = slip_fixture_list_row(panel, "two");
    g_assert_true(gtk_list_box_row_is_selected(GTK_LIST_BOX_ROW(row)));
    g_assert_true(gtk_widget_is_focus(row));
}

static void test_the_list_follows_a_project_that_changes_outside(SlipFixture *fixture)
{
    GtkWidget *panel = slip_fixture_panel("SlipLevelsPanel");
    g_free(slip_scratch_write(fixture->folder, SLIP_PROJECT_FILE_NAME,
                              "{\"levels\": [\"levels/one.tmx\", \"levels/gone.tmx\"]}"));
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "gone"));
    g_assert_true(gtk_widget_has_css_class(slip_gui_find(panel, "gone"), "error"));

    g_free(slip_scratch_write(fixture->folder, SLIP_PROJECT_FILE_NAME, "{"));
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(panel, "Unreadable Project"));
}

void slip_add_level_tests(void)
{
    SLIP_ADD_PANEL_TEST("/levels", a_click_opens_a_level);
    SLIP_ADD_PANEL_TEST("/levels", levels_are_added_and_duplicated);
    SLIP_ADD_PANEL_TEST("/levels", a_name_that_is_taken_is_refused_in_the_prompt);
    SLIP_ADD_PANEL_TEST("/levels", a_renamed_level_keeps_its_unsaved_work);
    SLIP_ADD_PANEL_TEST("/levels", levels_are_reordered);
    SLIP_ADD_PANEL_TEST("/levels", a_removed_level_keeps_its_file_and_comes_back);
    SLIP_ADD_PANEL_TEST("/levels", keys_act_on_the_level_that_was_clicked);
    SLIP_ADD_PANEL_TEST("/levels", delete_in_a_list_never_reaches_the_canvas);
    SLIP_ADD_PANEL_TEST("/levels", the_selection_and_the_focus_stay_with_a_level_that_moves);
    SLIP_ADD_PANEL_TEST("/levels", the_list_follows_a_project_that_changes_outside);
}
