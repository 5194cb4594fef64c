/* The terrain brush, on the built-in tilesets: Quay is mixed, Timber edge and Islands corner. */
#include "studio.h"

#include "core/base/region.h"
#include "core/edit/tilesets.h"

#define QUAY ((SlipTerrainChoice){0, 0, 1})
#define TIMBER ((SlipTerrainChoice){0, 2, 1})
#define SEA ((SlipTerrainChoice){1, 0, 1})
#define SAND ((SlipTerrainChoice){1, 0, 2})
#define GRASS ((SlipTerrainChoice){1, 0, 3})

enum {
    TOP,
    TOP_RIGHT,
    RIGHT,
    BOTTOM_RIGHT,
    BOTTOM,
    BOTTOM_LEFT,
    LEFT,
    TOP_LEFT
};

/* What the tileset says of a cell's spot. The built-in sets use no turned tiles. */
static int color_at(const Studio *studio, int x, int y, int spot)
{
    SlipTileRef tile = slip_map_tile(map_of(studio), slip_tile_grid_get(tiles_of(studio), x, y));
    if (!tile.tileset)
        return 0;

    const SlipWangSet *set = tile.tileset->wang_sets->pdata[state_of(studio)->terrain.wang_set];
    for (guint i = 0; i < set->tiles->len; i++) {
        if (g_array_index(set->tiles, SlipWangTile, i).tile_id == tile.id)
            return g_array_index(set->tiles, SlipWangTile, i).colors[spot];
    }
    g_assert_not_reached();
}

static int count_seams(const Studio *studio)
{
    int seams = 0;

    for (int y = 0; y < map_of(studio)->height - 1; y++) {
        for (int x = 0; x < map_of(studio)->width - 1; x++) {
            for (int i = 0; i < 3; i++) {
                seams += color_at(studio, x, y, TOP_RIGHT + i) !=
                         color_at(studio, x + 1, y, TOP_LEFT - i);
                seams += color_at(studio, x, y, BOTTOM_LEFT - i) !=
                         color_at(studio, x, y + 1, (TOP_LEFT + i) % 8);
            }
        }
    }
    return seams;
}

static void flood_with_sea(Studio *studio)
{
    slip_editor_set_terrain(studio->editor, SEA);
    for (int y = 0; y <= 24; y++)
        drag(studio, 0, y, 40, y);
}

static void test_a_corner_changes_the_four_cells_around_it(void)
{
    g_autoptr(Studio) studio = studio_new();

    flood_with_sea(studio);
    slip_editor_set_terrain(studio->editor, SAND);
    click(studio, 5.1, 4.9);
    g_assert_cmpint(color_at(studio, 4, 4, BOTTOM_RIGHT), ==, SAND.color);
    g_assert_cmpint(color_at(studio, 4, 4, TOP_RIGHT), ==, SEA.color);
    g_assert_cmpint(color_at(studio, 5, 5, BOTTOM_RIGHT), ==, SEA.color);
    g_assert_cmpint(count_seams(studio), ==, 0);
}

static void test_grass_in_the_sea_gets_a_beach(void)
{
    g_autoptr(Studio) studio = studio_new();

    flood_with_sea(studio);
    slip_editor_set_terrain(studio->editor, GRASS);
    click(studio, 10, 10);
    g_assert_cmpint(color_at(studio, 10, 10, TOP_LEFT), ==, GRASS.color);
    g_assert_cmpint(color_at(studio, 11, 10, TOP_LEFT), ==, SAND.color);
    g_assert_cmpint(color_at(studio, 12, 10, TOP_LEFT), ==, SEA.color);
    g_assert_cmpint(count_seams(studio), ==, 0);
}

static void test_a_terrain_with_no_border_does_not_spread_over_empty_cells(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_editor_set_terrain(studio->editor, SAND);
    click(studio, 10, 10);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 4);
    g_assert_cmpint(color_at(studio, 9, 9, TOP_LEFT), ==, SAND.color);
}

static void test_edges_follow_the_pointer_round_a_bend(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_editor_set_terrain(studio->editor, TIMBER);
    press(studio, 1.5, 1.1);
    hover(studio, 4.5, 1.1);
    release(studio, 4.5, 3.5);
    assert_tiles(studio, 0, 0, "...... .####. ....#. ....#. ......");
    g_assert_cmpint(color_at(studio, 4, 1, LEFT) + color_at(studio, 4, 1, BOTTOM), ==, 2);
    g_assert_cmpint(color_at(studio, 4, 1, RIGHT) + color_at(studio, 4, 1, TOP), ==, 0);
    g_assert_cmpint(count_seams(studio), ==, 0);
    g_assert_cmpuint(steps_of(studio), ==, 1);
}

static void test_a_mixed_set_draws_ledges_and_blocks(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_editor_set_terrain(studio->editor, QUAY);
    drag(studio, 1.5, 1.5, 4.5, 1.5);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 4);
    drag(studio, 2, 6, 5, 6);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 4 + 5 * 2);
    studio->hand.control = true;
    click(studio, 20.1, 10.1);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 4 + 5 * 2 + 9);
    g_assert_cmpint(count_seams(studio), ==, 0);
}

static void test_strokes_side_by_side_join_into_solid_ground(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_editor_set_terrain(studio->editor, QUAY);
    for (int row = 1; row <= 3; row++)
        drag(studio, 1.5, row + 0.5, 5.5, row + 0.5);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 5 * 3);
    for (int spot = TOP; spot <= TOP_LEFT; spot++)
        g_assert_cmpint(color_at(studio, 2, 2, spot), ==, QUAY.color);
    g_assert_cmpint(count_seams(studio), ==, 0);
}

