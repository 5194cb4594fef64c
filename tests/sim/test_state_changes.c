/* What a state changes about an entity. */
#include "scene.h"

#include <math.h>

/* The type `thing`, whose first state, `plain`, changes nothing. */
#define THING(keys, states) "{'types': {'thing': {" keys ", 'states': {'plain': {}, " states "}}}}"

#define GROWING_PLAYER(big) "{'types': {'player': {'states': {'small': {}, 'big': {" big "}}}}}"

static SlipEntity put_in(SlipWorld *world, const char *type, const char *state, int ticks)
{
    g_assert_true(slip_entity_set_state(world, only(world, type).handle, state));
    run_ticks(world, ticks, 0);
    return only(world, type);
}

static void test_a_state_keeps_nothing_of_the_one_before(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = "thing 20,19.5 Speed=3",
        .entities = THING("'base': 'drill', 'height': 1",
                          "'fast': {'behaviour': {'speed': 6}, 'height': 2}, 'wide': {'width': 3}"),
        PINNED_AT(0, 0),
    });
    run_ticks(world, 5, 0);
    SlipEntity fast = put_in(world, "thing", "fast", 2);
    assert_near(fast.velocity.x, -6);
    assert_near(fast.box.height, 2);
    assert_near(feet_of(fast), 20);

    /* Its own speed counts again. */
    SlipEntity wide = put_in(world, "thing", "wide", 2);
    assert_near(wide.velocity.x, -3);
    assert_near(wide.box.height, 1);
    assert_near(wide.box.width, 3);
    assert_near(wide.scale, 1);
    assert_near(feet_of(wide), 20);
}

static void test_another_kind_of_behaviour_starts_where_the_entity_is(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = "thing 20,19.5 descent=-2",
        .entities = THING("'base': 'drill'", "'fly': {'behaviour': {'kind': 'flyer', 'speed': 0}},"
                                             "'still': {'behaviour': 'none'},"
                                             "'circle': {'behaviour': 'orbit'}"),
        PINNED_AT(0, 0),
    });
    run_ticks(world, 5, 0);
    SlipPoint start = center_of(only(world, "thing"));
    assert_near(center_of(put_in(world, "thing", "fly", 120)).y, start.y - 4);
    assert_near(center_of(put_in(world, "thing", "still", 30)).y, start.y - 4);
    assert_near(center_of(put_in(world, "thing", "circle", 0)).x, start.x);
    assert_near(feet_of(put_in(world, "thing", "plain", 60)), 20);
    g_assert_cmpuint(only(world, "thing").age, ==, 215);
}

static void test_an_orbit_goes_on_round_the_same_point(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "thing 20,10",
        .entities = THING("'behaviour': {'kind': 'orbit', 'radius': 2, 'period': 4}",
                          "'back': {'behaviour': {'period': 1, 'left': true}}"),
        PINNED_AT(0, 0),
    });
    for (int i = 0; i < 6; i++) {
        SlipPoint before = center_of(only(world, "thing"));
        SlipPoint after = center_of(put_in(world, "thing", i % 2 ? "plain" : "back", 0));
        g_assert_cmpfloat(hypot(after.x - before.x, after.y - before.y), <, 0.25);
        run_ticks(world, 37, 0);
        SlipPoint later = center_of(only(world, "thing"));
        assert_near(hypot(later.x - 20, later.y - 10), 2);
    }
}

static void test_a_follower_goes_on_along_its_path_at_its_new_speed(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "Path 5,5 polyline=0,0/30,0; thing 5,5 path=1",
        .entities = THING("'score': 1", "'slow': {'behaviour': {'kind': 'follower', 'speed': 1}},"
                                        "'fast': {'behaviour': {'kind': 'follower', 'speed': 6}}"),
        PINNED_AT(0, 0),
    });
    run_ticks(world, 50, 0);
    assert_near(center_of(put_in(world, "thing", "slow", 120)).x, 7);
    assert_near(center_of(put_in(world, "thing", "fast", 60)).x, 13);
    assert_near(center_of(put_in(world, "thing", "plain", 60)).x, 13);
    assert_near(center_of(put_in(world, "thing", "slow", 60)).x, 14);
}

