#include "gui/boats/dock.h"

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    add_case_tests();
    add_editor_tests();
    return slip_gui_run();
}
