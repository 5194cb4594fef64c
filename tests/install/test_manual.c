/* The man pages, which list exactly what --help lists. They are written in data/man. */

#include "install.h"

#include <stdlib.h>

static int compare_words(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The first group of each match, sorted, and each on its own line. */
static char *find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 1);
        g_strv_builder_add(builder, word);
    }

    g_auto(GStrv) words = g_strv_builder_end(builder);
    qsort(words, g_strv_length(words), sizeof *words, compare_words);
    return g_strjoinv("\n", words);
}

/* With plain hyphens. It must also typeset with no warning. */
static char *read_page(const char *program)
{
    return run_installed("page=\"$PREFIX\"/share/man/man1/%s.1; groff -man -ww -z \"$page\";"
                         "sed 's/\\\\-/-/g' \"$page\"",
                         program);
}

/* From a heading to the next. */
static char *section_of(const char *page, const char *heading)
{
    const char *start = strstr(page, heading);

    g_assert_nonnull(start);
    return g_strndup(start, strstr(start, "\n.S") + 1 - start);
}

static void assert_lists_options_of(const char *command, const char *manual)
{
    g_autofree char *help = run_installed("%s --help", command);
    g_autofree char *in_help = find_all("^ +(?:-., )?(--[a-z-]+)", help);
    g_autofree char *in_man_page = find_all("^\\.T[PQ]\\n.*?(--[a-z-]+)", manual);

    g_test_message("%s", command);
    slip_assert_contains(in_help, "--version");
    g_assert_cmpstr(in_man_page, ==, in_help);
}

static void test_a_page_lists_the_options_of_its_program(const void *program)
{
    g_autofree char *page = read_page(program);
    g_autofree char *options = section_of(page, ".SH OPTIONS");

    assert_lists_options_of(program, options);
}

static void test_the_command_line_page_lists_every_command_with_its_options(void)
{
    g_autofree char *page = read_page("slipway-cli");
    g_autofree char *help = run_installed("slipway-cli --help");
    g_autofree char *in_help = find_all("^  ([a-z-]+(?: [A-Z]\\S*)*)  ", help);
    g_autofree char *in_man_page = find_all("^\\.SS (.*)", page);
    g_autofree char *common = section_of(page, ".SH OPTIONS");
    g_auto(GStrv) usages = g_strsplit(in_help, "\n", -1);

    g_assert_cmpstr(in_man_page, ==, in_help);
    g_assert_nonnull(usages[0]);
    for (char **usage = usages; *usage; usage++) {
        g_autofree char *heading = g_strconcat(".SS ", *usage, NULL);
        g_autofree char *own = section_of(page, heading);
        g_autofree char *options = g_strconcat(common, own, NULL);
        g_autofree char *command =
            g_strdup_printf("slipway-cli %.*s", (int)strcspn(*usage, " "), *usage);

        assert_lists_options_of(command, options);
    }
}

void add_manual_tests(void)
{
    SLIP_ADD_TEST("/manual", the_command_line_page_lists_every_command_with_its_options);
    g_test_add_data_func("/manual/the_player_page_lists_its_options", "slipway-play",
                         test_a_page_lists_the_options_of_its_program);
    if (SLIP_HAS_EDITOR)
        g_test_add_data_func("/manual/the_editor_page_lists_its_options", "slipway",
                             test_a_page_lists_the_options_of_its_program);
}
