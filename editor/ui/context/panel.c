#include "ui/context/panel.h"

#include "base/i18n.h"
#include "ui/widgets/fields/field_row.h"

typedef struct {
    SlipContext *context;
    SlipPanelNews news;
    bool stale, refreshing, empty, has_bar_space;
    guint idle;
    GtkWidget *content, *bar;
    GtkWidget *empty_page, *empty_title, *empty_advice, *empty_button;
    char *usual_title, *usual_advice; /* of the empty page */
} SlipPanelPrivate;

static void buildable_init(GtkBuildableIface *buildable);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(SlipPanel, slip_panel, GTK_TYPE_WIDGET,
                                 G_ADD_PRIVATE(SlipPanel)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

enum {
    PROPERTY_EMPTY_TITLE = 1,
    PROPERTY_EMPTY_ADVICE,
};

static SlipPanelPrivate *private_of(void *panel)
{
    return slip_panel_get_instance_private(SLIP_PANEL(panel));
}

static void refresh(SlipPanel *panel)
{
    SlipPanelPrivate *self = private_of(panel);
    g_clear_handle_id(&self->idle, g_source_remove);
    if (!self->stale || !gtk_widget_get_mapped(GTK_WIDGET(panel)))
        return;

    bool has_level = slip_context_editor(self->context) != NULL;
    self->stale = false;
    self->empty = false;
    self->refreshing = true;
    if (has_level) {
        SlipPanelNews news = self->news;
        self->news = (SlipPanelNews){0};
        SLIP_PANEL_GET_CLASS(panel)->refresh(panel, news);
    } else {
        slip_panel_show_empty(panel, _("No Level"), _("Open a level or start a project."));
    }
    gtk_widget_set_sensitive(GTK_WIDGET(panel), has_level);
    gtk_widget_set_visible(self->content, !self->empty);
    gtk_widget_set_visible(self->empty_page, self->empty);
    self->refreshing = false;
}

static gboolean on_idle(void *panel)
{
    private_of(panel)->idle = 0;
    refresh(panel);
    return G_SOURCE_REMOVE;
}

void slip_panel_queue_refresh(void *panel)
{
    SlipPanelPrivate *self = private_of(panel);
    self->stale = true;
    /* After the events that are waiting, and before the next frame is laid out. */
    if (!self->idle && gtk_widget_get_mapped(panel))
        self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_idle, panel, NULL);
}

static void on_document_changed(SlipPanel *panel, const SlipChange *change)
{
    guint kinds = change->kinds & SLIP_PANEL_GET_CLASS(panel)->interests.document;
    private_of(panel)->news.document |= kinds;
    if (kinds)
        slip_panel_queue_refresh(panel);
}

static void on_state_changed(SlipPanel *panel, guint all_kinds)
{
    guint kinds = all_kinds & SLIP_PANEL_GET_CLASS(panel)->interests.state;
    private_of(panel)->news.state |= kinds;
    if (kinds)
        slip_panel_queue_refresh(panel);
}

static void close_popovers(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_POPOVER(child))
            gtk_popover_popdown(GTK_POPOVER(child));
        else
            close_popovers(child);
    }
}

/* At once, so that no click can reach a row of the level that has gone. */
static void on_switched(SlipPanel *panel)
{
    SlipPanelPrivate *self = private_of(panel);
    self->news = (SlipPanelNews){G_MAXUINT, G_MAXUINT, true};
    self->stale = true;
    close_popovers(GTK_WIDGET(panel));
    refresh(panel);
}

/* A click may change what the inspector shows without taking the focus from it. What was typed
 * there belongs to what it showed before. */
static void on_pressed(GtkGesture *click, int count, double x, double y, GtkWidget *panel)
{
    GtkWidget *target = gtk_widget_pick(panel, x, y, GTK_PICK_DEFAULT);
    if (target && !gtk_widget_get_ancestor(target, SLIP_TYPE_FIELD_ROW))
        slip_field_row_confirm_focused(GTK_WINDOW(gtk_widget_get_root(panel)));
}

void *slip_panel_new(GType type, SlipContext *context)
{
    SlipPanel *panel = g_object_new(type, NULL);
    private_of(panel)->context = g_object_ref(context);
    g_signal_connect_swapped(context, "switched", G_CALLBACK(on_switched), panel);
    g_signal_connect_swapped(context, "document-changed", G_CALLBACK(on_document_changed), panel);
    g_signal_connect_swapped(context, "state-changed", G_CALLBACK(on_state_changed), panel);
    on_switched(panel);
    return panel;
}

SlipContext *slip_panel_context(void *panel)
{
    return private_of(panel)->context;
}

SlipEditor *slip_panel_editor(void *panel)
{
    return slip_context_editor(slip_panel_context(panel));
}

SlipDocument *slip_panel_document(void *panel)
{
    return slip_context_document(slip_panel_context(panel));
}

const SlipMap *slip_panel_map(void *panel)
{
    return slip_context_map(slip_panel_context(panel));
}

