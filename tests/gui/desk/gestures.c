/* What a designer does often, in the terms of the level. */

#include "gui/desk/desk.h"

#include "ui/widgets/fields/field_row.h"

SlipPoint slip_desk_on_canvas(SlipDesk *desk, double x, double y)
{
    const SlipMap *map = slip_document_map(slip_desk_document(desk));
    const SlipCamera *camera = slip_canvas_camera(slip_window_canvas(desk->window));
    return slip_camera_to_widget(camera, (SlipPoint){x * map->tile_width, y * map->tile_height});
}

guint32 slip_desk_pixel(SlipDesk *desk, double x, double y)
{
    SlipPoint at = slip_desk_on_canvas(desk, x, y);
    return slip_gui_pixel(slip_desk_canvas(desk), at.x, at.y);
}

void slip_desk_move(SlipDesk *desk, double x, double y)
{
    SlipPoint at = slip_desk_on_canvas(desk, x, y);
    slip_gui_move(slip_desk_canvas(desk), at.x, at.y);
}

void slip_desk_click(SlipDesk *desk, double x, double y)
{
    SlipPoint at = slip_desk_on_canvas(desk, x, y);
    slip_gui_click_at(slip_desk_canvas(desk), at.x, at.y, SLIP_GUI_LEFT);
}

void slip_desk_drag(SlipDesk *desk, SlipPoint from, SlipPoint to, SlipGuiButton button)
{
    from = slip_desk_on_canvas(desk, from.x, from.y);
    to = slip_desk_on_canvas(desk, to.x, to.y);
    slip_gui_drag(slip_desk_canvas(desk), from.x, from.y, to.x, to.y, button);
}

void slip_desk_take_object(SlipDesk *desk, const char *search)
{
    GtkWidget *window = GTK_WIDGET(desk->window);
    slip_gui_click_on(slip_gui_find(window, "right_panels"), "Objects");
    slip_gui_enter(slip_gui_find(window, "Search Objects"), search);
}

void slip_desk_set_field(SlipDesk *desk, const char *label, const char *text)
{
    GtkWidget *details = slip_gui_find(GTK_WIDGET(desk->window), "details");
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(details, label));
    GtkWidget *row = gtk_widget_get_ancestor(slip_gui_find(details, label), SLIP_TYPE_FIELD_ROW);
    GtkWidget *field = slip_gui_find_type(row, GTK_TYPE_TEXT);
    g_assert_nonnull(field);
    gtk_widget_grab_focus(field);
    slip_gui_settle();
    slip_gui_enter(field, text);
}

void slip_desk_run_command(SlipDesk *desk, const char *search)
{
    slip_gui_key("ctrl+shift+p");
    slip_gui_type(search);
    slip_gui_key("Return");
}

static GtkWidget *find_dialog(SlipDesk *desk)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (window != GTK_WIDGET(desk->window) && gtk_widget_get_mapped(window))
            return window;
    }
    return NULL;
}

GtkWidget *slip_desk_await_dialog(SlipDesk *desk)
{
    SLIP_GUI_WAIT_UNTIL(find_dialog(desk));
    slip_gui_focus(GTK_WINDOW(find_dialog(desk)));
    return find_dialog(desk);
}

void slip_desk_await_window(SlipDesk *desk)
{
    SLIP_GUI_WAIT_UNTIL(!find_dialog(desk));
    if (gtk_widget_get_mapped(GTK_WIDGET(desk->window)))
        slip_gui_focus(GTK_WINDOW(desk->window));
}

void slip_desk_answer(SlipDesk *desk, const char *button)
{
    slip_gui_click_on(slip_desk_await_dialog(desk), button);
    slip_desk_await_window(desk);
}

/* The chooser ignores Enter until it has looked at the folder. The path is put in whole,
 * because current GTK's completion logs a critical when typing outruns it. */
void slip_desk_choose_file(SlipDesk *desk, const char *path)
{
    g_autoptr(GtkWidget) chooser = g_object_ref(slip_desk_await_dialog(desk));
    slip_gui_key("ctrl+l");
    gtk_editable_set_text(GTK_EDITABLE(gtk_root_get_focus(GTK_ROOT(chooser))), path);
    for (gint64 since = g_get_monotonic_time(); gtk_widget_get_mapped(chooser);) {
        slip_gui_key("Return");
        slip_gui_keep_waiting(since, "the file chooser closes");
    }
}
