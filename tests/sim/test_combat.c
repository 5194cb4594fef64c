/* The table of responses, and what is left of the destroyed. */
#include "scene.h"

#define STILL_DRILL "drill 15,19.5 Speed=0 "

static SlipWorld *arena(const char *mode, const char *objects, const char *entities)
{
    g_autofree char *all = g_strconcat(PLAYER_AT(10), objects, NULL);
    return scene_world(
        (Scene){.settings = mode, .tiles = FLOOR, .objects = all, .entities = entities});
}

static int hit_points(const SlipWorld *world)
{
    return slip_world_status(world).hit_points;
}

static void test_an_enemy_hurts_and_then_the_player_is_safe_for_a_moment(const void *mode)
{
    g_autoptr(SlipWorld) world = arena(mode, "scout 10,16 Width=20 Height=12", NULL);
    const char *player = player_of(world).type;
    assert_event_ticks(world, 100, SLIP_EVENT_HIT, player, "1 91");
    g_assert_cmpint(hit_points(world), ==, 1);
    g_assert_true(player_of(world).flash > 0 && player_of(world).pose == SLIP_POSE_HURT);
    g_assert_cmpint(only(world, "scout").hit_points, ==, 1);
}

static void test_a_stomp_hurts_the_enemy_and_bounces(void)
{
    g_autoptr(SlipWorld) world = arena(NULL, STILL_DRILL "HitPoints=2", NULL);
    command(world, SLIP_ACTION_MOVE, player_of(world), 5, -9);
    g_assert_cmpstr(run_to_event(world, 99, 0, SLIP_EVENT_HIT, NULL).type, ==, "drill");
    g_assert_cmpfloat(player_of(world).velocity.y, <, 0);
    g_assert_cmpint(only(world, "drill").hit_points, ==, 1);
    run_to_event(world, 99, 0, SLIP_EVENT_DESTROY, "drill");
    g_assert_true(hit_points(world) == 3 && slip_world_status(world).score == 100);
}

static void test_walking_or_jumping_into_an_enemy_is_no_stomp(void)
{
    g_autoptr(SlipWorld) beside = arena(NULL, STILL_DRILL, NULL);
    g_autoptr(SlipWorld) overhead = arena(NULL, "scout 10,17", NULL);
    run_to_event(beside, 99, SLIP_INPUT_RIGHT, SLIP_EVENT_HIT, "player");
    run_to_event(overhead, 99, SLIP_INPUT_JUMP, SLIP_EVENT_HIT, "player");
    g_assert_false(only(beside, "drill").destroyed || only(overhead, "scout").destroyed);
}

static void test_a_hazard_hurts_from_above_too_and_stays(const void *mode)
{
    g_autoptr(SlipWorld) world = arena(mode, "spinner 15,19 Radius=0 Damage=2", NULL);
    command(world, SLIP_ACTION_MOVE, player_of(world), 5, -5);
    run_to_event(world, 99, SLIP_INPUT_DOWN, SLIP_EVENT_HIT, NULL);
    g_assert_cmpint(hit_points(world), ==, 1);
    g_assert_false(only(world, "spinner").destroyed);
}

static void test_an_enemy_shot_does_its_damage_and_is_spent(const void *mode)
{
    static const char *const shots[] = {"scout-shot", "lancer-shot", "brute-shot", "warden-shot"};
    for (size_t i = 0; i < G_N_ELEMENTS(shots); i++) {
        g_autoptr(SlipWorld) world = arena(mode, "scout 10,15", NULL);
        command_spawn(world, shots[i], 10, 12);
        run_to_event(world, 99, 0, SLIP_EVENT_HIT, NULL);
        g_assert_cmpint(hit_points(world), ==, i < 2 ? 2 : 1);
        g_assert_cmpint(count_of(world, shots[i]), ==, 0);
    }
}

static void test_a_pickup_applies_and_is_spent(const void *mode)
{
    g_autoptr(SlipWorld) world =
        arena(mode, "coin 12,19 Score=25; health 14,19 Heal=5; coin 9,9", NULL);
    command(world, SLIP_ACTION_DAMAGE, player_of(world), 2, 0);
    g_assert_cmpint(run_counting(world, 60, SLIP_INPUT_RIGHT, SLIP_EVENT_COLLECT, NULL), ==, 2);
    g_assert_true(hit_points(world) == 3 && slip_world_status(world).score == 25);
    g_assert_cmpint(count_of(world, "health"), ==, 0);
    g_assert_cmpfloat(center_of(only(world, "coin")).y, ==, 9);
}

