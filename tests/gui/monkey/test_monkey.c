/* Random use of the editor must bring no warning, critical or crash.
 *
 * SLIP_MONKEY_SEED and SLIP_MONKEY_MOVES choose the run. A seed gives the same moves each time, but
 * where they land also depends on timing, so a fault may take a few runs to come back. */

#include "gui/harness/desktop.h"
#include "gui/monkey/monkey.h"

#include <X11/XKBlib.h>
#include <glib/gstdio.h>

#define USUAL_SEED 1
#define USUAL_MOVES 200

/* In milliseconds. A held key repeats soon, so that short holds will do. */
#define REPEAT_DELAY 100
#define REPEAT_INTERVAL 30

static const struct {
    const char *name;
    void (*make)(SlipMonkey *monkey);
    int weight;
} moves[] = {
    {"click", slip_monkey_click, 50},
    {"scroll", slip_monkey_scroll, 4},
    {"drag", slip_monkey_drag, 10},
    {"use the canvas", slip_monkey_use_canvas, 24},
    {"drag a tab", slip_monkey_drag_tab, 8},
    {"press a key", slip_monkey_press_key, 24},
    {"press a shortcut", slip_monkey_press_shortcut, 24},
    {"hold a key", slip_monkey_hold_key, 8},
    {"type", slip_monkey_type, 6},
    {"run a command", slip_monkey_run_command, 12},
    {"resize", slip_monkey_resize, 8},
    {"open a level", slip_monkey_open_level, 8},
    {"change a file", slip_monkey_change_file, 5},
    {"move a file", slip_monkey_move_file, 2},
    {"delete a file", slip_monkey_delete_file, 2},
    {"move the project", slip_monkey_move_project, 1},
    {"restore the files", slip_monkey_restore_files, 5},
};

static guint32 number_from_environment(const char *name, guint32 usual)
{
    guint64 number = usual;
    g_autoptr(GError) error = NULL;
    if (g_getenv(name) &&
        !g_ascii_string_to_unsigned(g_getenv(name), 10, 0, G_MAXUINT32, &number, &error))
        g_error("%s: %s", name, error->message);
    return (guint32)number;
}

static size_t pick_move(SlipMonkey *monkey)
{
    int total = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        total += moves[i].weight;
    size_t move = 0;
    for (int roll = SLIP_MONKEY_ROLL(monkey, total); roll >= moves[move].weight; move++)
        roll -= moves[move].weight;
    return move;
}

/* A link, such as the licence's in the About window, opens in a program that does nothing. */
static void disarm_links(void)
{
    g_free(slip_scratch_write(g_get_user_data_dir(), "applications/nothing.desktop",
                              "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n"));
    g_free(slip_scratch_write(g_get_user_config_dir(), "mimeapps.list",
                              "[Default Applications]\n"
                              "x-scheme-handler/http=nothing.desktop\n"
                              "x-scheme-handler/https=nothing.desktop\n"
                              "x-scheme-handler/mailto=nothing.desktop\n"));
    g_autoptr(GAppInfo) browser = g_app_info_get_default_for_uri_scheme("https");
    g_assert_cmpstr(g_app_info_get_executable(browser), ==, "true");
}

/* As a desktop's wallpaper does. GTK 4.8 warns of any drag that is dropped on X's bare root. */
static void cover_root_window(void)
{
    Display *display = slip_desktop_display();
    Window cover =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, DisplayWidth(display, 0),
                            DisplayHeight(display, 0), 0, 0, 0);
    XChangeWindowAttributes(display, cover, CWOverrideRedirect,
                            &(XSetWindowAttributes){.override_redirect = True});
    XLowerWindow(display, cover);
    XMapWindow(display, cover);
}

static void prepare_desktop(void)
{
    cover_root_window();
    disarm_links();
    g_assert_no_errno(g_chdir(g_get_home_dir()));
    XkbSetAutoRepeatRate(slip_desktop_display(), XkbUseCoreKbd, REPEAT_DELAY, REPEAT_INTERVAL);
    /* GTK's and libadwaita's tools for developers are not the editor. */
    g_autoptr(GSettings) debug = g_settings_new("org.gtk.gtk4.Settings.Debug");
    g_settings_set_boolean(debug, "enable-inspector-keybinding", false);
    /* Nothing would bring a minimized window back. */
    g_object_set(gtk_settings_get_default(), "gtk-decoration-layout", ":maximize,close",
                 "gtk-titlebar-right-click", "none", NULL);
}

/* A file chooser leads out of the scratch folder, so each is cancelled before the next move. */
static void cancel_file_choosers(void)
{
    for (GtkWidget *chooser; (chooser = slip_gui_find_type(NULL, GTK_TYPE_FILE_CHOOSER_DIALOG));) {
        gtk_dialog_response(GTK_DIALOG(chooser), GTK_RESPONSE_CANCEL);
        slip_gui_run_frame();
    }
}

static void close_other_windows(SlipDesk *desk)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (SLIP_IS_WINDOW(window) && window != GTK_WIDGET(desk->window))
            gtk_window_destroy(GTK_WINDOW(window));
    }
}

static void test_random_use_brings_no_warning_or_crash(void)
{
    guint32 seed = number_from_environment("SLIP_MONKEY_SEED", USUAL_SEED);
    guint32 count = number_from_environment("SLIP_MONKEY_MOVES", USUAL_MOVES);
    g_test_message("SLIP_MONKEY_SEED=%u SLIP_MONKEY_MOVES=%u", seed, count);

    prepare_desktop();
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    g_autoptr(GPtrArray) files = slip_monkey_list_files(desk->project);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    SlipMonkey monkey = {random, desk, files};
    for (int tab = 0; tab < 3; tab++)
        slip_monkey_open_level(&monkey);

    for (guint32 i = 1; i <= count; i++) {
        size_t move = pick_move(&monkey);
        g_test_message("seed %u, move %u: %s", seed, i, moves[move].name);
        if (!slip_gui_find_type(NULL, SLIP_TYPE_WINDOW))
            slip_desk_open(desk, desk->project);
        moves[move].make(&monkey);
        if (SLIP_MONKEY_ROLL(&monkey, 4) == 0)
            slip_gui_settle();
        slip_gui_run_frame();
        cancel_file_choosers();
    }
    slip_gui_screenshot("monkey");
    close_other_windows(desk);
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/monkey", random_use_brings_no_warning_or_crash);
    return slip_gui_run();
}
