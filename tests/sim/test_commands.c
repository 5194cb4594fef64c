/* What a game's own code can do: commands, behaviours, responses and actions. */
#include "scene.h"

#include <math.h>

static const char BOBBER[] =
    "{'behaviours': {'bob': {'fields': [{'key': 'rise', 'default': 1},"
    "  {'key': 'lit', 'kind': 'bool', 'default': true}, {'key': 'song', 'kind': 'text'}]}},"
    " 'types': {'buoy': {'category': 'hazard', 'poolSize': 1, 'behaviour': {'kind': 'bob'}}}}";

static void test_a_command_reaches_a_mask_of_categories_in_the_next_tick(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.objects = "coin 5,5; scout 5,7; brute 5,9; bullet 30,20"});
    SlipCommand move = {
        .action = SLIP_ACTION_MOVE,
        .categories =
            SLIP_CATEGORY_BIT(SLIP_CATEGORY_ENEMY) | SLIP_CATEGORY_BIT(SLIP_CATEGORY_PICKUP),
        .vector = {2, 0},
    };
    g_assert_true(slip_world_push(world, &move));
    g_assert_cmpfloat(center_of(only(world, "coin")).x, ==, 5);
    run_ticks(world, 2, 0);
    for (size_t i = 0; i < 4; i++)
        g_assert_cmpfloat(center_of(slip_world_entity(world, i)).x, ==, i < 3 ? 7 : 30);
}

static void test_commands_run_in_order_and_before_things_move(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.objects = "brute 5,5"});
    command(world, SLIP_ACTION_HEAL, only(world, "brute"), 9, 0);
    command(world, SLIP_ACTION_DAMAGE, only(world, "brute"), 2, 0);
    command(world, SLIP_ACTION_HEAL, only(world, "brute"), 1, 0);
    command(world, SLIP_ACTION_SET_VELOCITY, only(world, "brute"), 60, 0);
    slip_world_step(world, 0);
    g_assert_cmpint(only(world, "brute").hit_points, ==, 2);
    assert_near(center_of(only(world, "brute")).x, 6);
}

static void test_a_command_steers_as_input_does(const void *mode)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.settings = mode, .tiles = FLOOR, .objects = PLAYER_AT(9)});
    g_autoptr(SlipWorld) by_input = slip_world_copy(world);
    for (uint32_t tick = 0; tick < 200; tick++) {
        command(world, SLIP_ACTION_CONTROL, player_of(world), wandering_input(3, tick), 0);
        slip_world_step(world, 0);
        slip_world_step(by_input, wandering_input(3, tick));
    }
    g_assert_cmpuint(slip_world_hash(world), ==, slip_world_hash(by_input));
    g_assert_cmpfloat(player_of(world).box.x, >, 10);
}

static void test_a_bad_command_or_a_full_queue_is_refused(void)
{
    const SlipCommand bad[] = {
        {.action = SLIP_ACTION_SPAWN, .type = SLIP_NONE},
        {.action = SLIP_ACTION_SPAWN, .type = 9999},
        {.action = SLIP_ACTION_CALL},
        {.action = SLIP_ACTION_CALL + 1},
        {.action = SLIP_ACTION_MOVE, .vector = {NAN, 0}},
    };
    g_autoptr(SlipWorld) world = scene_world((Scene){0});
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(slip_world_push(world, &bad[i]));
    for (int i = 0; i <= SLIP_MAX_COMMANDS; i++)
        g_assert_true(slip_world_push(world, &(SlipCommand){0}) == (i < SLIP_MAX_COMMANDS));
}

/* It rises faster with each tick that it has lived. */
static void bob(SlipWorld *world, SlipHandle entity, void *state, void *data)
{
    int *ticks = state;
    double rise = slip_entity_number(world, entity, "rise");
    slip_entity_set_velocity(world, entity, (SlipPoint){0, -rise * ++*ticks});
    slip_entity_set_look(world, entity, SLIP_POSE_JUMP, true);
}

static SlipWorld *bobbing_world(const char *objects)
{
    const SlipCustomBehaviour behaviour = {.name = "Bob", .state_size = sizeof(int), .step = bob};
    g_autoptr(SlipGame) game = scene_game((Scene){.objects = objects, .entities = BOBBER});
    g_assert_true(slip_game_add_behaviour(game, &behaviour));
    g_assert_false(slip_game_add_behaviour(game, &behaviour));
    g_assert_false(slip_game_add_behaviour(game, &(SlipCustomBehaviour){"walker", .step = bob}));
    g_assert_false(slip_game_add_behaviour(game, &(SlipCustomBehaviour){"big", 257, .step = bob}));
    return game_world(game, NULL);
}

