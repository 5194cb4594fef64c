/* Rewinding, editing in mid-run, the play-test's clock, trails, and the reach of a jump. */

#include "core/play/play_test.h"
#include "core/play/reach.h"
#include "core/play/run_history.h"
#include "core/play/trail.h"
#include "sim/scene.h"

#define SECOND SLIP_TICKS_PER_SECOND
#define BUSY_OBJECTS                                                                               \
    PLAYER_AT(5)                                                                                   \
    "drill 14,19.5; coin 9,19; Spawner 20,12 Entity=coin Interval=0.25 Lifetime=9; drill 40,19.5"

static SlipLevel *busy_level(void)
{
    return scene_level((Scene){
        .tiles = FLOOR, .objects = BUSY_OBJECTS, .pools = "{'pools': {'coin': {'size': 3}}}"});
}

static SlipRecording *new_recording(SlipLevel *level, SlipWorldOptions options)
{
    g_autoptr(SlipReplay) script = slip_script_new(&options);
    return slip_recording_new(level, script);
}

static void hold(SlipRecording *recording, int ticks, SlipInput input)
{
    for (int i = 0; i < ticks; i++)
        g_assert_true(slip_recording_step(recording, input));
}

static guint64 hash_of(const SlipRecording *recording)
{
    return slip_world_hash(slip_recording_world(recording));
}

static double x_of(const SlipRecording *recording)
{
    return center_of(player_of(slip_recording_world(recording))).x;
}

/* Returns the hash at each tick. */
static GArray *record_wandering(SlipRecording *recording, uint32_t ticks)
{
    GArray *hashes = g_array_new(FALSE, FALSE, sizeof(guint64));
    for (uint32_t tick = 0;; tick++) {
        guint64 hash = hash_of(recording);
        g_array_append_val(hashes, hash);
        if (tick == ticks)
            return hashes;
        slip_recording_step(recording, wandering_input(3, tick));
    }
}

static void assert_seeks_match(SlipRecording *recording, const GArray *hashes)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int i = 0; i < 60; i++) {
        uint32_t tick =
            i < 2 ? i * (hashes->len - 1) : (uint32_t)g_rand_int_range(random, 0, (int)hashes->len);
        slip_recording_seek(recording, tick);
        g_assert_cmpuint(slip_recording_now(recording), ==, tick);
        g_assert_cmphex(hash_of(recording), ==, g_array_index(hashes, guint64, tick));
    }
}

static void test_seeking_equals_playing_straight_through(void)
{
    g_autoptr(SlipLevel) level = busy_level();
    g_autoptr(SlipRecording) recording =
        new_recording(level, (SlipWorldOptions){.invincible = true});
    g_autoptr(GArray) hashes = record_wandering(recording, 30 * SECOND);
    g_assert_cmpuint(pool_of(slip_recording_world(recording), "coin", "level").capacity, >, 3);
    assert_seeks_match(recording, hashes);

    g_autoptr(SlipRecording) unplayed = slip_recording_new(level, slip_recording_script(recording));
    assert_seeks_match(unplayed, hashes);
}

static void test_a_long_run_keeps_to_its_budget_and_can_still_be_sought(void)
{
    g_autoptr(SlipLevel) level = busy_level();
    g_autoptr(SlipRecording) recording =
        new_recording(level, (SlipWorldOptions){.invincible = true});
    size_t budget = 40 * slip_recording_size(recording);
    slip_recording_set_budget(recording, budget);
    g_autoptr(GArray) hashes = record_wandering(recording, 180 * SECOND);
    g_assert_cmpuint(slip_recording_size(recording), <=, budget);
    g_assert_cmpuint(slip_recording_size(recording), >, budget / 2);
    assert_seeks_match(recording, hashes);
}

static void test_thinning_leaves_no_long_gap(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.tiles = FLOOR, .objects = PLAYER_AT(5)});
    SlipRunHistory *history = slip_run_history_new(world);
    size_t budget = 100 * slip_run_history_size(history);
    uint32_t length = 300 * SECOND;
    for (uint32_t tick = 0; tick < length; tick++) {
        slip_world_step(world, 0);
        slip_run_history_offer(history, world, 20);
        slip_run_history_thin(history, budget);
    }
    for (uint32_t tick = 0; tick <= length; tick += 7) {
        uint32_t from = slip_snapshot_tick(slip_run_history_find(history, tick).snapshot);
        g_assert_cmpuint(tick - from, <=, tick > length - 10 * SECOND ? length / 200 : length / 25);
    }
    slip_run_history_free(history);
}

