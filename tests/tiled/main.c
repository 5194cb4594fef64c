#include "samples.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_layer_tests();
    add_tileset_tests();
    add_object_tests();
    add_property_tests();
    add_saving_tests();
    add_bad_input_tests();
    add_round_trip_tests();
    return g_test_run();
}
