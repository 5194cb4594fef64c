/* The canvas's boats and ranges, the layout editor and the pace chart, one rule at a time. */
#include "gui/boats/dock.h"

#include "ui/boats/pace_chart.h"
#include "ui/play/play_pane.h"

#define DRILLS "drill 2,-3.5; drill 9,-4.5 left=false"

static guint steps_of(SlipDesk *desk)
{
    return slip_document_position(slip_desk_document(desk));
}

/* However slow the machine, the two count as a double click. */
static void click_twice(void)
{
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 60000, NULL);
    for (int i = 0; i < 2; i++) {
        slip_gui_press(SLIP_GUI_LEFT);
        slip_gui_release(SLIP_GUI_LEFT);
    }
    gtk_settings_reset_property(gtk_settings_get_default(), "gtk-double-click-time");
}

static void test_the_row_follows_its_spacing_and_escape_puts_it_back(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    guint32 sky = slip_desk_pixel(desk, 59.5, 25.5);
    g_assert_cmphex(slip_desk_pixel(desk, 65.5, 25.5), !=, sky);

    SlipPoint knob = handles_of(desk).spacing;
    slip_gui_move(slip_desk_canvas(desk), knob.x, knob.y);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_gui_move(slip_desk_canvas(desk), knob.x + 6 * tile_size(desk), knob.y);
    g_assert_cmpfloat_with_epsilon(spawner_of(desk)->fields.boat_spawner.spacing, 24, 0.6);
    g_assert_cmphex(slip_desk_pixel(desk, 65.5, 25.5), ==, sky);
    slip_gui_key("Escape");
    slip_gui_release(SLIP_GUI_LEFT);
    g_assert_cmpfloat(spawner_of(desk)->fields.boat_spawner.spacing, ==, 18);
    g_assert_cmpuint(steps_of(desk), ==, 0);

    drag_knob(desk, handles_of(desk).speed, -24);
    g_assert_cmpfloat(spawner_of(desk)->fields.boat_spawner.speed, ==, -2.5);
    slip_gui_key("ctrl+z");
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));
}

static void test_handles_follow_the_boats_at_a_later_moment(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    SlipPlaySession *session = slip_window_page(desk->window)->session;
    slip_live_level_set_moment(slip_play_session_live_level(session), 10 * SLIP_TICKS_PER_SECOND);
    slip_gui_settle();
    g_assert_cmpfloat_with_epsilon(handles_of(desk).spacing.x, slip_desk_on_canvas(desk, 47, 0).x,
                                   1);
    drag_knob(desk, handles_of(desk).spacing, -4 * tile_size(desk));
    g_assert_cmpfloat_with_epsilon(spawner_of(desk)->fields.boat_spawner.spacing, 14, 0.6);
}

static void test_a_brush_paints_through_handles(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    slip_gui_click_on(slip_fixture_panel("SlipLayersPanel"), "Ground");
    slip_gui_key("b");
    slip_desk_click(desk, 50.5, 29.5);
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 50, 29), !=, 0);
}

static void test_edges_move_together_part_with_shift_and_snap_back(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    drag_tiles(desk, 50, 29, 70, 29);
    assert_text(ranges_text(desk), "0-70 Empty, 70-160 Drills");
    g_assert_cmpuint(steps_of(desk), ==, 1);

    slip_gui_hold_key("shift");
    drag_tiles(desk, 70.6, 29, 90.6, 29);
    slip_gui_release_key("shift");
    assert_text(ranges_text(desk), "0-70 Empty, 90-160 Drills");
    drag_tiles(desk, 90, 29, 71.2, 29);
    assert_text(ranges_text(desk), "0-70 Empty, 70-160 Drills");
}

static void test_a_double_click_on_a_thumbnail_opens_its_layout(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    SlipPoint under = slip_desk_on_canvas(desk, 105, 30);
    slip_gui_move(slip_desk_canvas(desk), under.x, under.y + 30);
    click_twice();

    g_assert_cmpstr(slip_choice_of(slip_fixture_panel("SlipLayoutsPanel"))->layout, ==, "Drills");
    SlipPoint bottom = slip_desk_on_canvas(desk, 105, 30);
    g_assert_cmpfloat(bottom.y, <=, gtk_widget_get_height(slip_desk_canvas(desk)));
}

static GtkWidget *open_drills(void)
{
    GtkWidget *page = open_page("alt+1", "SlipLayoutsPanel");
    slip_gui_click(slip_fixture_list_row(page, "Drills"));
    return page;
}

