/* The play-test and the time slider in the real window. */

#include "core/edit/objects.h"
#include "core/play/journey.h"
#include "gui/desk/desk.h"
#include "publish/proof.h"
#include "support/rooms.h"
#include "ui/play/play_view.h"
#include "ui/play/timeline.h"
#include "ui/preview/time_slider.h"

#include <SDL.h>

#define SECOND SLIP_TICKS_PER_SECOND

static SlipPlaySession *session_of(SlipDesk *desk)
{
    return slip_window_session(desk->window);
}

static SlipLiveLevel *live_of(SlipDesk *desk)
{
    return slip_window_live_level(desk->window);
}

static const SlipPlayState *state_of(SlipDesk *desk)
{
    return slip_play_test_state(slip_play_session_test(session_of(desk)));
}

static uint32_t tick_of(SlipDesk *desk)
{
    return slip_world_tick(slip_desk_world(desk));
}

static SlipEntity player_in(const SlipWorld *world)
{
    SlipEntity player;
    g_assert_true(slip_world_find(world, slip_world_player(world), &player));
    return player;
}

static double player_x(SlipDesk *desk)
{
    return player_in(slip_desk_world(desk)).box.x;
}

static void run_right_to(SlipDesk *desk, double x)
{
    slip_gui_hold_key("Right");
    SLIP_GUI_WAIT_UNTIL(player_x(desk) > x);
    slip_gui_release_key("Right");
}

static SlipTrailPoint end_of_trail(SlipDesk *desk)
{
    SLIP_GUI_WAIT_UNTIL(slip_live_level_is_current(live_of(desk)));
    slip_gui_settle();
    const GArray *points = slip_live_level_trail(live_of(desk))->points;
    return g_array_index(points, SlipTrailPoint, points->len - 1);
}

static GtkWidget *find_type(SlipDesk *desk, GType type)
{
    return slip_gui_find_type(GTK_WIDGET(desk->window), type);
}

static void click_timeline(SlipDesk *desk, uint32_t tick)
{
    GtkWidget *timeline = find_type(desk, SLIP_TYPE_TIMELINE);
    slip_gui_click_at(timeline, slip_timeline_position(SLIP_TIMELINE(timeline), tick), 10,
                      SLIP_GUI_LEFT);
}

static void draw_wall(SlipDesk *desk, double x)
{
    slip_desk_drag(desk, (SlipPoint){x, 12.5}, (SlipPoint){x, 17.5}, SLIP_GUI_LEFT);
}

static void test_a_run_is_played_rewound_and_its_trail_answers_an_edit(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    guint32 bare = slip_desk_pixel(desk, 12, 17.375);
    slip_gui_key("F5");
    run_right_to(desk, 20);
    slip_gui_key("F9");

    uint32_t latest = tick_of(desk);
    slip_gui_hold_key("BackSpace");
    SLIP_GUI_WAIT_UNTIL(player_x(desk) < 10);
    slip_gui_release_key("BackSpace");
    uint32_t rewound = tick_of(desk);
    g_assert_cmpuint(rewound, <, latest);
    slip_gui_key("F10");
    g_assert_cmpuint(tick_of(desk), ==, rewound + 1);

    slip_gui_key("F9");
    run_right_to(desk, 16);
    slip_gui_key("F8");
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));
    g_assert_cmpuint(slip_document_step_count(slip_desk_document(desk)), ==, 0);
    g_assert_cmpfloat(end_of_trail(desk).x, >, 16);
    g_assert_cmphex(slip_desk_pixel(desk, 12, 17.375), !=, bare);
    slip_gui_screenshot("play-trail");

    slip_desk_move(desk, 8.5, 12.5);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_desk_move(desk, 8.5, 17.5);
    g_assert_cmpfloat(end_of_trail(desk).x, <, 8);
    g_assert_cmphex(slip_desk_pixel(desk, 12, 17.375), ==, bare);
    slip_gui_release(SLIP_GUI_LEFT);
}

