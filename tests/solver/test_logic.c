/* The solver in levels with conditions and actions: what it names when it fails, and what must not
 * lead it astray. */
#include "puzzles.h"

#include "sim/replay.h"
#include "solver/solver.h"

#include <slipway/arrival.h>

#define START "PlayerStart 13,19; "
#define WALL "# 30,0 1x17; "
#define DOOR "@Gate 30,17 1x3 Collision=solid When=[not open]; "
#define GOAL "Goal 45,19; "

/* Enough to get to the obstacle in any level here, and many times what a win takes. */
#define SHORT_BUDGET 30000
#define BUDGET 600000

static SlipSolution *solve_scene(Scene scene, SlipSolveOptions options)
{
    scene.width = scene.width ? scene.width : 50;
    g_autoptr(SlipLevel) level = scene_level(scene);
    return slip_solve(level, &options);
}

static void assert_wins(Scene scene)
{
    g_autoptr(SlipSolution) solution = solve_scene(scene, (SlipSolveOptions){.steps = BUDGET});
    g_autofree char *description = slip_solution_describe(solution);
    g_test_message("%" G_GUINT64_FORMAT " steps. %s", solution->progress.steps, description);
    g_assert_true(solution->won);
}

static void assert_fails_saying(Scene scene, const char *part)
{
    g_autoptr(SlipSolution) solution =
        solve_scene(scene, (SlipSolveOptions){.steps = SHORT_BUDGET});
    g_autofree char *description = slip_solution_describe(solution);
    g_assert_false(solution->won);
    slip_assert_contains(description, part);
}

static void test_names_a_door_and_what_would_open_it(void)
{
    Scene scene = {.tiles = FLOOR WALL "# 1,10 5x5; o 2,11 3x3",
                   .objects =
                       START DOOR GOAL "coin@Key 3,12 OnCollect=[keys += 1]; "
                                       "Trigger@Lock 29,17 1x3 When=[keys>0] OnEnter=[open = 1]"};
    g_autoptr(SlipSolution) solution =
        solve_scene(scene, (SlipSolveOptions){.steps = SHORT_BUDGET});
    g_assert_cmpuint(solution->in_the_way->len, ==, 3);
    const SlipInTheWay *blockers = &g_array_index(solution->in_the_way, SlipInTheWay, 0);
    g_assert_cmpint(blockers[0].kind, ==, SLIP_BLOCKER_DOOR);
    g_assert_cmpuint(blockers[0].object_id, ==, 2);

    g_autofree char *description = slip_solution_describe(solution);
    slip_assert_contains(description, "“Gate” at x 30, y 19 is in the way while “not open” holds. "
                                      "“Lock” at x 29, y 18 is there only while “keys > 0” holds. "
                                      "“Key” at x 3, y 12 would change that.");
}

static void test_names_only_the_door_that_is_in_the_way(void)
{
    assert_fails_saying(
        (Scene){.tiles = FLOOR WALL "# 10,0 1x17",
                .objects = START "@Cellar 10,17 1x3 Collision=solid When=[not cellar]; " DOOR GOAL},
        "y 19. “Gate” at x 30");
}

static void test_names_a_bridge_and_a_lift(void)
{
    assert_fails_saying(
        (Scene){.tiles = "# 0,20 20x2; # 40,20 10x2",
                .objects = START GOAL "@Bridge 20,20 20x1 Collision=solid When=lowered"},
        "“Bridge” at x 20, y 20 is there only while “lowered” holds.");
    assert_fails_saying((Scene){.tiles = "# 0,20 20x2; = 21,20 2x1; # 24,8 26x14",
                                .objects = START "Path 21,20 polyline=0,0/0,-12; Goal 45,7; "
                                                 "Chunk@Lift 21,20 2x1 Path=2 RunWhen=power"},
                        "runs only while “power” holds.");
}

static void test_names_a_goals_condition(void)
{
    assert_fails_saying((Scene){.tiles = FLOOR,
                                .objects = START "coin 20,19 OnCollect=[gems += 1]; "
                                                 "Goal@Exit 45,19 When=[gems >= 2]"},
                        "“Exit” at x 45, y 19 is there only while “gems >= 2” holds.");
}

static void test_names_an_ability(void)
{
    assert_fails_saying(
        (Scene){.tiles = FLOOR "# 30,14 3x6",
                .objects = START GOAL,
                .entities = "{'types': {'player': {'behaviour': {'airJumps': 'boots'}}}}"},
        "the player’s “airJumps”, which is “boots”.");
}

static void test_names_a_power_up(void)
{
    assert_fails_saying((Scene){.tiles = FLOOR "# 30,14 3x6",
                                .objects = START GOAL,
                                .entities =
                                    "{'types': {'player': {'states': {"
                                    "'plain': {'next': [{'when': 'fed', 'state': 'giant'}]},"
                                    "'giant': {'behaviour': {'jumpHeight': 7}}}}}}"},
                        "the player’s state “giant”, which waits for “fed”.");
}

static void test_names_a_door_that_shuts_behind_its_plate(void)
{
    assert_fails_saying(
        (Scene){.tiles = FLOOR WALL,
                .objects =
                    START DOOR GOAL "Trigger@Plate 10,19 1x1 OnEnter=[open = 1] OnExit=[open = 0]"},
        "is in the way while “not open” holds. “Plate” at x 10, y 19 would change that.");
}

