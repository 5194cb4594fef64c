/* The Waves page: its grid, its numbers and its preview. */

#include "gui/waves/fixture.h"

#include "core/waves/edits.h"
#include "core/waves/handles.h"
#include "game/formulas.h"
#include "sim/sim.h"
#include "ui/context/panel.h"
#include "ui/waves/grid_view.h"
#include "ui/waves/preview_view.h"
#include "ui/widgets/fields/field_row.h"

static GtkWidget *grid(void)
{
    SLIP_GUI_WAIT_UNTIL(slip_gui_find_type(NULL, SLIP_TYPE_WAVE_GRID));
    return slip_gui_find_type(NULL, SLIP_TYPE_WAVE_GRID);
}

static GtkWidget *page(void)
{
    return gtk_widget_get_ancestor(grid(), SLIP_TYPE_PANEL);
}

static SlipWavePreview *preview(void)
{
    return SLIP_WAVE_PREVIEW(slip_gui_find_type(page(), SLIP_TYPE_WAVE_PREVIEW));
}

static SlipPoint cell(int row, int column)
{
    return slip_box_center(slip_wave_grid_cell_box(SLIP_WAVE_GRID(grid()), row, column));
}

static void click_cell(int row, int column, SlipGuiButton button)
{
    slip_gui_click_at(grid(), cell(row, column).x, cell(row, column).y, button);
}

static void drag(void *widget, SlipPoint from, SlipPoint to)
{
    slip_gui_drag(widget, from.x, from.y, to.x, to.y, SLIP_GUI_LEFT);
}

static GtkWidget *control(GtkWidget *root, const char *label, GType type)
{
    GtkWidget *form = slip_gui_find_type(root, SLIP_TYPE_FIELD_ROW);
    GtkWidget *found =
        slip_gui_find(gtk_widget_get_ancestor(form, GTK_TYPE_SCROLLED_WINDOW), label);
    g_assert_nonnull(found);
    return slip_gui_find_type(gtk_widget_get_ancestor(found, SLIP_TYPE_FIELD_ROW), type);
}

static void set_field(const char *label, const char *text)
{
    slip_gui_enter(control(page(), label, GTK_TYPE_TEXT), text);
}

static void choose(GtkWidget *drop_down, const char *item)
{
    slip_gui_click(drop_down);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find_type(drop_down, GTK_TYPE_LIST_VIEW));
    slip_gui_click_on(slip_gui_find_type(drop_down, GTK_TYPE_LIST_VIEW), item);

    /* Without a window manager, GTK loses a click that comes before the pointer has left. */
    slip_gui_move(drop_down, -150, 0);
}

static void paint_the_worked_case(void)
{
    const char *const rows[] = {"warden", "lancer", "brute", "scout"};
    set_field("Columns", "7");
    click_cell(0, 7, SLIP_GUI_LEFT);
    for (int row = 0; row < (int)G_N_ELEMENTS(rows); row++) {
        if (row > 0)
            click_cell(row, 0, SLIP_GUI_LEFT);
        slip_gui_click_on(page(), rows[row]);
        drag(grid(), cell(row, 0), cell(row, 7));
    }
    set_field("Across", "3");
    set_field("Down", "2");

    slip_gui_click_on(page(), "Motion");
    choose(control(page(), "Motion", GTK_TYPE_DROP_DOWN), "March");
    choose(control(page(), "Motion", GTK_TYPE_DROP_DOWN), "Sway");
    set_field("Width", "10");
    set_field("Drop", "1");
    set_field("Period", "5");

    slip_gui_click_on(page(), "Fire");
    slip_gui_click(control(page(), "Fires", GTK_TYPE_CHECK_BUTTON));
    set_field("Interval", "1");
    set_field("Most shots", "1");
}

static SlipWorld *start_pinned(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipGame) game = slip_game_open_files(disk, path, &error);
    g_autoptr(SlipLevel) level = game ? slip_game_load_level(game, 0, &error) : NULL;
    g_assert_no_error(error);
    return slip_world_new(level, &(SlipWorldOptions){.pin_view = true});
}