static void test_the_timeline_seeks_and_the_time_slider_follows_the_run(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_key("F5");
    slip_gui_key("alt+Up");
    g_assert_cmpint(state_of(desk)->speed, ==, 1);
    run_right_to(desk, 30);
    slip_gui_key("F9");
    click_timeline(desk, 2 * SECOND);
    g_assert_cmpfloat_with_epsilon(tick_of(desk), 2 * SECOND, 10);
    uint32_t tick = tick_of(desk);
    guint64 hash = slip_world_hash(slip_desk_world(desk));

    slip_gui_key("F8");
    end_of_trail(desk);
    click_timeline(desk, tick);
    g_assert_cmpfloat_with_epsilon(slip_live_level_moment(live_of(desk)), tick, 10);
    slip_live_level_set_moment(live_of(desk), tick);
    SlipTimeSlider *slider = SLIP_TIME_SLIDER(find_type(desk, SLIP_TYPE_TIME_SLIDER));
    g_assert_cmphex(slip_world_hash(slip_time_slider_world(slider)), ==, hash);

    slip_desk_move(desk, 30, 10);
    slip_gui_key("F6");
    g_assert_cmpuint(slip_world_options(slip_desk_world(desk))->start_tick, ==, tick);
    g_assert_cmpfloat_with_epsilon(player_x(desk), 30, 1);
}

static void test_time_runs_and_the_view_is_dragged(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_example();
    SlipTimeSlider *slider = SLIP_TIME_SLIDER(find_type(desk, SLIP_TYPE_TIME_SLIDER));
    slip_gui_key("k");
    SLIP_GUI_WAIT_UNTIL(slip_time_slider_world(slider) &&
                        slip_live_level_moment(live_of(desk)) > SECOND);
    slip_gui_key("k");
    g_assert_false(slip_live_level_preview(live_of(desk))->is_running);

    SlipBox view = slip_world_view(slip_time_slider_world(slider));
    SlipPoint tag = slip_desk_on_canvas(desk, view.x, view.y);
    SlipPoint goal = slip_desk_on_canvas(desk, view.x + 40, view.y);
    slip_gui_drag(slip_desk_canvas(desk), tag.x + 20, tag.y - 10, goal.x + 20, goal.y - 10,
                  SLIP_GUI_LEFT);
    g_assert_cmpfloat_with_epsilon(slip_world_view(slip_time_slider_world(slider)).x, view.x + 40,
                                   1);
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));
    slip_gui_screenshot("time-slider");
}

static void test_the_level_is_edited_beside_a_running_game(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_run_command(desk, "play beside");
    slip_gui_key("F5");
    run_right_to(desk, 5);
    slip_gui_key("e");
    g_assert_cmpint(slip_desk_state(desk)->tool, ==, SLIP_TOOL_BRUSH);

    /* A click on the canvas takes the focus from the game while a key is down. An arrow would go on
     * to pan the canvas. */
    slip_gui_hold_key("a");
    SLIP_GUI_WAIT_UNTIL(player_in(slip_desk_world(desk)).buttons == SLIP_INPUT_LEFT);
    draw_wall(desk, 15.5);
    SLIP_GUI_WAIT_UNTIL(player_in(slip_desk_world(desk)).buttons == 0);
    slip_gui_release_key("a");
    SLIP_GUI_WAIT_UNTIL(slip_live_level_is_current(live_of(desk)));

    slip_gui_click(find_type(desk, SLIP_TYPE_PLAY_VIEW));
    slip_gui_screenshot("play-beside");
    run_right_to(desk, 14);
    slip_gui_hold_key("Right");
    uint32_t then = tick_of(desk);
    SLIP_GUI_WAIT_UNTIL(tick_of(desk) > then + SECOND);
    slip_gui_release_key("Right");
    g_assert_cmpfloat(player_x(desk), <, 15);
}

