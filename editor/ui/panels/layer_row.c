#include "ui/panels/layer_row.h"

#include "game/classes.h"
#include "game/keywords.h"
#include "ui/widgets/widgets.h"

#define INDENT 14
#define DEEPEST_INDENT 4 /* deeper layers would have no room left for their names */

struct _SlipLayerRow {
    GtkListBoxRow parent_instance;
    guint32 id;
    GtkWidget *expander, *icon, *name, *collision, *lock, *eye;
};

G_DEFINE_FINAL_TYPE(SlipLayerRow, slip_layer_row, GTK_TYPE_LIST_BOX_ROW)

static const struct {
    const char *icon, *label;
} kinds[] = {
    [SLIP_LAYER_TILES] = {"slip-grid-symbolic", N_("Tile layer")},
    [SLIP_LAYER_OBJECTS] = {"slip-place-symbolic", N_("Object layer")},
    [SLIP_LAYER_IMAGE] = {"image-x-generic-symbolic", N_("Image layer")},
    [SLIP_LAYER_GROUP] = {"folder-symbolic", N_("Group")},
};

/* Takes `name`. */
static void show_button(SlipLayerRow *self, GtkWidget *button, const char *icon, char *name)
{
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", self->id);
    slip_widget_set_label_and_tooltip(button, name);
    g_free(name);
}

static void show_collision(SlipLayerRow *self, const SlipLayer *layer)
{
    SlipCollision collision =
        layer->kind == SLIP_LAYER_TILES ? slip_layer_collision(layer) : SLIP_COLLISION_NONE;
    g_autofree char *tip =
        g_strdup_printf(_("Collision: %s"), _(slip_collision_choices[collision].label));
    slip_widget_set_label_and_tooltip(self->collision, tip);
    slip_widget_set_class(self->collision, "error", collision == SLIP_COLLISION_HAZARD);
    gtk_widget_set_visible(self->collision, collision != SLIP_COLLISION_NONE);
}

void slip_layer_row_show(SlipLayerRow *self, const SlipLayer *layer, int depth, bool open)
{
    const char *name = *layer->name ? layer->name : _("Unnamed layer");
    bool is_group = layer->kind == SLIP_LAYER_GROUP;
    self->id = layer->id;

    gtk_widget_set_margin_start(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(self)),
                                MIN(depth, DEEPEST_INDENT) * INDENT);
    gtk_widget_set_visible(self->expander, is_group);
    gtk_widget_set_visible(self->icon, !is_group);
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), kinds[layer->kind].icon);
    slip_widget_set_label_and_tooltip(self->icon, _(kinds[layer->kind].label));
    gtk_label_set_text(GTK_LABEL(self->name), name);
    gtk_widget_set_tooltip_text(self->name, name);
    slip_widget_set_label(GTK_WIDGET(self), name);
    slip_widget_set_class(self->name, "dim-label", !slip_layer_effect(layer).visible);
    show_collision(self, layer);

    show_button(self, self->expander, open ? "pan-down-symbolic" : "pan-end-symbolic",
                g_strdup_printf(open ? _("Collapse %s") : _("Expand %s"), name));
    show_button(self, self->lock,
                layer->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                g_strdup_printf(layer->locked ? _("Unlock %s") : _("Lock %s"), name));
    show_button(self, self->eye, layer->visible ? "view-reveal-symbolic" : "view-conceal-symbolic",
                g_strdup_printf(layer->visible ? _("Hide %s") : _("Show %s"), name));
    slip_widget_set_class(self->lock, "quiet", !layer->locked);
}

guint32 slip_layer_row_id(SlipLayerRow *self)
{
    return self->id;
}

static GtkWidget *button_new(const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", false, "focus-on-click", false,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", 0);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static void slip_layer_row_class_init(SlipLayerRowClass *class)
{
}

static void slip_layer_row_init(SlipLayerRow *self)
{
    self->expander = button_new("layers.toggle-open");
    self->icon = gtk_image_new();
    gtk_widget_add_css_class(self->icon, "row-icon");
    self->name = slip_label_new("");
    gtk_widget_set_hexpand(self->name, true);
    self->collision = gtk_image_new_from_icon_name("slip-collision-symbolic");
    gtk_widget_add_css_class(self->collision, "row-badge");
    self->lock = button_new("layers.toggle-locked");
    self->eye = button_new("layers.toggle-visible");

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *parts[] = {self->expander,  self->icon, self->name,
                          self->collision, self->lock, self->eye};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(box), parts[i]);
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(self), box);
}

GtkWidget *slip_layer_row_new(void)
{
    return g_object_new(SLIP_TYPE_LAYER_ROW, NULL);
}
