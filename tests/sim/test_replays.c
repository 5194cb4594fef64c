#include "showcase.h"

#define WINNABLE PLAYER_AT(5) "Goal 20,0 1x20"

static SlipReplay *record_wandering(SlipWorld *world, uint32_t ticks)
{
    SlipReplay *replay = slip_replay_new(world);
    for (uint32_t tick = 0; tick < ticks; tick++)
        slip_replay_record(replay, world, wandering_input(1, tick));
    return replay;
}

static SlipReplay *parse(const char *text, GError **error)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    g_autoptr(GBytes) bytes = g_bytes_new(json, strlen(json));
    return slip_replay_parse(bytes, "/run.slipreplay", error);
}

static void test_a_saved_run_plays_the_same(const void *mode)
{
    Scene scene = showcase(mode, NULL);
    scene.options = (SlipWorldOptions){
        .seed = G_MAXUINT64 - 1,
        .has_start = true,
        .start = {10.0 / 3, 0.1 + 20.2},
        .start_tick = 77,
        .invincible = true,
    };
    g_autoptr(SlipWorld) world = scene_world(scene);
    g_autoptr(SlipReplay) recorded = record_wandering(world, 1001);
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *path = g_build_filename(scratch, "run.slipreplay", NULL);
    g_assert_true(slip_replay_save(recorded, path, NULL));

    g_autoptr(SlipReplay) loaded = slip_replay_load(path, NULL);
    g_autoptr(SlipWorld) again = slip_replay_start(loaded, slip_world_level(world));
    while (slip_replay_play(loaded, again))
        g_assert_true(slip_replay_matches(loaded, again));
    g_assert_cmpuint(slip_world_hash(again), ==, slip_world_hash(world));
    g_assert_cmpuint(slip_replay_length(loaded), ==, 1001);

    SlipReplayReport report = slip_replay_verify(loaded, slip_world_level(world));
    g_assert_null(slip_replay_explain(&report));
}

static void test_recording_after_a_rewind_forgets_what_came_later(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = FLOOR, .objects = PLAYER_AT(50)});
    g_autoptr(SlipReplay) replay = record_wandering(world, 45);
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    for (int tick = 0; tick < 100; tick++)
        slip_replay_record(replay, world, SLIP_INPUT_RIGHT);
    g_autoptr(SlipReplay) longer = slip_replay_copy(replay);
    slip_world_restore(world, snapshot);
    for (int tick = 0; tick < 50; tick++)
        slip_replay_record(replay, world, SLIP_INPUT_LEFT);

    g_assert_true(slip_replay_length(replay) == 95 && slip_replay_length(longer) == 145);
    g_assert_true(slip_replay_input(replay, 45) == SLIP_INPUT_LEFT &&
                  !slip_replay_input(replay, 95));
    g_assert_false(slip_replay_verify(replay, slip_world_level(world)).diverged);
    g_assert_false(slip_replay_verify(longer, slip_world_level(world)).diverged);
}

static void test_on_a_changed_level_it_names_where_it_diverges(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = FLOOR, .objects = WINNABLE});
    g_autoptr(SlipReplay) replay = slip_replay_new(world);
    while (slip_world_outcome(world) == SLIP_OUTCOME_PLAYING)
        slip_replay_record(replay, world, SLIP_INPUT_RIGHT);

    g_autoptr(SlipLevel) walled =
        scene_level((Scene){.tiles = FLOOR "# 15,19", .objects = WINNABLE});
    SlipReplayReport report = slip_replay_verify(replay, walled);
    g_autofree char *explanation = slip_replay_explain(&report);
    g_assert_cmpstr(explanation, ==,
                    "The replay was made on another version of the level. The run diverges from "
                    "the recording by tick 90. It no longer wins.");
}

