/* Games whose levels lead to one another, as the commands take them. */
#include "command.h"

#include "support/rooms.h"

#define SOLVE "solve . --steps 100000"

/* A wall that only a player with boots gets past. */
#define GATE_AT(id, x) ZONE_AT(id, "", x, WITH("Collision", "solid") WITH("When", "not boots"))

/* The town gives boots and leads to the vault, which is not listed, and that to the back door of
 * the cave. The shed is off the chain. */
static SlipScratch *make_game(void)
{
    static const char *const files[][2] = {
        {"slipway.json", "{\"levels\": [\"town.tmx\", \"shed.tmx\", \"cave.tmx\"], "
                         "\"variables\": {\"boots\": {\"keep\": true}, \"mud\": {}}}"},
        {"town.tmx",
         ROOM(START_AT(2, "", 100) ZONE_AT(3, "Trigger", 150, WITH("OnEnter", "boots = 1; mud = 1"))
                  GOAL_AT(4, 200, WITH("Next", "deep/vault.tmx")))},
        {"deep/vault.tmx",
         ROOM(START_AT(2, "", 100) GOAL_AT(3, 50, WITH("Next", "town")) GATE_AT(4, 200)
                  GOAL_AT(5, 400, WITH("Next", "cave") WITH("Entry", "back")))},
        {"shed.tmx", ROOM(START_AT(2, "", 100) GOAL_AT(3, 200, ""))},
        {"cave.tmx", ROOM(START_AT(2, "", 100) START_AT(3, "back", 500) GOAL_AT(4, 400, ""))},
    };
    SlipScratch *scratch = slip_scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        g_free(slip_scratch_write(scratch, files[i][0], files[i][1]));
    return scratch;
}

static SlipScratch *make_proven_game(void)
{
    SlipScratch *folder = make_game();
    g_free(cli_output(folder, SOLVE " --store"));
    return folder;
}

static void assert_order(const cJSON *root, const char *expected)
{
    g_autoptr(GString) order = g_string_new(NULL);
    const cJSON *level;
    cJSON_ArrayForEach (level, cJSON_GetObjectItem(root, "levels")) {
        const char *file = text_of(level, "file");
        g_string_append_printf(order, "%s ", strrchr(file, '/') ? strrchr(file, '/') + 1 : file);
    }
    g_assert_cmpstr(order->str, ==, expected);
}

static void test_solve_goes_onward_in_the_order_of_play(void)
{
    g_autoptr(SlipScratch) folder = make_game();
    g_autoptr(cJSON) root = cli_json(folder, SOLVE);
    assert_order(root, "town.tmx vault.tmx cave.tmx shed.tmx ");
    const cJSON *cave = cJSON_GetArrayItem(cJSON_GetObjectItem(root, "levels"), 2);
    g_assert_cmpstr(text_of(cave, "entry"), ==, "back");
    g_assert_cmpfloat(number_of(cJSON_GetObjectItem(cave, "variables"), "boots"), ==, 1);
    g_assert_false(cJSON_HasObjectItem(cJSON_GetObjectItem(cave, "variables"), "mud"));
    g_assert_false(cJSON_HasObjectItem(cave->next, "variables"));
}

static void test_verify_says_where_the_chain_does_not_join(void)
{
    g_autoptr(SlipScratch) folder = make_proven_game();
    g_autoptr(cJSON) root = cli_json(folder, "verify .");
    assert_order(root, "town.tmx vault.tmx cave.tmx shed.tmx ");
    g_assert_cmpint(cJSON_GetArraySize(cJSON_GetObjectItem(root, "chain")), ==, 3);

    edit_file(folder, "town.tmx", "boots = 1", "boots = 2");
    assert_ends_with(
        folder, "verify .", 1,
        "vault.tmx: error: The level’s proof does not join up. The run starts with "
        "boots = 1, but after the proof of “town.tmx” the level starts with boots = 2.");
    assert_ends_with(folder, "verify cave.tmx", 1, "breaks off at “vault.tmx”");
    assert_ends_with(folder, "verify shed.tmx", 0, "Proven");
    assert_ends_with(folder, "pack . game.slippack --require-proof", 1, "does not join up");

    g_free(cli_output(folder, "solve deep/vault.tmx --steps 100000 --store"));
    g_free(cli_output(folder, SOLVE " --level 3 --store"));
    g_free(cli_output(folder, "verify ."));

    edit_file(folder, "deep/vault.tmx", "value='back'", "value=''");
    assert_ends_with(folder, "verify .", 1, "starts at “back”, but after the proof of “vault.tmx”");
}