static void test_the_manuals_power_up_takes_a_hit(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5) "coin 5,19.5 OnCollect=[state big of player]; drill 12,19.5",
        .entities = GROWING_PLAYER("'height': 1.9, 'shield': 1, 'onHit': 'state small',"
                                   "'behaviour': {'jumpHeight': 4.5}"),
    });
    run_ticks(world, 2, 0);
    assert_near(player_of(world).box.height, 1.9);
    run_to_event(world, 600, 0, SLIP_EVENT_HIT, "player");
    g_assert_cmpstr(player_of(world).state, ==, "small");
    g_assert_cmpfloat(player_of(world).box.height, <, 1.5);
    g_assert_cmpint(player_of(world).hit_points, ==, 3);
}

static void test_a_state_turns_an_entity_only_if_it_says_which_way(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "thing 20,10",
        .entities =
            THING("'behaviour': {'kind': 'flyer', 'speed': 2}",
                  "'east': {'behaviour': {'left': false}}, 'west': {'behaviour': {'left': true}}"),
        PINNED_AT(0, 0),
    });
    assert_near(put_in(world, "thing", "east", 1).velocity.x, 2);
    assert_near(put_in(world, "thing", "plain", 1).velocity.x, 2);
    assert_near(put_in(world, "thing", "west", 1).velocity.x, -2);
}

static void test_it_changes_category_score_and_drops(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5) "thing 5,19.5",
        .entities = THING("'category': 'scenery', 'drops': [{'type': 'bomb'}]",
                          "'sharp': {'category': 'hazard', 'damage': 2},"
                          "'ripe': {'category': 'pickup', 'score': 7, 'drops': []}"),
    });
    run_ticks(world, 5, 0);
    g_assert_cmpint(player_of(world).hit_points, ==, 3);
    put_in(world, "thing", "sharp", 1);
    g_assert_cmpint(player_of(world).hit_points, ==, 1);
    put_in(world, "thing", "ripe", 0);
    slip_world_step(world, 0);
    g_assert_cmpint(slip_world_status(world).score, ==, 7);
    g_assert_cmpint(count_of(world, "thing") + count_of(world, "bomb"), ==, 0);
}

static void test_a_wreck_leaves_the_drops_of_its_state(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "thing 5,5",
        .entities = THING("'drops': [{'type': 'bomb'}]", "'rich': {'drops': [{'type': 'coin'}]}"),
    });
    slip_entity_damage(world, put_in(world, "thing", "rich", 1).handle, 1);
    slip_world_step(world, 0);
    g_assert_true(count_of(world, "coin") == 1 && count_of(world, "bomb") == 0);
}

static void test_a_states_lifetime_counts_from_the_way_in_and_a_types_from_the_spawn(void)
{
    Scene scene = {
        .objects = "thing 5,5",
        .entities =
            THING("'lifetime': 2", "'fading': {'lifetime': 1}, 'idle': {'behaviour': 'orbit'}"),
    };
    g_autoptr(SlipWorld) fading = scene_world(scene);
    run_ticks(fading, 90, 0);
    put_in(fading, "thing", "fading", 0);
    g_assert_cmpuint(run_to_event(fading, 99, 0, SLIP_EVENT_DESPAWN, "thing").tick, ==, 150);

    g_autoptr(SlipWorld) idle = scene_world(scene);
    run_ticks(idle, 90, 0);
    put_in(idle, "thing", "idle", 0);
    g_assert_cmpuint(run_to_event(idle, 99, 0, SLIP_EVENT_DESPAWN, "thing").tick, ==, 120);
}

static bool measure(int asset, int *width, int *height, void *data)
{
    *width = *height = 256;
    return true;
}

static void keep_picture(const SlipDrawItem *item, void *picture)
{
    if (!item->is_fill)
        *(SlipDrawItem *)picture = *item;
}

static void test_it_looks_and_sounds_as_its_state_says(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "thing 5,5",
        .entities = THING("'base': 'warden', 'behaviour': 'none'",
                          "'odd': {'animations': {'idle': {'frames': [3]}},"
                          "'sounds': {'hit': 'other.json'}}"),
        .other = "{}",
        PINNED_AT(0, 0),
    });
    SlipHandle thing = put_in(world, "thing", "odd", 1).handle;
    SlipDrawItem picture = {0};
    slip_world_draw(
        world, &(SlipDrawRequest){
                   SLIP_DRAW_STYLE_MOTION, {0, 0, 640, 400}, 1, measure, keep_picture, &picture});
    g_assert_cmpfloat(picture.part.x, ==, 3 * 24);

    slip_entity_damage(world, thing, 1);
    SlipSound sound;
    g_assert_cmpuint(slip_world_sounds(world, &sound, 1), ==, 1);
    slip_assert_contains(slip_level_asset(slip_world_level(world), sound.asset)->path,
                         "other.json");
}

