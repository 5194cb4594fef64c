/* Painting and selecting tiles, and moving the view, with the real pointer and keys. */

#include "gui/desk/desk.h"

#define FLOOR_Y (SLIP_YARD_FLOOR_ROW + 0.5)

static SlipGid ground(SlipDesk *desk, int column, int row)
{
    return slip_desk_tile(desk, "Ground", column, row);
}

static const SlipCamera *camera_of(SlipDesk *desk)
{
    return slip_canvas_camera(slip_window_canvas(desk->window));
}

static void pick(SlipDesk *desk, SlipPoint from, SlipPoint to)
{
    slip_desk_drag(desk, from, to, SLIP_GUI_RIGHT);
}

static SlipDesk *desk_with_floor_tile(void)
{
    SlipDesk *desk = slip_desk_new_yard();
    pick(desk, (SlipPoint){9.5, FLOOR_Y}, (SlipPoint){9.5, FLOOR_Y});
    return desk;
}

static void test_a_level_opens_fitted_and_ready_to_paint(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    GtkWidget *canvas = slip_desk_canvas(desk);
    g_assert_true(gtk_widget_has_focus(canvas));
    SlipPoint left = slip_desk_on_canvas(desk, 0, 10);
    SlipPoint right = slip_desk_on_canvas(desk, 40, 10);
    g_assert_cmpfloat_with_epsilon(left.x, 16, 1.5);
    g_assert_cmpfloat_with_epsilon(right.x, gtk_widget_get_width(canvas) - 16, 1.5);
    g_assert_cmpfloat_with_epsilon(left.y, gtk_widget_get_height(canvas) / 2.0, 1.5);

    guint32 empty = slip_desk_pixel(desk, 20.5, 5.5);
    slip_desk_move(desk, 20.5, 5.5);
    g_assert_cmphex(slip_desk_pixel(desk, 20.5, 5.5), !=, empty); /* the preview */
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));
    slip_desk_click(desk, 20.5, 5.5);
    g_assert_cmpuint(ground(desk, 20, 5), !=, 0);
}

static void test_a_fast_stroke_has_no_gaps_and_is_one_step(void)
{
    g_autoptr(SlipDesk) desk = desk_with_floor_tile();
    guint32 empty = slip_desk_pixel(desk, 12.5, 4.5);
    slip_desk_drag(desk, (SlipPoint){2.5, 4.5}, (SlipPoint){37.5, 4.5}, SLIP_GUI_LEFT);
    for (int column = 2; column <= 37; column++)
        g_assert_cmpuint(ground(desk, column, 4), ==, SLIP_YARD_FLOOR_TILE);
    g_assert_cmphex(slip_desk_pixel(desk, 12.5, 4.5), !=, empty);

    slip_gui_key("ctrl+z");
    g_assert_cmpuint(ground(desk, 2, 4), ==, 0);
    g_assert_cmphex(slip_desk_pixel(desk, 12.5, 4.5), ==, empty);
    slip_gui_key("ctrl+shift+z");
    g_assert_cmpuint(ground(desk, 37, 4), ==, SLIP_YARD_FLOOR_TILE);
    slip_gui_key("ctrl+z");
    slip_gui_key("ctrl+y");
    g_assert_cmpuint(ground(desk, 37, 4), ==, SLIP_YARD_FLOOR_TILE);

    slip_gui_key("e");
    slip_desk_drag(desk, (SlipPoint){10.5, 4.5}, (SlipPoint){12.5, 4.5}, SLIP_GUI_LEFT);
    g_assert_cmpuint(ground(desk, 11, 4), ==, 0);
    g_assert_cmpuint(ground(desk, 13, 4), ==, SLIP_YARD_FLOOR_TILE);

    slip_gui_key("b");
    slip_desk_move(desk, 5.5, 8.5);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_desk_move(desk, 9.5, 8.5);
    g_assert_cmpuint(ground(desk, 7, 8), ==, SLIP_YARD_FLOOR_TILE);
    slip_gui_key("Escape");
    slip_gui_release(SLIP_GUI_LEFT);
    g_assert_cmpuint(ground(desk, 7, 8), ==, 0);
}

