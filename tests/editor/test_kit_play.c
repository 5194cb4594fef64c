/* Each ready-made kit is dropped in a bare level and played, at two sizes of tile. */
#include "core/base/region.h"
#include "core/wires/wires.h"
#include "wiring.h"

#include <math.h>

#define KIT_COLUMN 20 /* that the pointer is in */

typedef struct {
    const char *name, *kit;
    double row; /* that the pointer is in */
    void (*play)(SlipWorld *world);
} Case;

static double feet_of(const SlipWorld *world)
{
    SlipBox box = player_box(world);
    return box.y + box.height;
}

static bool is_solid(const SlipWorld *world, double x, double y)
{
    return slip_world_collision_at(world, (SlipPoint){x, y}) == SLIP_COLLISION_SOLID;
}

static void use(SlipWorld *world)
{
    hold(world, SLIP_INPUT_UP, 1);
    hold(world, 0, 5);
}

static void leap(SlipWorld *world, SlipInput way, int ticks)
{
    hold(world, way | SLIP_INPUT_JUMP, ticks);
    hold(world, 0, 60);
}

/* The key is in column 16, and the door in 22. */
static void play_key_and_door(SlipWorld *world)
{
    g_assert_true(walk_to(world, 14));
    leap(world, SLIP_INPUT_RIGHT, 40);
    g_assert_false(walk_to(world, 25));
    leap(world, SLIP_INPUT_RIGHT, 60);
    g_assert_cmpfloat(player_box(world).x, <, 22);

    g_assert_true(walk_to(world, 16.5));
    g_assert_true(is_solid(world, 22.5, 19));
    g_assert_true(walk_to(world, 25));
}

/* The switch is in column 17, and the gate in 23. */
static void play_switch(SlipWorld *world)
{
    g_assert_false(walk_to(world, 26));
    g_assert_true(walk_to(world, 17.5));
    use(world);
    g_assert_false(is_solid(world, 23.5, 19));
    use(world);
    g_assert_true(is_solid(world, 23.5, 19));
    use(world);
    g_assert_true(walk_to(world, 26));
}

/* The crate is in column 15, the plate in 18 and 19, and the gate in 24. */
static void play_pressure_plate(SlipWorld *world)
{
    g_assert_true(walk_to(world, 13));
    leap(world, SLIP_INPUT_RIGHT, 32);
    g_assert_true(walk_to(world, 19));
    g_assert_false(is_solid(world, 24.5, 19));
    g_assert_false(walk_to(world, 27));

    g_assert_true(walk_to(world, 17.5));
    leap(world, SLIP_INPUT_LEFT, 36);
    g_assert_true(walk_to(world, 17.6));
    g_assert_false(is_solid(world, 24.5, 19));
    leap(world, SLIP_INPUT_RIGHT, 32);
    g_assert_true(walk_to(world, 27));
}

static void play_spring(SlipWorld *world)
{
    double highest = FLOOR_ROW;
    g_assert_false(walk_to(world, 25));
    hold(world, SLIP_INPUT_JUMP, 12);
    hold(world, SLIP_INPUT_JUMP | SLIP_INPUT_RIGHT, 8);
    for (int i = 0; i < 120; i++) {
        slip_world_step(world, 0);
        highest = fmin(highest, feet_of(world));
    }
    g_assert_cmpfloat_with_epsilon(highest, FLOOR_ROW - 1 - 7, 0.3);
}

static void play_ladder(SlipWorld *world)
{
    g_assert_true(walk_to(world, 20.5));
    hold(world, SLIP_INPUT_UP, 120);
    hold(world, 0, 30);
    g_assert_cmpfloat_with_epsilon(feet_of(world), FLOOR_ROW - 6, 0.01);
}

/* It lies in row 18, from column 18 to 22. */
static void play_crumbling_bridge(SlipWorld *world)
{
    g_assert_true(walk_to(world, 16));
    hold(world, SLIP_INPUT_JUMP | SLIP_INPUT_RIGHT, 24);
    for (int i = 0; i < 60 && fabs(feet_of(world) - 18) > 0.01; i++)
        slip_world_step(world, 0);
    hold(world, 0, 10);
    g_assert_cmpfloat_with_epsilon(feet_of(world), 18, 0.01);

    double x = slip_box_center(player_box(world)).x;
    hold(world, 0, 60);
    g_assert_cmpfloat_with_epsilon(feet_of(world), FLOOR_ROW, 0.01);
    g_assert_false(is_solid(world, x, 18.25));
    hold(world, 0, 180);
    g_assert_true(is_solid(world, x, 18.25));
}

