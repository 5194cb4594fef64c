/* slipway-play's screens and files, played tick by tick with no window. */
#include "game_fixture.h"
#include "player/loop.h"
#include "player/navigation.h"
#include "player/screens.h"
#include "sdl/font.h"
#include "support/rooms.h"

#include <SDL.h>

/* Long enough for a fade and for a screen's first deaf moment. */
#define SETTLING_TICKS 40

typedef struct {
    Fixture *fixture;
    SlipGame *game;
    Player *player;
} Sitting;

static void hold(Player *player, SlipInput input, int ticks)
{
    for (int i = 0; i < ticks; i++)
        player_tick(player, input);
}

static void tap(Player *player, SlipInput input)
{
    hold(player, input, 1);
    hold(player, 0, SETTLING_TICKS);
}

/* Quits, if it was running, and starts the program anew. */
static Player *launch(Sitting *sitting, size_t level)
{
    g_autoptr(GError) error = NULL;
    player_free(sitting->player);
    slip_game_free(sitting->game);
    if (!sitting->fixture)
        sitting->fixture = game_fixture();
    sitting->game = slip_game_open(sitting->fixture->folder, &error);
    g_assert_no_error(error);
    sitting->player = player_new(sitting->game, level, NULL, &error);
    g_assert_no_error(error);
    return sitting->player;
}

static void end_sitting(Sitting *sitting)
{
    player_free(sitting->player);
    slip_game_free(sitting->game);
    fixture_free(sitting->fixture);
    /* The next test starts with no progress and no settings. */
    g_autofree char *kept = g_build_filename(g_get_user_data_dir(), "slipway", NULL);
    slip_run_free(slip_test_run("rm", "-rf", kept, NULL));
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sitting, end_sitting)

#define assert_screen(player, wanted) g_assert_cmpint(player_page(player)->screen, ==, (wanted))

/* Goes down the menu to an item. */
static void go_to(Player *player, const char *label)
{
    for (int i = 0;
         !g_str_equal(player_menu(player).items[player_page(player)->chosen].label, label); i++) {
        g_assert_cmpint(i, <, PLAYER_MOST_ITEMS);
        tap(player, SLIP_INPUT_DOWN);
    }
}

static void choose(Player *player, const char *label)
{
    go_to(player, label);
    tap(player, SLIP_INPUT_JUMP);
}

static void run_to_the_end(Player *player)
{
    for (int tick = 0; player_page(player)->screen == PLAYER_SCREEN_PLAY; tick++) {
        g_assert_cmpint(tick, <, 3000);
        player_tick(player, SLIP_INPUT_RIGHT);
    }
    hold(player, 0, SETTLING_TICKS);
}

static void test_a_game_goes_from_the_title_level_after_level_to_its_end(void)
{
    g_auto(Sitting) sitting = {0};
    Player *player = launch(&sitting, PLAYER_AT_TITLE);
    assert_screen(player, PLAYER_SCREEN_TITLE);
    choose(player, "Play");
    run_to_the_end(player);
    choose(player, "Next level");
    assert_screen(player, PLAYER_SCREEN_PLAY);
    g_assert_cmpuint(player->level, ==, 1);
    run_to_the_end(player);
    choose(player, "Continue");
    assert_screen(player, PLAYER_SCREEN_ENDING);
    choose(player, "Main menu");
    choose(player, "Quit");
    g_assert_true(player->has_quit);
}

/* The hub leads left to the attic, which is not listed and gives a coin. With two, its right door
 * opens, to the tower. Nothing leads to the cellar. */
static Fixture *hub_fixture(void)
{
    static const char *const files[][2] = {
        {"slipway.json", "{\"levels\": [\"hub.tmx\", \"cellar.tmx\", \"tower.tmx\"], "
                         "\"variables\": {\"coins\": {\"keep\": true}}}"},
        {"hub.tmx", ROOM(START_AT(2, "", 100) START_AT(3, "stairs", 300)
                             GOAL_AT(4, 400, WITH("Next", "attic") WITH("When", "coins &lt; 2"))
                                 GOAL_AT(5, 500, WITH("Next", "tower")))},
        {"attic.tmx",
         ROOM(START_AT(2, "", 100) ZONE_AT(3, "Trigger", 130, WITH("OnEnter", "coins += 1"))
                  GOAL_AT(4, 200, WITH("Next", "hub") WITH("Entry", "stairs")))},
        {"cellar.tmx", ROOM(START_AT(2, "", 100) GOAL_AT(3, 200, ""))},
        {"tower.tmx", ROOM(START_AT(2, "", 100) GOAL_AT(3, 200, ""))},
    };
    Fixture *fixture = game_fixture();
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        g_free(slip_scratch_write(fixture->folder, files[i][0], files[i][1]));
    return fixture;
}

