/* When each event runs its actions. */
#include "scene.h"

#define COUNTS "OnEnter=[ins += 1] OnExit=[outs += 1]"

static void assert_counts(const SlipWorld *world, double ins, double outs)
{
    assert_variable(world, "ins", ins);
    assert_variable(world, "outs", outs);
}

static void move_player(SlipWorld *world, double x)
{
    command(world, SLIP_ACTION_MOVE, player_of(world), x - center_of(player_of(world)).x, 0);
    run_ticks(world, 1, 0);
}

static void test_a_trigger_fires_at_each_way_in_and_out(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR, .objects = PLAYER_AT(5) "Trigger 8,16 3x4 " COUNTS});
    run_ticks(world, 10, 0);
    assert_counts(world, 0, 0);
    for (int round = 0; round < 2; round++) {
        move_player(world, 9);
        assert_counts(world, round + 1, round);
        run_ticks(world, 10, 0);
        move_player(world, 14);
        assert_counts(world, round + 1, round + 1);
    }
}

static void test_once_spends_each_event_and_an_edit_does_not_renew_it(void)
{
    Scene scene = {.tiles = FLOOR,
                   .objects = PLAYER_AT(5) "Trigger 8,16 3x4 Once=true OnUse=[uses += 1] " COUNTS};
    g_autoptr(SlipWorld) run = scene_world(scene);
    move_player(run, 9);
    run_ticks(run, 1, SLIP_INPUT_UP);
    g_assert_false(slip_world_can_use(run, NULL));
    move_player(run, 14);

    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, edited);
    move_player(world, 9);
    run_ticks(world, 1, SLIP_INPUT_UP);
    move_player(world, 14);
    assert_counts(world, 1, 1);
    assert_variable(world, "uses", 1);
}

static void test_a_death_is_a_way_out(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.tiles = FLOOR, .objects = PLAYER_AT(5) "Trigger 3,16 4x4 " COUNTS});
    run_ticks(world, 1, 0);
    destroy_all(world, SLIP_CATEGORY_PLAYER);
    run_ticks(world, 1, 0);
    assert_counts(world, 1, 1);
    run_ticks(world, 40, 0);
    assert_counts(world, 2, 1);
}

static void test_a_condition_that_turns_true_round_the_player_is_a_way_in(void)
{
    g_autoptr(SlipWorld) world = scene_world(
        (Scene){.tiles = FLOOR, .objects = PLAYER_AT(5) "Trigger 3,16 4x4 When=armed " COUNTS});
    for (int round = 0; round < 2; round++) {
        slip_world_set_variable(world, "armed", 0);
        run_ticks(world, 5, 0);
        assert_counts(world, round, 0);
        slip_world_set_variable(world, "armed", 1);
        run_ticks(world, 5, 0);
        assert_counts(world, round + 1, 0);
    }
}

static void test_a_fast_player_meets_triggers_in_their_order(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects =
            PLAYER_AT(5) "Trigger 14,16 0.1x4 OnEnter=[n = n * 10 + 3] OnExit=[n = n * 10 + 4];"
                         "Trigger 9,16 0.1x4 OnEnter=[n = n * 10 + 1] OnExit=[n = n * 10 + 2]",
        .entities = "{'types': {'player': {'behaviour': {'speed': 900}}}}",
    });
    run_ticks(world, 2, 0);
    command(world, SLIP_ACTION_SET_VELOCITY, player_of(world), 900, 0);
    run_ticks(world, 1, SLIP_INPUT_RIGHT);
    assert_variable(world, "n", 1234);
}

static void test_entities_count_from_the_first_in_to_the_last_out(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(9) "Trigger 8,16 3x4 By=rock Target=3 " COUNTS
                                "; Spawner 20,5 Entity=coin Count=1; rock 7.5,19; rock 20,19",
        .entities = "{'types': {'rock': {'category': 'scenery'}}}",
    });
    run_ticks(world, 5, 0);
    assert_counts(world, 0, 0);
    g_assert_cmpint(count_of(world, "coin"), ==, 0);

    const struct {
        int rock, step, ins, outs;
    } moves[] = {{0, 1, 1, 0}, {1, -10, 1, 0}, {0, -5, 1, 0}, {1, 5, 1, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        command(world, SLIP_ACTION_MOVE, nth_of(world, "rock", moves[i].rock), moves[i].step, 0);
        run_ticks(world, 1, 0);
        assert_counts(world, moves[i].ins, moves[i].outs);
    }
    g_assert_cmpint(count_of(world, "coin"), ==, 1);
}

