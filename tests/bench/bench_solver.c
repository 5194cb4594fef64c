/* The solver: how fast it simulates, how it scales, and how long each level takes it. */
#include "measure.h"

#include "solver/generated.h"
#include "solver/pictures.h"
#include "solver/puzzles.h"
#include "solver/solver.h"
#include "solver/steps.h"

#include <math.h>

#define ROUNDS 5
#define SPEED_STEPS 2000000
#define SEEDS_PER_GENERATOR 25
#define SEEDS_PER_STEP 5
#define PAIRS 200

#define SIMPLE_TARGET_SECONDS 15
#define EXAMPLE_TARGET_SECONDS 30
#define STEPS_TARGET_SECONDS 30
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

/* Takes the levels' times. One that was not won is infinite, and so is the slowest. */
static void report_times(const char *what, GArray *seconds)
{
    g_autofree char *median = g_strdup_printf("%u %s, median", seconds->len, what);
    double *all = (double *)(void *)seconds->data;
    slip_report(median, slip_median(all, (int)seconds->len), "s");
    slip_report_at_most("The slowest of those", all[seconds->len - 1], STEPS_TARGET_SECONDS, "s");
    g_array_unref(seconds);
}

/* Takes the level, which may be NULL. */
static void add_time(GArray *seconds, SlipLevel *level, const char *name, guint32 seed)
{
    if (!level)
        return;
    double time = time_to_solve(level, 0);
    if (time > STEPS_TARGET_SECONDS)
        g_print("Missed: %s, seed %u\n", name, seed);
    g_array_append_val(seconds, time);
    slip_level_unref(level);
}

/* SLIP_FIRST_SEED gives other levels. */
static void report_steps(const char *title, GStrv names, SlipLevel *(*make)(const char *, guint32))
{
    const char *setting = g_getenv("SLIP_FIRST_SEED");
    guint32 first = setting ? (guint32)g_ascii_strtoull(setting, NULL, 10) : 0;
    slip_report_heading(title);
    GArray *singles = g_array_new(FALSE, FALSE, sizeof(double));
    for (char **name = names; *name; name++) {
        for (guint32 seed = first; seed < first + SEEDS_PER_STEP; seed++)
            add_time(singles, make(*name, seed), *name, seed);
    }
    report_times("levels of one step", singles);

    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GRand) chance = g_rand_new_with_seed(first);
    int count = (int)g_strv_length(names);
    for (guint32 seed = first; pairs->len < PAIRS; seed++) {
        const char *outer = names[g_rand_int_range(chance, 0, count)];
        g_autofree char *steps =
            g_strconcat(outer, "+", names[g_rand_int_range(chance, 0, count)], NULL);
        add_time(pairs, make(steps, seed), steps, seed);
    }
    report_times("levels of two steps", pairs);
    g_strfreev(names);
}

static void report_pictures(void)
{
    static const Picture *const lists[] = {PLATFORM_PICTURES, FIGHT_PICTURES, OVERHEAD_PICTURES};
    slip_report_heading("Solver: drawn levels with logic, on two threads");
    GArray *seconds = g_array_new(FALSE, FALSE, sizeof(double));
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (const Picture *picture = lists[i]; picture->name; picture++)
            add_time(seconds, make_picture_level(picture), picture->name, 0);
    }
    report_times("levels", seconds);
}

int main(void)
{
    report_speed();
    report_example();
    report_puzzles();
    report_generated();
    report_steps("Solver: generated platformers with logic, on two threads", list_platform_steps(),
                 make_platform_level);
    report_steps("Solver: generated top-down levels, on two threads", list_dungeon_steps(),
                 make_dungeon_level);
    report_pictures();
    return 0;
}
