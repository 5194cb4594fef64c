/* What the built libraries export and import. The arguments are libslipway, libslipway-core and the
 * tick's archive. */
#include "support/support.h"

static const char *shared_library, *core_library, *tick_archive;

static void add_matches(GHashTable *names, const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_hash_table_add(names, g_match_info_fetch(match, 1));
}

static GHashTable *new_names(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static GHashTable *list_symbols(const char *kind, const char *which, const char *path)
{
    g_autoptr(SlipRun) run = slip_test_run("nm", "--just-symbols", kind, which, path, NULL);
    g_assert_cmpint(run->status, ==, 0);
    GHashTable *names = new_names();
    add_matches(names, "^([a-zA-Z]\\w*)", run->out);
    return names;
}

static GHashTable *list_declarations(const char *mark)
{
    g_autofree char *path = slip_test_source_path("runtime/include/slipway");
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autofree char *pattern = g_strdup_printf("^%s [^(]*?(\\w+)\\(", mark);
    GHashTable *names = new_names();
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        g_autofree char *header = g_build_filename(path, name, NULL);
        g_autofree char *text = slip_test_read(header);
        add_matches(names, pattern, text);
    }
    return names;
}

static void assert_all_are_in(GHashTable *names, GHashTable *others, const char *complaint)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, names);
    for (void *name = NULL; g_hash_table_iter_next(&iterator, &name, NULL);) {
        if (!g_hash_table_contains(others, name))
            g_test_fail_printf("%s %s", (const char *)name, complaint);
    }
}

static void assert_exports(const char *library, GHashTable *declared)
{
    g_autoptr(GHashTable) exported = list_symbols("--dynamic", "--defined-only", library);
    g_assert_true(g_hash_table_contains(declared, "slip_world_step"));
    assert_all_are_in(exported, declared, "is exported, but in no public header");
    assert_all_are_in(declared, exported, "is in a public header, but not exported");
}

static void test_exactly_the_public_functions_are_exported(void)
{
    g_autoptr(GHashTable) declared = list_declarations("SLIP_(?:FULL_)?API");
    g_assert_true(g_hash_table_remove(declared, "slip_level_load_baked"));
    assert_exports(shared_library, declared);
}

static void test_the_core_exports_exactly_its_share(void)
{
    g_autoptr(GHashTable) declared = list_declarations("SLIP_API");
    assert_exports(core_library, declared);
}

/* A sanitizer brings a library of its own. */
static void test_the_core_needs_only_the_c_library(void)
{
    g_autoptr(SlipRun) run = slip_test_run("readelf", "--dynamic", core_library, NULL);
    g_autoptr(GHashTable) needed = new_names();
    g_autoptr(GHashTable) allowed = new_names();
    add_matches(needed, "\\(NEEDED\\).*\\[([^.]+)\\.", run->out);
    add_matches(allowed, "(\\w+)", "libc libm libasan libubsan libtsan");
    g_assert_true(g_hash_table_contains(needed, "libc"));
    assert_all_are_in(needed, allowed, "is needed by the core");
}

static void test_the_library_needs_no_gtk(void)
{
    g_autoptr(SlipRun) run = slip_test_run("readelf", "--dynamic", shared_library, NULL);
    slip_assert_contains(run->out, "libglib");
    g_assert_false(strstr(run->out, "libgtk") || strstr(run->out, "libadwaita"));
}

static void test_the_tick_uses_no_trigonometry_clock_or_global_generator(void)
{
    g_autoptr(GHashTable) used = list_symbols("--extern-only", "--undefined-only", tick_archive);
    g_assert_true(g_hash_table_contains(used, "free"));

    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, used);
    for (void *name = NULL; g_hash_table_iter_next(&iterator, &name, NULL);) {
        if (g_regex_match_simple(
                "^((a?(sin|cos|tan)h?|atan2|sincos|exp2?|log(2|10)?|pow|hypot|cbrt)f?"
                "|rand|time|clock\\w*|g_random_\\w+|g_get_\\w+_time|SDL_\\w+)$",
                name, 0, 0))
            g_test_fail_printf("the simulation calls %s", (const char *)name);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(argc, ==, 4);
    shared_library = argv[1];
    core_library = argv[2];
    tick_archive = argv[3];
    SLIP_ADD_TEST("/symbols", exactly_the_public_functions_are_exported);
    SLIP_ADD_TEST("/symbols", the_core_exports_exactly_its_share);
    SLIP_ADD_TEST("/symbols", the_core_needs_only_the_c_library);
    SLIP_ADD_TEST("/symbols", the_library_needs_no_gtk);
    SLIP_ADD_TEST("/symbols", the_tick_uses_no_trigonometry_clock_or_global_generator);
    return g_test_run();
}
