/* The Variables page, values set by hand, and where a goal leads. */
#include "gui/panels/fixture.h"

#include "core/inspector.h"
#include "publish/proof.h"
#include "ui/play/timeline.h"
#include "ui/play/watch_bar.h"

#include <slipway/variables.h>

#define TYPES                                                                                      \
    "{\"types\": {\"player\": {\"states\": {"                                                      \
    "  \"small\": {}, \"big\": {\"onEnter\": \"grown = 1\"}}}}}"

static void set_field(SlipFixture *fixture, guint32 id, const char *row, const char *text)
{
    slip_fixture_select(fixture, id, 0);
    g_assert_true(slip_inspector_set(slip_desk_editor(fixture->desk), SLIP_SUBJECT_OBJECTS, row,
                                     text, false, NULL));
}

static void open_level(SlipFixture *fixture, const char *relative)
{
    g_autofree char *path = slip_fixture_path(fixture, relative);
    slip_context_open(fixture->context, path);
    slip_gui_settle();
}

static void test_the_page_lists_uses_and_goes_to_them(SlipFixture *fixture)
{
    open_level(fixture, "levels/two.tmx");
    set_field(fixture, SLIP_FIXTURE_FAST_SPAWNER, "field:RunWhen", "keys > 1");
    open_level(fixture, "levels/one.tmx");
    set_field(fixture, SLIP_FIXTURE_TRIGGER, "field:OnEnter", "alarm = 1; keys += 1");
    slip_gui_key("alt+6");
    GtkWidget *page = slip_fixture_panel("SlipVariablesPanel");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(page, "Nothing reads it yet."));
    slip_gui_click_on(page, "keys");
    g_assert_nonnull(slip_gui_find(page, "Raise keys by 1"));

    slip_gui_click_on(page, "two · Fast · Runs when");
    g_assert_true(g_str_has_suffix(slip_fixture_map(fixture)->path, "two.tmx"));
    slip_gui_click_on(page, "one · Trigger at 8, 7 · On enter");
    const GArray *selected = slip_desk_state(fixture->desk)->objects;
    g_assert_cmpuint(g_array_index(selected, guint32, 0), ==, SLIP_FIXTURE_TRIGGER);
    g_assert_true(g_str_has_suffix(slip_fixture_map(fixture)->path, "one.tmx"));
}

static void test_a_variable_is_given_a_start_kept_and_renamed(SlipFixture *fixture)
{
    set_field(fixture, SLIP_FIXTURE_TRIGGER, "field:When", "keys > 0");
    slip_gui_key("alt+6");
    GtkWidget *page = slip_fixture_panel("SlipVariablesPanel");
    slip_fixture_enter(page, "Starts at", "3");
    slip_gui_click(slip_fixture_control(page, "Keep", GTK_TYPE_CHECK_BUTTON));
    slip_gui_click_on(page, "Rename…");
    slip_fixture_answer("gems");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(page, "gems is more than 0"));
    g_assert_cmpstr(slip_fixture_property(fixture, SLIP_FIXTURE_TRIGGER, "When"), ==, "gems > 0");

    const SlipVariable *gems =
        slip_variables_find(slip_context_project(fixture->context)->variables, "gems");
    g_assert_cmpfloat(gems->start, ==, 3);
    g_assert_true(gems->keep);
}

static GtkWidget *find_bar(SlipFixture *fixture)
{
    return slip_gui_find_type(fixture->window, SLIP_TYPE_WATCH_BAR);
}

static GtkWidget *await_bar(SlipFixture *fixture)
{
    SLIP_GUI_WAIT_UNTIL(find_bar(fixture));
    slip_gui_settle();
    return find_bar(fixture);
}

static double value_in_play(SlipFixture *fixture, const char *name)
{
    return slip_world_variable(slip_desk_world(fixture->desk), name);
}