static void test_a_right_drag_erases_and_mends_the_border(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_editor_set_terrain(studio->editor, QUAY);
    drag(studio, 2, 6, 9, 6);
    studio->hand = (SlipPointer){.button = SLIP_BUTTON_SECONDARY, .control = true};
    drag(studio, 5.5, 5.5, 5.5, 6.5);
    g_assert_cmpint(count_cells(tiles_of(studio)), ==, 9 * 2 - 2);
    g_assert_cmpint(count_seams(studio), ==, 0);
}

static void scribble(Studio *studio, GRand *random, bool may_erase)
{
    double x = g_rand_double_range(random, -1, 41);
    double y = g_rand_double_range(random, -1, 25);

    studio->hand.control = g_rand_int_range(random, 0, 4) == 0;
    if (may_erase && g_rand_int_range(random, 0, 3) == 0)
        studio->hand.button = SLIP_BUTTON_SECONDARY;
    drag(studio, x, y, x + g_rand_double_range(random, -4, 4),
         y + g_rand_double_range(random, -4, 4));
}

static void test_random_strokes_leave_no_seam_in_any_kind_of_set(void)
{
    const SlipTerrainChoice kinds[] = {QUAY, TIMBER, SEA};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);

    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        g_autoptr(Studio) studio = studio_new();
        SlipTerrainChoice terrain = kinds[kind];
        bool is_islands = terrain.tileset == SEA.tileset;
        if (is_islands)
            flood_with_sea(studio);

        for (int stroke = 0; stroke < 150; stroke++) {
            terrain.color = is_islands ? g_rand_int_range(random, 1, 4) : 1;
            slip_editor_set_terrain(studio->editor, terrain);
            scribble(studio, random, !is_islands);
        }
        g_assert_cmpint(count_cells(tiles_of(studio)), >, 200);
        g_assert_cmpint(count_seams(studio), ==, 0);
    }
}

static void test_a_set_that_allows_it_turns_one_tile_into_four(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) turning = studio_open(
        studio, "turning.tmx",
        "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
        " <tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='80' "
        "columns='16'>"
        "  <image source='art/islands.png' width='256' height='80'/>"
        "  <transformations hflip='0' vflip='0' rotate='1' preferuntransformed='0'/>"
        "  <wangsets><wangset name='s' type='corner' tile='-1'>"
        "   <wangcolor name='c' color='#ff0000' tile='-1' probability='1'/>"
        "   <wangtile tileid='0' wangid='0,0,0,1,0,0,0,0'/>"
        "  </wangset></wangsets>"
        " </tileset><layer id='1' name='Tiles' width='4' height='4'/></map>");
    static const SlipCell clockwise[] = {{1, 1}, {2, 1}, {2, 2}, {1, 2}};
    SlipGid expected = 1;

    slip_editor_set_tool(turning->editor, SLIP_TOOL_TERRAIN);
    click(turning, 2, 2);
    for (size_t i = 0; i < G_N_ELEMENTS(clockwise); i++) {
        g_assert_cmphex(slip_tile_grid_get(tiles_of(turning), clockwise[i].x, clockwise[i].y), ==,
                        expected);
        expected = slip_gid_turned(expected, SLIP_TURN_CLOCKWISE);
    }
}

static void test_a_terrain_marked_in_the_editor_paints_at_once(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_edit_add_wang_set(studio->document, 0, "Rope", SLIP_WANG_EDGE);
    slip_edit_add_wang_color(studio->document, 0, 3, "Rope", (SlipColor){true, 1, 2, 3, 255});
    slip_edit_set_wang_tile(studio->document, 0, 3, (SlipWangTile){0, {[RIGHT] = 1}});
    slip_edit_set_wang_tile(studio->document, 0, 3, (SlipWangTile){1, {[LEFT] = 1, [RIGHT] = 1}});
    slip_edit_set_wang_tile(studio->document, 0, 3, (SlipWangTile){2, {[LEFT] = 1}});
    slip_editor_set_terrain(studio->editor, (SlipTerrainChoice){0, 3, 1});
    drag(studio, 1.5, 0.5, 4.5, 0.5);
    assert_tiles(studio, 0, 0, ".1223.");
}

static void test_alt_click_picks_the_terrain_under_the_pointer(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_editor_set_terrain(studio->editor, GRASS);
    click(studio, 10, 10);
    slip_editor_set_terrain(studio->editor, SEA);
    studio->hand.alt = true;
    click(studio, 10, 10);
    g_assert_cmpuint(state_of(studio)->terrain.color, ==, GRASS.color);
    g_assert_cmpuint(steps_of(studio), ==, 1);
}

void add_terrain_tests(void)
{
    SLIP_ADD_TEST("/terrain", a_corner_changes_the_four_cells_around_it);
    SLIP_ADD_TEST("/terrain", grass_in_the_sea_gets_a_beach);
    SLIP_ADD_TEST("/terrain", a_terrain_with_no_border_does_not_spread_over_empty_cells);
    SLIP_ADD_TEST("/terrain", edges_follow_the_pointer_round_a_bend);
    SLIP_ADD_TEST("/terrain", a_mixed_set_draws_ledges_and_blocks);
    SLIP_ADD_TEST("/terrain", strokes_side_by_side_join_into_solid_ground);
    SLIP_ADD_TEST("/terrain", a_right_drag_erases_and_mends_the_border);
    SLIP_ADD_TEST("/terrain", random_strokes_leave_no_seam_in_any_kind_of_set);
    SLIP_ADD_TEST("/terrain", a_set_that_allows_it_turns_one_tile_into_four);
    SLIP_ADD_TEST("/terrain", a_terrain_marked_in_the_editor_paints_at_once);
    SLIP_ADD_TEST("/terrain", alt_click_picks_the_terrain_under_the_pointer);
}
