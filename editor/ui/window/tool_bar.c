#include "ui/window/tool_bar.h"

#include "ui/controls/command.h"
#include "ui/controls/controls.h"

struct _SlipToolBar {
    GtkBox parent_instance;
    GtkWidget *turns, *random;
    GtkBox *editors;
    GtkMenuButton *figure, *snap;
};

G_DEFINE_FINAL_TYPE(SlipToolBar, slip_tool_bar, GTK_TYPE_BOX)

static void refresh(SlipToolBar *self, SlipContext *context)
{
    SlipEditor *editor = slip_context_editor(context);
    if (!editor)
        return;
    SlipToolKind tool = slip_editor_state(editor)->tool;
    bool paints = tool == SLIP_TOOL_BRUSH || tool == SLIP_TOOL_FILL || tool == SLIP_TOOL_SHAPE;
    bool handles_objects = tool == SLIP_TOOL_SELECT_OBJECTS || tool == SLIP_TOOL_PLACE;
    gtk_widget_set_visible(self->turns, paints || handles_objects);
    gtk_widget_set_visible(self->random, paints);
    gtk_widget_set_visible(GTK_WIDGET(self->figure), tool == SLIP_TOOL_SHAPE);
    gtk_widget_set_visible(GTK_WIDGET(self->snap), handles_objects);
}

static void on_state_changed(SlipToolBar *self, guint kinds, SlipContext *context)
{
    if (kinds & SLIP_STATE_TOOL)
        refresh(self, context);
}

static void slip_tool_bar_class_init(SlipToolBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/slipway/Slipway/window/tool_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SlipToolBar, turns);
    gtk_widget_class_bind_template_child(widget_class, SlipToolBar, random);
    gtk_widget_class_bind_template_child(widget_class, SlipToolBar, editors);
    gtk_widget_class_bind_template_child(widget_class, SlipToolBar, figure);
    gtk_widget_class_bind_template_child(widget_class, SlipToolBar, snap);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void add_editor_buttons(SlipToolBar *self)
{
    const SlipCommandGroup *design = slip_command_group_of("boats");
    for (size_t i = 0; i < design->count; i++) {
        const SlipUiCommand *command = &design->commands[i];
        g_autofree char *action = g_strconcat("win.", command->name, NULL);
        if (command->icon)
            gtk_box_append(self->editors, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "action-name",
                                                       action, "has-frame", false, NULL));
    }
}

static void slip_tool_bar_init(SlipToolBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_editor_buttons(self);
    slip_describe_command_buttons(GTK_WIDGET(self));

    g_autoptr(GMenu) figures =
        slip_command_menu_new("rectangle filled-rectangle ellipse filled-ellipse line");
    slip_menu_button_set_up(self->figure, figures, _("Shape to Draw"));
    g_autoptr(GMenu) snaps =
        slip_command_menu_new("snap-to-tiles snap-to-half-tiles snap-to-pixels");
    slip_menu_button_set_up(self->snap, snaps, _("Snapping"));
}

GtkWidget *slip_tool_bar_new(SlipContext *context)
{
    GtkWidget *self = g_object_new(SLIP_TYPE_TOOL_BAR, NULL);
    g_signal_connect_object(context, "switched", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(context, "state-changed", G_CALLBACK(on_state_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
