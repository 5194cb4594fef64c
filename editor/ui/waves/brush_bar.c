#include "ui/waves/brush_bar.h"

#include "base/i18n.h"
#include "base/text.h"
#include "ui/context/subject_pictures.h"
#include "ui/widgets/widgets.h"

#define PICTURE_SIDE 24
#define TYPE_KEY "slip-entity-type"

#define SLIP_TYPE_BRUSH_BAR (slip_brush_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipBrushBar, slip_brush_bar, SLIP, BRUSH_BAR, GtkBox)

struct _SlipBrushBar {
    GtkBox parent_instance;
    SlipWaveBuffer *buffer;
    SlipWaveGrid *grid;
    GtkToggleButton *eraser;
    GtkWidget *enemies;
    GStrv offered;
    char *chosen; /* the last enemy, even while the eraser is in hand */
};

G_DEFINE_FINAL_TYPE(SlipBrushBar, slip_brush_bar, GTK_TYPE_BOX)

static bool is_in_wave(const SlipEntityType *type, const SlipWaveFile *wave)
{
    for (int i = 0; i < wave->rows * wave->columns; i++) {
        if (wave->cells[i].type && slip_name_equal(wave->cells[i].type, type->name))
            return true;
    }
    return false;
}

/* Enemies that can fire come first, then other enemies, then hazards and whatever else is used. */
#define RANKS 3

static int rank_of(const SlipEntityType *type, const SlipWaveFile *wave)
{
    if (type->stats.category == SLIP_CATEGORY_ENEMY)
        return *type->stats.ammunition ? 0 : 1;
    return type->stats.category == SLIP_CATEGORY_HAZARD || is_in_wave(type, wave) ? 2 : RANKS;
}

static GStrv list_offers(const SlipWaveBuffer *buffer)
{
    const GPtrArray *types = slip_context_types(buffer->context)->types;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int rank = 0; rank < RANKS; rank++) {
        for (guint i = 0; i < types->len; i++) {
            const SlipEntityType *type = types->pdata[i];
            if (rank_of(type, buffer->stored) == rank)
                g_strv_builder_add(names, type->name);
        }
    }
    return g_strv_builder_end(names);
}

static void on_toggled(GtkToggleButton *button, SlipBrushBar *self)
{
    const char *type = g_object_get_data(G_OBJECT(button), TYPE_KEY);
    if (!gtk_toggle_button_get_active(button))
        return;
    slip_wave_grid_set_brush(self->grid, type);
    if (type) {
        g_free(self->chosen);
        self->chosen = g_strdup(type);
    }
}

static GtkToggleButton *button_new(SlipBrushBar *self, GtkWidget *picture, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture, "has-frame", false,
                                     "group", self->eraser, NULL);
    slip_widget_set_label_and_tooltip(button, name);
    g_signal_connect_object(button, "toggled", G_CALLBACK(on_toggled), self, 0);
    return GTK_TOGGLE_BUTTON(button);
}

/* False when it is not on offer. */
static bool choose(SlipBrushBar *self, const char *type)
{
    for (GtkWidget *button = gtk_widget_get_first_child(self->enemies); type && button;
         button = gtk_widget_get_next_sibling(button)) {
        if (slip_name_equal(g_object_get_data(G_OBJECT(button), TYPE_KEY), type)) {
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), true);
            return true;
        }
    }
    return false;
}

static void on_picked(SlipBrushBar *self, const char *type)
{
    if (!choose(self, type))
        gtk_toggle_button_set_active(self->eraser, true);
}

static void on_buffer_changed(SlipBrushBar *self)
{
    /* A type may have a new sprite. */
    for (GtkWidget *button = gtk_widget_get_first_child(self->enemies); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(button)));

    g_auto(GStrv) offers = list_offers(self->buffer);
    if (self->offered &&
        g_strv_equal((const char *const *)offers, (const char *const *)self->offered))
        return;

    for (GtkWidget *button; (button = gtk_widget_get_first_child(self->enemies));)
        gtk_box_remove(GTK_BOX(self->enemies), button);
    for (char **name = offers; *name; name++) {
        GtkWidget *picture = slip_entity_picture_new(self->buffer->context, *name, PICTURE_SIDE);
        GtkToggleButton *button = button_new(self, picture, *name);
        g_object_set_data_full(G_OBJECT(button), TYPE_KEY, g_strdup(*name), g_free);
        gtk_box_append(GTK_BOX(self->enemies), GTK_WIDGET(button));
    }
    if (!gtk_toggle_button_get_active(self->eraser) && !choose(self, self->chosen))
        on_picked(self, offers[0]);
    g_strfreev(self->offered);
    self->offered = g_steal_pointer(&offers);
}

static void slip_brush_bar_finalize(GObject *object)
{
    SlipBrushBar *self = SLIP_BRUSH_BAR(object);
    g_strfreev(self->offered);
    g_free(self->chosen);
    g_object_unref(self->grid);
    g_object_unref(self->buffer);
    G_OBJECT_CLASS(slip_brush_bar_parent_class)->finalize(object);
}

static void slip_brush_bar_class_init(SlipBrushBarClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_brush_bar_finalize;
}

static void slip_brush_bar_init(SlipBrushBar *self)
{
    self->eraser =
        button_new(self, gtk_image_new_from_icon_name("slip-eraser-symbolic"), _("Erase Enemies"));
    self->enemies = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 1);
    gtk_widget_add_css_class(GTK_WIDGET(self), "brush-bar");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->eraser));
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->enemies,
                                               "focusable", false, "vscrollbar-policy",
                                               GTK_POLICY_NEVER, "hexpand", true, NULL));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(self->enemies)), true);
}

GtkWidget *slip_brush_bar_new(SlipWaveBuffer *buffer, SlipWaveGrid *grid)
{
    SlipBrushBar *self = g_object_new(SLIP_TYPE_BRUSH_BAR, "spacing", 1, NULL);
    self->buffer = g_object_ref(buffer);
    self->grid = g_object_ref(grid);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(on_buffer_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(grid, "picked", G_CALLBACK(on_picked), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
