#include "player/menus.h"

#include "base/i18n.h"

static void play_on(Player *player)
{
    player_go_to_level(player, player_progress_resume(player->progress));
}

static void play_next(Player *player)
{
    player_go_to_level(player, (PlayerStop){player->result.next, player->result.departure});
}

static void open_levels(Player *player)
{
    player_open_page(player, PLAYER_SCREEN_LEVELS);
}

static void open_options(Player *player)
{
    player_open_page(player, PLAYER_SCREEN_OPTIONS);
}

static void open_controls(Player *player)
{
    player_open_page(player, PLAYER_SCREEN_CONTROLS);
}

static void open_ending(Player *player)
{
    player_open_page(player, PLAYER_SCREEN_ENDING);
}

static void quit(Player *player)
{
    player->has_quit = true;
}

static void add(PlayerMenu *menu, PlayerItem item)
{
    g_assert(menu->count < PLAYER_MOST_ITEMS);
    menu->items[menu->count++] = item;
}

static void add_action(PlayerMenu *menu, const char *label, void (*choose)(Player *))
{
    add(menu, (PlayerItem){.label = label, .choose = choose});
}

static void add_levels(PlayerMenu *menu, const Player *player)
{
    if (player->catalog.count > 1 && !player->replay)
        /* Translators: the player's menus have room for 21 letters. Longer labels shrink. */
        add_action(menu, _("Choose a level"), open_levels);
}

static void add_way_out(PlayerMenu *menu, const Player *player)
{
    if (player->replay)
        add_action(menu, _("Quit"), quit);
    else
        add_action(menu, _("Main menu"), player_go_to_title);
}

static void list_title(PlayerMenu *menu, Player *player)
{
    PlayerStop resume = player_progress_resume(player->progress);
    add_action(menu, resume.level > 0 || resume.arrival ? _("Continue") : _("Play"), play_on);
    add_levels(menu, player);
    add_action(menu, _("Options"), open_options);
    add_action(menu, _("Quit"), quit);
}

static void list_options(PlayerMenu *menu, Player *player)
{
    add(menu, (PlayerItem){.label = _("Music"), .volume = &player->settings.music});
    add(menu, (PlayerItem){.label = _("Effects"), .volume = &player->settings.effects});
    add(menu, (PlayerItem){.label = _("Fullscreen"), .toggle = &player->settings.fullscreen});
    add_action(menu, _("Controls"), open_controls);
    add_action(menu, _("Back"), player_go_back);
}

static void list_pause(PlayerMenu *menu, Player *player)
{
    add_action(menu, _("Resume"), player_go_back);
    add_action(menu, _("Restart"), player_restart);
    add_levels(menu, player);
    add_action(menu, _("Options"), open_options);
    add_way_out(menu, player);
}

static void list_won(PlayerMenu *menu, Player *player)
{
    if (player->result.next != SLIP_NONE)
        add_action(menu, _("Next level"), play_next);
    else if (player->catalog.count > 1)
        add_action(menu, _("Continue"), open_ending);
    add_action(menu, _("Play again"), player_restart);
    add_levels(menu, player);
    add_way_out(menu, player);
}

PlayerMenu player_menu(Player *player)
{
    PlayerMenu menu = {0};
    switch (player_page(player)->screen) {
    case PLAYER_SCREEN_PLAY:
    case PLAYER_SCREEN_LEVELS:
        break;
    case PLAYER_SCREEN_TITLE:
        list_title(&menu, player);
        break;
    case PLAYER_SCREEN_OPTIONS:
        list_options(&menu, player);
        break;
    case PLAYER_SCREEN_PAUSE:
        list_pause(&menu, player);
        break;
    case PLAYER_SCREEN_WON:
        list_won(&menu, player);
        break;
    case PLAYER_SCREEN_LOST:
    case PLAYER_SCREEN_REPLAY_END:
        add_action(&menu, player->replay ? _("Watch again") : _("Try again"), player_restart);
        add_levels(&menu, player);
        add_way_out(&menu, player);
        break;
    case PLAYER_SCREEN_ENDING:
        add_levels(&menu, player);
        add_way_out(&menu, player);
        break;
    case PLAYER_SCREEN_CONTROLS:
    case PLAYER_SCREEN_FAULT:
        add_action(&menu, _("Back"), player_go_back);
        break;
    }
    return menu;
}