/* On a level where running right wins on tick 113. The hashes are of no use. */
static SlipReplayReport judge_older(const char *members)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){.tiles = FLOOR, .objects = WINNABLE});
    g_autofree char *text =
        g_strdup_printf("{'rules': 1, 'hashes': ['1', '2'], 'finalHash': '3', %s}", members);
    g_autoptr(SlipReplay) replay = parse(text, NULL);
    return slip_replay_verify(replay, level);
}

static void test_other_rules_are_judged_by_outcome_and_last_tick(void)
{
    static const struct {
        const char *members, *complaint;
    } cases[] = {
        {"'outcome': 'won', 'inputs': [[113, 'right']]", NULL},
        {"'outcome': 'playing', 'inputs': [[112, 'right']]", NULL},
        {"'outcome': 'won', 'ticksAfterOutcome': 7, 'inputs': [[120, 'right']]", NULL},
        {"'outcome': 'won', 'inputs': [[120, 'right']]",
         "on another tick: the two differ at tick 113"},
        {"'outcome': 'won', 'inputs': [[112, 'right']]", "no longer wins"},
        {"'outcome': 'lost', 'inputs': [[113, 'right']]", "by tick 113"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SlipReplayReport report = judge_older(cases[i].members);
        g_autofree char *explanation = slip_replay_explain(&report);
        g_assert_true(report.other_rules);
        g_assert_cmpint(report.diverged, ==, cases[i].complaint != NULL);
        if (!cases[i].complaint) {
            g_assert_null(explanation);
            continue;
        }
        slip_assert_contains(explanation, "other rules");
        slip_assert_contains(explanation, cases[i].complaint);
    }
}

static void test_a_recording_that_outlasts_its_win_keeps_the_tick_of_it(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = FLOOR, .objects = WINNABLE});
    g_autoptr(SlipReplay) replay = slip_replay_new(world);
    for (int tick = 0; tick < 120; tick++)
        slip_replay_record(replay, world, SLIP_INPUT_RIGHT);
    g_autoptr(GBytes) bytes = slip_replay_print(replay);
    g_autofree char *text = slip_test_text(bytes);
    slip_assert_contains(text, "\"ticksAfterOutcome\": 7,");
}

static void test_a_bad_file_is_refused_with_its_line(void)
{
    static const char *const cases[][2] = {
        {"{'inputs': [],\n'version': 2}", "newer Slipway"},
        {"\n{'seed': 1}", "not a replay"},
        {"{'inputs': [\n[1, 'jupm']]}", "jump"},
        {"{'inputs': [\n[0]]}", "number of ticks"},
        {"{'inputs': [\n'right']}", "number of ticks"},
        {"{'inputs': [[5000000],\n[5000000]]}", "limit of 24 hours"},
        {"{'inputs': [],\n'seed': -1}", "not a seed"},
        {"{'inputs': [], 'hashes': [\n'xyz']}", "not a hash"},
        {"{'inputs': [],\n'hashInterval': 0}", "hashInterval"},
        {"{'inputs': [], 'options': {\n'viewX': 1e300}}", "viewX"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[i][0], &error));
        slip_assert_contains(error->message, "/run.slipreplay:2: ");
        slip_assert_contains(error->message, cases[i][1]);
    }
}

void add_replay_tests(void)
{
    ADD_TEST_IN_BOTH_MODES("/replays", a_saved_run_plays_the_same);
    ADD_TEST_WITH_LOGIC("/replays", a_saved_run_plays_the_same);
    SLIP_ADD_TEST("/replays", recording_after_a_rewind_forgets_what_came_later);
    SLIP_ADD_TEST("/replays", on_a_changed_level_it_names_where_it_diverges);
    SLIP_ADD_TEST("/replays", other_rules_are_judged_by_outcome_and_last_tick);
    SLIP_ADD_TEST("/replays", a_recording_that_outlasts_its_win_keeps_the_tick_of_it);
    SLIP_ADD_TEST("/replays", a_bad_file_is_refused_with_its_line);
}
