/* slipway-play in a real window, on the X server that xvfb-run starts for this program. The
 * window's title says how the game stands. */
#include "game_fixture.h"

#include <X11/Xutil.h>
#include <gio/gio.h>

#define PATIENCE_SECONDS 60

static char *player_path;
static Display *display;

static void xdotool(const char *command, const char *argument)
{
    g_autoptr(SlipRun) run = slip_test_run("xdotool", command, argument, NULL);
    g_assert_cmpint(run->status, ==, 0);
}

/* xdotool cannot read the names that SDL gives windows. */
static bool is_called(Window window, const char *title)
{
    Atom type;
    int format;
    unsigned long length, rest;
    unsigned char *name = NULL;
    XGetWindowProperty(display, window, XInternAtom(display, "_NET_WM_NAME", false), 0, 1024, false,
                       AnyPropertyType, &type, &format, &length, &rest, &name);
    bool matches = g_strcmp0((char *)name, title) == 0;
    XFree(name);
    return matches;
}

/* The window with this title, or None. */
static Window find_window(const char *title)
{
    Window root, parent, *windows, found = None;
    unsigned count;
    /* Or a window could go between being listed and being asked. */
    XGrabServer(display);
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &windows, &count);
    for (unsigned i = 0; i < count; i++) {
        if (is_called(windows[i], title))
            found = windows[i];
    }
    XFree(windows);
    XUngrabServer(display);
    XSync(display, false);
    return found;
}

static Window await_title(const char *title)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    Window window;
    while ((window = find_window(title)) == None) {
        if (g_get_monotonic_time() > deadline)
            g_error("No window came to be called “%s”", title);
        g_usleep(50000);
    }
    return window;
}

/* Starts the player with up to three arguments, and gives its window the keyboard. */
static GSubprocess *start_player(const char *title, const char *path, const char *option,
                                 const char *value)
{
    g_autoptr(GError) error = NULL;
    GSubprocess *player = g_subprocess_new(0, &error, player_path, path, option, value, NULL);
    g_assert_no_error(error);
    XSetInputFocus(display, await_title(title), RevertToNone, CurrentTime);
    XSync(display, false);
    return player;
}

static void quit_player(GSubprocess *player)
{
    xdotool("key", "ctrl+q");
    g_assert_true(g_subprocess_wait_check(player, NULL, NULL));
}

static void run_to_the_goal(const char *title)
{
    xdotool("keydown", "Right");
    await_title(title);
    xdotool("keyup", "Right");
}

/* The floor is on screen, and as crisp as its tile, once the level has faded in. */
static void await_floor(Window window)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    for (int crisp = 0; crisp < 64; g_usleep(50000)) {
        g_assert_cmpint(g_get_monotonic_time(), <, deadline);
        XImage *row = XGetImage(display, window, 0, 160, 64, 1, AllPlanes, ZPixmap);
        crisp = 0;
        for (int x = 0; x < 64; x++)
            crisp += (XGetPixel(row, x, 0) | 0xff000000) == sheet_pixel(16 + x / 2 % 16, 16);
        XDestroyImage(row);
    }
}

/* The screen that ends a level is deaf at first. */
static void press_enter_until_past(const char *title)
{
    while (find_window(title) != None) {
        xdotool("key", "Return");
        g_usleep(100000);
    }
}

static void test_a_pack_is_played_from_the_title_and_goes_on_where_it_was_left(void)
{
    g_autoptr(Fixture) fixture = game_fixture();
    g_autofree char *cli = slip_test_build_path("runtime/cli/slipway-cli");
    g_autofree char *pack = g_build_filename(fixture->folder, "trial.slippack", NULL);
    g_autoptr(SlipRun) packing = slip_test_run(cli, "pack", fixture->folder, pack, NULL);
    g_assert_cmpint(packing->status, ==, 0);

    g_autoptr(GSubprocess) player = start_player("Trial", pack, NULL, NULL);
    xdotool("key", "Return");
    await_floor(await_title("Trial – map"));
    xdotool("key", "Escape");
    await_title("Trial – map – Paused");
    xdotool("key", "p");

    run_to_the_goal("Trial – map – Level complete");
    press_enter_until_past("Trial – map – Level complete");
    await_title("Trial – second");
    quit_player(player);

    g_autoptr(GSubprocess) again = start_player("Trial", pack, NULL, NULL);
    xdotool("key", "Return");
    await_title("Trial – second");
    quit_player(again);
}

static void set_layout(const char *layout)
{
    g_autoptr(SlipRun) run = slip_test_run("setxkbmap", layout, NULL);
    g_assert_cmpint(run->status, ==, 0);
}

