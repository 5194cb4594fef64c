/* The example game and the templates are sound, and can be won.
 *
 * After a change to a level or the rules, `slipway-cli solve data/example --store` mends the
 * proofs. */
#include "sim/scene.h"

#include "publish/proof.h"
#include "solver/solver.h"

#define EXAMPLE "data/example"
#define LEVEL_COUNT 7

/* A few seconds of an optimised build. */
#define BUDGET 4000000

static char *cli_output(const char *command, const char *path)
{
    g_autofree char *program = slip_test_build_path("runtime/cli/slipway-cli");
    g_autoptr(SlipRun) run = slip_test_run(program, command, path, NULL);
    if (run->status != 0)
        g_error("%s failed:\n%s%s", command, run->out, run->err);
    return g_steal_pointer(&run->out);
}

static void assert_has_no_problems(const char *path)
{
    g_autofree char *output = cli_output("check", path);
    g_assert_cmpstr(output, ==, "No problems found.\n");
}

/* No level forces a wound, and no run that the search tries overflows a pool. */
static void assert_can_be_won_unharmed(SlipLevel *level)
{
    g_autoptr(SlipSolution) solution = slip_solve(level, &(SlipSolveOptions){.steps = BUDGET});
    g_assert_true(solution->won);
    g_assert_cmpint(solution->status.lives, ==, 3);
    g_assert_cmpint(solution->status.hit_points, ==, solution->status.max_hit_points);
    for (guint i = 0; i < solution->pools->len; i++) {
        const SlipPoolInfo *pool = &g_array_index(solution->pools, SlipPoolInfo, i);
        if (pool->overflows > 0)
            g_error("The pool %s of %s overflowed", pool->type, pool->owner);
    }
}

static void test_has_no_problems(void)
{
    g_autofree char *path = slip_test_source_path(EXAMPLE);
    assert_has_no_problems(path);
}

static void test_every_level_is_proven(void)
{
    g_autofree char *path = slip_test_source_path(EXAMPLE);
    g_autofree char *output = cli_output("verify", path);
    g_auto(GStrv) parts = g_strsplit(output, "Proven by a run", -1);
    g_assert_cmpuint(g_strv_length(parts) - 1, ==, LEVEL_COUNT);
}

static void test_every_level_can_be_won_unharmed(void)
{
    for (size_t i = 0; i < LEVEL_COUNT; i++) {
        g_autoptr(SlipLevel) level = open_level(EXAMPLE, i);
        assert_can_be_won_unharmed(level);
    }
}

/* The types that spawn during a level's proof, with a space on either side of each. */
static char *list_what_appears(size_t index)
{
    g_autoptr(SlipLevel) level = open_level(EXAMPLE, index);
    g_autoptr(SlipReplay) proof = slip_proof_load(level, NULL);
    g_autoptr(SlipWorld) world = slip_replay_start(proof, level);
    GString *types = g_string_new(" ");
    do {
        size_t count = 0;
        const SlipEvent *events = slip_world_events(world, &count);
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind == SLIP_EVENT_SPAWN)
                g_string_append_printf(types, "%s ", events[i].type);
        }
    } while (slip_replay_play(proof, world));
    return g_string_free(types, FALSE);
}

static void test_each_level_shows_what_the_manual_says(void)
{
    const char *const shown[LEVEL_COUNT][7] = {
        {" chunk ", " drill ", " coin "},
        {" boat ", " drill ", " spinner "},
        {" chunk ", " mushroom ", " storm-cloud ", " bomb "},
        {" ship ", " scout ", " lancer ", " brute ", " warden ", " missile-refill "},
        {" boat ", " chunk ", " lancer ", " admiral "},
        {" explorer ", " crate ", " rat ", " key ", " cannonball "},
        {" key ", " pike ", " crab ", " feather ", " moth ", " moth-dust "},
    };
    for (size_t i = 0; i < LEVEL_COUNT; i++) {
        g_autofree char *types = list_what_appears(i);
        for (const char *const *type = shown[i]; *type; type++)
            slip_assert_contains(types, *type);
    }
}

static void test_template_is_playable_at_once(const void *mode)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *folder = g_build_filename(scratch, "game", NULL);
    g_autofree char *program = slip_test_build_path("runtime/cli/slipway-cli");
    g_autoptr(SlipRun) run = slip_test_run(program, "new", folder, "--mode", mode, NULL);
    g_assert_cmpstr(run->err, ==, "");
    assert_has_no_problems(folder);

    g_autoptr(SlipGame) game = slip_game_open(folder, NULL);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);
    assert_can_be_won_unharmed(level);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/example", has_no_problems);
    SLIP_ADD_TEST("/example", every_level_is_proven);
    SLIP_ADD_TEST("/example", every_level_can_be_won_unharmed);
    SLIP_ADD_TEST("/example", each_level_shows_what_the_manual_says);
    g_test_add_data_func("/templates/platformer", "platformer", test_template_is_playable_at_once);
    g_test_add_data_func("/templates/shooter", "shooter", test_template_is_playable_at_once);
    return g_test_run();
}
