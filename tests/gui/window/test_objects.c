/* Placing and arranging objects on the canvas. */

#include "gui/desk/desk.h"

static void drag(SlipDesk *desk, double from_x, double from_y, double to_x, double to_y)
{
    slip_desk_drag(desk, (SlipPoint){from_x, from_y}, (SlipPoint){to_x, to_y}, SLIP_GUI_LEFT);
}

static guint selected_count(SlipDesk *desk)
{
    return slip_desk_state(desk)->objects->len;
}

static void test_objects_are_placed_selected_moved_and_copied(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "coin");
    guint32 empty = slip_desk_pixel(desk, 10.5, 5.5);
    slip_desk_click(desk, 10.5, 5.5);
    slip_desk_click(desk, 14.5, 5.5);
    g_assert_cmphex(slip_desk_pixel(desk, 10.5, 5.5), !=, empty);
    g_assert_cmpfloat(slip_desk_object(desk, "coin", 1)->x, ==, 14.5 * 16);

    slip_gui_key("s");
    drag(desk, 8, 3, 17, 8);
    g_assert_cmpuint(selected_count(desk), ==, 2);
    drag(desk, 10.5, 5.5, 12.6, 9.4);
    g_assert_cmpfloat(slip_desk_object(desk, "coin", 1)->x, ==, 16.5 * 16);
    g_assert_cmpfloat(slip_desk_object(desk, "coin", 1)->y, ==, 9.5 * 16);
    g_assert_cmphex(slip_desk_pixel(desk, 10.5, 5.5), ==, empty);

    slip_gui_key("Right");
    slip_gui_key("shift+Down");
    g_assert_cmpfloat(slip_desk_object(desk, "coin", 1)->x, ==, 16.5 * 16 + 1);
    g_assert_cmpfloat(slip_desk_object(desk, "coin", 1)->y, ==, 10.5 * 16);

    slip_gui_key("ctrl+d");
    g_assert_nonnull(slip_desk_object(desk, "coin", 3));
    slip_gui_key("ctrl+c");
    slip_desk_move(desk, 30, 4);
    slip_gui_key("ctrl+v");
    SLIP_GUI_WAIT_UNTIL(slip_desk_object(desk, "coin", 5));
    g_assert_cmpfloat(slip_desk_object(desk, "coin", 4)->x, >, 26 * 16);
    slip_gui_key("Delete");
    g_assert_null(slip_desk_object(desk, "coin", 4));
}

static void test_boxes_are_resized_by_their_handles(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "goal");
    drag(desk, 10.1, 4.1, 13.9, 7.9);
    slip_gui_key("s");
    drag(desk, 14, 8, 20, 10);
    const SlipObject *goal = slip_desk_object(desk, "Goal", 0);
    g_assert_cmpfloat(goal->x, ==, 10 * 16);
    g_assert_cmpfloat(goal->width, ==, 10 * 16);
    g_assert_cmpfloat(goal->height, ==, 6 * 16);
}

static void test_a_path_is_drawn_and_its_points_drag(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "path");
    slip_desk_click(desk, 10, 4);
    slip_desk_click(desk, 16, 4);
    slip_desk_click(desk, 16, 10);
    slip_gui_key("Return");
    slip_gui_key("s");
    drag(desk, 16, 10, 22, 12);
    GArray *points = slip_desk_object(desk, "", 0)->points;
    g_assert_cmpuint(points->len, ==, 3);
    g_assert_cmpfloat(g_array_index(points, SlipPoint, 2).x, ==, 12 * 16);
    g_assert_cmpfloat(g_array_index(points, SlipPoint, 2).y, ==, 8 * 16);
}

static void test_a_reference_is_picked_by_a_click(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "wave");
    slip_desk_click(desk, 30, 5);
    slip_desk_take_object(desk, "trigger");
    drag(desk, 10.1, 4.1, 13.9, 7.9);
    slip_gui_click_on(NULL, "Pick Target on the Map");
    slip_desk_click(desk, 30, 5);
    const SlipProperties *properties = slip_desk_object(desk, "Trigger", 0)->properties;
    g_autofree char *wave = g_strdup_printf("%u", slip_desk_object(desk, "Wave", 0)->id);
    g_assert_cmpstr(slip_properties_find(properties, "Target")->value, ==, wave);
}

