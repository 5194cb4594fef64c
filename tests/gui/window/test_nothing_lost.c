/* Unsaved work survives closing, a kill, a failed save, and changes made by other programs. */

#include "gui/desk/desk.h"

#include "core/document/store.h"
#include "core/edit/tilesets.h"
#include "core/waves/edits.h"
#include "sim/sim.h"

#include <glib/gstdio.h>
#include <signal.h>

static bool is_modified(SlipDesk *desk)
{
    return slip_document_is_modified(slip_desk_document(desk));
}

static char *yard_path(SlipDesk *desk)
{
    return g_build_filename(desk->project, "levels", "yard.tmx", NULL);
}

static char *read_yard(SlipDesk *desk)
{
    g_autofree char *path = yard_path(desk);
    return slip_test_read(path);
}

static void rename_layer_outside(SlipDesk *desk, const char *from, const char *to)
{
    g_autofree char *path = yard_path(desk);
    g_autofree char *before = read_yard(desk);
    g_autoptr(GString) text = g_string_new(before);
    g_assert_cmpuint(g_string_replace(text, from, to, 1), ==, 1);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
}

static void test_closing_a_level_asks_about_unsaved_work(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_autofree char *original = read_yard(desk);
    slip_desk_click(desk, 20.5, 5.5);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(desk->window)), ==, "• yard.tmx – Slipway");

    slip_gui_key("ctrl+w");
    slip_desk_answer(desk, "Cancel");
    g_assert_true(is_modified(desk));

    slip_gui_key("ctrl+w");
    slip_desk_answer(desk, "Discard");
    g_assert_null(slip_window_page(desk->window));
    g_autofree char *discarded = read_yard(desk);
    g_assert_cmpstr(discarded, ==, original);

    slip_gui_click_on(NULL, "yard.tmx"); /* among the recent levels */
    g_assert_false(is_modified(desk));
    slip_desk_click(desk, 20.5, 5.5);
    slip_gui_key("ctrl+q");
    slip_desk_answer(desk, "Save");
    g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(desk->window)));

    slip_desk_restart(desk);
    slip_desk_open(desk, desk->project);
    g_assert_false(is_modified(desk));
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 20, 5), !=, 0);
}

static void test_a_failed_save_says_why_and_keeps_the_level_open(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_click(desk, 20.5, 5.5);
    g_autofree char *levels = g_build_filename(desk->project, "levels", NULL);
    g_autofree char *moved = g_build_filename(desk->project, "moved", NULL);
    g_assert_no_errno(g_rename(levels, moved));
    g_assert_true(g_file_set_contents(levels, "no folder", -1, NULL));

    slip_gui_key("ctrl+w");
    slip_gui_click_on(slip_desk_await_dialog(desk), "Save");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(NULL, "Could Not Save the Level"));
    slip_desk_answer(desk, "Close");
    g_assert_true(is_modified(desk));

    g_autofree char *elsewhere = g_build_filename(desk->project, "rescued.tmj", NULL);
    slip_gui_key("ctrl+shift+s");
    slip_desk_choose_file(desk, elsewhere);
    slip_desk_await_window(desk);
    g_assert_false(is_modified(desk));
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(desk->window)), ==, "rescued.tmj – Slipway");
}

static void test_a_change_outside_reloads_or_asks(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    rename_layer_outside(desk, "Back", "Far");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(NULL, "Far"));

    slip_desk_click(desk, 20.5, 5.5);
    rename_layer_outside(desk, "Far", "Sky");
    slip_gui_click_on(NULL, "Reload and Lose Them");
    g_assert_nonnull(slip_desk_layer(desk, "Sky"));
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 20, 5), ==, 0);

    slip_desk_click(desk, 20.5, 5.5);
    rename_layer_outside(desk, "Sky", "Theirs");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(NULL, "Keep My Changes"));
    slip_gui_settle();
    slip_gui_screenshot("window-conflict");
    slip_gui_key("ctrl+s");
    slip_desk_answer(desk, "Cancel");
    g_autofree char *theirs = read_yard(desk);
    slip_assert_contains(theirs, "Theirs");

    slip_gui_click_on(NULL, "Keep My Changes");
    slip_gui_key("ctrl+s");
    g_autofree char *mine = read_yard(desk);
    slip_assert_contains(mine, "Sky");
}

static void test_an_image_changed_outside_shows_at_once(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_autofree char *path = g_build_filename(desk->project, "art", "harbour.png", NULL);
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_file(path, NULL);
    gdk_pixbuf_fill(image, 0x12ab34ff);
    g_assert_true(gdk_pixbuf_save(image, path, "png", NULL, NULL));
    SLIP_GUI_WAIT_UNTIL(slip_desk_pixel(desk, 20.5, SLIP_YARD_FLOOR_ROW + 0.5) == 0x12ab34);
}

static bool xdotool_finds(const char *title)
{
    g_autoptr(SlipRun) run =
        slip_test_run("xdotool", "search", "--onlyvisible", "--name", title, NULL);
    return run->status == 0;
}

