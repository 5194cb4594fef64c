#include "player/player.h"

#include "player/navigation.h"
#include "player/screens.h"
#include "sdl/pixels.h"

#define FADE_TICKS 15

/* How long the renderer's banner tells the outcome, before a menu follows. */
#define BANNER_TICKS 100

/* For what the game can go on without. */
static void warn(GError *error)
{
    g_printerr("%s\n", error->message);
    g_error_free(error);
}

static void apply_volume(const Player *player)
{
    /* Squared, so that the steps sound about even. */
    double music = (double)player->settings.music / PLAYER_LOUDEST;
    double effects = (double)player->settings.effects / PLAYER_LOUDEST;
    slip_audio_set_volume(player->session->audio, music * music, effects * effects);
}

void player_settings_changed(Player *player)
{
    GError *error = NULL;
    apply_volume(player);
    if (!player_settings_save(&player->settings, &error))
        warn(error);
    player->overlay_is_stale = true;
}

static void page_changed(Player *player)
{
    slip_audio_set_paused(player->session->audio,
                          player_page(player)->screen == PLAYER_SCREEN_PAUSE);
    player->spent = player->last_input & (SLIP_INPUT_JUMP | SLIP_INPUT_ITEM);
    player->frame_is_stale = player->overlay_is_stale = true;
}

void player_open_page(Player *player, PlayerScreen screen)
{
    g_assert(player->page_count < PLAYER_MOST_PAGES);
    int chosen = screen == PLAYER_SCREEN_LEVELS ? (int)player->level : 0;
    player->pages[player->page_count++] = (PlayerPage){.screen = screen, .chosen = chosen};
    page_changed(player);
}

static void replace_pages(Player *player, PlayerScreen screen)
{
    player->page_count = 0;
    player_open_page(player, screen);
}

void player_go_back(Player *player)
{
    if (player->page_count == 1) {
        player_pause(player);
    } else if (player->going == PLAYER_GOING_NOWHERE) {
        player->page_count--;
        page_changed(player);
    }
}

void player_pause(Player *player)
{
    if (player_page(player)->screen == PLAYER_SCREEN_PLAY && player->going == PLAYER_GOING_NOWHERE)
        player_open_page(player, PLAYER_SCREEN_PAUSE);
}

void player_go_to_level(Player *player, PlayerStop stop)
{
    player->going = PLAYER_GOING_TO_LEVEL;
    player->destination = stop.level;
    slip_arrival_free(player->arrival);
    player->arrival = slip_arrival_copy(stop.arrival);
}

void player_restart(Player *player)
{
    if (!player->session->is_tour && player->going == PLAYER_GOING_NOWHERE &&
        player_page(player)->screen != PLAYER_SCREEN_FAULT)
        player_go_to_level(player,
                           (PlayerStop){player->level, slip_world_arrival(player->session->world)});
}

void player_go_to_title(Player *player)
{
    player->going = PLAYER_GOING_TO_TITLE;
    player->destination = player->level;
}

static void report_warnings(Player *player, SlipLevel *level)
{
    for (size_t i = 0; i < slip_level_warning_count(level); i++)
        g_printerr("%s\n", slip_level_warning(level, i));
    if (!player->replay)
        return;

    SlipReplayReport report = slip_replay_verify(player->replay, level);
    char *explanation = slip_replay_explain(&report);
    if (explanation)
        g_printerr("%s\n", explanation);
    g_free(player->message);
    player->message = g_strdup(explanation);
    free(explanation);
}

/* On failure the session stays as it was. */
static bool show_level(Player *player, size_t index, bool as_title, GError **error)
{
    bool is_loaded = player->session && index == player->level;
    g_autoptr(SlipLevel) level = is_loaded
                                     ? slip_level_ref(slip_world_level(player->session->world))
                                     : slip_game_load_level(player->game, index, error);
    if (!level)
        return false;
    if (!is_loaded)
        report_warnings(player, level);

    player_session_free(player->session);
    player->session = as_title ? player_session_new_tour(level)
                               : player_session_new(level, player->arrival, player->replay);
    player->level = index;
    player->has_caption = false;
    apply_volume(player);
    replace_pages(player, as_title ? PLAYER_SCREEN_TITLE : PLAYER_SCREEN_PLAY);
    return true;
}

/* The title shows the level that comes next, which must not keep the others from being played. */
static bool show_title(Player *player, GError **error)
{
    size_t next = player_progress_resume(player->progress).level;
    return (next > 0 && show_level(player, next, true, NULL)) || show_level(player, 0, true, error);
}

Player *player_new(SlipGame *game, size_t level, const SlipReplay *replay, GError **error)
{
    g_autoptr(Player) player = g_new0(Player, 1);
    player->game = game;
    player->replay = replay;
    player->progress = player_progress_new(game);

    GError *unread = NULL;
    if (!player_settings_load(&player->settings, &unread))
        warn(g_steal_pointer(&unread));
    if (!player_progress_load(player->progress, &unread))
        warn(unread);
    player_catalog_init(&player->catalog, game);
    if (level < player->catalog.count)
        player->arrival = slip_arrival_copy(player_progress_arrival(player->progress, level));

    bool shown = level == PLAYER_AT_TITLE ? show_title(player, error)
                                          : show_level(player, level, false, error);
    return shown ? g_steal_pointer(&player) : NULL;
}

void player_free(Player *player)
{
    if (!player)
        return;
    player_session_free(player->session);
    player_progress_free(player->progress);
    player_catalog_clear(&player->catalog);
    slip_arrival_free(player->result.departure);
    slip_arrival_free(player->arrival);
    g_free(player->message);
    g_free(player);
}

