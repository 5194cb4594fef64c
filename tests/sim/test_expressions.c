/* The values of expressions, and the variables that hold them. */
#include "scene.h"

#include "base/limit.h"

#include <float.h>
#include <slipway/variables.h>

/* An empty level that runs these actions as it starts. */
static SlipLevel *level_with(const char *actions, const char *variables, GError **error)
{
    g_autofree char *map = g_markup_printf_escaped(
        "<map version='1.8' orientation='orthogonal' width='9' height='9' tilewidth='16' "
        "tileheight='16'><properties><property name='OnStart' value='%s'/></properties></map>",
        actions);
    g_autofree char *project =
        g_strdup_printf("{\"levels\": [\"level.tmx\"], \"variables\": {%s}}", variables);
    g_autoptr(SlipFiles) files =
        slip_test_files("/game/slipway.json", project, "/game/level.tmx", map, NULL);
    g_autoptr(SlipGame) game = slip_game_open_files(files, "/game/slipway.json", error);
    return game ? slip_game_load_level(game, 0, error) : NULL;
}

static SlipWorld *world_after(const char *actions, const char *variables)
{
    g_autoptr(SlipLevel) level = level_with(actions, variables, NULL);
    return slip_world_new(level, NULL);
}

static double value_of(const char *expression)
{
    g_autofree char *actions = g_strconcat("two = 2; result = ", expression, NULL);
    g_autoptr(SlipWorld) world = world_after(actions, "");
    g_assert_cmpint(slip_level_find_variable(slip_world_level(world), "result"), !=, SLIP_NONE);
    return slip_world_variable(world, "result");
}

static void test_operators_give_pythons_values(void)
{
    const struct {
        const char *expression;
        double value;
    } cases[] = {
        {"1 + two * 3 - 8 / 4 / TWO", 6},
        {"10 - (two - (7 - 3)) * -(1 + two)", 4},
        {"7 % 4 + 5.5 % two", 4.5},
        {"-1 % 4", 3},
        {"1 % -4", -3},
        {"3 / never + 3 % 0", 0},
        {"1 < two < 3", 1},
        {"3 > two > 1", 1},
        {"1 < 3 < two", 0},
        {"(two <= 2) + (two >= 3) * 2 + (two == 2) * 4 + (two != 2) * 8", 5},
        {"not two == 3", 1},
        {"true or false and false", 1},
        {"-0.5 and two", 1},
        {"not not 7", 1},
        {"1e300 * -1e300", -DBL_MAX},
        {"1e300 * 1e300 - 1e300 * 1e300", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpfloat(value_of(cases[i].expression), ==, cases[i].value);
}

static void test_the_deepest_expression_fits_the_stack(void)
{
    g_autoptr(GString) text = g_string_new("two");
    for (int i = 0; i < SLIP_LIMIT_SCRIPT_NESTING; i++)
        g_string_append(g_string_prepend(text, "0 or 1 and 0 < 1 < 1 + 1 * ("), ")");
    g_assert_cmpfloat(value_of(text->str), ==, 1);
}

static void test_the_project_gives_starts(void)
{
    g_autoptr(SlipWorld) world = world_after(
        "ammo -= 1", "\"Ammo\": {\"start\": 10}, \"lit\": {\"start\": true, \"keep\": true}");
    SlipVariableInfo ammo = slip_level_variable(slip_world_level(world), 0);
    SlipVariableInfo lit = slip_level_variable(slip_world_level(world), 1);
    g_assert_cmpstr(ammo.name, ==, "Ammo");
    g_assert_cmpfloat(slip_world_variable(world, "AMMO"), ==, 9);
    g_assert_true(lit.is_kept && !ammo.is_kept && lit.start == 1);
}

static void test_only_a_start_that_is_used_changes_a_hash(void)
{
    g_autoptr(SlipWorld) plain = world_after("ammo -= 1", "");
    g_autoptr(SlipWorld) unused = world_after("ammo -= 1", "\"other\": {\"start\": 3}");
    g_autoptr(SlipWorld) used = world_after("ammo -= 1", "\"ammo\": {\"start\": 3}");
    uint64_t hash = slip_level_hash(slip_world_level(plain));
    g_assert_cmpuint(slip_level_hash(slip_world_level(unused)), ==, hash);
    g_assert_cmpuint(slip_level_hash(slip_world_level(used)), !=, hash);
    g_assert_cmpuint(slip_world_hash(unused), ==, slip_world_hash(plain));

    g_assert_true(slip_world_set_variable(unused, "other", 4));
    g_assert_cmpuint(slip_world_hash(unused), !=, slip_world_hash(plain));
}

static void test_variables_rewind_and_survive_an_edit(void)
{
    g_autoptr(SlipWorld) world = world_after("a = 1; b = 2", "\"c\": {\"start\": 3}");
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    slip_world_set_variable(world, "a", 7);
    g_autoptr(SlipLevel) edited = level_with("b = a", "\"c\": {\"start\": 4}", NULL);
    g_autoptr(SlipWorld) carried = slip_world_carry_over(world, edited);
    g_assert_cmpfloat(slip_world_variable(carried, "a"), ==, 7);
    g_assert_cmpfloat(slip_world_variable(carried, "b"), ==, 2);
    g_assert_cmpfloat(slip_world_variable(carried, "c"), ==, 4);

    g_assert_true(slip_world_restore(world, snapshot));
    g_assert_cmpfloat(slip_world_variable(world, "a"), ==, 1);
}

static void test_too_many_variables_and_wrong_names_are_refused(void)
{
    g_autoptr(GString) variables = g_string_new(NULL);
    for (int i = 0; i < SLIP_LIMIT_VARIABLES; i++)
        g_string_append_printf(variables, "%s\"v%d\": {}", i > 0 ? "," : "", i);
    g_autoptr(GError) error = NULL;
    g_assert_null(level_with("more = 1", variables->str, &error));
    slip_assert_contains(error->message, "4097 variables, more than the limit of 4096");

    g_clear_error(&error);
    g_assert_null(level_with("", "\"score\": {}", &error));
    slip_assert_contains(error->message, "“score” cannot be a variable’s name");
}

void add_expression_tests(void)
{
    SLIP_ADD_TEST("/expressions", operators_give_pythons_values);
    SLIP_ADD_TEST("/expressions", the_deepest_expression_fits_the_stack);
    SLIP_ADD_TEST("/expressions", the_project_gives_starts);
    SLIP_ADD_TEST("/expressions", only_a_start_that_is_used_changes_a_hash);
    SLIP_ADD_TEST("/expressions", variables_rewind_and_survive_an_edit);
    SLIP_ADD_TEST("/expressions", too_many_variables_and_wrong_names_are_refused);
}
