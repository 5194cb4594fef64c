#include "ui/widgets/template.h"

#include "ui/widgets/box_editor.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/list.h"
#include "ui/widgets/tile_sheet.h"
#include "ui/widgets/widgets.h"

void slip_template_set(void *class, const char *path)
{
    GType types[] = {SLIP_TYPE_BOX_EDITOR, SLIP_TYPE_CARD_GRID,   SLIP_TYPE_COLUMN,
                     SLIP_TYPE_FORM,       SLIP_TYPE_ICON_BUTTON, SLIP_TYPE_LABEL,
                     SLIP_TYPE_LIST,       SLIP_TYPE_TILE_SHEET};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        g_type_ensure(types[i]);

    g_autofree char *resource = g_strconcat("/org/slipway/Slipway/", path, NULL);
    gtk_widget_class_set_template_from_resource(class, resource);
}

void slip_install_actions(void *class, const SlipWidgetAction *actions)
{
    for (const SlipWidgetAction *action = actions; action->name; action++)
        gtk_widget_class_install_action(class, action->name, action->parameter_type,
                                        action->activate);
}

static void make_accessible(GtkWidget *widget)
{
    const char *tooltip = gtk_widget_get_tooltip_text(widget);
    bool is_wordless = GTK_IS_RANGE(widget) || GTK_IS_EDITABLE(widget) ||
                       GTK_IS_MENU_BUTTON(widget) ||
                       (GTK_IS_BUTTON(widget) && !gtk_button_get_label(GTK_BUTTON(widget)));
    if (tooltip && is_wordless)
        slip_widget_set_label(widget, tooltip);
    if (tooltip && GTK_IS_MENU_BUTTON(widget))
        slip_widget_set_label(gtk_widget_get_first_child(widget), tooltip);

    if (GTK_IS_SCROLLED_WINDOW(widget))
        gtk_widget_set_focusable(widget, false);
    if (GTK_IS_VIEWPORT(widget))
        gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(widget), true);

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        make_accessible(child);
}

void slip_template_init(void *self)
{
    gtk_widget_init_template(self);
    make_accessible(self);
}
