#include "wiring.h"

int main(int argc, char **argv)
{
    G_GNUC_UNUSED g_autoptr(SlipScratch) state = studio_isolate_drafts();

    g_test_init(&argc, &argv, NULL);
    add_wire_tests();
    add_rename_tests();
    add_copy_tests();
    add_kit_tests();
    add_kit_play_tests();
    return g_test_run();
}