static void test_lines_shapes_and_fills(void)
{
    g_autoptr(SlipDesk) desk = desk_with_floor_tile();
    slip_desk_click(desk, 2.5, 2.5);
    slip_gui_hold_key("shift");
    slip_desk_click(desk, 8.5, 8.5);
    slip_gui_release_key("shift");
    g_assert_cmpuint(ground(desk, 5, 5), ==, SLIP_YARD_FLOOR_TILE);

    slip_gui_key("p");
    slip_desk_run_command(desk, "rectangle");
    slip_desk_drag(desk, (SlipPoint){12.5, 2.5}, (SlipPoint){18.5, 8.5}, SLIP_GUI_LEFT);
    g_assert_cmpuint(ground(desk, 18, 2), ==, SLIP_YARD_FLOOR_TILE);
    g_assert_cmpuint(ground(desk, 15, 5), ==, 0);

    slip_gui_key("f");
    slip_desk_click(desk, 15.5, 5.5);
    g_assert_cmpuint(ground(desk, 17, 7), ==, SLIP_YARD_FLOOR_TILE);
    g_assert_cmpuint(ground(desk, 19, 5), ==, 0);

    slip_desk_run_command(desk, "filled ell");
    slip_desk_drag(desk, (SlipPoint){22.5, 2.5}, (SlipPoint){30.5, 10.5}, SLIP_GUI_LEFT);
    g_assert_cmpuint(ground(desk, 26, 6), ==, SLIP_YARD_FLOOR_TILE);
    g_assert_cmpuint(ground(desk, 22, 2), ==, 0);

    slip_gui_key("t");
    slip_desk_drag(desk, (SlipPoint){33.5, 13.5}, (SlipPoint){37.5, 13.5}, SLIP_GUI_LEFT);
    g_assert_cmpuint(ground(desk, 35, 13), !=, 0);
    g_assert_cmpuint(ground(desk, 35, 13), !=, ground(desk, 33, 13));
}

static void test_stamps_are_picked_turned_and_kept(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    pick(desk, (SlipPoint){9.5, FLOOR_Y}, (SlipPoint){11.5, FLOOR_Y});
    g_assert_cmpint(slip_desk_state(desk)->stamp->width, ==, 3);
    slip_gui_key("ctrl+4");

    slip_gui_key("x");
    g_assert_cmphex(slip_desk_state(desk)->stamp->cells[0], ==,
                    SLIP_YARD_FLOOR_TILE | SLIP_GID_FLIP_X);
    slip_gui_key("y");
    g_assert_true(slip_desk_state(desk)->stamp->cells[0] & SLIP_GID_FLIP_Y);
    slip_gui_key("z");
    g_assert_cmpint(slip_desk_state(desk)->stamp->height, ==, 3);

    slip_gui_key("4");
    slip_desk_click(desk, 20.5, 5.5);
    for (int column = 19; column <= 21; column++)
        g_assert_cmpuint(ground(desk, column, 5), ==, SLIP_YARD_FLOOR_TILE);

    slip_gui_key("d");
    slip_desk_click(desk, 20.5, 9.5);
    g_assert_cmpuint(ground(desk, 20, 9), ==, SLIP_YARD_FLOOR_TILE);
    g_assert_cmpuint(ground(desk, 21, 9), ==, 0);
}

static void test_selected_tiles_move_and_paste_into_another_level(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_key("r");
    slip_desk_drag(desk, (SlipPoint){10.5, FLOOR_Y}, (SlipPoint){12.5, FLOOR_Y}, SLIP_GUI_LEFT);
    slip_desk_drag(desk, (SlipPoint){11.5, FLOOR_Y}, (SlipPoint){11.5, 12.5}, SLIP_GUI_LEFT);
    slip_gui_key("Up");
    g_assert_cmpuint(ground(desk, 10, 11), ==, SLIP_YARD_FLOOR_TILE);
    g_assert_cmpuint(ground(desk, 10, SLIP_YARD_FLOOR_ROW), ==, 0);

    slip_gui_key("w");
    slip_desk_click(desk, 2.5, FLOOR_Y);
    slip_gui_key("Delete");
    g_assert_cmpuint(ground(desk, 9, SLIP_YARD_FLOOR_ROW), ==, 0);
    g_assert_cmpuint(ground(desk, 13, SLIP_YARD_FLOOR_ROW), ==, SLIP_YARD_FLOOR_TILE);

    slip_gui_key("Escape");
    slip_desk_click(desk, 11.5, 11.5);
    slip_gui_key("ctrl+x");
    g_assert_cmpuint(ground(desk, 11, 11), ==, 0);

    g_autofree char *other = g_build_filename(desk->project, "levels", "level-1.tmx", NULL);
    slip_desk_open(desk, other);
    slip_gui_key("ctrl+v");
    SLIP_GUI_WAIT_UNTIL(slip_desk_state(desk)->stamp->width == 3);
    slip_desk_click(desk, 50.5, 10.5);
    g_assert_cmpuint(slip_tile_grid_get(slip_editor_layer(slip_desk_editor(desk))->tiles, 51, 10),
                     ==, SLIP_YARD_FLOOR_TILE);
}