/* As "hub stairs 1". */
static void assert_entered(const Player *player, const char *expected)
{
    const SlipWorld *world = player->session->world;
    g_autofree char *found = g_strdup_printf(
        "%s %s %g", slip_game_level_name(player->game, player->level),
        slip_arrival_entry(slip_world_arrival(world)), slip_world_variable(world, "coins"));
    g_assert_cmpstr(found, ==, expected);
}

static void win_and_go_on(Player *player, const char *expected)
{
    run_to_the_end(player);
    choose(player, "Next level");
    assert_entered(player, expected);
}

static Player *come_back_and_continue(Sitting *sitting, const char *expected)
{
    Player *player = launch(sitting, PLAYER_AT_TITLE);
    choose(player, "Continue");
    assert_entered(player, expected);
    return player;
}

static void test_a_game_goes_round_its_hub_and_continues_where_it_was_left(void)
{
    g_auto(Sitting) sitting = {.fixture = hub_fixture()};
    Player *player = launch(&sitting, PLAYER_AT_TITLE);
    choose(player, "Play");
    win_and_go_on(player, "attic  0");
    g_assert_false(player_progress_is_open(player->progress, 1));

    player = come_back_and_continue(&sitting, "attic  0");
    win_and_go_on(player, "hub stairs 1");
    player_restart(player);
    hold(player, 0, SETTLING_TICKS);
    assert_entered(player, "hub stairs 1");

    player = come_back_and_continue(&sitting, "hub stairs 1");
    win_and_go_on(player, "attic  1");
    win_and_go_on(player, "hub stairs 2");
    win_and_go_on(player, "tower  2");

    /* A side trip begins as that level last did, and takes nothing away. */
    player = launch(&sitting, PLAYER_AT_TITLE);
    choose(player, "Choose a level");
    player->pages[player->page_count - 1].chosen = 3;
    tap(player, SLIP_INPUT_JUMP);
    assert_entered(player, "attic  1");
    win_and_go_on(player, "hub stairs 2");

    player = come_back_and_continue(&sitting, "tower  2");
    run_to_the_end(player);
    choose(player, "Continue");
    assert_screen(player, PLAYER_SCREEN_ENDING);
    player = launch(&sitting, PLAYER_AT_TITLE);
    choose(player, "Play");
    assert_entered(player, "hub  0");
}

static void test_a_level_opens_once_the_one_before_is_won_and_stays_open(void)
{
    g_auto(Sitting) sitting = {0};
    Player *player = launch(&sitting, PLAYER_AT_TITLE);
    choose(player, "Choose a level");
    g_assert_cmphex(pixel_at(player->catalog.cards[1].thumbnail, 200, 150), ==, 0xff0000ff);
    tap(player, SLIP_INPUT_RIGHT);
    tap(player, SLIP_INPUT_JUMP);
    assert_screen(player, PLAYER_SCREEN_LEVELS);
    tap(player, SLIP_INPUT_LEFT);
    tap(player, SLIP_INPUT_JUMP);
    run_to_the_end(player);

    player = launch(&sitting, PLAYER_AT_TITLE);
    choose(player, "Continue");
    assert_screen(player, PLAYER_SCREEN_PLAY);
    g_assert_cmpuint(player->level, ==, 1);
}

static PlayerResult win_after_waiting(Sitting *sitting, int ticks)
{
    Player *player = launch(sitting, 0);
    hold(player, 0, ticks);
    run_to_the_end(player);
    assert_screen(player, PLAYER_SCREEN_WON);
    return player->result;
}

static void test_the_best_time_is_the_shortest_on_the_level_as_it_is(void)
{
    g_auto(Sitting) sitting = {0};
    PlayerResult first = win_after_waiting(&sitting, 60);
    PlayerResult slower = win_after_waiting(&sitting, 90);
    g_assert_false(slower.is_record);
    g_assert_cmpint(slower.best.ticks, ==, first.run.ticks);
    PlayerResult faster = win_after_waiting(&sitting, 50);
    g_assert_true(faster.is_record);
    g_assert_cmpint(faster.best.ticks, ==, first.run.ticks - 10);

    g_autofree char *other = g_build_filename(sitting.fixture->folder, "second.tmx", NULL);
    g_autofree char *text = slip_test_read(other);
    g_free(slip_scratch_write(sitting.fixture->folder, "map.tmx", text));
    PlayerResult changed = win_after_waiting(&sitting, 200);
    g_assert_cmpint(changed.best.ticks, ==, changed.run.ticks);
}

