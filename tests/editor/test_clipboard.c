/* Copying, pasting and duplicating, within a level and between levels. */
#include "studio.h"

#include "core/palette.h"

#include <glib/gstdio.h>

#define LEVEL_WITH(tilesets)                                                                       \
    "<map orientation='orthogonal' width='40' height='24' tilewidth='16' tileheight='16'"          \
    " nextlayerid='2' nextobjectid='50'>" tilesets                                                 \
    "<layer id='1' name='Tiles' width='40' height='24'/></map>"

#define EMBEDDED(folder)                                                                           \
    "<tileset firstgid='1' name='own' tilewidth='16' tileheight='16' tilecount='80' columns='16'>" \
    "<image source='" folder "art/islands.png' width='256' height='80'/></tileset>"

static void copy_to(Studio *from, Studio *to)
{
    g_autoptr(GBytes) clipboard = slip_editor_copy(from->editor);
    g_autoptr(GError) error = NULL;

    slip_editor_paste(to->editor, clipboard, &error);
    g_assert_no_error(error);
}

static guint32 selected(const Studio *studio, guint index)
{
    return g_array_index(state_of(studio)->objects, guint32, index);
}

static const SlipTilesetLink *link_of(const Studio *studio, guint index)
{
    return &g_array_index(map_of(studio)->tilesets, SlipTilesetLink, index);
}

static void test_cut_tiles_come_back_as_the_stamp_in_the_shape_of_the_selection(void)
{
    g_autoptr(Studio) studio = studio_new();

    paint(studio, 0, 0, "123 456 789");
    select_cells(studio, 0, 0, 3, 3);
    studio->hand.control = true;
    click(studio, 1.5, 1.5);
    g_autoptr(GBytes) clipboard = slip_editor_cut(studio->editor);
    g_assert_true(slip_editor_paste(studio->editor, clipboard, NULL));
    click(studio, 4.5, 1.5);
    assert_tiles(studio, 0, 0, "...123 .5.4.6 ...789");
    g_assert_cmpuint(map_of(studio)->tilesets->len, ==, 2);
}

static void test_tiles_are_renumbered_for_a_level_with_other_tilesets(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) other =
        studio_open(studio, "far/away/two.tmx",
                    LEVEL_WITH("<tileset firstgid='1' source='../../art/islands.tsx'/>"));
    SlipStamp *stamp = slip_stamp_new(2, 1);

    stamp->cells[0] = (ISLANDS + 4) | SLIP_GID_FLIP_Y;
    stamp->cells[1] = 3;
    slip_editor_set_stamp(studio->editor, stamp);
    click(studio, 1.5, 0.5);
    select_cells(studio, 0, 0, 2, 1);
    copy_to(studio, other);
    click(other, 1.5, 0.5);

    g_assert_cmpuint(map_of(other)->tilesets->len, ==, 2);
    g_assert_cmpstr(link_of(other, 1)->source, ==, "../../art/harbour.tsx");
    g_assert_cmphex(slip_tile_grid_get(tiles_of(other), 0, 0), ==, 5 | SLIP_GID_FLIP_Y);
    g_assert_cmpuint(slip_tile_grid_get(tiles_of(other), 1, 0), ==,
                     link_of(other, 1)->first_gid + 2);
}

static void test_an_embedded_tileset_travels_once_and_keeps_its_image(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) from = studio_open(studio, "from.tmx", LEVEL_WITH(EMBEDDED("")));
    g_autoptr(Studio) to = studio_open(studio, "deep/to.tmx", LEVEL_WITH(""));

    paint(from, 0, 0, "42");
    select_cells(from, 0, 0, 2, 1);
    copy_to(from, to);
    copy_to(from, to);
    click(to, 1.5, 0.5);
    assert_tiles(to, 0, 0, "42");
    g_assert_cmpuint(map_of(to)->tilesets->len, ==, 1);
    g_assert_cmpstr(link_of(to, 0)->tileset->image.source, ==, "../art/islands.png");
}

/* A spawner, and two triggers for it, of which the last is not selected. */
static void place_linked_objects(Studio *studio)
{
    place(studio, "Spawner", 10.5, 5.5);
    for (int i = 0; i < 2; i++) {
        place(studio, "Trigger", 3, 5 + 10 * i);
        set_row(studio, "field:Target", "1");
    }
    slip_editor_select_objects(studio->editor, (guint32[]){1, 2}, 2);
}

