/* The level and the trail that keep up with edits, and the time slider's world. */

#include "core/play/motion_preview.h"
#include "editor/studio.h"

#define SECOND SLIP_TICKS_PER_SECOND

typedef struct {
    Studio *studio;
    SlipLiveLevel *live;
    guint levels, trails; /* how many were announced */
} Bench;

static void count_change(guint changes, void *data)
{
    Bench *bench = data;
    bench->levels += (changes & SLIP_LIVE_LEVEL) != 0;
    bench->trails += (changes & SLIP_LIVE_TRAIL) != 0;
}

static Bench *bench_new(Studio *studio)
{
    Bench *bench = g_new0(Bench, 1);
    bench->studio = studio;
    bench->live = slip_live_level_new(studio->document);
    slip_live_level_listen(bench->live, count_change, bench);
    return bench;
}

static void bench_free(Bench *bench)
{
    slip_live_level_free(bench->live);
    studio_free(bench->studio);
    g_free(bench);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bench, bench_free)

static void catch_up(Bench *bench)
{
    while (!slip_live_level_is_current(bench->live))
        g_main_context_iteration(NULL, true);
}

static void draw_line(Studio *studio, double x, double y, double to_x, double to_y)
{
    use_stamp(studio, "9");
    drag(studio, x, y, to_x, to_y);
}

/* A floor in row 20, and a run that holds Right on it for two seconds from column 3. */
static Bench *bench_with_run(void)
{
    Bench *bench = bench_new(studio_new());
    draw_line(bench->studio, 0.5, 20.5, 39.5, 20.5);
    g_autoptr(SlipReplay) script =
        slip_script_new(&(SlipWorldOptions){.has_start = true, .start = {3, 19}});
    g_autoptr(SlipLevel) level = slip_live_level_load(bench->live, NULL);
    g_autoptr(SlipRecording) recording = slip_recording_new(level, script);
    for (int i = 0; i < 2 * SECOND; i++)
        slip_recording_step(recording, SLIP_INPUT_RIGHT);
    slip_live_level_set_run(bench->live, slip_recording_script(recording));
    catch_up(bench);
    return bench;
}

static double end_of_trail(const Bench *bench)
{
    const GArray *points = slip_live_level_trail(bench->live)->points;
    return g_array_index(points, SlipTrailPoint, points->len - 1).x;
}

static void test_the_trail_answers_an_edit_in_mid_drag_and_its_undoing(void)
{
    g_autoptr(Bench) bench = bench_with_run();
    double unhindered = end_of_trail(bench);
    g_assert_cmpfloat(unhindered, >, 18);

    press(bench->studio, 10.5, 15.5);
    hover(bench->studio, 10.5, 19.5);
    catch_up(bench);
    g_assert_cmpfloat(end_of_trail(bench), <, 10);

    slip_editor_cancel(bench->studio->editor);
    catch_up(bench);
    g_assert_cmpfloat(end_of_trail(bench), ==, unhindered);
}

static void test_edits_that_come_faster_than_trails_end_with_the_last(void)
{
    g_autoptr(Bench) bench = bench_with_run();
    bench->trails = 0;
    for (int column = 17; column >= 8; column--) {
        draw_line(bench->studio, column + 0.5, 15.5, column + 0.5, 19.5);
        if (column % 2 == 0)
            g_main_context_iteration(NULL, false);
    }
    catch_up(bench);
    g_assert_cmpfloat_with_epsilon(end_of_trail(bench), 7.6, 0.3);
    g_assert_cmpuint(bench->trails, <=, 5);
}

static void test_a_trail_of_the_run_before_is_never_shown(void)
{
    g_autoptr(Bench) bench = bench_with_run();
    draw_line(bench->studio, 10.5, 15.5, 10.5, 19.5);
    g_main_context_iteration(NULL, false);
    bench->trails = 0;

    g_autoptr(SlipReplay) script = slip_script_new(&(SlipWorldOptions){0});
    slip_live_level_set_run(bench->live, script);
    catch_up(bench);
    g_assert_cmpuint(bench->trails, ==, 1);
    g_assert_cmpuint(slip_live_level_trail(bench->live)->points->len, ==, 1);
}

static void test_nothing_is_compiled_while_nobody_looks(void)
{
    g_autoptr(Bench) bench = bench_new(studio_new());
    draw_line(bench->studio, 0.5, 20.5, 9.5, 20.5);
    while (g_main_context_iteration(NULL, false))
        continue;
    g_assert_cmpuint(bench->levels, ==, 0);
    g_assert_false(slip_live_level_is_current(bench->live));

    slip_live_level_hold(bench->live);
    catch_up(bench);
    g_assert_cmpuint(bench->levels, ==, 1);
    g_assert_cmpint(slip_level_collision_at(slip_live_level_get(bench->live), (SlipPoint){5, 20.5}),
                    ==, SLIP_COLLISION_SOLID);
}