/* Paints a tile in the editor's own program, and ends that with a signal. */
static void paint_in_another_process(SlipDesk *desk, int signal)
{
    g_autofree char *program = slip_test_build_path("editor/slipway");
    g_autofree char *path = yard_path(desk);
    g_autoptr(GSubprocess) editor = g_subprocess_new(0, NULL, program, path, NULL);
    SLIP_GUI_WAIT_UNTIL(xdotool_finds("^yard.tmx"));
    for (gint64 since = g_get_monotonic_time(); !xdotool_finds(" yard.tmx");) {
        slip_gui_click(GTK_WIDGET(desk->window));
        slip_gui_keep_waiting(since, "a click paints");
    }

    SLIP_GUI_WAIT_UNTIL(signal != SIGKILL || slip_test_has_draft(path));
    g_subprocess_send_signal(editor, signal);
    g_assert_true(g_subprocess_wait(editor, NULL, NULL));
    slip_gui_focus(GTK_WINDOW(desk->window));
}

static void test_work_comes_back_after_a_kill_or_a_logout(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_key("ctrl+w");
    paint_in_another_process(desk, SIGKILL);
    slip_desk_open(desk, desk->project);
    g_assert_true(is_modified(desk));
    slip_gui_screenshot("window-recovered");
    slip_gui_click_on(NULL, "Discard It");
    g_assert_false(is_modified(desk));

    slip_gui_key("ctrl+w");
    paint_in_another_process(desk, SIGTERM);
    slip_desk_open(desk, desk->project);
    slip_gui_click_on(NULL, "Keep It");
    SlipRect painted = slip_tile_grid_bounds(slip_desk_layer(desk, "Ground")->tiles);
    g_assert_cmpint(painted.y, <, SLIP_YARD_FLOOR_ROW);
}

static void open_beside_yard(SlipDesk *desk, const char *name, const char *text)
{
    g_autofree char *levels = g_build_filename(desk->project, "levels", NULL);
    g_autofree char *path = slip_scratch_write(levels, name, text);
    slip_desk_open(desk, path);
}

static int count_tabs(SlipDesk *desk)
{
    return adw_tab_view_get_n_pages(slip_tabs_view(slip_window_tabs(desk->window)));
}

static void test_a_level_that_is_deleted_outside_does_not_close_unasked(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_autofree char *path = yard_path(desk);
    g_assert_no_errno(g_unlink(path));
    slip_gui_key("ctrl+w");
    slip_desk_answer(desk, "Cancel");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(desk->window)), ==, "• yard.tmx – Slipway");
    slip_gui_click_on(NULL, "Save It Again");
    g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_saving_asks_where_a_renamed_project_is(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_autofree char *renamed = g_strconcat(desk->project, "-2", NULL);
    slip_desk_click(desk, 20.5, 5.5);
    g_assert_no_errno(g_rename(desk->project, renamed));
    slip_gui_key("ctrl+s");
    slip_gui_click_on(slip_desk_await_dialog(desk), "Find the Folder…");
    slip_desk_choose_file(desk, renamed);
    slip_desk_await_window(desk);
    g_assert_true(g_str_has_prefix(slip_document_path(slip_desk_document(desk)), renamed));

    slip_gui_key("ctrl+s");
    g_assert_false(is_modified(desk));
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 20, 5), !=, 0);
    g_assert_false(g_file_test(desk->project, G_FILE_TEST_EXISTS));
}

static void test_undo_asks_before_it_takes_back_another_tabs_work(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_autofree char *yard = read_yard(desk);
    slip_edit_rename_wang_set(slip_desk_document(desk), 0, 0, "First");
    open_beside_yard(desk, "two.tmx", yard);
    slip_edit_rename_wang_set(slip_desk_document(desk), 0, 0, "Second");

    slip_gui_key("ctrl+Tab");
    slip_gui_click_on(NULL, "Main Menu");
    slip_gui_click_on(NULL, "Edit");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(NULL, "Undo “Rename Terrain Set”"));
    slip_gui_key("Escape");
    slip_gui_click_on(NULL, "Undo “Rename Terrain Set” (Ctrl+Z)");
    GtkWidget *dialog = slip_desk_await_dialog(desk);
    slip_assert_contains(adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(dialog)), "“two.tmx”");
    slip_desk_answer(desk, "Leave That File");
    const SlipTileset *tileset =
        slip_map_tile(slip_document_map(slip_desk_document(desk)), 1).tileset;
    g_assert_cmpstr(((const SlipWangSet *)tileset->wang_sets->pdata[0])->name, ==, "Second");
}