static void test_playing_on_after_a_rewind_replaces_what_came_later(void)
{
    g_autoptr(SlipLevel) level =
        scene_level((Scene){.tiles = "# 0,20 20x2", .objects = PLAYER_AT(5)});
    g_autoptr(SlipRecording) recording = new_recording(level, (SlipWorldOptions){0});
    hold(recording, 4 * SECOND, SLIP_INPUT_RIGHT);
    const GArray *mishaps = slip_recording_mishaps(recording);
    g_assert_cmpuint(mishaps->len, ==, 1);
    g_assert_cmpint(g_array_index(mishaps, SlipMishap, 0).kind, ==, SLIP_MISHAP_DEATH);

    slip_recording_seek(recording, SECOND);
    g_assert_cmpuint(mishaps->len, ==, 1);
    hold(recording, SECOND, SLIP_INPUT_LEFT);
    g_assert_cmpuint(mishaps->len, ==, 0);
    g_assert_cmpuint(slip_recording_end(recording), ==, 2 * SECOND);

    g_autoptr(SlipWorld) straight = slip_world_new(level, NULL);
    run_ticks(straight, SECOND, SLIP_INPUT_RIGHT);
    run_ticks(straight, SECOND, SLIP_INPUT_LEFT);
    slip_recording_seek(recording, 0);
    slip_recording_seek(recording, G_MAXUINT32);
    g_assert_cmphex(hash_of(recording), ==, slip_world_hash(straight));
}

static void test_hits_and_overflows_are_noted(void)
{
    g_autoptr(SlipLevel) level = busy_level();
    g_autoptr(SlipRecording) recording = new_recording(level, (SlipWorldOptions){0});
    hold(recording, 3 * SECOND, SLIP_INPUT_RIGHT);
    guint counts[SLIP_MISHAP_KIND_COUNT] = {0};
    const GArray *mishaps = slip_recording_mishaps(recording);
    for (guint i = 0; i < mishaps->len; i++) {
        SlipMishap mishap = g_array_index(mishaps, SlipMishap, i);
        g_assert_cmpstr(mishap.type, ==, mishap.kind == SLIP_MISHAP_OVERFLOW ? "coin" : "player");
        counts[mishap.kind]++;
    }
    g_assert_cmpuint(counts[SLIP_MISHAP_HIT], ==, 1);
    g_assert_cmpuint(counts[SLIP_MISHAP_DEATH], ==, 0);
    g_assert_cmpuint(counts[SLIP_MISHAP_OVERFLOW], >=, 2);
    g_assert_cmpuint(counts[SLIP_MISHAP_OVERFLOW], <=, 6);
}

static SlipLevel *level_with_wall(int column)
{
    g_autofree char *tiles = g_strdup_printf(FLOOR "# %d,10 1x10", column);
    return scene_level((Scene){.tiles = tiles, .objects = PLAYER_AT(5)});
}

static void test_an_edit_takes_effect_where_the_player_is_and_outlasts_a_rewind(void)
{
    g_autoptr(SlipLevel) far = level_with_wall(100);
    g_autoptr(SlipLevel) near = level_with_wall(18);
    g_autoptr(SlipRecording) recording = new_recording(far, (SlipWorldOptions){0});
    hold(recording, SECOND / 2, SLIP_INPUT_RIGHT);
    double earlier = x_of(recording);
    hold(recording, SECOND / 2, SLIP_INPUT_RIGHT);
    double x = x_of(recording);
    guint64 unedited = hash_of(recording);

    slip_recording_set_level(recording, near);
    g_assert_cmpuint(slip_recording_now(recording), ==, SECOND);
    assert_near(x_of(recording), x);
    slip_recording_set_level(recording, far);
    g_assert_cmphex(hash_of(recording), ==, unedited);

    slip_recording_set_level(recording, near);
    hold(recording, 2 * SECOND, SLIP_INPUT_RIGHT);
    g_assert_cmpfloat(x_of(recording), <, 18);
    guint64 at_the_wall = hash_of(recording);
    slip_recording_seek(recording, SECOND / 2);
    assert_near(x_of(recording), earlier);
    slip_recording_seek(recording, 3 * SECOND);
    g_assert_cmphex(hash_of(recording), ==, at_the_wall);

    slip_recording_seek(recording, SECOND / 2);
    hold(recording, 3 * SECOND, SLIP_INPUT_RIGHT);
    g_assert_cmpfloat(x_of(recording), <, 18);
}

