/* Find a Route, from the key that starts it to the proof that it leaves. */

#include "gui/desk/desk.h"

#include "publish/proof.h"
#include "sim/replay.h"

#define FLOOR_Y (SLIP_YARD_FLOOR_ROW + 0.5)

static SlipRouteBar *bar_of(SlipDesk *desk)
{
    return slip_window_page(desk->window)->route_bar;
}

static const SlipSolution *solution_of(SlipDesk *desk)
{
    return slip_route_finder_solution(slip_route_bar_finder(bar_of(desk)));
}

static bool is_searching(SlipDesk *desk, SlipSolveProgress *progress)
{
    return slip_route_finder_progress(slip_route_bar_finder(bar_of(desk)), progress);
}

static SlipLiveLevel *live_level_of(SlipDesk *desk)
{
    return slip_play_session_live_level(slip_window_session(desk->window));
}

/* Stops the search once it has come this share of the way, so that no test waits for its budget. */
static void stop_at(SlipDesk *desk, double share, uint64_t steps)
{
    SlipSolveProgress progress;
    SLIP_GUI_WAIT_UNTIL(!is_searching(desk, &progress) ||
                        (progress.share >= share && progress.steps >= steps));
    slip_route_finder_stop(slip_route_bar_finder(bar_of(desk)));
    SLIP_GUI_WAIT_UNTIL(!is_searching(desk, &progress));
    slip_gui_settle();
}

static void place(SlipDesk *desk, const char *what, double x, double y)
{
    slip_desk_take_object(desk, what);
    slip_desk_click(desk, x, y);
}

static void erase_floor(SlipDesk *desk, int first, int last)
{
    slip_gui_key("e");
    slip_desk_drag(desk, (SlipPoint){first + 0.5, FLOOR_Y}, (SlipPoint){last + 0.5, FLOOR_Y},
                   SLIP_GUI_LEFT);
    slip_gui_key("s");
}

static SlipDesk *open_yard_with_goal(void)
{
    SlipDesk *desk = slip_desk_new_yard();
    place(desk, "goal", 37.5, 16.5);
    slip_gui_key("s");
    return desk;
}

static SlipProof check_proof(SlipDesk *desk)
{
    g_autoptr(SlipLevel) level = slip_live_level_load(live_level_of(desk), NULL);
    return slip_proof_check(level);
}

static int channel(guint32 pixel, int shift)
{
    return (int)(pixel >> shift & 0xff);
}

static bool is_green(guint32 pixel)
{
    return channel(pixel, 8) > channel(pixel, 16) + 20;
}

static bool is_red(guint32 pixel)
{
    return channel(pixel, 16) > channel(pixel, 8) + 20;
}

/* Or, on a busy machine, the run could be over before the test has looked at it. */
static void pause_at_start(SlipPlaySession *session)
{
    if (!slip_play_session_test(session))
        return;
    slip_play_test_set_paused(slip_play_session_test(session), true);
    g_signal_handlers_disconnect_by_func(session, pause_at_start, NULL);
}

static void test_a_route_is_painted_and_can_be_taken_over(void)
{
    g_autoptr(SlipDesk) desk = open_yard_with_goal();
    place(desk, "coin", 20.5, 4.5);
    slip_gui_key("s");
    slip_gui_key("F7");
    stop_at(desk, 1, 50000);
    SLIP_GUI_WAIT_UNTIL(slip_live_level_trail(live_level_of(desk)));
    slip_gui_settle();
    slip_gui_screenshot("route-found");
    g_assert_cmpint(slip_live_level_trail(live_level_of(desk))->outcome, ==, SLIP_OUTCOME_WON);
    g_assert_true(is_green(slip_desk_pixel(desk, 1.5, 16.5)));
    g_assert_false(is_green(slip_desk_pixel(desk, 1.5, 10.5)));
    g_assert_true(is_red(slip_desk_pixel(desk, 19.6, 4.5)));

    g_signal_connect(slip_window_session(desk->window), "changed", G_CALLBACK(pause_at_start),
                     NULL);
    slip_gui_click_on(NULL, "Watch");
    SlipPlayTest *test = slip_play_session_test(slip_window_session(desk->window));
    g_assert_true(slip_play_test_state(test)->watching);
    slip_gui_hold_key("Left");
    slip_gui_key("F9");
    SLIP_GUI_WAIT_UNTIL(!slip_play_test_state(test)->watching);
    slip_gui_release_key("Left");
    slip_gui_key("F8");
    g_assert_false(slip_live_level_run(live_level_of(desk))->found_by_search);

    slip_gui_click_on(NULL, "Close the Route");
    g_assert_null(solution_of(desk));
    g_assert_false(is_green(slip_desk_pixel(desk, 1.5, 16.5)));
}

