/* The editor and slipway-play under a Wayland compositor. */

#include "gui/desk/desk.h"
#include "ui/play/play_view.h"

#include <gdk/wayland/gdkwayland.h>

/* A colour that only the level's sky has. */
#define SKY 0x123456

static double player_x(SlipDesk *desk)
{
    const SlipWorld *world = slip_desk_world(desk);
    SlipEntity player;
    g_assert_true(slip_world_find(world, slip_world_player(world), &player));
    return player.box.x;
}

static bool fills_screen(GtkWidget *window)
{
    return gtk_window_is_maximized(GTK_WINDOW(window)) &&
           gtk_widget_get_width(window) == SLIP_GUI_SCREEN_WIDTH &&
           gtk_widget_get_height(window) == SLIP_GUI_SCREEN_HEIGHT;
}

/* The editor is maximized, closed, and started again. */
static SlipDesk *desk_started_maximized(void)
{
    SlipDesk *desk = slip_desk_new_yard();
    g_assert_true(GDK_IS_WAYLAND_DISPLAY(gdk_display_get_default()));
    gtk_window_maximize(GTK_WINDOW(desk->window));
    SLIP_GUI_WAIT_UNTIL(fills_screen(GTK_WIDGET(desk->window)));
    slip_desk_restart(desk);
    slip_desk_open(desk, desk->project);
    SLIP_GUI_WAIT_UNTIL(fills_screen(GTK_WIDGET(desk->window)));
    slip_gui_settle();
    return desk;
}

static void run_right_to(SlipDesk *desk, double x)
{
    slip_gui_hold_key("d");
    SLIP_GUI_WAIT_UNTIL(player_x(desk) > x);
    slip_gui_release_key("d");
}

static void test_a_level_is_edited_saved_and_played_after_a_maximized_start(void)
{
    g_autoptr(SlipDesk) desk = desk_started_maximized();
    g_autofree char *before = slip_test_read(slip_document_path(slip_desk_document(desk)));
    guint32 bare = slip_desk_pixel(desk, 8.5, 14.5);
    slip_desk_drag(desk, (SlipPoint){8.5, 12.5}, (SlipPoint){8.5, 17.5}, SLIP_GUI_LEFT);
    SLIP_GUI_WAIT_UNTIL(slip_desk_tile(desk, "Ground", 8, 17) != 0);
    SLIP_GUI_WAIT_UNTIL(slip_desk_pixel(desk, 8.5, 14.5) != bare);
    slip_gui_key("ctrl+s");
    SLIP_GUI_WAIT_UNTIL(!slip_document_is_modified(slip_desk_document(desk)));
    g_autofree char *after = slip_test_read(slip_document_path(slip_desk_document(desk)));
    g_assert_cmpstr(after, !=, before);
    slip_gui_screenshot("wayland-edit");

    slip_gui_key("F5");
    SLIP_GUI_WAIT_UNTIL(slip_desk_world(desk));
    run_right_to(desk, 7);
    slip_gui_hold_key("d");
    uint32_t then = slip_world_tick(slip_desk_world(desk));
    SLIP_GUI_WAIT_UNTIL(slip_world_tick(slip_desk_world(desk)) > then + SLIP_TICKS_PER_SECOND);
    slip_gui_release_key("d");
    g_assert_cmpfloat(player_x(desk), <, 8);
}

static void test_the_game_plays_in_a_window_of_its_own(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "play-own-window", NULL);
    slip_gui_key("F5");
    GtkWidget *window = slip_desk_await_dialog(desk);
    g_assert_nonnull(slip_gui_find_type(window, SLIP_TYPE_PLAY_VIEW));
    run_right_to(desk, 6);
    slip_gui_screenshot("wayland-own-window");
    slip_gui_key("Escape");
    SLIP_GUI_WAIT_UNTIL(!slip_desk_world(desk));
    slip_desk_await_window(desk);
}

/* A project of one level: a floor that leads from the start to the goal. */
static void write_corridor(const SlipScratch *folder)
{
    g_autofree char *art = slip_test_source_path("data/example/art");
    g_free(slip_scratch_copy(folder, "art", art));
    g_free(slip_scratch_write(folder, "slipway.json", "{\"levels\": [\"corridor.tmx\"]}"));
    g_free(slip_scratch_write(
        folder, "corridor.tmx",
        "<map orientation='orthogonal' width='6' height='3' tilewidth='16' tileheight='16'"
        "     backgroundcolor='#123456'><tileset firstgid='1' source='art/harbour.tsx'/>"
        " <layer width='6' height='3'>"
        "  <data encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0,10,10,10,10,10,10</data>"
        " </layer><objectgroup>"
        "  <object type='PlayerStart' x='16' y='16'><point/></object>"
        "  <object type='Goal' x='64' y='0' width='32' height='32'/>"
        "</objectgroup></map>"));
}

static bool screen_shows_sky(void)
{
    for (int x = 0; x < SLIP_GUI_SCREEN_WIDTH; x += 40)
        if (slip_gui_screen_pixel(x, SLIP_GUI_SCREEN_HEIGHT / 2) == SKY)
            return true;
    return false;
}

static void test_slipway_play_shows_a_level_and_is_played_to_its_end(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    write_corridor(folder);
    g_autofree char *program = slip_test_build_path("runtime/player/slipway-play");
    g_autoptr(GSubprocess) player =
        slip_gui_spawn((const char *[]){program, folder, "--level", "1", NULL});
    SLIP_GUI_WAIT_UNTIL(screen_shows_sky());

    g_autofree char *progress =
        g_build_filename(g_get_user_data_dir(), "slipway", "progress", NULL);
    g_assert_false(g_file_test(progress, G_FILE_TEST_EXISTS));
    slip_gui_hold_key("d");
    SLIP_GUI_WAIT_UNTIL(g_file_test(progress, G_FILE_TEST_EXISTS));
    slip_gui_release_key("d");
    slip_gui_key("ctrl+q");
    g_assert_true(g_subprocess_wait_check(player, NULL, NULL));
}

/* SDL's Wayland driver leaks, partly in libraries that it unloads, which no suppression can name.
 * GTK now and then leaks an action muxer here too. The tests under X11 look for leaks. */
#define NO_LEAK_CHECK "detect_leaks=0"

__attribute__((visibility("default"))) const char *__asan_default_options(void);

const char *__asan_default_options(void)
{
    return NO_LEAK_CHECK;
}

int main(int argc, char **argv)
{
    g_setenv("ASAN_OPTIONS", NO_LEAK_CHECK, TRUE); /* for slipway-play */
    slip_gui_init_on_wayland(&argc, &argv);
    SLIP_ADD_TEST("/wayland", a_level_is_edited_saved_and_played_after_a_maximized_start);
    SLIP_ADD_TEST("/wayland", the_game_plays_in_a_window_of_its_own);
    SLIP_ADD_TEST("/wayland", slipway_play_shows_a_level_and_is_played_to_its_end);
    return slip_gui_run();
}
