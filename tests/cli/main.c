#include "command.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(SlipScratch) home = slip_scratch_new();
    g_setenv("XDG_DATA_HOME", home, true);

    add_adopt_tests();
    add_bake_tests();
    add_case_tests();
    add_command_tests();
    add_export_tests();
    add_far_and_large_tests();
    add_first_release_tests();
    add_journey_tests();
    add_media_tests();
    add_overwrite_tests();
    add_private_file_tests();
    add_proof_tests();
    add_run_tests();
    add_solve_tests();
    add_verdict_tests();
    return g_test_run();
}