static void test_a_pause_stops_the_clock_and_its_button_does_not_jump(void)
{
    g_auto(Sitting) sitting = {0};
    Player *player = launch(&sitting, 0);
    hold(player, 0, 60);
    player_go_back(player);
    choose(player, "Options");
    tap(player, SLIP_INPUT_ITEM);
    assert_screen(player, PLAYER_SCREEN_PAUSE);
    g_assert_cmpuint(slip_world_tick(player->session->world), ==, 60);

    go_to(player, "Resume");
    hold(player, SLIP_INPUT_JUMP, 6);
    const SlipWorld *world = player->session->world;
    SlipEntity hero;
    g_assert_true(slip_world_find(world, slip_world_player(world), &hero));
    g_assert_cmpuint(slip_world_tick(world), ==, 65);
    g_assert_true(hero.grounded);
}

static void test_a_lost_level_saves_nothing_and_can_be_tried_again(void)
{
    g_auto(Sitting) sitting = {.fixture = game_fixture()};
    g_free(slip_scratch_write(
        sitting.fixture->folder, "map.tmx",
        "<map width='40' height='23' tilewidth='16' tileheight='16'><objectgroup>"
        "<object type='PlayerStart' x='24' y='300'/></objectgroup></map>"));
    Player *player = launch(&sitting, 0);
    run_to_the_end(player);
    assert_screen(player, PLAYER_SCREEN_LOST);
    g_assert_false(g_file_test(player_progress_path(player->progress), G_FILE_TEST_EXISTS));
    choose(player, "Try again");
    assert_screen(player, PLAYER_SCREEN_PLAY);
    g_assert_cmpint(slip_world_outcome(player->session->world), ==, SLIP_OUTCOME_PLAYING);
}

static void test_a_level_that_does_not_load_is_explained_and_the_game_goes_on(void)
{
    g_auto(Sitting) sitting = {.fixture = game_fixture()};
    g_free(slip_scratch_write(sitting.fixture->folder, "second.tmx", "<map"));
    win_after_waiting(&sitting, 0);
    Player *player = sitting.player;
    choose(player, "Next level");
    assert_screen(player, PLAYER_SCREEN_FAULT);
    slip_assert_contains(player->message, "second.tmx:1");
    choose(player, "Back");
    assert_screen(player, PLAYER_SCREEN_WON);
    assert_screen(launch(&sitting, PLAYER_AT_TITLE), PLAYER_SCREEN_TITLE);
}

static void test_a_replay_wins_no_progress_and_says_when_it_is_stale(void)
{
    g_autoptr(Fixture) fixture = game_fixture();
    g_autoptr(SlipWorld) world = open_world(fixture->path, NULL);
    g_autoptr(SlipReplay) replay = slip_replay_new(world);
    for (int tick = 0; tick < 90; tick++)
        slip_replay_record(replay, world, SLIP_INPUT_RIGHT);

    g_autoptr(SlipGame) game = slip_game_open(fixture->folder, NULL);
    for (size_t level = 0; level < 2; level++) {
        g_autoptr(Player) player = player_new(game, level, replay, NULL);
        hold(player, SLIP_INPUT_LEFT, 200);
        assert_screen(player, PLAYER_SCREEN_REPLAY_END);
        g_assert_cmpint(slip_world_outcome(player->session->world), ==, SLIP_OUTCOME_WON);
        g_assert_false(player_progress_is_won(player->progress, level));
        g_assert_cmpint(player->message != NULL, ==, level == 1);
    }
}

static void test_options_are_kept_for_the_next_time(void)
{
    g_auto(Sitting) sitting = {0};
    Player *player = launch(&sitting, PLAYER_AT_TITLE);
    choose(player, "Options");
    hold(player, SLIP_INPUT_LEFT, 120);
    choose(player, "Fullscreen");
    PlayerMenu menu = player_menu(player);
    SlipBox meter = player_meter_box(player_item_box(player, &menu, 1));
    player_point(player, (SlipPoint){meter.x + 0.25 * meter.width, meter.y}, true);

    PlayerSettings kept = launch(&sitting, PLAYER_AT_TITLE)->settings;
    g_assert_cmpint(kept.music, ==, 0);
    g_assert_cmpint(kept.effects, ==, 3);
    g_assert_true(kept.fullscreen);
}

/* A tenth of a second passes each time. */
static void turn(PlayerLoop *loop, int times)
{
    static int64_t now;
    for (int i = 0; i < times; i++)
        player_loop_turn(loop, now += G_TIME_SPAN_SECOND / 10);
}

