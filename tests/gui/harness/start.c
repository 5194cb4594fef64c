/* Starting a GUI test, apart from the desktop and the home folder of whoever runs it. */

#include "gui/harness/desktop.h"
#include "gui/harness/gui.h"

static SlipScratch *home;

static void start_desktop(int *argc, char ***argv, int width, int height)
{
    static const char *const folders[] = {"HOME",          "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                                          "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"};
    g_test_init(argc, argv, NULL);
    home = slip_scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        g_setenv(folders[i], home, TRUE);
    slip_desktop_start(width, height);
}

static void start_gtk(void)
{
    /* GIO leaks its MIME tables if it first looks for these folders after it has read them. */
    g_content_type_set_mime_dirs(NULL);
    gtk_init();
    adw_init();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, "gtk-cursor-blink",
                 FALSE, "gtk-font-name", "Cantarell 11", NULL);
    /* GTK leaks a date whenever it drops old files from its recent ones. */
    g_object_set(gtk_settings_get_default(), "gtk-recent-files-max-age", -1, NULL);
}

void slip_gui_init(int *argc, char ***argv)
{
    slip_gui_init_on_screen(argc, argv, SLIP_GUI_SCREEN_WIDTH, SLIP_GUI_SCREEN_HEIGHT);
}

void slip_gui_init_on_screen(int *argc, char ***argv, int width, int height)
{
    start_desktop(argc, argv, width, height);
    start_gtk();
}

void slip_gui_init_on_wayland(int *argc, char ***argv)
{
    start_desktop(argc, argv, SLIP_GUI_SCREEN_WIDTH, SLIP_GUI_SCREEN_HEIGHT);
    slip_desktop_start_wayland();
    g_setenv("GDK_BACKEND", "wayland", TRUE);
    g_setenv("SDL_VIDEODRIVER", "wayland", TRUE);
    start_gtk();

    /* Weston adds up the pointer's movements from where it entered, and may have missed that as it
     * started. The screen's last row is outside its window. */
    const int rows[] = {SLIP_GUI_SCREEN_HEIGHT, SLIP_GUI_SCREEN_HEIGHT / 2};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        Display *display = slip_desktop_display();
        slip_desktop_sync();
        XWarpPointer(display, None, DefaultRootWindow(display), 0, 0, 0, 0, 1, rows[i]);
        XSync(display, False);
    }
}

int slip_gui_run(void)
{
    int status = g_test_run();
    slip_scratch_free(home);
    return status;
}
