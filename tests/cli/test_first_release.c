/* Best times and proofs outlast every release. The samples were written by the first one: its
 * example game as a pack, without sound, the progress from playing its proofs, one more pack, and
 * the replay of a project that uses names which Slipway has taken since. Never write them again. */
#include "command.h"

#include "player/progress.h"
#include "publish/proof.h"

#define LEVEL_COUNT 5

static const struct {
    const char *name;
    PlayerBest best;       /* of its proof */
    const char *corrected; /* the correction that changes how its proof ends, or NULL */
} LEVELS[LEVEL_COUNT] = {
    {"workshop", {479, 160}, NULL},
    {"harbour", {934, 350}, NULL},
    {"dockyard", {1482, 630}, "a jump keeps the speed of a rising lift"},
    {"skerries", {2019, 5050}, NULL},
    {"night-crossing", {2539, 6920}, "a jump keeps the speed of a rising lift"},
};

/* It holds the pack as old.slippack, and the project that is unpacked from it. */
static SlipScratch *lay_out_samples(void)
{
    SlipScratch *scratch = slip_scratch_new();
    g_autofree char *pack = slip_test_source_path("tests/cli/samples/example-1.slippack");
    g_free(slip_scratch_copy(scratch, "old.slippack", pack));
    g_free(cli_output(scratch, "unpack old.slippack project"));
    return scratch;
}

static SlipGame *open_game(const SlipScratch *scratch, const char *name)
{
    g_autofree char *path = g_build_filename(scratch, name, NULL);
    g_autoptr(GError) error = NULL;
    SlipGame *game = slip_game_open(path, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(slip_game_level_count(game), ==, LEVEL_COUNT);
    return game;
}

static void assert_best_times_stand(const SlipScratch *scratch, const char *name)
{
    g_autoptr(SlipGame) game = open_game(scratch, name);
    g_autoptr(PlayerProgress) progress = player_progress_new(game);
    g_assert_true(player_progress_load(progress, NULL));
    for (size_t i = 0; i < LEVEL_COUNT; i++) {
        g_autoptr(SlipLevel) level = slip_game_load_level(game, i, NULL);
        PlayerBest best = {0};
        if (!player_progress_best(progress, i, slip_level_hash(level), &best))
            g_error("%s of %s has another hash, so its best time is lost. See level_hash.c.",
                    LEVELS[i].name, name);
        g_assert_cmpint(best.ticks, ==, LEVELS[i].best.ticks);
        g_assert_cmpint(best.score, ==, LEVELS[i].best.score);
    }
}

static void test_best_times_stand_in_the_pack_its_project_and_a_new_pack(void)
{
    g_autofree char *sample = slip_test_source_path("tests/cli/samples/example-progress-1.json");
    g_free(
        slip_scratch_copy(g_get_user_data_dir(), "slipway/progress/63ad951398f1ccce.json", sample));

    g_autoptr(SlipScratch) scratch = lay_out_samples();
    g_free(cli_output(scratch, "pack project new.slippack"));
    assert_best_times_stand(scratch, "old.slippack");
    assert_best_times_stand(scratch, "project");
    assert_best_times_stand(scratch, "new.slippack");
}

static bool ends_as_it_did(const SlipReplay *run, SlipLevel *level, PlayerBest best)
{
    g_autoptr(SlipWorld) world = slip_replay_start(run, level);
    while (slip_world_outcome(world) == SLIP_OUTCOME_PLAYING && slip_replay_play(run, world))
        continue;
    return slip_world_outcome(world) == SLIP_OUTCOME_WON &&
           (int)slip_world_tick(world) == best.ticks &&
           slip_world_status(world).score == best.score;
}

static void test_proofs_win_on_the_same_tick_with_the_same_score(void)
{
    g_autoptr(SlipScratch) scratch = lay_out_samples();
    g_autoptr(SlipGame) game = open_game(scratch, "old.slippack");
    for (size_t i = 0; i < LEVEL_COUNT; i++) {
        g_autoptr(SlipLevel) level = slip_game_load_level(game, i, NULL);
        g_autoptr(SlipReplay) run = slip_proof_load(level, NULL);
        bool is_corrected = LEVELS[i].corrected != NULL;
        if (ends_as_it_did(run, level, LEVELS[i].best) == is_corrected)
            g_error("The proof of %s ends %s in the first release. Set `corrected` if, and only "
                    "if, a correction is meant to change it.",
                    LEVELS[i].name, is_corrected ? "as" : "otherwise than");
        if (is_corrected)
            continue;

        g_auto(SlipProof) proof = slip_proof_check(level);
        g_assert_true(proof.state == SLIP_PROOF_PROVEN && !proof.level_changed);
    }
}

static void test_a_replay_of_it_runs_with_no_complaint(void)
{
    g_autoptr(SlipScratch) scratch = lay_out_samples();
    g_autoptr(SlipRun) run =
        run_cli(scratch, "run old.slippack --replay project/levels/workshop.tmx.slipreplay");
    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
}

/* Its proof runs through a solid object, which the first release ignored. */
static void test_a_proof_that_a_correction_breaks_is_reported_and_mended(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *pack = slip_test_source_path("tests/cli/samples/crate-1.slippack");
    g_free(slip_scratch_copy(scratch, "old.slippack", pack));
    assert_ends_with(scratch, "verify old.slippack", 1, "recorded under other rules");

    g_free(cli_output(scratch, "unpack old.slippack project"));
    assert_ends_with(scratch, "verify project", 1, "solve --store");
    g_free(cli_output(scratch, "solve project --store"));
    assert_ends_with(scratch, "verify project", 0, "Proven");
}

/* The figures are those that the first release prints. */
static void test_a_project_with_names_that_came_later_plays_as_it_did(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *sample = slip_test_source_path("tests/cli/samples/own-names-1");
    g_autofree char *pack = g_strdup_printf("pack '%s' new.slippack", sample);
    g_free(cli_output(scratch, pack));
    g_free(cli_output(scratch, "unpack new.slippack unpacked"));

    const char *const names[] = {sample, "new.slippack", "unpacked"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_canonicalize_filename(names[i], scratch);
        g_autoptr(SlipGame) game = slip_game_open(path, NULL);
        g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);
        g_assert_cmphex(slip_level_hash(level), ==, 0x5e15b8b874780856);

        g_autofree char *run =
            g_strdup_printf("run '%s' --replay '%s/level.tmx.slipreplay'", path, sample);
        g_autoptr(cJSON) state = cli_json(scratch, run);
        g_assert_cmpstr(text_of(state, "outcome"), ==, "won");
        g_assert_cmpfloat(number_of(state, "score"), ==, 107);
        g_assert_cmpint(cJSON_GetArraySize(cJSON_GetObjectItem(state, "entities")), ==, 9);
        g_assert_cmpint(cJSON_GetArraySize(cJSON_GetObjectItem(state, "pools")), ==, 28);
    }
}

void add_first_release_tests(void)
{
    SLIP_ADD_TEST("/first-release", best_times_stand_in_the_pack_its_project_and_a_new_pack);
    SLIP_ADD_TEST("/first-release", proofs_win_on_the_same_tick_with_the_same_score);
    SLIP_ADD_TEST("/first-release", a_replay_of_it_runs_with_no_complaint);
    SLIP_ADD_TEST("/first-release", a_project_with_names_that_came_later_plays_as_it_did);
    SLIP_ADD_TEST("/first-release", a_proof_that_a_correction_breaks_is_reported_and_mended);
}
