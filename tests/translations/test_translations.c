/* The files in po/, and slipway-cli in German. */

#include "translations/languages.h"

#include <glib/gstdio.h>

#define REMEDY "Run ./dev translate, and translate what is new."

/* Paths are from the root of the source, where main() goes. */
#define TEMPLATE "po/slipway.pot"

static void test_every_file_with_text_is_listed(void)
{
    g_autofree char *list = slip_test_read("po/POTFILES");
    g_auto(GStrv) listed = g_strsplit(list, "\n", -1);
    g_autoptr(SlipRun) search =
        slip_test_run("grep", "-rlE", "--include=*.[ch]", "--include=*.ui",
                      "\\b(N?C?_|g_dngettext|ngettext)\\(|translatable=", "data", "editor",
                      "runtime", "shared", NULL);
    g_assert_cmpint(search->status, ==, 0);

    g_auto(GStrv) found = g_strsplit(g_strchomp(search->out), "\n", -1);
    for (char **file = found; *file; file++) {
        if (!g_strv_contains((const char *const *)listed, *file))
            g_test_fail_printf("po/POTFILES lacks %s. " REMEDY, *file);
    }
}

static void expect_success(const SlipRun *run, const char *complaint)
{
    if (run->status != 0) {
        g_printerr("%s", run->err);
        g_test_fail_printf("%s " REMEDY, complaint);
    }
}

/* Only the messages count, so text may move from one file to another. */
static void test_the_template_has_the_text_of_the_source(void)
{
    g_autoptr(SlipRun) printing = slip_test_run("po/print-template", NULL);
    expect_success(printing, "The template cannot be made.");
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *current = slip_scratch_write(scratch, "source.pot", printing->out);

    g_autoptr(SlipRun) added =
        slip_test_run("msgcmp", "--use-untranslated", TEMPLATE, current, NULL);
    expect_success(added, "The source has text that the template lacks.");
    g_autoptr(SlipRun) gone =
        slip_test_run("msgcmp", "--use-untranslated", current, TEMPLATE, NULL);
    expect_success(gone, "The template has text that the source lacks.");
}

/* msgcmp counts a message as missing when it is absent, empty or fuzzy. */
static void test_a_translation_is_complete(const void *language)
{
    g_autofree char *path = g_strdup_printf("po/%s.po", (const char *)language);
    g_autoptr(SlipRun) comparison = slip_test_run("msgcmp", path, TEMPLATE, NULL);
    expect_success(comparison, "The translation is incomplete.");

    g_autoptr(SlipRun) check = slip_test_run("msgfmt", "--check", "-o", "/dev/null", path, NULL);
    g_assert_cmpstr(check->err, ==, "");
    g_assert_cmpint(check->status, ==, 0);
}

static void test_the_translations_say_that_a_model_made_them(void)
{
    const char *paths[] = {"po/de.po", "po/es.po", "po/fr.po"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *text = slip_test_read(paths[i]);
        g_assert_nonnull(strstr(text, "\"Last-Translator: model-translated\\n\""));
    }
}

static SlipRun *run_cli(const char *command, const char *path, const char *option)
{
    g_autofree char *program = slip_test_build_path("runtime/cli/slipway-cli");
    return slip_test_run(program, command, path, option, NULL);
}

static void test_the_command_line_speaks_german(void)
{
    slip_test_enter_germany("");
    g_autoptr(SlipRun) help = run_cli("--help", NULL, NULL);
    g_autoptr(SlipRun) check = run_cli("check", "tests/cases/pool", NULL);
    g_autoptr(SlipRun) misuse = run_cli("chekc", NULL, NULL);
    slip_test_leave_germany();

    slip_assert_contains(help->out, "Befehle:");
    slip_assert_contains(check->out, "pools.json:4: warning: Der Pool »coin« ist zu klein");
    slip_assert_contains(misuse->err, "Es gibt keinen Befehl »chekc«.");
    g_assert_cmpint(misuse->status, ==, 2);
}

static void test_a_run_prints_the_same_json_in_german(void)
{
    g_autoptr(SlipRun) english = run_cli("run", "tests/cases/boats", "--json");
    slip_test_enter_germany("");
    g_autoptr(SlipRun) german = run_cli("run", "tests/cases/boats", "--json");
    g_autoptr(SlipRun) tables = run_cli("run", "tests/cases/boats", NULL);
    slip_test_leave_germany();

    slip_assert_contains(tables->out, "Verwendete Pools:");
    g_assert_cmpint(german->status, ==, 0);
    g_assert_true(g_regex_match_simple("\"x\":\\s*-?\\d+\\.\\d", german->out, 0, 0));
    g_assert_cmpstr(german->out, ==, english->out);
}

static char *without_messages(const char *json)
{
    g_autoptr(GRegex) message = g_regex_new("\"message\":\\s*\"([^\"\\\\]|\\\\.)*\"", 0, 0, NULL);
    return g_regex_replace_literal(message, json, -1, 0, "", 0, NULL);
}

static void test_only_the_messages_of_json_problems_are_german(void)
{
    g_autoptr(SlipRun) english = run_cli("check", "tests/cases/pool", "--json");
    slip_test_enter_germany("");
    g_autoptr(SlipRun) german = run_cli("check", "tests/cases/pool", "--json");
    slip_test_leave_germany();

    slip_assert_contains(english->out, "The pool “coin” is too small");
    slip_assert_contains(german->out, "Der Pool »coin« ist zu klein");
    g_autofree char *english_rest = without_messages(english->out);
    g_autofree char *german_rest = without_messages(german->out);
    slip_assert_contains(german_rest, "\"warning\"");
    g_assert_cmpstr(german_rest, ==, english_rest);
    g_assert_cmpint(german->status, ==, english->status);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *root = slip_test_source_path(".");
    g_assert_no_errno(g_chdir(root));

    SLIP_ADD_TEST("/translations", every_file_with_text_is_listed);
    SLIP_ADD_TEST("/translations", the_template_has_the_text_of_the_source);
    g_auto(GStrv) languages = slip_test_languages();
    for (char **language = languages; *language; language++) {
        g_autofree char *name = g_strdup_printf("/translations/%s_is_complete", *language);
        g_test_add_data_func(name, *language, test_a_translation_is_complete);
    }
    SLIP_ADD_TEST("/translations", the_translations_say_that_a_model_made_them);
    SLIP_ADD_TEST("/translations", the_command_line_speaks_german);
    SLIP_ADD_TEST("/translations", a_run_prints_the_same_json_in_german);
    SLIP_ADD_TEST("/translations", only_the_messages_of_json_problems_are_german);
    return g_test_run();
}
