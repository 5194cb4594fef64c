#include "gui/panels/fixture.h"

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    slip_add_dialog_tests();
    slip_add_field_row_tests();
    slip_add_history_tests();
    slip_add_inspector_tests();
    slip_add_layer_tests();
    slip_add_level_tests();
    slip_add_pack_tests();
    slip_add_palette_tests();
    slip_add_problem_tests();
    slip_add_sentence_tests();
    slip_add_tileset_editor_tests();
    slip_add_tour_tests();
    slip_add_variable_tests();
    return slip_gui_run();
}
