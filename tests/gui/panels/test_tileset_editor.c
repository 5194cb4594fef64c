#include "gui/panels/fixture.h"

#include "core/edit/tilesets.h"
#include "game/classes.h"
#include "ui/canvas/canvas.h"
#include "ui/dialogs/tileset/wang_spots.h"

static const SlipTileset *tileset_of(SlipFixture *fixture)
{
    return g_array_index(slip_fixture_map(fixture)->tilesets, SlipTilesetLink, 0).tileset;
}

static const SlipTile *tile_of(SlipFixture *fixture, guint32 id)
{
    return slip_tileset_find_tile(tileset_of(fixture), id);
}

static GtkWidget *open_page(SlipFixture *fixture, const char *page)
{
    slip_gui_click_on(fixture->window, "Edit Tileset");
    GtkWidget *dialog = slip_fixture_dialog("Edit Tileset");
    slip_gui_click_on(slip_gui_find_type(dialog, GTK_TYPE_STACK_SWITCHER), page);
    return dialog;
}

static void test_collision_is_set_on_a_block_of_tiles_and_saved(SlipFixture *fixture)
{
    GtkWidget *dialog = open_page(fixture, "Collision");
    slip_fixture_drag_tiles(dialog, 1, 6);
    slip_fixture_choose(slip_fixture_control(dialog, "Collision", GTK_TYPE_DROP_DOWN), "Hazard");
    for (guint32 id = 0; id < 8; id++) {
        bool picked = id % 4 == 1 || id % 4 == 2;
        g_assert_cmpint(slip_tile_collision(tile_of(fixture, id), SLIP_COLLISION_NONE), ==,
                        picked ? SLIP_COLLISION_HAZARD : SLIP_COLLISION_NONE);
    }

    slip_gui_key("Escape");
    slip_desk_await_window(fixture->desk);
    slip_gui_key("ctrl+s");
    g_autofree char *text = slip_test_read(tileset_of(fixture)->path);
    slip_assert_contains(text, "value=\"hazard\"");
}

static void test_a_surface_is_set_on_the_picked_tiles(SlipFixture *fixture)
{
    GtkWidget *dialog = open_page(fixture, "Surface");
    slip_fixture_drag_tiles(dialog, 1, 2);
    slip_fixture_enter(dialog, "Bounce", "4.5");
    for (guint32 id = 1; id <= 2; id++) {
        const SlipProperty *bounce =
            slip_properties_find(tile_of(fixture, id)->properties, "Bounce");
        g_assert_cmpstr(bounce->value, ==, "4.5");
        g_assert_cmpint(bounce->type, ==, SLIP_PROPERTY_FLOAT);
    }
}

static void assert_box(SlipFixture *fixture, SlipBox expected)
{
    const GPtrArray *shapes = tile_of(fixture, 0)->shapes->objects;
    g_assert_cmpuint(shapes->len, ==, 1);
    const SlipObject *shape = shapes->pdata[0];
    SlipBox box = {shape->x, shape->y, shape->width, shape->height};
    g_assert_cmpmem(&box, sizeof box, &expected, sizeof expected);
}

/* Places are in the tile's pixels. */
static void aim(GtkWidget *dialog, double x, double y)
{
    GtkWidget *canvas = slip_gui_find_type(dialog, SLIP_TYPE_CANVAS);
    SlipPoint at =
        slip_camera_to_widget(slip_canvas_camera(SLIP_CANVAS(canvas)), (SlipPoint){x, y});
    slip_gui_move(canvas, at.x, at.y);
}

static void drag_on_tile(GtkWidget *dialog, double x, double y, double to_x, double to_y)
{
    aim(dialog, x, y);
    slip_gui_press(SLIP_GUI_LEFT);
    aim(dialog, to_x, to_y);
    slip_gui_release(SLIP_GUI_LEFT);
}