static void test_a_dragged_walker_lands_on_the_deck_under_it(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    open_drills();
    aim_at_deck(2, -3.5);
    slip_gui_press(SLIP_GUI_LEFT);
    aim_at_deck(7, -2);
    slip_gui_release(SLIP_GUI_LEFT);
    assert_text(riders_text(desk, "Drills"), "drill 7,-4.5; drill 9,-4.5 left=false");

    aim_at_deck(9, -4.5);
    slip_gui_press(SLIP_GUI_LEFT);
    aim_at_deck(4, -4);
    slip_gui_key("Escape");
    slip_gui_release(SLIP_GUI_LEFT);
    g_assert_cmpuint(steps_of(desk), ==, 1);
    slip_gui_key("ctrl+z");
    assert_text(riders_text(desk, "Drills"), DRILLS);
}

/* The second rider takes the index of the first. */
static void remove_first_rider_elsewhere(SlipDesk *desk)
{
    slip_edit_remove_rider(slip_desk_document(desk),
                           (SlipRiderAddress){spawner_of(desk)->object->id, "Drills", 0});
}

static void test_an_edit_of_a_rider_that_goes_reaches_no_other(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    GtkWidget *page = open_drills();
    aim_at_deck(2, -3.5);
    slip_gui_press(SLIP_GUI_LEFT);
    aim_at_deck(4, -3.5);
    remove_first_rider_elsewhere(desk);
    aim_at_deck(5, -3.5);
    slip_gui_release(SLIP_GUI_LEFT);
    assert_text(riders_text(desk, "Drills"), "drill 9,-4.5 left=false");

    slip_gui_key("ctrl+z");
    aim_at_deck(2, -3.5);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_gui_release(SLIP_GUI_LEFT);
    gtk_widget_grab_focus(slip_fixture_row(page, "X"));
    slip_gui_type("3");
    remove_first_rider_elsewhere(desk);
    slip_gui_settle();
    slip_gui_key("Return");
    assert_text(riders_text(desk, "Drills"), "drill 9,-4.5 left=false");
}

static void test_a_typed_value_follows_its_rider_to_another_index(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    SlipDocument *document = slip_desk_document(desk);
    GtkWidget *page = open_drills();
    aim_at_deck(9, -4.5);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_gui_release(SLIP_GUI_LEFT);
    gtk_widget_grab_focus(slip_fixture_row(page, "X"));
    slip_gui_type("8");

    SlipRiderAddress drills = {spawner_of(desk)->object->id, "Drills", 0};
    slip_document_begin(document, "Replace Rider");
    slip_edit_remove_rider(document, drills);
    slip_edit_add_rider(document, drills, "drill", (SlipPoint){4, -3.5});
    slip_document_commit(document);
    slip_gui_settle();
    slip_gui_key("Return");
    assert_text(riders_text(desk, "Drills"), "drill 8,-4.5 left=false; drill 4,-3.5");
}

static void test_a_double_click_flips_a_rider_and_ctrl_frees_it(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    open_drills();
    aim_at_deck(2, -3.5);
    click_twice();
    slip_gui_hold_key("ctrl");
    drag_from_palette("drill", 5, -2);
    slip_gui_release_key("ctrl");
    assert_text(riders_text(desk, "Drills"),
                "drill 2,-3.5 left=false; drill 9,-4.5 left=false; drill 5,-2");
}

static void test_riders_are_worked_from_the_keyboard(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    GtkWidget *page = open_drills();
    slip_gui_click_on(page, "Add Rider “coin”");
    slip_gui_key("Up");
    slip_gui_key("Up");
    g_assert_cmpuint(steps_of(desk), ==, 2);
    assert_text(riders_text(desk, "Drills"), DRILLS "; coin 6.5,-5.5");

    slip_gui_key("Page_Up");
    slip_gui_key("x");
    slip_gui_key("ctrl+d");
    assert_text(riders_text(desk, "Drills"),
                "drill 2,-3.5; drill 9,-4.5; coin 6.5,-5.5; drill 5.5,-3.5");
    slip_gui_key("Delete");
    slip_gui_key("Delete");
    assert_text(riders_text(desk, "Drills"), "drill 2,-3.5; drill 9,-4.5; coin 6.5,-5.5");
}