static void test_the_player_grows_only_when_there_is_room(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR "# 0,16 10x2",
        .objects = PLAYER_AT(5),
        .entities = GROWING_PLAYER("'height': 2.5"),
    });
    run_ticks(world, 5, 0);
    double height = player_of(world).box.height;
    assert_near(put_in(world, "player", "big", 10).box.height, height);
    for (int tick = 0; tick < 90; tick++) {
        slip_world_step(world, SLIP_INPUT_RIGHT);
        assert_clear_of_walls(world, player_of(world));
    }
    assert_near(player_of(world).box.height, 2.5);
    assert_near(feet_of(player_of(world)), 20);
    assert_near(feet_of(put_in(world, "player", "small", 1)), 20);
}

static void test_a_power_up_lasts_until_a_death(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR,
        .objects = PLAYER_AT(5),
        .entities =
            GROWING_PLAYER("'width': 2, 'ammunition': 'missile', 'behaviour': {'speed': 3}"),
    });
    put_in(world, "player", "big", 5);
    g_assert_cmpint(
        run_counting(world, 30, SLIP_INPUT_RIGHT | SLIP_INPUT_FIRE, SLIP_EVENT_SPAWN, "missile"), >,
        0);
    assert_near(player_of(world).velocity.x, 3);
    assert_near(player_of(world).box.width, 2);

    slip_entity_damage(world, slip_world_player(world), 3);
    run_to_event(world, 60, 0, SLIP_EVENT_SPAWN, "player");
    g_assert_cmpstr(player_of(world).state, ==, "small");
    g_assert_cmpfloat(player_of(world).box.width, <, 1);
}

static void count_up(SlipWorld *world, SlipHandle entity, void *state, void *data)
{
    *(int *)data = ++((int *)state)[9];
}

static void test_a_state_can_have_a_games_own_behaviour(void)
{
    g_autoptr(SlipGame) game = scene_game((Scene){
        .objects = "thing 5,5",
        .entities = "{'behaviours': {'count': {}}, 'types': {'thing': {'states': {'plain': {},"
                    "'busy': {'behaviour': 'count'}}}}}",
    });
    int count = 0;
    slip_game_add_behaviour(game, &(SlipCustomBehaviour){.name = "count",
                                                         .state_size = 10 * sizeof(int),
                                                         .step = count_up,
                                                         .data = &count});
    g_autoptr(SlipWorld) world = game_world(game, NULL);
    put_in(world, "thing", "busy", 7);
    put_in(world, "thing", "plain", 5);
    g_assert_cmpint(count, ==, 7);
    put_in(world, "thing", "busy", 2);
    g_assert_cmpint(count, ==, 2);
}

void add_state_change_tests(void)
{
    SLIP_ADD_TEST("/state-changes", a_state_keeps_nothing_of_the_one_before);
    SLIP_ADD_TEST("/state-changes", another_kind_of_behaviour_starts_where_the_entity_is);
    SLIP_ADD_TEST("/state-changes", an_orbit_goes_on_round_the_same_point);
    SLIP_ADD_TEST("/state-changes", a_follower_goes_on_along_its_path_at_its_new_speed);
    SLIP_ADD_TEST("/state-changes", the_manuals_power_up_takes_a_hit);
    SLIP_ADD_TEST("/state-changes", a_state_turns_an_entity_only_if_it_says_which_way);
    SLIP_ADD_TEST("/state-changes", it_changes_category_score_and_drops);
    SLIP_ADD_TEST("/state-changes", a_wreck_leaves_the_drops_of_its_state);
    SLIP_ADD_TEST("/state-changes",
                  a_states_lifetime_counts_from_the_way_in_and_a_types_from_the_spawn);
    SLIP_ADD_TEST("/state-changes", it_looks_and_sounds_as_its_state_says);
    SLIP_ADD_TEST("/state-changes", the_player_grows_only_when_there_is_room);
    SLIP_ADD_TEST("/state-changes", a_power_up_lasts_until_a_death);
    SLIP_ADD_TEST("/state-changes", a_state_can_have_a_games_own_behaviour);
}
