#include "player/navigation.h"

#include "player/screens.h"

#include <math.h>

#define DIRECTIONS (SLIP_INPUT_LEFT | SLIP_INPUT_RIGHT | SLIP_INPUT_UP | SLIP_INPUT_DOWN)

/* A held direction repeats. */
#define REPEAT_DELAY_TICKS 22
#define REPEAT_TICKS 6

/* A jump in the heat of the moment must not sweep away the screen that ends a level. */
#define DEAF_TICKS 20

static bool is_listening(const Player *player)
{
    const PlayerPage *page = player_page(player);
    bool came_unasked = player->page_count == 1 && page->screen != PLAYER_SCREEN_TITLE;
    return player->going == PLAYER_GOING_NOWHERE && page->screen != PLAYER_SCREEN_PLAY &&
           (!came_unasked || page->age >= DEAF_TICKS);
}

/* Menus borrow the sounds of the game itself. */
static void play_sound(const Player *player, const char *type, SlipEventKind kind)
{
    const SlipLevel *level = slip_world_level(player->session->world);
    slip_audio_play(player->session->audio, slip_level_find_type(level, type), kind);
}

static void move_to(Player *player, int index)
{
    PlayerPage *page = &player->pages[player->page_count - 1];
    if (index == page->chosen)
        return;
    page->chosen = index;
    player->overlay_is_stale = true;
    play_sound(player, "player", SLIP_EVENT_LAND);
}

/* `amount` is a volume. A toggle just turns over. */
static void set_item(Player *player, const PlayerItem *item, int amount)
{
    if (item->volume)
        *item->volume = CLAMP(amount, 0, PLAYER_LOUDEST);
    else
        *item->toggle = !*item->toggle;
    player_settings_changed(player);
    play_sound(player, "coin", SLIP_EVENT_COLLECT);
}

void player_choose(Player *player)
{
    if (!is_listening(player))
        return;
    int chosen = player_page(player)->chosen;
    if (player_page(player)->screen == PLAYER_SCREEN_LEVELS) {
        bool is_open = player_progress_is_open(player->progress, chosen);
        play_sound(player, is_open ? "coin" : "drill",
                   is_open ? SLIP_EVENT_COLLECT : SLIP_EVENT_HIT);
        if (is_open)
            player_go_to_level(
                player, (PlayerStop){chosen, player_progress_arrival(player->progress, chosen)});
        return;
    }

    PlayerItem item = player_menu(player).items[chosen];
    if (item.choose) {
        item.choose(player);
        play_sound(player, "coin", SLIP_EVENT_COLLECT);
    } else if (item.toggle) {
        set_item(player, &item, 0);
    }
}

static void move_among_cards(Player *player, int across, int down)
{
    int last = (int)player->catalog.count - 1;
    int chosen = player_page(player)->chosen;
    int row = CLAMP(chosen / PLAYER_CARD_COLUMNS + down, 0, last / PLAYER_CARD_COLUMNS);
    move_to(player,
            CLAMP(row * PLAYER_CARD_COLUMNS + chosen % PLAYER_CARD_COLUMNS + across, 0, last));
}

static void move_in_menu(Player *player, int across, int down, bool is_repeat)
{
    PlayerMenu menu = player_menu(player);
    int chosen = player_page(player)->chosen;
    const PlayerItem *item = &menu.items[chosen];
    if (down != 0)
        move_to(player, (chosen + down + menu.count) % menu.count);
    else if (item->volume)
        set_item(player, item, *item->volume + across);
    else if (item->toggle && !is_repeat)
        set_item(player, item, 0);
}

static int axis(SlipInput input, SlipInput negative, SlipInput positive)
{
    return !!(input & positive) - !!(input & negative);
}

void player_navigate(Player *player, SlipInput pressed)
{
    if (!is_listening(player))
        return;

    /* What was held before the page came does not repeat on it. */
    bool is_repeat = player->held_ticks >= REPEAT_DELAY_TICKS &&
                     player->held_ticks < player_page(player)->age &&
                     player->held_ticks % REPEAT_TICKS == 0;
    SlipInput steer = (is_repeat ? player->last_input : pressed) & DIRECTIONS;
    int across = axis(steer, SLIP_INPUT_LEFT, SLIP_INPUT_RIGHT);
    int down = axis(steer, SLIP_INPUT_UP, SLIP_INPUT_DOWN);
    if (player_page(player)->screen == PLAYER_SCREEN_LEVELS)
        move_among_cards(player, across, down);
    else if (across != 0 || down != 0)
        move_in_menu(player, across, down, is_repeat);

    if (pressed & SLIP_INPUT_JUMP)
        player_choose(player);
    else if (pressed & SLIP_INPUT_ITEM)
        player_go_back(player);
}

static void point_at_cards(Player *player, SlipPoint point, bool clicks)
{
    int first = (int)player_first_card(player);
    int last = (int)player->catalog.count - 1;
    for (int i = first; i <= MIN(first + PLAYER_CARDS_SHOWN - 1, last); i++) {
        if (slip_box_contains(player_card_box(player, i), point)) {
            move_to(player, i);
            if (clicks)
                player_choose(player);
            return;
        }
    }

    /* The margins hold the arrows that turn the page. */
    SlipBox grid = player_card_grid();
    if (clicks && point.x < grid.x && first > 0)
        move_to(player, first - 1);
    else if (clicks && point.x > grid.x + grid.width && first + PLAYER_CARDS_SHOWN <= last)
        move_to(player, first + PLAYER_CARDS_SHOWN);
}

static void point_at_menu(Player *player, SlipPoint point, bool clicks)
{
    PlayerMenu menu = player_menu(player);
    for (int i = 0; i < menu.count; i++) {
        SlipBox box = player_item_box(player, &menu, i);
        if (!slip_box_contains(box, point))
            continue;
        move_to(player, i);
        SlipBox meter = player_meter_box(box);
        double share = (point.x - meter.x) / meter.width;
        if (clicks && !menu.items[i].volume)
            player_choose(player);
        else if (clicks && share > -1.0 / PLAYER_LOUDEST)
            set_item(player, &menu.items[i], (int)ceil(share * PLAYER_LOUDEST));
        return;
    }
}

void player_point(Player *player, SlipPoint point, bool clicks)
{
    if (!is_listening(player))
        return;
    if (player_page(player)->screen == PLAYER_SCREEN_LEVELS)
        point_at_cards(player, point, clicks);
    else
        point_at_menu(player, point, clicks);
}
