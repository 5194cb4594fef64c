/* Sound, heard through SDL's disk driver, which writes what would have been played to a file. */
#include "fixture.h"
#include "suites.h"

#include <SDL.h>
#include <glib/gstdio.h>

/* A tenth of a second of 16-bit stereo. */
#define LISTENING_BYTES 17640

typedef struct {
    Fixture *fixture;
    SlipWorld *world;
    SlipAudio *audio;
    char *recording;
} Listener;

typedef struct {
    int left, right;
} Loudness;

/* A project whose type “bell” rings when it spawns. */
static Listener start_listening(const char *driver, const char *map_content)
{
    Listener listener = {.fixture = fixture_new("width='80' height='40'", map_content)};
    const char *folder = listener.fixture->folder;
    g_autofree char *sound = slip_test_source_path("data/builtin/sounds/bell.wav");
    g_free(slip_scratch_copy(folder, "bell.wav", sound));
    g_free(slip_scratch_write(folder, "slipway.json",
                              "{\"levels\": [\"map.tmx\"], \"entities\": \"entities.json\"}"));
    g_free(slip_scratch_write(folder, "entities.json",
                              "{\"types\": {\"bell\": {\"sounds\": {\"spawn\": \"bell.wav\"}}}}"));

    listener.recording = g_build_filename(folder, "heard.raw", NULL);
    g_setenv("SDL_DISKAUDIOFILE", listener.recording, true);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
    /* The disk driver announces itself with a critical message. */
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES);
    listener.world = open_world(listener.fixture->path, &(SlipWorldOptions){.pin_view = true});
    listener.audio = slip_audio_new(listener.world);

    /* All must have been loaded by now. */
    g_free(slip_scratch_write(folder, "bell.wav", "gone"));
    return listener;
}

static void stop_listening(Listener *listener)
{
    slip_audio_free(listener->audio);
    slip_world_free(listener->world);
    g_free(listener->recording);
    fixture_free(listener->fixture);
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listener, stop_listening)

static void ring(Listener *listener, double x)
{
    SlipCommand spawn = {
        .action = SLIP_ACTION_SPAWN,
        .type = slip_level_find_type(slip_world_level(listener->world), "bell"),
        .vector = {x, 10},
    };
    g_assert_true(slip_world_push(listener->world, &spawn));
    slip_world_step(listener->world, 0);
    slip_audio_play_events(listener->audio, listener->world);
}

static goffset recorded_bytes(const Listener *listener)
{
    GStatBuf status;
    g_assert_cmpint(g_stat(listener->recording, &status), ==, 0);
    return status.st_size;
}

/* Waits for some more sound to be played, and gives the peaks of all so far. */
static Loudness listen(const Listener *listener)
{
    goffset enough = recorded_bytes(listener) + LISTENING_BYTES;
    while (recorded_bytes(listener) < enough)
        g_usleep(10000);

    g_autofree char *bytes = NULL;
    size_t length;
    g_assert_true(g_file_get_contents(listener->recording, &bytes, &length, NULL));
    const gint16 *samples = (const gint16 *)bytes;
    Loudness peak = {0};
    for (size_t i = 0; i + 1 < length / sizeof *samples; i += 2) {
        peak.left = MAX(peak.left, abs(samples[i]));
        peak.right = MAX(peak.right, abs(samples[i + 1]));
    }
    return peak;
}

static void test_an_event_is_heard_from_its_side_of_the_view(void)
{
    g_auto(Listener) listener = start_listening("disk", "");
    g_assert_cmpint(listen(&listener).left, ==, 0);
    ring(&listener, 1);
    Loudness heard = listen(&listener);
    g_assert_cmpint(heard.right, >, 100);
    g_assert_cmpint(heard.left, >, 2 * heard.right);
}

static void test_what_happens_out_of_view_is_not_heard(void)
{
    g_auto(Listener) listener = start_listening("disk", "");
    ring(&listener, 43);
    g_assert_cmpuint(slip_world_entity_count(listener.world), ==, 1);
    g_assert_cmpint(listen(&listener).right, ==, 0);
}

static void test_music_plays_from_the_start(void)
{
    g_auto(Listener) listener = start_listening(
        "disk", "<properties><property name='Music' type='file' value='bell.wav'/></properties>");
    g_assert_cmpint(listen(&listener).left, >, 100);
}

static void test_effects_have_their_own_volume(void)
{
    g_auto(Listener) listener = start_listening("disk", "");
    slip_audio_set_volume(listener.audio, 1, 0);
    ring(&listener, 20);
    g_assert_cmpint(listen(&listener).left, ==, 0);
    slip_audio_set_volume(listener.audio, 0, 1);
    ring(&listener, 20);
    g_assert_cmpint(listen(&listener).left, >, 100);
}

static void test_with_no_device_the_game_plays_silently(void)
{
    g_auto(Listener) listener = start_listening("no-such-driver", "");
    ring(&listener, 1);
    slip_audio_set_paused(listener.audio, true);
    g_assert_cmpuint(SDL_WasInit(SDL_INIT_AUDIO), ==, 0);
    g_assert_cmpuint(slip_world_tick(listener.world), ==, 1);
}

void add_audio_tests(void)
{
    SLIP_ADD_TEST("/audio", an_event_is_heard_from_its_side_of_the_view);
    SLIP_ADD_TEST("/audio", what_happens_out_of_view_is_not_heard);
    SLIP_ADD_TEST("/audio", music_plays_from_the_start);
    SLIP_ADD_TEST("/audio", effects_have_their_own_volume);
    SLIP_ADD_TEST("/audio", with_no_device_the_game_plays_silently);
}