static void test_an_unplayable_edit_pauses_the_run_and_says_why(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "spawner");
    slip_desk_click(desk, 30, 5);
    slip_desk_run_command(desk, "play beside");
    slip_gui_key("F5");
    slip_desk_set_field(desk, "Entity", "dril");
    SLIP_GUI_WAIT_UNTIL(slip_play_session_message(session_of(desk)));
    slip_assert_contains(slip_play_session_message(session_of(desk)), "dril");
    slip_gui_key("F9");
    g_assert_true(state_of(desk)->paused);
    slip_gui_screenshot("play-unplayable");

    slip_gui_key("ctrl+z");
    SLIP_GUI_WAIT_UNTIL(!slip_play_session_message(session_of(desk)));
    slip_gui_key("F9");
    g_assert_false(state_of(desk)->paused);
}

static void click_in_game(SlipDesk *desk, SlipPoint point)
{
    GtkWidget *game = find_type(desk, SLIP_TYPE_PLAY_VIEW);
    SlipBox area = slip_play_view_area(SLIP_PLAY_VIEW(game));
    SlipBox view = slip_world_view(slip_desk_world(desk));
    slip_gui_click_at(game, area.x + (point.x - view.x) / view.width * area.width,
                      area.y + (point.y - view.y) / view.height * area.height, SLIP_GUI_LEFT);
}

static void test_an_entity_is_inspected_and_leads_to_its_object(void)
{
    static const char *const overlays[] = {"play-colliders", "play-grid", "play-battlefield",
                                           "play-pools", "play-tick-time"};
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "coin");
    slip_desk_click(desk, 20.5, 10.5);
    slip_gui_key("s");
    slip_desk_click(desk, 30, 3);
    slip_gui_key("F5");
    slip_gui_key("F9");
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++)
        g_action_group_activate_action(G_ACTION_GROUP(desk->window), overlays[i], NULL);
    slip_gui_settle();

    click_in_game(desk, (SlipPoint){20.5, 10.5});
    g_assert_nonnull(slip_gui_find(GTK_WIDGET(desk->window), "coin"));
    slip_gui_screenshot("play-inspect");
    slip_gui_click_on(GTK_WIDGET(desk->window), "Go to Its Object");
    g_assert_true(
        slip_editor_is_selected(slip_desk_editor(desk), slip_desk_object(desk, "coin", 0)->id));
    g_assert_true(gtk_widget_get_mapped(slip_desk_canvas(desk)));
    g_assert_true(state_of(desk)->paused);
}

static SlipProofState proof_state(SlipDesk *desk)
{
    g_autoptr(SlipLevel) level = slip_live_level_load(live_of(desk), NULL);
    g_auto(SlipProof) proof = slip_proof_check(level);
    return proof.state;
}

static void win(SlipDesk *desk, const char *key)
{
    slip_gui_key(key);
    slip_gui_hold_key("Right");
    SLIP_GUI_WAIT_UNTIL(slip_world_outcome(slip_desk_world(desk)) == SLIP_OUTCOME_WON);
    slip_gui_release_key("Right");
}

static void test_only_an_unaided_win_is_offered_as_the_proof(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "goal");
    slip_desk_drag(desk, (SlipPoint){10, 10}, (SlipPoint){12, 18}, SLIP_GUI_LEFT);
    slip_desk_move(desk, 7, 16);
    win(desk, "F6");
    g_assert_null(slip_gui_find(GTK_WIDGET(desk->window), "Keep as Proof"));

    win(desk, "F5");
    g_assert_cmpint(proof_state(desk), ==, SLIP_PROOF_NONE);
    slip_gui_click_on(GTK_WIDGET(desk->window), "Keep as Proof");
    g_assert_cmpint(proof_state(desk), ==, SLIP_PROOF_PROVEN);
}