static void test_a_wave_edited_in_two_tabs_plays_alike_from_either(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_editor_add_wave(slip_desk_editor(desk));
    guint32 id = slip_desk_object(desk, "Wave", 0)->id;
    slip_gui_key("ctrl+s");
    g_autofree char *yard = read_yard(desk);
    open_beside_yard(desk, "two.tmx", yard);

    for (int tab = 0; tab < 2; tab++) {
        g_autoptr(SlipWaveFile) wave = slip_document_open_wave(slip_desk_document(desk), id, NULL);
        slip_wave_file_set_cell(wave, 0, tab, "warden");
        slip_edit_change_wave(slip_desk_document(desk), id, wave, "Paint", NULL);
        slip_gui_key("ctrl+Tab");
    }
    for (int tab = 0; tab < 2; tab++) {
        slip_gui_key("F5");
        const SlipDesign *played = slip_level_design(slip_world_level(slip_desk_world(desk)));
        for (int column = 0; column < 2; column++)
            g_assert_cmpstr(
                slip_wave_file_cell(slip_design_find(played, id)->wave, 0, column)->type, ==,
                "warden");
        slip_gui_key("F8");
        slip_gui_key("ctrl+Tab");
    }
}

static void test_opening_a_project_brings_back_every_levels_work(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_autofree char *yard = read_yard(desk);
    static const char *const names[] = {"two.tmx", "three.tmx"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        open_beside_yard(desk, names[i], yard);
        slip_desk_click(desk, 20.5, 5.5);
    }
    SlipStore *store = slip_document_store(slip_desk_document(desk));
    slip_store_flush_drafts(store);
    slip_store_leave_drafts(store);

    slip_desk_restart(desk);
    slip_desk_open(desk, desk->project);
    g_assert_cmpint(count_tabs(desk), ==, 3);
    slip_gui_key("ctrl+alt+s");
    slip_gui_key("ctrl+Tab");
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 20, 5), !=, 0);
    g_assert_false(is_modified(desk));
}

static void test_a_tab_that_is_dragged_off_the_bar_goes_back(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_autofree char *yard = read_yard(desk);
    open_beside_yard(desk, "two.tmx", yard);
    slip_desk_click(desk, 20.5, 5.5);
    SlipDocument *dragged = slip_desk_document(desk);

    GtkWidget *bar = slip_gui_find_type(GTK_WIDGET(desk->window), ADW_TYPE_TAB_BAR);
    GtkWidget *tab = slip_gui_find(bar, "• two.tmx");
    slip_gui_move(tab, 10, 5);
    slip_gui_press(SLIP_GUI_LEFT);
    for (int y = 25; count_tabs(desk) == 2; y += 20) {
        g_assert_cmpint(y, <, 400);
        slip_gui_move(bar, 200, y);
    }
    slip_gui_move(bar, 200, 300);
    slip_gui_release(SLIP_GUI_LEFT);
    SLIP_GUI_WAIT_UNTIL(count_tabs(desk) == 2);
    slip_desk_open(desk, slip_document_path(dragged));
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 20, 5), !=, 0);
    slip_desk_click(desk, 21.5, 5.5);
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 21, 5), !=, 0);
}

static void test_toasts_in_quick_succession_show_the_last(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    for (int i = 1; i <= 60; i++) {
        g_autofree char *text = g_strdup_printf("News <%d>", i);
        slip_context_notify(slip_window_context(desk->window), text);
        SLIP_GUI_WAIT_UNTIL(slip_gui_find(NULL, text));
    }
    slip_gui_settle();
    g_assert_null(slip_gui_find(NULL, "News <59>"));
}

static void test_a_level_that_cannot_be_read_is_explained(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new();
    g_autofree char *path = slip_scratch_write(desk->folder, "<b>&.tmx", "<map>\n<layer></map>");
    slip_desk_open(desk, path);
    GtkWidget *dialog = slip_desk_await_dialog(desk);
    slip_assert_contains(adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(dialog)), "<b>&.tmx:2");
    slip_desk_answer(desk, "Close");
    g_assert_null(slip_window_page(desk->window));
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/nothing-lost", closing_a_level_asks_about_unsaved_work);
    SLIP_ADD_TEST("/nothing-lost", a_failed_save_says_why_and_keeps_the_level_open);
    SLIP_ADD_TEST("/nothing-lost", a_change_outside_reloads_or_asks);
    SLIP_ADD_TEST("/nothing-lost", an_image_changed_outside_shows_at_once);
    SLIP_ADD_TEST("/nothing-lost", work_comes_back_after_a_kill_or_a_logout);
    SLIP_ADD_TEST("/nothing-lost", a_level_that_is_deleted_outside_does_not_close_unasked);
    SLIP_ADD_TEST("/nothing-lost", saving_asks_where_a_renamed_project_is);
    SLIP_ADD_TEST("/nothing-lost", undo_asks_before_it_takes_back_another_tabs_work);
    SLIP_ADD_TEST("/nothing-lost", a_wave_edited_in_two_tabs_plays_alike_from_either);
    SLIP_ADD_TEST("/nothing-lost", opening_a_project_brings_back_every_levels_work);
    SLIP_ADD_TEST("/nothing-lost", a_tab_that_is_dragged_off_the_bar_goes_back);
    SLIP_ADD_TEST("/nothing-lost", toasts_in_quick_succession_show_the_last);
    SLIP_ADD_TEST("/nothing-lost", a_level_that_cannot_be_read_is_explained);
    return slip_gui_run();
}
