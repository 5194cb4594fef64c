/* What a user does to panels and dialogs, a step above single clicks and keys. */
#include "gui/panels/fixture.h"

#include "ui/dialogs/dialog.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/tile_sheet.h"
#include "ui/widgets/widgets.h"

GtkWidget *slip_fixture_panel(const char *type_name)
{
    GtkWidget *panel;
    SLIP_GUI_WAIT_UNTIL((panel = slip_gui_find(NULL, type_name)));
    return panel;
}

static GtkWidget *find_row(GtkWidget *widget, const char *label)
{
    if (SLIP_IS_FIELD_ROW(widget)) {
        bool matches = g_str_equal(slip_field_row_field(SLIP_FIELD_ROW(widget))->label, label);
        return matches && gtk_widget_get_mapped(widget) ? widget : NULL;
    }
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_row(child, label);
    return found;
}

GtkWidget *slip_fixture_row(GtkWidget *root, const char *label)
{
    GtkWidget *row;
    SLIP_GUI_WAIT_UNTIL((row = find_row(root, label)) && gtk_widget_get_height(row) > 0);
    slip_widget_scroll_to(row);
    slip_gui_settle();
    return row;
}

GtkWidget *slip_fixture_control(GtkWidget *root, const char *label, GType type)
{
    GtkWidget *control = slip_gui_find_type(slip_fixture_row(root, label), type);
    g_assert_nonnull(control);
    return control;
}

void slip_fixture_enter(GtkWidget *root, const char *label, const char *text)
{
    slip_gui_enter(slip_fixture_control(root, label, GTK_TYPE_ENTRY), text);
}

GtkWidget *slip_fixture_dialog(const char *title)
{
    GtkWidget *dialog;
    SLIP_GUI_WAIT_UNTIL((dialog = slip_gui_find_type(NULL, SLIP_TYPE_DIALOG)));
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(dialog)), ==, title);
    slip_gui_focus(GTK_WINDOW(dialog));
    return dialog;
}

const char *slip_fixture_refusal(GtkWidget *dialog)
{
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(dialog, "dialog-error"));
    slip_gui_settle();
    return gtk_label_get_text(GTK_LABEL(slip_gui_find(dialog, "dialog-error")));
}

static GtkWidget *open_popover(GtkWidget *root)
{
    GtkWidget *popover;
    SLIP_GUI_WAIT_UNTIL((popover = slip_gui_find_type(root, GTK_TYPE_POPOVER)));
    slip_gui_settle();
    return popover;
}

void slip_fixture_answer(const char *name)
{
    open_popover(NULL);
    slip_gui_key("ctrl+a");
    slip_gui_type(name);
    slip_gui_key("Return");
}

/* A drop-down inside a popover opens a second one, and that holds the items. */
void slip_fixture_choose(GtkWidget *button, const char *item)
{
    GtkWidget *outer = gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER);
    slip_gui_click(button);
    GtkWidget *popover = open_popover(outer ? button : NULL);
    GtkWidget *list = slip_gui_find_type(popover, GTK_TYPE_LIST_VIEW);
    slip_gui_click_on(list ? list : popover, item);
}

GtkWidget *slip_fixture_list_row(GtkWidget *root, const char *text)
{
    GtkWidget *list = slip_gui_find_type(root, GTK_TYPE_LIST_BOX);
    SLIP_GUI_WAIT_UNTIL(slip_gui_find(list, text));
    slip_gui_settle();
    return gtk_widget_get_ancestor(slip_gui_find(list, text), GTK_TYPE_LIST_BOX_ROW);
}

void slip_fixture_drag_row(GtkWidget *root, const char *text, const char *target, double share)
{
    GtkWidget *from = slip_fixture_list_row(root, text);
    GtkWidget *to = slip_fixture_list_row(root, target);
    double x = gtk_widget_get_width(from) / 2.0;
    graphene_point_t end = {x, gtk_widget_get_height(to) * share};
    g_assert_true(gtk_widget_compute_point(to, from, &end, &end));
    slip_gui_drag(from, x, gtk_widget_get_height(from) / 2.0, end.x, end.y, SLIP_GUI_LEFT);
}

void slip_fixture_aim_at_tile(GtkWidget *root, guint32 id, double x, double y)
{
    GtkWidget *sheet = slip_gui_find_type(root, SLIP_TYPE_TILE_SHEET);
    SlipBox box;
    g_assert_true(slip_tile_sheet_tile_box(SLIP_TILE_SHEET(sheet), id, &box));
    slip_gui_move(sheet, box.x + box.width * x, box.y + box.height * y);
}

void slip_fixture_drag_tiles(GtkWidget *root, guint32 from, guint32 to)
{
    slip_fixture_aim_at_tile(root, from, 0.5, 0.5);
    slip_gui_press(SLIP_GUI_LEFT);
    slip_fixture_aim_at_tile(root, to, 0.5, 0.5);
    slip_gui_release(SLIP_GUI_LEFT);
}
