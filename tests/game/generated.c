#include "generated.h"

#include "support/support.h"

void assert_current(const char *relative_path, const char *text)
{
    g_autofree char *path = slip_test_source_path(relative_path);
    if (g_getenv("SLIP_UPDATE_GENERATED"))
        g_assert_true(g_file_set_contents(path, text, -1, NULL));

    g_autofree char *saved = slip_test_read(path);
    if (!g_str_equal(saved, text))
        g_test_fail_printf("%s is out of date. Run: " UPDATE_COMMAND, relative_path);
}
