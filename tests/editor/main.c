#include "studio.h"

int main(int argc, char **argv)
{
    G_GNUC_UNUSED g_autoptr(SlipScratch) state = studio_isolate_drafts();

    g_test_init(&argc, &argv, NULL);
    add_tile_tool_tests();
    add_terrain_tests();
    add_object_tool_tests();
    add_shape_tests();
    add_clipboard_tests();
    add_boat_tests();
    add_boat_editing_tests();
    add_layer_tests();
    add_inspector_tests();
    add_alias_tests();
    add_project_tests();
    add_saving_tests();
    add_draft_tests();
    add_outside_tests();
    add_shared_file_tests();
    add_side_file_tests();
    add_sentence_tests();
    return g_test_run();
}