static void arrive(Player *player)
{
    g_autoptr(GError) error = NULL;
    bool as_title = player->going == PLAYER_GOING_TO_TITLE;
    player->going = PLAYER_GOING_NOWHERE;
    if (show_level(player, player->destination, as_title, &error))
        return;
    g_printerr("%s\n", error->message);
    g_free(player->message);
    player->message = g_strdup(error->message);
    player_open_page(player, PLAYER_SCREEN_FAULT);
}

static void fade(Player *player)
{
    bool is_leaving = player->going != PLAYER_GOING_NOWHERE;
    if (!is_leaving && player->light == FADE_TICKS)
        return;
    player->light = MAX(player->light + (is_leaving ? -1 : 1), 0);
    player->frame_is_stale = player->overlay_is_stale = true;
    if (is_leaving && player->light == 0)
        arrive(player);
}

static void record_win(Player *player)
{
    const SlipWorld *world = player->session->world;
    uint64_t hash = slip_level_hash(slip_world_level(world));
    PlayerResult *result = &player->result;
    slip_arrival_free(result->departure);
    *result = (PlayerResult){
        .run = {(int)slip_world_tick(world), slip_world_status(world).score},
        .next = slip_game_next_level(player->game, player->level, world),
        .departure = slip_world_departure(world),
    };
    result->is_record =
        player_progress_best(player->progress, player->level, hash, &result->best) &&
        result->run.ticks < result->best.ticks;
    player_progress_add_win(player->progress, player->level, world);

    GError *error = NULL;
    result->is_unsaved = !player_progress_save(player->progress, &error);
    if (error)
        warn(error);
    player_catalog_update(&player->catalog);
    player_progress_best(player->progress, player->level, hash, &result->best);
}

/* The screen that follows the level, or PLAYER_SCREEN_PLAY while it goes on. */
static PlayerScreen closing_screen(const Player *player)
{
    const SlipWorld *world = player->session->world;
    if (player_session_is_cut_short(player->session))
        return PLAYER_SCREEN_REPLAY_END;
    SlipOutcome outcome = slip_world_outcome(world);
    if (outcome == SLIP_OUTCOME_PLAYING || slip_world_status(world).outcome_age < BANNER_TICKS)
        return PLAYER_SCREEN_PLAY;
    if (player->replay)
        return PLAYER_SCREEN_REPLAY_END;
    return outcome == SLIP_OUTCOME_WON ? PLAYER_SCREEN_WON : PLAYER_SCREEN_LOST;
}

static void note_captions(Player *player)
{
    char start[8];
    const SlipWorld *world = player->session->world;
    if (!player->has_caption && (slip_world_sign(world, start, sizeof start) > 0 ||
                                 slip_world_saying(world, start, sizeof start) > 0))
        player->has_caption = player->overlay_is_stale = true;
}

static void play(Player *player, SlipInput input)
{
    const SlipWorld *world = player->session->world;
    /* An action can win a level before its first tick. */
    bool was_won = slip_world_outcome(world) == SLIP_OUTCOME_WON && slip_world_tick(world) > 0;
    player_session_step(player->session, input);
    if (!was_won && slip_world_outcome(world) == SLIP_OUTCOME_WON && !player->replay)
        record_win(player);

    if (closing_screen(player) != PLAYER_SCREEN_PLAY)
        replace_pages(player, closing_screen(player));
    note_captions(player);
    int intro_left = PLAYER_INTRO_TICKS - player_page(player)->age;
    player->overlay_is_stale |= intro_left >= 0 && intro_left < PLAYER_INTRO_FADE_TICKS;
}

static bool is_paused(const Player *player)
{
    return player->page_count > 1 && player->pages[0].screen == PLAYER_SCREEN_PLAY;
}

void player_tick(Player *player, SlipInput input)
{
    PlayerPage *page = &player->pages[player->page_count - 1];
    page->age = MIN(page->age, G_MAXINT - 1) + 1;
    player->spent &= input;
    player->frame_is_stale |= !is_paused(player);

    SlipInput pressed = input & ~player->last_input;
    player->held_ticks =
        input == player->last_input ? MIN(player->held_ticks, G_MAXINT - 1) + 1 : 0;
    player->last_input = input;

    if (page->screen == PLAYER_SCREEN_PLAY) {
        play(player, input & ~player->spent);
    } else {
        if (!is_paused(player))
            player_session_step(player->session, 0);
        player_navigate(player, pressed);
    }

    if (player_page(player)->screen == PLAYER_SCREEN_LEVELS)
        player->overlay_is_stale |=
            player_catalog_fill(&player->catalog, player_first_card(player), PLAYER_CARDS_SHOWN);
    fade(player);
}

double player_light(const Player *player)
{
    return (double)player->light / FADE_TICKS;
}

SlipPixels player_draw_frame(Player *player)
{
    PlayerScreen screen = player_page(player)->screen;
    PlayerSession *session = player->session;
    bool is_undecided = slip_world_outcome(session->world) == SLIP_OUTCOME_PLAYING;
    slip_renderer_set_hud(session->renderer, screen == PLAYER_SCREEN_PLAY ||
                                                 (screen == PLAYER_SCREEN_PAUSE && is_undecided));
    SlipPixels frame = slip_renderer_draw(session->renderer, session->world);

    double light = player_light(player) * player_session_brightness(session);
    if (screen != PLAYER_SCREEN_PLAY && screen != PLAYER_SCREEN_TITLE)
        light *= 0.55;
    if (light < 1)
        slip_pixels_wash(frame, slip_tint_faded((SlipColor){true, 8, 7, 16, 255}, 1 - light));
    player->frame_is_stale = false;
    return frame;
}
