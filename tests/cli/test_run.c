/* slipway-cli run. */
#include "command.h"

#include <slipway/slipway.h>

#define REPLAY_STEPS 150

static char *hash_of(const char *folder, const char *arguments)
{
    g_autoptr(cJSON) state = cli_json(folder, arguments);
    return g_strdup(text_of(state, "hash"));
}

static void test_the_same_run_prints_the_same_bytes(void)
{
    g_autoptr(SlipScratch) cases = copy_cases();
    g_autofree char *first = cli_output(cases, "run wave --seed 7 --events --json");
    g_autofree char *second = cli_output(cases, "run wave --seed 7 --events --json");
    g_autofree char *other = cli_output(cases, "run wave --seed 8 --events --json");
    g_assert_cmpstr(first, ==, second);
    g_assert_cmpstr(first, !=, other);
}

static void test_a_run_lasts_ten_seconds_with_a_player(void)
{
    g_autoptr(SlipScratch) cases = copy_cases();
    g_autoptr(cJSON) state = cli_json(cases, "run boats");
    g_autoptr(GPtrArray) players = items_of_type(state, "entities", "player");

    g_assert_cmpfloat(number_of(state, "tick"), ==, 600);
    g_assert_cmpstr(text_of(state, "outcome"), ==, "playing");
    g_assert_true(g_regex_match_simple("^[0-9a-f]{16}$", text_of(state, "hash"), 0, 0));
    g_assert_cmpuint(players->len, ==, 1);
    g_assert_null(cJSON_GetObjectItem(state, "events"));
}

static void test_each_entity_has_its_state(void)
{
    g_autoptr(SlipScratch) folder = slip_scratch_new();
    g_free(slip_scratch_write(
        folder, "a.tmx",
        "<map orientation='orthogonal' width='30' height='20' tilewidth='16' tileheight='16'>"
        "<objectgroup id='1'><object id='1' type='iron-crab' x='80' y='80'/>"
        "<object id='2' type='coin' x='160' y='80'/></objectgroup></map>"));
    g_autoptr(cJSON) state = cli_json(folder, "run a.tmx --view 0,0 --seconds 0.1");
    g_autoptr(GPtrArray) crabs = items_of_type(state, "entities", "iron-crab");
    g_autoptr(GPtrArray) coins = items_of_type(state, "entities", "coin");

    g_assert_cmpstr(text_of(crabs->pdata[0], "state"), ==, "calm");
    g_assert_true(cJSON_IsNull(cJSON_GetObjectItem(coins->pdata[0], "state")));
}

static void test_a_pinned_view_slides_and_has_no_player(void)
{
    g_autoptr(SlipScratch) cases = copy_cases();
    g_autoptr(cJSON) state =
        cli_json(cases, "run boats --view 30,7.5 --view-speed -2.5 --seconds 4");
    g_autoptr(GPtrArray) players = items_of_type(state, "entities", "player");

    g_assert_cmpfloat_with_epsilon(number_of(cJSON_GetObjectItem(state, "view"), "x"), 20, 1e-9);
    g_assert_cmpuint(players->len, ==, 0);
}

static void test_without_json_the_state_is_a_table(void)
{
    g_autoptr(SlipScratch) cases = copy_cases();
    g_autofree char *text = cli_output(cases, "run boats --view 30,7.5 --events");
    slip_assert_contains(text, "After tick 600: playing");
    g_assert_true(g_regex_match_simple("boat +47 +23 +12 +4 +layout Drills", text, 0, 0));
    g_assert_true(g_regex_match_simple("0 +drill +spawn", text, 0, 0));
}

