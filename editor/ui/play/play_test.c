#include "ui/play/play_test.h"

#include "sim/sim.h"

struct SlipPlayTest {
    SlipLevel *level;
    SlipWorld *world;
    SlipRenderer *renderer;
    SlipAudio *audio;
    SlipControls *controls;
    SlipPacer pacer;
    bool paused;
};

SlipPlayTest *slip_play_test_new(SlipFiles *files, const char *level_path,
                                 const SlipWorldOptions *options, GError **error)
{
    g_autoptr(SlipGame) game = slip_game_open_files(files, level_path, error);
    SlipLevel *level = game ? slip_game_load_level(game, 0, error) : NULL;
    if (!level)
        return NULL;

    SlipPlayTest *test = g_new0(SlipPlayTest, 1);
    test->level = level;
    test->world = slip_world_new(level, options);
    test->renderer = slip_renderer_new(test->world);
    test->audio = slip_audio_new(test->world);
    test->controls = slip_controls_new();
    return test;
}

void slip_play_test_free(SlipPlayTest *test)
{
    slip_controls_free(test->controls);
    slip_audio_free(test->audio);
    slip_renderer_free(test->renderer);
    slip_world_free(test->world);
    slip_level_unref(test->level);
    g_free(test);
}

const SlipWorld *slip_play_test_world(const SlipPlayTest *test)
{
    return test->world;
}

SlipControls *slip_play_test_controls(const SlipPlayTest *test)
{
    return test->controls;
}

static void run_tick(SlipPlayTest *test)
{
    slip_world_step(test->world, slip_controls_read(test->controls));
    if (!test->paused)
        slip_audio_play_events(test->audio, test->world);
}

static void restart(SlipPlayTest *test)
{
    SlipWorld *fresh = slip_world_new(test->level, slip_world_options(test->world));
    slip_world_free(test->world);
    test->world = fresh;
    slip_play_test_set_paused(test, false);
}

bool slip_play_test_advance(SlipPlayTest *test, gint64 now)
{
    slip_controls_poll(test->controls);
    unsigned requests = slip_controls_take_requests(test->controls);
    if (requests & SLIP_REQUEST_RESTART)
        restart(test);
    else if (requests & SLIP_REQUEST_PAUSE)
        slip_play_test_set_paused(test, !test->paused);

    int due = test->paused ? 0 : slip_pacer_advance(&test->pacer, now);
    for (int i = 0; i < due; i++)
        run_tick(test);
    return due > 0 || requests;
}

bool slip_play_test_is_paused(const SlipPlayTest *test)
{
    return test->paused;
}

void slip_play_test_set_paused(SlipPlayTest *test, bool paused)
{
    test->paused = paused;
    test->pacer = (SlipPacer){0};
    slip_audio_set_paused(test->audio, paused);
}

void slip_play_test_step(SlipPlayTest *test)
{
    slip_play_test_set_paused(test, true);
    run_tick(test);
}

SlipPixels slip_play_test_draw(SlipPlayTest *test)
{
    return slip_renderer_draw(test->renderer, test->world);
}