static void test_a_run_with_other_variables_is_no_proof(void)
{
    g_autoptr(SlipScratch) folder = make_proven_game();
    edit_file(folder, "town.tmx.slipreplay", "\"inputs\"",
              "\"variables\": {\"mud\": 5}, \"inputs\"");
    assert_ends_with(folder, "verify town.tmx", 1, "starts with mud = 5");
}

static void test_a_loop_ends_the_chain(void)
{
    g_autoptr(SlipScratch) folder = make_game();
    edit_file(folder, "deep/vault.tmx", "not boots", "boots");
    g_free(cli_output(folder, SOLVE " --store"));
    g_autoptr(cJSON) root = cli_json(folder, "verify .");
    assert_order(root, "town.tmx vault.tmx shed.tmx cave.tmx ");
}

static void test_a_pack_carries_the_levels_that_goals_name(void)
{
    g_autoptr(SlipScratch) folder = make_proven_game();
    g_free(cli_output(folder, "pack . game.slippack --require-proof"));
    g_free(cli_output(folder, "unpack game.slippack copy"));
    g_autoptr(cJSON) packed = cli_json(folder, "verify game.slippack");
    assert_order(packed, "town.tmx vault.tmx cave.tmx shed.tmx ");
    g_autoptr(cJSON) unpacked = cli_json(folder, "verify copy");
    assert_order(unpacked, "town.tmx vault.tmx cave.tmx shed.tmx ");
}

static void test_check_looks_into_the_level_that_a_goal_leads_to(void)
{
    g_autoptr(SlipScratch) folder = make_game();
    edit_file(folder, "deep/vault.tmx", "value='back'", "value='bakc'");
    assert_ends_with(folder, "check .", 0, "cave.tmx has no PlayerStart of that name");
    assert_ends_with(folder, "check .", 0, "Did you mean “back”?");
}

static void test_run_takes_an_entry_and_variables(void)
{
    g_autoptr(SlipScratch) folder = make_game();
    g_autoptr(cJSON) state =
        cli_json(folder, "run cave.tmx --entry Back --set boots=true --set 'mud = -2.5'");
    g_autoptr(GPtrArray) players = items_of_type(state, "entities", "player");
    g_assert_cmpfloat(number_of(players->pdata[0], "x"), >, 30);
    g_assert_cmpfloat(number_of(cJSON_GetObjectItem(state, "variables"), "boots"), ==, 1);
    g_assert_cmpfloat(number_of(cJSON_GetObjectItem(state, "variables"), "mud"), ==, -2.5);
    assert_ends_with(folder, "run cave.tmx --entry bak", 2, "Did you mean “back”?");
    assert_ends_with(folder, "run cave.tmx --set bots=1", 2, "Did you mean “boots”?");
    assert_ends_with(folder, "run cave.tmx --set boots", 2, "a name and a number");
}

void add_journey_tests(void)
{
    SLIP_ADD_TEST("/journeys", solve_goes_onward_in_the_order_of_play);
    SLIP_ADD_TEST("/journeys", verify_says_where_the_chain_does_not_join);
    SLIP_ADD_TEST("/journeys", a_run_with_other_variables_is_no_proof);
    SLIP_ADD_TEST("/journeys", a_loop_ends_the_chain);
    SLIP_ADD_TEST("/journeys", a_pack_carries_the_levels_that_goals_name);
    SLIP_ADD_TEST("/journeys", check_looks_into_the_level_that_a_goal_leads_to);
    SLIP_ADD_TEST("/journeys", run_takes_an_entry_and_variables);
}
