/* What each action does. */
#include "scene.h"
#include "sim/level/used_types.h"

#include <slipway/draw.h>

/* The player starts in a trigger, which runs these in tick 1. */
#define DOING(actions) PLAYER_AT(5) "Trigger 3,16 4x4 Once=true OnEnter=[" actions "]; "

static SlipWorld *after_a_tick(Scene scene)
{
    scene.tiles = scene.tiles ? scene.tiles : FLOOR;
    SlipWorld *world = scene_world(scene);
    run_ticks(world, 1, 0);
    return world;
}

static void test_variables_are_set_in_order(void)
{
    g_autoptr(SlipWorld) world = after_a_tick(
        (Scene){.objects = DOING("a = 4; a += 2; b = a / 4; a -= 10; toggle c; d = 7; toggle d")});
    assert_variable(world, "a", -4);
    assert_variable(world, "b", 1.5);
    assert_variable(world, "c", 1);
    assert_variable(world, "d", 0);
}

static void assert_says(const SlipWorld *world, size_t room, const char *expected)
{
    char text[200];
    g_assert_cmpuint(slip_world_saying(world, text, room), ==, strlen(expected));
    g_assert_cmpstr(text, ==, expected);
}

static void test_a_line_keeps_its_values_as_they_were(void)
{
    Scene scene = {.objects =
                       DOING("a = 3; b = 0 - 1 / 3; c = 2.5; say '{a}, {b}, {c}€{lives}'; a = 9")};
    g_autoptr(SlipWorld) run = after_a_tick(scene);
    assert_says(run, 200, "3, -0.33, 2.5€3");
    assert_says(run, 16, "3, -0.33, 2.5");

    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, edited);
    assert_says(world, 200, "3, -0.33, 2.5€3");
}

static uint32_t last_tick_of_line(const char *objects)
{
    g_autoptr(SlipWorld) world = after_a_tick((Scene){.objects = objects});
    for (char text[8]; slip_world_saying(world, text, sizeof text) > 0;)
        run_ticks(world, 1, 0);
    return slip_world_tick(world) - 1;
}

static void test_a_longer_line_shows_for_longer(void)
{
    g_assert_cmpuint(last_tick_of_line(DOING("say 'Hi'")), ==, 96);
    g_assert_cmpuint(last_tick_of_line(DOING("say 'The door is locked.'")), ==, 147);
}

static void test_a_sound_is_heard_once_however_far_away(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .settings =
            "OnStart=[sound 'other.json'; sound 'other.json'; sound 'missing.wav'; sound '']",
        PINNED_AT(0, 0),
    });
    SlipSound sounds[4];
    g_assert_cmpuint(slip_world_sounds(world, sounds, 4), ==, 0);
    run_ticks(world, 1, 0);
    g_assert_cmpuint(slip_world_sounds(world, sounds, 4), ==, 1);
    g_assert_cmpstr(slip_level_asset(slip_world_level(world), sounds[0].asset)->path, ==,
                    "/game/other.json");
    run_ticks(world, 1, 0);
    g_assert_cmpuint(slip_world_sounds(world, sounds, 4), ==, 0);
}

static void test_a_spawn_is_where_its_object_is_now(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects =
            PLAYER_AT(5) "Trigger 3,10 4x10 OnUse=[spawn rock; spawn rock at 'mark'; spawn "
                         "rock at Walker; spawn rock at player; spawn rock at Twin; spawn rock "
                         "at Nobody; spawn nothing]; Any@Mark 12,3; drill@Walker 25,19.5; Any@Twin "
                         "1,1; Any@twin 2,2",
        .entities = "{'types': {'rock': {'category': 'scenery'}}}",
    });
    run_ticks(world, 30, 0);
    run_ticks(world, 1, SLIP_INPUT_UP);
    const SlipPoint places[] = {
        {5, 15}, {12, 3}, center_of(only(world, "drill")), center_of(player_of(world))};
    g_assert_cmpfloat(places[2].x, !=, 25);
    g_assert_cmpint(count_of(world, "rock"), ==, G_N_ELEMENTS(places));
    for (int i = 0; i < (int)G_N_ELEMENTS(places); i++) {
        assert_near(center_of(nth_of(world, "rock", i)).x, places[i].x);
        assert_near(center_of(nth_of(world, "rock", i)).y, places[i].y);
    }
    g_assert_cmpuint(pool_of(world, "rock", "level").peak, ==, 4);
}

