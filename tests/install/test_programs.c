/* The installed programs, away from the checkout. */

#include "install.h"

#define EXAMPLE "\"$PREFIX\"/share/slipway/example"

static void test_each_program_starts_and_says_its_version(void)
{
    const char *programs[] = {"slipway-cli", "slipway-play", SLIP_HAS_EDITOR ? "slipway" : NULL,
                              NULL};

    for (const char **program = programs; *program; program++) {
        g_autofree char *version = run_installed("\"$PREFIX\"/bin/%s --version", *program);
        g_autofree char *expected = g_strdup_printf("%s %s\n", *program, SLIP_VERSION);

        g_assert_cmpstr(version, ==, expected);
    }
}

static void test_no_program_looks_for_libraries_in_the_build(void)
{
    g_autofree char *tables = run_installed("readelf --dynamic \"$PREFIX\"/bin/*");

    slip_assert_contains(tables, "NEEDED");
    g_assert_null(strstr(tables, "$ORIGIN"));
    g_assert_null(strstr(tables, g_getenv("SLIP_BUILD_DIR")));
}

static void test_the_example_game_is_whole(void)
{
    g_free(run_installed("diff -r \"$SOURCE\"/data/example " EXAMPLE));
    g_free(run_installed("slipway-cli check " EXAMPLE));
}

static void test_a_new_project_needs_only_what_is_built_in(void)
{
    g_autofree char *state = run_installed("slipway-cli new game; slipway-cli render game a.png;"
                                           "slipway-cli run game --seconds 1 --json");

    slip_assert_contains(state, "\"playing\"");
}

void add_program_tests(void)
{
    SLIP_ADD_TEST("/programs", each_program_starts_and_says_its_version);
    SLIP_ADD_TEST("/programs", no_program_looks_for_libraries_in_the_build);
    SLIP_ADD_TEST("/programs", the_example_game_is_whole);
    SLIP_ADD_TEST("/programs", a_new_project_needs_only_what_is_built_in);
}