static void test_a_player_shot_hurts_one_enemy_and_is_spent(const void *mode)
{
    g_autoptr(SlipWorld) world =
        arena(mode, "brute 15,19.4; brute 15,19.4; brute 10,14; brute 10,14", NULL);
    slip_world_step(world, SLIP_INPUT_FIRE);
    g_assert_cmpint(run_counting(world, 20, 0, SLIP_EVENT_HIT, "brute"), ==, 1);
    g_assert_true(count_of(world, "bullet") == 0 && hit_points(world) == 3);
}

static void test_a_fast_shot_hits_the_first_thin_target(void)
{
    g_autoptr(SlipWorld) world =
        arena(NULL, "lancer 18.1,19.4 Width=0.05; scout 17.3,19.4 Width=0.05",
              "{'types': {'bullet': {'width': 0.05, 'behaviour': {'speed': 900}}}}");
    slip_world_step(world, SLIP_INPUT_FIRE);
    slip_world_step(world, 0);
    g_assert_true(only(world, "scout").destroyed && !only(world, "lancer").destroyed);
}

static void test_a_crowd_of_shots_hits_as_a_few_do(void)
{
    g_autoptr(GString) objects = g_string_new(NULL);
    for (int i = 0; i < 150; i++)
        g_string_append_printf(objects, "scout %d,%d; bullet %d,%d; coin %d,%d;", i % 30,
                               i / 30 * 4, i % 30, i / 30 * 4 + 2, i % 30, i / 30 * 4 + 2);
    g_autoptr(SlipWorld) world = scene_world((Scene){.objects = objects->str});
    g_assert_cmpint(run_counting(world, 3, 0, SLIP_EVENT_DESTROY, "scout"), ==, 150);
    g_assert_cmpint(count_of(world, "bullet"), ==, 0);
}

static void test_a_wall_stops_even_a_fast_shot(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR "# 14,0 1x20",
        .objects = PLAYER_AT(10) "scout 15.5,19.4",
        .entities = "{'types': {'bullet': {'behaviour': {'speed': 900}}}}",
    });
    g_assert_cmpint(run_counting(world, 60, SLIP_INPUT_FIRE, SLIP_EVENT_HIT, NULL), ==, 0);
    g_assert_cmpuint(pool_of(world, "bullet", "level").peak, ==, 1);
}

static void test_a_blast_hurts_each_once(const void *mode)
{
    g_autoptr(SlipWorld) world =
        arena(mode, "brute 13,18 HitPoints=9; brute 11,16.5 HitPoints=9; warden 15,18",
              "{'types': {'explosion': {'damage': 1, 'behaviour': {'holdTime': 3}}}}");
    command_spawn(world, "explosion", 11, 18);
    run_until(world, 4);
    g_assert_cmpint(hit_points(world), ==, 2);
    g_assert_true(nth_of(world, "brute", 0).hit_points == 8 &&
                  nth_of(world, "brute", 1).hit_points == 8);
    g_assert_cmpint(only(world, "warden").hit_points, ==, 2);
}

static void test_the_destroyed_stop_interacting_but_stay_to_explode(const void *mode)
{
    g_autoptr(SlipWorld) world = arena(mode, "scout 15,19.4", NULL);
    SlipEntity scout = only(world, "scout");
    command(world, SLIP_ACTION_DAMAGE, scout, 1, 0);
    command(world, SLIP_ACTION_DAMAGE, scout, 1, 0);
    command(world, SLIP_ACTION_MOVE, player_of(world), 5, 0);
    command_spawn(world, "bullet", 15, 19.4);
    slip_world_step(world, 0);
    g_assert_true(only(world, "scout").destroyed && only(world, "scout").pose == SLIP_POSE_DESTROY);
    g_assert_true(count_of(world, "bullet") == 1 && slip_world_status(world).score == 50);
    g_assert_cmpuint(pool_of(world, "scout", "level").live, ==, 1);

    g_assert_cmpuint(run_to_event(world, 99, 0, SLIP_EVENT_DESPAWN, "scout").tick, ==, 21);
    g_assert_true(pool_of(world, "scout", "level").live == 0 && hit_points(world) == 3);
}

