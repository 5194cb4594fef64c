/* Plays each recipe of docs/recipes.md. */
#include "recipe_page.h"

#include <slipway/variables.h>

#define GOAL "Goal 40,0 1x20; "
#define PLAIN ((Scene){.tiles = FLOOR, .objects = PLAYER_AT(10) GOAL})
#define DOOR "Door 20,0 1x20; "

static bool wins_by_running(SlipWorld *world, SlipInput input)
{
    run_ticks(world, 400, input);
    return slip_world_outcome(world) == SLIP_OUTCOME_WON;
}

static void run_to(SlipWorld *world, double x)
{
    double side = x > center_of(player_of(world)).x ? 1 : -1;
    for (int tick = 0; side * (x - center_of(player_of(world)).x) > 0; tick++) {
        g_assert_cmpint(tick, <, 600);
        slip_world_step(world, side > 0 ? SLIP_INPUT_RIGHT : SLIP_INPUT_LEFT);
    }
    run_ticks(world, 20, 0);
}

static void press_up(SlipWorld *world)
{
    run_ticks(world, 1, SLIP_INPUT_UP);
    run_ticks(world, 2, 0);
}

/* Lower than `highest`, if the feet get higher in those ticks. */
static double highest_feet(SlipWorld *world, int ticks, SlipInput input, double highest)
{
    for (int tick = 0; tick < ticks; tick++) {
        slip_world_step(world, input);
        highest = MIN(highest, feet_of(player_of(world)));
    }
    return highest;
}

static void play_key(const void *title)
{
    g_autoptr(SlipWorld) world = recipe_world(title, PLAIN, DOOR "Key 5,19.5; Lock 19,18 1x2");
    g_assert_false(wins_by_running(world, SLIP_INPUT_RIGHT));
    run_to(world, 5);
    g_assert_true(wins_by_running(world, SLIP_INPUT_RIGHT));
    g_assert_cmpfloat(slip_world_variable(world, "keys"), ==, 0);
}

static void play_timed_door(const void *title)
{
    g_autoptr(SlipWorld) world = recipe_world(title, PLAIN, DOOR "Switch 8,18 4x2");
    press_up(world);
    run_ticks(world, 150, 0);
    g_assert_false(wins_by_running(world, SLIP_INPUT_RIGHT));
    run_to(world, 11);
    press_up(world);
    g_assert_true(wins_by_running(world, SLIP_INPUT_RIGHT));
}

static void play_plate(const void *title)
{
    g_autoptr(SlipWorld) world =
        recipe_world(title, PLAIN, DOOR "Crate 7,19.5; Plate 0,19.5 2x0.5");
    g_assert_false(wins_by_running(world, SLIP_INPUT_RIGHT));
    run_to(world, 2);
    g_assert_true(wins_by_running(world, SLIP_INPUT_RIGHT));
}

static void play_every_coin(const void *title)
{
    g_autoptr(SlipWorld) world =
        recipe_world(title, PLAIN, "Coin 5,19.5; Coin 15,19.5; Coin 18,19.5; Exit 22,0 1x20");
    run_to(world, 30);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_PLAYING);
    run_to(world, 5);
    run_ticks(world, 180, SLIP_INPUT_RIGHT);
    g_assert_cmpint(slip_world_outcome(world), ==, SLIP_OUTCOME_WON);
}

static void play_ladder(const void *title)
{
    g_autoptr(SlipWorld) world = recipe_world(title, PLAIN, "Ladder 9.5,10 1x10");
    run_ticks(world, 180, SLIP_INPUT_UP);
    run_ticks(world, 30, 0);
    assert_near(feet_of(player_of(world)), 10);
}

static void play_spring(const void *title)
{
    Scene scene = {.tiles = "# 0,20 12x2; # 14,20 186x2", .objects = PLAYER_AT(10) GOAL};
    g_autoptr(SlipWorld) world = recipe_world(title, scene, "Spring 12,20 2x1");
    double highest = highest_feet(world, 120, SLIP_INPUT_RIGHT, 20);
    g_assert_cmpfloat_with_epsilon(highest, 12, 0.05);
}

