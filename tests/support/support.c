#include "support.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/wait.h>

static char *path_under(const char *variable, const char *relative)
{
    const char *folder = g_getenv(variable);
    if (!folder)
        g_error("%s is not set: run the tests through meson", variable);
    return g_canonicalize_filename(relative, folder);
}

char *slip_test_source_path(const char *relative)
{
    return path_under("SLIP_SOURCE_DIR", relative);
}

char *slip_test_build_path(const char *relative)
{
    return path_under("SLIP_BUILD_DIR", relative);
}

char *slip_test_public_map(const char *relative)
{
    g_autofree char *folder = slip_test_source_path("../shared/maps");
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        g_test_skip("the public maps are not beside the checkout");
        return NULL;
    }
    return g_build_filename(folder, relative, NULL);
}

SlipScratch *slip_scratch_new(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("slipway-test-XXXXXX", &error);
    g_assert_no_error(error);
    return realpath(folder, NULL);
}

void slip_scratch_free(SlipScratch *scratch)
{
    g_autoptr(SlipRun) unlocking = slip_test_run("chmod", "-R", "u+w", scratch, NULL);
    g_autoptr(SlipRun) removal = slip_test_run("rm", "-r", scratch, NULL);
    g_assert_cmpint(unlocking->status, ==, 0);
    g_assert_cmpint(removal->status, ==, 0);
    free(scratch);
}

static char *prepare_path(const SlipScratch *scratch, const char *relative)
{
    char *path = g_build_filename(scratch, relative, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0755));
    return path;
}

char *slip_scratch_write(const SlipScratch *scratch, const char *relative, const char *text)
{
    char *path = prepare_path(scratch, relative);
    g_autoptr(GError) error = NULL;
    /* With no flags GLib would write in place, and leave the tail of a longer file. */
    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, &error);
    g_assert_no_error(error);
    return path;
}

char *slip_scratch_copy(const SlipScratch *scratch, const char *relative, const char *original)
{
    char *path = prepare_path(scratch, relative);
    g_autoptr(SlipRun) copy =
        slip_test_run("cp", "-rLT", "--no-preserve=mode", original, path, NULL);
    g_assert_cmpstr(copy->err, ==, "");
    return path;
}

SlipFiles *slip_test_files(const char *path, ...)
{
    g_autoptr(GHashTable) contents = slip_files_contents_new();
    va_list arguments;
    va_start(arguments, path);
    for (; path; path = va_arg(arguments, const char *)) {
        const char *text = va_arg(arguments, const char *);
        g_hash_table_insert(contents, g_strdup(path), g_bytes_new(text, strlen(text)));
    }
    va_end(arguments);
    return slip_files_new_overlay(contents, NULL);
}

char *slip_test_read(const char *path)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

char *slip_test_text(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return g_strndup(data ? data : "", size);
}

SlipRun *slip_test_run(const char *program, ...)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    va_list arguments;
    va_start(arguments, program);
    for (const char *word = program; word; word = va_arg(arguments, const char *))
        g_strv_builder_add(builder, word);
    va_end(arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    SlipRun *run = g_new0(SlipRun, 1);
    int status = 0;
    g_autoptr(GError) error = NULL;
    g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &run->out, &run->err, &status,
                 &error);
    g_assert_no_error(error);
    run->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return run;
}

void slip_run_free(SlipRun *run)
{
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}
