#include "ui/window/bars.h"

#include "ui/controls/controls.h"
#include "ui/widgets/template.h"

struct _SlipToolBar {
    GtkBox parent_instance;
    GtkWidget *turns, *random;
    GtkMenuButton *figure, *snap;
};

G_DEFINE_FINAL_TYPE(SlipToolBar, slip_tool_bar, GTK_TYPE_BOX)

void slip_tool_bar_show(SlipToolBar *self, SlipToolKind tool)
{
    bool paints = tool == SLIP_TOOL_BRUSH || tool == SLIP_TOOL_FILL || tool == SLIP_TOOL_SHAPE;
    bool handles_objects = tool == SLIP_TOOL_SELECT_OBJECTS || tool == SLIP_TOOL_PLACE;
    gtk_widget_set_visible(self->turns, paints || handles_objects);
    gtk_widget_set_visible(self->random, paints);
    gtk_widget_set_visible(GTK_WIDGET(self->figure), tool == SLIP_TOOL_SHAPE);
    gtk_widget_set_visible(GTK_WIDGET(self->snap), handles_objects);
}

static void slip_tool_bar_class_init(SlipToolBarClass *class)
{
    slip_template_set(class, "window/tool_bar.ui");
    SLIP_BIND_CHILDREN(class, SlipToolBar, turns, random, figure, snap);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void slip_tool_bar_init(SlipToolBar *self)
{
    slip_template_init(self);
    slip_describe_command_buttons(GTK_WIDGET(self));

    g_autoptr(GMenu) figures =
        slip_command_menu_new("rectangle filled-rectangle ellipse filled-ellipse line");
    slip_menu_button_set_up(self->figure, figures, _("Shape to Draw"));
    g_autoptr(GMenu) snaps =
        slip_command_menu_new("snap-to-tiles snap-to-half-tiles snap-to-pixels");
    slip_menu_button_set_up(self->snap, snaps, _("Snapping"));
}