static void test_drops_follow_their_chances(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "Spawner 9,9 Entity=scout Interval=0.0166666 Count=600",
        .entities = "{'types': {'scout': {'drops': [{'type': 'coin', 'chance': 0.25},"
                    " {'type': 'health', 'chance': 1}, {'type': 'bomb', 'chance': 0}]}}}",
        PINNED_AT(0, 0),
    });
    for (int tick = 0; tick < 650; tick++) {
        destroy_all(world, SLIP_CATEGORY_ENEMY);
        slip_world_step(world, 0);
    }
    g_assert_cmpfloat_with_epsilon(count_of(world, "coin"), 150, 35);
    g_assert_true(count_of(world, "health") == 600 && count_of(world, "bomb") == 0);
}

static void test_an_enemy_is_made_of_data_alone(const void *mode)
{
    g_autoptr(SlipWorld) world =
        arena(mode, "Crab 20,19.5",
              "{'types': {"
              " 'crab': {'category': 'enemy', 'width': 2, 'hitPoints': 4, 'score': 70,"
              "  'sprite': {'image': '" SLIP_BUILTIN_FOLDER "/sprites/coin.png', 'frameWidth': 16},"
              "  'animations': {'walk': {'frames': [1, 2], 'rate': 5}}, 'ammunition': 'bubble',"
              "  'behaviour': {'kind': 'walker', 'speed': 1, 'fireInterval': 1.5},"
              "  'drops': [{'type': 'pearl', 'chance': 1}]},"
              " 'bubble': {'category': 'enemy-shot', 'width': 0.5, 'height': 0.5, 'damage': 2,"
              "  'behaviour': {'kind': 'shot', 'speed': 9}},"
              " 'pearl': {'category': 'pickup', 'score': 500, 'behaviour': {'kind': 'pickup', "
              "'heal': 1}}}}");
    g_assert_cmpuint(run_to_event(world, 99, 0, SLIP_EVENT_FIRE, "crab").tick, ==, 90);
    assert_near(center_of(only(world, "crab")).x, 18.5);
    assert_near(only(world, "bubble").velocity.x, -9);
    run_to_event(world, 60, 0, SLIP_EVENT_HIT, NULL);
    g_assert_cmpint(hit_points(world), ==, 1);

    command(world, SLIP_ACTION_DAMAGE, only(world, "crab"), 4, 0);
    run_to_event(world, 99, SLIP_INPUT_RIGHT, SLIP_EVENT_COLLECT, "pearl");
    g_assert_true(hit_points(world) == 2 && slip_world_status(world).score == 570);
}

void add_combat_tests(void)
{
    ADD_TEST_IN_BOTH_MODES("/combat", an_enemy_hurts_and_then_the_player_is_safe_for_a_moment);
    SLIP_ADD_TEST("/combat", a_stomp_hurts_the_enemy_and_bounces);
    SLIP_ADD_TEST("/combat", walking_or_jumping_into_an_enemy_is_no_stomp);
    ADD_TEST_IN_BOTH_MODES("/combat", a_hazard_hurts_from_above_too_and_stays);
    ADD_TEST_IN_BOTH_MODES("/combat", an_enemy_shot_does_its_damage_and_is_spent);
    ADD_TEST_IN_BOTH_MODES("/combat", a_pickup_applies_and_is_spent);
    ADD_TEST_IN_BOTH_MODES("/combat", a_player_shot_hurts_one_enemy_and_is_spent);
    SLIP_ADD_TEST("/combat", a_fast_shot_hits_the_first_thin_target);
    SLIP_ADD_TEST("/combat", a_crowd_of_shots_hits_as_a_few_do);
    SLIP_ADD_TEST("/combat", a_wall_stops_even_a_fast_shot);
    ADD_TEST_IN_BOTH_MODES("/combat", a_blast_hurts_each_once);
    ADD_TEST_IN_BOTH_MODES("/combat", the_destroyed_stop_interacting_but_stay_to_explode);
    SLIP_ADD_TEST("/combat", drops_follow_their_chances);
    ADD_TEST_IN_BOTH_MODES("/combat", an_enemy_is_made_of_data_alone);
}
