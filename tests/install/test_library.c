/* A game of somebody else's, built against the library in each way that the manual offers. */

#include "install.h"

#define PKG_CONFIG "pkg-config --define-variable=prefix=\"$PREFIX\" slipway"
#define STRICT "-Wall -Wextra -Wpedantic -Werror"
#define EXAMPLE_PROGRAM "\"$SOURCE\"/runtime/examples/autopilot.c"
#define PLAY_A_PACK                                                                                \
    "slipway-cli new game >log; slipway-cli pack game a.slippack >log 2>&1; %s a.slippack"

static void test_each_header_compiles_alone_as_c_and_as_cpp(void)
{
    g_free(run_installed("for header in \"$PREFIX\"/include/slipway/*.h; do"
                         "  echo \"#include <slipway/${header##*/}>\" >use.c;"
                         "  flags=\"" STRICT " -fsyntax-only $(" PKG_CONFIG " --cflags)\";"
                         "  cc -std=c11 $flags use.c; c++ -x c++ $flags use.c; done"));
}

static void test_a_game_builds_with_the_flags_from_pkg_config(void)
{
    g_autofree char *story =
        run_installed("cc -std=c11 -Wall -Werror " EXAMPLE_PROGRAM " $(" PKG_CONFIG
                      " --cflags --libs) -o autopilot;" PLAY_A_PACK,
                      "./autopilot");

    slip_assert_contains(story, "with a score of");
}

static void test_a_game_plays_a_baked_level_with_the_core_alone(void)
{
    g_autofree char *story =
        run_installed("cc -std=c11 -Wall -Werror \"$SOURCE\"/runtime/examples/play_baked.c"
                      " $(" PKG_CONFIG "-core --cflags --libs) -o play_baked;"
                      "slipway-cli new baked >log; slipway-cli bake baked a.slipbake >log;"
                      "./play_baked a.slipbake; ldd play_baked");

    slip_assert_contains(story, "things to draw");
    slip_assert_contains(story, "libslipway-core");
    g_assert_null(strstr(story, "libglib"));
}

/* pkg-config is shown a folder of all that it knows but GTK and the installed Slipway. */
static void test_a_game_builds_it_as_a_subproject_with_no_gtk(void)
{
    g_autofree char *story = run_installed(
        "mkdir subprojects known; ln -s \"$SOURCE\" subprojects/slipway;"
        "cp \"$SOURCE\"/tests/install/game/meson.build " EXAMPLE_PROGRAM " .;"
        "for folder in $(pkg-config --variable pc_path pkg-config | tr : ' '); do"
        "  test ! -d $folder || find $folder -name '*.pc' -exec ln -sf -t known {} +; done;"
        "rm -f known/gtk* known/libadwaita* known/slipway.pc;"
        "unset PKG_CONFIG_PATH LD_LIBRARY_PATH; export PKG_CONFIG_LIBDIR=$PWD/known;"
        "meson setup build --buildtype plain; ninja -C build autopilot;" PLAY_A_PACK,
        "build/autopilot");

    slip_assert_contains(story, "Executing subproject slipway");
    slip_assert_contains(story, "with a score of");
}

void add_library_tests(void)
{
    SLIP_ADD_TEST("/library", each_header_compiles_alone_as_c_and_as_cpp);
    SLIP_ADD_TEST("/library", a_game_builds_with_the_flags_from_pkg_config);
    SLIP_ADD_TEST("/library", a_game_plays_a_baked_level_with_the_core_alone);
    SLIP_ADD_TEST("/library", a_game_builds_it_as_a_subproject_with_no_gtk);
}