static void test_names_what_a_boss_waits_for(void)
{
    assert_fails_saying(
        (Scene){.tiles = FLOOR,
                .objects = START "kraken 30,19",
                .entities = "{'types': {'kraken': {'base': 'scout', 'onDestroy': 'win', 'states': {"
                            "'shut': {'invulnerable': true, 'next': [{'when': 'lit', 'state': "
                            "'bare'}]}, 'bare': {}}}}}"},
        "“kraken” at x 30, y 19 takes no harm until “lit” holds.");
}

static void test_knows_an_entity_for_a_door(void)
{
    Scene scene = {.tiles = FLOOR WALL,
                   .objects = START GOAL "door 30.5,18.5",
                   .entities =
                       "{'types': {'door': {'category': 'obstacle', 'height': 3, 'states': {"
                       "'shut': {'next': [{'when': 'keys > 0', 'state': 'open'}]},"
                       "'open': {'category': 'scenery'}}}}}"};
    assert_fails_saying(scene, "“door” at x 30, y 19 is in the way until “keys > 0” holds.");
    scene.objects = START GOAL "door 30.5,18.5; coin 2,19 OnCollect=[keys += 1]";
    assert_wins(scene);
}

static void test_keeps_a_key_from_the_wrong_door(void)
{
    assert_wins((Scene){.tiles = FLOOR WALL "# 10,0 1x17",
                        .objects = START DOOR GOAL
                        "coin 14,19 OnCollect=[keys += 1]; "
                        "@Cellar 10,17 1x3 Collision=solid When=[not cellar]; "
                        "Trigger 11,17 1x3 When=[keys > 0] OnEnter=[keys -= 1; cellar = 1]; "
                        "Trigger 29,17 1x3 When=[keys > 0] OnEnter=[keys -= 1; open = 1]"});
}

/* One counts for ever in each tick, and the other with each step of the player. */
static void test_counters_make_no_end_of_situations(void)
{
    Scene scene = {.tiles = FLOOR WALL,
                   .objects = START GOAL
                   "clock 13,5; Trigger 12,17 3x3 OnEnter=[visits += 1]; "
                   "@Gate 30,17 1x3 Collision=solid When=[ticks < 0 or visits < 0 or not open]; "
                   "Trigger 2,19 1x1 OnUse=[open = 1]",
                   .entities = "{'types': {'clock': {'category': 'scenery', 'states': {'on': {"
                               "'onEnter': 'ticks += 1', 'next': [{'when': 'true', 'state': 'on'}]"
                               "}}}}}"};
    g_autoptr(SlipSolution) solution =
        solve_scene(scene, (SlipSolveOptions){.steps = BUDGET, .mebibytes = 8});
    g_assert_true(solution->won);
}

static void test_starts_with_what_was_kept(void)
{
    Scene scene = {.tiles = FLOOR WALL "# 10,0 1x20",
                   .objects = "PlayerStart 3,19; PlayerStart@East 13,19; " DOOR GOAL};
    g_autoptr(SlipArrival) arrival = slip_arrival_new("East");
    slip_arrival_set(arrival, "open", 1);
    g_autoptr(SlipSolution) solution =
        solve_scene(scene, (SlipSolveOptions){.steps = BUDGET, .arrival = arrival});
    g_assert_true(solution->won);
    g_assert_cmpint(slip_replay_verify(solution->replay, solution->level).outcome, ==,
                    SLIP_OUTCOME_WON);
}

static void test_passes_a_shunned_goal_by(void)
{
    g_autoptr(GArray) shunned = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_array_append_val(shunned, (guint32){2});
    Scene scene = {.tiles = FLOOR, .objects = START "Goal 16,19 1x1; " GOAL};
    g_autoptr(SlipSolution) solution =
        solve_scene(scene, (SlipSolveOptions){.steps = BUDGET, .shunned = shunned});
    g_assert_true(solution->won);
    g_assert_cmpfloat(solution->farthest.x, >, 40);
}

static void test_threads_do_not_change_the_plans(void)
{
    Scene scene = {.tiles = FLOOR WALL,
                   .objects = START DOOR GOAL "crate 9.5,19.5; "
                                              "Trigger 2,19 1x1 By=crate OnEnter=[open = 1]"};
    g_autoptr(SlipSolution) alone = solve_scene(scene, (SlipSolveOptions){.threads = 1});
    g_autoptr(SlipSolution) shared = solve_scene(scene, (SlipSolveOptions){.threads = 5});
    g_assert_cmpmem(alone->replay->inputs.items, alone->replay->inputs.count,
                    shared->replay->inputs.items, shared->replay->inputs.count);
    g_assert_cmpuint(alone->progress.steps, ==, shared->progress.steps);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/stuck", names_a_door_and_what_would_open_it);
    SLIP_ADD_TEST("/stuck", names_only_the_door_that_is_in_the_way);
    SLIP_ADD_TEST("/stuck", names_a_bridge_and_a_lift);
    SLIP_ADD_TEST("/stuck", names_a_goals_condition);
    SLIP_ADD_TEST("/stuck", names_an_ability);
    SLIP_ADD_TEST("/stuck", names_a_power_up);
    SLIP_ADD_TEST("/stuck", names_a_door_that_shuts_behind_its_plate);
    SLIP_ADD_TEST("/stuck", names_what_a_boss_waits_for);
    SLIP_ADD_TEST("/logic", knows_an_entity_for_a_door);
    SLIP_ADD_TEST("/logic", keeps_a_key_from_the_wrong_door);
    SLIP_ADD_TEST("/logic", counters_make_no_end_of_situations);
    SLIP_ADD_TEST("/logic", starts_with_what_was_kept);
    SLIP_ADD_TEST("/logic", passes_a_shunned_goal_by);
    SLIP_ADD_TEST("/logic", threads_do_not_change_the_plans);
    return g_test_run();
}