static void test_a_riders_fields_are_set_refused_and_reset(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    GtkWidget *page = open_drills();
    aim_at_deck(2, -3.5);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_gui_release(SLIP_GUI_LEFT);
    slip_fixture_enter(page, "Speed", "5");
    slip_fixture_enter(page, "X", "3");
    assert_text(riders_text(desk, "Drills"), "drill 3,-3.5 speed=5; drill 9,-4.5 left=false");
    slip_gui_click_on(slip_fixture_row(page, "Speed"), "Reset Speed");
    assert_text(riders_text(desk, "Drills"), "drill 3,-3.5; drill 9,-4.5 left=false");

    slip_fixture_enter(page, "Type", "dril");
    g_assert_true(gtk_widget_has_css_class(slip_fixture_row(page, "Type"), "invalid"));
    slip_fixture_enter(page, "Type", "spinner");
    slip_fixture_enter(page, "Radius", "1");
    assert_text(riders_text(desk, "Drills"), "spinner 3,-3.5 radius=1; drill 9,-4.5 left=false");
}

static void test_layouts_are_duplicated_renamed_and_deleted(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    GtkWidget *page = open_drills();
    slip_gui_click_on(page, "Duplicate Layout");
    slip_fixture_answer("empty");
    g_assert_nonnull(slip_gui_find(NULL, "There is already a layout named “empty”."));
    slip_fixture_answer("<b> & more");
    assert_text(riders_text(desk, "<b> & more"), DRILLS);

    slip_gui_click(slip_fixture_list_row(page, "Drills"));
    slip_fixture_enter(page, "Name", "Guards");
    assert_text(ranges_text(desk), "0-50 Empty, 50-160 Guards");
    slip_gui_click_on(page, "Delete Layout");
    assert_text(ranges_text(desk), "0-50 Empty, 50-160 Empty");

    slip_desk_move(desk, 100, 10);
    for (int i = 0; i < 3; i++)
        slip_gui_key("ctrl+z");
    assert_text(ranges_text(desk), "0-50 Empty, 50-160 Drills");
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));
}

static SlipPaceChart *open_chart(void)
{
    open_page("alt+2", "SlipPacePanel");
    SlipPaceChart *chart = SLIP_PACE_CHART(slip_gui_find_type(NULL, SLIP_TYPE_PACE_CHART));
    SLIP_GUI_WAIT_UNTIL(slip_pace_chart_run(chart, 0));
    slip_gui_settle();
    return chart;
}

static const SlipSighting *boat_of(SlipPaceChart *chart, int player, guint index)
{
    return &g_array_index(slip_pace_chart_run(chart, player)->sightings, SlipSighting, index);
}

static void aim_at_meeting(SlipPaceChart *chart, int player, guint index)
{
    SlipPoint dot = slip_pace_chart_to_widget(chart, boat_of(chart, player, index)->met);
    slip_gui_move(GTK_WIDGET(chart), dot.x, dot.y);
}

static void test_the_chart_follows_edits_and_speeds(void)
{
    g_autoptr(SlipDesk) desk = dock_new();
    SlipPaceChart *chart = open_chart();
    aim_at_meeting(chart, 0, 3);
    g_autofree char *pointed = slip_pace_chart_account(chart);
    slip_assert_contains(pointed, "Boat 4 carries “Drills”");
    gtk_widget_grab_focus(GTK_WIDGET(chart));
    slip_gui_key("Right");
    g_autofree char *stepped = slip_pace_chart_account(chart);
    slip_assert_contains(stepped, "Boat 5");

    /* The slow player now sees that boat appear before the edge, and the fast one after it. */
    drag_tiles(desk, 50, 29, 84, 29);
    SLIP_GUI_WAIT_UNTIL(g_str_equal(boat_of(chart, 0, 3)->layout, "Empty"));
    g_assert_cmpstr(boat_of(chart, 2, 3)->layout, ==, "Drills");
    slip_fixture_enter(slip_fixture_panel("SlipPacePanel"), "Slow", "8");
    SLIP_GUI_WAIT_UNTIL(g_str_equal(boat_of(chart, 0, 3)->layout, "Drills"));
}