static void test_what_is_spawned_is_a_type_in_use(void)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){
        .objects = DOING("spawn egg"),
        .entities = "{'types': {'egg': {'onDestroy': 'spawn hen'}, 'hen': {},"
                    " 'nest': {'onHit': 'spawn fox'}, 'fox': {}}}",
    });
    g_autofree bool *is_used = slip_level_used_types(level);
    g_assert_true(is_used[slip_level_find_type(level, "hen")]);
    g_assert_false(is_used[slip_level_find_type(level, "fox")]);
}

static void test_a_state_is_set_wherever_its_entity_is(void)
{
    g_autoptr(SlipWorld) world = after_a_tick((Scene){
        .objects =
            DOING("state on of Near; state on of Far; state on of Shy; state on of Nest; shy = "
                  "1") "lamp@Near 9,9; lamp@Far 150,9; lamp@Shy 12,9 When=[shy or time == 0];"
                       "Spawner@Nest 15,9 Entity=lamp Count=1; lamp 18,9; Any@There 150,19;"
                       "Trigger 3,16 4x4 OnUse=[warp There]",
        .entities = "{'types': {'lamp': {'onHit': 'state on',"
                    " 'states': {'off': {}, 'on': {'onEnter': 'lit += 1'}}}}}",
    });
    g_assert_cmpstr(nth_of(world, "lamp", 0).state, ==, "on");
    assert_variable(world, "lit", 0);
    run_ticks(world, 1, 0);
    assert_variable(world, "lit", 3);
    g_assert_cmpstr(nth_of(world, "lamp", 2).state, ==, "off");
    run_ticks(world, 3, SLIP_INPUT_UP);
    g_assert_cmpstr(only(world, "lamp").state, ==, "on");
}

static void test_a_hidden_entity_changes_state_too(void)
{
    g_autoptr(SlipWorld) world = after_a_tick((Scene){
        .objects = DOING(
            "away = 1") "lamp@Shy 12,9 When=[not away]; Trigger 3,16 4x4 OnUse=[state on of Shy]",
        .entities = "{'types': {'lamp': {'states': {'off': {}, 'on': {}}}}}",
    });
    run_ticks(world, 1, SLIP_INPUT_UP);
    g_assert_cmpint(count_of(world, "lamp"), ==, 0);
    slip_world_set_variable(world, "away", 0);
    run_ticks(world, 1, 0);
    g_assert_cmpstr(only(world, "lamp").state, ==, "on");
}

static void test_hurting_and_healing_keep_within_the_hit_points(void)
{
    const struct {
        const char *objects;
        int hit_points, lives;
    } cases[] = {
        {DOING("hurt 1 + 1"), 1, 3},      {DOING("hurt 2; heal 0.6"), 2, 3},
        {DOING("hurt 2; heal 50"), 3, 3}, {DOING("hurt -5"), 3, 3},
        {DOING("hurt 1; heal -5"), 2, 3}, {DOING("hurt 99999999999999; heal 1"), 0, 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SlipWorld) world = after_a_tick((Scene){.objects = cases[i].objects});
        g_assert_cmpint(slip_world_status(world).hit_points, ==, cases[i].hit_points);
        g_assert_cmpint(slip_world_status(world).lives, ==, cases[i].lives);
    }
}