static void test_a_right_click_on_an_object_opens_its_menu(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_gui_key("s");
    SlipPoint start = slip_desk_on_canvas(desk, 3.5, 17);
    slip_gui_click_at(slip_desk_canvas(desk), start.x, start.y, SLIP_GUI_RIGHT);
    slip_gui_screenshot("window-object-menu");
    slip_gui_click_on(NULL, "Delete");
    g_assert_null(slip_desk_object(desk, "PlayerStart", 0));
    slip_gui_key("b");
    slip_desk_click(desk, 30.5, 5.5);
    g_assert_cmpuint(slip_desk_tile(desk, "Ground", 30, 5), !=, 0);
}

static void test_an_object_is_saved_as_a_template(void)
{
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    slip_desk_take_object(desk, "drill");
    slip_desk_click(desk, 20.5, 10.5);
    slip_desk_run_command(desk, "template");
    g_autofree char *typed = g_build_filename(desk->project, "digger", NULL);
    slip_desk_choose_file(desk, typed);
    slip_desk_await_window(desk);
    slip_gui_key("ctrl+s");

    g_autofree char *path = g_strconcat(typed, ".tx", NULL);
    g_autofree char *text = slip_test_read(path);
    slip_assert_contains(text, "drill");
    g_assert_cmpstr(slip_desk_object(desk, "drill", 0)->template_source, ==, "../digger.tx");
}

/* A red disc that can be dragged about. */
typedef struct {
    SlipPoint at, before;
} Knob;

#define KNOB_RADIUS 8

static void paint_knob(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    SlipPoint center = slip_camera_to_widget(frame->camera, ((Knob *)data)->at);
    cairo_arc(frame->cr, center.x, center.y, KNOB_RADIUS, 0, 2 * G_PI);
    cairo_set_source_rgb(frame->cr, 1, 0, 0);
    cairo_fill(frame->cr);
}

static const SlipGrip *knob_grip_at(void *data, const SlipPointer *pointer)
{
    static const SlipGrip grip = {"move", "Drag the knob."};
    SlipPoint at = ((Knob *)data)->at;
    SlipBox box = slip_box_grown((SlipBox){at.x, at.y, 0, 0}, KNOB_RADIUS);
    return slip_box_contains(box, pointer->at) ? &grip : NULL;
}

static void press_knob(void *data, const SlipPointer *pointer)
{
    Knob *knob = data;
    knob->before = knob->at;
}

static void drag_knob(void *data, const SlipPointer *pointer)
{
    ((Knob *)data)->at = pointer->at;
}

static void release_knob(void *data, bool kept)
{
    Knob *knob = data;
    if (!kept)
        knob->at = knob->before;
}

static void test_the_grip_of_an_overlay_comes_before_the_tool(void)
{
    static const SlipOverlayKind kind = {paint_knob, knob_grip_at, press_knob, drag_knob,
                                         release_knob};
    g_autoptr(SlipDesk) desk = slip_desk_new_yard();
    Knob knob = {.at = {160, 80}};
    slip_canvas_add_overlay(slip_window_canvas(desk->window), &kind, &knob);
    slip_desk_move(desk, 10, 5);
    g_assert_cmphex(slip_desk_pixel(desk, 10, 5), ==, 0xff0000);
    g_assert_nonnull(slip_gui_find(NULL, "Drag the knob."));

    drag(desk, 10, 5, 20, 5);
    g_assert_cmpfloat_with_epsilon(knob.at.x, 320, 1.5);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_desk_move(desk, 30, 5);
    slip_gui_key("Escape");
    slip_gui_release(SLIP_GUI_LEFT);
    g_assert_cmpfloat_with_epsilon(knob.at.x, 320, 1.5);
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));

    slip_canvas_remove_overlay(slip_window_canvas(desk->window), &knob);
    slip_desk_click(desk, 20, 5);
    g_assert_true(slip_document_is_modified(slip_desk_document(desk)));
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/objects", objects_are_placed_selected_moved_and_copied);
    SLIP_ADD_TEST("/objects", boxes_are_resized_by_their_handles);
    SLIP_ADD_TEST("/objects", a_path_is_drawn_and_its_points_drag);
    SLIP_ADD_TEST("/objects", a_reference_is_picked_by_a_click);
    SLIP_ADD_TEST("/objects", a_right_click_on_an_object_opens_its_menu);
    SLIP_ADD_TEST("/objects", an_object_is_saved_as_a_template);
    SLIP_ADD_TEST("/objects", the_grip_of_an_overlay_comes_before_the_tool);
    return slip_gui_run();
}