static void test_references_between_pasted_objects_follow_them(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) other = studio_open(studio, "two.tmx", LEVEL_WITH(""));

    place_linked_objects(studio);
    copy_to(studio, other);
    g_assert_cmpuint(selected(other, 0), ==, 50);
    g_assert_cmpstr(property_of(other, 51, "Target"), ==, "50");
    g_assert_cmpuint(steps_of(other), ==, 1);

    slip_editor_duplicate(studio->editor);
    g_assert_cmpstr(property_of(studio, selected(studio, 1), "Target"), ==, "4");
    g_assert_cmpstr(property_of(studio, 2, "Target"), ==, "1");
}

static void test_a_reference_to_what_stays_behind_holds_only_in_its_own_level(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) other = studio_open(studio, "two.tmx", LEVEL_WITH(""));

    place_linked_objects(studio);
    select_object(studio, 3);
    copy_to(studio, other);
    g_assert_cmpstr(property_of(other, selected(other, 0), "Target"), ==, "0");
    copy_to(studio, studio);
    g_assert_cmpuint(selected(studio, 0), ==, 4);
    g_assert_cmpstr(property_of(studio, 4, "Target"), ==, "1");
}

static void test_objects_land_under_the_pointer_and_stay_on_the_grid(void)
{
    g_autoptr(Studio) studio = studio_new();

    place(studio, "drill", 2.5, 2.5);
    studio->hand.control = true;
    hover(studio, 20.7, 9.3);
    copy_to(studio, studio);
    g_assert_cmpfloat(object_of(studio, 2)->x, ==, 20.5 * TILE);
    g_assert_cmpfloat(object_of(studio, 2)->y, ==, 9.5 * TILE);
}

static void test_pasted_objects_keep_their_files_and_tiles(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(Studio) other = studio_open(studio, "a/b/two.tmx", LEVEL_WITH(EMBEDDED("../../")));

    use_stamp(studio, "3");
    place(studio, SLIP_PLACEABLE_TILE, 2.5, 2.5);
    place(studio, "Wave", 9, 9);
    slip_editor_select_all(studio->editor);
    copy_to(studio, other);
    g_assert_cmpuint(object_of(other, 50)->gid, ==, 83);
    g_assert_cmpstr(property_of(other, 51, "File"), ==, "../../waves/one.json");
}

static void test_a_clipboard_that_cannot_be_pasted_says_why_and_changes_nothing(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(GBytes) text = g_bytes_new_static("hello", 5);
    g_autofree char *tileset = studio_path(studio, "art/harbour.tsx");
    g_autoptr(GError) error = NULL;

    g_assert_null(slip_editor_copy(studio->editor));
    g_assert_false(slip_editor_paste(studio->editor, text, NULL));

    paint(studio, 0, 0, "1");
    select_cells(studio, 0, 0, 1, 1);
    g_autoptr(GBytes) clipboard = slip_editor_copy(studio->editor);
    g_assert_no_errno(g_unlink(tileset));
    g_autoptr(Studio) other = studio_open(studio, "levels/one.tmx", NULL);
    g_assert_false(slip_editor_paste(other->editor, clipboard, &error));
    slip_assert_contains(error->message, "harbour.tsx");
    g_assert_cmpuint(steps_of(other), ==, 0);
}

void add_clipboard_tests(void)
{
    SLIP_ADD_TEST("/clipboard", cut_tiles_come_back_as_the_stamp_in_the_shape_of_the_selection);
    SLIP_ADD_TEST("/clipboard", tiles_are_renumbered_for_a_level_with_other_tilesets);
    SLIP_ADD_TEST("/clipboard", an_embedded_tileset_travels_once_and_keeps_its_image);
    SLIP_ADD_TEST("/clipboard", references_between_pasted_objects_follow_them);
    SLIP_ADD_TEST("/clipboard", a_reference_to_what_stays_behind_holds_only_in_its_own_level);
    SLIP_ADD_TEST("/clipboard", objects_land_under_the_pointer_and_stay_on_the_grid);
    SLIP_ADD_TEST("/clipboard", pasted_objects_keep_their_files_and_tiles);
    SLIP_ADD_TEST("/clipboard", a_clipboard_that_cannot_be_pasted_says_why_and_changes_nothing);
}
