#include "comma.h"

#include "support.h"

/* Few machines have such a locale ready, so it is compiled here. */
bool slip_test_use_decimal_comma(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *compiled = g_build_filename(scratch, "comma", NULL);
    g_autofree char *source = slip_scratch_write(
        scratch, "source",
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");

    slip_run_free(slip_test_run("localedef", "-c", "-i", source, compiled, NULL));
    g_setenv("LOCPATH", scratch, true);
    bool has_locale = setlocale(LC_NUMERIC, "comma");
    g_unsetenv("LOCPATH");
    if (!has_locale) {
        g_test_skip("localedef cannot make a locale here");
        return false;
    }
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    return true;
}