bool slip_panel_is_refreshing(void *panel)
{
    return private_of(panel)->refreshing;
}

void slip_panel_add_to_bar(void *panel, GtkWidget *widget)
{
    gtk_box_append(GTK_BOX(private_of(panel)->bar), widget);
    gtk_widget_set_visible(private_of(panel)->bar, true);
}

GtkWidget *slip_panel_bar(void *panel)
{
    return private_of(panel)->bar;
}

void slip_panel_show_empty(void *panel, const char *title, const char *advice)
{
    SlipPanelPrivate *self = private_of(panel);
    self->empty = true;
    gtk_label_set_text(GTK_LABEL(self->empty_title), title);
    gtk_label_set_text(GTK_LABEL(self->empty_advice), advice);
    gtk_widget_set_visible(self->empty_button, false);
}

void slip_panel_set_empty(void *panel, bool empty)
{
    SlipPanelPrivate *self = private_of(panel);
    if (empty)
        slip_panel_show_empty(panel, self->usual_title, self->usual_advice);
}

void slip_panel_offer(void *panel, const char *label, const char *action)
{
    GtkWidget *button = private_of(panel)->empty_button;
    gtk_button_set_label(GTK_BUTTON(button), label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_visible(button, true);
}

static void add_child(GtkBuildable *panel, GtkBuilder *builder, GObject *child, const char *type)
{
    SlipPanelPrivate *self = private_of(panel);
    if (g_strcmp0(type, "bar-end") == 0 && !self->has_bar_space) {
        self->has_bar_space = true;
        slip_panel_add_to_bar(panel, g_object_new(ADW_TYPE_BIN, "hexpand", true, NULL));
    }

    if (GTK_IS_EVENT_CONTROLLER(child)) {
        gtk_widget_add_controller(GTK_WIDGET(panel), GTK_EVENT_CONTROLLER(g_object_ref(child)));
    } else if (!self->bar) { /* panel.ui itself is being built */
        gtk_widget_set_parent(GTK_WIDGET(child), GTK_WIDGET(panel));
    } else if (type) {
        slip_panel_add_to_bar(panel, GTK_WIDGET(child));
    } else {
        self->content = GTK_WIDGET(child);
        gtk_widget_set_vexpand(self->content, true);
        gtk_widget_insert_after(self->content, GTK_WIDGET(panel), NULL);
    }
}

static void buildable_init(GtkBuildableIface *buildable)
{
    buildable->add_child = add_child;
}

static void set_property(GObject *panel, guint id, const GValue *value, GParamSpec *spec)
{
    SlipPanelPrivate *self = private_of(panel);
    char **text = id == PROPERTY_EMPTY_TITLE ? &self->usual_title : &self->usual_advice;
    g_free(*text);
    *text = g_value_dup_string(value);
}

static void slip_panel_map_widget(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(slip_panel_parent_class)->map(widget);
    refresh(SLIP_PANEL(widget));
}

static void slip_panel_dispose(GObject *object)
{
    SlipPanelPrivate *self = private_of(object);
    /* Lists and drop-downs change their selection as they are taken apart. */
    self->refreshing = true;
    g_signal_handlers_disconnect_by_data(self->context, object);
    g_clear_handle_id(&self->idle, g_source_remove);

    GtkWidget *child;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(slip_panel_parent_class)->dispose(object);
}

static void slip_panel_finalize(GObject *object)
{
    SlipPanelPrivate *self = private_of(object);
    g_object_unref(self->context);
    g_free(self->usual_title);
    g_free(self->usual_advice);
    G_OBJECT_CLASS(slip_panel_parent_class)->finalize(object);
}

static void slip_panel_class_init(SlipPanelClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->set_property = set_property;
    object->dispose = slip_panel_dispose;
    object->finalize = slip_panel_finalize;
    g_object_class_install_property(
        object, PROPERTY_EMPTY_TITLE,
        g_param_spec_string("empty-title", NULL, NULL, NULL, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object, PROPERTY_EMPTY_ADVICE,
        g_param_spec_string("empty-advice", NULL, NULL, NULL, G_PARAM_WRITABLE));

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->map = slip_panel_map_widget;
    gtk_widget_class_set_css_name(widget, "slippanel");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    slip_template_set(class, "context/panel.ui");
    gtk_widget_class_bind_template_child_private(widget, SlipPanel, bar);
    gtk_widget_class_bind_template_child_private(widget, SlipPanel, empty_page);
    gtk_widget_class_bind_template_child_private(widget, SlipPanel, empty_title);
    gtk_widget_class_bind_template_child_private(widget, SlipPanel, empty_advice);
    gtk_widget_class_bind_template_child_private(widget, SlipPanel, empty_button);
    SLIP_BIND_CALLBACKS(class, on_pressed);
}

static void slip_panel_init(SlipPanel *panel)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(panel), gtk_box_layout_new(GTK_ORIENTATION_VERTICAL));
    slip_template_init(panel);
}
