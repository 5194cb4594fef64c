#include "install.h"

static const SlipScratch *destination;

char *installed_path(const char *relative)
{
    return g_build_filename(destination, SLIP_PREFIX, relative, NULL);
}

char *run_installed(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autoptr(SlipScratch) folder = slip_scratch_new();
    g_autoptr(SlipRun) run = slip_test_run("env", "--chdir", folder, "sh", "-ec", command, NULL);
    if (run->status != 0 || *run->err)
        g_error("%s\nended with status %d:\n%s%s", command, run->status, run->out, run->err);
    return g_steal_pointer(&run->out);
}

static void prepend_to_search_path(const char *variable, const char *relative)
{
    g_autofree char *folder = installed_path(relative);
    g_autofree char *value = g_strjoin(":", folder, g_getenv(variable), NULL);

    g_setenv(variable, value, true);
}

static void install(void)
{
    g_autofree char *source = slip_test_source_path("."), *build = slip_test_build_path(".");
    g_autofree char *prefix = installed_path(NULL);

    g_setenv("SOURCE", source, true);
    g_setenv("PREFIX", prefix, true);
    g_autoptr(SlipRun) run = slip_test_run("meson", "install", "-C", build, "--no-rebuild",
                                           "--destdir", destination, NULL);
    if (run->status != 0)
        g_error("meson install failed:\n%s%s", run->out, run->err);

    prepend_to_search_path("PATH", "bin");
    prepend_to_search_path("LD_LIBRARY_PATH", SLIP_LIBDIR);
    prepend_to_search_path("PKG_CONFIG_PATH", SLIP_LIBDIR "/pkgconfig");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    destination = scratch;
    install();

    add_program_tests();
    add_manual_tests();
    add_library_tests();
    if (SLIP_HAS_EDITOR)
        add_desktop_tests();
    return g_test_run();
}
