/* The private X server and home folder of a GUI test, and the pace of its main loop. */

#include "gui/harness/gui.h"

#include <signal.h>
#include <sys/prctl.h>

#define PATIENCE_SECONDS 60
#define WAIT_STEP_MICROSECONDS 2000

/* GTK holds pointer motion back until the next frame, and draws its effect in the one after. */
#define FRAMES_TO_SETTLE 2

static GSubprocess *server;
static SlipScratch *home;

static void end_with_parent(void *unused)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void start_server(int width, int height)
{
    g_autofree char *screen = g_strdup_printf("%dx%dx24", width, height);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
    g_autoptr(GError) error = NULL;
    server = g_subprocess_launcher_spawn(launcher, &error, "Xvfb", "-displayfd", "1", "-noreset",
                                         "-screen", "0", screen, "-nolisten", "tcp", NULL);
    g_assert_no_error(error);

    g_autoptr(GDataInputStream) out = g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *number = g_data_input_stream_read_line(out, NULL, NULL, &error);
    g_assert_nonnull(number);
    g_autofree char *display = g_strconcat(":", number, NULL);
    g_setenv("DISPLAY", display, TRUE);
}

static void isolate_from_desktop(void)
{
    static const char *const folders[] = {"HOME",          "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                                          "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"};
    home = slip_scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        g_setenv(folders[i], home, TRUE);
}

void slip_gui_init(int *argc, char ***argv)
{
    slip_gui_init_on_screen(argc, argv, SLIP_GUI_SCREEN_WIDTH, SLIP_GUI_SCREEN_HEIGHT);
}

void slip_gui_init_on_screen(int *argc, char ***argv, int width, int height)
{
    g_test_init(argc, argv, NULL);
    isolate_from_desktop();
    start_server(width, height);

    /* GIO leaks its MIME tables if it first looks for these folders after it has read them. */
    g_content_type_set_mime_dirs(NULL);
    gtk_init();
    adw_init();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, "gtk-font-name", "Cantarell 11", NULL);
    /* GTK leaks a date whenever it drops old files from its recent ones. */
    g_object_set(gtk_settings_get_default(), "gtk-recent-files-max-age", -1, NULL);
}

int slip_gui_run(void)
{
    int status = g_test_run();
    slip_scratch_free(home);
    return status;
}

/* Bounded, because a running play-test always has more to do. */
static void handle_pending(void)
{
    for (int i = 0; i < 20 && g_main_context_pending(NULL); i++)
        g_main_context_iteration(NULL, FALSE);
}

void slip_gui_keep_waiting(gint64 since, const char *awaited)
{
    if (g_get_monotonic_time() - since > (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC) {
        slip_gui_screenshot("failure");
        g_error("never came true: %s", awaited);
    }
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(WAIT_STEP_MICROSECONDS);
}

static void wait_for_frame(GtkWidget *window)
{
    if (!gtk_widget_get_mapped(window))
        return;
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
    gint64 frame = gdk_frame_clock_get_frame_counter(clock);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    SLIP_GUI_WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > frame ||
                        !gtk_widget_get_mapped(window));
}

void slip_gui_settle(void)
{
    for (int round = 0; round < FRAMES_TO_SETTLE; round++) {
        gdk_display_sync(gdk_display_get_default());
        handle_pending();
        GListModel *windows = gtk_window_get_toplevels();
        for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
            g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
            wait_for_frame(window);
        }
    }
    handle_pending();
}