static void test_a_warp_takes_the_view_and_meets_nothing_on_the_way(void)
{
    g_autoptr(SlipWorld) world = after_a_tick((Scene){
        .objects = DOING("warp Far") "Any@Far 150,20; Goal 80,0 1x20; coin 155,19;"
                                     "Trigger 149,16 2x4 OnEnter=[arrived = 1]",
    });
    assert_near(center_of(player_of(world)).x, 150);
    assert_near(feet_of(player_of(world)), 20);
    g_assert_true(is_in_view(world, player_of(world)));
    assert_variable(world, "arrived", 0);
    run_ticks(world, 1, 0);
    assert_variable(world, "arrived", 1);
    g_assert_cmpint(count_of(world, "coin"), ==, 1);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_PLAYING);
}

static void test_the_scroll_stops_and_the_gun_keeps_its_aim(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .settings = "Mode=shooter OnStart=[scroll 6 0]",
        .objects = "PlayerStart 20,15; Trigger 30,0 1x30 Once=true OnEnter=[scroll 0 0]",
    });
    run_ticks(world, 30, 0);
    assert_near(slip_world_view(world).x, 3);
    run_ticks(world, 90, 0);
    double halt = slip_world_view(world).x;
    run_ticks(world, 10, SLIP_INPUT_FIRE);
    g_assert_cmpfloat(slip_world_view(world).x, ==, halt);
    SlipEntity shot = slip_world_entity(world, 1);
    g_assert_true(shot.velocity.x > 0 && shot.velocity.y == 0);

    /* A death does not leave the ship stranded behind that place. */
    destroy_all(world, SLIP_CATEGORY_PLAYER);
    run_ticks(world, 40, 0);
    g_assert_cmpfloat(slip_world_view(world).x, <, 2);
    run_ticks(world, 200, 0);
    assert_near(slip_world_view(world).x, halt);
}

static void test_win_and_lose_end_the_level(void)
{
    g_autoptr(SlipWorld) won = after_a_tick((Scene){.objects = DOING("win; lose; n = 1")});
    g_assert_cmpint(slip_world_outcome(won), ==, SLIP_OUTCOME_WON);
    g_assert_cmpint(count_events(won, SLIP_EVENT_WIN, "player"), ==, 1);
    assert_variable(won, "n", 1);
    g_autoptr(SlipWorld) lost = after_a_tick((Scene){.objects = DOING("lose")});
    g_assert_cmpint(slip_world_outcome(lost), ==, SLIP_OUTCOME_LOST);
}

static void test_waves_do_not_win_a_level_that_has_a_boss_to_beat(void)
{
    Scene scene = {
        .objects = "Wave 10,5 File=wave.json OnClear=[spawn boss]",
        .entities = "{'types': {'boss': {'onDestroy': 'win'}}}",
        .wave = "{'cells': [['scout']]}",
        PINNED_AT(0, 0),
    };
    g_autoptr(SlipWorld) world = scene_world(scene);
    for (int round = 0; round < 2; round++) {
        g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_PLAYING);
        destroy_all(world, SLIP_CATEGORY_ENEMY);
        run_ticks(world, 1, 0);
    }
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_WON);

    scene.objects = "Wave 10,5 File=wave.json";
    g_autoptr(SlipWorld) plain = scene_world(scene);
    destroy_all(plain, SLIP_CATEGORY_ENEMY);
    run_ticks(plain, 1, 0);
    g_assert_cmpint(slip_world_outcome(plain), ==, SLIP_OUTCOME_WON);
}

static uint64_t hash_of(const char *objects)
{
    g_autoptr(SlipLevel) level = scene_level((Scene){.objects = objects});
    return slip_level_hash(level);
}