static void test_a_crate_holds_its_plate_down_far_from_the_player(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5) "crate 7.5,19.5; Trigger 8,20 3x0.2 By=crate " COUNTS,
    });
    run_ticks(world, 5, 0);
    assert_counts(world, 0, 0);
    run_ticks(world, 40, SLIP_INPUT_RIGHT);
    move_player(world, 150);
    run_ticks(world, 120, 0);
    assert_counts(world, 1, 0);
}

static void test_a_fast_shot_does_not_skip_its_switch(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5) "Trigger 13,16 0.1x4 By=bullet " COUNTS,
        .entities = "{'types': {'bullet': {'behaviour': {'speed': 300}}}}",
    });
    run_ticks(world, 1, SLIP_INPUT_FIRE);
    run_ticks(world, 10, 0);
    assert_counts(world, 1, 1);
}

static void test_use_takes_a_press_inside(const void *mode)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .settings = mode,
        .tiles = FLOOR,
        .objects = PLAYER_AT(5) "Trigger 8,0 3x20 OnUse=[uses += 1]",
    });
    SlipInput use;
    g_assert_false(slip_world_can_use(world, &use));
    g_assert_cmpint(use, ==, strstr(mode, "shooter") ? SLIP_INPUT_JUMP : SLIP_INPUT_UP);
    while (!slip_world_can_use(world, NULL))
        run_ticks(world, 1, use | SLIP_INPUT_RIGHT);
    run_ticks(world, 3, use);
    run_ticks(world, 3, (SLIP_INPUT_UP | SLIP_INPUT_JUMP) & ~use);
    assert_variable(world, "uses", 0);
    run_ticks(world, 3, use);
    assert_variable(world, "uses", 1);
}

static void count_fills(const SlipDrawItem *item, void *count)
{
    *(int *)count += item->is_fill;
}

static bool measure(int asset, int *width, int *height, void *data)
{
    *width = *height = 64;
    return true;
}

static void test_a_key_shows_while_a_trigger_can_be_used(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR, .objects = PLAYER_AT(5) "Trigger 3,16 4x4 Once=true OnUse=[n = 1]"});
    int fills[2] = {0};
    for (int i = 0; i < 2; i++) {
        slip_world_draw(
            world, &(SlipDrawRequest){
                       SLIP_DRAW_STYLE_PLAY, {0, 0, 640, 480}, 1, measure, count_fills, &fills[i]});
        run_ticks(world, 1, SLIP_INPUT_UP);
    }
    g_assert_cmpint(fills[0], >, 4);
    g_assert_cmpint(fills[1], ==, 0);
}

static void test_an_object_overrides_the_reactions_of_its_type(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "blob 5,5; blob 9,5 OnDestroy=[n += 100];"
                   "Spawner 12,5 Entity=blob Count=1 OnHit=[hits += 50]",
        .entities = "{'types': {'blob': {'hitPoints': 2, 'onDestroy': 'n += 1',"
                    " 'onHit': 'hits += 1; left = self.hitPoints'}}}",
        PINNED_AT(0, 0),
    });
    SlipCommand hit = {SLIP_ACTION_DAMAGE, SLIP_ALL_CATEGORIES, .amount = 1};
    slip_world_push(world, &hit);
    run_ticks(world, 1, 0);
    assert_variable(world, "hits", 52);
    assert_variable(world, "left", 1);
    assert_variable(world, "n", 0);
    slip_world_push(world, &hit);
    run_ticks(world, 30, 0);
    assert_variable(world, "hits", 104);
    assert_variable(world, "n", 102);
}

static void test_a_rider_has_reactions_of_its_own(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = "# 2,0 8x2",
        .objects = "ChunkBoat 2,0 8x2 Tag=B Active=false Content=true;"
                   "BoatSpawner 10,20 Speed=0 Spacing=500 Layouts=layouts.xml",
        .layouts = "<BoatLayouts><Layout name='A' tag='B'><Entity type='drill' x='3' y='-3' "
                   "onDestroy='sunk += 1'/></Layout></BoatLayouts>",
        PINNED_AT(0, 0),
    });
    destroy_all(world, SLIP_CATEGORY_ENEMY);
    run_ticks(world, 1, 0);
    assert_variable(world, "sunk", 1);
}

static void test_a_key_opens_a_door_once(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(
            8) "coin 5,19 OnCollect=[keys += 1];"
               "Trigger 10,16 1x4 When=[keys > 0] OnEnter=[keys -= 1; open = 1] Once=true",
    });
    move_player(world, 10);
    assert_variable(world, "open", 0);
    move_player(world, 5);
    assert_variable(world, "keys", 1);
    move_player(world, 10);
    assert_variable(world, "keys", 0);
    assert_variable(world, "open", 1);
}

