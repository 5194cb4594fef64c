#include "translations/languages.h"

#define GERMAN_LOCALE "de_DE.UTF-8"

static SlipScratch *locales;

GStrv slip_test_languages(void)
{
    g_autofree char *path = slip_test_source_path("po/LINGUAS");
    g_autofree char *text = slip_test_read(path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GStrvBuilder) codes = g_strv_builder_new();
    for (char **line = lines; *line; line++) {
        if (**line && **line != '#')
            g_strv_builder_add(codes, *line);
    }
    return g_strv_builder_end(codes);
}

/* Few machines have the locale ready, so it is compiled from the sources in Debian's "locales". */
static void compile_locale(void)
{
    locales = slip_scratch_new();
    g_autofree char *path = g_build_filename(locales, GERMAN_LOCALE, NULL);
    g_autoptr(SlipRun) run = slip_test_run("localedef", "-i", "de_DE", "-f", "UTF-8", path, NULL);
    if (run->status != 0)
        g_error("localedef cannot make " GERMAN_LOCALE ": %s", run->err);
}

void slip_test_enter_germany(const char *language)
{
    if (!locales)
        compile_locale();
    g_setenv("LOCPATH", locales, true);
    g_setenv("LC_ALL", GERMAN_LOCALE, true);
    g_setenv("LANGUAGE", language, true);
}

void slip_test_leave_germany(void)
{
    g_unsetenv("LOCPATH");
    g_setenv("LC_ALL", "C.UTF-8", true);
    g_setenv("LANGUAGE", "", true);
    g_clear_pointer(&locales, slip_scratch_free);
}
