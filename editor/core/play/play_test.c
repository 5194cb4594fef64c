#include "core/play/play_test.h"

#include "core/play/journey.h"
#include "game/design.h"

/* How long the world goes on behind the closing banner. */
#define AFTERMATH (2 * SLIP_TICKS_PER_SECOND)

#define REWIND_FACTOR 2

/* Any faster, and the sounds are only noise. */
#define FASTEST_HEARD_SPEED 1

/* The share that the latest tick has in the figure for a tick's cost. */
#define COST_SMOOTHING 0.05

struct SlipPlayTest {
    SlipPlayState state;
    SlipRecording *recording;
    SlipRenderer *renderer;
    SlipAudio *audio;
    SlipControls *controls;
    SlipPacer pacer;
    int owed; /* in ticks of the slowest speed */
};

SlipPlayTest *slip_play_test_new(SlipLevel *level, const SlipReplay *script)
{
    SlipPlayTest *test = g_new0(SlipPlayTest, 1);
    test->recording = slip_recording_new(level, script);
    test->state.watching = slip_replay_length(script) > 0;
    if (test->state.watching) {
        /* There and back, so that the timeline has its mishaps from the start. */
        slip_recording_seek(test->recording, slip_recording_end(test->recording));
        slip_recording_seek(test->recording, 0);
    }
    test->renderer = slip_renderer_new(slip_play_test_world(test));
    test->audio = slip_audio_new(slip_play_test_world(test));
    test->controls = slip_controls_new();
    slip_controls_set_level(test->controls, level);
    return test;
}

void slip_play_test_free(SlipPlayTest *test)
{
    slip_controls_free(test->controls);
    slip_audio_free(test->audio);
    slip_renderer_free(test->renderer);
    slip_recording_free(test->recording);
    g_free(test);
}

const SlipPlayState *slip_play_test_state(const SlipPlayTest *test)
{
    return &test->state;
}

const SlipRecording *slip_play_test_recording(const SlipPlayTest *test)
{
    return test->recording;
}

const SlipWorld *slip_play_test_world(const SlipPlayTest *test)
{
    return slip_recording_world(test->recording);
}

SlipControls *slip_play_test_controls(const SlipPlayTest *test)
{
    return test->controls;
}

static bool is_over(const SlipWorld *world)
{
    return slip_world_outcome(world) != SLIP_OUTCOME_PLAYING &&
           slip_world_status(world).outcome_age >= AFTERMATH;
}

/* False when time could not move on. */
static bool move_on(SlipPlayTest *test, SlipInput input)
{
    SlipPlayState *state = &test->state;
    bool is_decided = slip_world_outcome(slip_play_test_world(test)) != SLIP_OUTCOME_PLAYING;
    state->watching &= input == 0 || is_decided;
    if (!state->watching)
        return !is_over(slip_play_test_world(test)) && slip_recording_step(test->recording, input);
    if (slip_recording_follow(test->recording))
        return true;
    state->watching = false;
    slip_play_test_set_paused(test, state->paused || !is_decided);
    return false;
}

static void run_tick(SlipPlayTest *test)
{
    SlipPlayState *state = &test->state;
    SlipInput input = slip_controls_read(test->controls);
    gint64 before = g_get_monotonic_time();
    if (!move_on(test, input))
        return;
    double cost = (double)(g_get_monotonic_time() - before);
    state->tick_microseconds += (cost - state->tick_microseconds) * COST_SMOOTHING;
    if (!state->paused && state->speed <= FASTEST_HEARD_SPEED)
        slip_audio_play_events(test->audio, slip_play_test_world(test));
}

static int count_due_ticks(SlipPlayTest *test, gint64 now)
{
    int shift = -SLIP_SLOWEST_SPEED;
    test->owed += slip_pacer_advance(&test->pacer, now) << (test->state.speed + shift);
    int due = test->owed >> shift;
    test->owed -= due << shift;
    return due;
}

static bool heed_requests(SlipPlayTest *test)
{
    unsigned requests = slip_controls_take_requests(test->controls);
    if (requests & SLIP_REQUEST_RESTART) {
        slip_recording_seek(test->recording, 0);
        slip_play_test_set_paused(test, false);
    } else if (requests & SLIP_REQUEST_PAUSE) {
        slip_play_test_set_paused(test, !test->state.paused);
    }
    return requests;
}

bool slip_play_test_advance(SlipPlayTest *test, gint64 now)
{
    SlipPlayState *state = &test->state;
    bool was_asked = heed_requests(test);
    bool was_paused = state->paused;
    uint32_t before = slip_recording_now(test->recording);
    uint32_t due = count_due_ticks(test, now);

    if (state->rewinding && due > 0)
        slip_recording_seek(test->recording, before - MIN(due * REWIND_FACTOR, before));
    for (; due > 0 && !state->paused && !state->rewinding; due--)
        run_tick(test);
    return was_asked || state->paused != was_paused ||
           slip_recording_now(test->recording) != before;
}

static void hush_if_halted(SlipPlayTest *test)
{
    slip_audio_set_paused(test->audio, test->state.paused || test->state.rewinding);
}

void slip_play_test_set_paused(SlipPlayTest *test, bool paused)
{
    if (paused != test->state.paused)
        test->pacer = (SlipPacer){0};
    test->state.paused = paused;
    hush_if_halted(test);
}

void slip_play_test_set_rewinding(SlipPlayTest *test, bool rewinding)
{
    if (rewinding && !test->state.rewinding && test->state.paused)
        test->pacer = (SlipPacer){0};
    test->state.rewinding = rewinding;
    hush_if_halted(test);
}

void slip_play_test_set_speed(SlipPlayTest *test, int speed)
{
    test->state.speed = CLAMP(speed, SLIP_SLOWEST_SPEED, SLIP_FASTEST_SPEED);
}

void slip_play_test_set_invincible(SlipPlayTest *test, bool invincible)
{
    slip_recording_set_invincible(test->recording, invincible);
}

void slip_play_test_override(SlipPlayTest *test, const SlipRunOverride *override)
{
    slip_recording_override(test->recording, override);
}

void slip_play_test_step(SlipPlayTest *test)
{
    slip_play_test_set_paused(test, true);
    run_tick(test);
}

void slip_play_test_seek(SlipPlayTest *test, uint32_t tick)
{
    slip_play_test_set_paused(test, true);
    slip_recording_seek(test->recording, tick);
}

static const char *music_of(const SlipLevel *level)
{
    return slip_level_design(level)->settings.music;
}

void slip_play_test_set_level(SlipPlayTest *test, SlipLevel *level)
{
    /* New audio would start the music over. */
    bool keeps_audio =
        g_str_equal(music_of(slip_world_level(slip_play_test_world(test))), music_of(level));
    slip_recording_set_level(test->recording, level);
    slip_controls_set_level(test->controls, level);
    slip_renderer_free(test->renderer);
    test->renderer = slip_renderer_new(slip_play_test_world(test));
    if (keeps_audio)
        return;
    slip_audio_free(test->audio);
    test->audio = slip_audio_new(slip_play_test_world(test));
    hush_if_halted(test);
}

SlipPixels slip_play_test_draw(SlipPlayTest *test)
{
    const SlipWorld *world = slip_play_test_world(test);
    g_autofree char *departure =
        slip_world_outcome(world) == SLIP_OUTCOME_WON ? slip_describe_departure(world) : NULL;
    slip_renderer_set_banner(test->renderer, NULL, departure);
    return slip_renderer_draw(test->renderer, world);
}
