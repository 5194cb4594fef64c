#include "ui/context/panel.h"

#include "base/i18n.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/widgets.h"

typedef struct {
    SlipContext *context;
    SlipPanelNews news;
    bool stale, refreshing, empty;
    guint idle;
    GtkWidget *content, *bar;
    GtkWidget *empty_page, *empty_title, *empty_advice, *empty_button;
} SlipPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SlipPanel, slip_panel, GTK_TYPE_WIDGET)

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

/* At once, so that no click can reach a row of the level that has gone. */
static void on_switched(SlipPanel *panel)
{
    SlipPanelPrivate *self = private_of(panel);
    self->news = (SlipPanelNews){G_MAXUINT, G_MAXUINT, true};
    self->stale = true;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(panel)); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_POPOVER(child))
            gtk_popover_popdown(GTK_POPOVER(child));
    }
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

void slip_panel_set_content(void *panel, GtkWidget *content)
{
    private_of(panel)->content = content;
    gtk_widget_set_vexpand(content, true);
    gtk_widget_insert_after(content, panel, NULL);
}

void slip_panel_add_to_bar(void *panel, GtkWidget *widget)
{
    gtk_box_append(GTK_BOX(private_of(panel)->bar), widget);
    gtk_widget_set_visible(private_of(panel)->bar, true);
}

void slip_panel_add_bar_space(void *panel)
{
    slip_panel_add_to_bar(panel, g_object_new(ADW_TYPE_BIN, "hexpand", true, NULL));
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

void slip_panel_offer(void *panel, const char *label, const char *action)
{
    GtkWidget *button = private_of(panel)->empty_button;
    gtk_button_set_label(GTK_BUTTON(button), label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_visible(button, true);
}

static gboolean remove_popover(void *popover)
{
    if (gtk_widget_get_parent(popover))
        gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* A menu closes before it activates its item, and needs its parent to find the action. */
static void on_popover_closed(GtkWidget *popover, GtkWidget *previous_focus)
{
    if (previous_focus && gtk_widget_get_mapped(previous_focus))
        gtk_widget_grab_focus(previous_focus);
    g_idle_add_full(G_PRIORITY_DEFAULT, remove_popover, g_object_ref(popover), g_object_unref);
}

static void release_focus(void *focus, GClosure *closure)
{
    g_clear_object(&focus);
}

void slip_panel_pop_up(void *panel, GtkWidget *popover, GtkWidget *anchor)
{
    graphene_rect_t bounds;
    if (anchor && gtk_widget_get_mapped(anchor) &&
        gtk_widget_compute_bounds(anchor, panel, &bounds)) {
        /* An anchor that is scrolled out of sight still gets a popover beside its panel. */
        int height = gtk_widget_get_height(panel);
        int top = CLAMP(bounds.origin.y, 0, MAX(height - bounds.size.height, 0));
        GdkRectangle area = {bounds.origin.x, top, bounds.size.width, bounds.size.height};
        gtk_popover_set_pointing_to(GTK_POPOVER(popover), &area);
    }

    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(panel));
    g_signal_connect_data(popover, "closed", G_CALLBACK(on_popover_closed),
                          focus ? g_object_ref(focus) : NULL, release_focus, 0);
    gtk_widget_set_parent(popover, panel);
    gtk_popover_popup(GTK_POPOVER(popover));
}

static GtkWidget *build_empty_page(SlipPanelPrivate *self)
{
    self->empty_title = slip_label_centre(slip_wrapping_label_new(""));
    gtk_widget_add_css_class(self->empty_title, "heading");
    self->empty_advice = slip_label_centre(slip_hint_new(""));
    self->empty_button = g_object_new(GTK_TYPE_BUTTON, "halign", GTK_ALIGN_CENTER, "margin-top", 6,
                                      "visible", false, NULL);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(box, "padded");
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(box), self->empty_title);
    gtk_box_append(GTK_BOX(box), self->empty_advice);
    gtk_box_append(GTK_BOX(box), self->empty_button);
    return slip_scroller_new(box);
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
    g_object_unref(private_of(object)->context);
    G_OBJECT_CLASS(slip_panel_parent_class)->finalize(object);
}

static void slip_panel_class_init(SlipPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = slip_panel_dispose;
    G_OBJECT_CLASS(class)->finalize = slip_panel_finalize;
    GTK_WIDGET_CLASS(class)->map = slip_panel_map_widget;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "slippanel");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void slip_panel_init(SlipPanel *panel)
{
    SlipPanelPrivate *self = private_of(panel);
    GtkWidget *widget = GTK_WIDGET(panel);
    gtk_widget_set_layout_manager(widget, gtk_box_layout_new(GTK_ORIENTATION_VERTICAL));
    gtk_widget_set_hexpand(widget, false);

    self->empty_page = build_empty_page(self);
    gtk_widget_set_visible(self->empty_page, false);
    gtk_widget_set_parent(self->empty_page, widget);

    self->bar = g_object_new(GTK_TYPE_BOX, "spacing", 2, "visible", false, NULL);
    gtk_widget_add_css_class(self->bar, "panel-bar");
    gtk_widget_set_parent(self->bar, widget);

    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), panel);
    gtk_widget_add_controller(widget, click);
}