static void test_a_drag_during_play_does_not_pile_up_levels(void)
{
    g_autoptr(SlipLevel) first = level_with_wall(100);
    g_autoptr(SlipRecording) recording = new_recording(first, (SlipWorldOptions){0});
    size_t one_snapshot = slip_recording_size(recording);
    for (int i = 1; i <= 5 * SLIP_HISTORY_MAX_VERSIONS; i++) {
        g_autoptr(SlipLevel) edited = level_with_wall(100 + i);
        hold(recording, 2, SLIP_INPUT_RIGHT);
        slip_recording_set_level(recording, edited);
    }
    g_assert_cmpuint(slip_recording_size(recording), <,
                     (SLIP_HISTORY_MAX_VERSIONS + 1) * one_snapshot);

    double x = x_of(recording);
    slip_recording_seek(recording, 40);
    g_assert_cmpfloat(x_of(recording), <, x - 4);
    slip_recording_seek(recording, G_MAXUINT32);
    assert_near(x_of(recording), x);
}

static void test_invincibility_can_begin_in_mid_run_and_counts_as_an_aid(void)
{
    g_autoptr(SlipLevel) level = busy_level();
    g_autoptr(SlipRecording) recording = new_recording(level, (SlipWorldOptions){0});
    hold(recording, 10, SLIP_INPUT_RIGHT);
    slip_recording_set_invincible(recording, true);
    hold(recording, 3 * SECOND, SLIP_INPUT_RIGHT);
    SlipStatus status = slip_world_status(slip_recording_world(recording));
    g_assert_cmpint(status.hit_points, ==, status.max_hit_points);
    g_assert_true(slip_replay_options(slip_recording_script(recording))->invincible);
}

/* Returns the clock after `seconds` of frames. */
static gint64 run_frames(SlipPlayTest *test, gint64 now, double seconds, int frames_a_second)
{
    slip_play_test_advance(test, now);
    for (int frame = 1; frame <= seconds * frames_a_second; frame++)
        slip_play_test_advance(test, now + (gint64)frame * G_USEC_PER_SEC / frames_a_second);
    return now + (gint64)(seconds * G_USEC_PER_SEC);
}

static SlipPlayTest *new_test(SlipLevel *level)
{
    g_autoptr(SlipReplay) script = slip_script_new(&(SlipWorldOptions){0});
    return slip_play_test_new(level, script);
}

static uint32_t tick_of(const SlipPlayTest *test)
{
    return slip_world_tick(slip_play_test_world(test));
}

static void test_speed_is_steady_at_any_frame_rate(void)
{
    static const int frame_rates[] = {10, 60, 144};
    g_autoptr(SlipLevel) level = level_with_wall(100);
    g_autoptr(SlipPlayTest) test = new_test(level);
    gint64 now = 0;
    for (int speed = SLIP_SLOWEST_SPEED; speed <= SLIP_FASTEST_SPEED; speed++) {
        for (size_t i = 0; i < G_N_ELEMENTS(frame_rates); i++) {
            uint32_t before = tick_of(test);
            slip_play_test_set_speed(test, speed);
            now = run_frames(test, now, 1, frame_rates[i]);
            g_assert_cmpuint(tick_of(test) - before, ==, 15U << (speed - SLIP_SLOWEST_SPEED));
        }
    }
}