static void test_every_level_of_a_pack_runs_as_in_its_folder(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *example = slip_test_source_path("data/example");
    g_free(slip_scratch_copy(scratch, "example", example));
    g_free(cli_output(scratch, "pack example example.slippack"));

    g_autofree char *path = g_build_filename(scratch, "example.slippack", NULL);
    SlipGame *game = slip_game_open(path, NULL);
    size_t count = slip_game_level_count(game);
    slip_game_free(game);
    g_assert_cmpuint(count, >, 1);

    for (size_t level = 1; level <= count; level++) {
        g_autofree char *folder_run = g_strdup_printf("run example --level %zu --json", level);
        g_autofree char *pack_run =
            g_strdup_printf("run example.slippack --level %zu --json", level);
        g_autofree char *expected = cli_output(scratch, folder_run);
        g_autofree char *output = cli_output(scratch, pack_run);
        g_assert_cmpstr(output, ==, expected);
    }
}

/* Saves a run to the right as run.slipreplay, and returns its last hash. */
static char *record_replay(const SlipScratch *cases)
{
    g_autofree char *folder = g_build_filename(cases, "boats", NULL);
    g_autofree char *path = g_build_filename(cases, "run.slipreplay", NULL);
    SlipGame *game = slip_game_open(folder, NULL);
    SlipLevel *level = slip_game_load_level(game, 0, NULL);
    SlipWorld *world = slip_world_new(level, &(SlipWorldOptions){.seed = 3});
    SlipReplay *replay = slip_replay_new(world);
    for (int step = 0; step < REPLAY_STEPS; step++)
        slip_replay_record(replay, world, SLIP_INPUT_RIGHT);
    g_assert_true(slip_replay_save(replay, path, NULL));

    char *hash = g_strdup_printf("%016" G_GINT64_MODIFIER "x", (guint64)slip_world_hash(world));
    slip_replay_free(replay);
    slip_world_free(world);
    slip_level_unref(level);
    slip_game_free(game);
    return hash;
}

static void test_a_replay_ends_where_it_was_recorded_to(void)
{
    g_autoptr(SlipScratch) cases = copy_cases();
    g_autofree char *recorded = record_replay(cases);
    g_autofree char *played = hash_of(cases, "run boats --replay run.slipreplay");
    g_assert_cmpstr(played, ==, recorded);
}

static void test_a_replay_that_diverges_fails_and_names_the_tick(void)
{
    g_autoptr(SlipScratch) cases = copy_cases();
    g_free(record_replay(cases));
    edit_file(cases, "boats/level.tmx", "-1.5", "-2");

    g_autoptr(SlipRun) run = run_cli(cases, "run boats --replay run.slipreplay");
    g_assert_cmpint(run->status, ==, 1);
    slip_assert_contains(run->err, "run.slipreplay: error: ");
    slip_assert_contains(run->err, "tick");
}

static void test_an_error_stops_a_run_and_a_warning_does_not(void)
{
    g_autoptr(SlipScratch) cases = copy_cases();
    edit_file(cases, "boats/level.tmx", "PlayerStart", "Signpost");
    g_free(cli_output(cases, "run boats"));

    edit_file(cases, "boats/layouts.xml", "drill", "dril");
    g_autoptr(SlipRun) run = run_cli(cases, "run boats --json");
    g_assert_cmpint(run->status, ==, 1);
    g_assert_cmpstr(run->out, ==, "");
    g_assert_true(g_str_has_prefix(run->err, "boats/layouts.xml:5: error: "));
}

void add_run_tests(void)
{
    SLIP_ADD_TEST("/run", the_same_run_prints_the_same_bytes);
    SLIP_ADD_TEST("/run", a_run_lasts_ten_seconds_with_a_player);
    SLIP_ADD_TEST("/run", each_entity_has_its_state);
    SLIP_ADD_TEST("/run", a_pinned_view_slides_and_has_no_player);
    SLIP_ADD_TEST("/run", without_json_the_state_is_a_table);
    SLIP_ADD_TEST("/run", every_level_of_a_pack_runs_as_in_its_folder);
    SLIP_ADD_TEST("/run", a_replay_ends_where_it_was_recorded_to);
    SLIP_ADD_TEST("/run", a_replay_that_diverges_fails_and_names_the_tick);
    SLIP_ADD_TEST("/run", an_error_stops_a_run_and_a_warning_does_not);
}
