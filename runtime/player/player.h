/* slipway-play without its window: which screen shows, and what each tick of input does to it.
 *
 * player.c moves between levels, menus.c lists what each screen offers, navigation.c picks among
 * that, and pages.c and screens.c paint it. A player borrows its game and replay. */
#pragma once

#include "player/catalog.h"
#include "player/progress.h"
#include "player/session.h"
#include "player/settings.h"

typedef enum {
    PLAYER_SCREEN_PLAY,
    PLAYER_SCREEN_TITLE,
    PLAYER_SCREEN_LEVELS,
    PLAYER_SCREEN_OPTIONS,
    PLAYER_SCREEN_CONTROLS,
    PLAYER_SCREEN_PAUSE,
    PLAYER_SCREEN_WON,
    PLAYER_SCREEN_LOST,
    PLAYER_SCREEN_ENDING,
    PLAYER_SCREEN_REPLAY_END,
    PLAYER_SCREEN_FAULT,
} PlayerScreen;

/* Pages lie on each other, and going back uncovers the one below as it was left. */
typedef struct {
    PlayerScreen screen;
    int chosen; /* an item of its menu, or a level */
    int age;    /* ticks */
} PlayerPage;

/* Play, pause, options and controls, and a fault on top. */
#define PLAYER_MOST_PAGES 5

typedef enum {
    PLAYER_GOING_NOWHERE,
    PLAYER_GOING_TO_LEVEL,
    PLAYER_GOING_TO_TITLE,
} PlayerGoing;

/* How the latest level was won. */
typedef struct {
    PlayerBest run, best;
    bool is_record; /* it beat an earlier time */
    bool is_unsaved;
    int next;               /* the level that it leads to, or SLIP_NONE */
    SlipArrival *departure; /* owned */
} PlayerResult;

typedef struct {
    SlipGame *game;
    const SlipReplay *replay; /* or NULL */
    PlayerSettings settings;
    PlayerProgress *progress;
    PlayerCatalog catalog;

    PlayerSession *session;
    size_t level; /* that the session shows */
    PlayerResult result;
    bool has_caption; /* a sign or a line has shown in this run, so the level's name makes way */
    char *message;    /* of a fault, or of what is amiss with the replay */

    PlayerPage pages[PLAYER_MOST_PAGES];
    int page_count;

    /* The picture fades out on the way to a level or the title, and then in again. */
    PlayerGoing going;
    size_t destination;
    SlipArrival *arrival; /* there; owned, or NULL */
    int light;            /* ticks from black */

    SlipInput last_input;
    SlipInput spent; /* buttons that a menu took, which mean nothing until they are let go */
    int held_ticks;
    bool uses_pad;

    bool frame_is_stale, overlay_is_stale;
    bool has_quit;
} Player;

/* For player_new(): begin at the title screen. */
#define PLAYER_AT_TITLE G_MAXSIZE

/* Begins at a level, counted from 0, which a `replay` needs. */
Player *player_new(SlipGame *game, size_t level, const SlipReplay *replay, GError **error);
void player_free(Player *player);

void player_tick(Player *player, SlipInput input);

/* The level's picture, dimmed as its screen wants. It lasts until the player next changes. */
SlipPixels player_draw_frame(Player *player);

/* From 0 to 1, as the screen fades. */
double player_light(const Player *player);

static inline const PlayerPage *player_page(const Player *player)
{
    return &player->pages[player->page_count - 1];
}

void player_open_page(Player *player, PlayerScreen screen);

/* Uncovers the page below, or pauses, as Escape does. */
void player_go_back(Player *player);

/* These two do nothing unless a level is under way. */
void player_pause(Player *player);
void player_restart(Player *player);

void player_go_to_level(Player *player, PlayerStop stop);
void player_go_to_title(Player *player);

/* Puts changed settings into effect, and saves them. */
void player_settings_changed(Player *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_free)
