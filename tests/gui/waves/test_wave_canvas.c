/* What the canvas shows of waves and spawners, and the handles that it gives a wave. */

#include "gui/waves/fixture.h"

#include "core/edit/objects.h"
#include "ui/waves/spawner_overlay.h"

/* The sweep's red over a grey canvas. */
static bool is_swept(SlipDesk *desk, double x, double y)
{
    guint32 pixel = slip_desk_pixel(desk, x, y);
    return (int)(pixel >> 16) - (int)(pixel & 0xff) > 10;
}

static void drag(SlipDesk *desk, double from_x, double from_y, double to_x, double to_y)
{
    slip_desk_drag(desk, (SlipPoint){from_x, from_y}, (SlipPoint){to_x, to_y}, SLIP_GUI_LEFT);
}

static SlipDesk *desk_with_selected_wave(void)
{
    SlipDesk *desk = slip_wave_desk_new(SLIP_ONE_WAVE, SLIP_DIVING_WAVE);
    slip_gui_key("s");
    slip_desk_click(desk, 4, 3);
    return desk;
}

/* The grid spans x from 3.5 to 10.5, and the sway adds its width and a tenth at each end. */
static void test_the_sweep_is_shown_and_follows_its_handles(void)
{
    g_autoptr(SlipDesk) desk = desk_with_selected_wave();
    g_assert_true(is_swept(desk, 21.2, 3.3));
    g_assert_false(is_swept(desk, 21.8, 3.3));

    drag(desk, 20.5, 6.5, 25.5, 8.5);
    g_assert_true(is_swept(desk, 26.7, 3.3));
    g_assert_false(is_swept(desk, 27.3, 3.3));
    drag(desk, 10.5, 5.5, 12.5, 6.5);

    g_autoptr(SlipWaveFile) wave = slip_desk_wave(desk, 0);
    g_assert_true(wave->motion.width == 15 && wave->motion.drop == 3);
    g_assert_true(wave->spacing.x == 4 && wave->spacing.y == 3);
    g_assert_cmpuint(slip_desk_steps(desk), ==, 2);
    slip_gui_key("ctrl+z");
    slip_gui_key("ctrl+z");
    g_assert_false(is_swept(desk, 21.8, 3.3));
}

/* The path is shown from the warden, at (7, 5). */
static void test_the_dive_is_shaped_on_the_canvas(void)
{
    g_autoptr(SlipDesk) desk = desk_with_selected_wave();
    slip_desk_click(desk, 3, 10);
    g_assert_false(slip_document_is_modified(slip_desk_document(desk)));
    drag(desk, 9, 17, 12, 19);
    slip_assert_dive(desk, "0,0 -4,5 5,14 8,6");

    slip_desk_move(desk, 15, 11);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_desk_move(desk, 20, 11);
    slip_assert_dive(desk, "0,0 -4,5 5,14 13,6");
    slip_gui_key("Escape");
    slip_gui_release(SLIP_GUI_LEFT);
    slip_assert_dive(desk, "0,0 -4,5 5,14 8,6");
    g_assert_cmpuint(slip_desk_steps(desk), ==, 1);
}

static void test_a_wave_is_taken_by_any_member(void)
{
    g_autoptr(SlipDesk) desk = slip_wave_desk_new(SLIP_ONE_WAVE, SLIP_DIVING_WAVE);
    slip_gui_key("s");
    slip_desk_click(desk, 4, 5);
    g_assert_cmpuint(slip_desk_state(desk)->objects->len, ==, 0);
    drag(desk, 10, 3, 13, 8);
    const SlipObject *wave = slip_desk_object(desk, "Wave", 0);
    g_assert_true(wave->x == 7 * 16 && wave->y == 8 * 16);
}

static void test_going_to_a_wave_shows_all_of_it(void)
{
    g_autoptr(SlipDesk) desk = slip_wave_desk_new(SLIP_ONE_WAVE, SLIP_DIVING_WAVE);
    slip_canvas_zoom_to(slip_window_canvas(desk->window), 8);
    slip_context_reveal_object(slip_window_context(desk->window), 1);
    SlipBox visible = slip_camera_visible(slip_canvas_camera(slip_window_canvas(desk->window)));
    g_assert_true(slip_box_contains(visible, (SlipPoint){2.5 * 16, 2.5 * 16}));
    g_assert_true(slip_box_contains(visible, (SlipPoint){21.5 * 16, 17 * 16}));
}

