/* `shield`, `invulnerable` and `healthBar`. */
#include "scene.h"

#define KNIGHT(keys) "{'types': {'knight': {'hitPoints': 10, " keys "}}}"

static void assert_after_hit(SlipWorld *world, int shield, int hit_points)
{
    slip_entity_damage(world, only(world, "knight").handle, 3);
    g_assert_cmpint(only(world, "knight").shield, ==, shield);
    g_assert_cmpint(only(world, "knight").hit_points, ==, hit_points);
}

static int shield_in(SlipWorld *world, const char *state)
{
    g_assert_true(slip_entity_set_state(world, only(world, "knight").handle, state));
    return only(world, "knight").shield;
}

static void test_a_shield_takes_whole_hits_however_hard(void)
{
    g_autoptr(SlipWorld) world =
        scene_world((Scene){.objects = "knight 5,5 Shield=2", .entities = KNIGHT("'shield': 9")});
    assert_after_hit(world, 1, 10);
    assert_after_hit(world, 0, 10);
    assert_after_hit(world, 0, 7);
    g_assert_cmpint(count_events(world, SLIP_EVENT_HIT, "knight"), ==, 3);
}

static void test_only_a_state_that_gives_a_shield_fills_it(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "knight 5,5",
        .entities = KNIGHT("'shield': 2, 'states': {'a': {}, 'b': {}, 'guard': {'shield': 4}}"),
    });
    assert_after_hit(world, 1, 10);
    g_assert_cmpint(shield_in(world, "b"), ==, 1);
    g_assert_cmpint(shield_in(world, "guard"), ==, 4);
    assert_after_hit(world, 3, 10);
    g_assert_cmpint(shield_in(world, "guard"), ==, 4);
    g_assert_cmpint(shield_in(world, "a"), ==, 1);

    g_autoptr(SlipWorld) carried = slip_world_carry_over(world, slip_world_level(world));
    assert_after_hit(carried, 0, 10);
}

static void test_the_players_shield_gives_the_same_safe_time_as_a_wound(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .tiles = FLOOR "^ 0,10 20x10",
        .objects = PLAYER_AT(5),
        .entities = "{'types': {'player': {'shield': 2}}}",
    });
    run_ticks(world, 30, 0);
    g_assert_true(slip_world_status(world).shield == 1 && player_of(world).hit_points == 3);
    run_ticks(world, 180, 0);
    g_assert_true(player_of(world).shield == 0 && player_of(world).hit_points == 2);
}

static void test_what_is_invulnerable_takes_no_hit(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = "knight 5,5",
        .entities = KNIGHT("'shield': 1, 'invulnerable': true,"
                           "'states': {'shut': {}, 'open': {'invulnerable': false}}"),
    });
    assert_after_hit(world, 1, 10);
    g_assert_cmpint(count_events(world, SLIP_EVENT_HIT, "knight"), ==, 0);
    shield_in(world, "open");
    assert_after_hit(world, 0, 10);
}

static void test_an_invulnerable_player_still_dies_in_a_pit(void)
{
    g_autoptr(SlipWorld) world = scene_world((Scene){
        .objects = PLAYER_AT(5), .entities = "{'types': {'player': {'invulnerable': true}}}"});
    run_to_event(world, 120, 0, SLIP_EVENT_DESTROY, "player");
}

static bool measure(int asset, int *width, int *height, void *data)
{
    return false;
}

static void keep_green(const SlipDrawItem *item, void *box)
{
    if (item->is_fill && item->tint.green > item->tint.red + 100)
        *(SlipBox *)box = item->box;
}

/* In tiles. */
static SlipBox green_bar(const SlipWorld *world)
{
    SlipBox box = {0};
    double tile = slip_level_tile_size(slip_world_level(world)).x;
    slip_world_draw(
        world,
        &(SlipDrawRequest){SLIP_DRAW_STYLE_PLAY, {0, 0, 640, 400}, 1, measure, keep_green, &box});
    return (SlipBox){box.x / tile, box.y / tile, box.width / tile, box.height / tile};
}

static void test_a_health_bar_over_an_entity_shows_what_is_left(void)
{
    Scene scene = {.objects = "knight 10,10", .entities = KNIGHT("'width': 5"), PINNED_AT(0, 0)};
    g_autoptr(SlipWorld) without = scene_world(scene);
    g_assert_cmpfloat(green_bar(without).width, ==, 0);

    scene.objects = "knight 10,10 healthBar=true";
    g_autoptr(SlipWorld) world = scene_world(scene);
    SlipBox full = green_bar(world);
    g_assert_true(full.x == 7.5 && full.width == 5 && full.y + full.height < 9.5);
    assert_after_hit(world, 0, 7);
    g_assert_cmpfloat(green_bar(world).width, ==, 3.5);
}

static void test_a_flyer_with_a_health_bar_turns_at_the_edges_of_the_view(void)
{
    Scene scene = {.objects = "warden 10,10 speed=10 healthBar=true", PINNED_AT(0, 0)};
    g_autoptr(SlipWorld) world = scene_world(scene);
    run_until(world, 2);
    g_assert_false(only(world, "warden").left);
    run_until(world, 6);
    g_assert_true(only(world, "warden").left && is_in_view(world, only(world, "warden")));

    g_autoptr(SlipLevel) with = scene_level(scene);
    scene.objects = "warden 10,10 speed=10";
    g_autoptr(SlipLevel) without = scene_level(scene);
    g_assert_cmpuint(slip_level_hash(with), !=, slip_level_hash(without));
    g_autoptr(SlipWorld) plain = scene_world(scene);
    run_until(plain, 2);
    g_assert_cmpint(count_of(plain, "warden"), ==, 0);
}

void add_shield_tests(void)
{
    SLIP_ADD_TEST("/shields", a_shield_takes_whole_hits_however_hard);
    SLIP_ADD_TEST("/shields", only_a_state_that_gives_a_shield_fills_it);
    SLIP_ADD_TEST("/shields", the_players_shield_gives_the_same_safe_time_as_a_wound);
    SLIP_ADD_TEST("/shields", what_is_invulnerable_takes_no_hit);
    SLIP_ADD_TEST("/shields", an_invulnerable_player_still_dies_in_a_pit);
    SLIP_ADD_TEST("/shields", a_health_bar_over_an_entity_shows_what_is_left);
    SLIP_ADD_TEST("/shields", a_flyer_with_a_health_bar_turns_at_the_edges_of_the_view);
}
