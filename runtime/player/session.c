#include "player/session.h"

#include "sim/plan/modes.h"

#include <glib.h>
#include <math.h>

#define TOUR_SECONDS 60
#define TOUR_TICKS (TOUR_SECONDS * SLIP_TICKS_PER_SECOND)
#define TOUR_FADE_TICKS 20.0

/* Tiles a second. With 16-pixel tiles that is a pixel every other tick, which does not judder. */
#define TOUR_SPEED 1.875

static PlayerSession *session_of(SlipWorld *world)
{
    PlayerSession *session = g_new0(PlayerSession, 1);
    session->world = world;
    session->renderer = slip_renderer_new(world);
    session->audio = slip_audio_new(world);
    return session;
}

PlayerSession *player_session_new(SlipLevel *level, const SlipArrival *arrival,
                                  const SlipReplay *replay)
{
    PlayerSession *session = session_of(replay ? slip_replay_start(replay, level)
                                               : slip_world_new_at(level, NULL, arrival));
    session->replay = replay;
    return session;
}

PlayerSession *player_session_new_tour(SlipLevel *level)
{
    SlipWorld *start = slip_world_new(level, NULL);
    SlipBox view = slip_world_view(start);
    slip_world_free(start);

    SlipBox bounds = slip_level_bounds(level);
    double room = bounds.x + bounds.width - (view.x + view.width);
    SlipWorldOptions options = {.pin_view = true, .view = {view.x, view.y}};
    if (!slip_mode_traits(slip_level_mode(level))->scrolls)
        options.view_speed = CLAMP(room / TOUR_SECONDS, 0, TOUR_SPEED);

    PlayerSession *session = session_of(slip_world_new(level, &options));
    session->is_tour = true;
    return session;
}

void player_session_free(PlayerSession *session)
{
    if (!session)
        return;
    slip_audio_free(session->audio);
    slip_renderer_free(session->renderer);
    slip_world_free(session->world);
    g_free(session);
}

static void step_tour(PlayerSession *session)
{
    SlipWorld *world = session->world;
    slip_world_step(world, 0);
    if (slip_world_tick(world) >= TOUR_TICKS) {
        session->world = slip_world_new(slip_world_level(world), slip_world_options(world));
        slip_world_free(world);
    }
}

void player_session_step(PlayerSession *session, SlipInput input)
{
    if (session->is_tour) {
        step_tour(session);
    } else if (!player_session_is_cut_short(session)) {
        if (!session->replay || !slip_replay_play(session->replay, session->world))
            slip_world_step(session->world, input);
        slip_audio_play_events(session->audio, session->world);
    }
}

bool player_session_is_cut_short(const PlayerSession *session)
{
    const SlipWorld *world = session->world;
    return session->replay && slip_world_outcome(world) == SLIP_OUTCOME_PLAYING &&
           slip_world_tick(world) - slip_world_options(world)->start_tick >=
               slip_replay_length(session->replay);
}

double player_session_brightness(const PlayerSession *session)
{
    double tick = slip_world_tick(session->world);
    return session->is_tour ? fmin(fmin(tick, TOUR_TICKS - tick) / TOUR_FADE_TICKS, 1) : 1;
}