static void test_pausing_stepping_and_rewinding(void)
{
    g_autoptr(SlipLevel) level = level_with_wall(100);
    g_autoptr(SlipPlayTest) test = new_test(level);
    gint64 now = run_frames(test, 0, 3, 60);
    slip_play_test_step(test);
    now = run_frames(test, now, 1, 60);
    g_assert_cmpuint(tick_of(test), ==, 3 * SECOND + 1);

    slip_play_test_set_rewinding(test, true);
    now = run_frames(test, now, 1, 60);
    g_assert_cmpuint(tick_of(test), ==, SECOND + 1);
    run_frames(test, now, 1, 60);
    g_assert_cmpuint(tick_of(test), ==, 0);
}

static void test_a_watched_run_is_taken_over_by_a_key(void)
{
    g_autoptr(SlipLevel) level = level_with_wall(100);
    g_autoptr(SlipRecording) recording = new_recording(level, (SlipWorldOptions){0});
    hold(recording, 5 * SECOND, SLIP_INPUT_RIGHT);
    g_autoptr(SlipPlayTest) test = slip_play_test_new(level, slip_recording_script(recording));
    gint64 now = run_frames(test, 0, 1, 60);
    slip_recording_seek(recording, SECOND);
    g_assert_cmphex(slip_world_hash(slip_play_test_world(test)), ==, hash_of(recording));

    slip_controls_set_key(slip_play_test_controls(test), "Left", true);
    run_frames(test, now, 1, 60);
    g_assert_false(slip_play_test_state(test)->watching);
    g_assert_cmpuint(slip_recording_end(slip_play_test_recording(test)), ==, 2 * SECOND);
    g_assert_cmpfloat(x_of(slip_play_test_recording(test)), <, 7);
}

static SlipLevel *level_with_gap(int width)
{
    g_autofree char *tiles = g_strdup_printf("# 0,20 20x2; # %d,20 40x2", 20 + width);
    return scene_level((Scene){.tiles = tiles, .objects = PLAYER_AT(5) "Goal 40,0 2x20"});
}

static void test_a_trail_shows_whether_the_same_jump_lands(void)
{
    g_autoptr(SlipLevel) narrow = level_with_gap(4);
    g_autoptr(SlipLevel) wide = level_with_gap(9);
    g_autoptr(SlipRecording) recording = new_recording(narrow, (SlipWorldOptions){0});
    while (x_of(recording) < 19.5)
        hold(recording, 1, SLIP_INPUT_RIGHT);
    hold(recording, 4 * SECOND, SLIP_INPUT_RIGHT | SLIP_INPUT_JUMP);
    const SlipReplay *script = slip_recording_script(recording);

    g_autoptr(SlipTrail) lands = slip_trail_new(narrow, script, NULL);
    g_autoptr(SlipReplay) replay = slip_script_record(script, narrow);
    g_assert_cmpint(lands->outcome, ==, SLIP_OUTCOME_WON);
    g_assert_cmpuint(lands->points->len, ==, slip_replay_length(replay) + 1);
    g_assert_cmpfloat(g_array_index(lands->points, SlipTrailPoint, 0).x, ==, 5);
    g_assert_false(slip_replay_verify(replay, narrow).diverged);

    g_autoptr(SlipTrail) falls = slip_trail_new(wide, script, NULL);
    g_assert_cmpint(falls->outcome, ==, SLIP_OUTCOME_PLAYING);
    SlipMishap death = g_array_index(slip_recording_mishaps(falls->recording), SlipMishap, 0);
    g_assert_cmpint(death.kind, ==, SLIP_MISHAP_DEATH);
    g_assert_cmpfloat(death.place.x, >, 20);

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_assert_null(slip_trail_new(wide, script, cancellable));
}

static void test_a_trail_breaks_at_a_warp(void)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5) "Trigger 9,0 1x20 OnEnter=[warp Far]; Mark@Far 90,19",
    });
    g_autoptr(SlipRecording) recording = new_recording(level, (SlipWorldOptions){0});
    hold(recording, SECOND, SLIP_INPUT_RIGHT);
    g_autoptr(SlipTrail) trail = slip_trail_new(level, slip_recording_script(recording), NULL);
    const SlipTrailPoint *points = &g_array_index(trail->points, SlipTrailPoint, 0);
    g_assert_cmpfloat(points[SECOND].x, >, 90);
    for (guint i = 1; i <= SECOND; i++)
        g_assert_cmpint(points[i].stretch != points[i - 1].stretch, ==,
                        points[i].x - points[i - 1].x > 9);
}