static void assert_described(SlipSpawnerFields fields, const char *expected)
{
    g_autofree char *text = slip_spawner_describe(&fields);
    g_assert_cmpstr(text, ==, expected);
}

static bool is_dark(SlipDesk *desk, double below_spawner)
{
    SlipPoint at = slip_desk_on_canvas(desk, 20, 5);
    int darkest = 0xff;
    for (int x = 30; x < 36; x++)
        darkest = MIN(
            darkest,
            (int)(slip_gui_pixel(slip_desk_canvas(desk), at.x + x, at.y + below_spawner) >> 16));
    return darkest < 0x60;
}

static void drag_beat(SlipDesk *desk, double from_seconds, double to_seconds)
{
    SlipPoint at = slip_desk_on_canvas(desk, 20, 5);
    slip_gui_drag(slip_desk_canvas(desk), at.x - 100 + from_seconds / 6.5 * 200, at.y + 45,
                  at.x - 100 + to_seconds / 6.5 * 200, at.y + 45, SLIP_GUI_LEFT);
}

static const char *spawner_field(SlipDesk *desk, const char *key)
{
    return slip_properties_find(slip_desk_object(desk, "Spawner", 0)->properties, key)->value;
}

static void test_a_spawner_shows_its_beats(void)
{
    assert_described((SlipSpawnerFields){.interval = 2}, "Every 2 s");
    assert_described((SlipSpawnerFields){.interval = 2, .delay = 3, .count = 1}, "Once, at 3 s");
    assert_described((SlipSpawnerFields){.interval = 0.4, .delay = 1, .count = 5},
                     "5 times, every 0.4 s from 1 s");

    g_autoptr(SlipDesk) desk = slip_wave_desk_new(
        "<object id='1' type='Spawner' x='320' y='80'><properties>"
        "<property name='Entity' value='coin'/><property name='Delay' value='1'/>"
        "<property name='MaxAlive' value='3'/></properties><point/></object>",
        NULL);
    g_assert_true(is_dark(desk, 20));
    g_assert_false(is_dark(desk, 90));
    slip_gui_key("s");
    slip_desk_click(desk, 20, 5);
    g_assert_true(is_dark(desk, 90));
    slip_gui_screenshot("spawner");

    /* The line is 200 pixels for 6.5 seconds, and the beats are at 1, 2, 3... */
    drag_beat(desk, 1, 2.5);
    g_assert_cmpstr(spawner_field(desk, "Delay"), ==, "2.5");
    slip_gui_key("ctrl+z");
    drag_beat(desk, 3, 2);
    g_assert_cmpstr(spawner_field(desk, "Interval"), ==, "0.5");
    g_assert_cmpstr(spawner_field(desk, "Delay"), ==, "1");
    g_assert_cmpuint(slip_desk_steps(desk), ==, 1);
}

static void test_a_spawner_is_triggered_while_a_trigger_names_it(void)
{
    g_autoptr(SlipDesk) desk =
        slip_wave_desk_new("<object id='1' type='Spawner' x='320' y='80'><point/></object>"
                           "<object id='2' type='Trigger' x='0' y='0' width='16' height='16'/>",
                           NULL);
    SlipDocument *document = slip_desk_document(desk);
    g_assert_false(slip_spawner_is_triggered(document, 1));
    slip_document_begin(document, "Aim Trigger");
    slip_edit_set_field(document, slip_document_object(document, 2, NULL), "Target", "1");
    slip_document_commit(document);
    g_assert_true(slip_spawner_is_triggered(document, 1));
    slip_document_undo(document);
    g_assert_false(slip_spawner_is_triggered(document, 1));
}

int main(int argc, char **argv)
{
    slip_gui_init(&argc, &argv);
    SLIP_ADD_TEST("/waves", the_sweep_is_shown_and_follows_its_handles);
    SLIP_ADD_TEST("/waves", the_dive_is_shaped_on_the_canvas);
    SLIP_ADD_TEST("/waves", a_wave_is_taken_by_any_member);
    SLIP_ADD_TEST("/waves", going_to_a_wave_shows_all_of_it);
    SLIP_ADD_TEST("/waves", a_spawner_is_triggered_while_a_trigger_names_it);
    SLIP_ADD_TEST("/waves", a_spawner_shows_its_beats);
    return slip_gui_run();
}
