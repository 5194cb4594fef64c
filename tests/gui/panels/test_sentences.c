/* Conditions and actions in the real window: by menu, by keyboard and by typing. */
#include "gui/panels/fixture.h"

#include "core/document/level_files.h"
#include "ui/widgets/widgets.h"

#define TRIGGER SLIP_FIXTURE_TRIGGER

static GtkWidget *await_dialog(void)
{
    GtkWidget *dialog = slip_fixture_panel("SlipSentenceDialog");
    slip_gui_focus(GTK_WINDOW(dialog));
    /* Left over the inspector, the pointer raises a tooltip whenever a menu closes, and GTK 4.8
     * sometimes finds no monitor for it and logs a critical. */
    slip_gui_move(dialog, 10, 70);
    return dialog;
}

static GtkWidget *take_offer(SlipFixture *fixture, const char *label)
{
    slip_fixture_select(fixture, TRIGGER, 0);
    GtkWidget *offer = slip_gui_find(slip_fixture_panel("SlipInspectorPanel"), label);
    slip_widget_scroll_to(offer);
    slip_gui_settle();
    slip_gui_click(offer);
    return await_dialog();
}

static void await_menu(void)
{
    slip_fixture_panel("SlipPhraseMenu");
    slip_gui_settle();
}

static void pick(GtkWidget *dialog, const char *phrase, const char *option)
{
    if (phrase)
        slip_gui_click_on(dialog, phrase);
    await_menu();
    GtkWidget *row = slip_gui_find(slip_fixture_panel("SlipPhraseMenu"), option);
    slip_widget_scroll_to(row);
    slip_gui_settle();
    slip_gui_click(row);
}

static void answer_menu(const char *typed)
{
    await_menu();
    slip_gui_type(typed);
    slip_gui_key("Return");
}

static void assert_text(GtkWidget *dialog, const char *expected)
{
    g_autofree char *text = NULL;
    GtkTextView *view = GTK_TEXT_VIEW(slip_gui_find_type(dialog, GTK_TYPE_TEXT_VIEW));
    g_object_get(gtk_text_view_get_buffer(view), "text", &text, NULL);
    g_assert_cmpstr(text, ==, expected);
}

static const char *status_of(GtkWidget *dialog)
{
    return gtk_label_get_text(GTK_LABEL(slip_gui_find(dialog, "script-status")));
}

static void test_a_condition_is_made_from_menus_in_one_undo_step(SlipFixture *fixture)
{
    GtkWidget *dialog = take_offer(fixture, "When");
    slip_gui_click_on(dialog, "Add a Condition");
    answer_menu("keys");
    pick(dialog, "is on", "is more than");
    pick(dialog, "Add a Condition", "the score");
    pick(dialog, "and", "or");
    slip_desk_answer(fixture->desk, "Done");

    g_assert_cmpstr(slip_fixture_property(fixture, TRIGGER, "When"), ==, "keys > 0 or score > 0");
    g_assert_nonnull(
        slip_gui_find(fixture->window, "keys is more than 0 or the score is more than 0"));
    slip_gui_key("ctrl+z");
    g_assert_null(slip_fixture_property(fixture, TRIGGER, "When"));
    g_assert_cmpuint(slip_document_step_count(slip_desk_document(fixture->desk)), ==, 1);
}

static void test_actions_are_added_moved_and_removed_by_keyboard(SlipFixture *fixture)
{
    GtkWidget *dialog = take_offer(fixture, "On enter");
    slip_gui_key("Return");
    answer_menu("spawn");
    answer_menu("coin");
    slip_gui_key("Tab");
    slip_gui_key("Return");
    answer_menu("sl");
    slip_gui_key("alt+a");
    answer_menu("win");
    slip_gui_key("alt+a");
    answer_menu("toggle");
    answer_menu("trap door");
    assert_text(dialog, "spawn coin at Slow; win; toggle trap_door");

    slip_gui_key("alt+Up");
    slip_gui_key("alt+Up");
    assert_text(dialog, "toggle trap_door; spawn coin at Slow; win");
    slip_gui_key("Delete");
    assert_text(dialog, "spawn coin at Slow; win");
    slip_gui_key("ctrl+z");
    slip_gui_key("Escape");
    slip_desk_await_window(fixture->desk);
    g_assert_cmpstr(slip_fixture_property(fixture, TRIGGER, "OnEnter"), ==,
                    "toggle trap_door; spawn coin at Slow; win");
}

