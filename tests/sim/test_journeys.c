/* Entries, the goals that lead to them, and the variables that are kept on the way. */
#include "scene.h"

#include "support/rooms.h"

#define CAVE ROOM(START_AT(2, "West", 100) START_AT(3, "Östlich", 500) GOAL_AT(4, 600, ""))

static SlipGame *open_game(const char *first)
{
    g_autoptr(SlipFiles) files = slip_test_files(
        "/game/slipway.json",
        "{\"levels\": [\"maps/first.tmx\", \"maps/second.tmx\", \"deep/cave.tmx\"], \"variables\": "
        "{\"boots\": {\"keep\": true}, \"ammo\": {\"start\": 10}}}",
        "/game/maps/first.tmx", first, "/game/maps/second.tmx", CAVE, "/game/deep/cave.tmx", CAVE,
        "/game/maps/secret.tmx", CAVE, NULL);
    return slip_game_open_files(files, "/game/slipway.json", NULL);
}

static SlipWorld *won_world(const SlipGame *game, size_t index, SlipInput way)
{
    g_autoptr(SlipLevel) level = slip_game_load_level(game, index, NULL);
    SlipWorld *world = slip_world_new(level, NULL);
    run_ticks(world, 300, way);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_WON);
    return world;
}

static int level_after(const char *next)
{
    g_autofree char *map =
        g_strdup_printf(ROOM(START_AT(2, "", 100) GOAL_AT(3, 200, WITH("Next", "%s"))), next);
    g_autoptr(SlipGame) game = open_game(map);
    g_autoptr(SlipWorld) world = won_world(game, 0, SLIP_INPUT_RIGHT);
    return slip_game_next_level(game, 0, world);
}

static void test_next_is_a_path_or_a_name(void)
{
    const char *const spellings[] = {"../deep/cave.tmx", "deep/cave.tmx", "cave.tmx", " Cave"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_assert_cmpint(level_after(spellings[i]), ==, 2);
    g_assert_cmpint(level_after("first"), ==, 0);
    g_assert_cmpint(level_after(""), ==, 1);
    g_assert_cmpint(level_after("nowhere.tmx"), ==, 1);
}

static void test_a_level_off_the_list_joins_the_game_but_not_its_order(void)
{
    g_autoptr(SlipGame) game =
        open_game(ROOM(START_AT(2, "", 100) GOAL_AT(3, 200, WITH("Next", "secret.tmx"))));
    g_autoptr(SlipWorld) first = won_world(game, 0, SLIP_INPUT_RIGHT);
    g_assert_cmpint(slip_game_next_level(game, 0, first), ==, 3);
    g_assert_cmpint(slip_game_next_level(game, 0, first), ==, 3);
    g_assert_cmpstr(slip_game_level_name(game, 3), ==, "secret");
    for (size_t last = 2; last <= 3; last++) {
        g_autoptr(SlipWorld) world = won_world(game, last, SLIP_INPUT_RIGHT);
        g_assert_cmpint(slip_game_next_level(game, last, world), ==, SLIP_NONE);
    }
}

static void test_the_goal_that_wins_says_where_the_run_leads(void)
{
    g_autoptr(SlipGame) game = open_game(ROOM(START_AT(2, "", 100) GOAL_AT(3, 200, "") GOAL_AT(
        4, 20, WITH("Next", "cave") WITH("Entry", "östlich"))));
    g_autoptr(SlipWorld) right = won_world(game, 0, SLIP_INPUT_RIGHT);
    g_assert_cmpstr(slip_world_next(right), ==, "");

    g_autoptr(SlipWorld) run = won_world(game, 0, SLIP_INPUT_LEFT);
    slip_world_set_variable(run, "boots", 2);
    slip_world_set_variable(run, "ammo", 3);
    g_autoptr(SlipWorld) left = slip_world_carry_over(run, slip_world_level(run));
    g_assert_cmpstr(slip_world_next(left), ==, "deep/cave.tmx");

    g_autoptr(SlipArrival) departure = slip_world_departure(left);
    g_autoptr(SlipLevel) cave = slip_game_load_level(game, 2, NULL);
    g_autoptr(SlipWorld) world = slip_world_new_at(cave, NULL, departure);
    assert_near(center_of(player_of(world)).x, 500 / 16.0);
    g_assert_cmpuint(player_of(world).object_id, ==, 3);
    g_assert_cmpfloat(slip_world_variable(world, "boots"), ==, 2);
    g_assert_cmpfloat(slip_world_variable(world, "ammo"), ==, 10);
}

static SlipWorld *enter_cave(const char *entry)
{
    g_autoptr(SlipGame) game = open_game(CAVE);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);
    g_autoptr(SlipArrival) arrival = slip_arrival_new(entry);
    return slip_world_new_at(level, NULL, arrival);
}