static void test_an_unplayable_edit_gives_its_reason_and_keeps_the_last_level(void)
{
    g_autoptr(Bench) bench = bench_with_run();
    place(bench->studio, "Spawner", 20, 10);
    catch_up(bench);
    const SlipLevel *playable = slip_live_level_get(bench->live);
    set_row(bench->studio, "field:Entity", "dril");
    catch_up(bench);
    slip_assert_contains(slip_live_level_error(bench->live)->message, "dril");
    g_assert_true(slip_live_level_get(bench->live) == playable);
    g_assert_nonnull(slip_live_level_trail(bench->live));

    slip_document_undo(bench->studio->document);
    catch_up(bench);
    g_assert_null(slip_live_level_error(bench->live));
}

static void test_a_file_that_is_put_back_lets_the_level_be_played_with_no_edit(void)
{
    g_autoptr(Studio) first = studio_new();
    g_autoptr(Bench) bench = bench_new(studio_open(
        first, "levels/two.tmx",
        "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
        "<properties><property name='Music' value='tune.ogg'/></properties></map>"));
    g_assert_null(slip_live_level_load(bench->live, NULL));
    studio_write(first, "levels/tune.ogg", "");
    g_autoptr(SlipLevel) level = slip_live_level_load(bench->live, NULL);
    g_assert_nonnull(level);
}

static void ignore_change(void *data)
{
}

static double first_boat_x(const SlipWorld *world)
{
    double x = G_MAXDOUBLE;
    for (size_t i = 0; i < slip_world_entity_count(world); i++)
        if (g_str_equal(slip_world_entity(world, i).type, "boat"))
            x = MIN(x, slip_world_entity(world, i).box.x);
    return x;
}

static void test_the_preview_is_a_run_with_the_view_pinned(void)
{
    g_autoptr(Bench) bench = bench_new(studio_copy("tests/cases/boats", "level.tmx"));
    g_autoptr(SlipMotionPreview) preview =
        slip_motion_preview_new(bench->live, ignore_change, NULL);
    g_assert_null(slip_motion_preview_world(preview));

    SlipPreviewState state = {
        .is_on = true, .moment = 10 * SECOND, .has_view = true, .view = {30, 7.5}};
    slip_live_level_set_preview(bench->live, state);
    catch_up(bench);
    g_assert_cmpfloat(first_boat_x(slip_motion_preview_world(preview)), ==, 29);
    slip_live_level_set_moment(bench->live, 0);
    g_assert_cmpfloat(first_boat_x(slip_motion_preview_world(preview)), ==, 44);

    state.view.x = 2;
    state.moment = 20 * SECOND;
    slip_live_level_set_preview(bench->live, state);
    g_assert_cmpfloat(first_boat_x(slip_motion_preview_world(preview)), ==, 14);
}

static void test_the_preview_follows_the_last_run_with_its_camera(void)
{
    g_autoptr(Bench) bench = bench_with_run();
    g_autoptr(SlipMotionPreview) preview =
        slip_motion_preview_new(bench->live, ignore_change, NULL);
    slip_live_level_set_moment(bench->live, SECOND);
    g_assert_cmpuint(slip_motion_preview_end(preview), ==, 2 * SECOND);

    g_autoptr(SlipWorld) straight =
        slip_replay_start(slip_live_level_run(bench->live), slip_live_level_get(bench->live));
    for (int i = 0; i < SECOND; i++)
        slip_world_step(straight, SLIP_INPUT_RIGHT);
    g_assert_cmphex(slip_world_hash(slip_motion_preview_world(preview)), ==,
                    slip_world_hash(straight));

    slip_live_level_set_run(bench->live, NULL);
    g_assert_false(slip_world_status(slip_motion_preview_world(preview)).has_player);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/live", the_trail_answers_an_edit_in_mid_drag_and_its_undoing);
    SLIP_ADD_TEST("/live", edits_that_come_faster_than_trails_end_with_the_last);
    SLIP_ADD_TEST("/live", a_trail_of_the_run_before_is_never_shown);
    SLIP_ADD_TEST("/live", nothing_is_compiled_while_nobody_looks);
    SLIP_ADD_TEST("/live", an_unplayable_edit_gives_its_reason_and_keeps_the_last_level);
    SLIP_ADD_TEST("/live", a_file_that_is_put_back_lets_the_level_be_played_with_no_edit);
    SLIP_ADD_TEST("/live", the_preview_is_a_run_with_the_view_pinned);
    SLIP_ADD_TEST("/live", the_preview_follows_the_last_run_with_its_camera);
    return g_test_run();
}