static void test_typing_is_completed_and_a_fault_is_marked_and_kept(SlipFixture *fixture)
{
    GtkWidget *dialog = take_offer(fixture, "On enter");
    slip_gui_key("alt+t");
    slip_gui_type("wa");
    slip_gui_key("Tab");
    slip_gui_type(" f");
    slip_gui_key("Down");
    slip_gui_key("Return");
    slip_gui_key("Return");
    slip_gui_type("hurt 1 +");
    assert_text(dialog, "warp Fast\nhurt 1 +");
    g_assert_nonnull(slip_gui_find(dialog, "Warp the player to"));
    slip_assert_contains(status_of(dialog), "Expected a number");

    GtkTextIter last;
    GtkTextView *view = GTK_TEXT_VIEW(slip_gui_find_type(dialog, GTK_TYPE_TEXT_VIEW));
    gtk_text_buffer_get_iter_at_line_offset(gtk_text_view_get_buffer(view), &last, 1, 7);
    g_assert_true(gtk_text_iter_starts_tag(&last, NULL));

    slip_desk_answer(fixture->desk, "Done");
    g_assert_cmpstr(slip_fixture_property(fixture, TRIGGER, "OnEnter"), ==, "warp Fast\nhurt 1 +");
    g_assert_true(
        gtk_widget_has_css_class(slip_fixture_row(fixture->window, "On enter"), "invalid"));
}

static void test_a_type_refuses_a_fault_and_the_text_stays(SlipFixture *fixture)
{
    slip_gui_key("alt+5");
    GtkWidget *types = slip_fixture_dialog("Entity Types");
    slip_gui_click(slip_fixture_control(types, "On hit", GTK_TYPE_BUTTON));
    GtkWidget *dialog = await_dialog();
    slip_gui_key("alt+t");
    slip_gui_type("hits += ");
    slip_gui_key("Escape");
    slip_assert_contains(status_of(dialog), "Mend it, or discard the changes.");
    slip_gui_type("self.h");
    slip_gui_key("Tab");
    slip_gui_key("Escape");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(types, "Raise hits by its health"));

    const SlipEntityTypes *all = slip_document_entity_types(slip_desk_document(fixture->desk));
    g_assert_cmpstr(slip_entity_types_find(all, "drill")->stats.reactions[SLIP_REACTION_HIT], ==,
                    "hits += self.hitPoints");
}

static void test_a_number_becomes_an_expression_on_request(SlipFixture *fixture)
{
    slip_fixture_select(fixture, SLIP_FIXTURE_START, 0);
    GtkWidget *inspector = slip_fixture_panel("SlipInspectorPanel");
    slip_fixture_enter(inspector, "Class", "player");
    slip_fixture_enter(inspector, "Air jumps", "2");
    slip_gui_click(slip_fixture_control(inspector, "Air jumps", GTK_TYPE_BUTTON));
    GtkWidget *dialog = await_dialog();
    pick(dialog, "2", "2 times …");
    slip_gui_click_on(dialog, "1");
    answer_menu("boots");
    slip_desk_answer(fixture->desk, "Done");
    g_assert_cmpstr(slip_fixture_property(fixture, SLIP_FIXTURE_START, "airJumps"), ==,
                    "2 * boots");
    g_assert_nonnull(slip_gui_find(inspector, "2 times boots"));

    slip_gui_click_on(slip_fixture_row(inspector, "Air jumps"), "Reset Air jumps");
    g_assert_nonnull(slip_fixture_control(inspector, "Air jumps", GTK_TYPE_ENTRY));
}

static void test_discarding_changes_nothing(SlipFixture *fixture)
{
    pick(take_offer(fixture, "On exit"), "Add an Action", "Lose the level");
    slip_desk_answer(fixture->desk, "Discard Changes");
    g_assert_cmpuint(slip_document_step_count(slip_desk_document(fixture->desk)), ==, 0);
}

void slip_add_sentence_tests(void)
{
    SLIP_ADD_PANEL_TEST("/sentences", a_condition_is_made_from_menus_in_one_undo_step);
    SLIP_ADD_PANEL_TEST("/sentences", actions_are_added_moved_and_removed_by_keyboard);
    SLIP_ADD_PANEL_TEST("/sentences", typing_is_completed_and_a_fault_is_marked_and_kept);
    SLIP_ADD_PANEL_TEST("/sentences", a_type_refuses_a_fault_and_the_text_stays);
    SLIP_ADD_PANEL_TEST("/sentences", a_number_becomes_an_expression_on_request);
    SLIP_ADD_PANEL_TEST("/sentences", discarding_changes_nothing);
}
