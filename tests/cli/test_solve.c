#include "command.h"

/* A floor with a gap, which starts at x = 10 and is as wide as the test says. */
static SlipScratch *make_gap_level(int gap)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    for (int cell = 0; cell < 50 * 10; cell++) {
        bool is_floor = cell / 50 == 8 && (cell % 50 < 10 || cell % 50 >= 10 + gap);
        g_string_append_printf(cells, "%s%d", cell > 0 ? "," : "", is_floor);
    }
    g_autofree char *map = g_strdup_printf(
        "<map version='1.8' orientation='orthogonal' width='50' height='10' tilewidth='16' "
        "tileheight='16'><tileset firstgid='1' name='t' tilewidth='16' tileheight='16' "
        "tilecount='6' columns='6'><image source='" SLIP_BUILTIN_FOLDER "/sprites/coin.png' "
        "width='96' height='16'/></tileset><layer id='1' name='Ground' width='50' height='10'>"
        "<properties><property name='Collision' value='solid'/></properties>"
        "<data encoding='csv'>%s</data></layer><objectgroup id='2'>"
        "<object id='1' type='PlayerStart' x='32' y='112'><point/></object>"
        "<object id='2' type='Goal' x='752' y='112'><point/></object>"
        "<object id='3' type='coin' x='720' y='112'><point/></object></objectgroup></map>",
        cells->str);
    SlipScratch *scratch = slip_scratch_new();
    g_free(slip_scratch_write(scratch, "gap.tmx", map));
    return scratch;
}

static bool has_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void test_writes_a_replay_that_wins(void)
{
    g_autoptr(SlipScratch) folder = make_gap_level(5);
    g_autofree char *output =
        cli_output(folder, "solve gap.tmx --steps 200000 --out won.slipreplay");
    slip_assert_contains(output, "gap.tmx: Found a winning run");
    g_assert_false(has_file(folder, "gap.tmx.slipreplay"));

    g_autoptr(cJSON) state = cli_json(folder, "run gap.tmx --replay won.slipreplay");
    g_assert_cmpstr(text_of(state, "outcome"), ==, "won");
}

static void test_points_at_a_gap_and_fails(void)
{
    g_autoptr(SlipScratch) folder = make_gap_level(30);
    g_autoptr(SlipRun) run =
        run_cli(folder, "solve gap.tmx --steps 40000 --explore --out won.slipreplay");
    g_assert_cmpint(run->status, ==, 1);
    slip_assert_contains(run->out, "no winning run found");
    slip_assert_contains(run->out, "between there and x 40, y 7");
    slip_assert_contains(run->out, "warning: No run reached the “coin” at x 45, y 7 (object 3).");
    g_assert_false(has_file(folder, "won.slipreplay"));
}

static void test_prints_the_same_json_on_any_threads(void)
{
    g_autoptr(SlipScratch) folder = make_gap_level(30);
    g_autoptr(SlipRun) one = run_cli(folder, "solve gap.tmx --steps 40000 --json --threads 1");
    g_autoptr(SlipRun) three = run_cli(folder, "solve gap.tmx --steps 40000 --json --threads 3");
    g_assert_cmpstr(one->out, ==, three->out);

    g_autoptr(cJSON) root = cJSON_Parse(one->out);
    g_assert_true(cJSON_IsFalse(cJSON_GetObjectItem(root, "won")));
    const cJSON *level = cJSON_GetObjectItem(root, "levels")->child;
    g_assert_cmpstr(text_of(level, "ending"), ==, "budget");
    g_assert_cmpfloat_with_epsilon(number_of(cJSON_GetObjectItem(level, "farthest"), "x"), 10, 1);
    g_assert_cmpfloat(number_of(cJSON_GetObjectItem(level, "beyond"), "x"), ==, 40.5);
}

static void test_names_the_door_in_the_way(void)
{
    g_autoptr(SlipScratch) folder = make_gap_level(0);
    edit_file(folder, "gap.tmx", "</objectgroup>",
              "<object id='4' name='Gate' x='320' width='16' height='128'><properties><property "
              "name='Collision' value='solid'/><property name='When' value='not open'/>"
              "</properties></object></objectgroup>");
    g_autoptr(SlipRun) run = run_cli(folder, "solve gap.tmx --steps 20000 --json");
    g_autoptr(cJSON) root = cJSON_Parse(run->out);
    const cJSON *level = cJSON_GetObjectItem(root, "levels")->child;
    slip_assert_contains(text_of(level, "message"), "“Gate” at x 20, y 7 is in the way");
    const cJSON *door = cJSON_GetObjectItem(level, "inTheWay")->child;
    g_assert_cmpstr(text_of(door, "kind"), ==, "door");
    g_assert_cmpstr(text_of(door, "condition"), ==, "not open");
    g_assert_cmpfloat(number_of(door, "object"), ==, 4);
}

static void test_stores_and_mends_the_proof(void)
{
    g_autoptr(SlipScratch) folder = make_gap_level(5);
    g_free(cli_output(folder, "solve gap.tmx --steps 200000 --store"));
    g_autofree char *proven = cli_output(folder, "verify gap.tmx");
    slip_assert_contains(proven, "found by search");

    edit_file(folder, "gap.tmx", "x='752'", "x='792'");
    g_autoptr(SlipRun) broken = run_cli(folder, "verify gap.tmx");
    g_assert_cmpint(broken->status, ==, 1);
    g_autofree char *mended = cli_output(folder, "solve gap.tmx --steps 200000 --store");
    slip_assert_contains(mended, "those of the run that won before");
    g_free(cli_output(folder, "verify gap.tmx"));
}

static void test_refuses_wrong_usage(void)
{
    g_autofree char *example = slip_test_source_path("data/example");
    const char *const commands[][2] = {
        {"solve . --budget 0", "--budget"},
        {"solve . --budget soon", "--budget"},
        {"solve . --memory 1", "--memory"},
        {"solve . --out /dev/null/run", "--level"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(SlipRun) run = run_cli(example, commands[i][0]);
        g_assert_cmpint(run->status, ==, 2);
        slip_assert_contains(run->err, commands[i][1]);
    }
}

void add_solve_tests(void)
{
    SLIP_ADD_TEST("/solve", writes_a_replay_that_wins);
    SLIP_ADD_TEST("/solve", points_at_a_gap_and_fails);
    SLIP_ADD_TEST("/solve", prints_the_same_json_on_any_threads);
    SLIP_ADD_TEST("/solve", names_the_door_in_the_way);
    SLIP_ADD_TEST("/solve", stores_and_mends_the_proof);
    SLIP_ADD_TEST("/solve", refuses_wrong_usage);
}
