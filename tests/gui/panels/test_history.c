#include "gui/panels/fixture.h"

#include "core/edit/layers.h"

static void test_a_click_goes_back_or_forward_to_a_step(SlipFixture *fixture)
{
    SlipDocument *document = slip_desk_document(fixture->desk);
    slip_gui_click_on(fixture->window, "History");
    GtkWidget *panel = slip_fixture_panel("SlipHistoryPanel");
    g_assert_nonnull(slip_gui_find(panel, "No Edits Yet"));

    slip_edit_rename_layer(document, SLIP_FIXTURE_SKY, "Night");
    slip_edit_remove_layer(document, SLIP_FIXTURE_GROUND);
    slip_gui_click_on(panel, "As opened");
    g_assert_cmpstr(slip_document_layer(document, SLIP_FIXTURE_SKY)->name, ==, "Sky");
    g_assert_false(slip_document_is_modified(document));

    slip_gui_key("Down");
    g_assert_cmpstr(slip_document_layer(document, SLIP_FIXTURE_SKY)->name, ==, "Night");
    GtkWidget *undone = slip_gui_find(panel, slip_document_step_label(document, 1));
    g_assert_true(gtk_widget_has_css_class(undone, "dim-label"));
    slip_gui_click(undone);
    g_assert_null(slip_document_layer(document, SLIP_FIXTURE_GROUND));
}

static void test_each_level_has_its_own_history(SlipFixture *fixture)
{
    SlipDocument *first = slip_desk_document(fixture->desk);
    slip_gui_click_on(fixture->window, "History");
    slip_edit_rename_layer(first, SLIP_FIXTURE_SKY, "Night");
    slip_gui_click(slip_fixture_list_row(slip_fixture_panel("SlipLevelsPanel"), "two"));
    g_assert_nonnull(slip_gui_find(slip_fixture_panel("SlipHistoryPanel"), "No Edits Yet"));
    g_assert_cmpuint(slip_document_position(first), ==, 1);
}

void slip_add_history_tests(void)
{
    SLIP_ADD_PANEL_TEST("/history", a_click_goes_back_or_forward_to_a_step);
    SLIP_ADD_PANEL_TEST("/history", each_level_has_its_own_history);
}
