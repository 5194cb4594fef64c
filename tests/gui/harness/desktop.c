#include "gui/harness/desktop.h"

#include "gui/harness/gui.h"

#include <signal.h>
#include <sys/prctl.h>

#define WAYLAND_SOCKET "wayland-test"

/* Kept with their pipes open, or the next line that one prints would end it. */
static GSubprocess *x_server, *window_manager;

static Display *display;

static void end_with_parent(void *unused)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static GSubprocess *spawn(GSubprocessFlags flags, const char *const *arguments)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(flags);
    g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
    g_autoptr(GError) error = NULL;
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, arguments, &error);
    g_assert_no_error(error);
    return process;
}

GSubprocess *slip_gui_spawn(const char *const *arguments)
{
    return spawn(G_SUBPROCESS_FLAGS_NONE, arguments);
}

/* Returns the line that the server prints when it is ready. */
static char *start_server(GSubprocess **server, const char *const *arguments)
{
    *server = spawn(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, arguments);
    g_autoptr(GDataInputStream) out =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(*server));
    g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(out), FALSE);
    char *line = g_data_input_stream_read_line(out, NULL, NULL, NULL);
    if (!line)
        g_error("%s did not start", arguments[0]);
    return line;
}

void slip_desktop_start(int width, int height)
{
    /* Openbox takes a window of exactly the screen's size for a full-screen one, and 3.6 crashes
     * when another window opens over that. */
    g_autofree char *screen = g_strdup_printf("%dx%dx24", width, height + 1);
    g_autofree char *number =
        start_server(&x_server, (const char *[]){"Xvfb", "-displayfd", "1", "-noreset", "-screen",
                                                 "0", screen, "-nolisten", "tcp", NULL});
    g_autofree char *name = g_strconcat(":", number, NULL);
    g_setenv("DISPLAY", name, TRUE);
    g_unsetenv("WAYLAND_DISPLAY");
    display = XOpenDisplay(name);
    g_assert_nonnull(display);

    g_autofree char *settings = slip_test_source_path("tests/gui/harness/openbox.xml");
    g_free(
        start_server(&window_manager, (const char *[]){"openbox", "--sm-disable", "--config-file",
                                                       settings, "--startup", "echo ready", NULL}));
}

void slip_desktop_start_wayland(void)
{
    g_autofree char *settings = slip_test_source_path("tests/gui/harness/weston.ini");
    g_object_unref(spawn(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                         (const char *[]){"weston", "--backend=x11-backend.so", "--use-pixman",
                                          "--width=" G_STRINGIFY(SLIP_GUI_SCREEN_WIDTH),
                                          "--height=" G_STRINGIFY(SLIP_GUI_SCREEN_HEIGHT),
                                          "--socket=" WAYLAND_SOCKET, "--config", settings, NULL}));
    g_autofree char *socket = g_build_filename(g_getenv("XDG_RUNTIME_DIR"), WAYLAND_SOCKET, NULL);
    SLIP_GUI_WAIT_UNTIL(g_file_test(socket, G_FILE_TEST_EXISTS));
    g_setenv("WAYLAND_DISPLAY", WAYLAND_SOCKET, TRUE);
}

Display *slip_desktop_display(void)
{
    return display;
}

/* A window manager takes its events in order, and answers this request by setting a property. */
void slip_desktop_sync(void)
{
    Window root = DefaultRootWindow(display);
    Window probe = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0);
    XSelectInput(display, probe, PropertyChangeMask);
    XEvent event = {
        .xclient = {.type = ClientMessage,
                    .window = probe,
                    .message_type = XInternAtom(display, "_NET_REQUEST_FRAME_EXTENTS", False),
                    .format = 32}};
    XSendEvent(display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
    SLIP_GUI_WAIT_UNTIL(XCheckWindowEvent(display, probe, PropertyChangeMask, &event));
    XDestroyWindow(display, probe);
    XSync(display, True);
}
