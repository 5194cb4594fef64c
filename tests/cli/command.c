#include "command.h"

#include <unistd.h>

#include <sys/wait.h>

SlipRun *run_cli(const char *folder, const char *arguments)
{
    g_autofree char *program = slip_test_build_path("runtime/cli/slipway-cli");
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *line = g_strjoin(" ", quoted, arguments, NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));

    g_autoptr(GError) error = NULL;
    SlipRun *run = g_new0(SlipRun, 1);
    int status;
    g_spawn_sync(folder, words, NULL, 0, NULL, NULL, &run->out, &run->err, &status, &error);
    g_assert_no_error(error);
    run->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return run;
}

char *cli_output(const char *folder, const char *arguments)
{
    g_autoptr(SlipRun) run = run_cli(folder, arguments);
    if (run->status != 0)
        g_error("slipway-cli %s ended with %d:\n%s%s", arguments, run->status, run->out, run->err);
    return g_steal_pointer(&run->out);
}

cJSON *cli_json(const char *folder, const char *arguments)
{
    g_autofree char *with_json = g_strconcat(arguments, " --json", NULL);
    g_autofree char *output = cli_output(folder, with_json);
    cJSON *root = cJSON_ParseWithOpts(output, NULL, true);
    g_assert_nonnull(root);
    return root;
}

void assert_ends_with(const char *folder, const char *arguments, int status, const char *message)
{
    g_autoptr(SlipRun) run = run_cli(folder, arguments);
    g_autofree char *output = g_strconcat(run->out, run->err, NULL);
    slip_assert_contains(output, message);
    g_assert_cmpint(run->status, ==, status);
}

SlipScratch *copy_cases(void)
{
    static const char *const names[] = {"boats", "pool", "wave"};
    SlipScratch *scratch = slip_scratch_new();
    g_autofree char *cases = slip_test_source_path("tests/cases");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *original = g_build_filename(cases, names[i], NULL);
        g_free(slip_scratch_copy(scratch, names[i], original));
    }
    return scratch;
}

void edit_file(const char *folder, const char *name, const char *before, const char *after)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *original = slip_test_read(path);
    g_autoptr(GString) text = g_string_new(original);
    g_assert_cmpuint(g_string_replace(text, before, after, 1), ==, 1);
    g_free(slip_scratch_write(folder, name, text->str));
}

void make_link(const char *folder, const char *name, const char *target)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_cmpint(symlink(target, path), ==, 0);
}

double number_of(const cJSON *object, const char *key)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    g_assert_true(cJSON_IsNumber(item));
    return item->valuedouble;
}

const char *text_of(const cJSON *object, const char *key)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    g_assert_true(cJSON_IsString(item));
    return item->valuestring;
}

GPtrArray *items_of_type(const cJSON *root, const char *key, const char *type)
{
    GPtrArray *items = g_ptr_array_new();
    cJSON *item;
    cJSON_ArrayForEach (item, cJSON_GetObjectItemCaseSensitive(root, key)) {
        if (g_str_equal(text_of(item, "type"), type))
            g_ptr_array_add(items, item);
    }
    return items;
}