/* The last of them goes to the right. */
static SlipJump last_jump(const GArray *jumps, SlipJumpKind kind)
{
    guint i = jumps->len;
    while (i > 0 && g_array_index(jumps, SlipJump, i - 1).kind != kind)
        i--;
    g_assert_cmpuint(i, >, 0);
    return g_array_index(jumps, SlipJump, i - 1);
}

static void test_the_reach_of_a_jump_is_that_of_the_real_player(void)
{
    g_autoptr(SlipLevel) level = level_with_gap(30);
    g_autoptr(GArray) jumps = slip_reach_find(level, (SlipPoint){19, 15}, 0);
    g_assert_cmpfloat_with_epsilon(last_jump(jumps, SLIP_JUMP_STANDING).height, 3.5, 0.1);
    SlipJump running = last_jump(jumps, SLIP_JUMP_RUNNING);
    g_assert_cmpfloat_with_epsilon(running.distance, 6, 0.2);
    g_assert_cmpfloat_with_epsilon(g_array_index(running.path, SlipPoint, 0).x, 20.25, 0.25);
    g_assert_cmpfloat(last_jump(jumps, SLIP_JUMP_LATE).distance, >, running.distance + 0.3);

    g_autoptr(SlipLevel) tuned = scene_level((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5),
        .entities = "{'types': {'player': {'behaviour': {'kind': 'runner', 'jumpHeight': 6}}}}"});
    g_autoptr(GArray) high = slip_reach_find(tuned, (SlipPoint){50, 15}, 0);
    g_assert_cmpfloat_with_epsilon(last_jump(high, SLIP_JUMP_STANDING).height, 6, 0.1);

    g_autoptr(GArray) over_the_gap = slip_reach_find(level, (SlipPoint){35, 15}, 0);
    g_assert_cmpuint(over_the_gap->len, ==, 0);
}

static void test_the_reach_takes_in_air_jumps_and_a_dash(void)
{
    g_autoptr(SlipLevel) level = scene_level(
        (Scene){.tiles = FLOOR,
                .objects = PLAYER_AT(5),
                .entities = "{'types': {'player': {'behaviour': {'airJumps': 1, 'dash': 4}}}}"});
    g_autoptr(GArray) jumps = slip_reach_find(level, (SlipPoint){50, 15}, 0);
    g_assert_cmpfloat_with_epsilon(last_jump(jumps, SLIP_JUMP_STANDING).height, 7, 0.1);
    g_assert_cmpfloat_with_epsilon(last_jump(jumps, SLIP_JUMP_RUNNING).distance, 6 + 6 + 4 + 1, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/runs", seeking_equals_playing_straight_through);
    SLIP_ADD_TEST("/runs", a_long_run_keeps_to_its_budget_and_can_still_be_sought);
    SLIP_ADD_TEST("/runs", thinning_leaves_no_long_gap);
    SLIP_ADD_TEST("/runs", playing_on_after_a_rewind_replaces_what_came_later);
    SLIP_ADD_TEST("/runs", hits_and_overflows_are_noted);
    SLIP_ADD_TEST("/runs", an_edit_takes_effect_where_the_player_is_and_outlasts_a_rewind);
    SLIP_ADD_TEST("/runs", a_drag_during_play_does_not_pile_up_levels);
    SLIP_ADD_TEST("/runs", invincibility_can_begin_in_mid_run_and_counts_as_an_aid);
    SLIP_ADD_TEST("/runs", speed_is_steady_at_any_frame_rate);
    SLIP_ADD_TEST("/runs", pausing_stepping_and_rewinding);
    SLIP_ADD_TEST("/runs", a_watched_run_is_taken_over_by_a_key);
    SLIP_ADD_TEST("/runs", a_trail_shows_whether_the_same_jump_lands);
    SLIP_ADD_TEST("/runs", a_trail_breaks_at_a_warp);
    SLIP_ADD_TEST("/runs", the_reach_of_a_jump_is_that_of_the_real_player);
    SLIP_ADD_TEST("/runs", the_reach_takes_in_air_jumps_and_a_dash);
    return g_test_run();
}