static void test_the_view_pans_and_zooms_about_the_pointer(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    GtkWidget *canvas = slip_desk_canvas(desk);
    double fitted = camera_of(desk)->zoom;
    SlipPoint before = slip_desk_on_canvas(desk, 30, 6);
    slip_gui_hold_key("ctrl");
    slip_gui_click_at(canvas, before.x, before.y, SLIP_GUI_WHEEL_UP);
    slip_gui_click_at(canvas, before.x, before.y, SLIP_GUI_WHEEL_UP);
    slip_gui_release_key("ctrl");
    g_assert_cmpfloat(camera_of(desk)->zoom, ==, 2);
    g_assert_cmpfloat_with_epsilon(slip_desk_on_canvas(desk, 30, 6).x, before.x, 2.5);
    g_assert_cmpfloat_with_epsilon(slip_desk_on_canvas(desk, 30, 6).y, before.y, 2.5);

    before = slip_desk_on_canvas(desk, 30, 6);
    slip_gui_drag(canvas, 200, 200, 260, 220, SLIP_GUI_MIDDLE);
    slip_gui_hold_key("space");
    slip_gui_drag(canvas, 200, 200, 240, 210, SLIP_GUI_LEFT);
    slip_gui_release_key("space");
    g_assert_cmpfloat(slip_desk_on_canvas(desk, 30, 6).x, ==, before.x + 100);
    g_assert_cmpfloat(slip_desk_on_canvas(desk, 30, 6).y, ==, before.y + 30);
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));

    slip_gui_click_at(canvas, 200, 200, SLIP_GUI_WHEEL_DOWN);
    g_assert_cmpfloat(slip_desk_on_canvas(desk, 30, 6).y, <, before.y + 30);

    slip_gui_click(slip_gui_find_type(NULL, g_type_from_name("SlipMinimap")));
    g_assert_cmpfloat_with_epsilon(camera_of(desk)->center.x, 20 * 16, 8);
    slip_gui_key("ctrl+slash");
    g_assert_cmpfloat(camera_of(desk)->zoom, ==, fitted);
}

static void test_tiles_are_painted_without_a_mouse(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_move(GTK_WIDGET(desk->window), 400, 10);
    slip_gui_key("ctrl+Right");
    slip_gui_key("ctrl+Up");
    slip_gui_key("Return");
    g_assert_cmpuint(ground(desk, 21, 9), !=, 0);
    slip_gui_key("ctrl+Page_Down");
    slip_gui_key("Return");
    g_assert_cmpuint(slip_desk_tile(desk, "Back", 21, 9), !=, 0);
}

static void test_overlays_show_collision_and_the_current_layer(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    guint32 floor = slip_desk_pixel(desk, 20.5, FLOOR_Y);
    guint32 air = slip_desk_pixel(desk, 20.5, 3.5);
    slip_gui_key("ctrl+shift+g");
    g_assert_cmphex(slip_desk_pixel(desk, 20.5, FLOOR_Y), !=, floor);
    g_assert_cmphex(slip_desk_pixel(desk, 20.5, 3.5), ==, air);
    slip_gui_key("ctrl+shift+g");

    slip_gui_key("h");
    g_assert_cmphex(slip_desk_pixel(desk, 20.5, FLOOR_Y), ==, floor);
    slip_gui_key("ctrl+Page_Down");
    g_assert_cmphex(slip_desk_pixel(desk, 20.5, FLOOR_Y), !=, floor);

    g_assert_cmphex(slip_desk_pixel(desk, 20, 3.5), !=, air);
    slip_gui_key("ctrl+g");
    g_assert_cmphex(slip_desk_pixel(desk, 20, 3.5), ==, air);
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/tiles", a_level_opens_fitted_and_ready_to_paint);
    SLIP_ADD_TEST("/tiles", a_fast_stroke_has_no_gaps_and_is_one_step);
    SLIP_ADD_TEST("/tiles", lines_shapes_and_fills);
    SLIP_ADD_TEST("/tiles", stamps_are_picked_turned_and_kept);
    SLIP_ADD_TEST("/tiles", selected_tiles_move_and_paste_into_another_level);
    SLIP_ADD_TEST("/tiles", the_view_pans_and_zooms_about_the_pointer);
    SLIP_ADD_TEST("/tiles", tiles_are_painted_without_a_mouse);
    SLIP_ADD_TEST("/tiles", overlays_show_collision_and_the_current_layer);
    return slip_gui_run();
}
