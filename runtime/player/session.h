/* One level on show, with its pictures and sound. This is all that a game needs to play a level,
 * and it uses the library's public API alone.
 *
 * Only one session can exist at a time, because there is one piece of music. */
#pragma once

#include <slipway/sdl.h>
#include <slipway/slipway.h>

typedef struct {
    SlipWorld *world;
    SlipRenderer *renderer;
    SlipAudio *audio;
    const SlipReplay *replay; /* borrowed, or NULL */
    bool is_tour;
} PlayerSession;

/* With a `replay`, shows that in place of the player's input and the `arrival`. */
PlayerSession *player_session_new(SlipLevel *level, const SlipArrival *arrival,
                                  const SlipReplay *replay);

/* A backdrop for menus: the view drifts through the level with nobody in it, over and over. */
PlayerSession *player_session_new_tour(SlipLevel *level);
void player_session_free(PlayerSession *session);

void player_session_step(PlayerSession *session, SlipInput input);

/* Whether a replay ran out before the level was won or lost. */
bool player_session_is_cut_short(const PlayerSession *session);

/* From 0 for black to 1: a tour fades at both ends. */
double player_session_brightness(const PlayerSession *session);