static void test_values_are_set_by_hand_before_play_from_the_pointer(SlipFixture *fixture)
{
    slip_gui_key("F5");
    g_assert_null(find_bar(fixture));
    slip_gui_key("F8");

    set_field(fixture, SLIP_FIXTURE_GOAL, "field:When", "keys > 5");
    slip_gui_click_on(await_bar(fixture), "keys");
    slip_fixture_answer("2,5");
    g_assert_nonnull(slip_gui_find(find_bar(fixture), "0 → 2.5"));
    slip_desk_move(fixture->desk, 4, 7);
    slip_gui_key("F6");
    g_assert_cmpfloat(value_in_play(fixture, "keys"), ==, 2.5);
    g_assert_nonnull(slip_gui_find(await_bar(fixture), "Set by hand, so no proof"));

    slip_gui_key("F5");
    g_assert_cmpfloat(value_in_play(fixture, "keys"), ==, 0);
    g_assert_null(slip_gui_find(await_bar(fixture), "Set by hand, so no proof"));

    /* The game pauses for the question, and must leave the keys to it. */
    slip_gui_click_on(await_bar(fixture), "keys");
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(fixture->window));
    g_assert_nonnull(gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER));
    slip_fixture_answer("3");
    SLIP_GUI_WAIT_UNTIL(value_in_play(fixture, "keys") == 3);
    slip_gui_key("F8");
    slip_gui_click_on(await_bar(fixture), "Forget What Was Set by Hand");
    g_assert_null(slip_gui_find(find_bar(fixture), "0 → 2.5"));
}

static void test_a_state_is_set_in_play_and_marked_on_the_time_slider(SlipFixture *fixture)
{
    g_free(slip_scratch_write(fixture->folder, "entities.json", TYPES));
    g_free(
        slip_scratch_write(fixture->folder, "slipway.json",
                           "{\"levels\": [\"levels/one.tmx\"], \"entities\": \"entities.json\"}"));
    await_bar(fixture);
    slip_gui_key("F5");
    SLIP_GUI_WAIT_UNTIL(slip_world_tick(slip_desk_world(fixture->desk)) > 30);
    slip_gui_click_on(await_bar(fixture), "small");
    uint32_t paused_at = slip_world_tick(slip_desk_world(fixture->desk));
    slip_gui_click_on(slip_gui_find_type(NULL, GTK_TYPE_POPOVER), "big");
    SLIP_GUI_WAIT_UNTIL(value_in_play(fixture, "grown") == 1);
    g_assert_false(
        slip_run_is_unaided(slip_play_session_run(slip_window_session(fixture->desk->window))));
    slip_gui_key("F8");

    SlipLiveLevel *live = slip_window_live_level(fixture->desk->window);
    SLIP_GUI_WAIT_UNTIL(slip_live_level_trail(live) && slip_live_level_is_current(live));
    slip_gui_settle();
    SlipTimeline *slider = SLIP_TIMELINE(slip_gui_find_type(fixture->window, SLIP_TYPE_TIMELINE));
    g_autofree char *marks =
        slip_timeline_describe(slider, slip_timeline_position(slider, paused_at));
    slip_assert_contains(marks, "player becomes big");
    slip_live_level_set_moment(live, paused_at - 1);
    g_assert_nonnull(slip_gui_find(await_bar(fixture), "small"));
    slip_live_level_set_moment(live, paused_at);
    g_assert_nonnull(slip_gui_find(await_bar(fixture), "big"));
}

static void test_a_goal_picks_a_level_and_one_of_its_starts(SlipFixture *fixture)
{
    open_level(fixture, "levels/two.tmx");
    set_field(fixture, SLIP_FIXTURE_START, "name", "Cellar Door");
    open_level(fixture, "levels/one.tmx");
    slip_fixture_select(fixture, SLIP_FIXTURE_GOAL, 0);
    GtkWidget *inspector = slip_fixture_panel("SlipInspectorPanel");
    slip_fixture_choose(slip_fixture_control(inspector, "Next level", GTK_TYPE_MENU_BUTTON),
                        "two.tmx");
    slip_fixture_choose(slip_fixture_control(inspector, "Entry", GTK_TYPE_MENU_BUTTON),
                        "Cellar Door");
    g_assert_cmpstr(slip_fixture_property(fixture, SLIP_FIXTURE_GOAL, "Next"), ==, "two.tmx");
    g_assert_cmpstr(slip_fixture_property(fixture, SLIP_FIXTURE_GOAL, "Entry"), ==, "Cellar Door");
}

void slip_add_variable_tests(void)
{
    SLIP_ADD_PANEL_TEST("/variables", the_page_lists_uses_and_goes_to_them);
    SLIP_ADD_PANEL_TEST("/variables", a_variable_is_given_a_start_kept_and_renamed);
    SLIP_ADD_PANEL_TEST("/variables", values_are_set_by_hand_before_play_from_the_pointer);
    SLIP_ADD_PANEL_TEST("/variables", a_state_is_set_in_play_and_marked_on_the_time_slider);
    SLIP_ADD_PANEL_TEST("/variables", a_goal_picks_a_level_and_one_of_its_starts);
}
