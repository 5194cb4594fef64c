/* Real keys and a real pointer, through xdotool. */

#include "gui/harness/gui.h"
#include "gui/harness/screen.h"

/* Arguments end with NULL. */
#define XDOTOOL(...) finish(slip_test_run("xdotool", __VA_ARGS__, NULL))

static void finish(SlipRun *run)
{
    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
    slip_run_free(run);
    slip_gui_settle();
}

void slip_gui_focus(GtkWindow *window)
{
    SLIP_GUI_WAIT_UNTIL(gtk_widget_get_mapped(GTK_WIDGET(window)));
    slip_gui_settle();
    if (gtk_window_is_active(window))
        return;
    gtk_window_present(window);
    SLIP_GUI_WAIT_UNTIL(gtk_window_is_active(window));
    slip_gui_settle();
}

void slip_gui_set_layout(const char *layout)
{
    finish(slip_test_run("setxkbmap", layout, NULL));
}

void slip_gui_key(const char *keys)
{
    XDOTOOL("key", keys);
}

void slip_gui_hold_key(const char *key)
{
    XDOTOOL("keydown", key);
}

void slip_gui_release_key(const char *key)
{
    XDOTOOL("keyup", key);
}

void slip_gui_type(const char *text)
{
    XDOTOOL("type", "--delay", "2", "--", text);
}

void slip_gui_move(GtkWidget *widget, double x, double y)
{
    g_assert_nonnull(widget);
    SlipGuiSpot spot = slip_gui_on_screen(widget, x, y);
    g_autofree char *column = g_strdup_printf("%d", spot.x);
    g_autofree char *row = g_strdup_printf("%d", spot.y);
    XDOTOOL("mousemove", column, row);
}

static void use_button(const char *command, SlipGuiButton button)
{
    g_autofree char *number = g_strdup_printf("%d", button);
    XDOTOOL(command, number);
}

void slip_gui_press(SlipGuiButton button)
{
    use_button("mousedown", button);
}

void slip_gui_release(SlipGuiButton button)
{
    use_button("mouseup", button);
}

void slip_gui_click_at(GtkWidget *widget, double x, double y, SlipGuiButton button)
{
    slip_gui_move(widget, x, y);
    use_button("click", button);
}

static void move_to_middle(GtkWidget *widget)
{
    g_assert_nonnull(widget);
    double x = gtk_widget_get_width(widget) / 2.0;
    double y = gtk_widget_get_height(widget) / 2.0;
    /* After a popover inside another has closed, GTK loses a click that follows a single leap of
     * the pointer. A hand gets there in several steps. */
    if (GTK_IS_POPOVER(gtk_widget_get_native(widget)))
        slip_gui_move(widget, x - 1, y);
    slip_gui_move(widget, x, y);
}

void slip_gui_click(GtkWidget *widget)
{
    move_to_middle(widget);
    use_button("click", SLIP_GUI_LEFT);
}

void slip_gui_double_click(GtkWidget *widget)
{
    move_to_middle(widget);
    XDOTOOL("click", "--repeat", "2", "--delay", "20", "1");
}

void slip_gui_drag(GtkWidget *widget, double from_x, double from_y, double to_x, double to_y,
                   SlipGuiButton button)
{
    slip_gui_move(widget, from_x, from_y);
    slip_gui_press(button);
    slip_gui_move(widget, (from_x + to_x) / 2, (from_y + to_y) / 2);
    slip_gui_move(widget, to_x, to_y);
    slip_gui_release(button);
}

void slip_gui_enter(GtkWidget *field, const char *text)
{
    slip_gui_click(field);
    slip_gui_key("ctrl+a");
    slip_gui_type(text);
    slip_gui_key("Return");
}

void slip_gui_click_on(GtkWidget *root, const char *text)
{
    g_test_message("clicking on “%s”", text);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(root, text));
    slip_gui_settle();
    slip_gui_click(slip_gui_find(root, text));
}
