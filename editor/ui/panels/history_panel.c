#include "ui/panels/panels.h"

#include "base/i18n.h"
#include "ui/context/panel.h"

G_DECLARE_FINAL_TYPE(SlipHistoryPanel, slip_history_panel, SLIP, HISTORY_PANEL, SlipPanel)

/* Line n is the level with n steps in effect. There can be thousands, so this is a GtkListView. */
struct _SlipHistoryPanel {
    SlipPanel parent_instance;
    GtkStringList *lines;
    GtkSingleSelection *selection;
    GtkWidget *list;
    guint scrolling; /* the tick callback that will show the current line, or 0 */
    bool has_waited;
};

G_DEFINE_FINAL_TYPE(SlipHistoryPanel, slip_history_panel, SLIP_TYPE_PANEL)

static void dim_if_undone(GtkListItem *item, GParamSpec *spec, GtkSingleSelection *selection)
{
    slip_widget_set_class(gtk_list_item_get_child(item), "dim-label",
                          gtk_list_item_get_position(item) >
                              gtk_single_selection_get_selected(selection));
}

/* Waits a frame, until a new line has been measured. */
static gboolean scroll_to_current(GtkWidget *list, GdkFrameClock *clock, void *data)
{
    SlipHistoryPanel *self = data;
    self->has_waited = !self->has_waited;
    if (self->has_waited)
        return G_SOURCE_CONTINUE;
    gtk_widget_activate_action(list, "list.scroll-to-item", "u",
                               gtk_single_selection_get_selected(self->selection));
    self->scrolling = 0;
    return G_SOURCE_REMOVE;
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipHistoryPanel *self = SLIP_HISTORY_PANEL(panel);
    SlipDocument *document = slip_panel_document(self);
    guint position = slip_document_position(document);

    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    g_ptr_array_add(lines, (char *)_("As opened"));
    for (guint i = 0; i < slip_document_step_count(document); i++)
        g_ptr_array_add(lines, (char *)slip_document_step_label(document, i));
    slip_string_list_update(self->lines, lines);

    if (gtk_single_selection_get_selected(self->selection) != position) {
        gtk_single_selection_set_selected(self->selection, position);
        self->has_waited = false;
        if (!self->scrolling)
            self->scrolling =
                gtk_widget_add_tick_callback(self->list, scroll_to_current, self, NULL);
    }
    slip_panel_set_empty(self, lines->len == 1);
}

static void on_selected(SlipHistoryPanel *self)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    if (slip_panel_is_refreshing(self) || position == GTK_INVALID_LIST_POSITION)
        return;
    slip_document_jump(slip_panel_document(self), position);
    slip_panel_queue_refresh(self);
}

static void set_up_line(SlipHistoryPanel *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, slip_label_new(""));
    slip_follow(item, self->selection, "notify::selected", dim_if_undone);
}

static void bind_line(SlipHistoryPanel *self, GtkListItem *item)
{
    GtkWidget *label = gtk_list_item_get_child(item);
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
    gtk_label_set_text(GTK_LABEL(label), text);
    slip_widget_set_label(gtk_widget_get_parent(label), text);
    dim_if_undone(item, NULL, self->selection);
}

static void slip_history_panel_class_init(SlipHistoryPanelClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = SLIP_CHANGED_STATUS;
    slip_template_set(class, "panels/history_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipHistoryPanel, lines, selection, list);
    SLIP_BIND_CALLBACKS(class, on_selected, set_up_line, bind_line);
}

static void slip_history_panel_init(SlipHistoryPanel *self)
{
    slip_template_init(self);
    slip_widget_keep_delete_key(self);
}

GtkWidget *slip_history_panel_new(SlipContext *context)
{
    return slip_panel_new(slip_history_panel_get_type(), context);
}