static void play_sign(SlipWorld *world)
{
    char text[40];
    g_assert_cmpuint(slip_world_sign(world, text, sizeof text), ==, 0);
    g_assert_true(walk_to(world, 20));
    slip_world_sign(world, text, sizeof text);
    g_assert_cmpstr(text, ==, "Mind the gap!");
}

/* The middles of the arches are at 16 and 24. */
static void play_warp_pair(SlipWorld *world)
{
    g_assert_true(walk_to(world, 16));
    use(world);
    hold(world, 0, 30);
    g_assert_cmpfloat_with_epsilon(slip_box_center(player_box(world)).x, 24, 0.01);
    use(world);
    g_assert_cmpfloat_with_epsilon(slip_box_center(player_box(world)).x, 16, 0.01);
}

/* The gates are in columns 9 and 30. A death must not leave the player outside them. */
static void play_boss_arena(SlipWorld *world)
{
    g_assert_true(walk_to(world, 13));
    g_assert_true(is_solid(world, 9.5, 19) && is_solid(world, 30.5, 19));

    int lives = slip_world_status(world).lives;
    for (int i = 0; i < 3000 && slip_world_status(world).lives == lives; i++)
        slip_world_step(world, 0);
    g_assert_cmpint(slip_world_status(world).lives, ==, lives - 1);
    hold(world, 0, 120);
    g_assert_cmpfloat(player_box(world).x, >, 10);

    for (int i = 0; i < 3000 && is_solid(world, 30.5, 19); i++)
        slip_world_step(world, SLIP_INPUT_FIRE | (i % 120 == 0 ? SLIP_INPUT_RIGHT : 0) |
                                   (i % 120 == 60 ? SLIP_INPUT_LEFT : 0));
    g_assert_false(is_solid(world, 9.5, 19));
    g_assert_true(walk_to(world, 33));
}

static void test_kit(const void *data)
{
    static const SlipCell tile_sizes[] = {{16, 16}, {70, 35}};
    const Case *kit = data;

    for (size_t i = 0; i < G_N_ELEMENTS(tile_sizes); i++) {
        g_autoptr(Studio) project = studio_new();
        g_autoptr(Studio) studio = stage_open(project, tile_sizes[i].x, tile_sizes[i].y);
        drop_kit(studio, kit->kit, KIT_COLUMN + 0.5, kit->row + 0.5);
        g_autofree char *problems = problems_of(studio);
        g_assert_cmpstr(problems, ==, "");

        g_autoptr(SlipWorld) world = play(studio);
        kit->play(world);
    }
}

static void test_a_wire_from_a_plate_heeds_its_crate_too(void)
{
    g_autoptr(Studio) project = studio_new();
    g_autoptr(Studio) studio = stage_open(project, TILE, TILE);
    drop_kit(studio, "Pressure plate", KIT_COLUMN + 0.5, 19.5);
    guint32 hatch = add_named(studio, "ground:rectangle", "Hatch", 30, 10);
    g_free(slip_edit_connect(studio->document, id_of(studio, "Plate"), hatch, false, NULL));

    g_autoptr(SlipWorld) world = play(studio);
    g_assert_true(is_solid(world, 30, 10));
    g_assert_true(walk_to(world, 18.2));
    g_assert_true(walk_to(world, 10));
    g_assert_false(is_solid(world, 30, 10));
}

void add_kit_play_tests(void)
{
    static const Case cases[] = {
        {"key_and_door", "Key and door", 19, play_key_and_door},
        {"switch", "Switch", 19, play_switch},
        {"pressure_plate", "Pressure plate", 19, play_pressure_plate},
        {"spring", "Spring", 19, play_spring},
        {"ladder", "Ladder", 19, play_ladder},
        {"crumbling_bridge", "Crumbling bridge", 18, play_crumbling_bridge},
        {"sign", "Sign", 19, play_sign},
        {"warp_pair", "Warp pair", 19, play_warp_pair},
        {"boss_arena", "Boss arena", 19, play_boss_arena},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/kit-play/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_kit);
    }
    SLIP_ADD_TEST("/kit-play", a_wire_from_a_plate_heeds_its_crate_too);
}
