#include "scene.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_ability_tests();
    add_action_tests();
    add_baking_tests();
    add_bank_tests();
    add_boat_tests();
    add_break_tests();
    add_carry_over_tests();
    add_chunk_tests();
    add_combat_tests();
    add_command_tests();
    add_condition_tests();
    add_crate_tests();
    add_door_tests();
    add_enemy_tests();
    add_entity_state_tests();
    add_event_tests();
    add_expression_tests();
    add_fast_body_tests();
    add_hud_and_sound_tests();
    add_item_tests();
    add_journey_tests();
    add_ladder_tests();
    add_level_stride_tests();
    add_level_tests();
    add_own_name_tests();
    add_place_tests();
    add_platformer_tests();
    add_pool_tests();
    add_progress_tests();
    add_random_terrain_tests();
    add_replay_tests();
    add_search_tests();
    add_shape_tests();
    add_shield_tests();
    add_shooter_tests();
    add_sign_tests();
    add_slope_tests();
    add_snapshot_tests();
    add_spawner_tests();
    add_state_change_tests();
    add_state_tests();
    add_surface_tests();
    add_top_down_tests();
    add_wave_tests();
    return g_test_run();
}