static void test_the_first_start_is_the_same_run_by_any_name(void)
{
    g_autoptr(SlipWorld) plain = enter_cave(NULL);
    g_autoptr(SlipWorld) named = enter_cave("west");
    g_autoptr(SlipWorld) unknown = enter_cave("north");
    assert_near(center_of(player_of(plain)).x, 100 / 16.0);
    g_assert_cmphex(slip_world_hash(named), ==, slip_world_hash(plain));
    g_assert_cmphex(slip_world_hash(unknown), ==, slip_world_hash(plain));
}

static void test_a_start_whose_condition_fails_gives_way(void)
{
    g_autoptr(SlipLevel) level = scene_level(
        (Scene){.tiles = FLOOR, .objects = "PlayerStart 5,19 When=[not back]; PlayerStart 9,19"});
    g_autoptr(SlipArrival) arrival = slip_arrival_new(NULL);
    for (int back = 0; back <= 1; back++) {
        slip_arrival_set(arrival, "back", back);
        g_autoptr(SlipWorld) world = slip_world_new_at(level, NULL, arrival);
        assert_near(center_of(player_of(world)).x, back ? 9 : 5);
    }
}

static void test_a_death_after_an_edit_returns_to_the_entry(void)
{
    g_autoptr(SlipWorld) run = enter_cave("Östlich");
    run_ticks(run, 60, SLIP_INPUT_LEFT);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, slip_world_level(run));
    destroy_all(world, SLIP_CATEGORY_PLAYER);
    run_to_event(world, 300, 0, SLIP_EVENT_SPAWN, "player");
    assert_near(center_of(player_of(world)).x, 500 / 16.0);
}

static void test_a_replay_file_holds_its_arrival_exactly(void)
{
    g_autoptr(SlipGame) game = open_game(CAVE);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);
    g_autoptr(SlipArrival) arrival = slip_arrival_new("Östlich");
    slip_arrival_set(arrival, "boots", 0.1 + 0.2);
    g_autoptr(SlipWorld) world = slip_world_new_at(level, NULL, arrival);
    g_autoptr(SlipReplay) recorded = slip_replay_new(world);
    for (int tick = 0; tick < 90; tick++)
        slip_replay_record(recorded, world, SLIP_INPUT_RIGHT);

    g_autoptr(GBytes) bytes = slip_replay_print(recorded);
    g_autoptr(SlipReplay) replay = slip_replay_parse(bytes, "/run.slipreplay", NULL);
    g_assert_cmpfloat(slip_arrival_variable_value(slip_replay_arrival(replay), 0), ==, 0.1 + 0.2);
    SlipReplayReport report = slip_replay_verify(replay, level);
    g_assert_true(report.outcome == SLIP_OUTCOME_WON && !report.diverged);
}

static void test_names_and_destinations_leave_a_levels_hash_alone(void)
{
    g_autoptr(SlipGame) plain = open_game(ROOM(START_AT(2, "", 100) GOAL_AT(3, 200, "")));
    g_autoptr(SlipGame) leading = open_game(
        ROOM(START_AT(2, "door", 100) GOAL_AT(3, 200, WITH("Next", "cave") WITH("Entry", "West"))));
    g_autoptr(SlipWorld) first = won_world(plain, 0, SLIP_INPUT_RIGHT);
    g_autoptr(SlipWorld) second = won_world(leading, 0, SLIP_INPUT_RIGHT);
    g_assert_cmphex(slip_level_hash(slip_world_level(first)), ==,
                    slip_level_hash(slip_world_level(second)));
    g_assert_cmphex(slip_world_hash(first), ==, slip_world_hash(second));
}

void add_journey_tests(void)
{
    SLIP_ADD_TEST("/journeys", next_is_a_path_or_a_name);
    SLIP_ADD_TEST("/journeys", a_level_off_the_list_joins_the_game_but_not_its_order);
    SLIP_ADD_TEST("/journeys", the_goal_that_wins_says_where_the_run_leads);
    SLIP_ADD_TEST("/journeys", the_first_start_is_the_same_run_by_any_name);
    SLIP_ADD_TEST("/journeys", a_start_whose_condition_fails_gives_way);
    SLIP_ADD_TEST("/journeys", a_death_after_an_edit_returns_to_the_entry);
    SLIP_ADD_TEST("/journeys", a_replay_file_holds_its_arrival_exactly);
    SLIP_ADD_TEST("/journeys", names_and_destinations_leave_a_levels_hash_alone);
}
