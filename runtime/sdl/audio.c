#include "sdl/audio.h"

#include "game/design.h"
#include "sim/sim.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <slipway/sdl.h>
#include <slipway/states.h>

#define SAMPLE_RATE 44100
#define BUFFER_SAMPLES 512 /* under a tick, so that a sound is not heard late */
#define CHANNEL_COUNT 24

#define EFFECT_VOLUME (MIX_MAX_VOLUME * 3 / 4)
#define MUSIC_VOLUME (MIX_MAX_VOLUME / 2)
#define MUSIC_ONSET_MILLISECONDS 100

/* The share of its volume that a sound at one edge of the view loses on the other side. */
#define STEREO_WIDTH 0.6

struct SlipAudio {
    bool has_device;
    SlipLevel *level;
    GHashTable *effects; /* path → Mix_Chunk, or NULL for one that cannot be read */
    GBytes *music_file;  /* the mixer decodes it as it plays */
    Mix_Music *music;
    double music_volume, effect_volume;
    double music_share; /* of its volume that the outcome leaves it */
};

/* SDL counts the users of the device, but not safely across threads. */
static GMutex device_lock;

static bool open_device(void)
{
    /* Or SDL would take over SIGINT and SIGTERM from a program that reads none of its events. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(CHANNEL_COUNT);
    return true;
}

static void close_device(void)
{
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static SDL_RWops *stream_of(GBytes *bytes)
{
    return SDL_RWFromConstMem(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes));
}

static GBytes *read_asset(const SlipLevel *level, int asset)
{
    return asset == SLIP_NONE ? NULL
                              : slip_files_read(slip_level_design(level)->files,
                                                slip_level_asset(level, asset)->path, NULL);
}

static void free_effect(void *chunk)
{
    Mix_FreeChunk(chunk);
}

/* By its path, because a run that is carried into an edited level numbers its assets anew. */
static Mix_Chunk *load_effect(SlipAudio *audio, const SlipLevel *level, int asset)
{
    if (asset == SLIP_NONE)
        return NULL;
    const char *path = slip_level_asset(level, asset)->path;
    void *chunk = NULL;
    if (g_hash_table_lookup_extended(audio->effects, path, NULL, &chunk))
        return chunk;

    g_autoptr(GBytes) bytes = read_asset(level, asset);
    chunk = bytes ? Mix_LoadWAV_RW(stream_of(bytes), true) : NULL;
    g_hash_table_insert(audio->effects, g_strdup(path), chunk);
    return chunk;
}

static void load_effects(SlipAudio *audio)
{
    audio->effects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_effect);
    for (int type = 0; type < slip_level_type_count(audio->level); type++) {
        for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
            load_effect(audio, audio->level, slip_level_sound(audio->level, type, kind));
    }
}

static void start_music(SlipAudio *audio)
{
    audio->music_file = read_asset(audio->level, slip_level_music(audio->level));
    if (audio->music_file)
        audio->music = Mix_LoadMUS_RW(stream_of(audio->music_file), true);
    if (audio->music) {
        Mix_VolumeMusic(MUSIC_VOLUME);
        /* Fading in also gives a caller time to turn it down before it is heard. */
        Mix_FadeInMusic(audio->music, -1, MUSIC_ONSET_MILLISECONDS);
    }
}

SlipAudio *slip_audio_new(const SlipWorld *world)
{
    SlipAudio *audio = g_new0(SlipAudio, 1);
    audio->music_volume = audio->effect_volume = audio->music_share = 1;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&device_lock);
    audio->has_device = open_device();
    if (audio->has_device) {
        audio->level = slip_level_ref(slip_world_level(world));
        load_effects(audio);
        start_music(audio);
    }
    return audio;
}

void slip_audio_free(SlipAudio *audio)
{
    if (!audio)
        return;
    if (audio->has_device) {
        G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&device_lock);
        Mix_FreeMusic(audio->music);
        g_bytes_unref(audio->music_file);
        g_hash_table_unref(audio->effects);
        slip_level_unref(audio->level);
        close_device();
    }
    g_free(audio);
}

bool slip_audio_hold_mixer(GError **error)
{
    /* The mixer decodes nothing without a device. It shares one that is open already. */
    g_mutex_lock(&device_lock);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    bool has_device = open_device();
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    if (has_device)
        return true;
    g_mutex_unlock(&device_lock);
    return slip_fail(error, SLIP_ERROR_FILE, SLIP_NOWHERE, _("The sound cannot be checked: %s"),
                     SDL_GetError());
}

void slip_audio_release_mixer(void)
{
    close_device();
    g_mutex_unlock(&device_lock);
}

static void play(SlipAudio *audio, const SlipLevel *level, SlipSound sound)
{
    Mix_Chunk *chunk = load_effect(audio, level, sound.asset);
    if (!chunk)
        return;
    int channel = Mix_GroupAvailable(-1);
    if (channel < 0)
        channel = Mix_GroupOldest(-1);
    if (channel < 0)
        return;
    Mix_HaltChannel(channel);
    Mix_Volume(channel, (int)(EFFECT_VOLUME * audio->effect_volume));
    Mix_SetPanning(channel, (Uint8)(255 * (1 - STEREO_WIDTH * MAX(sound.side, 0))),
                   (Uint8)(255 * (1 - STEREO_WIDTH * MAX(-sound.side, 0))));
    Mix_PlayChannel(channel, chunk, 0);
}

static void apply_music_volume(const SlipAudio *audio)
{
    if (audio->music)
        Mix_VolumeMusic((int)(MUSIC_VOLUME * audio->music_volume * audio->music_share));
}

void slip_audio_play_events(SlipAudio *audio, const SlipWorld *world)
{
    if (!audio->has_device)
        return;

    SlipSound sounds[CHANNEL_COUNT];
    size_t count = slip_world_sounds(world, sounds, G_N_ELEMENTS(sounds));
    for (size_t i = 0; i < count; i++)
        play(audio, slip_world_level(world), sounds[i]);
    audio->music_share = slip_world_music_volume(world);
    apply_music_volume(audio);
}

void slip_audio_play_in_state(SlipAudio *audio, int type, const char *state, SlipEventKind kind)
{
    SlipEvent event = {.kind = kind, .type_index = type, .state = state};
    if (audio->has_device)
        play(audio, audio->level, (SlipSound){slip_level_event_sound(audio->level, &event), 0});
}

void slip_audio_play(SlipAudio *audio, int type, SlipEventKind kind)
{
    slip_audio_play_in_state(audio, type, NULL, kind);
}

void slip_audio_set_volume(SlipAudio *audio, double music, double effects)
{
    audio->music_volume = CLAMP(music, 0, 1);
    audio->effect_volume = CLAMP(effects, 0, 1);
    apply_music_volume(audio);
}

void slip_audio_set_paused(SlipAudio *audio, bool paused)
{
    if (!audio->has_device)
        return;
    if (paused) {
        Mix_Pause(-1);
        Mix_PauseMusic();
    } else {
        Mix_Resume(-1);
        Mix_ResumeMusic();
    }
}
