/* Pictures, sound and input for a world, through SDL2. A game may use any part, or none.
 *
 * Nothing here needs SDL's video subsystem, so it also works inside another toolkit's window.
 * Nothing here can change a world. Use each object from one thread.
 *
 *     for (int due = slip_pacer_advance(&pacer, now); due > 0; due--) {
 *         slip_world_step(world, slip_controls_read(controls));
 *         slip_audio_play_events(audio, world);
 *     }
 *     SlipPixels frame = slip_renderer_draw(renderer, world); */
#pragma once

#include <slipway/world.h>

SLIP_BEGIN_DECLS

union SDL_Event;

/* Drawing */

/* Rows of 0xAARRGGBB words, borrowed from whatever handed them out. */
typedef struct SlipPixels {
    uint32_t *data;
    int width, height;
    int stride; /* bytes from one row to the next */
} SlipPixels;

typedef struct SlipRenderer SlipRenderer;

/* Decodes every picture of the world's level. One that cannot be read shows as a placeholder.
 * The renderer serves any world of that level, and keeps a reference to the level. */
SLIP_FULL_API SlipRenderer *slip_renderer_new(const SlipWorld *world);
SLIP_FULL_API void slip_renderer_free(SlipRenderer *renderer);

/* Whether health, score and the closing banner are drawn. They are at first. */
SLIP_FULL_API void slip_renderer_set_hud(SlipRenderer *renderer, bool shown);

/* Shows a banner, such as “Paused”, with `hint` as its second line. With a NULL `title` the only
 * banner is the outcome's, which then takes the hint. The texts are UTF-8 or NULL, and are copied.
 */
SLIP_FULL_API void slip_renderer_set_banner(SlipRenderer *renderer, const char *title,
                                            const char *hint);

/* Draws the world's view. The frame depends on the world's state alone, keeps one size, and lasts
 * until the next call. It is opaque and its top bytes mean nothing, as in SDL's XRGB8888 and
 * cairo's RGB24. Enlarge it with nearest-neighbour sampling. */
SLIP_FULL_API SlipPixels slip_renderer_draw(SlipRenderer *renderer, const SlipWorld *world);

/* Sound */

typedef struct SlipAudio SlipAudio;

/* Loads the level's sounds and starts its music. With no sound device all is silent. */
SLIP_FULL_API SlipAudio *slip_audio_new(const SlipWorld *world);
SLIP_FULL_API void slip_audio_free(SlipAudio *audio);

/* Sounds the events of the last tick. Call it after each step. */
SLIP_FULL_API void slip_audio_play_events(SlipAudio *audio, const SlipWorld *world);
SLIP_FULL_API void slip_audio_set_paused(SlipAudio *audio, bool paused);

/* Each runs from 0 for silence to 1, where it starts. */
SLIP_FULL_API void slip_audio_set_volume(SlipAudio *audio, double music, double effects);

/* Plays an entity type's sound for a kind of event, if it has one, with no such event: in a menu.
 */
SLIP_FULL_API void slip_audio_play(SlipAudio *audio, int type, SlipEventKind kind);

/* The same as it sounds in one of its states. A NULL `state` is the one that it starts in. */
SLIP_FULL_API void slip_audio_play_in_state(SlipAudio *audio, int type, const char *state,
                                            SlipEventKind kind);

/* Input */

/* What a player asks of the program and not of the world. */
typedef enum SlipRequest {
    SLIP_REQUEST_PAUSE = 1 << 0,   /* a pad's Start button */
    SLIP_REQUEST_RESTART = 1 << 1, /* its Back button */
} SlipRequest;

/* The keyboard and every game controller, whenever it is plugged in. */
typedef struct SlipControls SlipControls;

SLIP_FULL_API SlipControls *slip_controls_new(void);
SLIP_FULL_API void slip_controls_free(SlipControls *controls);

/* Tells it what is being played. In a game that has a dash, a pad's left shoulder is that, and not
 * the item. */
SLIP_FULL_API void slip_controls_set_level(SlipControls *controls, const SlipLevel *level);

/* Presses or releases a key, named as SDL and GDK both name it: "Left", "space", "x". Returns
 * whether the game uses that key. */
SLIP_FULL_API bool slip_controls_set_key(SlipControls *controls, const char *name, bool down);

/* Lets go of every key, for when the window loses the focus. */
SLIP_FULL_API void slip_controls_release_keys(SlipControls *controls);

/* A program with an SDL event loop passes each event on. Any other polls once a frame. */
SLIP_FULL_API void slip_controls_handle_event(SlipControls *controls, const union SDL_Event *event);
SLIP_FULL_API void slip_controls_poll(SlipControls *controls);

/* The input for one tick: what is held, and what was tapped since the last call. */
SLIP_FULL_API SlipInput slip_controls_read(SlipControls *controls);

/* The SlipRequest bits since the last call. */
SLIP_FULL_API unsigned slip_controls_take_requests(SlipControls *controls);

/* Time */

/* Turns a clock into ticks, whatever the frame rate. Zero it to start, and after a pause. */
typedef struct SlipPacer {
    bool started;
    int64_t last_time;
    int64_t owed;
} SlipPacer;

/* How many ticks are due at `now`, in microseconds of a monotonic clock. After a stall the game
 * slows down, and does not race to catch up. */
SLIP_FULL_API int slip_pacer_advance(SlipPacer *pacer, int64_t now);

SLIP_END_DECLS