static void test_a_level_is_entered_as_the_proofs_before_it_say_or_at_any_entry(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new();
    g_free(slip_scratch_write(desk->folder, "slipway.json",
                              "{\"levels\": [\"town.tmx\", \"cave.tmx\"]}"));
    g_free(
        slip_scratch_write(desk->folder, "town.tmx",
                           ROOM(START_AT(2, "", 100) GOAL_AT(3, 120, WITH("Entry", "back_door")))));
    g_free(
        slip_scratch_write(desk->folder, "town.tmx.slipreplay", "{\"inputs\": [[60, \"right\"]]}"));
    g_autofree char *cave =
        slip_scratch_write(desk->folder, "cave.tmx",
                           ROOM(START_AT(2, "front", 340) START_AT(3, "back_door", 380)
                                    GOAL_AT(4, 400, WITH("Next", "town"))));
    slip_desk_open(desk, cave);

    slip_gui_key("F5");
    g_assert_cmpuint(player_in(slip_desk_world(desk)).object_id, ==, 3);
    slip_gui_click_on(GTK_WIDGET(desk->window), "Play-Test Menu");
    slip_gui_screenshot("play-entries");
    slip_gui_click_on(GTK_WIDGET(desk->window), "Play from “front”");
    g_assert_cmpuint(player_in(slip_desk_world(desk)).object_id, ==, 2);
    slip_gui_hold_key("Right");
    SLIP_GUI_WAIT_UNTIL(slip_world_outcome(slip_desk_world(desk)) == SLIP_OUTCOME_WON);
    slip_gui_release_key("Right");
    g_assert_null(slip_gui_find(GTK_WIDGET(desk->window), "Keep as Proof"));
    g_autofree char *departure = slip_describe_departure(slip_desk_world(desk));
    g_assert_cmpstr(departure, ==, "Leads to “town”");

    win(desk, "F5");
    slip_gui_click_on(GTK_WIDGET(desk->window), "Keep as Proof");
    g_assert_cmpint(proof_state(desk), ==, SLIP_PROOF_PROVEN);

    /* An unsaved edit of the level before it reaches its mark. */
    slip_gui_key("F8");
    g_autofree char *town = g_build_filename(desk->folder, "town.tmx", NULL);
    slip_desk_open(desk, town);
    const char *gap =
        "The level’s proof does not join up. The run starts at “back_door”, but after the proof of "
        "“town.tmx” the level starts at the first start. “slipway-cli solve --store” mends it.";
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(GTK_WIDGET(desk->window), "Proven by a run of 1.0 s."));
    g_assert_null(slip_gui_find(GTK_WIDGET(desk->window), gap));
    slip_document_begin(slip_desk_document(desk), "Clear the Entry");
    slip_edit_set_field(slip_desk_document(desk), slip_desk_object(desk, "Goal", 0), "Entry", "");
    slip_document_commit(slip_desk_document(desk));
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(GTK_WIDGET(desk->window), gap));
}

static void test_a_saved_run_plays_again_and_tells_of_another_level(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    g_autofree char *path = g_build_filename(desk->folder, "a run.slipreplay", NULL);
    slip_gui_key("F5");
    run_right_to(desk, 15);
    slip_gui_key("F8");
    double end = end_of_trail(desk).x;
    slip_desk_run_command(desk, "save the run");
    slip_desk_choose_file(desk, path);
    SLIP_GUI_WAIT_UNTIL(g_file_test(path, G_FILE_TEST_EXISTS));

    slip_desk_run_command(desk, "open a run");
    slip_desk_choose_file(desk, path);
    SLIP_GUI_WAIT_UNTIL(slip_desk_world(desk) && state_of(desk)->paused);
    g_assert_cmpfloat_with_epsilon(slip_box_center(player_in(slip_desk_world(desk)).box).x, end,
                                   1e-4);
    g_assert_null(slip_play_session_message(session_of(desk)));

    slip_gui_key("F8");
    draw_wall(desk, 8.5);
    slip_desk_run_command(desk, "open a run");
    slip_desk_choose_file(desk, path);
    SLIP_GUI_WAIT_UNTIL(slip_play_session_message(session_of(desk)));
    slip_assert_contains(slip_play_session_message(session_of(desk)), "another version");
    slip_assert_contains(slip_play_session_message(session_of(desk)), "tick");
}