static void assert_plays_as_the_worked_case(const char *path)
{
    const SlipPoint first_cell[] = {{4, 3}, {14.877, 3.5}, {14, 4}, {3.123, 3.5}, {4, 3}};
    g_autofree char *original = slip_test_source_path("tests/cases/wave/level.tmx");
    g_autoptr(SlipWorld) expected = start_pinned(original);
    g_autoptr(SlipWorld) world = start_pinned(path);

    for (guint i = 0; i < G_N_ELEMENTS(first_cell); i++) {
        while (slip_world_tick(world) < i * 150) {
            slip_world_step(world, 0);
            slip_world_step(expected, 0);
        }
        SlipPoint center = slip_box_center(slip_world_entity(world, 0).box);
        g_assert_cmpfloat_with_epsilon(center.x, first_cell[i].x, 0.001);
        g_assert_cmpfloat_with_epsilon(center.y, first_cell[i].y, 0.001);
        g_assert_cmpuint(slip_world_hash(world), ==, slip_world_hash(expected));
    }
}

static void test_the_worked_case_is_rebuilt_from_an_empty_level(void)
{
    g_autoptr(SlipDesk) desk = slip_wave_desk_new("", NULL);
    GtkWidget *details = slip_gui_find(GTK_WIDGET(desk->window), "details");
    slip_gui_click_on(details, "Map");
    choose(control(details, "Mode", GTK_TYPE_DROP_DOWN), "Shooter");
    slip_desk_take_object(desk, "player start");
    slip_desk_click(desk, 20, 20);
    slip_gui_key("alt+3");
    slip_gui_screenshot("waves-empty");
    slip_gui_click_on(NULL, "Add Wave");
    slip_desk_drag(desk, (SlipPoint){4, 4}, (SlipPoint){4, 3}, SLIP_GUI_LEFT);
    paint_the_worked_case();
    slip_gui_screenshot("waves-case");

    guint steps = slip_desk_steps(desk);
    gtk_widget_grab_focus(grid());
    while (slip_desk_steps(desk) > 0)
        slip_gui_key("ctrl+z");
    g_assert_nonnull(slip_gui_find(NULL, "No Waves"));
    slip_document_jump(slip_desk_document(desk), steps);
    slip_gui_key("ctrl+s");

    g_autofree char *original = slip_test_source_path("tests/cases/wave/wave.json");
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autoptr(SlipWaveFile) expected = slip_wave_file_load(disk, original, NULL);
    g_autoptr(SlipWaveFile) wave = slip_desk_wave(desk, 0);
    g_assert_true(slip_wave_file_equal(wave, expected));
    assert_plays_as_the_worked_case(slip_document_path(slip_desk_document(desk)));
}

static void test_each_stroke_and_line_is_one_step(void)
{
    g_autoptr(SlipDesk) desk = slip_wave_desk_new(SLIP_ONE_WAVE, SLIP_DIVING_WAVE);
    slip_gui_key("alt+3");
    drag(grid(), cell(1, 0), cell(1, 2));
    slip_assert_cells(desk, "sbl/sss");
    click_cell(0, 0, SLIP_GUI_RIGHT);
    click_cell(0, 2, SLIP_GUI_MIDDLE);
    click_cell(1, 1, SLIP_GUI_LEFT);
    slip_assert_cells(desk, ".bl/sls");
    click_cell(-1, 1, SLIP_GUI_LEFT);
    slip_assert_cells(desk, ".l/ss");
    click_cell(0, -1, SLIP_GUI_LEFT);
    slip_assert_cells(desk, "ss");
    g_assert_cmpuint(slip_desk_steps(desk), ==, 5);

    slip_gui_move(grid(), cell(0, 0).x, cell(0, 0).y);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_gui_key("Escape");
    slip_gui_release(SLIP_GUI_LEFT);
    slip_assert_cells(desk, "ss");

    const char *const keys[] = {"space", "ctrl+Down", "ctrl+Right", "Down", "Delete", "ctrl+Up"};
    const char *const after[] = {"ls", "ls/ls", "lls/lls", "lls/lls", "lls/.ls", "lls"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        slip_gui_key(keys[i]);
        slip_assert_cells(desk, after[i]);
    }
    slip_gui_key("ctrl+Up");
    slip_assert_cells(desk, "lls");
    slip_document_jump(slip_desk_document(desk), 0);
    slip_assert_cells(desk, "sbl/.w.");
}

/* From the warden's cell, which the path is shown from. */
static SlipPoint on_dive(double x, double y)
{
    return slip_wave_preview_locate(preview(), (SlipPoint){3 + x, 2 + y});
}

