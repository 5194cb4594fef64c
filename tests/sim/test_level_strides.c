/* The short cuts along level floors and at rest, against the mover that they stand in for. */
#include "sim/world/mover.h"
#include "surfaces.h"

#define SIDE 70 /* tiles, so that floors and bodies lie across the terrain's blocks */
#define WALKERS 60
#define TICKS 200

// clang-format off
static const char SURFACES[] = TILESET_OF(
    TILE_WITH(0, PROPERTY(Collision, "ladder")) TILE_WITH(1, PROPERTY(Collision, "water"))
    TILE_WITH(2, PROPERTY(Conveyor, "3")) TILE_WITH(3, PROPERTY(Bounce, "1")));
// clang-format on

/* Ledges of every kind of tile, with odd tiles on them and over them. */
static char *scatter_tiles(GRand *random, bool has_surfaces)
{
    static const char floors[] = "###==hv", clutter[] = "#=^/\\chvB";
    GString *tiles = g_string_new(NULL);
    for (int y = 2; y < SIDE; y += 3) {
        for (int x = 0; x < SIDE - 8; x += 8) {
            g_string_append_printf(tiles, "%c %d,%d %dx1;",
                                   floors[g_rand_int_range(random, 0, sizeof floors - 1)], x, y,
                                   g_rand_int_range(random, 7, 9));
            char odd = clutter[g_rand_int_range(random, 0, sizeof clutter - 1)];
            int across = g_rand_int_range(random, 0, 8);
            int row = y - g_rand_int_range(random, 0, 3);
            if (has_surfaces && g_rand_boolean(random))
                g_string_append_printf(tiles, "%d %d,%d;", g_rand_int_range(random, 100, 104),
                                       x + across, row);
            else
                g_string_append_printf(tiles, "%c %d,%d;", odd, x + across, row);
        }
    }
    return g_string_free(tiles, FALSE);
}

static char *scatter_bodies(GRand *random, const char *type)
{
    GString *objects =
        g_string_new("Path 30,30 polygon=0,0/-25,3/25,-20; Chunk 24,29 8x3 Path=1 Speed=9;");
    for (int i = 0; i < WALKERS; i++) {
        double x = g_rand_double_range(random, 1, SIDE - 8);
        double y = g_rand_double_range(random, 0, SIDE - 3);
        int width = g_rand_int_range(random, 1, 9), height = g_rand_int_range(random, 1, 9);
        g_string_append_printf(objects, "%s %f,%f Width=%g Height=%g Speed=%d HitPoints=999;", type,
                               x, y, width / 4.0, height / 4.0, i % 9);
    }
    return g_string_free(objects, FALSE);
}

static SlipWorld *scatter(GRand *random, const char *settings, const char *type, bool has_surfaces)
{
    g_autofree char *tiles = scatter_tiles(random, has_surfaces);
    g_autofree char *objects = scatter_bodies(random, type);
    return scene_world((Scene){
        .width = SIDE,
        .height = SIDE,
        .settings = settings,
        .tiles = tiles,
        .tilesets = SURFACES,
        .objects = objects,
        .layers = SHAPES("solid", "<object id='100' x='200' width='20' height='1100'/>"),
        PINNED_AT(0, 0),
    });
}

/* Returns whether the short cut was taken. */
static bool compare_strides(SlipWorld *world, const SlipBody *walker, double stride)
{
    SlipBody quick = *walker, slow = *walker;
    if (!slip_body_walk_level(world, &quick, stride)) {
        g_assert_cmpmem(&quick.center, sizeof quick.center, &slow.center, sizeof slow.center);
        return false;
    }
    double reach = 2 * fabs(stride) + slip_fall_reach(&slow, 45);
    SlipMover mover = slip_mover_begin(world, &slow, reach, SLIP_DEFAULT_MAX_SLOPE);
    g_assert_true(slip_mover_has_floor_ahead(&mover, stride));
    g_assert_true(slip_mover_go_across(&mover, stride));
    slip_mover_fall(&mover, 45, stride);
    g_assert_true(slow.grounded && !slow.in_water && !mover.crushed);
    g_assert_cmpfloat(quick.center.x, ==, slow.center.x);
    g_assert_cmpfloat(quick.center.y, ==, slow.center.y);
    g_assert_cmpuint(quick.carrier, ==, slow.carrier);
    return true;
}

static void test_the_short_cut_ends_exactly_where_the_mover_does(void)
{
    int taken = 0, refused = 0;
    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(SlipWorld) world =
            scatter(random, "ViewWidth=70 ViewHeight=70", "drill", seed % 2);
        for (int tick = 0; tick < TICKS; tick++) {
            slip_world_step(world, 0);
            for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
                if (compare_strides(world, pass.body, g_rand_double_range(random, -0.3, 0.3)))
                    taken++;
                else
                    refused += pass.body->grounded;
            }
        }
    }
    g_assert_cmpint(taken, >, 10000);
    g_assert_cmpint(refused, >, 10000);
}

static void test_what_keeps_still_is_left_alone_by_the_mover_too(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SlipWorld) world =
        scatter(random, "ViewWidth=70 ViewHeight=70 Mode=top-down", "crate", true);
    int taken = 0, disturbed = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        slip_world_step(world, 0);
        for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);) {
            SlipBody quick = *pass.body;
            quick.center.x += g_rand_double_range(random, -2, 2);
            quick.center.y += g_rand_double_range(random, -2, 2);
            SlipBody slow = quick;
            bool crushed = slip_mover_begin(world, &slow, 1, SLIP_DEFAULT_MAX_SLOPE).crushed;
            bool is_disturbed = crushed || slow.in_water != quick.in_water ||
                                !slip_is_zero(slip_subtract(slow.center, quick.center));
            bool keeps_still = slip_body_is_undisturbed(world, &quick);
            g_assert_false(keeps_still && is_disturbed);
            taken += keeps_still;
            disturbed += is_disturbed;
        }
    }
    g_assert_cmpint(taken, >, 1000);
    g_assert_cmpint(disturbed, >, 100);
}

void add_level_stride_tests(void)
{
    SLIP_ADD_TEST("/level_strides", what_keeps_still_is_left_alone_by_the_mover_too);
    SLIP_ADD_TEST("/level_strides", the_short_cut_ends_exactly_where_the_mover_does);
}
