/* From a drawn hull to boats that sail. */
#include "studio.h"

#include "core/edit/boats.h"
#include "core/edit/side_files.h"
#include "sim/sim.h"

static guint32 cut_hull(Studio *studio)
{
    paint(studio, 2, 2, "2......2 22222222");
    select_cells(studio, 1, 1, 11, 4);
    slip_editor_cut_chunk(studio->editor);
    return g_array_index(state_of(studio)->objects, guint32, 0);
}

static void place_the_rest(Studio *studio)
{
    place(studio, "BoatSpawner", 12, 20);
    slip_editor_set_placeable(studio->editor, "BoatLayoutRange");
    drag(studio, 0.2, 22.2, 19.8, 23.8);
    drag(studio, 20.2, 22.2, 39.8, 23.8);
    place(studio, "PlayerStart", 1.5, 14.5);
    place(studio, "Goal", 38, 14);
    paint(studio, 0, 16, "2222");
}

static int count_in_play(const Studio *studio, const char *type)
{
    g_autoptr(SlipFiles) files = slip_document_freeze(studio->document);
    g_autoptr(SlipGame) game =
        slip_game_open_files(files, slip_document_path(studio->document), NULL);
    g_autoptr(SlipLevel) level = slip_game_load_level(game, 0, NULL);
    g_autoptr(SlipWorld) world = slip_world_new(level, NULL);
    int count = 0;

    for (size_t i = 0; i < slip_world_pool_count(world); i++) {
        if (g_str_equal(slip_world_pool(world, i).type, type))
            count += slip_world_pool(world, i).live;
    }
    return count;
}

static void test_cutting_fits_a_hull_around_the_selected_tiles(void)
{
    g_autoptr(Studio) studio = studio_new();
    const SlipObject *hull = object_of(studio, cut_hull(studio));

    g_assert_cmpstr(hull->class_name, ==, "ChunkBoat");
    g_assert_cmpfloat(hull->x, ==, 2 * TILE);
    g_assert_cmpfloat(hull->width, ==, 8 * TILE);
    g_assert_cmpfloat(hull->height, ==, 2 * TILE);
    g_assert_cmpstr(property_of(studio, hull->id, "Tag"), ==, "Boat");
    g_assert_cmpuint(steps_of(studio), ==, 2);
    assert_notice(studio, "Place a boat spawner");
}

static void test_cutting_nothing_says_what_to_do(void)
{
    g_autoptr(Studio) studio = studio_new();

    select_cells(studio, 1, 1, 4, 4);
    slip_editor_cut_chunk(studio->editor);
    assert_notice(studio, "Select the tiles of a hull");
    g_assert_cmpuint(steps_of(studio), ==, 0);
}

static void test_a_backdrop_does_not_sail_away_with_the_hull(void)
{
    g_autoptr(Studio) studio = studio_new();

    slip_editor_set_layer(studio->editor, BACK);
    slip_editor_set_tool(studio->editor, SLIP_TOOL_FILL);
    click(studio, 0.5, 0.5);
    slip_editor_set_layer(studio->editor, GROUND);
    g_assert_cmpstr(property_of(studio, cut_hull(studio), "Layers"), ==, "Ground");
}

static void test_the_parts_make_a_sound_level_in_either_order(void)
{
    for (int hull_first = 0; hull_first < 2; hull_first++) {
        g_autoptr(Studio) studio = studio_new();
        if (hull_first)
            cut_hull(studio);
        place_the_rest(studio);
        if (!hull_first)
            cut_hull(studio);

        g_autofree char *problems = problems_of(studio);
        g_assert_cmpstr(problems, ==, "");
        g_assert_cmpint(count_in_play(studio, "boat"), ==, 3);
        g_assert_cmpint(count_in_play(studio, "drill"), ==, 4);
        g_assert_false(studio_has_file(studio, "layouts"));
        save(studio);
        g_assert_true(studio_has_file(studio, "layouts/one.xml"));
    }
}

static void test_layouts_follow_a_new_tag(void)
{
    g_autoptr(Studio) studio = studio_new();
    guint32 hull = cut_hull(studio);

    place_the_rest(studio);
    select_object(studio, hull);
    set_row(studio, "field:Tag", "Barge");
    g_autoptr(SlipLayouts) layouts = slip_document_load_layouts(studio->document, hull + 1, NULL);
    g_assert_cmpstr(slip_layouts_find(layouts, "Drills")->tag, ==, "Barge");
    g_assert_cmpint(count_in_play(studio, "boat"), ==, 3);
}

static void test_deleting_a_hull_takes_its_unused_layouts(void)
{
    g_autoptr(Studio) studio = studio_new();

    cut_hull(studio);
    place_the_rest(studio);
    paint(studio, 20, 2, "2222");
    select_cells(studio, 20, 2, 4, 1);
    slip_editor_cut_chunk(studio->editor);
    g_autoptr(GPtrArray) with_both = slip_document_layout_names(studio->document);
    slip_editor_delete(studio->editor);
    g_autoptr(GPtrArray) with_one = slip_document_layout_names(studio->document);
    g_assert_cmpuint(with_both->len, ==, 4);
    g_assert_cmpuint(with_one->len, ==, 2);
}

void add_boat_tests(void)
{
    SLIP_ADD_TEST("/boats", cutting_fits_a_hull_around_the_selected_tiles);
    SLIP_ADD_TEST("/boats", cutting_nothing_says_what_to_do);
    SLIP_ADD_TEST("/boats", a_backdrop_does_not_sail_away_with_the_hull);
    SLIP_ADD_TEST("/boats", the_parts_make_a_sound_level_in_either_order);
    SLIP_ADD_TEST("/boats", layouts_follow_a_new_tag);
    SLIP_ADD_TEST("/boats", deleting_a_hull_takes_its_unused_layouts);
}
