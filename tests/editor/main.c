#include "studio.h"

int main(int argc, char **argv)
{
    /* Recovery drafts go here. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks. */
    g_autoptr(SlipScratch) state = slip_scratch_new();
    g_setenv("XDG_STATE_HOME", state, TRUE);

    g_test_init(&argc, &argv, NULL);
    add_tile_tool_tests();
    add_terrain_tests();
    add_object_tool_tests();
    add_clipboard_tests();
    add_boat_tests();
    add_boat_editing_tests();
    add_layer_tests();
    add_inspector_tests();
    add_project_tests();
    add_saving_tests();
    add_guard_tests();
    add_side_file_tests();
    return g_test_run();
}