static void test_the_dive_is_shaped_in_the_preview(void)
{
    g_autoptr(SlipDesk) desk = slip_wave_desk_new(SLIP_ONE_WAVE, SLIP_DIVING_WAVE);
    slip_gui_key("alt+3");
    drag(preview(), on_dive(2, 12), on_dive(4, 10));
    slip_assert_dive(desk, "0,0 -4,5 4,10 8,6");
    g_assert_cmpuint(slip_desk_steps(desk), ==, 1);

    g_autoptr(SlipWaveFile) wave = slip_desk_wave(desk, 0);
    g_autoptr(GArray) handles = slip_wave_handles(wave, true);
    SlipPoint halfway = g_array_index(handles, SlipWaveHandle, 1).at;
    drag(preview(), slip_wave_preview_locate(preview(), halfway), on_dive(-2, 10));
    slip_assert_dive(desk, "0,0 -4,5 -2,10 4,10 8,6");

    slip_gui_click_at(GTK_WIDGET(preview()), on_dive(4, 10).x, on_dive(4, 10).y, SLIP_GUI_RIGHT);
    slip_gui_key("Left");
    slip_gui_key("Left");
    slip_assert_dive(desk, "0,0 -4,5 -3,10 8,6");
    g_assert_cmpuint(slip_desk_steps(desk), ==, 4);
    for (int i = 0; i < 4; i++)
        slip_gui_key("Delete");
    slip_assert_dive(desk, "");

    slip_gui_click_on(page(), "Dive");
    slip_gui_click(control(page(), "Dives", GTK_TYPE_CHECK_BUTTON));
    slip_assert_dive(desk, "0,0 -4,3 1,9 5,4");
}

static void count_frame(GdkFrameClock *clock, guint *count)
{
    ++*count;
}

static bool has_played(SlipWavePreview *view, guint ticks)
{
    const SlipWorld *world = slip_wave_preview_world(view);
    return world && slip_world_tick(world) >= ticks;
}

/* The level cannot be played at all, and the wave would wait a minute. */
static void test_the_preview_plays_only_while_it_shows(void)
{
    g_autoptr(SlipDesk) desk = slip_wave_desk_new(
        "<object id='1' type='Wave' x='64' y='48'><properties><property name='Delay' value='60'/>"
        "<property name='File' value='wave.json'/></properties><point/></object>"
        "<object id='2' type='Spawner' x='300' y='300'><properties>"
        "<property name='Entity' value='nobody'/></properties><point/></object>",
        SLIP_DIVING_WAVE);
    slip_gui_key("alt+3");
    SlipWavePreview *view = preview();
    SLIP_GUI_WAIT_UNTIL(has_played(view, 10));
    slip_gui_click_on(page(), "Pause the Preview");
    guint tick = slip_world_tick(slip_wave_preview_world(view));

    /* An edit shows at the same moment. */
    slip_gui_click_on(page(), "Dive");
    slip_gui_click(control(page(), "Dives", GTK_TYPE_CHECK_BUTTON));
    const SlipWorld *world = slip_wave_preview_world(view);
    g_autoptr(SlipWaveFile) wave = slip_desk_wave(desk, 0);
    g_assert_cmpuint(slip_world_tick(world), ==, tick);
    g_assert_cmpuint(slip_world_entity_count(world), ==, 4);
    g_assert_cmpfloat_with_epsilon(slip_box_center(slip_world_entity(world, 0).box).x,
                                   4 + slip_wave_offset(&wave->motion, tick / 60.0).x, 1e-9);

    slip_gui_click_on(page(), "Play the Preview");
    slip_gui_key("alt+3");
    g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(view)));
    tick = slip_world_tick(slip_wave_preview_world(view));

    /* A tick callback that was left behind would ask for a frame in every such stretch. */
    guint frames = 1;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(desk->window));
    gulong counter = g_signal_connect(clock, "update", G_CALLBACK(count_frame), &frames);
    for (gint64 start = g_get_monotonic_time(); frames > 0;) {
        frames = 0;
        g_usleep(G_USEC_PER_SEC / 10);
        while (frames == 0 && g_main_context_iteration(NULL, false)) {
        }
        g_assert_cmpint(g_get_monotonic_time() - start, <, 30 * G_USEC_PER_SEC);
    }
    g_signal_handler_disconnect(clock, counter);
    g_assert_cmpuint(slip_world_tick(slip_wave_preview_world(view)), ==, tick);
}

static void test_a_wave_with_no_file_gets_one_from_the_first_stroke(void)
{
    g_autoptr(SlipDesk) desk =
        slip_wave_desk_new("<object id='1' type='Wave' x='64' y='48'><point/></object>", NULL);
    slip_gui_key("alt+3");
    g_assert_cmpuint(slip_desk_steps(desk), ==, 0);
    click_cell(1, 2, SLIP_GUI_LEFT);
    slip_gui_key("ctrl+s");
    slip_assert_cells(desk, "....../..s.../......");
    g_autoptr(SlipWaveFile) wave = slip_desk_wave(desk, 0);
    g_assert_true(g_file_test(wave->path, G_FILE_TEST_EXISTS));

    slip_gui_key("ctrl+z");
    g_assert_null(slip_properties_find(slip_desk_object(desk, "Wave", 0)->properties, "File"));
}