static void test_a_behaviour_has_its_fields_and_its_own_state(void)
{
    g_autoptr(SlipWorld) world = bobbing_world("buoy 5,20; buoy 9,20 Rise=3 Song=shanty");
    run_ticks(world, 4, 0);
    g_autoptr(SlipSnapshot) snapshot = slip_snapshot_new(world);
    run_ticks(world, 9, 0);
    slip_world_restore(world, snapshot);
    slip_world_step(world, 0);

    SlipEntity second = nth_of(world, "buoy", 1);
    assert_near(center_of(nth_of(world, "buoy", 0)).y, 19.75);
    assert_near(center_of(second).y, 19.25);
    g_assert_true(second.left && second.pose == SLIP_POSE_JUMP);
    g_assert_cmpfloat(slip_entity_number(world, second.handle, "lit"), ==, 1);
    g_assert_cmpstr(slip_entity_text(world, second.handle, "song"), ==, "shanty");
    g_assert_null(slip_entity_text(world, second.handle, "dance"));
    g_assert_cmpuint(slip_level_warning_count(slip_world_level(world)), ==, 0);
}

static void test_its_state_is_zeroed_when_a_slot_is_taken_again(void)
{
    g_autoptr(SlipWorld) world = bobbing_world("Spawner 5,20 Entity=buoy Interval=1 Lifetime=0.5");
    run_ticks(world, 61, 0);
    g_assert_true(only(world, "buoy").slot == 0 && only(world, "buoy").velocity.y == -1);
}

static void test_elsewhere_it_stands_still_with_a_warning(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){.objects = "buoy 5,20", .entities = BOBBER});
    run_until(world, 1);
    g_assert_cmpfloat(center_of(only(world, "buoy")).y, ==, 20);
    slip_assert_contains(slip_level_warning(slip_world_level(world), 0), "“buoy” stands still");
}

static void note_types(SlipWorld *world, SlipHandle first, SlipHandle second, void *text)
{
    g_string_append_printf(text, "%s+%s ", entity_of(world, first).type,
                           entity_of(world, second).type);
}

static void test_a_response_is_added_replaced_or_removed(void)
{
    g_autoptr(GString) met = g_string_new(NULL);
    g_autoptr(SlipGame) game = scene_game((Scene){
        .tiles = FLOOR "# 20,5 2x2",
        .objects = PLAYER_AT(9) "coin 9,19; scout 9,19; brute 21,6; Chunk 20,5 2x2",
    });
    slip_game_set_response(game, SLIP_CATEGORY_PICKUP, SLIP_CATEGORY_PLAYER, note_types, met);
    slip_game_set_response(game, SLIP_CATEGORY_ENEMY, SLIP_CATEGORY_CHUNK, note_types, met);
    slip_game_set_response(game, SLIP_CATEGORY_ENEMY, SLIP_CATEGORY_PLAYER, NULL, NULL);
    g_autoptr(SlipWorld) world = game_world(game, NULL);
    slip_world_step(world, 0);
    g_assert_cmpstr(met->str, ==, "brute+chunk coin+player ");
    g_assert_true(player_of(world).hit_points == 3 && count_of(world, "coin") == 1);
}

static void gather(SlipWorld *world, SlipHandle entity, const SlipCommand *order, void *data)
{
    slip_entity_set_center(world, entity, order->vector);
    slip_entity_damage(world, entity, GPOINTER_TO_INT(data));
}

static void test_an_action_runs_on_each_entity_in_the_mask(void)
{
    g_autoptr(SlipGame) game = scene_game((Scene){.objects = "brute 5,5; coin 7,7"});
    SlipCommand call = {
        .action = SLIP_ACTION_CALL,
        .categories = SLIP_CATEGORY_BIT(SLIP_CATEGORY_ENEMY),
        .amount = slip_game_add_action(game, gather, GINT_TO_POINTER(2)),
        .vector = {20, 10},
    };
    g_autoptr(SlipWorld) world = game_world(game, NULL);
    g_assert_true(slip_world_push(world, &call));
    slip_world_step(world, 0);
    g_assert_true(center_of(only(world, "brute")).x == 20 && only(world, "brute").hit_points == 1);
    g_assert_cmpfloat(center_of(only(world, "coin")).x, ==, 7);
}

static void test_direction_agrees_with_sine_and_cosine(void)
{
    for (int step = -500; step <= 500; step++) {
        double turns = step * 0.00713;
        g_assert_cmpfloat_with_epsilon(slip_direction(turns).x, cos(2 * G_PI * turns), 1e-14);
        g_assert_cmpfloat_with_epsilon(slip_direction(turns).y, sin(2 * G_PI * turns), 1e-14);
    }
}

void add_command_tests(void)
{
    SLIP_ADD_TEST("/commands", a_command_reaches_a_mask_of_categories_in_the_next_tick);
    SLIP_ADD_TEST("/commands", commands_run_in_order_and_before_things_move);
    ADD_TEST_IN_BOTH_MODES("/commands", a_command_steers_as_input_does);
    SLIP_ADD_TEST("/commands", a_bad_command_or_a_full_queue_is_refused);
    SLIP_ADD_TEST("/commands", a_behaviour_has_its_fields_and_its_own_state);
    SLIP_ADD_TEST("/commands", its_state_is_zeroed_when_a_slot_is_taken_again);
    SLIP_ADD_TEST("/commands", elsewhere_it_stands_still_with_a_warning);
    SLIP_ADD_TEST("/commands", a_response_is_added_replaced_or_removed);
    SLIP_ADD_TEST("/commands", an_action_runs_on_each_entity_in_the_mask);
    SLIP_ADD_TEST("/commands", direction_agrees_with_sine_and_cosine);
}
