#include "ui/widgets/card_grid.h"

#include "ui/widgets/widgets.h"

#define CARD_WIDTH 76

typedef struct {
    char *id;
    GtkWidget *widget, *picture;
} Card;

struct _SlipCardGrid {
    GtkBox parent_instance;
    GArray *cards; /* Card */
};

G_DEFINE_FINAL_TYPE(SlipCardGrid, slip_card_grid, GTK_TYPE_BOX)

static Card *card_at(SlipCardGrid *self, guint index)
{
    return &g_array_index(self->cards, Card, index);
}

static void on_card_activated(SlipCardGrid *self, GtkWidget *widget)
{
    for (guint i = 0; i < self->cards->len; i++) {
        if (card_at(self, i)->widget == widget)
            g_signal_emit_by_name(self, "chosen", card_at(self, i)->id);
    }
}

void slip_card_grid_clear(SlipCardGrid *self)
{
    GtkWidget *child;
    g_array_set_size(self->cards, 0);
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self))))
        gtk_box_remove(GTK_BOX(self), child);
}

void slip_card_grid_add_group(SlipCardGrid *self, const char *heading)
{
    GtkWidget *title = slip_heading_new(heading);
    GtkWidget *group = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                    "max-children-per-line", 12, "homogeneous", true, "row-spacing",
                                    2, "column-spacing", 2, NULL);
    slip_widget_set_label(group, heading);
    g_object_bind_property(group, "visible", title, "visible", G_BINDING_DEFAULT);
    g_signal_connect_swapped(group, "child-activated", G_CALLBACK(on_card_activated), self);
    gtk_box_append(GTK_BOX(self), title);
    gtk_box_append(GTK_BOX(self), group);
}

void slip_card_grid_add(SlipCardGrid *self, SlipCard card)
{
    GtkWidget *label = slip_label_limit_lines(slip_wrapping_label_new(card.label), 2);
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "yalign", 0.0,
                 "width-request", CARD_WIDTH, NULL);
    gtk_widget_add_css_class(label, "caption");

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), card.picture);
    gtk_box_append(GTK_BOX(box), label);

    GtkWidget *widget = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focus-on-click", false,
                                     "tooltip-text", *card.help ? card.help : card.label, NULL);
    slip_widget_set_label(widget, card.label);
    gtk_flow_box_insert(GTK_FLOW_BOX(gtk_widget_get_last_child(GTK_WIDGET(self))), widget, -1);
    g_array_append_vals(self->cards, &(Card){g_strdup(card.id), widget, card.picture}, 1);
}

void slip_card_grid_mark(SlipCardGrid *self, const char *id)
{
    for (guint i = 0; i < self->cards->len; i++) {
        bool current = g_strcmp0(card_at(self, i)->id, id) == 0;
        slip_widget_set_class(card_at(self, i)->widget, "current", current);
        gtk_accessible_update_state(GTK_ACCESSIBLE(card_at(self, i)->widget),
                                    GTK_ACCESSIBLE_STATE_SELECTED, current, -1);
    }
}

void slip_card_grid_filter(SlipCardGrid *self, GHashTable *ids)
{
    bool any_shown = false;
    for (guint i = 0; i < self->cards->len; i++) {
        GtkWidget *widget = card_at(self, i)->widget;
        bool shown = g_hash_table_contains(ids, card_at(self, i)->id);
        gtk_widget_set_visible(widget, shown);
        any_shown |= shown;

        if (!gtk_widget_get_next_sibling(widget)) {
            gtk_widget_set_visible(gtk_widget_get_parent(widget), any_shown);
            any_shown = false;
        }
    }
}

void slip_card_grid_redraw(SlipCardGrid *self)
{
    for (guint i = 0; i < self->cards->len; i++)
        gtk_widget_queue_draw(card_at(self, i)->picture);
}

static void card_clear(void *card)
{
    g_free(((Card *)card)->id);
}

static void slip_card_grid_finalize(GObject *object)
{
    g_array_unref(SLIP_CARD_GRID(object)->cards);
    G_OBJECT_CLASS(slip_card_grid_parent_class)->finalize(object);
}

static void slip_card_grid_class_init(SlipCardGridClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_card_grid_finalize;
    slip_signal_new(class, "chosen", G_TYPE_STRING);
}

static void slip_card_grid_init(SlipCardGrid *self)
{
    self->cards = g_array_new(false, false, sizeof(Card));
    g_array_set_clear_func(self->cards, card_clear);
    gtk_widget_add_css_class(GTK_WIDGET(self), "cards");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    slip_widget_keep_delete_key(self);
}