static void test_a_cleared_wave_runs_its_actions_at_its_middle(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "Wave 10,5 File=wave.json OnClear=[n += 1; spawn coin]",
        .wave = "{'cells': [['scout', 'scout', 'scout']], 'spacing': [2, 2], 'motion': {'kind': "
                "'hold'}}",
        PINNED_AT(0, 0),
    });
    destroy_all(world, SLIP_CATEGORY_ENEMY);
    run_ticks(world, 1, 0);
    assert_variable(world, "n", 1);
    assert_near(center_of(nth_of(world, "coin", 0)).x, 12);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_WON);
}

static void test_on_start_comes_before_anything_is_placed(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .settings = "OnStart=[hard += 1]",
        .objects = "Spawner 5,5 Entity=drill When=[not hard]; coin 9,5 When=hard",
        PINNED_AT(0, 0),
    });
    assert_variable(world, "hard", 1);
    g_assert_cmpint(count_of(world, "drill"), ==, 0);
    g_assert_cmpint(count_of(world, "coin"), ==, 1);
    run_ticks(world, 3, 0);
    assert_variable(world, "hard", 1);
}

static void test_what_an_action_sets_off_waits_a_tick(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5) "Trigger 3,16 4x4 OnEnter=[hurt 1]",
        .entities = "{'types': {'player': {'onHit': 'n += 1; heal 1; hurt 1',"
                    " 'behaviour': {'safeTime': 0}}}}",
    });
    for (int tick = 1; tick <= 4; tick++) {
        run_ticks(world, 1, 0);
        assert_variable(world, "n", tick - 1);
    }
}

static void test_nothing_runs_after_the_last_tick(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5) "Goal 3,16 4x4; Trigger 3,16 4x4 " COUNTS,
    });
    run_ticks(world, 1, 0);
    move_player(world, 20);
    assert_counts(world, 1, 0);
}

static void test_a_fall_out_of_the_map_is_the_end_of_what_has_an_on_destroy(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .height = 22,
        .tiles = "# 0,20 8x2",
        .objects =
            PLAYER_AT(5) "drill 12,10 OnDestroy=[fallen += 1]; crate 16,10 OnDestroy=[lost += 1]; "
                         "scout 20,10 descent=20 OnDestroy=[flown += 1]; drill 24,10 lifetime=0.2 "
                         "OnDestroy=[expired += 1]"});
    run_until(world, 3);
    assert_variable(world, "fallen", 1);
    assert_variable(world, "lost", 1);
    assert_variable(world, "flown", 0);
    assert_variable(world, "expired", 0);
    g_assert_cmpint(count_of(world, "scout") + count_of(world, "drill"), ==, 0);
}

void add_event_tests(void)
{
    SLIP_ADD_TEST("/events", a_trigger_fires_at_each_way_in_and_out);
    SLIP_ADD_TEST("/events", once_spends_each_event_and_an_edit_does_not_renew_it);
    SLIP_ADD_TEST("/events", a_death_is_a_way_out);
    SLIP_ADD_TEST("/events", a_condition_that_turns_true_round_the_player_is_a_way_in);
    SLIP_ADD_TEST("/events", a_fast_player_meets_triggers_in_their_order);
    SLIP_ADD_TEST("/events", entities_count_from_the_first_in_to_the_last_out);
    SLIP_ADD_TEST("/events", a_crate_holds_its_plate_down_far_from_the_player);
    SLIP_ADD_TEST("/events", a_fast_shot_does_not_skip_its_switch);
    ADD_TEST_IN_BOTH_MODES("/events", use_takes_a_press_inside);
    SLIP_ADD_TEST("/events", a_key_shows_while_a_trigger_can_be_used);
    SLIP_ADD_TEST("/events", an_object_overrides_the_reactions_of_its_type);
    SLIP_ADD_TEST("/events", a_rider_has_reactions_of_its_own);
    SLIP_ADD_TEST("/events", a_key_opens_a_door_once);
    SLIP_ADD_TEST("/events", a_cleared_wave_runs_its_actions_at_its_middle);
    SLIP_ADD_TEST("/events", on_start_comes_before_anything_is_placed);
    SLIP_ADD_TEST("/events", what_an_action_sets_off_waits_a_tick);
    SLIP_ADD_TEST("/events", nothing_runs_after_the_last_tick);
    SLIP_ADD_TEST("/events", a_fall_out_of_the_map_is_the_end_of_what_has_an_on_destroy);
}
