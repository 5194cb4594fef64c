/* The solver: how fast it simulates, how it scales, and how long each level takes it. */
#include "measure.h"

#include "solver/generated.h"
#include "solver/puzzles.h"
#include "solver/solver.h"

#include <math.h>

#define ROUNDS 5
#define SPEED_STEPS 2000000
#define SEEDS_PER_GENERATOR 25

#define SIMPLE_TARGET_SECONDS 15
#define EXAMPLE_TARGET_SECONDS 30
#define TWO_THREAD_TARGET 1.7

/* Boats with riders, and a goal that is out of reach, so that it searches for as long as asked. */
static SlipLevel *make_endless_level(void)
{
    Scene scene = find_puzzle("manned-boats")->scene;
    g_autofree char *tiles = g_strconcat(scene.tiles, "; # 112,0 2x20", NULL);
    scene.tiles = tiles;
    return scene_level(scene);
}

static double measure_speed(SlipLevel *level, guint threads)
{
    SlipSolveOptions options = {.steps = SPEED_STEPS, .threads = threads};
    g_autoptr(SlipSolution) solution = slip_solve(level, &options);
    g_assert_false(solution->won);
    return (double)solution->progress.steps / solution->progress.seconds / 1e6;
}

static void report_speed(void)
{
    g_autoptr(SlipLevel) level = make_endless_level();
    double one[ROUNDS];
    double two[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        one[i] = measure_speed(level, 1);
        two[i] = measure_speed(level, 2);
    }
    double on_one = slip_median(one, ROUNDS);
    double on_two = slip_median(two, ROUNDS);
    slip_report_heading("Solver: searching a row of manned boats");
    slip_report("One thread", on_one, "million ticks/s");
    slip_report("Two threads", on_two, "million ticks/s");
    slip_report_at_least("Two threads against one", on_two / on_one, TWO_THREAD_TARGET, "times");
}

/* Infinite when it finds no win. */
static double time_to_solve(SlipLevel *level, uint64_t seed)
{
    SlipSolveOptions options = {.seconds = SLIP_SOLVE_DEFAULT_SECONDS, .threads = 2, .seed = seed};
    double start = slip_measure_now();
    g_autoptr(SlipSolution) solution = slip_solve(level, &options);
    return solution->won ? (slip_measure_now() - start) / 1000 : INFINITY;
}

static double slowest_of_seeds(SlipLevel *level)
{
    double slowest = 0;
    for (int seed = 0; seed < ROUNDS; seed++)
        slowest = fmax(slowest, time_to_solve(level, seed));
    return slowest;
}

static void report_example(void)
{
    g_autofree char *path = slip_test_source_path("data/example");
    g_autoptr(SlipGame) game = slip_game_open(path, NULL);
    slip_report_heading("Solver: the example game on two threads, slowest of five searches");
    for (size_t i = 0; i < slip_game_level_count(game); i++) {
        g_autoptr(SlipLevel) level = slip_game_load_level(game, i, NULL);
        slip_report_at_most(slip_game_level_name(game, i), slowest_of_seeds(level),
                            EXAMPLE_TARGET_SECONDS, "s");
    }
}

static void report_puzzles(void)
{
    slip_report_heading("Solver: small levels on two threads, slowest of five searches");
    for (const Puzzle *puzzle = PUZZLES; puzzle->name; puzzle++) {
        g_autoptr(SlipLevel) level = scene_level(puzzle->scene);
        double seconds = slowest_of_seeds(level);
        if (puzzle->is_simple)
            slip_report_at_most(puzzle->name, seconds, SIMPLE_TARGET_SECONDS, "s");
        else
            slip_report(puzzle->name, seconds, "s");
    }
}

static void report_generated(void)
{
    slip_report_heading("Solver: 25 generated levels of each kind, on two threads");
    for (const Generator *generator = GENERATORS; generator->name; generator++) {
        double seconds[SEEDS_PER_GENERATOR];
        for (guint32 seed = 0; seed < SEEDS_PER_GENERATOR; seed++) {
            g_autoptr(SlipLevel) level = generator->make(seed);
            seconds[seed] = time_to_solve(level, 0);
        }
        g_autofree char *median = g_strconcat(generator->name, ", median", NULL);
        g_autofree char *slowest = g_strconcat(generator->name, ", slowest", NULL);
        slip_report(median, slip_median(seconds, SEEDS_PER_GENERATOR), "s");
        slip_report(slowest, seconds[SEEDS_PER_GENERATOR - 1], "s");
    }
}

int main(void)
{
    report_speed();
    report_example();
    report_puzzles();
    report_generated();
    return 0;
}