static void test_it_points_at_a_gap(void)
{
    g_autoptr(SlipDesk) desk = open_yard_with_goal();
    erase_floor(desk, 10, 29);
    slip_gui_key("F7");
    SlipSolveProgress progress;
    SLIP_GUI_WAIT_UNTIL(is_searching(desk, &progress) && progress.steps > 40000);
    slip_gui_screenshot("route-searching");
    slip_gui_click_on(NULL, "Stop Searching");
    SLIP_GUI_WAIT_UNTIL(solution_of(desk));
    slip_gui_settle();
    slip_gui_screenshot("route-stuck");

    g_assert_cmpint(solution_of(desk)->ending, ==, SLIP_SOLVE_CANCELLED);
    g_autofree char *description = slip_solution_describe(solution_of(desk));
    slip_assert_contains(description, "x 30, y 17");
    g_assert_nonnull(slip_gui_find(NULL, description));
    g_assert_null(slip_gui_find(NULL, "Keep as Proof"));
    g_assert_true(is_red(slip_desk_pixel(desk, 13.5, 19.5)));
    g_assert_false(is_green(slip_desk_pixel(desk, 25.5, 15.5)));
}

static void test_a_kept_route_is_mended_after_an_edit(void)
{
    g_autoptr(SlipDesk) desk = open_yard_with_goal();
    slip_gui_key("F7");
    stop_at(desk, 1, 0);
    slip_gui_click_on(NULL, "Keep as Proof");
    g_auto(SlipProof) kept = check_proof(desk);
    g_assert_cmpint(kept.state, ==, SLIP_PROOF_PROVEN);
    g_assert_true(kept.found_by_search);

    /* The run ends where the goal was. */
    slip_desk_drag(desk, (SlipPoint){37.5, 16.5}, (SlipPoint){39.5, 14.5}, SLIP_GUI_LEFT);
    g_auto(SlipProof) broken = check_proof(desk);
    g_assert_cmpint(broken.state, ==, SLIP_PROOF_BROKEN);

    slip_gui_click_on(NULL, "Search Again");
    stop_at(desk, 1, 0);
    g_assert_cmpuint(solution_of(desk)->kept_steps, >, kept.ticks / 2);
    slip_gui_click_on(NULL, "Keep as Proof");
    g_auto(SlipProof) mended = check_proof(desk);
    g_assert_cmpint(mended.state, ==, SLIP_PROOF_PROVEN);
}

static void test_the_level_can_be_edited_and_closed_meanwhile(void)
{
    g_autoptr(SlipDesk) desk = open_yard_with_goal();
    erase_floor(desk, 10, 29);
    slip_gui_key("F7");
    slip_gui_key("ctrl+z");
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 20, SLIP_YARD_FLOOR_ROW), !=, 0);
    stop_at(desk, 0, 0);
    g_autofree char *found = slip_solution_describe(solution_of(desk));
    g_autofree char *text = g_strconcat(found, " The level has changed since.", NULL);
    g_assert_nonnull(slip_gui_find(NULL, text));

    slip_gui_key("ctrl+y");
    slip_gui_key("ctrl+s");
    slip_gui_key("F7");
    slip_gui_key("ctrl+w");
    SLIP_GUI_WAIT_UNTIL(!slip_window_page(desk->window));
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/route", a_route_is_painted_and_can_be_taken_over);
    SLIP_ADD_TEST("/route", it_points_at_a_gap);
    SLIP_ADD_TEST("/route", a_kept_route_is_mended_after_an_edit);
    SLIP_ADD_TEST("/route", the_level_can_be_edited_and_closed_meanwhile);
    return slip_gui_run();
}