static void test_the_game_plays_in_a_window_of_its_own(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_run_command(desk, "separate window");
    slip_gui_key("F5");
    GtkWidget *window = slip_desk_await_dialog(desk);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "yard.tmx");
    g_assert_true(gtk_widget_get_mapped(slip_desk_canvas(desk)));

    slip_gui_key("F9");
    SLIP_GUI_WAIT_UNTIL(state_of(desk)->paused);
    uint32_t tick = tick_of(desk);
    slip_gui_key("F10");
    SLIP_GUI_WAIT_UNTIL(tick_of(desk) == tick + 1);
    slip_gui_key("F9");
    run_right_to(desk, 6);
    slip_gui_screenshot("play-own-window");
    slip_gui_key("Escape");
    SLIP_GUI_WAIT_UNTIL(!slip_desk_world(desk));
    slip_desk_await_window(desk);

    slip_gui_key("F5");
    gtk_window_close(GTK_WINDOW(slip_desk_await_dialog(desk)));
    SLIP_GUI_WAIT_UNTIL(!slip_desk_world(desk));
}

static void test_the_reach_of_a_jump_is_drawn_from_the_ledge_under_the_pointer(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_key("s");
    guint32 bare = slip_desk_pixel(desk, 20, 16);
    slip_gui_key("j");
    slip_desk_move(desk, 20, 8);
    SLIP_GUI_WAIT_UNTIL(slip_desk_pixel(desk, 20, 16) != bare);
    slip_gui_key("j");
    g_assert_cmphex(slip_desk_pixel(desk, 20, 16), ==, bare);
}

/* The sanitizers' run of the tests is what finds a leak of memory. */
static void test_a_hundred_starts_and_stops_leave_nothing_behind(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    for (int i = 0; i < 100; i++) {
        g_action_group_activate_action(G_ACTION_GROUP(desk->window), "play", NULL);
        g_action_group_activate_action(G_ACTION_GROUP(desk->window), "step", NULL);
        g_main_context_iteration(NULL, false);
        g_action_group_activate_action(G_ACTION_GROUP(desk->window), "stop", NULL);
        g_assert_cmpuint(SDL_WasInit(0), ==, 0);
    }
    end_of_trail(desk);
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/play", a_run_is_played_rewound_and_its_trail_answers_an_edit);
    SLIP_ADD_TEST("/play", the_timeline_seeks_and_the_time_slider_follows_the_run);
    SLIP_ADD_TEST("/play", time_runs_and_the_view_is_dragged);
    SLIP_ADD_TEST("/play", the_level_is_edited_beside_a_running_game);
    SLIP_ADD_TEST("/play", an_unplayable_edit_pauses_the_run_and_says_why);
    SLIP_ADD_TEST("/play", an_entity_is_inspected_and_leads_to_its_object);
    SLIP_ADD_TEST("/play", only_an_unaided_win_is_offered_as_the_proof);
    SLIP_ADD_TEST("/play", a_level_is_entered_as_the_proofs_before_it_say_or_at_any_entry);
    SLIP_ADD_TEST("/play", a_saved_run_plays_again_and_tells_of_another_level);
    SLIP_ADD_TEST("/play", the_game_plays_in_a_window_of_its_own);
    SLIP_ADD_TEST("/play", the_reach_of_a_jump_is_drawn_from_the_ledge_under_the_pointer);
    SLIP_ADD_TEST("/play", a_hundred_starts_and_stops_leave_nothing_behind);
    return slip_gui_run();
}
