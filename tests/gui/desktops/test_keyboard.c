/* The editor's keys and the game's, on keyboard layouts other than the US one. */

#include "gui/desk/desk.h"

/* X key codes, named after what a US keyboard has in that position. */
#define AT_1 "10"
#define AT_6 "15"
#define AT_MINUS "20"
#define AT_Q "24"
#define AT_W "25"
#define AT_E "26"
#define AT_A "38"
#define AT_S "39"
#define AT_D "40"
#define AT_Z "52"
#define AT_X "53"
#define AT_C "54"
#define AT_B "56"

static SlipInput buttons_of(SlipDesk *desk)
{
    const SlipWorld *world = slip_desk_world(desk);
    SlipEntity player;
    g_assert_true(slip_world_find(world, slip_world_player(world), &player));
    return player.buttons;
}

static void assert_play_keys_go_by_position(SlipDesk *desk)
{
    static const struct {
        const char *key;
        SlipInput input;
    } keys[] = {{AT_W, SLIP_INPUT_UP},    {AT_A, SLIP_INPUT_LEFT}, {AT_S, SLIP_INPUT_DOWN},
                {AT_D, SLIP_INPUT_RIGHT}, {AT_X, SLIP_INPUT_FIRE}, {AT_C, SLIP_INPUT_ITEM},
                {AT_Z, SLIP_INPUT_DASH}};
    /* This is AZERTY's A, and must add nothing. */
    slip_gui_hold_key(AT_Q);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        slip_gui_hold_key(keys[i].key);
        SLIP_GUI_WAIT_UNTIL(buttons_of(desk) == keys[i].input);
        slip_gui_release_key(keys[i].key);
    }
    slip_gui_release_key(AT_Q);
}

static void test_play_keys_go_by_position(const void *layout)
{
    slip_gui_set_layout(layout);
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_key("F5");
    assert_play_keys_go_by_position(desk);

    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "play-own-window", NULL);
    slip_desk_await_dialog(desk);
    assert_play_keys_go_by_position(desk);
}

static void test_letter_shortcuts_work_in_russian(void)
{
    slip_gui_set_layout("ru");
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_key("shift+" AT_W);
    g_assert_cmpint(slip_desk_state(desk)->tool, ==, SLIP_TOOL_SELECT_SAME);
    slip_gui_key(AT_B);
    slip_desk_click(desk, 5.5, 5.5);
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 5, 5), !=, 0);
    slip_gui_key("ctrl+" AT_Z);
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 5, 5), ==, 0);

    slip_gui_click_on(NULL, "Objects");
    slip_gui_click_on(NULL, "Search Objects");
    slip_gui_key(AT_D);
    slip_gui_key("ctrl+" AT_A);
    slip_gui_key(AT_E);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(slip_gui_find(NULL, "Search Objects"))), ==,
                    "у");
    g_assert_cmpint(slip_desk_state(desk)->tool, ==, SLIP_TOOL_BRUSH);
}

static void note_slot(int *slot, GVariant *parameter)
{
    *slot = g_variant_get_int32(parameter);
}

static void test_digits_need_no_shift_on_azerty_and_letters_keep_their_meaning(void)
{
    slip_gui_set_layout("fr");
    int saved = -1, recalled = -1;
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    GActionMap *actions = G_ACTION_MAP(desk->window);
    g_signal_connect_swapped(g_action_map_lookup_action(actions, "save-stamp"), "activate",
                             G_CALLBACK(note_slot), &saved);
    g_signal_connect_swapped(g_action_map_lookup_action(actions, "recall-stamp"), "activate",
                             G_CALLBACK(note_slot), &recalled);
    slip_gui_key("ctrl+" AT_1);
    g_assert_cmpint(saved, ==, 0);
    slip_gui_key(AT_6);
    g_assert_cmpint(recalled, ==, 5);
    slip_gui_key("shift+" AT_1);
    g_assert_cmpint(recalled, ==, 0);

    const SlipCamera *camera = slip_canvas_camera(slip_window_canvas(desk->window));
    double zoom = camera->zoom;
    slip_gui_key(AT_MINUS);
    SLIP_GUI_WAIT_UNTIL(camera->zoom < zoom);
    slip_gui_key(AT_Z);
    g_assert_cmpint(slip_desk_state(desk)->tool, ==, SLIP_TOOL_WAND);
}

static void test_f10_opens_the_menu_except_during_play(void)
{
    slip_gui_set_layout("us");
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_key("F10");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(slip_gui_find_type(NULL, GTK_TYPE_POPOVER), "Play-Test"));
    slip_gui_key("Escape");

    slip_gui_key("F5");
    slip_gui_key("F9");
    uint32_t tick = slip_world_tick(slip_desk_world(desk));
    slip_gui_key("F10");
    g_assert_cmpuint(slip_world_tick(slip_desk_world(desk)), ==, tick + 1);
    g_assert_null(slip_gui_find_type(NULL, GTK_TYPE_POPOVER));
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    g_test_add_data_func("/keyboard/play_keys_go_by_position/ru", "ru",
                         test_play_keys_go_by_position);
    g_test_add_data_func("/keyboard/play_keys_go_by_position/fr", "fr",
                         test_play_keys_go_by_position);
    SLIP_ADD_TEST("/keyboard", letter_shortcuts_work_in_russian);
    SLIP_ADD_TEST("/keyboard", digits_need_no_shift_on_azerty_and_letters_keep_their_meaning);
    SLIP_ADD_TEST("/keyboard", f10_opens_the_menu_except_during_play);
    return slip_gui_run();
}
