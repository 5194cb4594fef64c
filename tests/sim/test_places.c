/* What the checks and the editor are told about a place is what a run finds there. */
#include "showcase.h"
#include "sim/level/deck.h"
#include "sim/level/local_terrain.h"

/* A deck with a low step, a ledge and a large block. Its bottom-left corner is at 2,6. */
#define HULL_TILES "# 2,5 12x1; h 4,4 2x1; = 7,3 2x1; B 11,4"
#define HULL "ChunkBoat 2,0 12x6 Tag=Boat Active=false Content=true Duplicate=2;"

static SlipWorld *boat_with_drill(double x, double y)
{
    g_autofree char *layouts =
        g_strdup_printf("<BoatLayouts><Layout name='A' tag='Boat'>"
                        "<Entity type='drill' x='%g' y='%g' speed='0'/></Layout></BoatLayouts>",
                        x, y);
    return scene_world((Scene){
        .tiles = HULL_TILES,
        .objects = HULL "BoatSpawner 20,20 Layouts=layouts.xml Speed=0 Spacing=100",
        .layouts = layouts,
        PINNED_AT(10, 8),
    });
}

static const SlipDesign *design_of(const SlipWorld *world)
{
    return slip_level_design(slip_world_level(world));
}

static const SlipEntitySetup *rider_of(const SlipDesign *design)
{
    return g_array_index(slip_design_find(design, 2)->plans, SlipBoatPlan, 0).riders;
}

static void test_a_rider_stands_where_a_run_lands_it(void)
{
    static const double columns[] = {0.5, 3, 6, 7.75, 10};
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        SlipPoint above = {columns[i], -7};
        g_autoptr(SlipWorld) world = boat_with_drill(above.x, above.y);
        const SlipDesign *design = design_of(world);
        g_autoptr(SlipDeck) deck = slip_deck_new(design, slip_design_find(design, 1), above);
        run_ticks(world, 60, 0);
        assert_near(slip_deck_standing_height(deck, rider_of(design), above),
                    center_of(only(world, "drill")).y - 20);
    }
}

static void test_a_rider_is_judged_by_the_shapes_of_tiles(void)
{
    g_autoptr(SlipWorld) world = boat_with_drill(0, 0);
    const SlipDesign *design = design_of(world);
    const SlipEntitySetup *drill = rider_of(design);
    g_autoptr(SlipDeck) deck = slip_deck_new(design, slip_design_find(design, 1), (SlipPoint){0});
    g_assert_cmpint(slip_deck_fault(deck, drill, (SlipPoint){3, -2}), ==, SLIP_RIDER_SOUND);
    g_assert_cmpint(slip_deck_fault(deck, drill, (SlipPoint){3, -1.5}), ==, SLIP_RIDER_INSIDE);
    g_assert_cmpint(slip_deck_fault(deck, drill, (SlipPoint){6, -2.5}), ==, SLIP_RIDER_SOUND);
    g_assert_cmpint(slip_deck_fault(deck, drill, (SlipPoint){10.5, -3}), ==, SLIP_RIDER_INSIDE);
    g_assert_cmpint(slip_deck_fault(deck, drill, (SlipPoint){13, -2}), ==, SLIP_RIDER_OFF_DECK);
}

static void test_local_terrain_is_the_levels_own(void)
{
    Scene scene = showcase("Mode=platformer", NULL);
    g_autofree char *tiles = g_strconcat(scene.tiles, "; B 30,10; d 31,12", NULL);
    scene.tiles = tiles;
    g_autoptr(SlipLevel) level = scene_level(scene);
    for (int x = 0; x < 66; x += 3) {
        SlipEdges strip = {x, 0, x + 3, 30};
        g_autoptr(SlipTerrain) terrain = slip_local_terrain(slip_level_design(level), NULL, strip);
        for (int row = 0; row < 4 * 30; row++) {
            for (int column = 0; column < 4 * 3; column++) {
                SlipPoint point = {x + column / 4.0, row / 4.0};
                g_assert_cmpint(slip_terrain_at(terrain, point), ==,
                                slip_level_collision_at(level, point));
            }
        }
    }
}

void add_place_tests(void)
{
    SLIP_ADD_TEST("/places", a_rider_stands_where_a_run_lands_it);
    SLIP_ADD_TEST("/places", a_rider_is_judged_by_the_shapes_of_tiles);
    SLIP_ADD_TEST("/places", local_terrain_is_the_levels_own);
}