static void play_bridge(const void *title)
{
    Scene scene = {.tiles = FLOOR, .objects = "PlayerStart 10,16.375; " GOAL};
    g_autoptr(SlipWorld) world = recipe_world(title, scene, "Bridge 8,17 4x1");
    run_until(world, 0.4);
    assert_near(feet_of(player_of(world)), 17);
    run_until(world, 4);
    assert_near(feet_of(player_of(world)), 20);
    run_ticks(world, 45, SLIP_INPUT_JUMP);
    assert_near(feet_of(player_of(world)), 17);
}

static void play_blinking(const void *title)
{
    Scene scene = {.tiles = FLOOR, .objects = "PlayerStart 10,14.375; " GOAL};
    g_autoptr(SlipWorld) world = recipe_world(title, scene, "Platform 8,15 4x1");
    run_until(world, 1.9);
    assert_near(feet_of(player_of(world)), 15);
    run_until(world, 4.1);
    assert_near(feet_of(player_of(world)), 20);
    g_assert_cmpfloat(highest_feet(world, 45, SLIP_INPUT_JUMP, 20), >, 17);
}

static void play_doorways(const void *title)
{
    g_autoptr(SlipWorld) world = recipe_world(title, PLAIN, "Front 9,18 2x2; Back 29,18 2x2");
    press_up(world);
    assert_near(center_of(player_of(world)).x, 30);
    press_up(world);
    assert_near(center_of(player_of(world)).x, 10);
}

static double jump_twice(SlipWorld *world)
{
    double highest = highest_feet(world, 25, SLIP_INPUT_JUMP, 20);
    highest = highest_feet(world, 1, 0, highest);
    return 20 - highest_feet(world, 90, SLIP_INPUT_JUMP, highest);
}

static void play_double_jump(const void *title)
{
    g_autoptr(SlipWorld) world = recipe_world(title, (Scene){.tiles = FLOOR, .objects = GOAL},
                                              "Hero 10,19.375; Boots 14,19.5");
    g_assert_cmpfloat(jump_twice(world), <, 4);
    run_to(world, 14);
    g_assert_cmpfloat(jump_twice(world), >, 5);
}

static void play_power_up(const void *title)
{
    Scene scene = {.tiles = FLOOR "^ 16,19 6x1", .objects = PLAYER_AT(10) GOAL};
    g_autoptr(SlipWorld) world = recipe_world(title, scene, "Star 12,19.5");
    run_to(world, 18);
    run_until(world, 5);
    g_assert_cmpint(slip_world_status(world).hit_points, ==, 3);
    run_until(world, 6);
    g_assert_cmpint(slip_world_status(world).hit_points, ==, 2);
}

static void play_boss(const void *title)
{
    g_autoptr(SlipWorld) world =
        recipe_world(title, (Scene){.tiles = FLOOR, .objects = PLAYER_AT(10)}, "Ogre 24,19");
    while (only(world, "ogre").hit_points > 3 && slip_world_tick(world) < 600)
        slip_world_step(world, SLIP_INPUT_FIRE);
    g_assert_cmpstr(only(world, "ogre").state, ==, "angry");
    g_assert_true(wins_by_running(world, SLIP_INPUT_FIRE));
}

/* In the order of the page. */
static const GTestDataFunc players[] = {
    play_key,    play_timed_door, play_plate,    play_every_coin,  play_ladder,   play_spring,
    play_bridge, play_blinking,   play_doorways, play_double_jump, play_power_up, play_boss,
};

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_auto(GStrv) titles = recipe_titles();
    g_assert_cmpuint(g_strv_length(titles), ==, G_N_ELEMENTS(players));
    for (size_t i = 0; i < G_N_ELEMENTS(players); i++) {
        g_autofree char *path = g_strconcat("/recipes/", titles[i], NULL);
        g_test_add_data_func(g_strdelimit(path, " ", '_'), titles[i], players[i]);
    }
    return g_test_run();
}