static void test_a_shape_is_drawn_moved_typed_and_removed(SlipFixture *fixture)
{
    GtkWidget *dialog = open_page(fixture, "Collision");
    slip_gui_click_on(dialog, "Draw a Capsule (C)");
    drag_on_tile(dialog, 2.5, 4.5, 9.5, 11.5);
    assert_box(fixture, (SlipBox){2, 4, 8, 8});
    slip_gui_key("Escape");
    drag_on_tile(dialog, 6, 8, 7, 12);
    assert_box(fixture, (SlipBox){3, 8, 8, 8});
    slip_gui_key("Up");
    slip_fixture_enter(dialog, "Width", "5");
    assert_box(fixture, (SlipBox){3, 7, 5, 8});

    slip_gui_click_on(dialog, "Delete Shapes (Delete)");
    g_assert_null(tile_of(fixture, 0)->shapes);
    slip_gui_click_on(dialog, "Undo");
    assert_box(fixture, (SlipBox){3, 7, 5, 8});
    const SlipObject *shape = tile_of(fixture, 0)->shapes->objects->pdata[0];
    g_assert_cmpint(shape->shape, ==, SLIP_SHAPE_CAPSULE);
}

static void test_a_shape_is_drawn_and_deleted_with_the_keys_alone(SlipFixture *fixture)
{
    GtkWidget *dialog = open_page(fixture, "Collision");
    gtk_widget_grab_focus(slip_gui_find_type(dialog, SLIP_TYPE_CANVAS));
    slip_gui_key("r");
    slip_gui_key("ctrl+Left");
    slip_gui_hold_key("Return");
    slip_gui_key("Right");
    slip_gui_key("Down");
    slip_gui_release_key("Return");
    assert_box(fixture, (SlipBox){7, 8, 1, 1});

    slip_gui_key("s");
    slip_gui_key("Escape");
    slip_gui_key("n");
    slip_gui_key("Delete");
    g_assert_null(tile_of(fixture, 0)->shapes);
}