static void test_a_shared_or_broken_file_is_left_alone(void)
{
    g_autoptr(SlipDesk) desk = slip_wave_desk_new(SLIP_ONE_WAVE, "{\"cells\": [[");
    slip_gui_key("alt+3");
    slip_gui_click_on(NULL, "Start a New File");
    slip_assert_cells(desk, "ssss");

    slip_gui_key("s");
    slip_desk_click(desk, 4, 3);
    slip_gui_key("ctrl+d");
    g_assert_nonnull(slip_gui_find(page(), "2 waves use this file."));
    slip_gui_screenshot("waves-shared");
    slip_gui_click_on(page(), "Edit a Copy");
    click_cell(0, 0, SLIP_GUI_RIGHT);
    slip_gui_key("ctrl+s");
    g_autoptr(SlipWaveFile) copy = slip_desk_wave(desk, 1);
    g_assert_null(copy->cells[0].type);
    slip_assert_cells(desk, "ssss");

    g_autofree char *path = g_build_filename(desk->folder, "wave.json", NULL);
    g_autofree char *text = slip_test_read(path);
    g_assert_cmpstr(text, ==, "{\"cells\": [[");
}

/* As another tab would. The page has not refreshed when this returns. */
static void set_first_cell_elsewhere(SlipDesk *desk, const char *type)
{
    g_autoptr(SlipWaveFile) wave = slip_desk_wave(desk, 0);
    slip_wave_file_set_cell(wave, 0, 0, type);
    slip_edit_change_wave(slip_desk_document(desk), slip_desk_object(desk, "Wave", 0)->id, wave,
                          "Elsewhere", NULL);
}

static void test_a_change_to_the_file_ends_a_drag_and_is_kept(void)
{
    g_autoptr(SlipDesk) desk = slip_wave_desk_new(SLIP_ONE_WAVE, SLIP_DIVING_WAVE);
    slip_gui_key("alt+3");
    slip_gui_move(grid(), cell(1, 0).x, cell(1, 0).y);
    slip_gui_press(SLIP_GUI_LEFT);
    set_first_cell_elsewhere(desk, "warden");
    slip_gui_move(grid(), cell(1, 2).x, cell(1, 2).y);
    slip_gui_release(SLIP_GUI_LEFT);
    slip_assert_cells(desk, "wbl/.w.");

    slip_gui_move(GTK_WIDGET(preview()), on_dive(2, 12).x, on_dive(2, 12).y);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_gui_move(GTK_WIDGET(preview()), on_dive(3, 11).x, on_dive(3, 11).y);
    set_first_cell_elsewhere(desk, "lancer");
    slip_gui_move(GTK_WIDGET(preview()), on_dive(4, 10).x, on_dive(4, 10).y);
    slip_gui_release(SLIP_GUI_LEFT);
    slip_assert_cells(desk, "lbl/.w.");
    slip_assert_dive(desk, "0,0 -4,5 2,12 8,6");
}

static void test_a_field_edits_the_file_as_it_is_now(void)
{
    g_autoptr(SlipDesk) desk = slip_wave_desk_new(SLIP_ONE_WAVE, SLIP_DIVING_WAVE);
    slip_gui_key("alt+3");
    GtkWidget *text = control(page(), "Rows", GTK_TYPE_TEXT);
    set_first_cell_elsewhere(desk, "warden");
    slip_field_row_enter(SLIP_FIELD_ROW(gtk_widget_get_ancestor(text, SLIP_TYPE_FIELD_ROW)), "1");
    slip_assert_cells(desk, "wbl");
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/waves", the_worked_case_is_rebuilt_from_an_empty_level);
    SLIP_ADD_TEST("/waves", each_stroke_and_line_is_one_step);
    SLIP_ADD_TEST("/waves", the_dive_is_shaped_in_the_preview);
    SLIP_ADD_TEST("/waves", the_preview_plays_only_while_it_shows);
    SLIP_ADD_TEST("/waves", a_wave_with_no_file_gets_one_from_the_first_stroke);
    SLIP_ADD_TEST("/waves", a_shared_or_broken_file_is_left_alone);
    SLIP_ADD_TEST("/waves", a_change_to_the_file_ends_a_drag_and_is_kept);
    SLIP_ADD_TEST("/waves", a_field_edits_the_file_as_it_is_now);
    return slip_gui_run();
}
