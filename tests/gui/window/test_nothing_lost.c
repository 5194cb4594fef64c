/* Unsaved work survives closing, a kill, a failed save, and changes made by other programs. */

#include "gui/desk/desk.h"

#include "core/document/draft.h"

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
    g_autofree char *draft = slip_draft_path(path);
    g_autoptr(GSubprocess) editor = g_subprocess_new(0, NULL, program, path, NULL);
    SLIP_GUI_WAIT_UNTIL(xdotool_finds("^yard.tmx"));
    for (gint64 since = g_get_monotonic_time(); !xdotool_finds(" yard.tmx");) {
        slip_gui_click(GTK_WIDGET(desk->window));
        slip_gui_keep_waiting(since, "a click paints");
    }

    SLIP_GUI_WAIT_UNTIL(signal != SIGKILL || g_file_test(draft, G_FILE_TEST_EXISTS));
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
    SLIP_ADD_TEST("/nothing-lost", a_level_that_cannot_be_read_is_explained);
    return slip_gui_run();
}