/* The numbers are X key codes: 40 is in the position of a US keyboard's D, and 33 of its P. */
static void test_keys_go_by_position_on_any_layout(void)
{
    static const struct {
        const char *name, *quit;
    } layouts[] = {{"ru", "ctrl+24"}, {"fr", "ctrl+38"}, {"us(dvorak)", "ctrl+53"}};

    /* On a Cyrillic key, SDL 2.26 measures text of its own that it has not terminated. */
    g_setenv("ASAN_OPTIONS", "intercept_strlen=0", true);
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_autoptr(Fixture) fixture = game_fixture();
        set_layout(layouts[i].name);
        g_autoptr(GSubprocess) player =
            start_player("Trial – map", fixture->folder, "--level", "1");
        await_floor(await_title("Trial – map"));
        xdotool("key", "33");
        await_title("Trial – map – Paused");
        xdotool("key", "33");
        xdotool("keydown", "40");
        await_title("Trial – map – Level complete");
        xdotool("keyup", "40");
        xdotool("key", layouts[i].quit);
        g_assert_true(g_subprocess_wait_check(player, NULL, NULL));
    }
    g_unsetenv("ASAN_OPTIONS");
    set_layout("us");
}

static void test_a_replay_finds_its_level_and_plays_by_itself(void)
{
    g_autoptr(Fixture) fixture = game_fixture();
    g_autofree char *second = g_build_filename(fixture->folder, "second.tmx", NULL);
    g_autoptr(SlipWorld) world = open_world(second, NULL);
    g_autoptr(SlipReplay) replay = slip_replay_new(world);
    for (int tick = 0; tick < 40; tick++)
        slip_replay_record(replay, world, SLIP_INPUT_RIGHT);
    g_autofree char *path = g_build_filename(fixture->folder, "run.slipreplay", NULL);
    g_assert_true(slip_replay_save(replay, path, NULL));

    g_autoptr(GSubprocess) player =
        start_player("Trial – second – End of the replay", fixture->folder, "--replay", path);
    quit_player(player);
}

static void test_it_starts_at_a_chosen_level_and_a_signal_ends_it_cleanly(void)
{
    g_autoptr(Fixture) fixture = game_fixture();
    g_autoptr(GSubprocess) player = start_player("Trial – second", fixture->folder, "--level", "2");
    g_subprocess_send_signal(player, SIGTERM);
    g_assert_true(g_subprocess_wait_check(player, NULL, NULL));
}

static void test_the_exit_status_tells_bad_input_from_wrong_usage(void)
{
    g_autoptr(Fixture) fixture = game_fixture();
    const struct {
        const char *first, *second;
        int status;
        const char *says;
    } cases[] = {
        {"--version", NULL, 0, "slipway-play " SLIP_VERSION},
        {"--help", NULL, 0, "--replay"},
        {NULL, NULL, 2, "Name one level"},
        {"--speed", NULL, 2, "--speed"},
        {"--level=0", fixture->folder, 2, "counts from 1"},
        {"--level=3", fixture->folder, 2, "has 2 levels"},
        {"/nowhere/game.slippack", NULL, 1, "game.slippack"},
        {"--replay=/nowhere/run.slipreplay", fixture->folder, 1, "run.slipreplay"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SlipRun) run = slip_test_run(player_path, cases[i].first, cases[i].second, NULL);
        g_assert_cmpint(run->status, ==, cases[i].status);
        slip_assert_contains(run->status == 0 ? run->out : run->err, cases[i].says);
    }
}

static void test_with_no_display_it_says_so(void)
{
    g_autoptr(Fixture) fixture = game_fixture();
    g_autofree char *nowhere = g_strconcat("XDG_RUNTIME_DIR=", fixture->folder, NULL);
    g_autoptr(SlipRun) run =
        slip_test_run("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER",
                      nowhere, player_path, fixture->folder, NULL);
    g_assert_cmpint(run->status, ==, 1);
    slip_assert_contains(run->err, "Cannot open a window");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("SDL_VIDEODRIVER", "x11", true);
    /* OpenGL without a graphics card is slow to start, and leaks. */
    g_setenv("SDL_RENDER_DRIVER", "software", true);
    g_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    g_autoptr(SlipScratch) home = slip_scratch_new();
    g_setenv("XDG_CONFIG_HOME", home, true);
    g_setenv("XDG_DATA_HOME", home, true);
    display = XOpenDisplay(NULL);
    g_assert_nonnull(display);
    player_path = slip_test_build_path("runtime/player/slipway-play");

    SLIP_ADD_TEST("/window", a_pack_is_played_from_the_title_and_goes_on_where_it_was_left);
    SLIP_ADD_TEST("/window", keys_go_by_position_on_any_layout);
    SLIP_ADD_TEST("/window", a_replay_finds_its_level_and_plays_by_itself);
    SLIP_ADD_TEST("/window", it_starts_at_a_chosen_level_and_a_signal_ends_it_cleanly);
    SLIP_ADD_TEST("/window", the_exit_status_tells_bad_input_from_wrong_usage);
    SLIP_ADD_TEST("/window", with_no_display_it_says_so);
    int status = g_test_run();
    g_free(player_path);
    XCloseDisplay(display);
    return status;
}
