#include "ui/waves/brush_bar.h"

#include "base/text.h"
#include "ui/context/subject_pictures.h"
#include "ui/widgets/keyed_children.h"

#define PICTURE_SIDE 24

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

static GtkWidget *button_new(SlipContext *context, const char *type)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", false, "child",
                     slip_entity_picture_new(context, type, PICTURE_SIDE), "action-target",
                     g_variant_new_string(type), "action-name", "brush.type", NULL);
    slip_widget_set_label_and_tooltip(button, type);
    return button;
}

void slip_brush_bar_show(GtkBox *bar, const SlipWaveBuffer *buffer, GAction *brush)
{
    SlipContext *context = slip_panel_context(buffer->panel);
    const GPtrArray *types = slip_context_types(context)->types;
    g_autoptr(GVariant) state = g_action_get_state(brush);
    const char *chosen = g_variant_get_string(state, NULL);
    bool is_offered = *chosen == '\0' && gtk_widget_get_first_child(GTK_WIDGET(bar));

    SlipKeyedChildren buttons = {.box = bar};
    for (int rank = 0; rank < RANKS; rank++) {
        for (guint i = 0; i < types->len; i++) {
            const SlipEntityType *type = types->pdata[i];
            if (rank_of(type, buffer->stored) != rank)
                continue;
            is_offered |= g_str_equal(type->name, chosen);
            if (!slip_children_keep(&buttons, type->name))
                slip_children_add(&buttons, type->name, button_new(context, type->name));
            gtk_widget_queue_draw(gtk_button_get_child(buttons.last));
        }
    }
    slip_children_finish(&buttons);

    GtkWidget *first = gtk_widget_get_first_child(GTK_WIDGET(bar));
    if (!is_offered)
        g_action_change_state(brush, g_variant_new_string(first ? slip_child_key(first) : ""));
}
