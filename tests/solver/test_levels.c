/* The solver wins levels of every kind, within a budget of steps. */
#include "generated.h"
#include "puzzles.h"
#include "steps.h"

#include "solver/solver.h"

/* Several times what any of them takes, and a few seconds of an optimised build. */
#define BUDGET 4000000
#define SEEDS_PER_GENERATOR 4

static SlipStatus assert_solves(SlipLevel *level)
{
    g_autoptr(SlipSolution) solution = slip_solve(level, &(SlipSolveOptions){.steps = BUDGET});
    g_autofree char *description = slip_solution_describe(solution);
    g_test_message("%" G_GUINT64_FORMAT " steps. %s", solution->progress.steps, description);
    g_assert_true(solution->won);

    SlipReplayReport report = slip_replay_verify(solution->replay, level);
    g_assert_cmpint(report.outcome, ==, SLIP_OUTCOME_WON);
    g_assert_false(report.diverged);
    return solution->status;
}

static void test_puzzle(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(SlipLevel) level = scene_level(puzzle->scene);
    SlipStatus status = assert_solves(level);
    g_assert_cmpint(status.lives, ==, 3);
    if (!puzzle->hurts)
        g_assert_cmpint(status.hit_points, ==, status.max_hit_points);
}

static void test_generator(const void *data)
{
    const Generator *generator = data;

    /* An odd stride gives the flights all four directions, with and without barriers. */
    for (guint32 i = 0; i < SEEDS_PER_GENERATOR; i++) {
        g_autoptr(SlipLevel) level = generator->make(3 * i);
        assert_solves(level);
    }
}

/* Between them these take most of the steps. The benchmark has them all, with many seeds. */
static const char *const PLATFORM_STEPS[] = {
    "key+ladder",      "lift+pool",      "gems+spring",     "plate+weak-wall",     "dash+warp-pair",
    "airlock+bricks",  "air-jump+traps", "wall-jump+hatch", "power-up+crate-step", "timed-door+ice",
    "bell+key-bearer", "armoured-boss",  "shielded-boss",
};
static const char *const DUNGEON_STEPS[] = {"key+crate", "warp+boss", "three-crates+weak-wall"};

static void test_platform_steps(const void *steps)
{
    g_autoptr(SlipLevel) level = make_platform_level(steps, 0);
    assert_solves(level);
}

static void test_dungeon_steps(const void *steps)
{
    g_autoptr(SlipLevel) level = make_dungeon_level(steps, 0);
    assert_solves(level);
}

/* On the way to the lever, its boss follows the player and is left off the battlefield. */
static void test_finds_a_boss_that_has_strayed(void)
{
    g_autoptr(SlipLevel) level = make_dungeon_level("boss+lever", 5161);
    assert_solves(level);
}

static void add_steps(const char *prefix, const char *const *all, size_t count, GTestDataFunc test)
{
    for (size_t i = 0; i < count; i++) {
        g_autofree char *path = g_strconcat(prefix, all[i], NULL);
        g_test_add_data_func(path, all[i], test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Puzzle *puzzle = PUZZLES; puzzle->name; puzzle++) {
        g_autofree char *path = g_strconcat("/puzzles/", puzzle->name, NULL);
        g_test_add_data_func(path, puzzle, test_puzzle);
    }
    for (const Generator *generator = GENERATORS; generator->name; generator++) {
        g_autofree char *path = g_strconcat("/generated/", generator->name, NULL);
        g_test_add_data_func(path, generator, test_generator);
    }
    add_steps("/steps/platformer-", PLATFORM_STEPS, G_N_ELEMENTS(PLATFORM_STEPS),
              test_platform_steps);
    add_steps("/steps/top-down-", DUNGEON_STEPS, G_N_ELEMENTS(DUNGEON_STEPS), test_dungeon_steps);
    SLIP_ADD_TEST("/steps", finds_a_boss_that_has_strayed);
    return g_test_run();
}
