/* The solver wins levels of every kind, within a budget of steps. */
#include "generated.h"
#include "puzzles.h"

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
    return g_test_run();
}
