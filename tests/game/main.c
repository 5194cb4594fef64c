#include "suites.h"

#include <glib.h>

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_format_tests();
    add_bad_file_tests();
    add_entity_type_tests();
    add_type_state_tests();
    add_design_tests();
    add_alias_tests();
    add_check_tests();
    add_pack_tests();
    add_bad_pack_tests();
    add_project_tests();
    add_reference_tests();
    add_schema_tests();
    return g_test_run();
}
