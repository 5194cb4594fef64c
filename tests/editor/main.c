#include "studio.h"

int main(int argc, char **argv)
{
    /* Each test gets a folder of its own for recovery drafts. */
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    add_side_file_tests();
    return g_test_run();
}