static void press_button(PlayerLoop *loop, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    turn(loop, 1);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    turn(loop, 3);
}

static void test_a_controller_works_the_menus_and_pulling_it_out_pauses(void)
{
    g_auto(Sitting) sitting = {0};
    Player *player = launch(&sitting, PLAYER_AT_TITLE);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    g_autoptr(PlayerLoop) loop = player_loop_new(player, NULL);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    turn(loop, 2);

    press_button(loop, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press_button(loop, pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen(player, PLAYER_SCREEN_LEVELS);
    g_assert_true(player->uses_pad);
    press_button(loop, pad, SDL_CONTROLLER_BUTTON_B);
    press_button(loop, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press_button(loop, pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen(player, PLAYER_SCREEN_PLAY);
    press_button(loop, pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen(player, PLAYER_SCREEN_PAUSE);
    press_button(loop, pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen(player, PLAYER_SCREEN_PLAY);

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    turn(loop, 1);
    assert_screen(player, PLAYER_SCREEN_PAUSE);
}

static void place_file(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_free(slip_scratch_write(folder, name, text));
}

static void place_sample(const char *path, const char *name)
{
    g_autofree char *relative = g_build_filename("tests/draw/samples", name, NULL);
    g_autofree char *sample = slip_test_source_path(relative);
    g_autofree char *text = slip_test_read(sample);
    place_file(path, text);
}

static void test_files_of_version_1_are_read(void)
{
    /* Where a game's progress lies is as much a promise as what it holds. */
    g_autofree char *progress =
        g_build_filename(g_get_user_data_dir(), "slipway/progress/48299273daef128a.json", NULL);
    g_autofree char *settings =
        g_build_filename(g_get_user_config_dir(), "slipway/player.json", NULL);
    place_sample(progress, "progress-1.json");
    place_sample(settings, "player-1.json");

    g_auto(Sitting) sitting = {0};
    const Player *player = launch(&sitting, PLAYER_AT_TITLE);
    PlayerBest best;
    g_assert_true(player_progress_best(player->progress, 0, 0xabc12, &best));
    g_assert_cmpint(best.ticks, ==, 1234);
    g_assert_cmpint(best.score, ==, 500);
    g_assert_false(player_progress_is_won(player->progress, 1));
    g_assert_cmpint(player->settings.music, ==, 3);
    g_assert_true(player->settings.fullscreen);
}

static void test_progress_of_version_2_is_read(void)
{
    g_auto(Sitting) sitting = {.fixture = hub_fixture()};
    place_sample(player_progress_path(launch(&sitting, PLAYER_AT_TITLE)->progress),
                 "progress-2.json");
    const Player *player = come_back_and_continue(&sitting, "hub stairs 8");
    g_assert_false(player_progress_is_open(player->progress, 1));
    g_assert_cmpfloat(slip_arrival_variable_value(player_progress_arrival(player->progress, 3), 0),
                      ==, 7);
}

static void test_progress_that_cannot_be_read_is_never_replaced(void)
{
    const char *texts[] = {"{\"version\": 3}", "{\"won\": [", "{\"resume\": {\"variables\": 1}}",
                           "{\"won\": [{\"bestTicks\": -1}]}"};
    g_auto(Sitting) sitting = {0};
    g_autofree char *path = g_strdup(player_progress_path(launch(&sitting, 0)->progress));
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        place_file(path, texts[i]);
        g_assert_true(win_after_waiting(&sitting, 0).is_unsaved);
        g_assert_true(player_progress_is_open(sitting.player->progress, 1));
        g_autofree char *after = slip_test_read(path);
        g_assert_cmpstr(after, ==, texts[i]);
    }
}

static void test_two_windows_keep_each_others_wins(void)
{
    g_auto(Sitting) sitting = {0};
    Player *player = launch(&sitting, 0);
    g_autoptr(PlayerProgress) other = player_progress_new(sitting.game);
    player_progress_add_win(other, 1, player->session->world);
    g_assert_true(player_progress_save(other, NULL));
    run_to_the_end(player);

    player = launch(&sitting, 0);
    g_assert_true(player_progress_is_won(player->progress, 0));
    g_assert_true(player_progress_is_won(player->progress, 1));
}

static OwnedPixels letter(const char *text)
{
    OwnedPixels pixels = slip_pixels_new(140, 40);
    SlipPainter painter = {.target = pixels, .zoom = 1};
    player_text_draw(&painter, text, (SlipBox){20, 0, 100, 40},
                     (PlayerPen){.size = 2, .color = PLAYER_WHITE});
    return pixels;
}

static void test_the_pixel_font_has_the_letters_of_the_translations(void)
{
    g_assert_true(slip_font_covers("äöüß „ÄÖÜ“ àâæçéèêëîïôœùûÿ « l’été » ¡ñáíóú! ¿…?"));
    g_assert_true(slip_font_covers("Гавань, Λιμάνι"));
    g_assert_false(slip_font_covers("נמל"));
    g_assert_false(slip_font_covers("港"));

    const char *pairs[][2] = {{"ü", "u"}, {"é", "è"}, {"ç", "c"}, {"ñ", "n"}, {"Дом", "Лес"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_auto(OwnedPixels) first = letter(pairs[i][0]);
        g_auto(OwnedPixels) second = letter(pairs[i][1]);
        g_assert_cmpint(count_differences(first, second, G_MAXUINT32, 0), >, 0);
    }
}

static void test_any_text_stays_in_its_box(void)
{
    g_autofree char *endless = g_strnfill(100000, 'w');
    const char *texts[] = {endless, "<b>two\nlines & \xff</i> and a good deal more",
                           "Очень длинное название игры о гавани"};
    g_auto(OwnedPixels) blank = letter("");
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(OwnedPixels) pixels = letter(texts[i]);
        SlipRect box = {19, 10, 102, 20};
        int inside = count_differences(slip_pixels_crop(pixels, box), slip_pixels_crop(blank, box),
                                       G_MAXUINT32, 0);
        g_assert_cmpint(inside, >, 100);
        g_assert_cmpint(count_differences(pixels, blank, G_MAXUINT32, 0), ==, inside);
    }
}

static void test_every_screen_shows_its_chosen_item(void)
{
    g_auto(Sitting) sitting = {0};
    win_after_waiting(&sitting, 0);
    Player *player = sitting.player;
    g_auto(OwnedPixels) overlay =
        slip_pixels_new(PLAYER_WIDTH * PLAYER_OVERLAY_ZOOM, PLAYER_HEIGHT * PLAYER_OVERLAY_ZOOM);
    for (PlayerScreen screen = PLAYER_SCREEN_TITLE; screen <= PLAYER_SCREEN_FAULT; screen++) {
        player_open_page(player, screen);
        g_assert_true(player_paint_overlay(player, overlay));
        PlayerMenu menu = player_menu(player);
        SlipBox box =
            menu.count > 0 ? player_item_box(player, &menu, 0) : player_card_box(player, 0);
        g_assert_cmphex(pixel_at(overlay, (int)(box.x + 5) * PLAYER_OVERLAY_ZOOM,
                                 (int)box.y * PLAYER_OVERLAY_ZOOM),
                        ==, slip_pixel_of(PLAYER_ORANGE));
        player_go_back(player);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
    g_autoptr(SlipScratch) home = slip_scratch_new();
    g_setenv("XDG_CONFIG_HOME", home, true);
    g_setenv("XDG_DATA_HOME", home, true);

    SLIP_ADD_TEST("/player", a_game_goes_from_the_title_level_after_level_to_its_end);
    SLIP_ADD_TEST("/player", a_game_goes_round_its_hub_and_continues_where_it_was_left);
    SLIP_ADD_TEST("/player", a_level_opens_once_the_one_before_is_won_and_stays_open);
    SLIP_ADD_TEST("/player", the_best_time_is_the_shortest_on_the_level_as_it_is);
    SLIP_ADD_TEST("/player", a_pause_stops_the_clock_and_its_button_does_not_jump);
    SLIP_ADD_TEST("/player", a_lost_level_saves_nothing_and_can_be_tried_again);
    SLIP_ADD_TEST("/player", a_level_that_does_not_load_is_explained_and_the_game_goes_on);
    SLIP_ADD_TEST("/player", a_replay_wins_no_progress_and_says_when_it_is_stale);
    SLIP_ADD_TEST("/player", options_are_kept_for_the_next_time);
    SLIP_ADD_TEST("/player", a_controller_works_the_menus_and_pulling_it_out_pauses);
    SLIP_ADD_TEST("/player", files_of_version_1_are_read);
    SLIP_ADD_TEST("/player", progress_of_version_2_is_read);
    SLIP_ADD_TEST("/player", progress_that_cannot_be_read_is_never_replaced);
    SLIP_ADD_TEST("/player", two_windows_keep_each_others_wins);
    SLIP_ADD_TEST("/player", the_pixel_font_has_the_letters_of_the_translations);
    SLIP_ADD_TEST("/player", any_text_stays_in_its_box);
    SLIP_ADD_TEST("/player", every_screen_shows_its_chosen_item);
    int status = g_test_run();
    SDL_Quit();
    return status;
}