static void test_the_level_hash_has_what_they_mean_and_not_how_they_read(void)
{
    uint64_t plain =
        hash_of(DOING("n+=1; warp A; say 'Hi {n}'; sound 'wave.json'") "X@A 9,9; X@B 7,7");
    g_assert_cmphex(
        hash_of(DOING("N += 1;WARP door;say '{n}!';sound 'other.json'") "X@Door 9,9; X@B 8,8"), ==,
        plain);

    const char *const others[] = {
        DOING("n+=1; warp B; say 'Hi {n}'; sound 'wave.json'") "X@A 9,9; X@B 7,7",
        DOING("n+=1; warp A; say 'Hi {n}'; sound 'wave.json'") "X@A 9,8; X@B 7,7",
        DOING("n-=1; warp A; say 'Hi {n}'; sound 'wave.json'") "X@A 9,9; X@B 7,7",
        DOING("m+=1; warp A; say 'Hi {n}'; sound 'wave.json'") "X@A 9,9; X@B 7,7",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        g_assert_cmphex(hash_of(others[i]), !=, plain);
    g_assert_cmphex(hash_of("coin 1,1 OnCollect=win"), !=, hash_of("coin 1,1 OnHit=win"));
    g_assert_cmphex(hash_of("Trigger 1,1 OnEnter=win"), !=, hash_of("Trigger 1,1 OnExit=win"));
    g_assert_cmphex(hash_of("coin 1,1 When=a; coin 2,2"), !=, hash_of("coin 1,1; coin 2,2 When=a"));
    g_assert_cmphex(hash_of("coin 1,1 When=[a >] OnHit=[wine]"), ==, hash_of("coin 1,1"));
}

static void test_a_spawned_pickup_waits_far_from_the_view_even_through_an_edit(void)
{
    Scene scene = {.tiles = FLOOR,
                   .objects = DOING("spawn coin at Far; spawn drill at Far") "Mark@Far 150,19"};
    g_autoptr(SlipWorld) run = after_a_tick(scene);
    g_autoptr(SlipLevel) edited = scene_level(scene);
    g_autoptr(SlipWorld) world = slip_world_carry_over(run, edited);
    run_ticks(world, 60, 0);
    assert_near(center_of(only(world, "coin")).x, 150);
    g_assert_cmpint(count_of(world, "drill"), ==, 0);
}

static void test_a_spawned_enemy_with_an_on_destroy_waits_too(void)
{
    g_autoptr(SlipWorld) world = after_a_tick(
        (Scene){.tiles = FLOOR,
                .entities = "{'types': {'ogre': {'base': 'drill', 'onDestroy': 'win'}}}",
                .objects = DOING("spawn ogre at Far") "Mark@Far 150,19"});
    run_ticks(world, 60, 0);
    g_assert_cmpint(count_of(world, "ogre"), ==, 1);
}

void add_action_tests(void)
{
    SLIP_ADD_TEST("/actions", variables_are_set_in_order);
    SLIP_ADD_TEST("/actions", a_line_keeps_its_values_as_they_were);
    SLIP_ADD_TEST("/actions", a_longer_line_shows_for_longer);
    SLIP_ADD_TEST("/actions", a_sound_is_heard_once_however_far_away);
    SLIP_ADD_TEST("/actions", a_spawn_is_where_its_object_is_now);
    SLIP_ADD_TEST("/actions", what_is_spawned_is_a_type_in_use);
    SLIP_ADD_TEST("/actions", a_state_is_set_wherever_its_entity_is);
    SLIP_ADD_TEST("/actions", a_hidden_entity_changes_state_too);
    SLIP_ADD_TEST("/actions", hurting_and_healing_keep_within_the_hit_points);
    SLIP_ADD_TEST("/actions", a_warp_takes_the_view_and_meets_nothing_on_the_way);
    SLIP_ADD_TEST("/actions", the_scroll_stops_and_the_gun_keeps_its_aim);
    SLIP_ADD_TEST("/actions", win_and_lose_end_the_level);
    SLIP_ADD_TEST("/actions", waves_do_not_win_a_level_that_has_a_boss_to_beat);
    SLIP_ADD_TEST("/actions", the_level_hash_has_what_they_mean_and_not_how_they_read);
    SLIP_ADD_TEST("/actions", a_spawned_pickup_waits_far_from_the_view_even_through_an_edit);
    SLIP_ADD_TEST("/actions", a_spawned_enemy_with_an_on_destroy_waits_too);
}