/* The pictures are for people to look at. The test only holds each page to its room. */
static void tour(const char *style, AdwColorScheme scheme)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
    slip_gui_key("s");
    g_autofree char *row = g_strconcat("boats-row-", style, NULL);
    slip_gui_screenshot(row);

    GtkWidget *page = open_drills();
    slip_canvas_zoom_to(slip_window_canvas(desk->window), 0.75);
    slip_canvas_center_on(slip_window_canvas(desk->window), (SlipPoint){980, 310});
    aim_at_deck(2.5, -2.5);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_gui_release(SLIP_GUI_LEFT);
    g_autofree char *layouts = g_strconcat("boats-layouts-", style, NULL);
    slip_gui_screenshot(layouts);
    g_assert_cmpint(gtk_widget_get_width(slip_gui_find_type(page, SLIP_TYPE_DECK_VIEW)), >=, 320);

    slip_gui_click(slip_fixture_list_row(page, "Spinners"));
    drag_from_palette("drill", -2, -3);
    g_autofree char *fault = g_strconcat("boats-fault-", style, NULL);
    slip_gui_screenshot(fault);
    slip_gui_key("ctrl+z");

    SlipLiveLevel *live = slip_play_session_live_level(slip_window_page(desk->window)->session);
    slip_live_level_set_moment(live, 6 * SLIP_TICKS_PER_SECOND);
    SLIP_GUI_WAIT_UNTIL(slip_live_level_is_current(live));
    slip_canvas_zoom_to(slip_window_canvas(desk->window), 1);
    slip_canvas_center_on(slip_window_canvas(desk->window), (SlipPoint){700, 270});
    slip_gui_settle();
    g_autofree char *later = g_strconcat("boats-later-", style, NULL);
    slip_gui_screenshot(later);
    slip_live_level_set_preview(live, (SlipPreviewState){0});

    aim_at_meeting(open_chart(), 0, 5);
    g_autofree char *pace = g_strconcat("boats-pace-", style, NULL);
    slip_gui_screenshot(pace);
    g_assert_cmpint(gtk_widget_get_height(slip_desk_canvas(desk)), >=, 240);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(desk->window)), <=, SLIP_GUI_SCREEN_WIDTH);
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(desk->window)), <=, SLIP_GUI_SCREEN_HEIGHT);
}

/* A box that is asked for its width at some height relies on this of its children, and gives a
 * critical where it does not hold. */
static void assert_measures_agree(GtkWidget *widget)
{
    int least, when_wide;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, 1 << 20, &when_wide, NULL, NULL, NULL);
    g_assert_cmpint(when_wide, <=, least);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_mapped(child))
            assert_measures_agree(child);
}

static void test_the_measures_of_each_page_agree(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    assert_measures_agree(open_drills());
    GtkWidget *pools = open_page("alt+4", "SlipPoolsPanel");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(pools, "hull"));
    assert_measures_agree(pools);

    g_autofree char *shooter = g_build_filename(desk->project, "levels", "skerries.tmx", NULL);
    slip_desk_open(desk, shooter);
    GtkWidget *waves = open_page("alt+3", "SlipWavesPanel");
    assert_measures_agree(waves);
    slip_gui_screenshot("waves-example");
    slip_gui_click_on(waves, "Dive");
    assert_measures_agree(waves);
    slip_gui_screenshot("waves-dive");

    slip_gui_key("F5");
    GtkWidget *bar = gtk_widget_get_last_child(slip_gui_find_type(NULL, SLIP_TYPE_PLAY_PANE));
    SLIP_GUI_WAIT_UNTIL(gtk_widget_get_mapped(bar));
    g_object_set(gtk_widget_get_first_child(bar), "label", "A message of\nmore than one line",
                 "visible", true, NULL);
    assert_measures_agree(gtk_widget_get_parent(bar));
}

static void test_the_pages_fit_a_small_screen(void)
{
    tour("dark", ADW_COLOR_SCHEME_FORCE_DARK);
    tour("light", ADW_COLOR_SCHEME_FORCE_LIGHT);
}

void add_editor_tests(void)
{
    SLIP_ADD_TEST("/canvas", the_row_follows_its_spacing_and_escape_puts_it_back);
    SLIP_ADD_TEST("/canvas", handles_follow_the_boats_at_a_later_moment);
    SLIP_ADD_TEST("/canvas", a_brush_paints_through_handles);
    SLIP_ADD_TEST("/canvas", edges_move_together_part_with_shift_and_snap_back);
    SLIP_ADD_TEST("/canvas", a_double_click_on_a_thumbnail_opens_its_layout);
    SLIP_ADD_TEST("/layouts", a_dragged_walker_lands_on_the_deck_under_it);
    SLIP_ADD_TEST("/layouts", a_double_click_flips_a_rider_and_ctrl_frees_it);
    SLIP_ADD_TEST("/layouts", riders_are_worked_from_the_keyboard);
    SLIP_ADD_TEST("/layouts", a_riders_fields_are_set_refused_and_reset);
    SLIP_ADD_TEST("/layouts", layouts_are_duplicated_renamed_and_deleted);
    SLIP_ADD_TEST("/layouts", an_edit_of_a_rider_that_goes_reaches_no_other);
    SLIP_ADD_TEST("/layouts", a_typed_value_follows_its_rider_to_another_index);
    SLIP_ADD_TEST("/pace", the_chart_follows_edits_and_speeds);
    SLIP_ADD_TEST("/looks", the_measures_of_each_page_agree);
    SLIP_ADD_TEST("/looks", the_pages_fit_a_small_screen);
}