static void assert_frames(SlipFixture *fixture, guint32 id, const char *expected)
{
    const GArray *frames = tile_of(fixture, id)->frames;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < frames->len; i++) {
        SlipFrame frame = g_array_index(frames, SlipFrame, i);
        g_string_append_printf(text, "%s%u:%d", i > 0 ? " " : "", frame.tile_id, frame.duration);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_frames_are_added_timed_and_reordered(SlipFixture *fixture)
{
    GtkWidget *dialog = open_page(fixture, "Animation");
    slip_fixture_drag_tiles(dialog, 4, 5);
    slip_gui_click_on(dialog, "Animate with These Tiles");
    assert_frames(fixture, 4, "4:150 5:150");

    slip_gui_click_on(dialog, "Add Frames");
    slip_fixture_drag_tiles(dialog, 11, 11);
    slip_fixture_enter(dialog, "Duration", "0.4");
    assert_frames(fixture, 4, "4:150 5:150 11:400");

    slip_fixture_drag_row(dialog, "Tile 11", "Tile 4", 0.1);
    assert_frames(fixture, 4, "11:400 4:150 5:150");
    slip_gui_click_on(dialog, "Remove Frame");
    assert_frames(fixture, 4, "4:150 5:150");
}

/* One digit for each spot, clockwise from the top. */
static void assert_spots(SlipFixture *fixture, guint32 id, const char *expected)
{
    SlipWangTile tile = slip_wang_find_tile(tileset_of(fixture)->wang_sets->pdata[0], id);
    char digits[SLIP_WANG_SPOTS + 1] = "";
    for (int spot = 0; spot < SLIP_WANG_SPOTS; spot++)
        digits[spot] = '0' + tile.colors[spot];
    g_assert_cmpstr(digits, ==, expected);
}

static void test_terrain_is_painted_on_tiles_a_stroke_at_a_time(SlipFixture *fixture)
{
    GtkWidget *dialog = open_page(fixture, "Terrain");
    slip_gui_click_on(dialog, "Add Set…");
    slip_fixture_answer("Grass");
    slip_gui_click_on(dialog, "Add Terrain");

    guint steps = slip_document_step_count(slip_desk_document(fixture->desk));
    slip_fixture_aim_at_tile(dialog, 4, 0.8, 0.8);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_fixture_aim_at_tile(dialog, 6, 0.2, 0.8);
    slip_gui_release(SLIP_GUI_LEFT);
    assert_spots(fixture, 4, "00020000");
    assert_spots(fixture, 5, "00020200");
    assert_spots(fixture, 6, "00000200");
    g_assert_cmpuint(slip_document_step_count(slip_desk_document(fixture->desk)), ==, steps + 1);

    slip_gui_press(SLIP_GUI_RIGHT);
    slip_gui_release(SLIP_GUI_RIGHT);
    assert_spots(fixture, 6, "00000000");

    slip_gui_click(slip_fixture_list_row(dialog, "Grass"));
    slip_gui_click_on(dialog, "Top Left Corner");
    assert_spots(fixture, 0, "00000001");
}

static void test_undoing_the_tileset_away_closes_its_editor(SlipFixture *fixture)
{
    g_autofree char *path = slip_fixture_path(fixture, "art/tiles.png");
    g_autoptr(GFile) picture = g_file_new_for_path(path);
    slip_window_take_file(SLIP_WINDOW(fixture->window), picture);
    slip_gui_click_on(slip_fixture_dialog("Add Tileset"), "Add");
    slip_desk_await_window(fixture->desk);

    open_page(fixture, "Animation");
    slip_gui_key("ctrl+z");
    slip_desk_await_window(fixture->desk);
    g_assert_cmpuint(slip_fixture_map(fixture)->tilesets->len, ==, 1);
}

static void test_a_stroke_ends_when_its_terrain_goes(SlipFixture *fixture)
{
    SlipDocument *document = slip_desk_document(fixture->desk);
    GtkWidget *dialog = open_page(fixture, "Terrain");
    slip_gui_click_on(dialog, "Add Set…");
    slip_fixture_answer("Grass");
    slip_gui_click_on(dialog, "Add Terrain");

    slip_fixture_aim_at_tile(dialog, 4, 0.8, 0.8);
    slip_gui_press(SLIP_GUI_LEFT);
    assert_spots(fixture, 4, "00020000");
    slip_edit_remove_wang_color(document, 0, 0, 2);
    slip_fixture_aim_at_tile(dialog, 5, 0.8, 0.8);
    assert_spots(fixture, 5, "00000000");
    slip_edit_remove_wang_set(document, 0, 0);
    slip_fixture_aim_at_tile(dialog, 6, 0.8, 0.8);
    slip_gui_release(SLIP_GUI_LEFT);
    g_assert_cmpuint(tileset_of(fixture)->wang_sets->len, ==, 0);
    g_assert_nonnull(slip_gui_find(dialog, "No Terrain Sets"));
}

static void test_typing_is_dropped_when_the_picked_tile_goes(SlipFixture *fixture)
{
    SlipDocument *document = slip_desk_document(fixture->desk);
    GtkWidget *dialog = open_page(fixture, "Collision");
    slip_fixture_drag_tiles(dialog, 11, 11);
    slip_gui_click_on(dialog, "Draw a Rectangle (R)");
    drag_on_tile(dialog, 0.5, 8.5, 15.5, 15.5);
    gtk_widget_grab_focus(slip_fixture_row(dialog, "Width"));
    slip_gui_type("3");

    SlipTileset *smaller = slip_tileset_copy(tileset_of(fixture));
    smaller->tile_count = 8;
    slip_document_begin(document, "Shrink");
    slip_edit_replace_tileset(document, 0, smaller);
    slip_document_commit(document);
    slip_desk_await_window(fixture->desk);
    g_assert_cmpuint(slip_document_step_count(document), ==, 2);
    g_assert_cmpfloat(((SlipObject *)tile_of(fixture, 11)->shapes->objects->pdata[0])->width, ==,
                      16);
}

void slip_add_tileset_editor_tests(void)
{
    SLIP_ADD_PANEL_TEST("/tileset-editor", a_shape_is_drawn_and_deleted_with_the_keys_alone);
    SLIP_ADD_PANEL_TEST("/tileset-editor", a_stroke_ends_when_its_terrain_goes);
    SLIP_ADD_PANEL_TEST("/tileset-editor", typing_is_dropped_when_the_picked_tile_goes);
    SLIP_ADD_PANEL_TEST("/tileset-editor", collision_is_set_on_a_block_of_tiles_and_saved);
    SLIP_ADD_PANEL_TEST("/tileset-editor", a_surface_is_set_on_the_picked_tiles);
    SLIP_ADD_PANEL_TEST("/tileset-editor", a_shape_is_drawn_moved_typed_and_removed);
    SLIP_ADD_PANEL_TEST("/tileset-editor", frames_are_added_timed_and_reordered);
    SLIP_ADD_PANEL_TEST("/tileset-editor", terrain_is_painted_on_tiles_a_stroke_at_a_time);
    SLIP_ADD_PANEL_TEST("/tileset-editor", undoing_the_tileset_away_closes_its_editor);
}
